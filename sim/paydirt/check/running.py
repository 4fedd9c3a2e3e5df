"""The checks that play: on the simulator for the words, and as shipped bytecode for the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from paydirt.check import limits, pages
from paydirt.check.lettering import Misfit, WatchedMachine
from paydirt.check.project import Project
from paydirt.check.wandering import StuckError, Wanderer, watchdog
from paydirt.harness import WasmMachine
from paydirt.standins.handheld import DeviceError


class Weighing(NamedTuple):
    game: str
    heap: int
    heaviest_screen: str
    names: int
    screens: set[str]
    faults: list[str]

    def lines(self) -> Iterator[tuple[str, bool]]:
        """Each with whether it fits."""
        name = self.game or "handheld"
        heap = f"{name}: {limits.heap_verdict(self.heap)} (fullest on {self.heaviest_screen})"
        yield heap, self.heap <= limits.HEAP_BYTES
        yield f"{name}: {limits.names_verdict(self.names)}", self.names <= limits.NAMES


def faults_in_words(project: Project, files: dict[str, bytes]) -> Iterator[str]:
    machine = WatchedMachine(seed=1, files=files)
    machine.shortest_sleep_ms = 150
    try:
        machine.power_on()
        machine.settle()
        yield from pages.misfits_on_cards(project, machine)
        yield from pages.misfits_in_pages(project, machine)
        yield from pages.misfits_in_hints(project, machine)
    except DeviceError as error:
        yield Wanderer(machine, "", 1).describe(str(error))


def play_source(
    project: Project, files: dict[str, bytes], game: str, seed: int, presses: int
) -> tuple[list[str], set[str]]:
    """Faults, and the screens that were reached. StuckError holds a fault too."""
    machine = WatchedMachine(seed=seed, files=files)
    wanderer = Wanderer(machine, game, seed)
    screen_of: dict[Misfit, str] = {}
    try:
        with watchdog() as is_alive:
            for _ in wanderer.wander(presses):
                is_alive.set()
                while machine.misfits:
                    screen_of.setdefault(machine.misfits.pop(0), wanderer.screen)
    except StuckError as error:
        raise StuckError(wanderer.describe(str(error))) from None
    misfits = [
        f"{pages.describe(project, misfit, screen)}; seen on {screen}"
        for misfit, screen in screen_of.items()
    ]
    return wanderer.faults + misfits, wanderer.screens


def play_bytecode(build: dict[str, bytes], game: str, seed: int, presses: int) -> Weighing:
    machine = WasmMachine(seed=seed, files=build)
    wanderer, most, heaviest = Wanderer(machine, game, seed), 0, "start-up"
    try:
        for _ in wanderer.wander(presses):
            most, heaviest = max((most, heaviest), (machine.heap(), wanderer.screen))
        try:
            machine.load_all(build, (game, "handheld", "tabletop"))
        except Exception as error:
            wanderer.faults.append(
                f"lib/{game or 'handheld'}: a module cannot be loaded: {error!r}"
            )
        names = machine.names()
    finally:
        machine.close()
    return Weighing(game, most, heaviest, names, wanderer.screens, wanderer.faults)
