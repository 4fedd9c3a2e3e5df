"""The kinds of entry in a game's log, with the fields that each one uses besides `seat`."""

from micropython import const

TURN_BEGAN = const(1)
TURN_MISSED = const(2)
DREW = const(3)  # card: an event that acts at once. Its effects follow.
KEPT = const(4)  # drew a card to keep, which is now the last in the hand
EARNED = const(5)  # amount
FINED = const(6)  # amount
WORN = const(7)  # card: the tool; amount: counters lost
WASHED = const(8)  # card: the tile; square; amount: see `was_seen_by`
SHOWN = const(9)  # card: the tile; square
MOVED = const(10)  # square
SCANNED = const(11)  # square; amount: how many tiles
DUG = const(12)  # card: the tile; square; amount: its variety, or which part of the Disk it is
PINPOINTED = const(13)  # the dig just made cost no AP
GOT_GLOVES = const(14)
BOUGHT = const(15)  # card; amount
SOLD = const(16)  # card: the treasure; amount
REPAIRED = const(17)  # card: the tool; amount: counters gained
PLAYED = const(18)  # card: a kept card. Its effects follow.
ROBBED = const(19)  # lost a disk part. card: the coin or ring got for it; amount: the taker's seat
BURIED = const(20)  # a disk part, just sold or washed away, is back in the soil
NOTHING_SHOWN = const(21)  # the card just drawn had nothing to find
NEAR_DISK = const(22)  # has come to hold two parts
NEAR_GOAL = const(23)  # has come to within one point of winning
