"""The sixteen colours, by their place in assets/art/palette.bmp."""

from micropython import const

SKY = const(0)  # See-through in sprites and text.
INK = const(1)
CAVE = const(2)
SOIL = const(3)
CLAY = const(4)
SAND = const(5)
PEACH = const(6)
CREAM = const(7)
GOLD = const(8)
ORANGE = const(9)
RED = const(10)
PLUM = const(11)
BLUE = const(12)
STONE = const(13)
LEAF = const(14)
MOSS = const(15)

COLOUR_COUNT = const(16)
