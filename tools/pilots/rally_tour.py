"""The Rally's part of the tour, from the home screen and back."""

from collections.abc import Iterator

from disk_of_doom.game import Game
from pilots import Handheld, choose, disk_of_doom, go_home, plant

#: Field 10, with the player one dig from the star.
LAST_DIG = "field 10 seat 1; has 1 disk disk; stack a1 disk; stack b1 trash bomb; seen 1 b1 1 2"
_PROFILE = 5  # Of the first player.


def plant_rally(handheld: Handheld, marks: bytes, lines: str) -> Game:
    """Give the first player those marks and that game to continue, and switch off and on."""
    game = disk_of_doom.position(lines)
    for seat, player in enumerate(game.players):
        player.grade = player.profile = 3 if game.pawn(seat) else 0
    game.players[-game.first].profile = _PROFILE
    plant(handheld, {"disk_of_doom/rally0": marks, "disk_of_doom/game-rally0": game.to_bytes()})
    return game


def tour(handheld: Handheld) -> Iterator[str]:
    plant_rally(handheld, bytes([2, 1, 2, 2, 1, 1, 2, 1, 1]), LAST_DIG)
    handheld.keys("a")
    yield "rally-play"
    handheld.keys("start")
    choose(handheld, "This field's star")
    yield "rally-star"
    handheld.keys("a b a a")
    yield "rally-ending"
    handheld.keys("a a a")
    yield "rally-result"
    handheld.keys("a a")
    yield "rally-junk"
    handheld.keys("b")
    yield "rally-map"
    handheld.keys("left a")
    yield "rally-card"
    handheld.keys("a")
    go_home(handheld)
