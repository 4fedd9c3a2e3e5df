"""The firmware's clock wraps, first about a minute after power-on. Mask any difference of times."""

from micropython import const

TICKS_MASK = const((1 << 29) - 1)
