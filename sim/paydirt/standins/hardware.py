"""The physical handheld, which a test or the window can look at and meddle with."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paydirt.standins.flash import Drive, Nvm
from paydirt.standins.models import Model, model_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from paydirt.standins.audio import Note

WIDTH = 160
HEIGHT = 128
#: In the order that the shift register gives them. A PyGamer's has only the first four.
KEYS = ("b", "a", "start", "select", "right", "down", "up", "left")

_FULL_SCALE = 65535
_SUPPLY_VOLTS = 3.3
_REGULATOR_DROP = 0.1
_SLEEP_MEMORY_BYTES = 256
_64_BITS = (1 << 64) - 1


class PowerCut(BaseException):  # noqa: N818
    """Stops the device's code dead. No `except Exception` catches it."""


class Entropy:
    """SplitMix64, so that a seed gives the same bytes on both interpreters."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _64_BITS

    def below(self, limit: int) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _64_BITS
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _64_BITS
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _64_BITS
        return int((mixed ^ mixed >> 31) % limit)


class Tally:
    """What one frame cost, apart from running Python."""

    def __init__(self) -> None:
        self.areas: list[tuple[int, int, int, int]] = []  # x, y, width, height
        self.pixels = 0
        self.instructions = 0  # Of native code.
        self.collections = 0
        self.flash_us = 0
        self.native_bytes = 0


class Hardware:
    def __init__(
        self, board: str | Model, seed: int, files: dict[str, bytes], renderer: Any
    ) -> None:
        self.model = model_of(board)
        self.renderer = renderer
        self.entropy = Entropy(seed)
        self._noise = Entropy(~seed)
        self.drive = Drive(self, files)
        self.nvm = Nvm(self)

        self.held: set[str] = set()
        self.stick: tuple[float, float] = (0, 0)  # Where it rests, from -1 (left, up) to 1.
        self.stick_noise = 0  # The most that a reading is off by, out of 65535.
        self.battery_volts = 3.9
        self.heap_bytes = 145_000  # A PyGamer's.
        self.audio_fails = False
        self.bitmaps_keep_words = False  # As before CircuitPython 9.2: last byte first.
        self.usb_connected = False
        self.real_time = False  # Whether the clock is set from outside.

        self.serial = ""
        self.errors: list[str] = []  # Tracebacks that the device's code printed.
        self.notes: list[Note] = []
        self.tape: Any = None  # What records the speaker, if anything does.
        self.pixels_sent = 0
        self.writes = 0  # Sectors and nvm blocks rewritten.
        self.tally = Tally()
        self.on_sleep: Callable[[int], None] = self.pass_time
        self.on_write: Callable[[], None] | None = None

        self._cut_at = 0
        self._cut_progress: float | None = None
        self.reset(powered=False)

    def reset(self, powered: bool, safe_mode_reason: str = "NONE") -> None:
        """Forget all that needs power."""
        if self.tape:
            self.tape.lose_power()
        self.powered = powered
        self.safe_mode_reason = safe_mode_reason
        self.run_reason = "STARTUP"
        self.autoreload = True
        self.sleep_memory = bytearray(b"\xa5" * _SLEEP_MEMORY_BYTES)
        self.ms = 0
        self._spare_us = 0
        self._changes: list[tuple[int, str, bool]] = []
        self.lights = [(0, 0, 0)] * self.model.light_count
        self.brightness = 1.0 if powered else 0.0
        self.drive.mount()
        self.start_program("")

    def start_program(self, path: str) -> None:
        """Let go of all that the program before had claimed."""
        self.running = path
        self.scanner: Any = None
        self.speaker: Any = None  # The AudioOut that was last started.
        self.written_files: list[Any] = []  # Each is closed as the program ends.
        self.pins: dict[str, bool] = {}  # The level of each pin in use.

    def pass_time(self, ms: int) -> None:
        """Keys go on changing and being scanned, whatever Python is doing."""
        end = self.ms + ms
        while self._changes and self._changes[0][0] <= end:
            when, key, pressed = self._changes.pop(0)
            self._run_until(when)
            self.set_key(key, pressed)
        self._run_until(end)

    def _run_until(self, ms: int) -> None:
        self.ms = ms
        if self.scanner:
            self.scanner.catch_up(self)

    def block(self, microseconds: float) -> None:
        """Keep Python waiting."""
        if not self.real_time:
            ms, self._spare_us = divmod(self._spare_us + int(microseconds), 1000)
            self.pass_time(ms)

    def set_key(self, key: str, pressed: bool, after_ms: int = 0) -> None:
        if key not in KEYS:
            raise ValueError(f"no key is called {key!r}")
        if after_ms:
            self._changes.append((self.ms + after_ms, key, pressed))
            self._changes.sort()
        elif pressed:
            self.held.add(key)
        else:
            self.held.discard(key)

    def is_wired(self, part: str, pins: list[str]) -> bool:
        return bool(self.model.wiring.get(part) == " ".join(pins))

    def read_analog(self, pin: str) -> int:
        if pin == self.model.wiring.get("battery"):
            level = int(self.battery_volts / 2 / self.supply_volts * _FULL_SCALE)
        elif pin == "JOYSTICK_X":
            level = self._read_stick(self.stick[0], "left", "right")
        elif pin == "JOYSTICK_Y":
            level = self._read_stick(self.stick[1], "up", "down")
        else:
            level = self._noise.below(_FULL_SCALE)
        twelve_bits = min(max(level, 0), _FULL_SCALE) >> 4
        return twelve_bits << 4 | twelve_bits >> 8

    def _read_stick(self, rest: float, low_key: str, high_key: str) -> int:
        tilt = (high_key in self.held) - (low_key in self.held) or rest
        spread = self.stick_noise
        noise = self._noise.below(2 * spread + 1) - spread if spread else 0
        return int((tilt + 1) * _FULL_SCALE) // 2 + noise

    def plug_usb(self) -> None:
        """Into a computer. A charger makes no difference to the software."""
        self.usb_connected = True

    def unplug_usb(self) -> None:
        self.usb_connected = False

    @property
    def supply_volts(self) -> float:
        """What analog pins are read against. It sags with a flat battery."""
        sagged = _SUPPLY_VOLTS if self.usb_connected else self.battery_volts - _REGULATOR_DROP
        return min(_SUPPLY_VOLTS, sagged)

    def cut_power_at_write(self, count: int, progress: float | None = 0.5) -> None:
        """Cut the power in the `count`-th rewrite of a sector or of nvm from now.

        By then the block is erased and the share `progress` of it programmed. With None, the
        erase has not begun.
        """
        self._cut_at = self.writes + count
        self._cut_progress = progress

    def rewrite(self, block: memoryview, data: bytearray, microseconds: int) -> None:
        """Erase a block of flash and program it from its start, if the power lasts."""
        if not self.powered:
            raise PowerCut
        self.writes += 1
        if self.writes == self._cut_at:
            self.powered = False
            if self._cut_progress is not None:
                done = int(len(data) * self._cut_progress)
                block[:] = data[:done] + b"\xff" * (len(data) - done)
        else:
            block[:] = data
        if self.on_write:
            self.on_write()
        if not self.powered:
            raise PowerCut
        self.tally.flash_us += microseconds
        self.block(microseconds)
