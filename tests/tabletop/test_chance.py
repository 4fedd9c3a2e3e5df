from collections import Counter

import pytest

from tabletop.chance import Chance


def is_uniform(draws, outcomes):
    """A chi-squared test, four standard deviations wide."""
    counts = Counter(draws)
    expected = len(draws) / outcomes
    statistic = sum((count - expected) ** 2 for count in counts.values()) / expected
    statistic += (outcomes - len(counts)) * expected
    return statistic < outcomes - 1 + 4 * (2 * (outcomes - 1)) ** 0.5


def dice(chance, count):
    return tuple(chance.below(6) for _ in range(count))


def test_the_uniformity_check_notices_a_loaded_die():
    chance = Chance(1)
    assert not is_uniform([chance.below(31) % 6 for _ in range(20_000)], 6)


@pytest.mark.parametrize("count", [1, 2, 5])
def test_singles_pairs_and_whole_rolls_are_fair(count):
    chance = Chance(2027)
    assert is_uniform([dice(chance, count) for _ in range(60_000)], 6**count)


def test_first_rolls_of_nearby_seeds_are_fair_and_unrelated():
    rolls = [dice(Chance(seed), 2) for seed in range(40_000)]
    assert is_uniform(rolls, 36)
    assert is_uniform(list(zip(rolls[::2], rolls[1::2], strict=True)), 36 * 36)


def test_neighbouring_streams_are_unrelated():
    pairs = [
        (dice(Chance(seed, stream), 2), dice(Chance(seed, stream + 1), 2))
        for seed in range(2_000)
        for stream in range(0, 16, 2)
    ]
    assert is_uniform(pairs, 36 * 36)


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance(3)
    orders = []
    for _ in range(12_000):
        items = bytearray(range(4))
        chance.shuffle(items)
        orders.append(bytes(items))
    assert is_uniform(orders, 24)


@pytest.mark.parametrize("seed", [0, 1, 2**15, 2**30 - 1])
def test_the_state_stays_a_small_integer_and_keeps_moving(seed):
    chance = Chance(seed, 32767)
    states = set()
    for _ in range(2_000):
        chance.below(100)
        states.add(chance.state)
    assert len(states) == 2_000
    assert max(states) < 2**30
