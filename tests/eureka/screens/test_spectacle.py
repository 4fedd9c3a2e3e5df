"""Each place has its own scenery, and what is won is seen to arrive."""

import pytest

from eureka.game import Game
from eureka.layers import SIXES
from eureka.moves import PER_FACE, ROLL
from paydirt import GAME_ROOT
from paydirt.levels import load_levels
from pilots import deep_dig, eureka

SIX = 6 * PER_FACE + SIXES


def with_sixes(level, placed):
    game = Game(load_levels()[level - 1].setup, 3, level)
    game.rolls.extend([6] * 5)
    for move in [ROLL] + [SIX] * placed:
        game.apply(move)
    return game


def test_every_chapter_and_stratum_looks_different_and_is_legible(simulator):
    """The `simulator` holds all that is written, a dialog too, to the contrast of its shades."""
    looks = {}

    def look():
        simulator.keys("a a down")
        simulator.app.stage.ask("eureka/play/end-early")
        simulator.keys("down b")
        looks[simulator.app.session.scenery] = simulator.picture().getpixel((159, 109))

    usual = simulator.app.canvas.palette[1]
    for level in (1, 10, 11, 20, 25):
        eureka.resume(simulator, Game(load_levels()[level - 1].setup, 3, level))
        look()
    for depth in range(8):
        deep_dig.plant_run(simulator, deep_dig.run_at(depth, 6))
        simulator.keys("a")
        if depth:
            deep_dig.leave_shop(simulator)
        simulator.keys("a")
        look()
    drawn = {path.stem for path in (GAME_ROOT / "assets/art/eureka/scenery").iterdir()}
    assert set(looks) == drawn and len(set(looks.values())) == 13
    simulator.keys("start")
    assert simulator.app.canvas.palette[1] == usual


def test_points_reach_the_score_only_as_their_gems_land(simulator):
    eureka.resume(simulator, game := with_sixes(6, 4))
    simulator.keys(" ".join(eureka.route_to(simulator, game, SIX)))
    view, heights, totals = simulator.app.scene.drawn, [], []
    simulator.tap("a")
    while simulator.busy:
        if view.gauges.total not in totals:
            totals.append(view.gauges.total)
        if len(totals) == 1 and len(simulator.app.canvas.sprites) > 1:
            heights.append(simulator.app.canvas.sprites[1].y)
        simulator.frame()
    assert totals == [24, 33, 42, 51, 60]
    assert heights == sorted(heights, reverse=True) and heights[0] - heights[-1] > 30


@pytest.mark.parametrize(
    ("level", "line"), [(6, "Dottie doubles"), (2, "Larry pays"), (16, "for Maggie")]
)
def test_a_sidekick_reacts_and_any_press_skips_it(simulator, says, level, line):
    eureka.resume(simulator, game := with_sixes(level, 4))
    simulator.keys(" ".join(eureka.route_to(simulator, game, SIX)))
    sprites = simulator.app.canvas.sprites
    simulator.tap("a")
    while simulator.busy and sprites[len(sprites) - 1].tile_width != 24:
        simulator.frame()
    assert line in says(simulator) and simulator.app.stage.animation
    simulator.tap("select" if level == 2 else "down")
    assert not simulator.app.stage.animation and len(sprites) <= 1
