"""Works the handheld a frame at a time, for a player or from a recording.

The handheld's clock moves only by what its own code sleeps, never by the computer's. The same
changes at the same frames therefore always give the same game.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from paydirt.machine import DeviceError, Machine
from paydirt.play.effort import board_microseconds
from paydirt.play.presses import BOARD_SPEED, POWER, USB, WAIT, Change, Recording
from paydirt.standins.hardware import KEYS

#: The board scans its buttons every 20 ms, so a key must stay down or up for longer than that.
_SHORTEST_MS = 30
_DIRECTIONS = KEYS[KEYS.index("right") :]
_PARTING_FRAMES = 300
_MOST_BUSY_FRAMES = 1_000_000


class Driver:
    def __init__(self, machine: Machine, playback: Recording) -> None:
        self.machine = machine
        #: All that has been done so far.
        self.log = replace(playback, changes={}, frames=0)
        #: Whether the device's code has crashed or printed a traceback.
        self.saw_error = False
        #: The newest traceback since the files were last changed.
        self.error = ""
        self.switched_on: set[str] = set()
        self._playback = playback
        self._waiting: deque[Change] = deque()
        #: How much longer each button, or the stick, must stay as it is.
        self._steady_ms: dict[str, int] = {}
        machine.expect_errors = True
        self._change(USB, playback.usb)
        self._attempt(lambda: self._change(POWER, True))
        if playback.keys:
            self.settle()
            for key in playback.keys:
                is_wait = key == WAIT
                self._attempt(partial(machine.wait, 1000) if is_wait else partial(machine.tap, key))
                self.settle()
            machine.hardware.notes.clear()

    @property
    def is_playing_back(self) -> bool:
        return self.log.frames < self._playback.frames

    @property
    def has_unseen_input(self) -> bool:
        return bool(self._waiting) or any(
            self._steady_ms.get(_channel(key)) for key in self.machine.hardware.held
        )

    def request(self, control: str, on: bool) -> None:
        """Make a change as soon as the board has had time to notice those before it."""
        if not self.is_playing_back:
            self._waiting.append((control, on))

    def frame(self) -> int:
        """Run one frame, and return the milliseconds that it took on the handheld's clock."""
        for change in self._playback.changes.get(self.log.frames, ()):
            self._make(change)
        while self._waiting and not self._steady_ms.get(_channel(self._waiting[0][0])):
            self._make(self._waiting.popleft())
        before = self.machine.hardware.ms
        self._attempt(self._run_frame)
        self.log.frames += 1
        passed = max(1, self.machine.hardware.ms - before)
        self._steady_ms = {name: ms - passed for name, ms in self._steady_ms.items() if ms > passed}
        return passed

    def settle(self) -> None:
        """The wait may be long: computer players with no person among them play a whole game."""
        self._attempt(partial(self.machine.settle, _MOST_BUSY_FRAMES))

    def finish_saving(self) -> None:
        """Closing a window should lose nothing, unlike the power switch."""
        for _ in range(_PARTING_FRAMES):
            if self.machine.busy:
                self._attempt(self.machine.frame)

    def reload(
        self, changed: dict[str, bytes], removed: Iterable[str], package: str, record: str
    ) -> None:
        """Save, change the drive's files, and start again, in that game and saved game if named."""
        machine, drive = self.machine, self.machine.hardware.drive
        if machine.app:
            self._attempt(lambda: machine.execute("app.saves.flush()"))
        machine.power_off()
        for path in removed:
            drive.delete(path)
        for path, data in changed.items():
            drive.put(path, data)
        self.error = ""
        self._attempt(lambda: self._change(POWER, True))
        if machine.app and package in machine.app.games:
            machine.app.stage.enter(package, record if machine.app.saves.read(record) else "")

    def _run_frame(self) -> None:
        hardware = self.machine.hardware
        # In "real time" the hardware charges nothing for redraws and writes to flash.
        hardware.real_time = BOARD_SPEED not in self.switched_on
        if hardware.real_time:
            self.machine.frame()
        else:
            hardware.block(board_microseconds(self.machine.frame))

    def _make(self, change: Change) -> None:
        self.log.add(self.log.frames, change)
        self._steady_ms[_channel(change[0])] = _SHORTEST_MS
        self._attempt(lambda: self._change(*change))

    def _change(self, control: str, on: bool) -> None:
        machine, hardware = self.machine, self.machine.hardware
        (self.switched_on.add if on else self.switched_on.discard)(control)
        if control == POWER:
            (machine.power_on if on else machine.power_off)()
        elif control == USB:
            (hardware.plug_usb if on else hardware.unplug_usb)()
        elif control in KEYS:
            hardware.set_key(control, on)

    def _attempt(self, action: Callable[[], None]) -> None:
        """Run device code, with standard error as its serial console."""
        hardware = self.machine.hardware
        errors_before = len(hardware.errors)
        try:
            action()
        except DeviceError as error:
            hardware.serial += f"{error}\n"
            self.saw_error, self.error = True, str(error)
        else:
            if len(hardware.errors) > errors_before:
                self.error = hardware.errors[-1]
        if hardware.serial:
            sys.stderr.write(hardware.serial)
            hardware.serial = ""
            self.saw_error |= bool(hardware.errors)


def _channel(control: str) -> str:
    """A stick must pass through the centre between any two directions."""
    return "stick" if control in _DIRECTIONS else control
