"""Puts the rules' report of a move into the two lines of a caption, for whoever is looking."""

from disk_of_doom import deeds
from disk_of_doom.cards import BOMB, CARDS, DISK_PART, TRASH, UNKNOWN
from disk_of_doom.game import View
from disk_of_doom.position import STACK, Entry, Report
from disk_of_doom.progress.album import find_of, key_of
from disk_of_doom.screens.wording import Message, card_name, card_words, remark, square_name
from disk_of_doom.session import GameSession
from handheld.text import phrase

_DEEDS = {deeds.KEPT: "keep", deeds.BOUGHT: "buy", deeds.SOLD: "sell", deeds.REPAIRED: "repair"}
_OUTCOMES = {
    deeds.EARNED: "earned-cash",
    deeds.FINED: "paid-a-fine",
    deeds.WORN: "wore-a-tool",
    deeds.WASHED: "washed-away",
    deeds.SHOWN: "shown",
    deeds.NOTHING_SHOWN: "nothing-shown",
    deeds.BURIED: "buried",
    deeds.RODE: "move",
    deeds.ROBBED: "robbed",
    deeds.MAPPED: "scan",
    deeds.TAPED: "repair",
    deeds.COLLECTED: "sell",
}


def latest_caption(session: GameSession) -> Message:
    """Of the last thing done by the player whose turn it is, or by the one who is looking.

    A rival's steps and scans need no words, so what came before them stays to be read.
    """
    view = session.view
    for report in view.log.reports():
        kind, seat = report.deed.kind, report.deed.seat
        if kind == deeds.TURN_BEGAN:
            break
        if seat == view.seat or seat == view.turn and kind not in (deeds.MOVED, deeds.SCANNED):
            return _of_report(session, report)
    return Message()


def _of_report(session: GameSession, report: Report) -> Message:
    view, deed = session.view, report.deed
    is_own = deed.seat == view.seat
    book = "disk_of_doom/captions/own" if is_own else "disk_of_doom/captions/rival"
    name = session.seats[deed.seat].name
    if deed.kind == deeds.DUG:
        return _of_find(session, report, book)
    if deed.kind in (deeds.SCANNED, deeds.MOVED):
        return _of_stack(view, report)
    card, text = card_words(view.hand[-1] if deed.kind == deeds.KEPT and is_own else deed.card)
    message = Message(phrase(book, _DEEDS.get(deed.kind, "card")), name=name, card=card, text=text)
    outcomes = [entry for entry in report.outcomes if entry.kind in _OUTCOMES]
    if len(outcomes) > 1 and outcomes[0].kind == deeds.FINED:
        return _of_fines(session, outcomes)
    if outcomes and deed.kind not in _DEEDS:
        message.detail = _of_outcomes(session, outcomes)
        if outcomes[0].kind == deeds.MAPPED:
            message.square = outcomes[0].square
    return message


def _of_find(session: GameSession, report: Report, book: str) -> Message:
    view, seat, tile = session.view, report.deed.seat, report.deed.card
    key = key_of(find_of(tile, report.deed.amount))
    find, wit = phrase("disk_of_doom/finds/finds", key).split(" | ")
    kind = "treasure" if tile < DISK_PART else CARDS[tile].key
    is_penalty = any(entry.kind == deeds.LOST_POINT for entry in report.outcomes)
    return Message(
        phrase(book, "is_new" if session.is_new_find else "dig"),
        name=session.seats[seat].name,
        card=find,
        amount=phrase(book, "penalty" if is_penalty else "treasure" if tile < TRASH else kind),
        text=card_words(BOMB)[1] if tile == BOMB else remark(view, seat, kind) or wit,
    )


def _short_name(tile: int) -> str:
    return phrase("disk_of_doom/panel", CARDS[tile].key)


def _of_stack(view: View, report: Report) -> Message:
    """What this seat knows of the stack underfoot, and of a second seen with a Wide Coil."""
    book = "disk_of_doom/captions/square"
    square = report.deed.square
    tiles = [view.tile(square, depth) for depth in range(view.heights[square])]
    while tiles and tiles[-1] == UNKNOWN:
        tiles.pop()
    detail = ""
    if tiles and tiles[0] == UNKNOWN:
        detail = phrase(book, "deeper").format(card=card_name(tiles[-1]), count=len(tiles))
    elif tiles:
        detail = card_words(tiles[0])[1]
        tiles = tiles[: STACK - 1]  # Four names would not fit.
    elif view.heights[square]:
        key = "seen-by-a-rival" if view.is_scanned(square) else "tiles-left-here"
        detail = phrase(book, key).format(count=view.heights[square])
    for entry in report.outcomes:
        if entry.kind == deeds.GLIMPSED:
            tile = _short_name(view.tile(entry.square))
            detail = phrase(book, "other").format(card=tile, square=square_name(entry.square))
    known = ", ".join([_short_name(tile) for tile in tiles])
    return Message(
        phrase("disk_of_doom/captions/own", "move" if report.deed.kind == deeds.MOVED else "scan"),
        square=square_name(square),
        card=known or phrase(book, "unknown" if view.heights[square] else "empty"),
        text=detail,
    )


def _of_fines(session: GameSession, outcomes: list[Entry]) -> Message:
    """It takes both lines to name several leaders."""
    seats, fine = session.seats, phrase("disk_of_doom/captions/fines", "each")
    fines = [fine.format(name=seats[each.seat].name, amount=each.amount) for each in outcomes]
    message = Message(phrase("disk_of_doom/captions/fines", "caption"))
    message.note = ", ".join(fines[:2])
    message.detail = ", ".join(fines[2:]) or message.detail
    return message


def _of_outcomes(session: GameSession, outcomes: list[Entry]) -> str:
    view, entry = session.view, outcomes[0]
    key, card, amount = _OUTCOMES[entry.kind], card_name(entry.card), entry.amount
    square = square_name(entry.square)
    if entry.kind == deeds.WASHED:
        lost = [each for each in outcomes if each.kind == deeds.WASHED and each.card < TRASH]
        card = ", ".join([_short_name(each.card) for each in lost])
        if len(lost) != 1:
            key = "washed-several" if lost else "washed-no-treasure"
        elif outcomes[-1].kind == deeds.BURIED:
            key = "buried"
        else:
            square = square_name(lost[0].square)
            key = "washed-away-own" if lost[0].amount >> view.seat & 1 else key
    elif entry.kind == deeds.COLLECTED and entry.card == DISK_PART:
        key = "sell-a-part"
    elif entry.kind == deeds.SHOWN:
        key = "shown-a-part" if entry.card == DISK_PART else key
        square = ", ".join([square_name(each.square) for each in outcomes])
    elif entry.kind in (deeds.WORN, deeds.TAPED):
        amount = view.players[entry.seat].tool_like(entry.card).counters
    return phrase("disk_of_doom/captions/outcomes", key).format(
        name=session.seats[entry.seat].name, card=card, amount=amount, square=square
    )
