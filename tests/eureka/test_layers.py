from collections import Counter
from itertools import permutations, product

import pytest

from eureka import layers
from eureka.layers import SPACES, dice_in, die_on, largest_group, leader, pips, suits, with_die


def groups(dice):
    return sorted(Counter(dice).values(), reverse=True)


COMPLETE = {
    **{layer: lambda dice, face=layer + 1: set(dice) == {face} for layer in range(6)},
    layers.THREE_KIND: lambda dice: groups(dice)[0] >= 3,
    layers.FOUR_KIND: lambda dice: groups(dice)[0] >= 4,
    layers.FULL_HOUSE: lambda dice: groups(dice) == [3, 2],
    layers.SHORT_RAIL: lambda dice: dice == (1, 2, 3, 4),
    layers.LONG_RAIL: lambda dice: dice == (2, 3, 4, 5, 6),
    layers.EUREKA: lambda dice: groups(dice) == [5],
    layers.CHANCE: lambda dice: True,
}


def pile_of(dice):
    pile = 0
    for face in dice:
        pile = with_die(pile, face)
    return pile


@pytest.mark.parametrize("layer", COMPLETE)
def test_a_die_suits_exactly_when_some_complete_layer_starts_that_way(layer):
    complete = filter(COMPLETE[layer], product(range(1, 7), repeat=SPACES[layer]))
    starts = {dice[:count] for dice in complete for count in range(len(dice) + 1)}
    for dice in starts:
        pile = pile_of(dice)
        for face in range(1, 7):
            assert suits(layer, pile, face) == ((*dice, face) in starts), (dice, face)


def test_a_pile_describes_its_dice_in_any_order():
    for dice in permutations((2, 2, 5, 5, 6)):
        pile = pile_of(dice)
        assert tuple(die_on(pile, space) for space in range(5)) == dice
        assert (dice_in(pile), pips(pile), largest_group(pile), leader(pile)) == (5, 20, 2, 5)


def test_the_largest_pile_is_a_small_integer_on_the_board():
    assert pile_of([6] * 5) < 2**30
