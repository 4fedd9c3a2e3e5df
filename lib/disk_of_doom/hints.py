"""Advice for a person: what the hard opponent would do with their view, and why."""

from collections import namedtuple

from disk_of_doom import cards, verbs
from disk_of_doom.cards import DISK_PART, TRASH, UNKNOWN
from disk_of_doom.game import View
from disk_of_doom.opponents import Opponent
from disk_of_doom.position import HARD

# A move, the key of its reason, and the tile or card and the square that the reason names.
Hint = namedtuple("Hint", ("move", "reason", "card", "square"))

_PLAIN_REASONS = {verbs.END_TURN: "end", verbs.SCAN: "scan", verbs.DRAW: "draw"}


def hint(view: View) -> Hint:
    """It must be this seat's turn."""
    opponent = Opponent(view, HARD)
    move = opponent.choose()
    reason, card = _explain(opponent, move)
    return Hint(move, reason, card, max(0, opponent.target))


def _explain(opponent: Opponent, move: int) -> tuple[str, int]:
    view, verb, target = opponent.view, move & verbs.VERB_MASK, opponent.target
    if verb in _PLAIN_REASONS:
        return _PLAIN_REASONS[verb], UNKNOWN
    if move == opponent.winning_move():
        return "win", UNKNOWN
    if verb in (verbs.BUY, verbs.SELL, cards.COLLECTOR):
        return "buy" if verb == verbs.BUY else "sell", opponent.wanted
    if verb == verbs.REPAIR:
        return "repair", opponent.player.tools[move >> verbs.TARGET_SHIFT].card
    if verb >= cards.FIRST_EVENT and verb != cards.LIFT:
        return "play", verb
    stack = [view.tile(target, depth) for depth in range(view.heights[target])]
    treasures = [tile for tile in stack if tile < TRASH]
    prize = DISK_PART if DISK_PART in stack else treasures[0] if treasures else UNKNOWN
    if prize == DISK_PART and cards.DISK_PARTS - 1 in [rival.parts() for rival in opponent.rivals]:
        return "block", prize
    if verb in (verbs.STEP, cards.LIFT):
        return "fetch" if treasures else "explore", prize
    if treasures:
        return "dig" if stack[0] == prize else "dig-down", prize
    return "gamble" if stack[0] == UNKNOWN else "clear", stack[0]
