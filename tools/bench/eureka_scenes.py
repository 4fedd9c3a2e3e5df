"""What the benchmark plays of Eureka!."""

from bench.probe import Probe, resume
from pilots import choose, deep_dig, eureka

PLAY_SCREEN = "eureka.screens.play.Play"
ARROWS_MAKE_MOVES = ("eureka.screens.review.Review",)  # Each plays a round over again.

_HEAVIEST_LEVEL = 25


def eureka_level_1(handheld: Probe) -> None:
    eureka.open_map(handheld)
    eureka.start_level(handheld, 1)
    _play_eureka(handheld)


def eureka_heaviest(handheld: Probe) -> None:
    """With a full booklet."""
    eureka.plant_booklet(handheld, levels_won=25, open_chapters=5)
    eureka.open_map(handheld)
    eureka.start_level(handheld, _HEAVIEST_LEVEL)
    _play_eureka(handheld)


def eureka_hints(handheld: Probe) -> None:
    """Every move is asked for."""
    eureka.open_map(handheld)
    eureka.start_level(handheld, 5)
    while handheld.screen == PLAY_SCREEN:
        if not handheld.evaluate("app.scene.hints"):
            with handheld.timed("hint_ms_p95"):
                handheld.keys("select")
            if handheld.screen.endswith("Dialog"):
                choose(handheld, "Yes")
        eureka.follow_hint(handheld)
    _review(handheld)


def eureka_deep_dig(handheld: Probe) -> None:
    """Far down, where levels are fullest. Making both shafts' levels is timed."""
    deep_dig.plant_run(handheld, deep_dig.run_at(7, 12, gems=20))
    handheld.keys("a right left a")
    deep_dig.leave_shop(handheld)
    handheld.keys("right left select b a")
    eureka.play(handheld)
    with handheld.timed("review_ms"):  # Here there is no memory to prepare it beforehand.
        handheld.keys("select")
    handheld.keys("b a")
    deep_dig.point_at_lift(handheld)
    handheld.tap("a")
    with handheld.timed("level_ms"):
        while handheld.busy and handheld.evaluate("len(getattr(app.scene, 'shafts', ()))") < 2:
            handheld.frame()
    handheld.settle()
    handheld.keys("right a")
    for _ in range(2):  # The roll, and a die: a kit makes the advisor's work heavier.
        eureka.follow_hint(handheld)
    eureka.play(handheld, eureka.hasty)
    handheld.keys("a a")


def _play_eureka(handheld: Probe) -> None:
    for game in eureka.playing(handheld):
        if game.mine.round == 10 and game.mine.waiting == 5:
            resume(handheld)
    _review(handheld)


def _review(handheld: Probe) -> None:
    """Asked for once the result screen has come to rest."""
    handheld.keys("a" if eureka.game_on(handheld).mine.would_boom() else "")
    eureka.point_at_button(handheld, "review")
    with handheld.timed("review_ms"):
        handheld.keys("a")
    handheld.keys("a right b b")
