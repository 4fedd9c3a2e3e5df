import random

import pytest

from disk_of_doom.position import PERSON
from handheld.layout import FOOTER_Y, HEIGHT, WIDTH
from paydirt.outside import touch
from paydirt.standins.hardware import KEYS
from pilots import disk_of_doom


@pytest.mark.parametrize("entry", ["a", "right a", "select"])
def test_the_hints_found_are_those_that_are_painted(simulator, entry):
    chance, keys_seen = random.Random(entry), set()
    for key in entry.split() + chance.choices([*KEYS, "a", "a"], k=25):
        simulator.keys(key)
        footer = simulator.picture().crop((0, FOOTER_Y, WIDTH, HEIGHT))
        paper = footer.getpixel((0, 0))
        inked = {
            x
            for x in range(WIDTH)
            for y in range(footer.height)
            if footer.getpixel((x, y)) != paper
        }
        for hint in touch.hints(simulator.app):
            left, top, width, _ = hint.box
            assert (
                top == FOOTER_Y
                and left in inked
                and inked & {*range(left + width - 4, left + width)}
            )
            assert touch.key_for(simulator.app, *[(left + width // 2, top + 4)] * 2) == hint.key
            inked -= {*range(left, left + width)}
            keys_seen.add(hint.key)
        assert not inked
    assert keys_seen >= {"a", "b", "start"}


def test_no_tap_above_the_hints_presses_anything(simulator):
    places = [(x, y) for x in range(0, WIDTH, 3) for y in range(FOOTER_Y)]
    assert not any(touch.key_for(simulator.app, place, place) for place in places)
    assert touch.suggestion(simulator.app).key == "a"


@pytest.mark.parametrize(
    ("end", "key"),
    [
        ((40, 110), "right"),
        ((-5, 125), "left"),
        ((14, 90), "up"),
        ((9, 150), "down"),
        ((14, 119), "a"),
    ],
)
def test_a_swipe_that_starts_on_a_hint_is_still_a_swipe(simulator, end, key):
    assert touch.key_for(simulator.app, (10, 123), end) == key


def test_tapping_never_lifts_a_cover_that_follows_a_computer_s_turn(simulator):
    disk_of_doom.open_setup(simulator)
    disk_of_doom.start(simulator, [PERSON, PERSON])
    simulator.app.session.follows_computer = True
    simulator.app.stage.switch("disk_of_doom.screens.cover.Cover", 0)
    simulator.settle()
    assert touch.key_for(simulator.app, (10, 123), (10, 123)) == ""
    assert touch.suggestion(simulator.app).key == "up"
    simulator.keys("up")
    assert touch.key_for(simulator.app, (10, 123), (10, 123)) == "a"


def test_a_stopped_game_has_no_hints():
    assert touch.key_for(None, (10, 123), (10, 123)) == "" and touch.suggestion(None) is None
