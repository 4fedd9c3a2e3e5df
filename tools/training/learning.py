"""Learns a network by self-play: TD(lambda) between rolls, with Adam.

A position about to be rolled from learns the value of the plan that the roll led to. A position
part-way through a round learns the value of that round's plan, which is what guides the beam.
"""

from collections.abc import Callable

import numpy as np

from eureka.features import COUNT_ROWS, HAND_ROWS, PATTERN_ROWS, ROWS_PER_LAYER, SCORED_ROW, SLOTS
from eureka.layers import FACES
from eureka.mine import ALL_LAYERS
from eureka.network import OUTPUTS, POINT, UNITS
from eureka.setup import DICE_PER_ROLL, MOST_ROUNDS
from training.position import PLAY, ZERO, Record, compiled, follow, hold, look, new_game, output
from training.search import plan, play_the_plan, roll, score_best_layer
from training.weights import NETWORK

STAGES = 40  # the learning rate falls from each to the next
_FIXED_STAGES = 3  # at the end, with both layers rounded, so that the rest makes up for rounding
_BATCH = 8
_LAMBDA = 0.6
_MID_ROUND_WEIGHT = 0.05
_LEAK = 0.01  # lets a unit that is always off learn its way back
_WIDTH = 4
_NARROW_SHARE = 0.2  # a beam of one falls for overrated moves, and so corrects them
_BLUNDER_SHARE = 0.01  # the review must also judge positions that good play never reaches
_BLUNDER_NOISE = 30 * POINT
_FIRST_SPREAD = 6
_OPEN_LAYER_WORTH = 20 * POINT
_RATES = {"first": 0.15, "worth": 5, "second": 0.015, "bias": 2.5, "constant": 5}
_LIMITS = {"first": 127, "worth": 32000, "second": 200, "bias": 32000, "constant": 32000}

_MID_ROUND, _BEFORE_ROLL, _BEFORE_BLUNDER = range(3)
_MOST_LESSONS = 200
_LESSONS = np.dtype(
    [
        ("count", "i4"),
        ("kind", "i4", _MOST_LESSONS),
        ("head", "i4", _MOST_LESSONS),
        ("rows", "i4", (_MOST_LESSONS, SLOTS)),
        ("to_come", "f4", _MOST_LESSONS),  # the target, less the points already banked
    ]
)


@compiled
def _note(lessons: Record, play: Record, kind: int, value: float) -> int:
    """Keep the position last looked at, to learn from when the game is over."""
    at: int = lessons.count
    lessons.count += 1
    lessons.kind[at] = kind
    lessons.head[at] = play.head
    lessons.to_come[at] = value - play.banked * POINT
    for slot in range(SLOTS):
        lessons.rows[at, slot] = play.rows[slot]
    return at


@compiled
def _note_the_plan(lessons: Record, play: Record, net: Record, rules: Record, value: float) -> None:
    for steps in range(1, DICE_PER_ROLL + 1):
        follow(play, rules, play.best_path, steps)
        hold(play, net, steps)
        look(play, net, rules, play.scored, DICE_PER_ROLL - steps)
        if steps < DICE_PER_ROLL and np.random.random() < 0.5:
            _note(lessons, play, _MID_ROUND, value)
    while play.supply < DICE_PER_ROLL or play.done == ALL_LAYERS:
        _note(lessons, play, _MID_ROUND, value)
        if not score_best_layer(play, net, rules):
            break


@compiled
def _practise(lessons: Record, play: Record, net: Record, rules: Record, rolls: np.ndarray) -> None:
    new_game(play)
    lessons.count = 0
    while play.scored != ALL_LAYERS:
        look(play, net, rules, play.scored, 0)
        before_roll = _note(lessons, play, _BEFORE_ROLL, 0.0)
        roll(play, rolls)
        width = 1 if np.random.random() < _NARROW_SHARE else _WIDTH
        value = float(plan(play, net, rules, width, min(width, 2)))
        lessons.to_come[before_roll] += value
        _note_the_plan(lessons, play, net, rules, value)
        if np.random.random() < _BLUNDER_SHARE:
            lessons.kind[before_roll] = _BEFORE_BLUNDER
            play.noise = _BLUNDER_NOISE
            plan(play, net, rules, width, width)
            play.noise = 0
        play_the_plan(play, rules)


@compiled
def _error(lessons: Record, at: int, play: Record, net: Record) -> np.float32:
    """The lesson's target less the network's estimate. Leaves the first layer in `signals`."""
    head = lessons.head[at]
    error: np.float32 = lessons.to_come[at] - net.constant[head]
    for unit in range(UNITS):
        play.signals[unit] = 0
    for slot in range(SLOTS):
        row = lessons.rows[at, slot]
        if row:
            error -= net.worth[row]
            for unit in range(UNITS):
                play.signals[unit] += net.first[row, unit]
    for unit in range(UNITS):
        play.signals[unit] = max(play.signals[unit], ZERO)
    for gain in range(0, OUTPUTS, 2):
        error -= output(play, net, head, gain) - output(play, net, head, gain + 1)
    return error


@compiled
def _add_gradient(
    lessons: Record, at: int, play: Record, net: Record, gradient: Record, error: np.float32
) -> None:
    head = lessons.head[at]
    blame = play.sums  # free now that the game is over
    for unit in range(UNITS):
        blame[unit] = 0
    gradient.constant[head] += error
    for number in range(OUTPUTS):
        share = -error if number & 1 else error
        if not output(play, net, head, number):
            share *= np.float32(_LEAK)
        gradient.bias[head, number] += share
        for unit in range(UNITS):
            gradient.second[head, number, unit] += share * play.signals[unit]
            blame[unit] += share * net.second[head, number, unit]
    for unit in range(UNITS):
        blame[unit] *= np.float32(1 if play.signals[unit] else 0)
    for slot in range(SLOTS):
        row = lessons.rows[at, slot]
        if row:
            gradient.worth[row] += error
            for unit in range(UNITS):
                gradient.first[row, unit] += blame[unit]


@compiled
def _play_batch(
    lessons: Record, play: Record, net: Record, gradient: Record, rules: Record, rolls: np.ndarray
) -> None:
    for game in range(len(rolls)):
        _practise(lessons, play, net, rules, rolls[game])
        later_error = ZERO
        for at in range(lessons.count - 1, -1, -1):
            error = _error(lessons, at, play, net)
            if lessons.kind[at] == _MID_ROUND:
                error *= np.float32(_MID_ROUND_WEIGHT)
            else:
                if lessons.kind[at] == _BEFORE_ROLL:
                    error += np.float32(_LAMBDA) * later_error
                later_error = error
            _add_gradient(lessons, at, play, net, gradient, error / np.float32(POINT))


@compiled
def _adam(
    weights: np.ndarray,
    gradient: np.ndarray,
    memory: np.ndarray,
    rates: np.ndarray,
    limits: np.ndarray,
) -> None:
    """One step. The tiny constants keep unused weights clear of slow denormal numbers."""
    for at in range(len(weights)):
        slope = gradient[at]
        gradient[at] = 1e-12
        memory[0, at] += np.float32(0.1) * (slope - memory[0, at])
        memory[1, at] += np.float32(0.002) * (slope * slope + np.float32(0.01) - memory[1, at])
        moved = weights[at] + rates[at] * memory[0, at] / np.sqrt(memory[1, at])
        weights[at] = min(limits[at], max(-limits[at], moved))


@compiled
def _seed(seed: int) -> None:
    np.random.seed(seed)


def _per_weight(values: dict[str, float] | dict[str, int]) -> np.ndarray:
    network = np.zeros(1, NETWORK)
    for name, value in values.items():
        network[name] = value
    return network.view("f4")


def random_rolls(random: np.random.Generator, games: int) -> np.ndarray:
    shape = (games, MOST_ROUNDS, DICE_PER_ROLL)
    return np.sort(random.integers(1, FACES + 1, shape, dtype="u1"), axis=2)


def _untrained(random: np.random.Generator) -> np.ndarray:
    network = np.zeros(1, NETWORK)
    net = network[0]
    net["first"][1:] = random.normal(0, _FIRST_SPREAD, net["first"][1:].shape)
    net["second"] = random.normal(0, _FIRST_SPREAD, net["second"].shape[1:])
    # Any open layer starts out worth something, or the first games would throw them all away.
    net["worth"][COUNT_ROWS:HAND_ROWS] = _OPEN_LAYER_WORTH
    net["worth"][COUNT_ROWS + SCORED_ROW : PATTERN_ROWS : ROWS_PER_LAYER] = 0
    return network


def train(
    setups: np.ndarray, games: int, seed: int, progress: Callable[[int], object]
) -> np.ndarray:
    """A network that plays all of `setups`, an array of RULES records."""
    random = np.random.default_rng(seed)
    _seed(seed)
    network, gradient = _untrained(random), np.zeros(1, NETWORK)
    weights, slopes, limits = network.view("f4"), gradient.view("f4"), _per_weight(_LIMITS)
    memory = np.array([np.zeros_like(weights), np.full_like(weights, 1e4)])
    state = (np.zeros(1, _LESSONS)[0], np.zeros(1, PLAY)[0], network[0], gradient[0])
    for stage in range(STAGES):
        rates = _per_weight(_RATES)
        if stage >= STAGES - _FIXED_STAGES:
            for name in ("first", "second"):
                network[name] = network[name].round()
                rates.view(NETWORK)[name] = 0
        rates *= 1 - stage / STAGES
        rolls = random_rolls(random, games // STAGES)
        for first in range(0, len(rolls), _BATCH):
            rules = setups[random.integers(len(setups))]
            _play_batch(*state, rules, rolls[first : first + _BATCH])
            _adam(weights, slopes, memory, rates, limits)
        progress(len(rolls))
    return network
