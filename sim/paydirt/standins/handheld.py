"""The handheld as a person or a test works it: a power switch, keys, and time passing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paydirt.standins import (
    audio,
    bitmaptools,
    buses,
    displayio,
    files,
    keypad,
    library,
    pins,
    system,
)
from paydirt.standins.hardware import Hardware, PowerCut, Tally
from paydirt.standins.native import firmware

if TYPE_CHECKING:
    from collections.abc import Callable

TAP_MS = 40
_SCAN_MS = 20
_PATIENCE_MS = 120_000
_PATIENCE_FRAMES = 30_000


class DeviceError(Exception):
    """The device's code crashed, printed a traceback, or never came to rest."""


class FrameEnd(BaseException):  # noqa: N818
    """Leaves `app.run()` at its sleep, so that no thread is needed to pause it."""


class Handheld:
    """A subclass says how its interpreter starts afresh, runs a file and words a traceback."""

    def __init__(self, hardware: Hardware, usb: bool) -> None:
        self.hardware = hardware
        #: Whether the device's code may print a traceback and carry on.
        self.expect_errors = False
        #: Raising this gets through animations in fewer frames.
        self.shortest_sleep_ms = 1
        self.globals: dict[str, Any] = {}
        self._display: displayio.Display | None = None
        self._sleep_ms = 0
        hardware.on_sleep = self._sleep
        hardware.usb_connected = usb

    def _fresh_globals(self, modules: dict[str, Any]) -> dict[str, Any]:
        """Forget every module but `modules`, and return the globals for a file to start with."""
        raise NotImplementedError

    def _run_file(self, path: str) -> None:
        raise NotImplementedError

    def _run_app(self) -> None:
        self.app.run()

    def _describe(self, error: BaseException) -> str:
        raise NotImplementedError

    @property
    def app(self) -> Any:
        """What code.py calls `app`, or None if it is not running."""
        return self.globals.get("app")

    def power_on(self) -> None:
        """Run boot.py, then code.py to the end of its first frame."""
        self._guard(self._boot)

    def power_off(self) -> None:
        """A cut, without warning. Only what is in flash and nvm survives."""
        self.globals = {}
        self._display = None
        self.hardware.reset(powered=False)
        self.hardware.renderer.reset()

    def power_cycle(self) -> None:
        self.power_off()
        self.power_on()

    def brown_out(self) -> None:
        """The supply dips, and the board restarts in safe mode."""
        self._guard(lambda: self._boot("BROWNOUT"))

    def computer_writes(self) -> None:
        """A computer changes the drive, so the firmware ends code.py and runs it again."""
        if not self.hardware.drive.is_offered:
            raise DeviceError("no computer can see the drive")
        self._guard(lambda: self._reload("AUTO_RELOAD"))

    def _reload(self, reason: str) -> None:
        """Unlike a reset, this closes the files, skips boot.py, and leaves the drive as it is."""
        for file in self.hardware.written_files:
            file.close()
        self.hardware.run_reason = reason
        self.hardware.renderer.reset()
        self._start("code.py")

    def _boot(self, safe_mode_reason: str = "NONE") -> None:
        self.power_off()
        self.hardware.reset(True, safe_mode_reason)
        if safe_mode_reason != "NONE":
            return self._start("safemode.py")
        try:
            self._start("boot.py")
        except Exception as error:  # The firmware goes on to code.py all the same.
            self.hardware.errors.append(self._describe(error))
        self.hardware.renderer.reset()
        self._start("code.py")

    def _start(self, path: str) -> None:
        if self.hardware.drive.size(path) is not None:
            self.hardware.start_program(path)
            self.globals = self._fresh_globals(self._native_modules())
            self._run_file(path)

    def _native_modules(self) -> dict[str, Any]:
        self._display = displayio.Display()
        modules: list[Any] = library.MODULES + pins.modules(self.hardware.model, self._display)
        modules += system.modules(self._describe)
        modules += audio.modules(self.hardware.model) + buses.modules()
        for standin in (bitmaptools, displayio, files, keypad):
            modules += standin.modules()
        return {module.__name__: module for module in modules}

    def _sleep(self, ms: int) -> None:
        if self._display is not None and self._display.auto_refresh:
            self._display.refresh()
        if self.app is not None:
            self._sleep_ms = ms
            raise FrameEnd
        if self.hardware.ms > _PATIENCE_MS:
            raise DeviceError("the start-up files sleep on and on, with no `app`")
        self.hardware.pass_time(max(ms, 1))

    def _guard(self, action: Callable[[], None]) -> None:
        """Run some of the device's code, and deal with each way in which that can end."""
        firmware.hardware = hardware = self.hardware
        hardware.tally = Tally()
        errors_before = len(hardware.errors)
        try:
            action()
        except FrameEnd:
            pass
        except PowerCut:
            self.power_off()
        except system.Reset:
            self.power_on()
        except system.Reload:
            self._guard(lambda: self._reload("SUPERVISOR_RELOAD"))
        except Exception as error:
            self.globals = {}
            raise DeviceError(self._describe(error)) from None
        if len(hardware.errors) > errors_before and not self.expect_errors:
            raise DeviceError(hardware.errors[-1])

    def _next_frame(self) -> None:
        self.hardware.drive.sync_if_due()
        if self.app is not None:
            self._run_app()

    def step(self) -> int:
        """Run one frame now. Returns the milliseconds that the code then wants to sleep."""
        self._sleep_ms = _SCAN_MS
        self._guard(self._next_frame)
        return self._sleep_ms

    def frame(self) -> None:
        """Finish the present sleep, and run one frame."""
        self.hardware.pass_time(
            max(self._sleep_ms, self.shortest_sleep_ms if self._sleep_ms else 1)
        )
        self.step()

    def wait(self, ms: int) -> None:
        """Run frames for that long, or until the code stops."""
        end = self.hardware.ms + ms
        while self.app is not None and self.hardware.ms < end:
            self.frame()

    @property
    def busy(self) -> bool:
        return self.app is not None and bool(self.app.busy)

    def settle(self, most_frames: int = _PATIENCE_FRAMES) -> None:
        """Run frames until animation, thinking and saving are over."""
        for _ in range(most_frames):
            if not self.busy:
                return
            self.frame()
        raise DeviceError(f"still busy after {most_frames} frames")

    def hold(self, key: str) -> None:
        self.hardware.set_key(key, True)

    def release(self, key: str) -> None:
        self.hardware.set_key(key, False)

    def tap(self, key: str) -> None:
        """Press a key briefly. One frame sees it down, and the next sees it up."""
        hardware = self.hardware
        hardware.pass_time(TAP_MS)
        self.hold(key)
        hardware.set_key(key, False, TAP_MS)
        for ms in (_SCAN_MS, TAP_MS):
            hardware.pass_time(ms)
            self.step()
        self.release(key)  # A power cut forgets the timed release.

    def keys(self, names: str) -> None:
        """Tap each of `names`, such as "a down a", and settle after each."""
        for key in names.split():
            self.tap(key)
            self.settle()

    def evaluate(self, expression: str) -> Any:
        """The value of a Python expression among code.py's globals."""
        firmware.hardware = self.hardware
        return eval(expression, self.globals)

    def execute(self, statements: str) -> None:
        firmware.hardware = self.hardware
        try:
            exec(statements, self.globals)
        except PowerCut:
            self.power_off()
