"""Replays a record, refusing a bad line with the reason."""

from collections.abc import Sequence

from disk_of_doom import refusals, verbs
from disk_of_doom.cards import PIECES
from disk_of_doom.game import Game
from disk_of_doom.rules import aimed
from paydirt.records.disk_of_doom.setup import RULES, SETUP_LINES, ArrangedGame, set_up
from paydirt.records.disk_of_doom.words import (
    SPELLINGS,
    spelled,
    worth,
)
from paydirt.records.statements import Statement, quoted

OLDER_RULES = (
    f"This record names no rules, so it was played by rules {RULES}; "
    "one from release 1.0.0 was dealt by others."
)
_MOST_COUNTERS = max(card.counters for card in PIECES)

_VERBS = {opening: verb for verb, (opening, _) in SPELLINGS.items()}
_FIRST_WORDS = list(dict.fromkeys(opening.split()[0] for opening in _VERBS))
_KEPT_CARDS = [opening.split()[1] for opening in _VERBS if opening.startswith("play ")]

_REASONS = {
    refusals.GAME_OVER: "the game is over",
    refusals.NOT_YOUR_TURN: "it is seat {turn}'s turn, and that cannot be done out of turn",
    refusals.NO_AP: "seat {seat} has too few action points ({ap} left)",
    refusals.OFF_THE_FIELD: "that is off the edge of the field",
    refusals.NO_SOIL: "there is no soil on that square",
    refusals.WORN_OUT: "seat {seat}'s tool is worn out and needs a repair",
    refusals.NO_WIDE_COIL: "only a Wide Coil can be aimed, and seat {seat} has none",
    refusals.NOT_DIGGING: "no dig is under way, or the shovel reaches no deeper",
    refusals.SHOP_CLOSED: "the shop closes at the turn's first move, scan or dig",
    refusals.NO_CASH: "seat {seat} has too little cash (${cash} left)",
    refusals.ALREADY_OWNED: "seat {seat} already has that, or a better one",
    refusals.NO_SUCH_TREASURE: "seat {seat} holds no such treasure",
    refusals.FULLY_REPAIRED: "that would pass the tool's printed counters",
    refusals.NO_SUCH_CARD: "seat {seat} does not hold that card",
    refusals.NO_TRASH: "seat {seat} has no trash",
    refusals.NO_DISK_PART: "seat {seat} holds no disk part",
    refusals.NO_COIN: "seat {seat} holds no such treasure",
    refusals.NO_RIVAL_PART: "that seat is not an opponent with a disk part",
}


def replay(statements: Sequence[Statement]) -> Game:
    """`statements` starts with the `game` line."""
    body = statements[1:]
    count = next((n for n, line in enumerate(body) if line.words[0] not in SETUP_LINES), len(body))
    game = set_up(body[:count])
    for line in body[count:]:
        _play_line(game, line)
    return game


def _play_line(game: ArrangedGame, line: Statement) -> None:
    words = list(line.words)
    seat = turn = game.turn
    if words[0] == "seat":
        if len(words) < 3:
            raise line.error("seat is written like this: seat 2 play recycling")
        seat = line.number(words[1], "the seat", 1, len(game.players)) - 1
        del words[:2]
    times = 1
    if words[0] == "repair" and len(words) == 3:
        times = line.number(words.pop(), "the number of counters", 1, _MOST_COUNTERS)
    move = _read_move(line, words)
    if seat != turn:
        move |= seat + 1 << verbs.SEAT_SHIFT
    for _ in range(times):
        if reason := game.refusal(move):
            fields = {"turn": turn + 1, "ap": game.ap, "cash": game.players[seat].cash}
            text = f"{spelled(move)}: {_REASONS[reason].format(seat=seat + 1, **fields)}"
            raise line.error(f"{text}. {OLDER_RULES}" if game.may_be_older else text)
        game.apply(move)


def _read_move(line: Statement, words: list[str]) -> int:
    opening, *rest = words
    if opening in SETUP_LINES:
        raise line.error("set-up lines must come before the first move")
    if opening not in _FIRST_WORDS:
        known = ", ".join([*_FIRST_WORDS, "seat", *SETUP_LINES])
        raise line.error(f"unknown word {quoted(opening)}; use one of: {known}")
    if opening == "play":
        if not rest:
            raise line.error("play is written like this: play lift c3")
        opening += " " + _KEPT_CARDS[line.choice(rest.pop(0), "kept card", _KEPT_CARDS)]
    verb = _VERBS[opening]
    opening, vocabularies = SPELLINGS[verb]
    if verb == verbs.SCAN and not rest:
        return verb
    if len(rest) != len(vocabularies):
        example = " ".join([opening, *(vocabulary.words[1] for vocabulary in vocabularies)])
        raise line.error(f"{opening} is written like this: {example}")
    target = sum(worth(line, *pair) for pair in zip(rest, vocabularies, strict=True))
    return aimed(verb, target)
