"""The emulated chip and board, which are written in C under chip/. This compiles and loads them."""

import ctypes
import shutil
import subprocess
import tempfile
from hashlib import sha256
from pathlib import Path

import unicorn
from PIL.Image import Image

from paydirt.errors import UserError
from paydirt.machine.picture import to_picture
from paydirt.standins.hardware import HEIGHT, WIDTH, PowerCut

FLASH_BYTES = 0x80000
RAM_BASE = 0x20000000
RAM_BYTES = 0x30000
DRIVE_BYTES = 0x800000
NVM_ADDRESS = 0x7E000

_SOURCES = Path(__file__).with_name("chip")
_BUILT = Path(__file__).parents[2] / "build/emulator"
_BUTTON_BITS = {"b": 1, "a": 2, "start": 4, "select": 8}
_FULL_SCALE = 4095
_STICK_CENTRE = 2048
_STICK_READINGS = {
    "left": ("stick_x", 100),
    "right": ("stick_x", 4000),
    "up": ("stick_y", 100),
    "down": ("stick_y", 4000),
}
_SUPPLY_VOLTS = 3.3


class EmulatorError(Exception):
    """The firmware, or the game on it, did not do as it should."""


class Hardware:
    """Blank and switched off. It calls `prints_at` to print, and `frame_ends_at` after a frame."""

    def __init__(self, prints_at: int, frame_ends_at: int) -> None:
        with tempfile.TemporaryDirectory() as folder:
            # The C keeps its state in globals, so each board loads a copy of its own.
            self.chip = ctypes.CDLL(shutil.copy(_compiled(), folder))
        self.chip.time_ns.restype = ctypes.c_uint64
        self.chip.sleeps.restype = ctypes.c_bool
        self.chip.run.argtypes = [ctypes.c_uint64]
        self.chip.run.restype = self.chip.call.restype = ctypes.c_uint32
        self.chip.create(prints_at, frame_ends_at)
        self.flash = self.memory("flash", FLASH_BYTES)
        self.ram = self.memory("ram", RAM_BYTES)
        self.drive = self.memory("drive", DRIVE_BYTES)
        self._cut_at = ctypes.c_uint64.in_dll(self.chip, "cut_at_erase")
        for axis in ("stick_x", "stick_y"):
            self._input(axis).value = _STICK_CENTRE
        self.set_battery(3.9)

    def memory(self, name: str, size: int) -> memoryview:
        """The start of one of the C's arrays, to read or write."""
        return memoryview((ctypes.c_uint8 * size).in_dll(self.chip, name)).cast("B")

    def count(self, name: str) -> int:
        """One of the C's counters, such as `erases`. Power cuts clear none of them."""
        return ctypes.c_uint64.in_dll(self.chip, name).value

    def _input(self, name: str) -> ctypes.c_uint32:
        return ctypes.c_uint32.in_dll(self.chip, name)

    @property
    def ms(self) -> float:
        """How long it has run, in all."""
        return int(self.chip.time_ns()) / 1e6

    def power_on(self) -> None:
        """Cuts the power first, if it is on. Keys that are held stay held."""
        self.chip.power_on()

    def power_off(self) -> None:
        self.chip.power_off()

    def run(self, ms: float) -> None:
        if fault := self.chip.run(int(ms * 1e6)):
            raise EmulatorError(f"the processor met a fault at {fault:#x}")
        if self._cut_at.value and self._cut_at.value <= self.count("erases"):
            self.cut_at_erase(0)
            self.power_off()
            raise PowerCut

    def cut_at_erase(self, count: int) -> None:
        """Have `run` raise PowerCut in the drive's `count`-th erase from now. 0 is for never.

        That sector is left blank.
        """
        self._cut_at.value = self.count("erases") + count if count else 0

    def set_key(self, key: str, pressed: bool) -> None:
        if key in _BUTTON_BITS:
            buttons, bit = self._input("buttons"), _BUTTON_BITS[key]
            buttons.value = buttons.value | bit if pressed else buttons.value & ~bit
        else:
            axis, reading = _STICK_READINGS[key]
            self._input(axis).value = reading if pressed else _STICK_CENTRE

    def set_battery(self, volts: float) -> None:
        self._input("battery").value = round(volts / 2 / _SUPPLY_VOLTS * _FULL_SCALE)

    def fix_random(self, number: int) -> None:
        """Have the random number generator give this every time; 0 sets it free."""
        self._input("fixed_random").value = number

    def panel(self) -> bytes:
        """The screen in RGB565, with the high byte first."""
        return bytes(self.memory("screen", 2 * WIDTH * HEIGHT))

    def picture(self) -> Image:
        return to_picture(self.panel())

    def sound(self) -> list[int]:
        """Every sample that the left ear was given, signed, at `count("sample_rate")` a second."""
        samples = self.memory("samples", 2 * self.count("sample_count")).cast("H")
        return [sample - 0x8000 for sample in samples]


def _compiled() -> Path:
    sources = sorted(_SOURCES.glob("*.[ch]"))
    home = Path(unicorn.__file__).parent
    mark = sha256(b"".join([bytes(home), *map(Path.read_bytes, sources)])).hexdigest()
    library = _BUILT / f"chip-{mark[:12]}.so"
    if library.exists():
        return library
    if not shutil.which("cc"):
        raise UserError("the emulator needs a C compiler, called cc")
    _BUILT.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=_BUILT) as folder:  # Another process may be at it too.
        output = Path(folder, library.name)
        flags = ["-O2", "-Wall", "-shared", "-fPIC", f"-I{home}/include", f"-Wl,-rpath,{home}/lib"]
        inputs = [*_SOURCES.glob("*.c"), *home.glob("lib/libunicorn*.2*")]
        subprocess.run(["cc", *flags, *inputs, "-o", output], check=True)
        output.replace(library)
    return library
