"""What the layers are called, and the few words that go beside each name."""

from __future__ import annotations

from micropython import const

from eureka.layers import LAYERS, SPACES, UPPER_LAYERS, dice_in
from eureka.setup import DIANA, DOUBLE, FLOOD, LARRY, MAGPIE, MARKS, ROCK
from eureka.twists import is_flooded, larry_shortfall

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.mine import Mine

# fmt: off
LAYER_NAMES = (
    b"Ones", b"Twos", b"Threes", b"Fours", b"Fives", b"Sixes", b"3-of-a-Kind", b"4-of-a-Kind",
    b"Full House", b"Short Rail", b"Long Rail", b"Eureka!", b"Chance",
)
_LOWER_NEEDS = (b"fill 5", b"fill 5", b"3 + 2", b"", b"", b"5 alike", b"any")
# fmt: on


def sidekick_on(setup: bytes, layer: int) -> str:
    """Who is on a layer, as their portrait and help page are named; of two, the newer."""
    marks = setup[MARKS + layer]
    if setup[FLOOD + layer]:
        return "flo"
    if marks:
        return "maggie" if marks & MAGPIE else "rocky" if marks & ROCK else "dottie"
    return "diana" if setup[DIANA + layer] else "larry" if setup[LARRY + layer] else ""


def layer_note(mine: Mine, layer: int) -> bytes:
    """The most pressing thing to know about a layer."""
    setup = mine.setup
    if mine.dianas(layer):
        return b"Diana!"
    if larry_shortfall(setup, layer, mine.piles[layer]):
        return b"Larry's sum"
    if setup[MARKS + layer] & MAGPIE:
        return b"keeps dice"
    if setup[FLOOD + layer]:
        return b"will flood"
    if setup[MARKS + layer] & DOUBLE:
        return b"x2 if full"
    return _LOWER_NEEDS[layer - UPPER_LAYERS] if layer >= UPPER_LAYERS else b""


def scoring_news(mine: Mine, newly_scored: int) -> bytes:
    """What a sidekick did as the layers with these bits were scored, if any did anything."""
    setup = mine.setup
    for layer in range(LAYERS):
        if newly_scored >> layer & 1:
            pile = mine.piles[layer]
            if is_flooded(setup, layer, mine.round) and dice_in(pile) < SPACES[layer]:
                return b"Flo floods her layer!"
            if pile and setup[MARKS + layer] & MAGPIE:
                return b"Maggie keeps those dice"
            if pile and larry_shortfall(setup, layer, pile):
                return b"Short of Larry's sum: no points"
            if layer + 1 < LAYERS and setup[MARKS + layer + 1] & ROCK:
                return b"That digs out the layer below!"
    return b""
