"""`keypad`. The firmware scans from a timer, so presses queue up while Python is busy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paydirt.standins.hardware import KEYS
from paydirt.standins.native import Module, Native, ballast, exactly, firmware, in_range
from paydirt.standins.pins import Pin, PinUser
from paydirt.standins.system import ticks_at

if TYPE_CHECKING:
    from collections.abc import Sequence

    from paydirt.standins.hardware import Hardware

_MOST = 255


class Event(Native):
    __slots__ = ("_fields",)

    def __init__(self, key_number: int = 0, pressed: bool = True) -> None:
        self._fields = [key_number, pressed, 0]

    key_number = property(lambda self: self._fields[0])
    pressed = property(lambda self: self._fields[1])
    released = property(lambda self: not self._fields[1])
    timestamp = property(lambda self: self._fields[2])


class Scanner:
    def __init__(self, keys: Sequence[str], interval_ms: int, max_events: int) -> None:
        self._keys = keys
        self._interval_ms = interval_ms
        self._max_events = max_events
        self._due = firmware.hardware.ms
        # As in the firmware, a key that is already down gives no event until a reset.
        self.down = [key in firmware.hardware.held for key in keys]
        self.events: list[list[int]] = []
        self.overflowed = False

    def catch_up(self, hardware: Hardware) -> None:
        """Make the scans that have come due, in all of which the keys were as they are now."""
        if hardware.ms < self._due:
            return
        if hardware.held or True in self.down:
            for number, key in enumerate(self._keys):
                self._report(number, key in hardware.held)
        self._due = hardware.ms + self._interval_ms - (hardware.ms - self._due) % self._interval_ms

    def _report(self, number: int, pressed: bool) -> None:
        if pressed == self.down[number]:
            return
        self.down[number] = pressed
        if len(self.events) < self._max_events:
            self.events.append([number, pressed, ticks_at(self._due)])
        else:
            self.overflowed = True


class EventQueue(Native):
    __slots__ = ("_scanner", "_ballast")

    def __init__(self, scanner: Scanner, max_events: int) -> None:
        self._scanner = scanner
        self._ballast = ballast(32 + 6 * max_events)

    overflowed = property(lambda self: self._scanner.overflowed)

    def __len__(self) -> int:
        return len(self._scanner.events)

    def get_into(self, event: Event) -> bool:
        with firmware:
            exactly(event, Event, "event")
            if not self._scanner.events:
                return False
            event._fields = self._scanner.events.pop(0)
            return True

    def clear(self) -> None:
        self._scanner.events.clear()
        self._scanner.overflowed = False


class _Buttons(PinUser):
    __slots__ = ("_events",)

    events = property(lambda self: self._events)

    def reset(self) -> None:
        """The next scan reports every key that is down."""
        scanner = self._events._scanner
        scanner.down = [False] * len(scanner.down)

    def _scan(self, keys: Sequence[str], interval: float, max_events: int) -> None:
        hardware = firmware.hardware
        in_range(max_events, 1, _MOST, "max_events")
        hardware.scanner = Scanner(keys, max(1, round(interval * 1000)), max_events)
        self._events = EventQueue(hardware.scanner, max_events)
        hardware.scanner.catch_up(hardware)


class Keys(_Buttons):
    __slots__ = ()

    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        with firmware as hardware:
            self._claim(*pins)
            sense = ["high" if value_when_pressed else "low", "pulled" if pull else "bare"]
            if sense != ["low", "pulled"] and not hardware.is_wired("switch sense", sense):
                raise ValueError("the buttons are not wired that way")
            wired = hardware.model.wiring.get("switches", "").split()
            keys = [KEYS[wired.index(pin)] if pin in wired else "" for pin in self._pins]
            self._scan(keys, interval, max_events)


class ShiftRegisterKeys(_Buttons):
    __slots__ = ()

    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        value_to_latch: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        with firmware as hardware:
            self._claim(clock, data, latch)
            is_wired = hardware.is_wired("shift register", self._pins)
            sense = ["high" if level else "low" for level in (value_when_pressed, value_to_latch)]
            if not (is_wired and hardware.is_wired("shift sense", sense)):
                raise ValueError("the buttons are not wired that way")
            wired = hardware.model.wiring.get("shift order", "").split() + [""] * key_count
            self._scan(wired[: in_range(key_count, 1, _MOST, "key_count")], interval, max_events)


def modules() -> list[Module]:
    return [Module("keypad", Event=Event, Keys=Keys, ShiftRegisterKeys=ShiftRegisterKeys)]
