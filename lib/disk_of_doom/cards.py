"""What is printed on the soil tiles, the equipment cards and the event cards.

They share one run of code numbers, which moves and saves use: a code is a row's place in CARDS.
A new event card is a row at the end of EVENTS, naming an effect old or new.
"""

from micropython import const


class Card:
    """A kind of tile or card. Its `key` names it in records, and finds its words and picture."""

    copies = 1
    price = 0
    amount = 0  # the figure in its effect, such as how deep a tool reaches
    counters = 0
    effect = ""  # of an event: the name of a method of effects.CardEffects
    aim = 0  # An event with an aim is kept to be played later. The rest act at once.
    needs = 0  # before a kept card can be played

    def __init__(self, key: str, **fields: int | str) -> None:
        self.key = key
        for name in fields:  # What a row leaves out takes no memory.
            setattr(self, name, fields[name])


# Everything below TRASH is treasure.
COPPER = const(0)
SILVER = const(1)
GOLD = const(2)
RING = const(3)
DISK_PART = const(4)
TRASH = const(5)
BOMB = const(6)
EMPTY = const(7)
UNKNOWN = const(8)  # what a face-down tile or card looks like

# Each kind of tool runs from worst to best, and the gear follows.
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
FIRST_EVENT = const(21)

PIECES = (
    Card("copper", copies=15, price=5),
    Card("silver", copies=10, price=8),
    Card("gold", copies=7, price=12),
    Card("ring", copies=3, price=16),
    Card("disk", copies=3, price=10),
    Card("trash", copies=58),
    Card("bomb", copies=1),
    Card("empty", copies=3),
    Card("unknown", copies=0),
    Card("beginners-detector", amount=1, counters=8),
    Card("advanced-detector", price=8, amount=2, counters=10),
    Card("expert-detector", price=11, amount=3, counters=12),
    Card("small-shovel", amount=1, counters=8),
    Card("spade", price=7, amount=2, counters=10),
    Card("big-shovel", price=10, amount=3, counters=12),
    Card("work-gloves", amount=2),  # AP to dig by hand
    Card("pinpointer", price=11),
    Card("rubbish-sack", price=6, amount=2),  # pieces of trash that do not count
    Card("wide-coil", price=11),
    Card("bicycle", price=12),
    Card("thermos", price=13, amount=1),  # more AP each turn
)

DISK_PARTS = const(3)
DRAW_PRICE = const(5)
REPAIR_PRICE = const(1)

# What a kept card is aimed at. Each is also the number of such targets.
AT_NOTHING = const(1)
AT_TOOL = const(2)
AT_TREASURE = const(5)
AT_SWAP = const(16)
AT_SQUARE = const(25)

# What a kept card needs.
OWN_TURN = const(1)
SOIL_THERE = const(2)
SOME_TRASH = const(3)
THAT_TREASURE = const(4)
PART_EACH = const(5)

# Only the cards that other code mentions need a name.
COFFEE = const(21)
OLD_MAP = const(22)
LIFT = const(23)
DUCT_TAPE = const(24)
RECYCLING = const(25)
COLLECTOR = const(26)
CALL_OF_THE_DISK = const(27)
POCKET_CHANGE = const(28)

EVENTS = (
    Card("coffee", copies=4, effect="gain_ap", amount=1, aim=AT_NOTHING, needs=OWN_TURN),
    Card("old-map", copies=4, effect="see_stack", aim=AT_SQUARE, needs=SOIL_THERE),
    Card("lift", copies=2, effect="ride", aim=AT_SQUARE),
    Card("duct-tape", copies=1, effect="repair", amount=5, aim=AT_TOOL),
    Card("recycling", copies=1, effect="recycle", amount=1, aim=AT_NOTHING, needs=SOME_TRASH),
    Card("collector", copies=2, effect="sell", amount=2, aim=AT_TREASURE, needs=THAT_TREASURE),
    Card("call-of-the-disk", copies=3, effect="swap", aim=AT_SWAP, needs=PART_EACH),
    Card("pocket-change", copies=4, effect="gain_cash", amount=4),
    Card("finders-reward", copies=3, effect="gain_cash", amount=6),
    Card("scrap-dealer", copies=1, effect="sell_scrap", amount=4),
    Card("sunny-day", copies=4, effect="gain_ap", amount=1),
    Card("downpour", copies=3, effect="wash_away", amount=4),
    Card("stony-ground", copies=1, effect="wear_shovel", amount=2),
    Card("flat-battery", copies=1, effect="wear_detector", amount=2),
    Card("park-warden", copies=1, effect="fine_leaders", amount=3),
    Card("farmers-tip", copies=3, effect="show_treasure"),
    Card("the-disk-hums", copies=2, effect="show_parts"),
)
CARDS = PIECES + EVENTS  # every tile and card, by its code
