"""Set-ups as look-up tables, filled in by asking the real rules and network about every pile."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from eureka.advisor import network
from eureka.layers import (
    FACES,
    LAYERS,
    MOST_SPACES,
    SPACES,
    UPPER_LAYERS,
    dice_in,
    suits,
    with_die,
)
from eureka.mine import Mine
from eureka.setup import MOST_ROUNDS, Setup

NO_FIT = -1
_MOST_ROWS = 12


def _every_pile(layer: int) -> dict[tuple[int, ...], int]:
    """A pile for each set of dice that the layer can hold, the empty one first."""
    piles: dict[tuple[int, ...], int] = {(): 0}
    found: list[tuple[int, ...]] = [()]
    for dice in found:  # grows as it goes
        for face in range(1, FACES + 1):
            more = tuple(sorted((*dice, face)))
            if more not in piles and suits(layer, piles[dice], face):
                piles[more] = with_die(piles[dice], face)
                found.append(more)
    return piles


_PILES = [_every_pile(layer) for layer in range(LAYERS)]
#: A state is a layer and the dice on it, in any order.
_STATES = {
    state: number
    for number, state in enumerate((n, dice) for n in range(LAYERS) for dice in _PILES[n])
}
STATES = len(_STATES)
PILE_OF = [_PILES[layer][dice] for layer, dice in _STATES]
EMPTY = np.array([_STATES[layer, ()] for layer in range(LAYERS)])
#: The state after one more die, by state and face.
AFTER = np.array(
    [
        [_STATES.get((layer, tuple(sorted((*dice, face)))), NO_FIT) for face in range(FACES + 1)]
        for layer, dice in _STATES
    ],
    "i2",
)
#: Flo's row, or 0, by state and the rolls that she leaves.
FLOOD_ROW = np.array(
    [
        [
            sum(network.flood_rows(network.shape_of(layer, _PILES[layer][dice]), rolls))
            if len(dice) < SPACES[layer]
            else 0
            for rolls in range(MOST_ROUNDS + 1)
        ]
        for layer, dice in _STATES
    ],
    "i2",
)

_NOTICED = np.dtype([("size", "i2"), ("rows", "i2", _MOST_ROWS), ("times", "i1", _MOST_ROWS)])
_FACTS = ("points", "full", "held", "returned", "counted", "fuse")
_STATE = np.dtype([("noticed", _NOTICED), *((name, "i2") for name in _FACTS)])
RULES = np.dtype(
    [
        ("dice", "i2"),
        ("bonus", "i2", MOST_SPACES + 1),
        ("flood", "i2", LAYERS),
        ("rock", "i2", LAYERS + 1),  # and none below the last layer
        ("lowest", _NOTICED, MOST_SPACES + 1),
        ("states", _STATE, STATES),
    ]
)


def _noticed(rows: list[int], scaled: list[tuple[int, int]]) -> tuple[int, list[int], list[int]]:
    pairs = [(row, 1) for row in rows] + [(row, times) for row, times in scaled if times]
    padded = pairs + [(0, 0)] * (_MOST_ROWS - len(pairs))
    return len(pairs), [row for row, _ in padded], [times for _, times in padded]


def _bearing_on(setup: Setup, layer: int) -> bytes:
    """Only the part of a set-up that a layer's table depends on, so that set-ups share tables."""
    part = Setup.plain(0)
    for name in ("larry", "diana", "dottie", "maggie"):
        getattr(part, name)[layer] = getattr(setup, name)[layer]
    if layer + 1 < LAYERS and setup.rocky[layer + 1]:
        part.rocky[layer + 1] = 1
        part.dottie[layer + 1] = setup.dottie[layer + 1]
        part.diana[layer + 1] = bool(setup.diana[layer + 1])
    if layer < UPPER_LAYERS:
        part.upper[layer] = setup.upper[layer]
    return part.to_bytes()


@cache
def _layer_table(packed: bytes, layer: int) -> bytes:
    setup = Setup(packed)
    mine = Mine(setup)
    states = [
        (
            _noticed(
                network.layer_rows(setup, layer, pile, 0),
                network.own_points_rows(setup, layer, pile) if layer < UPPER_LAYERS else [],
            ),
            mine.points(layer, pile),
            dice_in(pile) == SPACES[layer],
            dice_in(pile),
            setup.dice_returned(layer, pile),
            mine.counted(layer, pile),
            setup.fuse(layer, pile),
        )
        for pile in _PILES[layer].values()
    ]
    return np.array(states, _STATE).tobytes()


def tabulate(setups: Sequence[Setup]) -> np.ndarray:
    """A RULES record for each set-up."""
    table = np.zeros(len(setups), RULES)
    for rules, setup in zip(table, setups, strict=True):
        rules["dice"] = setup.dice
        rules["bonus"] = list(setup.bonus)
        rules["flood"] = list(setup.flo)
        rules["rock"][:LAYERS] = [setup.is_buried(layer, 0) for layer in range(LAYERS)]
        rules["lowest"] = [
            _noticed([network.LOWEST_ROWS + lowest], network.own_bonus_rows(setup, lowest))
            for lowest in range(MOST_SPACES + 1)
        ]
        layers = (_layer_table(_bearing_on(setup, layer), layer) for layer in range(LAYERS))
        rules["states"].view("u1")[:] = np.frombuffer(b"".join(layers), "u1")
    return table
