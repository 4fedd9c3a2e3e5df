"""Plays a scene on the simulator, and notes each press and the picture that it led to."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from paydirt.contents import SAVE_FILE
from paydirt.machine import Machine
from paydirt.standins.hardware import Entropy

_SLEEP_MS = 120  # Longer than the game asks for, which spares the frames that only wait.


@dataclass
class Step:
    """A press, or else a wait, and how things stood once the game was at rest again."""

    key: str
    wait_ms: int
    battery_volts: float
    screen: str  # The scene's module and class.
    changes_scene: bool
    packed_rgb: bytes

    @property
    def rgb(self) -> bytes:
        return zlib.decompress(self.packed_rgb)


@dataclass
class Sitting:
    """From switching on to switching off. The first step is the start-up itself."""

    save: bytes | None
    nvm: bytes
    is_planted: bool  # Whether the scene changed the save by other means than the buttons.
    steps: list[Step] = field(default_factory=list)


class _Constant(Entropy):
    """The firmware's generator is fixed in the same way, so that both deal the same games."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def below(self, limit: int) -> int:
        return self._seed % limit


class Recorder(Machine):
    """Has what the pilots and the benchmark's scenes ask of a handheld."""

    def __init__(self, files: dict[str, bytes], seed: int) -> None:
        super().__init__("pygamer", seed, files)
        self.hardware.entropy = _Constant(seed)
        self.shortest_sleep_ms = _SLEEP_MS
        self.sittings: list[Sitting] = []
        self._is_planted = False
        self.power_cycle()

    @property
    def screen(self) -> str:
        return str(self.evaluate("type(app.scene).__module__ + '.' + type(app.scene).__name__"))

    @contextmanager
    def timed(self, figure: str) -> Iterator[None]:
        yield

    def execute(self, statements: str) -> None:
        self._is_planted = True
        super().execute(statements)

    def power_cycle(self) -> None:
        self.power_off()
        drive = self.hardware.drive
        save = drive.get(SAVE_FILE) if drive.size(SAVE_FILE) else None
        self.sittings.append(Sitting(save, bytes(self.hardware.nvm.data), self._is_planted))
        self._is_planted = False
        self.power_on()
        self._note()

    def tap(self, key: str) -> None:
        before = self.screen
        super().tap(key)
        self._note(key, before=before)

    def wait(self, ms: int) -> None:
        super().wait(ms)
        self._note(wait_ms=ms)

    def _note(self, key: str = "", wait_ms: int = 0, before: str = "") -> None:
        self.settle()
        screen, volts = self.screen, self.hardware.battery_volts
        changes = bool(before) and screen != before
        step = Step(key, wait_ms, volts, screen, changes, zlib.compress(self.rgb(), 1))
        self.sittings[-1].steps.append(step)
