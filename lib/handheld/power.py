"""Watches the battery, and dims the screen when nobody is playing."""

from microcontroller import cpu
from micropython import const
from supervisor import runtime

from handheld.board import Board

FULL_BRIGHTNESS = const(5)

# Millivolts. Below _ABSENT the board could not be running, so there is no battery to protect.
_HEALTHY = const(3700)
_RECOVERED = const(3650)
_LOW = const(3500)
_UNSAFE = const(3300)
_ABSENT = const(2500)
_SUPPLY = const(3300)
_FULL_SCALE = const(65535)

_CHECK_MS = const(5000)
_DIM_MS = const(60000)
_DIMMED = 0.04


class Power:
    def __init__(self, board: Board) -> None:
        self.is_low = self.is_dim = False
        self.battery = board.battery
        self.display = board.display
        self.brightness = 1.0
        self._until_check = 0
        self._until_dim = _DIM_MS

    def set_brightness(self, level: int) -> None:
        # Squared, because the eye sees small steps at the dark end best.
        self.brightness = (level + 1) ** 2 / (FULL_BRIGHTNESS + 1) ** 2
        self._light(self.brightness)

    def _light(self, brightness: float) -> None:
        try:
            self.display.brightness = brightness
        except RuntimeError:
            pass  # This board's backlight is always on.

    def wake(self) -> bool:
        """Note that someone is there, and say whether the screen had dimmed."""
        was_dim = self.is_dim
        if was_dim:
            self.is_dim = False
            self._light(self.brightness)
        self._until_dim = _DIM_MS
        return was_dim

    def is_safe_to_write(self) -> bool:
        """Flash written on a dying battery may be left half erased."""
        return not self._is_below(_UNSAFE)

    def update(self, elapsed: int) -> None:
        if not self.is_dim:
            self._until_dim -= elapsed
            if self._until_dim <= 0:
                self.is_dim = True
                self._light(_DIMMED)
        self._until_check -= elapsed
        if self._until_check <= 0:
            self._until_check = _CHECK_MS
            self.is_low = self._is_below(_RECOVERED if self.is_low else _LOW)

    def _is_below(self, limit: int) -> bool:
        if self.battery is None or runtime.usb_connected:
            return False
        # The pin sees half the cell, as a share of the supply, which sags with a flat cell.
        reading: int = 2 * self.battery.value
        millivolts = reading * _SUPPLY // _FULL_SCALE
        if _ABSENT < millivolts < _HEALTHY:
            millivolts = reading * (int(1000 * (cpu.voltage or 0)) or _SUPPLY) // _FULL_SCALE
        return _ABSENT < millivolts < limit
