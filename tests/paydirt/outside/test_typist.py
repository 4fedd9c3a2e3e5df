import pytest

from paydirt.outside.typist import Typist
from pilots import open_keyboard, screen


@pytest.fixture
def type_keys(simulator):
    """Types them all at once, and returns those that were not taken."""
    open_keyboard(simulator)
    typist = Typist()

    def run(*keys):
        left = [key for key in keys if not typist.take(simulator.app, key)]
        while typist.is_busy:
            key = typist.next_key(simulator.app)
            simulator.tap(key) if key else simulator.frame()
        simulator.settle()
        return left

    return run


def test_every_key_of_the_game_s_keyboard_can_be_typed(simulator, type_keys):
    for letter in simulator.app.scene.letters:
        type_keys("backspace", "backspace", letter.lower())
        assert simulator.app.scene.typed == letter


def test_enter_waits_for_the_letters_and_what_follows_it_presses_nothing(simulator, type_keys):
    assert type_keys(*"fay", "backspace", "enter", *"aaa") == []
    assert (screen(simulator), simulator.app.scene.player.name) == ("Faces", "Fa")
    assert type_keys("x", "enter") == ["x", "enter"]


def test_x_is_the_button_to_someone_who_steers_and_a_letter_to_someone_who_types(
    simulator, type_keys
):
    assert type_keys("x", "right", "x", "z", " ", "m", "x", "ч") == ["right", "x", "z", " ", "ч"]
    assert simulator.app.scene.typed == "XMX"


def test_a_dimmed_screen_loses_no_letter(simulator, type_keys):
    simulator.shortest_sleep_ms = 5000
    simulator.wait(300_000)
    assert simulator.app.power.is_dim
    simulator.shortest_sleep_ms = 1
    type_keys("a")
    assert simulator.app.scene.typed == "A"
