"""Where each picture lies in the sheets under assets/art/disk_of_doom, and the table's layout."""

from micropython import const

# things.bmp and marks.bmp: a tile, or UNKNOWN, is at its code.
THING_WIDTH = const(9)
THING_TOOL = const(9)  # + the tool
MARK_PEEKED = const(9)  # Unknown here, but someone else has seen it.

# pawns.bmp: a player's figure is at their number, counted from 0.
PAWN_WIDTH = const(11)
TOKEN = const(4)  # + their number

CARD_WIDTH = const(16)  # Each picture under cards/.

FIELD_Y = const(10)
CELL_WIDTH = const(20)
CELL_HEIGHT = const(18)
PANEL_X = const(102)
STORY_Y = const(101)
