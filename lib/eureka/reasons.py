"""Says in one short line why the advisor makes a move."""

from __future__ import annotations

from micropython import const

from eureka.layers import (
    ALIKE,
    CHANCE,
    LAYERS,
    SIXES,
    SPACES,
    dice_in,
    die_on,
    largest_group,
    with_die,
)
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL, FLOOD
from eureka.twists import is_buried, larry_shortfall, live_dianas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.mine import Mine


def reason(mine: Mine, advice: bytes) -> bytes:
    """Why to make the first move of `advice`."""
    move = advice[0]
    if move == ROLL:
        return b"%d dice in supply: roll on" % mine.supply
    if move == END:
        return b"No way to roll again"
    if move >= LAYERS:
        return _why_place(mine, move % PER_FACE, advice)
    pile = mine.piles[move]
    if move != CHANCE and is_buried(mine.setup, move + 1, mine.scored):
        return b"Digs out the layer below"
    if mine.supply < DICE_PER_ROLL:
        return b"Frees %d; a roll needs %d more" % (dice_in(pile), DICE_PER_ROLL - mine.supply)
    return b"Banks %d and frees %d" % (mine.points(move, pile), dice_in(pile))


def _why_place(mine: Mine, layer: int, advice: bytes) -> bytes:
    """Judged by what the layer will hold once the whole plan is played."""
    setup = mine.setup
    pile = mine.piles[layer]
    for move in advice:
        if move >= PER_FACE and move % PER_FACE == layer:
            pile = with_die(pile, move // PER_FACE)
    points = mine.points(layer, pile)
    free = SPACES[layer] - dice_in(pile)
    if mine.dianas(layer):
        return b"Closer to Diana" if live_dianas(setup, layer, pile) else b"Defuses Diana"
    if mine.must_score(layer, pile) or bytes((layer,)) in advice:
        return b"Scores %d this round" % points if points else b"Parks it, to get it back"
    if setup[FLOOD + layer]:
        return b"Before it floods in round %d" % setup[FLOOD + layer]
    if larry_shortfall(setup, layer, pile):
        return b"Larry will need %d more" % larry_shortfall(setup, layer, pile)
    if layer <= SIXES:
        return b"Builds the layer to %d" % points
    if ALIKE[layer]:
        return b"%d alike, %d to fill" % (largest_group(pile), free)
    if layer == CHANCE:
        return b"A home for a spare die"
    return b"Then the rail needs a %d" % (die_on(pile, dice_in(pile) - 1) + 1)
