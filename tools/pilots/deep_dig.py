"""Plays the Deep Dig by its buttons, and shows its screens on the tour."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from eureka.deep_dig import Run
from eureka.moves import ROLL
from eureka.progress.deep_run import Depths, SavedRun
from paydirt.autoplay.deep_dig import best_basket
from paydirt.saves import Records
from pilots import Handheld, eureka, plant, screen

if TYPE_CHECKING:
    from handheld.saves import Saves

RECORD = "eureka/game-deep0"


def run_at(depth: int, seed: int, gems: int = 12) -> Run:
    """In the shop, as if each dig had won so many `gems`, and the advisor had spent them so far."""
    run = Run(seed)
    for _ in range(depth):
        for number in best_basket(run):
            run.trade(number)
        run.finish(gems)
    return run


def plant_run(handheld: Handheld, run: Run, best: int = 0) -> None:
    """Switch on with this as the first player's run, between digs."""
    eureka.meet_everyone(handheld)
    plant(handheld, {RECORD: SavedRun(run, 0, 0, best).to_bytes()})


def point_at_lift(handheld: Handheld) -> None:
    while handheld.evaluate("app.scene.cursor != app.scene.lift"):
        handheld.keys("right")


def leave_shop(handheld: Handheld) -> None:
    point_at_lift(handheld)
    handheld.keys("a")


def depths_of(handheld: Handheld, player: int = 0) -> Depths:
    return Depths(cast("Saves", eureka.records_of(handheld)), player)


def tour(handheld: Handheld) -> Iterator[str]:
    records = Records({})
    for player, depth in ((0, 3), (1, 6), (2, 1)):
        log = Depths(cast("Saves", records), player)
        log.unaided = depth
        log.save()
    plant(handheld, records)
    eureka.open_map(handheld)
    eureka.open_sign(handheld, "deep")
    yield "deep-pithead"
    handheld.keys("a")
    yield "deep-welcome"
    handheld.keys("a")
    yield "deep-first-shafts"
    plant_run(handheld, run_at(3, 12, gems=16), best=3)
    yield "deep-continue"
    handheld.keys("a")
    yield "deep-shop"
    handheld.keys("a")
    yield "deep-bought"
    leave_shop(handheld)
    handheld.keys("right")
    yield "deep-shafts"
    handheld.keys("select")
    yield "deep-look"
    handheld.keys("a")
    yield "deep-play"
    for game in eureka.playing(handheld):
        if not game.refusal(ROLL) and game.mine.is_past_flag():
            break
    yield "deep-past-flag"
    handheld.keys("a")
    yield "deep-dig-on"
    handheld.keys("b")
    eureka.play(handheld)
    yield "deep-cleared"
    handheld.keys("a")
    leave_shop(handheld)
    handheld.keys("right a")
    assert screen(handheld) == "Play"
    eureka.play(handheld, eureka.hasty)
    yield "deep-missed"
    handheld.keys("a")
    yield "deep-ending"
    handheld.keys("b b select a right right")
    yield "deep-page"
    handheld.keys("b b")
