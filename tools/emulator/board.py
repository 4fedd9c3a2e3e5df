"""A PyGamer with CircuitPython on it: its drive, its console, and a look inside as it runs."""

import ast
import os
import shutil
import struct
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from emulator.firmware import Firmware
from emulator.hardware import FLASH_BYTES, RAM_BASE, RAM_BYTES, EmulatorError, Hardware
from paydirt.errors import UserError

TAP_MS = 60

_PATIENCE_MS = 60_000
_FRAMES_KEPT = 1 << 16
_FRAME_END = struct.Struct("7Q")
_CONSOLE_BYTES = 1 << 20
_NAME_POOL = struct.Struct("<4I")  # The pool before, the names in those, room, and names in this.
_MOST_POOLS = 32
# In the bootloader's place, which the firmware never reads.
_ARGUMENT_ADDRESS = 0x70
_SOURCE_ADDRESS = 0x200
_ANSWER_MARK = "\x02"
_QUESTION = f"""
try:
    answer = True, eval({{!r}}, __import__("__main__").__dict__)
except Exception as error:
    answer = False, repr(error)
print({_ANSWER_MARK!r}, repr(answer), {_ANSWER_MARK!r})
"""


class Frame(NamedTuple):
    """What happened between one call of `time.sleep` and the next."""

    busy_ms: float
    pixels: int
    last_pixel_ms: float  # By the board's `ms`.
    erases: int
    writing_ms: float  # How long the drive took to erase and program.
    resets: int


class Heap(NamedTuple):
    held: int
    free: int


class Board(Hardware):
    """Starts switched off, with a drive that the firmware has just formatted."""

    def __init__(self, firmware: Path) -> None:
        self.firmware = Firmware(firmware)
        super().__init__(*map(self.firmware.address, ("serial_write_substring", "time_sleep")))
        for address, code in self.firmware.code.items():
            self.flash[address : address + len(code)] = code
        self._console_length = self.memory("console_length", 8).cast("Q")
        self.power_on()
        self.run_until(lambda: "Code done running" in self._printed(), "format its drive", 200)
        self.power_off()
        self.console()

    def mtools(self, tool: str, *arguments: str | Path) -> str:
        """Switch off, and run one of mtools on the drive, whose root is `::/`."""
        if not shutil.which(tool):
            raise UserError("the emulator needs mtools, to reach the files on its drive")
        self.power_off()
        with tempfile.TemporaryDirectory() as folder:
            image = Path(folder, "drive.img")
            image.write_bytes(self.drive)
            environment = os.environ | {"MTOOLS_SKIP_CHECK": "1"}
            command = [tool, "-i", image, *arguments]
            ran = subprocess.run(command, env=environment, capture_output=True, text=True)
            if ran.returncode:
                raise EmulatorError(f"{tool} failed: {ran.stderr.strip()}")
            self.drive[:] = image.read_bytes()
        return ran.stdout

    def put_files(self, files: dict[str, bytes]) -> None:
        """Switch off, and copy these onto the drive by their paths."""
        with tempfile.TemporaryDirectory() as folder:
            for path, data in files.items():
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).write_bytes(data)
            self.mtools("mcopy", "-o", "-s", *sorted(Path(folder).iterdir()), "::/")

    def files(self) -> dict[str, bytes]:
        """Switch off, and read every file on the drive."""
        with tempfile.TemporaryDirectory() as folder:
            self.mtools("mcopy", "-s", "::/*", folder)
            found = filter(Path.is_file, Path(folder).rglob("*"))
            return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}

    def run_until(self, is_done: Callable[[], object], aim: str, step_ms: float = 20) -> None:
        end = self.ms + _PATIENCE_MS
        while not is_done():
            if self.ms > end:
                raise EmulatorError(f"the board did not {aim}. It printed:\n{self.console()}")
            self.run(step_ms)

    def boot(self, holding: str = "") -> None:
        """Switch on with these keys held, as in "select", and run until the game is at rest."""
        for key in holding.split():
            self.set_key(key, True)
        self.power_on()
        try:
            self.settle()
        finally:
            for key in holding.split():
                self.set_key(key, False)

    def tap(self, key: str) -> None:
        self.set_key(key, True)
        try:
            self.run(TAP_MS)
        finally:
            self.set_key(key, False)
        self.run(TAP_MS)  # Or the game might never see the stick let go between two flicks.

    def settle(self) -> None:
        """Run until animation, thinking, saving and the guard against slips are all over."""
        self.run_until(self._is_at_rest, "come to rest", 50)

    def _is_at_rest(self) -> bool:
        frames = self.count("frame_count")
        for _ in range(200):  # Long enough for a frame on a dimmed screen.
            self.run(0.25)
            if self.chip.sleeps() and self.count("frame_count") > frames:
                return self.evaluate("'app' in globals() and not app.busy") is True
        return False

    def keys(self, names: str) -> None:
        """Tap each of `names`, such as "a down a", and settle after each."""
        for key in names.split():
            self.tap(key)
            self.settle()

    @contextmanager
    def _undone(self) -> Iterator[None]:
        """Wait until the program sleeps, when it is safe to disturb; then put its memory back."""
        self.run_until(self.chip.sleeps, "sleep", 0.25)
        ram, printed = bytes(self.ram), self._console_length[0]
        try:
            yield
        finally:
            self.ram[:] = ram
            self._console_length[0] = printed

    def _call(self, function: str, first: int = 0, second: int = 0) -> int:
        return int(self.chip.call(self.firmware.address(function), first, second))

    def evaluate(self, expression: str) -> object:
        """The value of an expression among code.py's globals, if its `repr` is a literal.

        The program is left as it was, with no name or garbage added.
        """
        source = _QUESTION.format(expression).encode()
        self.flash[_SOURCE_ADDRESS : _SOURCE_ADDRESS + len(source)] = source
        with self._undone():
            text = self._call("mp_obj_new_str", _SOURCE_ADDRESS, len(source))
            struct.pack_into("<I", self.flash, _ARGUMENT_ADDRESS, text)
            self._call("mp_builtin_exec", 1, _ARGUMENT_ADDRESS)
            has_worked, answer = ast.literal_eval(self._printed().split(_ANSWER_MARK)[-2].strip())
        if not has_worked:
            raise EmulatorError(f"{expression} raised {answer}")
        return answer

    def heap(self) -> Heap:
        """Bytes held and free after a collection, which is then undone."""
        with self._undone():
            self._call("py_gc_collect")
            # A small integer is stored doubled, with its lowest bit set.
            return Heap(self._call("gc_mem_alloc") >> 1, self._call("gc_mem_free") >> 1)

    def names(self) -> int:
        """How many names the program has added to the firmware's own since the last reset."""
        state = self.firmware.span("mp_state_ctx")
        words = self.ram[state.start - RAM_BASE : state.stop - RAM_BASE].cast("I")
        # The symbols do not say which of the interpreter's variables is the newest pool.
        return max(map(self._names_from, words))

    def _names_from(self, pool: int) -> int:
        """In this pool and those before it, or 0 if they do not lead back to the firmware's."""
        names = 0
        for _ in range(_MOST_POOLS):
            if not RAM_BASE <= pool <= RAM_BASE + RAM_BYTES - _NAME_POOL.size:
                break
            pool, _, _, count = _NAME_POOL.unpack_from(self.ram, pool - RAM_BASE)
            names += count
        return names if pool == self.firmware.address("mp_qstr_const_pool") else 0

    def frames(self, since: int) -> list[Frame]:
        """Those that ended after `count("frame_count")` was `since`."""
        log = self.memory("frame_ends", _FRAMES_KEPT * _FRAME_END.size)
        ends = [
            _FRAME_END.unpack_from(log, number % _FRAMES_KEPT * _FRAME_END.size)
            for number in range(since - 1, self.count("frame_count"))
        ]
        return [_frame_between(*pair) for pair in pairwise(ends)]

    def _printed(self) -> str:
        text = self.memory("console", _CONSOLE_BYTES)[: self._console_length[0]]
        return bytes(text).decode(errors="replace")

    def console(self) -> str:
        """What has been printed since the last call."""
        text = self._printed()
        self._console_length[0] = 0
        return text

    def profile(self) -> Counter[str]:
        """Instructions run so far, by the firmware's function."""
        counts: Counter[str] = Counter()
        for index, count in enumerate(self.memory("profile", 4 * FLASH_BYTES).cast("Q")):
            if count:
                counts[self.firmware.function_at(2 * index)] += count
        return counts


def _frame_between(before: tuple[int, ...], after: tuple[int, ...]) -> Frame:
    elapsed, slept, pixels, _, erases, writing, resets = map(int.__sub__, after, before)
    _, _, _, last_pixel, *_ = after
    return Frame((elapsed - slept) / 1e6, pixels, last_pixel / 1e6, erases, writing / 1e6, resets)
