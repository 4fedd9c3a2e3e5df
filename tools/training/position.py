"""A game in progress and the network's view of it, compiled.

Weights are floats in the board's units, so whole numbers give exactly the board's estimates.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from eureka.advisor import network
from eureka.advisor.network import MOST_IN_PLAY, MOST_SUPPLY, SETTLED
from eureka.advisor.weights import POINT, UNITS
from eureka.layers import FACES, LAYERS, MOST_SPACES, UPPER_LAYERS
from eureka.setup import DICE_PER_ROLL
from training.tables import AFTER, EMPTY, FLOOD_ROW, NO_FIT, STATES

Record = Any  # one element of a structured array, whose fields Numba shows as attributes
_Function = TypeVar("_Function", bound=Callable[..., object])
ZERO = np.float32(0)
SIGNS = np.resize(np.array([1, -1], "f4"), UNITS)
WIDEST_BEAM = 256
_MOST_ROWS = 128

NETWORK = np.dtype([("weights", "f4", (network.ROWS, UNITS))])
#: A position. The layers in `scored` keep their states, as piles do.
PLACE = np.dtype(
    [("states", "i2", LAYERS), *((name, "i2") for name in ("scored", "supply", "lost", "left"))]
)
#: All the rows that the network notices in a position.
SIGHT = np.dtype([("size", "i4"), ("rows", "i2", _MOST_ROWS), ("times", "i1", _MOST_ROWS)])
WAY = np.dtype(
    [
        ("vector", "f4", UNITS),
        ("value", "f4"),
        *((name, "i4") for name in ("points", "path", "homes")),
        ("place", PLACE),
    ],
    align=True,
)
PLAY = np.dtype(
    [
        # Each state's vector, good for the round in `stamps`.
        ("vectors", "f4", (STATES, UNITS)),
        ("stamps", "i8", STATES),
        ("stamp", "i8"),
        ("round", "i4"),
        ("tray", "i4", DICE_PER_ROLL),
        ("start", PLACE),
        # The search: a beam for each number of dice placed, and the best plan.
        ("noise", "f4"),
        ("premium", "i4"),  # 0 in training, which needs unbiased values
        ("is_careful", "?"),
        ("sizes", "i4", DICE_PER_ROLL + 1),
        ("order", "i4", (DICE_PER_ROLL + 1, WIDEST_BEAM)),
        ("ways", WAY, (DICE_PER_ROLL + 1, WIDEST_BEAM)),
        ("best_path", "i4"),
        ("best", PLACE),
        # Room to work.
        ("trial", PLACE),
        ("sight", SIGHT),
        ("base", "f4", UNITS),
        ("sums", "f4", UNITS),
        ("seen", "f4", UNITS),
        ("value", "f4"),
    ],
    align=True,
)


def compiled(function: _Function) -> _Function:
    """Nothing compiled here allocates, so reference counting (`_nrt`) would only slow it."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(**options)(function))


@compiled
def copy_place(place: Record, source: Record) -> None:
    for layer in range(LAYERS):
        place.states[layer] = source.states[layer]
    place.scored, place.supply = source.scored, source.supply
    place.lost, place.left = source.lost, source.left


@compiled
def new_game(play: Record, rules: Record) -> None:
    start = play.start
    play.round = start.scored = start.lost = start.left = 0
    start.supply = rules.dice
    for layer in range(LAYERS):
        start.states[layer] = EMPTY[layer]


@compiled
def roll(play: Record, rolls: np.ndarray) -> None:
    for die in range(DICE_PER_ROLL):
        play.tray[die] = rolls[play.round, die]
    play.round += 1
    play.stamp += 1
    play.start.supply -= DICE_PER_ROLL


@compiled
def is_open(rules: Record, scored: int, layer: int) -> bool:
    return not (scored >> layer & 1 or rules.rock[layer] and not scored >> layer - 1 & 1)


@compiled
def fits(place: Record, rules: Record, face: int, layer: int) -> bool:
    return AFTER[place.states[layer], face] != NO_FIT and is_open(rules, place.scored, layer)


@compiled
def score(place: Record, rules: Record, layer: int) -> None:
    state = rules.states[place.states[layer]]
    place.scored |= 1 << layer
    place.supply += state.returned
    place.lost += state.held - state.returned


@compiled
def settle(place: Record, rules: Record, round_number: int) -> None:
    """Lose the dice that were left, and score what must be. Full layers' dice are already back."""
    place.lost += place.left
    place.left = 0
    for layer in range(LAYERS):
        state = rules.states[place.states[layer]]
        flooded = 0 < rules.flood[layer] <= round_number and not state.fuse
        if not place.scored >> layer & 1 and (state.full or flooded):
            place.supply -= state.returned if state.full else 0
            score(place, rules, layer)


@compiled
def points(place: Record, rules: Record, among: int) -> int:
    total = 0
    for layer in range(LAYERS):
        if among >> layer & 1:
            total += rules.states[place.states[layer]].points
    return total


@compiled
def lowest_upper(place: Record, rules: Record, among: int) -> int:
    lowest = MOST_SPACES
    for layer in range(UPPER_LAYERS):
        if among >> layer & 1:
            lowest = min(lowest, rules.states[place.states[layer]].counted)
    return lowest


@compiled
def result(place: Record, rules: Record) -> int:
    for layer in range(LAYERS):
        if rules.states[place.states[layer]].fuse:
            return 0
    return points(place, rules, -1) + int(rules.bonus[lowest_upper(place, rules, -1)])


@compiled
def _see(sight: Record, row: int, times: int) -> None:
    sight.rows[sight.size] = row
    sight.times[sight.size] = times
    sight.size += 1


@compiled
def _see_all(sight: Record, noticed: Record) -> None:
    for at in range(noticed.size):
        _see(sight, noticed.rows[at], noticed.times[at])


@compiled
def _see_layer(sight: Record, play: Record, rules: Record, layer: int, state: int) -> None:
    _see_all(sight, rules.states[state].noticed)
    if rules.flood[layer]:
        row = FLOOD_ROW[state, max(0, rules.flood[layer] - play.round)]
        if row:
            _see(sight, row, 1)


@compiled
def supply_row(in_hand: int, supply: int) -> int:
    return network.SUPPLY_ROWS + in_hand * (MOST_SUPPLY + 1) + min(supply, MOST_SUPPLY)


@compiled
def see_hand(sight: Record, play: Record, in_hand: int) -> None:
    for face in range(1, FACES + 1):
        copies = 0
        for die in range(DICE_PER_ROLL - in_hand, DICE_PER_ROLL):
            copies += play.tray[die] == face
        if copies:
            _see(sight, network.HAND_ROWS + (face - 1) * MOST_SPACES + copies - 1, 1)


@compiled
def see_counts(sight: Record, rules: Record, place: Record) -> None:
    _see(sight, network.IN_PLAY_ROWS + min(rules.dice - place.lost, MOST_IN_PLAY), 1)
    _see_all(sight, rules.lowest[lowest_upper(place, rules, place.scored)])


@compiled
def see(sight: Record, play: Record, rules: Record, place: Record, in_hand: int) -> None:
    """The whole of a position, with `in_hand` dice still to place, or SETTLED."""
    sight.size = 0
    for layer in range(LAYERS):
        if not place.scored >> layer & 1:
            _see_layer(sight, play, rules, layer, place.states[layer])
    see_counts(sight, rules, place)
    _see(sight, supply_row(in_hand, place.supply), 1)
    if in_hand != SETTLED:
        see_hand(sight, play, in_hand)
        _see(sight, network.LEFT_ROW, place.left)


@compiled
def add_up(vector: np.ndarray, net: Record, sight: Record) -> None:
    for unit in range(UNITS):
        vector[unit] = 0
    for at in range(sight.size):
        row, times = sight.rows[at], np.float32(sight.times[at])
        for unit in range(UNITS):
            vector[unit] += times * net.weights[row, unit]


@compiled
def freshen(play: Record, net: Record, rules: Record, layer: int, state: int) -> int:
    """Bring the state's entry in `play.vectors` up to date, and give the state back."""
    if play.stamps[state] != play.stamp:
        play.stamps[state] = play.stamp
        play.sight.size = 0
        _see_layer(play.sight, play, rules, layer, state)
        add_up(play.vectors[state], net, play.sight)
    return state


@compiled
def estimate(vector: np.ndarray, points_so_far: int) -> np.float32:
    total = np.float32(points_so_far * POINT)
    for unit in range(UNITS):
        total += SIGNS[unit] * max(vector[unit], ZERO)
    return total
