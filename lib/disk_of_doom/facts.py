"""Names for the numbers that make up a position.

They all live in one array, so that saving a position or showing it to a seat is a native copy.
"""

from micropython import const

# The table: position.facts[TURN] and so on. Seats count from 0, and seat 0 goes first.
TURN = const(0)
AP = const(1)
ROUND = const(2)
SHOP_OPEN = const(3)
HAS_STEPPED = const(4)
DIG_LEFT = const(5)  # how many more tiles the dig under way may take
PILE_SIZE = const(6)
ENDING = const(7)
WINNERS = const(8)  # a bit for each seat
FIRST = const(9)  # which of the sitters, as they were listed, has seat 0
TOLD = const(10)  # happenings since the game began
FRESH = const(11)  # how many of them came from the last move
WHIM = const(12)  # seeds the computer players' own random stream
LOG_LOST = const(13)  # the game outgrew its move log
TABLE_FACTS = const(14)

# A player: position.players[seat][CASH] and so on.
SITTER = const(0)
SQUARE = const(1)
CASH = const(2)
GEAR = const(3)  # a bit for each card from Work Gloves on
DEPTH = const(4)  # + tool
COUNTERS = const(6)  # + tool
HELD = const(8)  # + a treasure, or TRASH, which includes the bomb
FOUND = const(14)  # + any tile: all that the player has ever dug
MISSES_TURN = const(22)
CAUGHT_UP = const(23)  # what TOLD was when the player last ended a turn
HAND_SIZE = const(24)
# The rest is secret, and reads as 0 in anyone else's view.
NEWEST_CARD = const(25)
HAND = const(26)  # + kept card - FIRST_EVENT
PLAYER_FACTS = const(33)

# Who sits in a seat.
PERSON = const(0)
EASY = const(1)
NORMAL = const(2)
HARD = const(3)

# How a game ended. ENDING is 0 until then.
BY_POINTS = const(1)
BY_DISK = const(2)
BY_SOIL = const(3)

# A happening has four parts, all public.
KIND = const(0)
WHO = const(1)
WHAT = const(2)
DETAIL = const(3)
HAPPENING_SIZE = const(4)
HAPPENINGS_KEPT = const(24)

# Kinds of happening, with their WHAT and DETAIL.
TURN_BEGAN = const(1)
TURN_MISSED = const(2)
DREW = const(3)  # an event that acts at once; its effects follow
KEPT = const(4)  # drew a card to keep: its owner finds it in NEWEST_CARD
EARNED = const(5)  # -, dollars
FINED = const(6)  # -, dollars
WORN = const(7)  # tool, counters lost
WASHED = const(8)  # tile, square
SHOWN = const(9)  # tile, square
MOVED = const(10)  # -, square
SCANNED = const(11)  # how many tiles, square
DUG = const(12)  # tile, square
REFUNDED = const(13)  # the Pinpointer gave an AP back
GOT_GLOVES = const(14)
BOUGHT = const(15)  # equipment card, dollars
SOLD = const(16)  # treasure, dollars
REPAIRED = const(17)  # tool, counters gained
PLAYED = const(18)  # kept card; its effects follow
ROBBED = const(19)  # WHO lost a disk part and got this coin or ring, the seat that took it
