"""A game in progress and the network's view of it, compiled. Mirrors `eureka.network`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from eureka import features as rows
from eureka.advisor import BEAM_WIDTH, LEAVE, STEP_BITS, STEP_MASK
from eureka.layers import LAYERS, MOST_SPACES, UPPER_LAYERS
from eureka.network import OUTPUTS, POINT, UNITS
from eureka.setup import DICE_PER_ROLL
from training.tables import NO_FIT
from training.weights import MID_ROUND, ROLLING

Record = Any  # one element of a structured array, whose fields Numba shows as attributes
_Function = TypeVar("_Function", bound=Callable[..., object])
ZERO = np.float32(0)

PLAY = np.dtype(
    [
        # The round as it began.
        ("round", "i4"),
        ("tray", "i4", DICE_PER_ROLL),
        ("start", "i4", LAYERS),
        ("scored", "i4"),
        ("lost", "i4"),  # not counting the dice that Maggie keeps
        # Where the path last followed leads.
        ("states", "i4", LAYERS),
        ("left", "i4"),
        # What `look` made of that.
        ("done", "i4"),
        ("supply", "i4"),
        ("banked", "i4"),
        ("head", "i4"),
        ("rows", "i4", rows.SLOTS),
        ("worth", "f4"),
        ("sums", "f4", UNITS),
        ("signals", "f4", UNITS),
        # The search: a beam for each number of dice placed, and the best plan.
        ("noise", "f4"),
        ("premium", "i4"),  # 0 in training, which needs unbiased values
        ("sizes", "i4", DICE_PER_ROLL + 1),
        ("values", "f4", (DICE_PER_ROLL + 1, BEAM_WIDTH)),
        ("paths", "i4", (DICE_PER_ROLL + 1, BEAM_WIDTH)),
        ("best_path", "i4"),
        ("best_scored", "i4"),
    ]
)


def compiled(function: _Function) -> _Function:
    """Nothing compiled here allocates, so reference counting (`_nrt`) would only slow it."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(**options)(function))


@compiled
def new_game(play: Record) -> None:
    play.round = play.scored = play.lost = play.left = 0
    play.worth = 0
    for slot in range(rows.SLOTS):
        play.rows[slot] = 0
    for unit in range(UNITS):
        play.sums[unit] = 0
    for layer in range(LAYERS):
        play.start[layer] = play.states[layer] = layer


@compiled
def follow(play: Record, rules: Record, path: int, steps: int) -> None:
    for layer in range(LAYERS):
        play.states[layer] = play.start[layer]
    play.left = 0
    for depth in range(steps):
        layer = path >> STEP_BITS * depth & STEP_MASK
        if layer == LEAVE:
            play.left += 1
        else:
            play.states[layer] = rules.after[play.states[layer], play.tray[depth]]


@compiled
def is_open(rules: Record, scored: int, layer: int) -> bool:
    return not (scored >> layer & 1 or rules.rock[layer] and not scored >> layer - 1 & 1)


@compiled
def fits(play: Record, rules: Record, face: int, layer: int) -> bool:
    return rules.after[play.states[layer], face] != NO_FIT and is_open(rules, play.scored, layer)


@compiled
def must_score(play: Record, rules: Record, layer: int, state: int) -> bool:
    flooded = 0 < rules.flood[layer] <= play.round
    return bool(rules.full[state] or flooded and not rules.fuse[state])


@compiled
def result(play: Record, rules: Record) -> int:
    total = 0
    lowest = MOST_SPACES
    for layer in range(LAYERS):
        state = play.states[layer]
        if rules.fuse[state]:
            return 0
        total += rules.points[state]
        if layer < UPPER_LAYERS:
            lowest = min(lowest, rules.counted[state])
    return total + int(rules.bonus[lowest])


@compiled
def _fill(play: Record, net: Record, slot: int, row: int) -> None:
    old = play.rows[slot]
    if row != old:
        play.rows[slot] = row
        play.worth += net.worth[row] - net.worth[old]
        for unit in range(UNITS):
            play.sums[unit] += net.first[row, unit] - net.first[old, unit]


@compiled
def hold(play: Record, net: Record, first: int) -> None:
    """Take in the dice of the tray from `first` on."""
    copies = 0
    for slot in range(DICE_PER_ROLL):
        die = DICE_PER_ROLL - 1 - slot
        copies = copies + 1 if slot and play.tray[die] == play.tray[die + 1] else 0
        row = rows.HAND_ROWS + (play.tray[die] - 1) * DICE_PER_ROLL + copies
        _fill(play, net, rows.HAND_SLOT + slot, row if die >= first else 0)


@compiled
def look(play: Record, net: Record, rules: Record, scored: int, unplaced: int) -> None:
    in_play = rules.dice - play.lost - play.left
    held = fuse = play.banked = 0
    lowest = MOST_SPACES
    for layer in range(LAYERS):
        state = play.states[layer]
        if scored >> layer & 1 or must_score(play, rules, layer, state):
            scored |= 1 << layer
            in_play -= rules.kept[state]
            play.banked += rules.points[state]
            if layer < UPPER_LAYERS:
                lowest = min(lowest, rules.counted[state])
            row = rows.COUNT_ROWS + layer * rows.ROWS_PER_LAYER + rows.SCORED_ROW
        else:
            held += rules.held[state]
            if rules.fuse[state]:
                fuse += rules.fuse[state] + (
                    0 if is_open(rules, scored, layer) else rows.BURIED_FUSE
                )
            row = rules.row[state]
        if row != play.rows[layer]:
            _fill(play, net, layer, row)
    play.done = scored
    play.supply = in_play - held - unplaced
    rolling = not play.rows[rows.HAND_SLOT] and play.supply >= DICE_PER_ROLL
    play.head = ROLLING if rolling else MID_ROUND
    spare = max(0, in_play - rows.FEWEST_IN_PLAY)
    _fill(play, net, rows.SUPPLY_SLOT, min(rows.SUPPLY_ROWS + play.supply, rows.IN_PLAY_ROWS - 1))
    _fill(play, net, rows.IN_PLAY_SLOT, min(rows.IN_PLAY_ROWS + spare, rows.LOWEST_ROWS - 1))
    _fill(play, net, rows.LOWEST_SLOT, rows.LOWEST_ROWS + lowest)
    _fill(play, net, rows.ROUND_SLOT, min(rows.ROUND_ROWS + play.round, rows.FUSE_ROWS - 1))
    _fill(play, net, rows.FUSE_SLOT, min(rows.FUSE_ROWS + fuse, rows.ROWS - 1))


@compiled
def output(play: Record, net: Record, head: int, number: int) -> np.float32:
    """One of the second layer's outputs. The even ones add to the estimate; the odd subtract."""
    total: np.float32 = net.bias[head, number]
    for unit in range(UNITS):
        total += play.signals[unit] * net.second[head, number, unit]
    return max(total, ZERO)


@compiled
def estimate(play: Record, net: Record, old: int, row: int) -> np.float32:
    """The final score from the position last looked at, with one row exchanged for another."""
    total: np.float32 = np.float32(play.banked * POINT) + net.constant[play.head]
    total += play.worth + net.worth[row] - net.worth[old]
    for unit in range(UNITS):
        play.signals[unit] = max(
            ZERO, play.sums[unit] + net.first[row, unit] - net.first[old, unit]
        )
    for gain in range(0, OUTPUTS, 2):
        total += output(play, net, play.head, gain) - output(play, net, play.head, gain + 1)
    if play.noise:
        total += np.float32(np.random.random() * play.noise)
    return total  # type: ignore[no-any-return]
