"""Two plain Disk of Doom players to measure the graded ones against. They share no code with them.

Both buy nothing, repair a tool when they need it, play kept cards, and head for the stack that
promises the most VP for each AP.
"""

from disk_of_doom.cards import (
    AT_SWAP,
    BOMB,
    CALL_OF_THE_DISK,
    COFFEE,
    DUCT_TAPE,
    EMPTY,
    LIFT,
    OLD_MAP,
    PIECES,
    RECYCLING,
    TRASH,
    UNKNOWN,
)
from disk_of_doom.game import View
from disk_of_doom.position import (
    DOWN,
    LEFT,
    NOWHERE,
    PLACES,
    RIGHT,
    SQUARES,
    UP,
    beside,
    steps_between,
)
from disk_of_doom.refusals import WORN_OUT
from disk_of_doom.rules import aimed
from disk_of_doom.verbs import DETECTOR, DIG, DIG_BY_HAND, END_TURN, REPAIR, SCAN, SHOVEL, STEP
from tabletop.chance import Chance

_TRASH_VP = -0.5
_TREASURE_ODDS = sum(tile.copies for tile in PIECES[:TRASH]) / PLACES
_BLIND_DIG_VP = _TREASURE_ODDS + _TRASH_VP * (PIECES[TRASH].copies + PIECES[BOMB].copies) / PLACES
_DIG_AP = 1.01  # A dig also wears the shovel, so a step wins a tie.
_LIFT_STEPS = 2


def blind(view: View) -> int:
    """Never scans."""
    return _choose(view, scans=False)


def scanner(view: View) -> int:
    """Scans before it digs, while it can pay for repairs, and digs only what is worth it."""
    player = view.players[view.seat]
    return _choose(view, scans=bool(player.detector.counters or player.cash))


def _choose(view: View, scans: bool) -> int:
    player = view.players[view.seat]
    here = player.square
    if view.hand and (card := _kept_card(view)):
        return card
    rates = [_rate(view, square, steps_between(here, square), scans) for square in range(SQUARES)]
    best = max(rates)
    if best <= 0:
        return END_TURN
    ties = [square for square in range(SQUARES) if rates[square] == best]
    target = ties[Chance(view.log.count, view.tie_seed).below(len(ties))]
    wishes = _work(view, scans) if target == here else _travel(here, target)
    return next((move for move in wishes if not view.refusal(move)), END_TURN)


def _kept_card(view: View) -> int:
    player = view.players[view.seat]
    wishes = [COFFEE, RECYCLING]
    wishes += [aimed(CALL_OF_THE_DISK, swap) for swap in range(AT_SWAP)]
    wishes += [aimed(DUCT_TAPE, n) for n, tool in enumerate(player.tools) if not tool.counters]
    return next((move for move in wishes if not view.refusal(move)), 0)


def _rate(view: View, square: int, steps: int, scans: bool) -> float:
    """Expected VP for each AP, walking there and digging down to the best place to stop."""
    best, points, ap = 0.0, 0.0, float(steps)
    guesses = 0
    for depth in range(view.heights[square]):
        tile = view.tile(square, depth)
        if tile == UNKNOWN:
            if scans:
                best = max(best, (points + _TREASURE_ODDS) / (ap + 1 + _TREASURE_ODDS))
            points += _BLIND_DIG_VP
            guesses += 1
        elif tile != EMPTY:
            points += 1 if tile < TRASH else _TRASH_VP
        ap += _DIG_AP
        # It plans past the first unknown tile only to reach treasure that it knows of.
        if tile < TRASH or guesses <= 1:
            best = max(best, points / ap)
    return best


def _work(view: View, scans: bool) -> list[int]:
    here = view.players[view.seat].square
    action, tool, wishes = DIG, SHOVEL, []
    if view.tile(here, 0) == UNKNOWN:
        wishes.append(aimed(OLD_MAP, here))
        if scans:
            action, tool = SCAN, DETECTOR
    if view.refusal(action) == WORN_OUT:
        return [*wishes, aimed(REPAIR, tool), DIG_BY_HAND]
    return [*wishes, action]


def _travel(here: int, target: int) -> list[int]:
    steps = steps_between(here, target)
    wishes = [aimed(LIFT, target)] if steps >= _LIFT_STEPS else []
    for direction in (UP, RIGHT, DOWN, LEFT):
        square = beside(here, direction)
        if square != NOWHERE and steps_between(square, target) < steps:
            wishes.append(aimed(STEP, direction))
    return wishes
