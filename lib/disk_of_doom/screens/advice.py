"""What the caption says or asks when a person's move cannot simply be made, and Sniffer's hints."""

from __future__ import annotations

from micropython import const

from disk_of_doom import refusals, verbs
from disk_of_doom.cards import (
    AT_SQUARE,
    CARDS,
    COFFEE,
    FIRST_EVENT,
    PIECES,
    REPAIR_PRICE,
    WIDE_COIL,
    WORK_GLOVES,
)
from disk_of_doom.rules import aimed
from disk_of_doom.screens.table import direction_of
from disk_of_doom.session import card_words, square_name
from handheld.keys import LEFT, RIGHT, A
from handheld.layout import GLYPH_RIGHT
from handheld.scene import BUTTON_WORDS
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from disk_of_doom.hints import Hint
    from disk_of_doom.screens.table import Table

    Play = Any  # The play screen, which imports this module.
    Answers = list[tuple[str, tuple[int, ...]]]


_VERBS = {
    verbs.STEP: "step",
    verbs.SCAN: "scan",
    verbs.DIG: "dig",
    verbs.DIG_DEEPER: "dig",
    verbs.DIG_BY_HAND: "dig",
    verbs.SELL: "sell",
    verbs.BUY: "buy",
}


def _text(key: str) -> str:
    return phrase("disk_of_doom/questions/questions", key)


def query(scene: Play, move: int, is_doubtful: bool) -> None:
    """`is_doubtful` means that the move may be a slip, or that a Wide Coil has to be aimed."""
    view = scene.view
    player = view.players[view.seat]
    reason = view.objection(move)
    is_possible = view.refusal(move) in (0, refusals.WORN_OUT)

    def aim(key: int) -> None:
        if key == A or direction_of(key):
            scene.attempt(aimed(verbs.SCAN, direction_of(key)))

    if is_doubtful and is_possible and move == verbs.SCAN and player.owns(WIDE_COIL):
        scene.table.say(_text("wide-coil"))
        scene.ask(_text("wide-coil-buttons"), aim)
    elif is_doubtful and is_possible and move != verbs.SCAN:
        tile = PIECES[view.tile(player.square)].key
        _offer(scene, _text(tile), [(_text("no"), ()), (_text("dig"), (move,))])
    elif reason == refusals.WORN_OUT:
        tool = verbs.DETECTOR if move & verbs.VERB_MASK == verbs.SCAN else verbs.SHOVEL
        answers: Answers = [(_text("no"), ())]
        if tool == verbs.SHOVEL and not view.refusal(verbs.DIG_BY_HAND):
            answers.insert(0, (_text("by-hand"), (verbs.DIG_BY_HAND,)))
        if not view.refusal(aimed(verbs.REPAIR, tool)):
            answers.insert(0, (_text("repair"), (aimed(verbs.REPAIR, tool), move)))
        key = "worn-shovel" if tool == verbs.SHOVEL else "worn-detector"
        _offer(scene, _text(key if player.cash >= REPAIR_PRICE else key + "-no-cash"), answers)
    elif not reason:
        _offer(scene, _text("scan"), [(_text("yes"), (move,)), (_text("no"), ())])
    else:
        scene.sound.play("handheld/refuse")
        if reason == refusals.NO_AP:
            step = "" if view.step_cost() else "-but-a-step"
            coffee = "-but-coffee" if COFFEE in player.hand else ""
            scene.table.say(_text("no-ap" + step + coffee))
        elif reason in (refusals.NO_SOIL, refusals.POINTLESS):
            scene.table.say(
                _text("no-soil-there" if reason == refusals.NO_SOIL else "known-already")
            )


def _offer(scene: Play, caption: str, answers: Answers, cursor: int = 0) -> None:
    """Ask in the caption. Each answer has its moves, and the first must do no harm."""

    def answer(key: int) -> None:
        moves = answers[cursor][1]
        if key in (LEFT, RIGHT):
            _offer(scene, caption, answers, (cursor + (1 if key == RIGHT else -1)) % len(answers))
        elif key == A and moves:
            for move in moves[:-1]:
                scene.session.apply(move)
            scene.attempt(moves[-1])

    labels = [
        (chr(GLYPH_RIGHT) if index == cursor else "  ") + label
        for index, (label, _) in enumerate(answers)
    ]
    scene.table.say(caption)
    scene.table.lines[2] = "  ".join(labels).format(
        price=REPAIR_PRICE, amount=PIECES[WORK_GLOVES].amount
    )
    scene.ask(BUTTON_WORDS["choose"] + "|" + BUTTON_WORDS["back"], answer)


def tell_hint(table: Table, found: Hint) -> None:
    """The first line says what to do, and the second why."""
    verb, target = found.move & verbs.VERB_MASK, found.move >> verbs.TARGET_SHIFT
    is_card = verb >= FIRST_EVENT
    is_aimed = is_card and CARDS[verb].aim == AT_SQUARE
    square = target if is_aimed else found.square
    key = "play-on-square" if is_aimed else "play" if is_card else _VERBS.get(verb, found.reason)
    card = verb if is_card else target if verb in (verbs.BUY, verbs.SELL) else found.card
    name, effect = card_words(found.card)
    text = phrase("disk_of_doom/hints/hints", key)
    table.say(text, card=card_words(card)[0], square=square_name(square))
    reason = phrase("disk_of_doom/hints/reasons", found.reason)
    table.lines[2] = reason.format(card=name, text=effect, square=square_name(square))
    if verb == verbs.STEP or is_aimed:
        table.square = square
