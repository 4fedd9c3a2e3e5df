"""Seeded random numbers that come out the same on the board and the desktop.

Every intermediate stays below 2**30, the board's largest small integer, so drawing allocates
nothing.
"""

from micropython import const

_HALF_BITS = const(15)
_HALF_MASK = const(0x7FFF)
# Both 30903 * 2**15 - 1 and 30903 * 2**14 - 1 are prime, so the period is about 2**29.
_MULTIPLIER = const(30903)
_SCRAMBLE_MULTIPLIER = const(20077)
_SCRAMBLE_ROUNDS = const(6)


class Chance:
    """A multiply-with-carry generator. `state` is all there is to save, and fits in four bytes.

    A seed has 30 bits. Each `stream` (0 to 32767) of one seed is unrelated to the others.
    """

    def __init__(self, seed: int, stream: int = 0) -> None:
        # A few Feistel rounds, so that neighbouring seeds start far apart.
        high = seed >> _HALF_BITS & _HALF_MASK
        low = seed & _HALF_MASK
        for step in range(_SCRAMBLE_ROUNDS):
            product = ((low ^ stream) + step + 1) * _SCRAMBLE_MULTIPLIER
            high, low = low, (high ^ product ^ product >> 13) & _HALF_MASK
        # Keeps clear of the two states that the generator could never leave.
        self.state = (high % (_MULTIPLIER - 2) + 1) << _HALF_BITS | low

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each as likely. `bound` is at most 32768."""
        fair_limit = _HALF_MASK + 1 - (_HALF_MASK + 1) % bound
        while True:
            self.state = (self.state & _HALF_MASK) * _MULTIPLIER + (self.state >> _HALF_BITS)
            drawn = self.state & _HALF_MASK
            if drawn < fair_limit:
                return drawn % bound

    def shuffle(self, items: bytearray) -> None:
        """Put `items` in random order, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
