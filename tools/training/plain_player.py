"""A player with a few rules of thumb and no look-ahead: the measure of a fair bronze."""

from eureka.game import Game
from eureka.layers import (
    ALIKE,
    CHANCE,
    EUREKA,
    FOUR_KIND,
    FULL_HOUSE,
    LAYERS,
    SIXES,
    SPACES,
    THREE_KIND,
    dice_in,
    largest_group,
    with_die,
)
from eureka.mine import Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL, Setup

_SPARE_DICE_GO_TO = (EUREKA, FOUR_KIND, FULL_HOUSE, THREE_KIND, CHANCE)  # the last is liked best


def play(setup: Setup, seed: int) -> int:
    game = Game(setup, seed)
    while not game.over:
        game.apply(choose(game.mine))
    return game.score


def choose(mine: Mine) -> int:
    if mine.waiting:
        faces = {face for face in mine.tray if face}
        choices = [(f, layer) for f in faces for layer in range(LAYERS) if mine.fits(f, layer)]
        face, layer = max(choices, key=lambda choice: (_liking(mine, *choice), choice))
        return face * PER_FACE + layer
    ready = [layer for layer in range(LAYERS) if mine.is_open(layer) and not mine.dianas(layer)]
    for layer in ready:
        if _time_to_dig(mine, layer):
            return layer
    if mine.supply >= DICE_PER_ROLL:
        return ROLL
    freeing = [n for n in ready if mine.setup.dice_returned(n, mine.piles[n])]
    return min(freeing, key=lambda layer: _regret(mine, layer)) if freeing else END


def _time_to_dig(mine: Mine, layer: int) -> bool:
    """A layer with Rocky below it is scored early if it is Maggie's or Diana is down there."""
    if not mine.round or layer == CHANCE or not mine.setup.is_buried(layer + 1, mine.scored):
        return False
    return bool(mine.setup.maggie[layer] or mine.dianas(layer + 1) and mine.round >= 3)


def _liking(mine: Mine, face: int, layer: int) -> int:
    """Diana first, then whatever fills a layer, then dice that build one, then spare dice."""
    pile = mine.piles[layer]
    after = with_die(pile, face)
    free = SPACES[layer] - dice_in(after)
    if mine.dianas(layer):
        return 100
    if layer > SIXES and mine.setup.shortfall(layer, after) > 5 * free:
        return 0
    if not free:
        return 10 if mine.setup.maggie[layer] else 90
    matches = ALIKE[layer] and pile and largest_group(after) > largest_group(pile)
    if layer in _SPARE_DICE_GO_TO and not matches:
        return 20 + _SPARE_DICE_GO_TO.index(layer) + 3 * dice_in(pile)
    urgent = mine.setup.dottie[layer] or mine.setup.flo[layer] or mine.setup.larry[layer]
    return 40 + 5 * dice_in(pile) + (10 if urgent else 0) - (30 if mine.setup.maggie[layer] else 0)


def _regret(mine: Mine, layer: int) -> float:
    """The points given up by scoring the layer now, for each die that it frees."""
    pile = mine.piles[layer]
    given_up = mine.printed_points(layer, SPACES[layer]) - mine.points(layer, pile)
    if layer <= SIXES:
        given_up += 4 * (SPACES[layer] - dice_in(pile))  # the bonus suffers too
    return given_up / dice_in(pile)
