"""One seat's view of the game: all that the screens and the computer players ever get."""

from __future__ import annotations

from array import array

from micropython import const

from disk_of_doom.cards import UNKNOWN
from disk_of_doom.facts import HAPPENING_SIZE, NEWEST_CARD, PLAYER_FACTS, TURN
from disk_of_doom.field import ONLOOKER, PLACES, SEEN_BY, STACK, TILE_MASK
from disk_of_doom.moves import SEAT_SHIFT
from disk_of_doom.position import Position

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.rules import Game

_NO_SECRETS = array("H", bytes(2 * (PLAYER_FACTS - NEWEST_CARD)))


class View(Position):
    """A copy of the position with the secrets left out. It keeps no hold on the game."""

    seat = ONLOOKER

    def refresh(self, game: Game, seat: int) -> None:
        """Become what `seat`, or the ONLOOKER, now sees."""
        self.seat = seat
        self.facts[:] = game.facts
        self.heights[:] = game.heights
        self.soil[:] = game.sights[seat * PLACES : (seat + 1) * PLACES]
        self.news = game.news
        for other in range(len(self.players)):
            if other != seat:
                self.players[other][NEWEST_CARD:] = _NO_SECRETS

    def tile(self, square: int, depth: int) -> int:
        """The tile `depth` below the top of a stack that is taller than that, or UNKNOWN."""
        place = self.soil[square * STACK + self.heights[square] - 1 - depth]
        return place & TILE_MASK if place & SEEN_BY << self.seat else UNKNOWN

    def happening(self, age: int, part: int) -> int:
        """One part of a recent happening. The newest has age 0."""
        return self.news[age * HAPPENING_SIZE + part]

    def own(self, move: int) -> int:
        """`move` as made by this seat, whoever's turn it is."""
        return move if self.seat == self.facts[TURN] else move | self.seat + 1 << SEAT_SHIFT
