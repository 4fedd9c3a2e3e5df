"""Set-ups drawn at random from all that a level file can say, for training and for judging."""

import numpy as np

from eureka.layers import (
    LAYERS,
    LONG_RAIL,
    MOST_SPACES,
    ONES,
    SHORT_RAIL,
    SIXES,
    SPACES,
    THREE_KIND,
    most_pips,
)
from eureka.setup import DICE_PER_ROLL, MOST_DICE, Setup
from paydirt.levels import plain_setup
from paydirt.levels.setups import (
    MOST_DIANAS,
    MOST_LARRYS,
    MOST_POINTS,
    SetupBuilder,
    point_rows,
)

_PLAIN = plain_setup()
_USUAL_DICE = (10, 19)
_ODD_SHARE = 0.1  # of numbers that are drawn from their whole range, not the likely part
_OWN_POINTS_SHARE = 0.1
_SIDEKICK_SHARE = 0.5
# A sidekick that comes at all is most often on two or three layers.
_TILE_ODDS = np.array([5, 7, 7, 3, 1, 1])
_ALL_LAYERS = list(range(LAYERS))
_LARRY_LAYERS = [layer for layer in range(LAYERS) if layer not in (SHORT_RAIL, LONG_RAIL)]
_ROCK_LAYERS = [layer for layer in range(LAYERS) if layer not in (ONES, THREE_KIND)]


def random_setup(random: np.random.Generator) -> Setup:
    def between(least: int, most: int) -> int:
        return int(random.integers(least, most + 1))

    def some(layers: list[int], most: int = len(_TILE_ODDS)) -> list[int]:
        if random.random() >= _SIDEKICK_SHARE:
            return []
        odds = _TILE_ODDS[:most].cumsum()
        tiles = 1 + odds.searchsorted(random.random() * odds[-1])
        return [int(layer) for layer in random.permutation(layers)[:tiles]]

    builder = SetupBuilder(_PLAIN)
    odd_dice = random.random() < _ODD_SHARE
    builder.dice(between(DICE_PER_ROLL, MOST_DICE) if odd_dice else between(*_USUAL_DICE))
    for layer in some(_LARRY_LAYERS, MOST_LARRYS):
        if random.random() < _ODD_SHARE:
            builder.larry(layer, between(1, most_pips(layer, 0)))
        else:
            builder.larry(layer, (layer + 1) * between(2, 5) if layer <= SIXES else between(15, 27))
    for layer in some(_ALL_LAYERS, MOST_DIANAS):
        builder.diana(layer, min(between(1, SPACES[layer]), between(3, 6)))
    for name, layers in (("double", _ALL_LAYERS), ("magpie", _ALL_LAYERS), ("rock", _ROCK_LAYERS)):
        for layer in some(layers):
            builder.mark(layer, name)
    for layer in some(_ALL_LAYERS):
        builder.flood(layer, between(1, 14) if random.random() < _ODD_SHARE else between(3, 10))
    if random.random() < _OWN_POINTS_SHARE:
        for name, usual in point_rows(_PLAIN).items():
            if random.random() < 0.6:
                builder.points(name, _own_points(random, usual))
    return builder.build()


def _own_points(random: np.random.Generator, usual: bytes) -> list[int]:
    """A row that rises to somewhere near its usual top, or far above, on a curve of its own."""
    top = usual[-1] * random.uniform(0.3, 1.7) + random.exponential(8)
    counts = np.arange(MOST_SPACES + 1)[-len(usual) :]
    curve = top * (counts / MOST_SPACES) ** random.uniform(0.6, 2.5)
    return [min(MOST_POINTS, round(value)) for value in curve]
