"""A move is one small integer: a verb, perhaps a target, and a seat if it is made out of turn."""

from micropython import const

# Verbs. A verb that needs no target is a move as it stands.
END_TURN = const(0)
STEP = const(1)  # target: a direction
SCAN = const(2)  # target: none, or the direction in which to aim a Wide Coil
DIG = const(3)
DIG_DEEPER = const(4)
DIG_BY_HAND = const(5)
SELL = const(6)  # target: a treasure
BUY = const(7)  # target: an equipment card
DRAW = const(8)
REPAIR = const(9)  # target: DETECTOR or SHOVEL; one counter
# A kept card's code is the verb that plays it.

DETECTOR = const(0)
SHOVEL = const(1)
SWAPS = const(4)  # Call of the Disk aims at: the rival's seat * SWAPS + a coin or ring

VERB_MASK = const(63)
TARGET_SHIFT = const(6)
TARGET_MASK = const(31)
SEAT_SHIFT = const(11)  # holds the seat + 1, or 0 for the player whose turn it is
