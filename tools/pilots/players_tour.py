"""The players' part of the tour: the screens around a game of Eureka!, from home and back."""

from collections.abc import Iterator

from eureka.codes import code_for
from eureka.game import Game
from paydirt.levels import load_levels
from pilots import Handheld, choose, eureka, go_home, pick, screen, type_in


def tour(handheld: Handheld) -> Iterator[str]:
    yield from _campaign(handheld)
    yield from _duel(handheld)
    yield from _codes(handheld)
    yield from _page(handheld)
    yield from _ending(handheld)


def _campaign(handheld: Handheld) -> Iterator[str]:
    eureka.plant_booklet(handheld, levels_won=15, open_chapters=3)
    handheld.keys("left a")
    yield "players-picker"
    handheld.keys("a")
    yield "eureka-map"
    handheld.keys("a")
    yield "eureka-letter"
    handheld.keys("a")
    yield "eureka-card"
    handheld.keys("a")
    yield "eureka-sidekick"
    handheld.keys("a start")
    choose(handheld, "Mine map")
    eureka.go_to_stop(handheld, 0, 0)
    handheld.keys("a")
    yield "eureka-first-letter"
    handheld.keys("b")
    eureka.open_sign(handheld, "duel")
    yield "eureka-open-duel"
    handheld.keys("b")


def _duel(handheld: Handheld) -> Iterator[str]:
    game = Game(load_levels()[0].setup, seed=5, level=1)
    last = eureka.play_ahead(game)
    eureka.resume(handheld, game)
    eureka.make(handheld, game, last)
    eureka.point_at_button(handheld, "duel")
    yield "eureka-result-best"
    handheld.keys("select")
    yield "eureka-finished-board"
    handheld.keys("b a")
    yield "eureka-duel-picker"
    pick(handheld, "New")
    type_in(handheld, "BEN")
    yield "players-naming"
    handheld.keys("select right")
    yield "players-faces"
    handheld.keys("a")
    yield "eureka-hand-over"
    for game in eureka.playing(handheld, eureka.hasty):
        if game.mine.round == 2 and not game.mine.waiting:
            break
    yield "eureka-duel-play"
    go_home(handheld)
    yield "players-continue"
    handheld.keys("a")
    eureka.play(handheld, eureka.hasty)
    yield "eureka-duel"
    handheld.keys("a")
    eureka.point_at_button(handheld, "rewind")
    yield "eureka-result-rewind"
    handheld.keys("a")
    eureka.play(handheld, eureka.hasty)
    yield "eureka-result-second-try"
    handheld.keys("b b select")  # The guest is offered the lesson on the way.
    pick(handheld, "Ada")


def _codes(handheld: Handheld) -> Iterator[str]:
    eureka.open_sign(handheld, "codes")
    handheld.keys("a")
    code = code_for(2, 77, 0, 201)
    type_in(handheld, code[:-1])
    handheld.keys("select")
    yield "eureka-code"
    type_in(handheld, code[-1])
    handheld.keys("select")
    eureka.play(handheld, eureka.hasty)
    yield "eureka-result-friend"
    handheld.keys("b")
    eureka.open_sign(handheld, "codes")
    handheld.keys("down down")
    yield "eureka-codes"
    handheld.keys("b b")


def _page(handheld: Handheld) -> Iterator[str]:
    handheld.keys("select a")
    for name in ("medals", "bests"):
        yield "players-page-" + name
        handheld.keys("a")
    handheld.keys("left left left left")
    yield "players-page-wins"
    handheld.keys("select")
    yield "players-edit"
    handheld.keys("b b b")


def whole_page(handheld: Handheld) -> Iterator[str]:
    """From home, once a game has been played, by way of a restart."""
    handheld.keys("select a left")
    yield "players-page-more"
    handheld.keys("a select")
    choose(handheld, "Erase")
    yield "players-erase"
    handheld.keys("b b")


def _ending(handheld: Handheld) -> Iterator[str]:
    eureka.plant_booklet(handheld, levels_won=25, open_chapters=5, has_seen_ending=False)
    eureka.open_map(handheld)
    assert screen(handheld) == "Ending"
    yield "eureka-ending"
    handheld.keys("a b")
