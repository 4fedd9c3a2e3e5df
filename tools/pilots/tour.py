"""A walk past every screen of a new handheld. It yields a name wherever there is one to see."""

from collections.abc import Iterator

from disk_of_doom.cards import COFFEE, COLLECTOR, DISK_PART, FIRST_EVENT, GOLD, OLD_MAP, SHOVEL
from disk_of_doom.deal import new_game
from disk_of_doom.facts import (
    CASH,
    COUNTERS,
    EASY,
    HAND,
    HAND_SIZE,
    HARD,
    HELD,
    NORMAL,
    PERSON,
    ROUND,
)
from eureka.game import Game
from paydirt.levels import load_levels
from pilots import Handheld, choose, disk_of_doom, eureka, go_home


def tour(handheld: Handheld) -> Iterator[str]:
    yield "home"
    handheld.keys("start")
    yield "settings"
    yield from _help(handheld, "help")
    yield from _eureka_first_game(handheld)
    yield from _eureka_campaign(handheld)
    yield from _doom_first_game(handheld)
    yield from _doom_pack(handheld)
    handheld.hardware.battery_volts = 3.45
    handheld.wait(6000)
    handheld.settle()
    yield "battery-low"
    handheld.execute("app.leave('handheld.crash.Crash', MemoryError)")
    handheld.keys("up")
    yield "error"


def _help(handheld: Handheld, name: str) -> Iterator[str]:
    choose(handheld, "Help")
    first = handheld.evaluate("app.scene.page")
    while True:
        yield f"{name}-{handheld.evaluate('app.scene.page') + 1:02}"
        handheld.keys("a")
        if handheld.evaluate("app.scene.page") == first:
            break
    handheld.keys("b")


def _eureka_first_game(handheld: Handheld) -> Iterator[str]:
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
    yield "eureka-hint"
    handheld.keys("start")
    yield "eureka-pause"
    yield from _help(handheld, "eureka-help")
    handheld.keys("start")
    choose(handheld, "Restart")
    yield "eureka-restart"
    handheld.keys("b b")
    for game in eureka.playing(handheld, eureka.hasty):
        if not game.mine.waiting:
            break
    handheld.keys("left")
    yield "eureka-scoring"
    eureka.play(handheld)
    yield "eureka-result"
    choose(handheld, "Review")
    yield "eureka-review"
    handheld.keys("a")
    yield "eureka-review-decision"
    handheld.keys("select")
    yield "eureka-review-board"
    handheld.keys("b b")


def _eureka_campaign(handheld: Handheld) -> Iterator[str]:
    eureka.plant_booklet(handheld, levels_won=15, open_chapters=3)
    eureka.open_map(handheld)
    yield "eureka-map"
    handheld.keys("a")
    yield "eureka-letter"
    handheld.keys("a a")
    yield "eureka-sidekick"
    handheld.keys("a")
    yield "eureka-card"
    handheld.keys("b select")
    yield "eureka-players"
    handheld.keys("select")
    choose(handheld, "Rename")
    yield "eureka-rename"
    handheld.keys("b")
    choose(handheld, "Enter")
    handheld.keys("down down a up a a down a a up up a")
    yield "eureka-code"
    eureka.resume(handheld, Game(load_levels()[-1].setup, seed=4, level=25))
    handheld.keys("a a a down")
    yield "eureka-last-level"
    eureka.play(handheld, eureka.hasty)
    yield "eureka-boom"
    handheld.keys("a")
    yield "eureka-boom-result"
    go_home(handheld)


def _doom_first_game(handheld: Handheld) -> Iterator[str]:
    handheld.keys("right a")
    yield "doom-welcome"
    handheld.keys("a a b")
    yield "doom-lesson-page"
    handheld.keys("a")
    yield "doom-lesson"
    handheld.keys("select")
    disk_of_doom.start(handheld, (PERSON, PERSON, NORMAL, HARD))
    for game in disk_of_doom.playing(handheld):
        if game.facts[ROUND] >= 4:
            break
    yield "doom-play"
    handheld.keys("start")
    yield from _help(handheld, "doom-help")
    handheld.keys("start")
    choose(handheld, "Act out of turn")
    yield "doom-out-of-turn"
    handheld.keys("b")
    yield "doom-cover"
    disk_of_doom.play(handheld)
    yield "doom-result"
    handheld.keys("b")
    yield "doom-setup"


def _doom_pack(handheld: Handheld) -> Iterator[str]:
    game = new_game(5, (PERSON, EASY), 0)
    player = game.players[0]
    player[CASH] = 12
    player[COUNTERS + SHOVEL] = 0
    player[HELD + GOLD] = 2
    player[HELD + DISK_PART] = 1
    for card in (COFFEE, OLD_MAP, COLLECTOR):
        player[HAND - FIRST_EVENT + card] += 1
        player[HAND_SIZE] += 1
    disk_of_doom.resume(handheld, game)
    handheld.keys("select")
    yield "doom-pack"
    for page in ("Shop", "Sell", "Repair", "What happened", "Cards"):
        choose(handheld, page)
        yield "doom-" + page.lower().replace(" ", "-")
        if page == "Shop":  # The most that is ever open at once.
            handheld.keys("start")
            choose(handheld, "Help")
            handheld.keys("b")
        if page != "Cards":
            handheld.keys("b")
    choose(handheld, "Old Map")
    handheld.keys("right down a")
    yield "doom-old-map"
    handheld.keys("a a")
    yield "doom-worn-out"
    handheld.keys("b")
    go_home(handheld)
    yield "home-continue"
