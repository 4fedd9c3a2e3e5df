"""Nothing flashes more than three times a second over more than a small patch.

As in WCAG 2, a flash is a rise and a fall of a tenth in relative luminance. The patch is a
sixteenth of the screen, sampled at every third pixel. The animations run at their fastest.
"""

import numpy
import pytest

from contrast import luminance
from handheld.colours import CREAM, INK
from handheld.layout import HEIGHT, WIDTH
from pilots.tour import tour

SMALL_PATCH = WIDTH * HEIGHT // 16
STRIDE = 3
FASTEST = 0.5
LINEAR = numpy.array([luminance(value * 0x010101) for value in range(256)], "float32")
WEIGHTS = numpy.array([0.2126, 0.7152, 0.0722], "float32")


def most_flashing(frames):
    """The most pixels that turn light or dark seven times in one second of (ms, RGB) frames."""
    if len(frames) < 8:
        return 0
    turns, most = [], 0
    extreme, way = None, 0
    for time, rgb in frames:
        light = LINEAR[numpy.frombuffer(rgb, "uint8").reshape(-1, 3)[::STRIDE]] @ WEIGHTS
        extreme = light if extreme is None else extreme
        change = light - extreme
        has_turned = (abs(change) >= 0.1) & (numpy.sign(change) != way)
        way = numpy.where(has_turned, numpy.sign(change), way)
        extreme = numpy.where(numpy.sign(change) == way, light, extreme)
        turns = [turn for turn in turns if turn[0] > time - 1000] + [(time, has_turned)]
        most = max(most, int((numpy.sum([turn[1] for turn in turns], axis=0) >= 7).sum()))
    return most * STRIDE


@pytest.fixture
def films(simulator):
    """The simulator's animations, by their generators' names. Eureka!'s moves are sampled."""
    films = []

    def filmed(steps):
        frames, time = [(0, bytes(simulator.rgb()))], 0
        films.append((steps.__qualname__, frames))
        for pause in steps:
            simulator.app.canvas.flush()
            frames.append((time, bytes(simulator.rgb())))
            time += pause * FASTEST
            yield pause

    def watch():
        animate = simulator.app.stage.animate

        def film_and_animate(steps, guards=False):
            seen = [name for name, _ in films].count(steps.__qualname__)
            is_routine = steps.__qualname__.startswith("PlayView") and seen > 25
            animate(steps if is_routine else filmed(steps), guards)

        simulator.app.stage.animate = film_and_animate

    power_on = simulator.power_on
    simulator.power_on = lambda *arguments, **how: (power_on(*arguments, **how), watch())
    watch()
    return films


def test_no_animation_in_either_game_flashes(simulator, films):
    for _ in tour(simulator):
        pass
    simulator.power_cycle()
    simulator.settle()
    simulator.execute("from eureka.screens.views.scores import doff; app.stage.animate(doff(app))")
    simulator.frame()
    simulator.settle()
    assert {name for name, frames in films if most_flashing(frames) > SMALL_PATCH} == set()
    filmed = {name for name, _ in films}
    assert {"Result.celebrate", "doff", "FiveAlike.cheer", "PlayView.show_move"} <= filmed


@pytest.mark.parametrize(
    ("ms", "width", "is_caught"), [(250, 80, True), (400, 80, False), (50, 9, False)]
)
def test_a_strobe_is_noticed_unless_it_is_slow_or_small(simulator, films, ms, width, is_caught):
    def strobe():
        for colour in (CREAM, INK) * 8:
            simulator.app.canvas.fill(0, 0, width, 100, colour)
            yield ms

    simulator.app.stage.animate(strobe())
    simulator.frame()
    simulator.settle()
    assert (most_flashing(films[0][1]) > SMALL_PATCH) == is_caught
