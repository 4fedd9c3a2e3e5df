"""Where each picture lies in the sheets under assets/art/eureka, and the play screen's layout."""

from micropython import const

# spaces.png. A die is at its face.
SPACE_WIDTH = const(8)
SOCKET = const(0)
WANTED = const(6)  # + the face that a socket takes
MATCH_SOCKET = const(13)
DYNAMITE = const(14)
BOULDER = const(15)
RUBBLE = const(16)
LANTERN_SPACE = const(17)
BIRD_SPACE = const(18)
TICK_SPACE = const(19)
GEM = const(20)  # + the row
# rare-spaces.png numbers on from here. In one sheet, they would need too large a gap in the heap.
FIRST_RARE = const(27)
NEW_DIE = const(26)  # + its face
WATER = const(33)  # + the rolls until it floods, of which ten stands for any more

# icons.png. A medal is at its rank, from 0 for none.
ICON_WIDTH = const(9)
ICON_GEM = const(5)
ICON_BOMB = const(6)
ICON_CART = const(7)
ICON_LOST = const(8)
ICON_FLAG = const(9)

# A place in the tray shows 0 for nothing, or a face, alone or plus one of these.
CHOSEN = const(16)
LOST = const(32)
TUMBLING = const(7)  # This and the next stand for a face while a die rolls.

TITLE_WIDTH = const(44)
SCORE_X = const(91)
TRAY_Y = const(95)
DIE_PITCH = const(18)
SUPPLY_X = const(97)
LOST_X = const(138)
CAPTION_Y = const(110)
