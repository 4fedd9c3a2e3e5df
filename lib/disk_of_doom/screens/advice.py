"""Sniffer thinks over the picture of the pack, and then gives his hint on the field."""

from disk_of_doom import verbs
from disk_of_doom.cards import AT_SQUARE, CARDS, FIRST_EVENT
from disk_of_doom.hints import Hint, hint
from disk_of_doom.screens.sprites import CAPTION_Y
from disk_of_doom.screens.wording import Message, card_name, card_words, square_name
from disk_of_doom.session import GameSession
from handheld.colours import GOLD, INK
from handheld.layout import LINE, WIDTH
from handheld.scene import Scene
from handheld.text import phrase
from tabletop.types import Task

_VERBS = {
    verbs.STEP: "step",
    verbs.SCAN: "scan",
    verbs.DIG: "dig",
    verbs.DIG_DEEPER: "dig",
    verbs.DIG_BY_HAND: "dig",
    verbs.SELL: "sell",
    verbs.BUY: "buy",
}


class Sniffing(Scene):
    session: GameSession
    can_pause = False

    def paint(self) -> None:
        self.canvas.fill(0, CAPTION_Y, WIDTH, 2 * LINE, INK)
        self.canvas.text(phrase("disk_of_doom/hints/hints", "think"), 2, CAPTION_Y, GOLD)

    def think(self) -> Task:
        message = _in_words(hint(self.session.view))
        yield
        self.session.show_field(message)


def _in_words(found: Hint) -> Message:
    """The first line says what to do, and the second why."""
    verb, target = found.move & verbs.VERB_MASK, found.move >> verbs.TARGET_SHIFT
    is_aimed = CARDS[verb].aim == AT_SQUARE
    square = target if is_aimed else found.square
    if verb >= FIRST_EVENT:
        key, card = "play-on-square" if is_aimed else "play", verb
    else:
        key = _VERBS.get(verb, found.reason)
        card = target if verb in (verbs.BUY, verbs.SELL) else found.card
    text = phrase("disk_of_doom/hints/hints", key)
    message = Message(text, card=card_name(card), square=square_name(square))
    name, effect = card_words(found.card)
    reason = phrase("disk_of_doom/hints/reasons", found.reason)
    message.detail = reason.format(card=name, text=effect, square=square_name(square))
    if verb == verbs.STEP or is_aimed:
        message.square = square
    return message
