"""The advisor's file of weights, which `make advisor` writes, and the sums that are done on them.

Each thing that a network notices picks a *row* of UNITS weights. The rows are added up. Of the sums
that come out above zero, the even ones are gains and the odd ones losses.

A row, or a sum of rows, is a *vector*: one long integer with 16 bits for each unit. So a single `+`
adds all the units at native speed, and rows are cheap enough to stay in the file until needed.
"""

from micropython import const

from tabletop.types import BinaryIO

WEIGHTS_PATH = const("/assets/advisor.bin")
POINT = const(32)  # estimates are in 32nds of a point
UNITS = const(64)
ROW_BYTES = const(2 * UNITS)
# To fit a small drive, three *narrow* rows share a vector's bits. A scale for each follows them.
NARROW_BITS = const(5)
TRIO_BYTES = const(ROW_BYTES + 3)
_NARROW_MASK = int.from_bytes(b"\x1f\x00" * UNITS, "little")
_NARROW_ORIGIN = int.from_bytes(b"\x10\x00" * UNITS, "little")
# Every vector that is judged starts from this, so a unit's top bit says that it is not negative.
ORIGIN = int.from_bytes(b"\x00\x80" * UNITS, "little")
# 2**16 leaves -1 when divided by this, so the remainder of a vector is its even units less its odd.
_ALTERNATING = const(65537)
_MOST_TO_COME = const(1536 * POINT)  # a larger remainder stands for a negative number
_POINTS_STEP = const(4)


def in_steps(points: int) -> int:
    """How often a row counts, for points that differ from the usual ones by so many."""
    return (points + _POINTS_STEP // 2) // _POINTS_STEP


def estimate(vector: int) -> int:
    """The points still to come, in POINTs, for ORIGIN plus all of a position's rows."""
    above_zero = vector & ORIGIN
    remainder = (vector & above_zero - (above_zero >> 15)) % _ALTERNATING
    return remainder if remainder < _MOST_TO_COME else remainder - _ALTERNATING


def in_points(value: int) -> int:
    return max(0, (value + POINT // 2) // POINT)


class Weights:
    """Reads rows from the file, which must stay open. From `first_narrow` on they are narrow."""

    def __init__(self, file: BinaryIO, first_narrow: int) -> None:
        self.file = file
        self.first_narrow = first_narrow
        self.buffer = bytearray(TRIO_BYTES)

    def row(self, number: int) -> int:
        narrow = max(0, number - self.first_narrow)
        third = narrow % 3
        buffer = self.buffer
        self.file.seek((number - narrow) * ROW_BYTES + narrow // 3 * TRIO_BYTES)
        self.file.readinto(buffer)  # type: ignore[attr-defined]
        vector = int.from_bytes(buffer, "little")  # whatever follows the last unit does no harm
        if number < self.first_narrow:
            return vector
        vector = vector >> NARROW_BITS * third & _NARROW_MASK
        return (vector - _NARROW_ORIGIN) * buffer[ROW_BYTES + third]

    def scale(self, rows: list[tuple[int, int]]) -> int:
        """The sum of some rows, each taken so many times."""
        vector = 0
        for row, times in rows:
            if times:
                vector += self.row(row) * times
        return vector
