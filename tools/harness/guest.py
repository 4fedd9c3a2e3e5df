"""The harness's half inside MicroPython: a handheld, and the answers to the host's requests."""

from __future__ import annotations

import builtins
import gc
import io
import json
import sys
from typing import Any

import drawing
import host
import meter
import micropython
import uctypes
import vfs

from paydirt.standins import files, flash, native
from paydirt.standins.handheld import Handheld
from paydirt.standins.hardware import Hardware
from paydirt.standins.system import print_line

_CODE_PY_FRAME_BYTES = 64  # On the board, code.py's own frame lies under `app.run()`.
_CALIBRATION_PASSES = 60
_INTERRUPTION_US = 50
_PLAIN = (type(None), bool, int, float, str, bytes, bytearray)

_enter, _leave, _take = meter.enter, meter.leave, meter.take
_start_game, _end_game = meter.start_game, meter.end_game


def _enter_firmware(self: native.Firmware) -> Hardware:
    _enter()
    return self.hardware


def _leave_firmware(self: native.Firmware, kind: object, error: object, trace: object) -> None:
    _leave()


class Renderer:
    def __init__(self) -> None:
        for name in dir(drawing):
            if not hasattr(self, name):
                setattr(self, name, getattr(drawing, name))
        self._refresh = drawing.refresh

    def refresh(self) -> list[tuple[int, ...]]:
        areas = self._refresh()
        return [tuple(area) for area in json.loads(areas)] if areas else []

    def unpack(self, bitmap: object, data: bytes, *form: int) -> None:
        drawing.unpack(bitmap, uctypes.addressof(data), len(data), *form)

    def copy_bytes(self, buffer: bytearray, data: bytes) -> None:
        uctypes.bytearray_at(uctypes.addressof(buffer), len(data))[:] = data


class ImportDrive:
    """The simulated drive as a MicroPython file system, for `import` to read."""

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        with native.firmware:
            return files.stat(path)

    def open(self, path: str, mode: str) -> io.BytesIO:
        with native.firmware as hardware:
            native_bytes = hardware.tally.native_bytes
            data: Any = files.open_file(path, "rb").read()
            hardware.tally.native_bytes = native_bytes
            return io.BytesIO(data)


def _steps(count: int, table: bytearray) -> None:
    total = 0
    for index in range(count):
        total += table[index & 63]


def _crossings(count: int, table: bytearray) -> None:
    firmware = native.firmware
    for _ in range(count):
        with firmware:
            pass


def _microseconds_each(loop: Any) -> float:
    return min(_time_once(loop) for _ in range(3))


def _time_once(loop: Any) -> float:
    table = bytearray(64)
    _start_game(0)
    loop(_CALIBRATION_PASSES, table)
    _end_game()
    return float(json.loads(_take())[0]) / _CALIBRATION_PASSES


class Machine(Handheld):
    def __init__(self, board: str, seed: int, usb: bool) -> None:
        paths = host.drive_paths().split("\n")
        drive = {path: bytes.fromhex(host.drive_file(path)) for path in paths if path}
        super().__init__(Hardware(board, seed, drive, Renderer()), usb)
        native.firmware.hardware = self.hardware
        self.log: list[tuple[Any, ...]] | None = None

    def _fresh_globals(self, modules: dict[str, Any]) -> dict[str, Any]:
        sys.modules.clear()
        sys.modules.update(modules)
        return {"__name__": "__main__"}

    def _run_file(self, path: str) -> None:
        code = compile(self.hardware.drive.get(path).decode(), path, "exec")
        _start_game(0)
        try:
            exec(code, self.globals)
        finally:
            _end_game()

    def _run_app(self) -> None:
        app = self.app
        _start_game(_CODE_PY_FRAME_BYTES)
        try:
            app.run()
        finally:
            _end_game()

    def _sleep(self, ms: int) -> None:
        if self.app is not None:
            _enter()  # Unwinding `app.run()` is the harness's work too.
        super()._sleep(ms)

    def _describe(self, error: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        return text.getvalue()

    def _guard(self, action: Any) -> None:
        if self.log is None:
            return super()._guard(action)
        _take()
        speed = (_microseconds_each(_steps), _microseconds_each(_crossings))
        scene = getattr(self.app, "scene", None)
        off_cpu = meter.microseconds_off_cpu()
        super()._guard(action)
        interrupted = meter.microseconds_off_cpu() - off_cpu > _INTERRUPTION_US
        python_us, garbage, crossings = json.loads(_take())
        steps = max(0, python_us - crossings * speed[1]) / speed[0]
        tally, now = self.hardware.tally, getattr(self.app, "scene", None)
        screen = f"{type(now).__module__}.{type(now).__name__}" if now else ""
        costs = (
            steps,
            garbage + tally.native_bytes,
            tally.pixels,
            tally.instructions,
            tally.flash_us,
        )
        self.log.append(
            (screen, now is not scene, self.busy, not self._sleep_ms, interrupted) + costs
        )

    def take_log(self) -> list[tuple[Any, ...]] | None:
        """What each frame has cost since the last call. The first call starts the log."""
        log, self.log = self.log, []
        return log

    def stand_by(self) -> None:
        """Hold all that the stand-ins hold under a running game, and no game."""
        self.globals = self._fresh_globals(self._native_modules())

    def collect(self) -> None:
        """Takes effect when the interpreter is next entered."""
        self.hardware.notes = []
        self.hardware.tally.areas = []
        gc.collect()

    def memory(self) -> tuple[int, str]:
        held = gc.mem_alloc()  # type: ignore[attr-defined]
        micropython.qstr_info()  # type: ignore[attr-defined]
        return held, host.last_printed()

    def load(self, module: str) -> None:
        __import__(module)

    def loaded_modules(self) -> list[str]:
        return list(sys.modules)

    def rgb565(self) -> str:
        return str(drawing.rgb565())


def _is_plain(value: object) -> bool:
    if isinstance(value, dict):
        return _is_plain(list(value.items()))
    if isinstance(value, (tuple, list, set)):
        return all(_is_plain(item) for item in value)
    return type(value) in _PLAIN


_names: dict[str, Any] = {"Machine": Machine}


def answer(request: str) -> str:
    """Run a line of Python. The reply is `=` and a literal, `?` for an object, or `!` an error."""
    try:
        if request[0] == "!":
            exec(request[1:], _names)
            return "=None"
        value = eval(request, _names)
        return "=" + repr(value) if _is_plain(value) else "?"
    except BaseException as error:
        return "!" + repr((type(error).__name__, str(error)))


def _outside_heap(size: int) -> bytearray:
    # The collector would take some of the files' bytes for pointers, and keep garbage alive.
    return uctypes.bytearray_at(host.allocate(size), size)  # type: ignore[no-any-return]


def _become_the_board() -> None:
    firmware: Any = native.Firmware
    firmware.__enter__, firmware.__exit__ = _enter_firmware, _leave_firmware
    flash.blank_memory = _outside_heap
    setattr(builtins, "open", files.open_file)  # noqa: B010
    setattr(builtins, "print", print_line)  # noqa: B010
    vfs.umount("/")
    vfs.mount(ImportDrive(), "/")
    sys.path[:] = ["", "/", "/lib"]
    # The interpreter's table of JavaScript objects never shrinks, so it must not grow later.
    [drawing.new_palette(1) for _ in range(4096)]


_become_the_board()
