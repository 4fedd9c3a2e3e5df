"""Disk of Doom's part of the tour, from the home screen and back."""

from collections.abc import Iterator
from itertools import count

from disk_of_doom.game import Game
from disk_of_doom.position import EASY, HARD, NORMAL, PERSON
from pilots import Handheld, choose, disk_of_doom, go_home, help_pages
from pilots.disk_of_doom import pick, position

_RICH = (
    "cash 1 9; counters 1 5 0; has 1 gold gold ring disk coffee old-map collector; "
    "has 2 silver disk trash spade bicycle lift; stack a1 silver; events sunny-day"
)
_NEARLY_OVER = "has 1 disk gold gold copper ring; has 2 trash trash silver; stack a1 disk disk"


def tour(handheld: Handheld) -> Iterator[str]:
    yield from _lesson(handheld)
    yield from _first_game(handheld)
    yield from _pack(handheld)
    yield from _disk(handheld)


def _lesson(handheld: Handheld) -> Iterator[str]:
    handheld.keys("right a")
    yield "doom-welcome"
    handheld.keys("a")
    yield "doom-lesson-page"
    handheld.keys("a a b a")
    yield "doom-lesson"
    handheld.keys("start")
    choose(handheld, "Skip")


def _well_dug(seed: int) -> Game | None:
    """The game of that seed in its seventh round, if it lasts so long."""
    game = Game(seed, (PERSON, PERSON, NORMAL, HARD), 0)
    while game.round < 7 and not game.over:
        game.apply(disk_of_doom.clever_move(game))
    return None if game.over or game.turn else game


def _first_game(handheld: Handheld) -> Iterator[str]:
    choose(handheld, "House rules")
    handheld.keys("down down a")
    yield "doom-house-rules"
    handheld.keys("a a a b")  # Round to no head start again.
    disk_of_doom.start(handheld, (PERSON, PERSON, NORMAL, HARD))
    game = next(filter(None, map(_well_dug, count())))
    game.players[0].profile = handheld.evaluate("app.saves.read('disk_of_doom/seats')[0]")
    disk_of_doom.resume(handheld, game)
    handheld.keys("a")
    yield "doom-play"
    handheld.keys("start")
    yield from help_pages(handheld, "doom-help")
    handheld.keys("start")
    choose(handheld, "Act out of turn")
    yield "doom-out-of-turn"
    handheld.keys("b")
    yield "doom-cover"
    disk_of_doom.play(handheld)
    yield "doom-result"
    handheld.keys("right")
    yield "doom-awards"
    handheld.keys("left left")
    yield "doom-under-the-field"
    handheld.keys("b")
    yield "doom-setup"
    choose(handheld, "Albums")
    handheld.keys("a")
    yield "doom-album"
    handheld.keys("b")


def _pack(handheld: Handheld) -> Iterator[str]:
    disk_of_doom.resume(handheld, position(_RICH, (PERSON, EASY)))
    handheld.keys("select")
    yield "doom-pack"
    handheld.keys("a")
    yield "doom-shop"
    handheld.keys("b")
    pick(handheld, "recap")
    yield "doom-what-happened"
    handheld.keys("b")
    pick(handheld, "hint")
    yield "doom-hint"
    handheld.keys("select")
    pick(handheld, "old-map")
    handheld.keys("right down a")
    yield "doom-old-map"
    handheld.keys("a")
    yield "doom-worn-out"
    handheld.keys("b")


def _disk(handheld: Handheld) -> Iterator[str]:
    disk_of_doom.resume(handheld, position(_NEARLY_OVER, (PERSON, HARD)))
    handheld.keys("a")
    yield "doom-two-parts"
    handheld.keys("a")
    yield "doom-one-to-go"
    handheld.keys("a a")
    yield "doom-disk-whole"
    go_home(handheld)
