"""The words that several screens need: captions, and the names of cards, squares and deeds."""

from disk_of_doom.cards import CARDS
from disk_of_doom.game import View
from disk_of_doom.position import NOWHERE, SIDE
from handheld.text import phrase


class Message:
    """What a caption says. In the books it is written "heading | note | detail"."""

    square = NOWHERE  # That it is about, if it is not the one underfoot.

    def __init__(self, wording: str = "", **fields: object) -> None:
        parts = [part.strip().format(**fields) for part in (wording + "||").split("|")]
        self.heading, self.note, self.detail = parts[:3]


def card_words(code: int) -> list[str]:
    """The name and the effect of a tile or card."""
    card = CARDS[code]
    text = phrase("disk_of_doom/cards/cards", card.key)
    return text.format(price=card.price, amount=card.amount, counters=card.counters).split(" | ")


def card_name(code: int) -> str:
    return card_words(code)[0]


def square_name(square: int) -> str:
    return "abcde"[square % SIDE] + str(square // SIDE + 1)


def remark(view: View, seat: int, key: str) -> str:
    """What a computer player says at such a moment. A person says nothing."""
    grade = view.players[seat].grade
    if not grade:
        return ""
    remarks = phrase("disk_of_doom/cast/" + ("easy", "normal", "hard")[grade - 1], key).split(" | ")
    return remarks[(sum(view.players[seat].found) + view.tie_seed) % len(remarks)]
