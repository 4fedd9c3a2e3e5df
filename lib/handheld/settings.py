"""The player's settings: a byte each, in this order."""

from micropython import const

VOLUME = const(0)
BRIGHTNESS = const(1)
LIGHTS = const(2)
SPEED = const(3)

LOUDEST = const(4)
FULL_BRIGHTNESS = const(5)
_BRIGHTEST_LIGHTS = const(3)
_FASTEST = const(2)

HIGHEST_SETTINGS = bytes((LOUDEST, FULL_BRIGHTNESS, _BRIGHTEST_LIGHTS, _FASTEST))
DEFAULT_SETTINGS = bytes((2, 4, 1, 1))
