"""Eureka!'s part of the tour, from the home screen and back."""

from collections.abc import Iterator

from eureka.game import Game
from eureka.moves import ROLL
from paydirt.levels import load_levels
from pilots import Handheld, choose, eureka, go_home, help_pages


def tour(handheld: Handheld) -> Iterator[str]:
    yield from _first_game(handheld)
    yield from _last_level(handheld)


def _first_game(handheld: Handheld) -> Iterator[str]:
    handheld.keys("a")
    yield "eureka-welcome"
    handheld.keys("a a a")
    yield "eureka-lesson-page"
    handheld.keys("a")
    yield "eureka-lesson"
    handheld.keys("select")
    for game in eureka.playing(handheld):
        if game.mine.round == 6 and game.mine.waiting == 3:
            yield "eureka-play"
            break
    handheld.keys("select")
    yield "eureka-first-hint"
    choose(handheld, "Yes")
    yield "eureka-hint"
    handheld.keys("start")
    yield "eureka-pause"
    yield from help_pages(handheld, "eureka-help")
    handheld.keys("start")
    choose(handheld, "Restart")
    yield "eureka-restart"
    handheld.keys("b b")
    for game in eureka.playing(handheld, eureka.hasty):
        if not game.mine.waiting:
            break
    if handheld.evaluate("app.scene.cursor.layer") == ROLL:
        handheld.keys("left")
    yield "eureka-scoring"
    eureka.play(handheld)
    yield "eureka-result"
    eureka.act(handheld, "review")
    yield "eureka-review-decision"
    handheld.keys("a")
    yield "eureka-review-board"
    handheld.keys("b b")


def _last_level(handheld: Handheld) -> Iterator[str]:
    eureka.resume(handheld, Game(load_levels()[-1].setup, seed=4, level=25))
    handheld.keys("a a a down")
    yield "eureka-last-level"
    eureka.play(handheld, eureka.hasty)
    yield "eureka-boom"
    handheld.keys("a")
    yield "eureka-boom-result"
    handheld.keys("b")
    go_home(handheld)
