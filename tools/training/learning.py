"""Learns the network by self-play: TD(lambda) between rolls, with Adam.

A position about to be rolled from learns the value of the plan that the roll led to. A position
part-way through a round learns the value of that round's plan, which is what guides the beam.
"""

from collections.abc import Callable, Iterator

import numpy as np

from eureka.advisor import network as rows
from eureka.advisor.network import SETTLED
from eureka.advisor.weights import POINT, UNITS
from eureka.layers import FACES
from eureka.mine import ALL_LAYERS
from eureka.setup import DICE_PER_ROLL, MOST_ROUNDS, Setup
from training.position import (
    NETWORK,
    PLAY,
    SIGHT,
    SIGNS,
    ZERO,
    Record,
    add_up,
    compiled,
    copy_place,
    estimate,
    new_game,
    points,
    roll,
    see,
    settle,
)
from training.search import keepers, plan, score_best_layer, take_step
from training.tables import tabulate

STAGE_GAMES = 8000  # each stage has new set-ups, and a lower learning rate
_STAGE_SETUPS = 500
_BATCH = 32
RATE = 0.02 * POINT
_OWN_POINTS_RATE = 0.15  # those rows count many times over
_LAMBDA = 0.5
_MID_ROUND_WEIGHT = 0.15
_WIDTH = 4
_NARROW_SHARE = 0.15  # a beam of one falls for overrated moves, and so corrects them
_BLUNDER_SHARE = 0.015  # the review must also judge positions that good play never reaches
_BLUNDER_NOISE = 30 * POINT
_FIRST_SPREAD = 0.3 * POINT
_OPEN_LAYER_WORTH = 15 * POINT

_MID_ROUND, _BEFORE_ROLL, _BEFORE_BLUNDER = range(3)
_LESSON = np.dtype([("kind", "i4"), ("to_come", "f4"), ("sight", SIGHT)])
_LESSONS = np.dtype([("count", "i4"), ("all", _LESSON, 200)])


@compiled
def _note(lessons: Record, play: Record, rules: Record, in_hand: int, value: float) -> Record:
    """Keep the position in `play.trial`, to learn from when the game is over."""
    lesson = lessons.all[lessons.count]
    lessons.count += 1
    lesson.kind = _MID_ROUND
    lesson.to_come = value - points(play.trial, rules, -1) * POINT
    see(lesson.sight, play, rules, play.trial, in_hand)
    return lesson


@compiled
def _note_the_plan(lessons: Record, play: Record, net: Record, rules: Record, value: float) -> None:
    trial = play.trial
    copy_place(trial, play.start)
    for depth in range(DICE_PER_ROLL):
        take_step(trial, rules, play.tray[depth], play.best_path, depth)
        if np.random.random() < 0.5:
            _note(lessons, play, rules, DICE_PER_ROLL - 1 - depth, value)
    settle(trial, rules, play.round)
    while trial.supply < DICE_PER_ROLL and keepers(trial, rules):
        _note(lessons, play, rules, SETTLED, value)
        score_best_layer(play, net, rules)


@compiled
def _practise(lessons: Record, play: Record, net: Record, rules: Record, rolls: np.ndarray) -> None:
    new_game(play, rules)
    lessons.count = 0
    while play.start.scored != ALL_LAYERS:
        copy_place(play.trial, play.start)
        before_roll = _note(lessons, play, rules, SETTLED, 0.0)
        before_roll.kind = _BEFORE_ROLL
        roll(play, rolls)
        width = 1 if np.random.random() < _NARROW_SHARE else _WIDTH
        value = float(plan(play, net, rules, width, min(width, 2)))
        _note_the_plan(lessons, play, net, rules, value)
        if width < _WIDTH:
            value = float(plan(play, net, rules, _WIDTH, 2))
        before_roll.to_come += value
        if np.random.random() < _BLUNDER_SHARE:
            before_roll.kind = _BEFORE_BLUNDER
            play.noise = _BLUNDER_NOISE
            plan(play, net, rules, _WIDTH, 2)
            play.noise = 0
        copy_place(play.start, play.best)


@compiled
def _learn(lessons: Record, play: Record, net: Record, gradient: Record) -> None:
    later_error = ZERO
    for at in range(lessons.count - 1, -1, -1):
        lesson = lessons.all[at]
        sight = lesson.sight
        add_up(play.sums, net, sight)
        error = lesson.to_come - estimate(play.sums, 0)
        if lesson.kind == _MID_ROUND:
            error *= np.float32(_MID_ROUND_WEIGHT)
        else:
            if lesson.kind == _BEFORE_ROLL:
                error += np.float32(_LAMBDA) * later_error
            later_error = error
        for unit in range(UNITS):
            play.sums[unit] = error / np.float32(POINT) * SIGNS[unit] * (play.sums[unit] > 0)
        for seen in range(sight.size):
            row, times = sight.rows[seen], np.float32(sight.times[seen])
            for unit in range(UNITS):
                gradient.weights[row, unit] += times * play.sums[unit]


@compiled
def _adam(net: Record, gradient: Record, mean: Record, square: Record, rates: np.ndarray) -> None:
    """One step. The tiny constants keep unused weights clear of slow denormal numbers."""
    for row in range(rows.ROWS):
        rate = rates[row]
        for unit in range(UNITS):
            slope = gradient.weights[row, unit]
            gradient.weights[row, unit] = 1e-12
            mean.weights[row, unit] += np.float32(0.15) * (slope - mean.weights[row, unit])
            size = slope * slope + np.float32(100)
            square.weights[row, unit] += np.float32(0.002) * (size - square.weights[row, unit])
            step = mean.weights[row, unit] / np.sqrt(square.weights[row, unit])
            net.weights[row, unit] += rate * step


@compiled
def _play_stage(
    lessons: Record,
    play: Record,
    nets: np.ndarray,
    setups: np.ndarray,
    rolls: np.ndarray,
    rates: np.ndarray,
) -> None:
    """`nets` holds the network, its gradient, and Adam's two running means."""
    for game in range(len(rolls)):
        _practise(lessons, play, nets[0], setups[game % len(setups)], rolls[game])
        _learn(lessons, play, nets[0], nets[1])
        if game % _BATCH == _BATCH - 1:
            _adam(nets[0], nets[1], nets[2], nets[3], rates)


@compiled
def _seed(seed: int) -> None:
    np.random.seed(seed)


def random_rolls(random: np.random.Generator, games: int) -> np.ndarray:
    shape = (games, MOST_ROUNDS, DICE_PER_ROLL)
    return np.sort(random.integers(1, FACES + 1, shape, dtype="u1"), axis=2)


def untrained(random: np.random.Generator) -> np.ndarray:
    network = np.zeros(1, NETWORK)
    weights = network[0]["weights"]
    for first, last in ((rows.SHAPE_ROWS, rows.FACE_ROWS), (rows.HAND_ROWS, rows.NARROW_ROWS)):
        weights[first:last] = random.normal(0, _FIRST_SPREAD, weights[first:last].shape)
    # Any open layer starts out worth something, or the first games would throw them all away.
    weights[: rows.HOPELESS_ROWS, 0] = _OPEN_LAYER_WORTH
    return network


def train(
    network: np.ndarray,
    draw_setup: Callable[[], Setup],
    random: np.random.Generator,
    stages: int,
    rate: float = RATE,
) -> Iterator[None]:
    """Improve `network` in place, yielding after each stage."""
    _seed(int(random.integers(2**31)))
    nets = np.zeros(4, NETWORK)
    nets[0] = network[0]
    nets[3]["weights"] = 1e4
    rates = np.full(rows.ROWS, rate, "f4")
    rates[rows.OWN_POINTS_ROWS :] *= _OWN_POINTS_RATE
    lessons, play = np.zeros(1, _LESSONS)[0], np.zeros(1, PLAY)[0]
    for stage in range(stages):
        setups = tabulate([draw_setup() for _ in range(_STAGE_SETUPS)])
        rolls = random_rolls(random, STAGE_GAMES)
        _play_stage(
            lessons, play, nets, setups, rolls, rates * np.float32((1 - stage / stages) ** 1.5)
        )
        network[0] = nets[0]
        yield
