"""Advice for a person: what the hard opponent would do with their view, and why."""

from __future__ import annotations

from micropython import const

from disk_of_doom import verbs
from disk_of_doom.cards import COLLECTOR, DISK_PART, DISK_PARTS, FIRST_EVENT, LIFT, TRASH, UNKNOWN
from disk_of_doom.game import View
from disk_of_doom.opponents import Opponent
from disk_of_doom.position import HARD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_PLAIN_REASONS = {verbs.END_TURN: "end", verbs.SCAN: "scan", verbs.DRAW: "draw"}


class Hint:
    """A move, the key of its reason, and the tile or card and the square that the reason names."""

    def __init__(self, move: int, reason: str, card: int, square: int) -> None:
        self.move = move
        self.reason = reason
        self.card = card
        self.square = square


def hint(view: View) -> Iterator[Hint | None]:
    """Yields None while it works, and last of all a hint. It must be this seat's turn."""
    adviser = Opponent(view, HARD)
    for move in adviser.think():
        if move is None:
            yield None
        else:
            reason, card = _explain(adviser, move)
            yield Hint(move, reason, card, max(0, adviser.target))


def _explain(adviser: Opponent, move: int) -> tuple[str, int]:
    view, verb = adviser.view, move & verbs.VERB_MASK
    if verb in _PLAIN_REASONS:
        return _PLAIN_REASONS[verb], UNKNOWN
    if move == adviser.winning_move():
        return "win", UNKNOWN
    if verb in (verbs.BUY, verbs.SELL, COLLECTOR):
        return "buy" if verb == verbs.BUY else "sell", adviser.wanted
    if verb == verbs.REPAIR:
        return "repair", adviser.player.tools[move >> verbs.TARGET_SHIFT].card
    if verb >= FIRST_EVENT and verb != LIFT:
        return "play", verb
    stack = [view.tile(adviser.target, depth) for depth in range(view.heights[adviser.target])]
    treasures = [tile for tile in stack if tile < TRASH]
    prize = DISK_PART if DISK_PART in stack else treasures[0] if treasures else UNKNOWN
    rivals = [player for player in view.players if player is not adviser.player]
    if prize == DISK_PART and any(rival.parts() == DISK_PARTS - 1 for rival in rivals):
        return "block", prize
    if verb in (verbs.STEP, LIFT):
        return "fetch" if treasures else "explore", prize
    if treasures:
        return "dig" if stack[0] == prize else "dig-down", prize
    return "gamble" if stack[0] == UNKNOWN else "clear", stack[0]
