"""Builds a set-up piece by piece, for level files and records alike, and names the layers."""

from collections.abc import Sequence

from eureka.layers import LAYERS, MOST_SPACES, ONES, SPACES, THREE_KIND, UPPER_LAYERS
from eureka.setup import DICE_PER_ROLL, MOST_DICE, MOST_ROUNDS, Setup

LAYER_NAMES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes"),
    *("three-kind", "four-kind", "full-house", "short-rail", "long-rail", "eureka", "chance"),
)
#: The sidekicks who need no number, by their keys in level files and records.
MARKS = {"double": "dottie", "rock": "rocky", "magpie": "maggie"}
POINT_ROWS = (*LAYER_NAMES[:UPPER_LAYERS], "bonus")

MOST_POINTS = 99
MOST_LARRYS = 4
MOST_DIANAS = 5


class SetupError(ValueError):
    """Says what is wrong; whoever catches it adds where."""


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, str) and value.strip().isdigit():
        raise SetupError(f"{what} must be a whole number, written without quotes")
    if type(value) is not int or not least <= value <= most:
        raise SetupError(f"{what} must be a whole number from {least} to {most}, not {value!r:.30}")
    return value


class SetupBuilder:
    def __init__(self, start: Setup) -> None:
        self._setup = Setup(start.to_bytes())

    def build(self) -> Setup:
        return Setup(self._setup.to_bytes())

    def dice(self, count: object) -> None:
        self._setup.dice = whole_number(count, "the number of dice", DICE_PER_ROLL, MOST_DICE)

    def points(self, row: str, values: Sequence[object]) -> None:
        needed = len(point_rows(self._setup)[row])
        if len(values) != needed:
            raise SetupError(f"{row} needs {needed} numbers, not {len(values)}")
        points = bytes(whole_number(value, "points", 0, MOST_POINTS) for value in values)
        if row == "bonus":
            self._setup.bonus = points
        else:
            self._setup.upper[LAYER_NAMES.index(row)] = points

    def larry(self, layer: int, least_sum: object) -> None:
        self._setup.larry[layer] = whole_number(least_sum, "Larry's sum", 0, MOST_POINTS)
        if LAYERS - self._setup.larry.count(0) > MOST_LARRYS:
            raise SetupError(f"there are only {MOST_LARRYS} Larry tiles")

    def diana(self, layer: int, space: object) -> None:
        self._setup.diana[layer] |= 1 << whole_number(space, "the space", 1, SPACES[layer]) - 1
        if sum(spaces.bit_count() for spaces in self._setup.diana) > MOST_DIANAS:
            raise SetupError(f"there are only {MOST_DIANAS} Diana tiles")

    def mark(self, layer: int, name: str) -> None:
        if name == "rock" and layer in (ONES, THREE_KIND):
            raise SetupError(f"a rock needs a layer above it, and {LAYER_NAMES[layer]} has none")
        getattr(self._setup, MARKS[name])[layer] = 1

    def flood(self, layer: int, round_number: object) -> None:
        self._setup.flo[layer] = whole_number(round_number, "the round", 0, MOST_ROUNDS)


def point_rows(setup: Setup) -> dict[str, bytes]:
    return dict(zip(POINT_ROWS, [*setup.upper, setup.bonus], strict=True))


def sidekicks(setup: Setup, layer: int) -> list[tuple[str, int | None]]:
    """What lies on a layer: each piece's name, with its sum, space or round if it has one."""
    pieces: list[tuple[str, int | None]] = []
    if setup.larry[layer]:
        pieces.append(("larry", setup.larry[layer]))
    pieces += [("diana", n + 1) for n in range(MOST_SPACES) if setup.diana[layer] >> n & 1]
    pieces += [(key, None) for key, name in MARKS.items() if getattr(setup, name)[layer]]
    if setup.flo[layer]:
        pieces.append(("flood", setup.flo[layer]))
    return pieces
