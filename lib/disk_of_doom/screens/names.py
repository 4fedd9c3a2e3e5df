"""What the players, tiles and cards are called."""

from __future__ import annotations

from micropython import const

from disk_of_doom.facts import FIRST, KIND, SITTER, WHAT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.view import View

# The fields of a line of cards.txt.
KEY = const(0)
NAME = const(1)
EXPLANATION = const(2)

_SITTERS = (b"Player %d", b"Dozy", b"Sniffer", b"Magpie")


def number_of(view: View, seat: int) -> int:
    """Which pawn a seat has, from 0. Seats go round at a rematch, but players keep their pawns."""
    return (view.facts[FIRST] + seat) % len(view.players)


def sitter_name(sitter: int, number: int) -> bytes:
    return _SITTERS[sitter] if sitter else _SITTERS[sitter] % (number + 1)


def name_of(view: View, seat: int) -> bytes:
    return sitter_name(view.players[seat][SITTER], number_of(view, seat))


def portrait_of(name: bytes) -> str:
    return "faces/" + name.decode().lower().replace(" ", "")


def _read_fields(book: str, line: int) -> list[bytes]:
    with open("/assets/text/%s.txt" % book, "rb") as file:
        return file.read().split(b"\n")[line].strip().split(b"|")


def read_card(code: int) -> list[bytes]:
    return _read_fields("cards", code)


def deed(view: View, age: int) -> bytes:
    """A happening in a few public words, or b"" if it is not worth any."""
    words = _read_fields("happenings", view.happening(age, KIND))[1]
    return words % read_card(view.happening(age, WHAT))[NAME] if b"%" in words else words


def picture_of(key: bytes) -> str:
    return "disk_of_doom/cards/" + key.decode()
