"""Learns the forecast of a whole game from the finished advisor's results on many set-ups.

The playing network's own estimate of the start is rough, as it has every other position to learn.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from eureka.advisor.forecast import (
    LEAST_ODDS,
    ODDS_STEP,
    START_LAYER_ROWS,
    START_ROWS,
    USUAL_ODDS,
    USUAL_SCORE,
    start_rows,
)
from eureka.advisor.weights import POINT, UNITS
from eureka.deep_dig import HELP, equip, make_level
from eureka.layers import LAYERS, ONES, THREE_KIND, UPPER_LAYERS
from eureka.setup import Setup
from paydirt.levels import load_levels
from tabletop.chance import Chance
from training.learning import random_rolls
from training.position import SIGNS
from training.search import play_games
from training.setups import random_setup
from training.tables import tabulate
from training.weights import narrow_steps

_GAMES = 8  # for each set-up: many set-ups teach more than exact figures for a few
_CAMPAIGN_SHARE = 0.04
_DEEP_DIG_SHARE = 0.06
_CROWDED_SHARE = 0.03
_DEEPEST = 15

_EPOCHS = 14
_BATCH = 512
_RATE = 0.008
_DECAY = 3e-5
_CAUTION = 0.5  # rows that count many times over must move less
_LEAK = 0.1  # through units below zero, until half-way; or most of them would die there
_WARM_UP = 0.02  # of all the steps
_FIRST_SPREAD = 0.03
_UNIT_WORTH = 5 * POINT  # of 1.0 while learning, in the board's numbers
_USUAL_MISS = 20 * POINT
_BOOM_WEIGHT = 4
_LOG_ODDS = float(np.log(33 / 32)) / ODDS_STEP  # for each 1 that the second half gives
_USUAL_HALVES = np.array([USUAL_SCORE, USUAL_ODDS], "f4")
_HALVES = np.repeat(np.eye(2, dtype="f4"), UNITS // 2, axis=0) * SIGNS[:, None] * _UNIT_WORTH
# A layer's row is the sum of its own weights, its half of the mine's, and the whole mine's.
_IS_UPPER = np.arange(LAYERS) < UPPER_LAYERS
_GROUPS = np.c_[_IS_UPPER, ~_IS_UPPER, np.ones(LAYERS)]
_SHARING = np.c_[0.5 * np.eye(LAYERS), 0.7 * _GROUPS].astype("f4")


def _deep_dig_setup(random: np.random.Generator) -> Setup:
    chance = Chance(int(random.integers(2**30)), 0)
    setup, _ = make_level(chance, int(random.integers(_DEEPEST + 1)))
    kit = random.permutation(len(HELP))[: random.integers(len(HELP) // 2)]
    equip(setup, sum(1 << int(number) for number in kit))
    return setup


def _crowded_setup(random: np.random.Generator) -> Setup:
    """One sidekick on most layers, as a level's author may try."""
    setup = random_setup(random)
    mark, flood = random.choice(["", "dottie", "maggie", "rocky"]), random.integers(1, 13)
    for layer in random.permutation(LAYERS)[: random.integers(LAYERS // 2, LAYERS + 1)]:
        if not mark:
            setup.flo[layer] = flood + random.integers(3)
        elif mark != "rocky" or layer not in (ONES, THREE_KIND):
            getattr(setup, mark)[layer] = 1
    return setup


def draw_setups(random: np.random.Generator, count: int) -> list[Setup]:
    campaign = [level.setup for level in load_levels()]

    def draw(share: float) -> Setup:
        if share < _CAMPAIGN_SHARE:
            return campaign[random.integers(len(campaign))]
        if share < _CAMPAIGN_SHARE + _DEEP_DIG_SHARE:
            return _deep_dig_setup(random)
        if share > 1 - _CROWDED_SHARE:
            return _crowded_setup(random)
        setup = random_setup(random)
        return setup if any(setup.diana) else random_setup(random)  # BOOMs are hardest

    return [draw(share) for share in random.random(count)]


def play(network: np.ndarray, setups: Iterable[Setup], random: np.random.Generator) -> np.ndarray:
    """Results, by set-up and game."""
    tables = (tabulate([setup])[0] for setup in setups)
    return np.array([play_games(network, rules, random_rolls(random, _GAMES)) for rules in tables])


def sights(setups: Sequence[Setup]) -> np.ndarray:
    """How often each row counts, by set-up and row."""
    seen = np.zeros((len(setups), START_ROWS), "i1")
    for sight, setup in zip(seen, setups, strict=True):
        rows, times = zip(*start_rows(setup), strict=True)
        sight[list(rows)] = times
    return seen


def _mixed(sharing: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Shared weights as rows or, with `sharing` transposed, the rows' slopes as theirs."""
    layers, rest = np.split(rows, [sharing.shape[1] * START_LAYER_ROWS])
    return np.vstack([(sharing @ layers.reshape(sharing.shape[1], -1)).reshape(-1, UNITS), rest])


def _slopes(rows: np.ndarray, seen: np.ndarray, results: np.ndarray, leak: float) -> np.ndarray:
    """Of the score's error in games with no BOOM, and the odds' error in all of them."""
    sums = seen @ rows
    gates = np.maximum(sums > 0, np.float32(leak))
    score, odds = (_USUAL_HALVES + sums * gates @ _HALVES).T
    safe = (results > 0).mean(axis=1)
    miss = (score * safe - results.mean(axis=1) * POINT) / _USUAL_MISS
    chance = 1 / (1 + LEAST_ODDS * np.exp(-_LOG_ODDS * odds))
    errors = np.c_[miss.clip(-2 * safe, 2 * safe), _BOOM_WEIGHT * (chance - safe)].astype("f4")
    slopes: np.ndarray = seen.T @ (errors @ _HALVES.T * gates)
    slopes /= _USUAL_MISS * len(seen)
    return slopes


def _rounded(rows: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """Narrow rows, commonest first. Those not yet rounded make up for what each one loses."""
    sample = seen[:30_000].astype("f4")
    order = np.argsort(-(sample**2).sum(axis=0))
    together = (sample.T @ sample)[order][:, order] + 10 * np.eye(START_ROWS)
    amends = np.linalg.cholesky(np.linalg.inv(together))
    rows = rows[order]
    for at in range(START_ROWS):
        steps, scale = narrow_steps(rows[at])
        rows[at:] -= np.outer(amends[at:, at] / amends[at, at], rows[at] - steps * scale)
    rows[order] = rows.round()
    return rows


def learn(seen: np.ndarray, results: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """The forecast's rows, fitted with Adam."""
    sizes = 1 / abs(seen[:30_000]).max(axis=0).clip(1).astype("f4")[:, None] ** _CAUTION
    shared = _mixed(_SHARING.T, np.zeros((START_ROWS, UNITS)))
    shared = random.normal(0, _FIRST_SPREAD, shared.shape).astype("f4")
    mean, square = np.zeros_like(shared), np.zeros_like(shared)
    order = np.concatenate([random.permutation(len(seen)) for _ in range(_EPOCHS)])
    batches = np.array_split(order, -(-len(order) // _BATCH))
    for step, batch in enumerate(batches, 1):
        progress = step / len(batches)
        leak = _LEAK * max(0, 1 - 2 * progress)
        rows = sizes * _mixed(_SHARING, shared)
        slopes = sizes * _slopes(rows, seen[batch].astype("f4"), results[batch], leak)
        slopes = _mixed(_SHARING.T, slopes) + _DECAY * shared + 1e-10  # clear of slow denormals
        mean += 0.1 * (slopes - mean)
        square += 0.01 * (slopes**2 - square)
        rate = _RATE * min(progress / _WARM_UP, 1 - progress)
        shared -= rate * mean / (np.sqrt(square) + 1e-4)
    return _rounded(rows * _UNIT_WORTH, seen)
