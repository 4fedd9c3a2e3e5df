"""What the advisor expects to score on a set-up, before any roll.

It is a second network like `eureka.advisor.network`, in the same file, learnt from the advisor's
real results. Half of its units give the score if there is no BOOM, and half give the odds of that.
"""

from micropython import const

from eureka.advisor.network import MOST_IN_PLAY, NARROW_ROWS, ROWS
from eureka.advisor.weights import ORIGIN, POINT, UNITS, Weights, estimate, in_points, in_steps
from eureka.layers import LAYERS, MOST_SPACES, SIXES
from eureka.setup import USUAL_BONUS, USUAL_POINTS, Setup
from tabletop.types import BinaryIO, Job

# Its rows start with a new trio, and are numbered from there.
FORECAST_ROWS = ROWS + (NARROW_ROWS - ROWS) % 3
_MOST_STRENGTHS = (7, 5, 8, 1, 1, 1)  # of Larry, Diana, Flo, Dottie, Maggie and Rocky
_MARK_STRENGTH = const(3)  # in a pair, where the last three should weigh as much as the others
START_LAYER_ROWS = const(23 + 15 + 6 * 6)  # strengths, pairs on the layer, and other pairs
_START_DICE_ROWS = const(13 * START_LAYER_ROWS)
_START_POINTS_ROWS = _START_DICE_ROWS + MOST_IN_PLAY - 4
START_ROWS = _START_POINTS_ROWS + 36
_ROWS_A_SLICE = const(25)
_MIDDLING_DICE = const(15)
_HALF_BITS = 8 * UNITS
USUAL_SCORE = 200 * POINT  # each half of the units says how far a set-up is from the usual
USUAL_ODDS = const(1800)
# The odds against a BOOM start at 1 to LEAST_ODDS, and grow by a 32nd for every ODDS_STEP.
LEAST_ODDS = const(64)
ODDS_STEP = const(8)
_MOST_ODDS_STEPS = const(400)


def forecast(file: BinaryIO, setup: Setup) -> Job[int]:
    """The advisor's mean score."""
    rows = [(FORECAST_ROWS + row, times) for row, times in start_rows(setup)]
    weights, vector = Weights(file, NARROW_ROWS), ORIGIN
    for first in range(0, len(rows), _ROWS_A_SLICE):
        yield
        vector += weights.scale(rows[first : first + _ROWS_A_SLICE])
    score = USUAL_SCORE + estimate(vector & (1 << _HALF_BITS) - 1)
    odds = USUAL_ODDS + estimate(vector >> _HALF_BITS)
    steps = max(0, min(odds // ODDS_STEP, _MOST_ODDS_STEPS))
    safe: int = 33**steps
    return in_points(score * safe // (safe + (LEAST_ODDS << 5 * steps)))


def start_rows(setup: Setup) -> list[tuple[int, int]]:
    """What the forecast notices, and how often each row counts.

    Sidekicks are worse together, so each is also paired with the others on the layer, with those
    on the layers that Rocky has it wait for, and with a shortage of dice.
    """
    dice = min(setup.dice, MOST_IN_PLAY)
    counts = range(min(dice, _MIDDLING_DICE), max(dice, _MIDDLING_DICE) + 1)
    rows = [(_START_DICE_ROWS + count - 5, 1) for count in counts]
    own_points = b"".join(setup.upper) + setup.bonus
    for at, usual in enumerate(USUAL_POINTS + USUAL_BONUS):
        extra = own_points[at] - usual
        layer, space = divmod(at, MOST_SPACES)
        if layer <= SIXES and space == MOST_SPACES - 1 and setup.dottie[layer]:
            extra *= 2
        if extra:
            rows.append((_START_POINTS_ROWS + at, in_steps(extra)))
    above = [0] * 6
    for layer in range(LAYERS):
        here = _strengths(setup, layer)
        if not setup.rocky[layer]:
            above = [0] * 6
        others = here + above[1:] + [max(0, (21 - dice) // 2)]  # Larry above holds nobody up
        row = layer * START_LAYER_ROWS
        for at, most in enumerate(_MOST_STRENGTHS):
            if here[at]:
                for step in range(min(here[at], most)):
                    rows.append((row + step, 1))
                for step, other in enumerate(others[at + 1 :]):
                    if other:
                        rows.append((row + most + step, (here[at] * other + 2) // _MARK_STRENGTH))
                above[at] = max(above[at], here[at])
            row += most + len(others) - at - 1
    return rows


def _strengths(setup: Setup, layer: int) -> list[int]:
    """How much each sidekick asks of a layer, or 0 if they are not on it."""
    larry, flood = setup.larry[layer], setup.flo[layer]
    if larry:
        larry = (larry + layer) // (layer + 1) if layer <= SIXES else max(1, (larry - 13) // 2)
    return [
        larry,
        setup.fuse(layer, 0),
        max(1, 11 - flood) if flood else 0,
        _MARK_STRENGTH if setup.dottie[layer] else 0,
        _MARK_STRENGTH if setup.maggie[layer] else 0,
        _MARK_STRENGTH if setup.rocky[layer] else 0,
    ]
