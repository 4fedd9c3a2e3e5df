"""A 32-bit handheld that notes what every frame costs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from paydirt.harness import WasmMachine, shipped_files
from paydirt.standins import costs
from paydirt.standins.hardware import HEIGHT, WIDTH

_SLEEP_MS = 120  # Longer than the game asks for, which spares the frames that only wait.
_FRAMES_IDLED = 20
_LONG_SLEEP_MS = 250
_MOST_FRAMES_BUSY = 100_000


@dataclass
class Frame:
    screen: str  # The scene's module and class, when the frame ended.
    changed_screen: bool
    busy: bool
    thinking: bool  # It asked for no sleep afterwards.
    interrupted: bool  # By another process, so that `steps` may be too high.
    steps: float  # Time in Python.
    garbage: int
    pixels: int
    instructions: int  # Of native code.
    flash_us: int
    in_task: bool = False  # It began with one of the stage's tasks to load or run.
    collections: int = 0  # Asked for, or after imports.
    key: str = ""  # Pressed just before it.
    is_boot: bool = False
    heap: int = 0

    @property
    def ms(self) -> float:
        """Modelled, without waits for flash."""
        collections = self.collections + self.garbage // costs.GARBAGE_THAT_FORCES_A_COLLECTION
        instructions = self.instructions + collections * self.heap * costs.BYTE_HELD_IN_A_COLLECTION
        native_us = instructions * costs.US_AN_INSTRUCTION
        return (
            self.steps * costs.US_A_STEP + self.pixels * costs.US_A_PIXEL_SENT + native_us
        ) / 1e3


class Probe:
    """Has a machine's methods. Frames run by the ones defined here are measured."""

    def __init__(self, machine: WasmMachine) -> None:
        self.frames: list[Frame] = []
        self.spans: list[tuple[str, slice]] = []
        self.most_names = 0
        self._machine = machine
        self._screens_idled: set[str] = set()
        self._is_timing = False
        machine.shortest_sleep_ms = _SLEEP_MS
        machine.take_log()
        self.power_cycle()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._machine, name)

    @property
    def screen(self) -> str:
        return self.frames[-1].screen

    @property
    def busy(self) -> bool:
        return self.frames[-1].busy

    def _note(self) -> Frame:
        """Returns the first of the frames just run."""
        frames = [Frame(*entry) for entry in self._machine.take_log()]
        for frame in frames:  # A scene that turns its own page changes the screen too.
            frame.changed_screen |= frame.pixels >= WIDTH * HEIGHT
        # Weighing collects, which also keeps the stand-ins' garbage from slowing the game.
        grew = not self.frames or any(frame.garbage or frame.changed_screen for frame in frames)
        heap = self._machine.heap() if grew else self.frames[-1].heap
        for frame in frames:
            frame.heap = heap
        self.frames += frames
        return frames[0]

    def power_cycle(self) -> None:
        self._machine.power_cycle()
        self._note().is_boot = True
        self.settle()

    def frame(self) -> None:
        self._machine.frame()
        self._note()

    def tap(self, key: str) -> None:
        self._machine.tap(key)
        self._note().key = key

    def wait(self, ms: int) -> None:
        """In few, long frames."""
        self._machine.shortest_sleep_ms = _LONG_SLEEP_MS
        self._machine.wait(ms)
        self._machine.shortest_sleep_ms = _SLEEP_MS
        self._note()

    def settle(self) -> None:
        """Also idles a little on each new screen, to see that idling costs nothing."""
        start = len(self.frames)
        while self.busy:
            if len(self.frames) - start > _MOST_FRAMES_BUSY:
                raise RuntimeError(f"{self.screen} never comes to rest")
            self.frame()
        if self.screen not in self._screens_idled and not self._is_timing:
            self._screens_idled.add(self.screen)
            for _ in range(_FRAMES_IDLED):
                self.frame()

    def keys(self, names: str) -> None:
        for key in names.split():
            self.tap(key)
            self.settle()

    def count_names(self) -> None:
        """After loading all the code that any other way through this scene's game could."""
        packages = {frame.screen.partition(".")[0] for frame in self.frames} | {"tabletop"}
        self._machine.load_all(shipped_files(), packages)
        self.most_names = self._machine.names()

    @contextmanager
    def timed(self, figure: str) -> Iterator[None]:
        """The frames run inside make one sample of `figure`, a key in figures.SPANS."""
        start, self._is_timing = len(self.frames), True
        yield
        self._is_timing = False
        self.spans.append((figure, slice(start, len(self.frames))))


def resume(handheld: Probe) -> None:
    """Switch off and on, and continue the saved game."""
    with handheld.timed("boot_ms"):
        handheld.power_cycle()
        handheld.tap("a")
    handheld.settle()
