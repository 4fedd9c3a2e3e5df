"""Why a move is refused."""

from micropython import const

NOT_A_MOVE = const(1)
GAME_OVER = const(2)
NOT_YOUR_TURN = const(3)
NO_AP = const(4)
OFF_THE_FIELD = const(5)
NO_SOIL = const(6)
WORN_OUT = const(7)
NO_WIDE_COIL = const(8)
NOT_DIGGING = const(9)
SHOP_CLOSED = const(10)
NO_CASH = const(11)
ALREADY_OWNED = const(12)
NO_SUCH_TREASURE = const(13)
FULLY_REPAIRED = const(14)
NO_SUCH_CARD = const(15)
NO_TRASH = const(16)
NO_DISK_PART = const(17)
NO_COIN = const(18)  # or ring, to give for a part
NO_RIVAL_PART = const(19)
NOTHING_TO_UNDO = const(20)
POINTLESS = const(21)  # legal, but it would gain nothing: see View.objection
