"""The computer players. Each move is worked out afresh from the seat's own view."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import (
    CALL_OF_THE_DISK,
    COFFEE,
    DETECTOR,
    DUCT_TAPE,
    FIRST_EVENT,
    LIFT,
    OLD_MAP,
    RECYCLING,
    SHOVEL,
    UNKNOWN,
)
from disk_of_doom.facts import (
    AP,
    COUNTERS,
    DIG_LEFT,
    EASY,
    HAND,
    SHOP_OPEN,
    SITTER,
    SQUARE,
    TOLD,
    WHIM,
)
from disk_of_doom.field import NOWHERE, SQUARES, beside, steps_between
from disk_of_doom.moves import (
    DIG,
    DIG_BY_HAND,
    DIG_DEEPER,
    END_TURN,
    LEFT,
    REPAIR,
    SCAN,
    STEP,
    SWAPS,
    UP,
    WORN_OUT,
    aimed,
)
from disk_of_doom.shopping import shop
from disk_of_doom.styles import HASTE, NEIGHBOUR_WORTH, SCAN_WORTH, STAY_WORTH, STEP_COST, STYLES
from disk_of_doom.survey import WORTHLESS, Survey
from tabletop.chance import Chance

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from disk_of_doom.view import View

_HOPELESS = const(-60)  # better to wait for rain than to dig at such a loss
_LIFT_STEPS = const(2)  # a Lift is saved for a walk at least this long
_MOST_ONWARD = const(2)  # more good neighbours than this add nothing
_STACKS_A_SLICE = const(13)


def think(view: View) -> Iterator[int | None]:
    """Yields None while it works, and last of all the move for the seat whose view this is."""
    facts = view.facts
    style = STYLES[view.players[view.seat][SITTER] - EASY :]
    move = _sure_card(view) or facts[SHOP_OPEN] and shop(view, style)
    if not move and (facts[AP] or facts[DIG_LEFT] or not view.step_cost()):
        survey = Survey(view, style)
        worths = []
        for square in range(SQUARES):
            if not square % _STACKS_A_SLICE:
                yield None
            worths.append(survey.appraise(square))
        yield None
        whim = Chance(facts[TOLD], facts[WHIM])
        target = _destination(survey, worths, whim)
        if target == survey.player[SQUARE]:
            move = _work(survey, worths, whim.below(100) < style[HASTE])
        elif target != NOWHERE:
            move = _travel(survey, worths, target)
    yield move or END_TURN


def _sure_card(view: View) -> int:
    """A kept card that is good to play whatever the field is like, or 0."""
    player = view.players[view.seat]
    wishes = []
    if player[HAND - FIRST_EVENT + CALL_OF_THE_DISK]:
        for swap in range(len(view.players) * SWAPS):
            wishes.append(aimed(CALL_OF_THE_DISK, swap))
    if view.counted_trash(view.seat) > 1:
        wishes.append(RECYCLING)
    for tool in (DETECTOR, SHOVEL):
        if not player[COUNTERS + tool]:
            wishes.append(aimed(DUCT_TAPE, tool))
    if not view.facts[AP]:
        wishes.append(COFFEE)
    return _first_legal(view, wishes)


def _destination(survey: Survey, worths: list[int], whim: Chance) -> int:
    """The stack to work on next, weighing the walk there and the stacks to go on to afterwards."""
    style, here = survey.style, survey.player[SQUARE]
    farthest = _LIFT_STEPS if survey.player[HAND - FIRST_EVENT + LIFT] else SQUARES
    free_steps = 1 - survey.view.step_cost()
    best, targets = WORTHLESS, [NOWHERE]
    for square, worth in enumerate(worths):
        if worth <= _HOPELESS:
            continue
        if square != here:
            worth -= style[STEP_COST] * (min(steps_between(here, square), farthest) - free_steps)
        elif worth > 0:
            worth += style[STAY_WORTH]
        if worth + _MOST_ONWARD * style[NEIGHBOUR_WORTH] < best:
            continue
        onward = 0
        for direction in range(UP, LEFT + 1):
            after = beside(square, direction)
            onward += after != NOWHERE and after != here and worths[after] >= style[SCAN_WORTH]
        worth += min(onward, _MOST_ONWARD) * style[NEIGHBOUR_WORTH]
        if worth > best:
            best, targets = worth, []
        if worth == best:
            targets.append(square)
    # Any fixed order would send everyone the same way, and crowd the seats that start there.
    return targets[whim.below(len(targets))]


def _work(survey: Survey, worths: list[int], hasty: bool) -> int:
    """The next thing to do to the stack underfoot."""
    view, here = survey.view, survey.player[SQUARE]
    survey.appraise(here)
    if hasty or not survey.scan_first:
        wishes = [DIG_DEEPER, DIG]
        if view.refusal(DIG) == WORN_OUT:
            wishes += [aimed(REPAIR, SHOVEL), DIG_BY_HAND]
        return _first_legal(view, wishes)
    scan, best = SCAN, WORTHLESS
    for direction in range(UP, LEFT + 1):
        square = beside(here, direction)
        if not view.refusal(aimed(SCAN, direction)) and view.tile(square, 0) == UNKNOWN:
            if worths[square] > best:
                scan, best = aimed(SCAN, direction), worths[square]
    if view.refusal(SCAN) == WORN_OUT:
        scan = aimed(REPAIR, DETECTOR)
    return _first_legal(view, [aimed(OLD_MAP, here), scan])


def _travel(survey: Survey, worths: list[int], target: int) -> int:
    """A Lift, or a step on whichever of the shortest ways passes the better stack."""
    here = survey.player[SQUARE]
    steps = steps_between(here, target)
    step, best = 0, WORTHLESS
    for direction in range(UP, LEFT + 1):
        square = beside(here, direction)
        if square != NOWHERE and steps_between(square, target) < steps and worths[square] >= best:
            step, best = aimed(STEP, direction), worths[square]
    if steps >= _LIFT_STEPS or survey.need == 1:
        return _first_legal(survey.view, [aimed(LIFT, target), step])
    return _first_legal(survey.view, [step])


def _first_legal(view: View, wishes: list[int]) -> int:
    for move in wishes:
        if not view.refusal(move):
            return move
    return 0
