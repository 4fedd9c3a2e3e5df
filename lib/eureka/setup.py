"""A level's set-up, and the sidekicks in it, with one rule each.

Larry and Diana are the published game's. The other sidekicks are ours.
"""

from __future__ import annotations

import struct

from micropython import const

from eureka.layers import LAYERS, MOST_SPACES, SPACES, UPPER_LAYERS, dice_in, most_pips, pips

DICE_PER_ROLL = const(5)
MOST_DICE = const(40)
# Every roll uses up five of the 64 spaces or loses dice, so no game is longer than this.
MOST_ROUNDS = const(20)

# Ours, and what a level pays unless it says otherwise.
USUAL_POINTS = bytes([face * dice for face in range(1, 7) for dice in range(1, 6)])
USUAL_BONUS = bytes((0, 5, 10, 20, 35, 50))

SIDEKICKS = ("larry", "diana", "dottie", "rocky", "maggie", "flo")  # In order of arrival.

# The dice, the upper layers' points, the bonus, Larry, Diana, the bits below, and Flo.
_LAYOUT = "<B30s6s13s13s13s13s"
_DOTTIE_BIT = const(1)
_ROCKY_BIT = const(2)
_MAGGIE_BIT = const(4)


class Setup:
    """Each sidekick has a row with an entry for each layer, which is 0 where they are not."""

    def __init__(self, packed: bytes) -> None:
        dice, points, bonus, larry, diana, bits, flo = struct.unpack(_LAYOUT, packed)
        self.dice: int = dice
        # For each upper layer, what one to five dice pay.
        self.upper: list[bytes] = [
            points[layer * MOST_SPACES : (layer + 1) * MOST_SPACES] for layer in range(UPPER_LAYERS)
        ]
        self.bonus: bytes = bonus  # By the fewest dice on any upper layer, from none to five.
        self.larry = bytearray(larry)  # The least sum.
        self.diana = bytearray(diana)  # A bit for each space that she starts on.
        self.flo = bytearray(flo)  # The round in which the layer floods.
        self.dottie = _layers_with(_DOTTIE_BIT, bits)
        self.rocky = _layers_with(_ROCKY_BIT, bits)
        self.maggie = _layers_with(_MAGGIE_BIT, bits)
        self.flag = 0  # The score that clears a dig of the Deep Dig. A level has none to pack.

    @classmethod
    def plain(cls, dice: int) -> Setup:
        """With the usual points, and no sidekicks."""
        return cls(bytes((dice,)) + USUAL_POINTS + USUAL_BONUS + bytes(4 * LAYERS))

    def to_bytes(self) -> bytes:
        bits = bytearray(LAYERS)
        for layer in range(LAYERS):
            if self.dottie[layer]:
                bits[layer] |= _DOTTIE_BIT
            if self.rocky[layer]:
                bits[layer] |= _ROCKY_BIT
            if self.maggie[layer]:
                bits[layer] |= _MAGGIE_BIT
        rows = (b"".join(self.upper), self.bonus, self.larry, self.diana, bits, self.flo)
        return struct.pack(_LAYOUT, self.dice, *rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self.to_bytes() == other.to_bytes()

    def shortfall(self, layer: int, pile: int) -> int:
        """The pips that Larry still wants. Until he has them, the layer counts for nothing."""
        return max(0, self.larry[layer] - pips(pile))

    def is_hopeless(self, layer: int, pile: int) -> bool:
        """Whether Larry's sum is out of reach."""
        return self.larry[layer] > 0 and most_pips(layer, pile) < self.larry[layer]

    def live_dianas(self, layer: int, pile: int) -> int:
        """A bit for each space on which Diana still waits for a die."""
        covered = dice_in(pile)
        return self.diana[layer] >> covered << covered

    def fuse(self, layer: int, pile: int) -> int:
        """The dice that the layer needs to reach its last Diana."""
        needed = 0
        while self.diana[layer] >> dice_in(pile) + needed:
            needed += 1
        return needed

    def multiplier(self, layer: int, pile: int) -> int:
        """Dottie doubles her layer, but only when it is full."""
        return 2 if self.dottie[layer] and dice_in(pile) == SPACES[layer] else 1

    def is_buried(self, layer: int, scored: int) -> bool:
        """Rocky shuts his layer until the one above it is scored."""
        return self.rocky[layer] != 0 and not scored >> layer - 1 & 1

    def dice_returned(self, layer: int, pile: int) -> int:
        """Maggie keeps the dice when her layer is scored."""
        return 0 if self.maggie[layer] else dice_in(pile)

    def is_flooded(self, layer: int, round_number: int) -> bool:
        """From her round on, Flo has the layer scored as it stands."""
        return 0 < self.flo[layer] <= round_number

    def sidekicks_on(self, layer: int) -> list[str]:
        """The names of their portraits and help pages, the newest last."""
        return [name for name in SIDEKICKS if getattr(self, name)[layer]]


def _layers_with(bit: int, bits: bytes) -> bytearray:
    return bytearray([1 if each & bit else 0 for each in bits])
