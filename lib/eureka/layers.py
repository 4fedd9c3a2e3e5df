"""The thirteen layers of the mine, and which dice each one takes.

The dice on one layer are a *pile*: one small integer, 0 when empty, so that trying a die on a layer
changes nothing and allocates nothing. Only this module looks inside a pile.
"""

from micropython import const

ONES = const(0)
SIXES = const(5)
THREE_KIND = const(6)
FOUR_KIND = const(7)
FULL_HOUSE = const(8)
SHORT_RAIL = const(9)
LONG_RAIL = const(10)
EUREKA = const(11)
CHANCE = const(12)
LAYERS = const(13)
UPPER_LAYERS = const(6)

FACES = const(6)
MOST_SPACES = const(5)

SPACES = (5, 5, 5, 5, 5, 5, 5, 5, 5, 4, 5, 5, 5)
# How many dice of one face each layer needs. The upper layers and the rails go by face instead.
ALIKE = (0, 0, 0, 0, 0, 0, 3, 4, 3, 0, 0, 5, 0)

# A pile's bit fields, lowest first: count, pips, largest group, that group's face, each die.
_FIELD_BITS = const(3)
_FIELD = const(0b111)
_PIPS_AT = const(3)
_PIPS = const(0b11111)
_GROUP_AT = const(8)
_LEADER_AT = const(11)
_DICE_AT = const(14)
_GROUP_AND_LEADER = const(0b111111 << _GROUP_AT)


def dice_in(pile: int) -> int:
    return pile & _FIELD


def pips(pile: int) -> int:
    return pile >> _PIPS_AT & _PIPS


def largest_group(pile: int) -> int:
    return pile >> _GROUP_AT & _FIELD


def leader(pile: int) -> int:
    """The face of the largest group; of equal groups, the higher."""
    return pile >> _LEADER_AT & _FIELD


def die_on(pile: int, space: int) -> int:
    """The face on a space, counted from 0, or 0 if the space is empty."""
    return pile >> _DICE_AT + _FIELD_BITS * space & _FIELD


def _group_of(pile: int, face: int) -> int:
    group = 0
    dice = pile >> _DICE_AT
    while dice:
        if dice & _FIELD == face:
            group += 1
        dice >>= _FIELD_BITS
    return group


def with_die(pile: int, face: int) -> int:
    """The pile with one more die on its next space."""
    group = _group_of(pile, face) + 1
    largest = largest_group(pile)
    if group > largest or group == largest and face > leader(pile):
        pile = pile & ~_GROUP_AND_LEADER | group << _GROUP_AT | face << _LEADER_AT
    return pile + 1 + (face << _PIPS_AT) + (face << _DICE_AT + _FIELD_BITS * dice_in(pile))


def suits(layer: int, pile: int, face: int) -> bool:
    """Whether the layer can still be completed after taking this die."""
    count = dice_in(pile)
    free_after = SPACES[layer] - count - 1
    if free_after < 0:
        return False
    if layer <= SIXES:
        return face == layer + 1
    if layer == SHORT_RAIL:
        return face == count + 1
    if layer == LONG_RAIL:
        return face == count + 2
    if layer == FULL_HOUSE:
        group = _group_of(pile, face)
        return group < 3 if group else largest_group(pile) == count
    needed_now = ALIKE[layer] - free_after
    return largest_group(pile) >= needed_now or _group_of(pile, face) + 1 >= needed_now


def other_face(pile: int) -> int:
    """The face of a Full House's smaller group, or 0."""
    odd = dice_in(pile) - largest_group(pile)
    return (pips(pile) - largest_group(pile) * leader(pile)) // odd if odd else 0


def most_pips(layer: int, pile: int) -> int:
    """The largest sum that the layer can have when it is full."""
    if layer <= SIXES:
        return (layer + 1) * MOST_SPACES
    if layer in (SHORT_RAIL, LONG_RAIL):
        return 1 + 2 + 3 + 4 if layer == SHORT_RAIL else 2 + 3 + 4 + 5 + 6
    if layer == FULL_HOUSE:
        face = leader(pile) or FACES
        other = other_face(pile) or (FACES - 1 if face == FACES else FACES)
        return 2 * (face + other) + (face if largest_group(pile) == 3 else max(face, other))
    free = MOST_SPACES - dice_in(pile)
    if free >= ALIKE[layer]:
        return pips(pile) + free * FACES
    best = 0
    for space in range(dice_in(pile)):  # Some dice must match one that is there.
        face = die_on(pile, space)
        missing = max(0, ALIKE[layer] - _group_of(pile, face))
        if missing <= free:
            best = max(best, missing * face + (free - missing) * FACES)
    return pips(pile) + best


def only_face(layer: int, pile: int) -> int:
    """The one face that the layer can take next, or 0 if there are more."""
    if layer <= SIXES:
        return layer + 1
    found = 0
    for face in range(1, FACES + 1):
        if suits(layer, pile, face):
            if found:
                return 0
            found = face
    return found
