"""Plays the Deep Dig by its buttons, and shows its screens on the tour."""

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from eureka.deep_dig import RICH, Run
from eureka.progress.deep_run import SavedRun
from eureka.progress.depths import Depths
from paydirt.records.eureka.hints import expected_score
from paydirt.saves import Records
from pilots import Handheld, eureka, plant, screen

if TYPE_CHECKING:
    from handheld.saves import Saves

RECORD = "eureka/game-deep0"


def run_at(depth: int, seed: int) -> Run:
    """As if the rich shaft had been cleared every time."""
    run = Run(seed)
    for _ in range(depth):
        run.choose(RICH)
        run.finish(0)  # Nothing was surveyed, so nothing is asked.
    return run


def plant_run(handheld: Handheld, run: Run, best: int = 0) -> None:
    """Switch on with this as the first player's run, between digs."""
    eureka.meet_everyone(handheld)
    plant(handheld, {RECORD: SavedRun(run, 0, 0, best).to_bytes()})


def surveyed(run: Run) -> Run:
    deque(run.survey(expected_score), maxlen=0)
    return run


def log_of(handheld: Handheld, player: int = 0) -> Depths:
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
    plant_run(handheld, run_at(3, 12), best=3)
    yield "deep-continue"
    handheld.keys("a right")
    yield "deep-shafts"
    handheld.keys("select")
    yield "deep-look"
    handheld.keys("a")
    yield "deep-play"
    eureka.play(handheld)
    yield "deep-cleared"
    handheld.keys("a a")
    assert screen(handheld) == "Play"
    eureka.play(handheld, eureka.hasty)
    yield "deep-missed"
    handheld.keys("a")
    yield "deep-ending"
    handheld.keys("b b select a right right")
    yield "deep-page"
    handheld.keys("b b")
