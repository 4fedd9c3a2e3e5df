"""The sidekicks, one rule each. Larry and Diana are the published game's; the rest are ours."""

from eureka.layers import SPACES, dice_in, pips
from eureka.setup import DIANA, DOUBLE, FLOOD, LARRY, MAGPIE, MARKS, ROCK


def larry_shortfall(setup: bytes, layer: int, pile: int) -> int:
    """The pips that Larry still wants. Until he has them, the layer counts for nothing."""
    return max(0, setup[LARRY + layer] - pips(pile))


def live_dianas(setup: bytes, layer: int, pile: int) -> int:
    """A bit for each space on which Diana still waits for a die."""
    covered = dice_in(pile)
    return setup[DIANA + layer] >> covered << covered


def multiplier(setup: bytes, layer: int, pile: int) -> int:
    """Dottie doubles her layer, but only when it is full."""
    return 2 if setup[MARKS + layer] & DOUBLE and dice_in(pile) == SPACES[layer] else 1


def is_buried(setup: bytes, layer: int, scored: int) -> bool:
    """Rocky shuts his layer until the one above it is scored."""
    return setup[MARKS + layer] & ROCK != 0 and not scored >> layer - 1 & 1


def dice_returned(setup: bytes, layer: int, pile: int) -> int:
    """Maggie keeps the dice when her layer is scored."""
    return 0 if setup[MARKS + layer] & MAGPIE else dice_in(pile)


def is_flooded(setup: bytes, layer: int, round_number: int) -> bool:
    """From her round on, Flo has the layer scored as it stands."""
    return 0 < setup[FLOOD + layer] <= round_number
