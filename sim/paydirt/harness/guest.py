"""The harness's half inside MicroPython: a handheld, and the answers to the host's requests."""

from __future__ import annotations

import gc
import json
import sys
from typing import Any

import host
import meter
import micropython

from paydirt.standins import native
from paydirt.standins.hardware import Hardware
from paydirt.web.guest.machine import WasmHandheld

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


class Machine(WasmHandheld):
    """Gives the game only the board's stack, and notes what its frames cost."""

    def __init__(self, board: str, seed: int, usb: bool) -> None:
        super().__init__(board, seed, usb)
        self.log: list[tuple[Any, ...]] | None = None

    def _run_code(self, code: Any) -> None:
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

    def _guard(self, action: Any) -> None:
        if self.log is None:
            return super()._guard(action)
        _take()
        speed = (_microseconds_each(_steps), _microseconds_each(_crossings))
        scene = getattr(self.app, "scene", None)
        in_task = scene is not None and self.app.stage.job is not None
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
            in_task,
            tally.collections,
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
        return held, meter.last_printed()

    def load(self, module: str) -> None:
        __import__(module)

    def loaded_modules(self) -> list[str]:
        return list(sys.modules)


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


def _start_metering() -> None:
    firmware: Any = native.Firmware
    firmware.__enter__, firmware.__exit__ = _enter_firmware, _leave_firmware
    # The interpreter's table of JavaScript objects never shrinks, so it must not grow later.
    [host.renderer.new_palette(1) for _ in range(4096)]


_start_metering()
