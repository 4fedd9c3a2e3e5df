"""Everything printed on the tiles and cards.

They share one run of code numbers, and a code is also a line number in assets/text/cards.txt.
"""

from micropython import const

# Soil tiles. Everything below TRASH is treasure.
COPPER = const(0)
SILVER = const(1)
GOLD = const(2)
RING = const(3)
DISK_PART = const(4)
TRASH = const(5)
BOMB = const(6)
EMPTY = const(7)
UNKNOWN = const(8)  # what a face-down tile looks like

TILE_COPIES = (12, 8, 6, 3, 3, 49, 1, 18)
DISK_PARTS = const(3)

# Equipment: each tier of detector, each tier of shovel, then the gear.
BEGINNERS_DETECTOR = const(9)
ADVANCED_DETECTOR = const(10)
EXPERT_DETECTOR = const(11)
SMALL_SHOVEL = const(12)
SPADE = const(13)
BIG_SHOVEL = const(14)
WORK_GLOVES = const(15)
PINPOINTER = const(16)
RUBBISH_SACK = const(17)
WIDE_COIL = const(18)
BICYCLE = const(19)
THERMOS = const(20)

DETECTOR = const(0)
SHOVEL = const(1)
TIERS = const(3)
PRINTED_COUNTERS = (0, 8, 10, 12)  # by a tool's depth

# fmt: off
PRICES = (  # by code
    4, 7, 10, 14, 10, 0, 0, 0, 0,  # what tiles sell for
    0, 9, 14,                      # detectors
    0, 8, 13,                      # shovels
    0, 6, 6, 10, 12, 16,           # gear
)
# fmt: on
DRAW_PRICE = const(5)
REPAIR_PRICE = const(1)
HAND_DIG_AP = const(2)
SACK_HOLDS = const(2)
TAPE_COUNTERS = const(5)

# Event cards that are kept.
COFFEE = const(21)
OLD_MAP = const(22)
LIFT = const(23)
DUCT_TAPE = const(24)
RECYCLING = const(25)
COLLECTOR = const(26)
CALL_OF_THE_DISK = const(27)
FIRST_EVENT = const(21)
FIRST_INSTANT = const(28)

# What an event does when it is drawn.
KEEP = const(0)
GAIN_CASH = const(1)
CASH_FOR_TRASH = const(2)
GAIN_AP = const(3)
WASH_AWAY = const(4)
WEAR_SHOVEL = const(5)
WEAR_DETECTOR = const(6)
FINE_LEADERS = const(7)
SHOW_VALUABLE = const(8)
SHOW_DISK_PART = const(9)

# A row for each event, from FIRST_EVENT on. A new card is a row here and a line in cards.txt.
COPIES = const(0)
EFFECT = const(1)
AMOUNT = const(2)
EVENT_COLUMNS = const(3)
# fmt: off
EVENTS = (
    3, KEEP, 0,            # Coffee
    3, KEEP, 0,            # Old Map
    2, KEEP, 0,            # Lift
    2, KEEP, 0,            # Duct Tape
    2, KEEP, 0,            # Recycling
    2, KEEP, 0,            # Collector
    1, KEEP, 0,            # Call of the Disk
    6, GAIN_CASH, 2,       # Pocket Change
    3, GAIN_CASH, 4,       # Finder's Reward
    2, CASH_FOR_TRASH, 4,  # Scrap Dealer
    3, GAIN_AP, 1,         # Sunny Day
    4, WASH_AWAY, 4,       # Downpour
    2, WEAR_SHOVEL, 2,     # Stony Ground
    1, WEAR_DETECTOR, 2,   # Flat Battery
    1, FINE_LEADERS, 3,    # Park Warden
    2, SHOW_VALUABLE, 0,   # Farmer's Tip
    1, SHOW_DISK_PART, 0,  # The Disk Hums
)
# fmt: on
