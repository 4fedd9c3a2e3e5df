"""The play screen's layout, and the places in the sheets under assets/art/disk_of_doom."""

from micropython import const

FIELD_X = const(5)
FIELD_Y = const(16)
CELL_WIDTH = const(21)
CELL_HEIGHT = const(17)
CAPTION_Y = const(101)
SCORES_X = const(120)
DISK_X = const(53)
DISK_Y = const(19)
VIEW_BOTTOM = const(64)  # Of a picture under views/, which hangs from the header.
FLOOR_AT = const(10)  # Both x and y of a pixel that has the main colour of a tile under grounds/.

CARD_SIZE = const(16)  # Of each picture under cards/ and finds/.
FACE_SIZE = const(24)

# In things.png a tile or an equipment card is at its code. These follow.
THING_SIZE = const(9)
CARD_BACK = const(21)
TOKEN = const(22)  # + the pawn
PART = const(26)  # + which part of the Disk
NO_PART = const(29)

# In stars.png.
STAR_SIZE = const(11)
DIM_STAR = const(0)
LIT_STAR = const(1)
