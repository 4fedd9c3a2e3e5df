"""The kinds of entry in a game's log, with the fields that each one uses besides `seat`.

A move reports a deed, which says who did what, and then its outcomes, which say what came of it
and to whom. Saves hold these numbers, so none is changed or used again.
"""

from micropython import const

# Deeds.
TURN_BEGAN = const(1)
TURN_MISSED = const(2)
DREW = const(3)  # card: an event that acts at once
KEPT = const(4)  # drew a card to keep, which went last in the hand
MOVED = const(10)  # square
SCANNED = const(11)  # square; amount: how many tiles
DUG = const(12)  # card: the tile; square; amount: its variety, or which part of the Disk it is
BOUGHT = const(15)  # card; amount: the price
SOLD = const(16)  # card: the treasure; amount: the price
REPAIRED = const(17)  # card: the tool; amount: counters gained
PLAYED = const(18)  # card: a kept card

# Outcomes.
EARNED = const(5)  # amount
FINED = const(6)  # amount
WORN = const(7)  # card: the tool; amount: counters lost
WASHED = const(8)  # card: the tile; square; amount: a bit for each seat that had seen it
SHOWN = const(9)  # card: the tile; square
ROBBED = const(19)  # of a part of the Disk. card: the coin or ring got for it; amount: which part
BURIED = const(20)  # a part, just sold or washed away, is back in the soil
NOTHING_SHOWN = const(21)  # the card had nothing to find
NEAR_DISK = const(22)  # has come to hold two parts
NEAR_GOAL = const(23)  # has come to within one point of winning
GLIMPSED = const(24)  # with a Wide Coil. As SCANNED.
MAPPED = const(25)  # with an Old Map. As SCANNED.
RODE = const(26)  # on a Lift. As MOVED.
TAPED = const(27)  # with Duct Tape. As REPAIRED.
COLLECTED = const(28)  # by the Collector. As SOLD.
GAINED_POINT = const(29)
LOST_POINT = const(30)
