"""How the advisor's network sees a position.

A position fills SLOTS slots: one for each layer, one for each die in hand, and a few for counts.
Each slot picks one row of weights. Row 0 is all zeros, for a slot with nothing in it.
"""

from micropython import const

from eureka.layers import (
    ALIKE,
    CHANCE,
    FACES,
    FULL_HOUSE,
    MOST_SPACES,
    THREE_KIND,
    dice_in,
    largest_group,
    leader,
    pips,
)
from eureka.setup import DIANA, LARRY

HAND_SLOT = const(13)  # the layers' slots come first
SUPPLY_SLOT = const(18)
IN_PLAY_SLOT = const(19)
LOWEST_SLOT = const(20)
ROUND_SLOT = const(21)
FUSE_SLOT = const(22)
SLOTS = const(23)

# Where each kind of row starts. A count past the last of its rows uses that row.
COUNT_ROWS = const(1)  # for each layer: 0 to 4 dice, or scored
PATTERN_ROWS = const(79)  # for each shape that a pattern can have: a face, or Larry's slack
HAND_ROWS = const(277)  # for each face: its first to fifth die in hand
SUPPLY_ROWS = const(307)
IN_PLAY_ROWS = const(320)  # the dice that are not lost, from 4 up
LOWEST_ROWS = const(335)  # the fewest dice on a scored upper layer
ROUND_ROWS = const(341)
FUSE_ROWS = const(351)  # the dice still needed to reach every Diana
ROWS = const(375)

ROWS_PER_LAYER = const(6)
SCORED_ROW = const(5)
FEWEST_IN_PLAY = const(4)
BURIED_FUSE = const(3)  # digging a Diana out counts as this many dice more

# A shape is a number of dice and how many of them are odd ones out.
_FIRST_SHAPE = bytes((0, 9, 16, 0, 0, 25, 29))  # for each lower layer
_SHAPES_BEFORE = bytes((0, 3, 5))  # for 0, 1 and 2 odd dice
_SLACK_STEP = const(2)


def open_row(setup: bytes, layer: int, pile: int) -> int:
    """The row of a layer that is neither scored nor full."""
    count = dice_in(pile)
    plain_row = COUNT_ROWS + layer * ROWS_PER_LAYER + count
    alike = ALIKE[layer]
    if not count or not alike and layer != CHANCE:
        return plain_row
    group = largest_group(pile) if alike else count
    odd = count - group
    face = leader(pile)
    missing = max(0, alike - group)
    free = MOST_SPACES - count
    if layer == FULL_HOUSE:
        other = (pips(pile) - group * face) // odd if odd else FACES
        best_sum = 2 * (face + other) + (max(face, other) if missing else face)
        if odd and not missing:
            face = other
    else:
        best_sum = pips(pile) + free * FACES - (missing * (FACES - face) if free < alike else 0)
    slack = best_sum - setup[LARRY + layer]
    if slack < 0:
        return plain_row
    # Once any die will do, the face no longer matters, but Larry's sum does.
    key = face - 1 if missing or layer == FULL_HOUSE else min(slack // _SLACK_STEP, FACES - 1)
    shape = _FIRST_SHAPE[layer - THREE_KIND] + _SHAPES_BEFORE[odd] + count - 1
    return PATTERN_ROWS + shape * FACES + key


def fuse(setup: bytes, layer: int, pile: int) -> int:
    """The dice that the layer needs to reach its last Diana."""
    needed = 0
    while setup[DIANA + layer] >> dice_in(pile) + needed:
        needed += 1
    return needed
