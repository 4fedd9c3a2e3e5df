"""What the result says, and that it is there to come back to."""

import pytest

from disk_of_doom.position import EASY, HARD, PERSON
from disk_of_doom.progress.results import figures
from pilots import choose, screen
from pilots.disk_of_doom import game_on, open_setup, position, resume

WON = "has 1 gold gold gold gold gold gold; stack a1 ring; events coffee"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("has 1 gold; has 2 copper; cash 1 3; cash 2 4", "Cash + treasure: $15 to $9"),
        ("has 2 trash; cash 1 4; cash 2 4", "Less trash wins: 0 to 1"),
        ("cash 1 4; cash 2 4", "A shared win!"),
        ("has 1 gold", "No soil left: most VP wins"),
    ],
)
def test_the_result_says_what_broke_a_tie(simulator, says, lines, words):
    resume(
        simulator, position(f"soil none; stack a1 empty; events coffee; {lines}", (PERSON, EASY))
    )
    simulator.keys("a")
    assert words in says(simulator)


def test_the_result_comes_back_after_a_switch_off_until_it_is_left(simulator, says):
    resume(simulator, position(WON, (PERSON, EASY)))
    simulator.keys("a")
    before = simulator.picture()
    simulator.power_cycle()
    simulator.settle()
    simulator.keys("a")
    assert screen(simulator) == "Result" and simulator.picture() == before
    simulator.keys("b")
    assert not simulator.app.saves.read("disk_of_doom/game") and "continue" not in says(simulator)


def test_a_finished_game_does_not_stand_in_the_way_of_a_new_one(simulator):
    resume(simulator, position(f"{WON}; dig", (PERSON, EASY)))
    simulator.power_cycle()
    simulator.settle()
    simulator.keys("down")
    open_setup(simulator)
    choose(simulator, "Start")
    assert not game_on(simulator).over


def test_awards_go_to_people_first_and_their_figures_are_true(simulator, says):
    game = position(
        "players 4; has 1 gold gold gold gold; stack a1 ring; dig", (HARD, PERSON, HARD, PERSON)
    )
    for player, count in zip(game.players, (9, 2, 8, 1), strict=True):
        player.steps, player.scans, player.spent = count, count + 10, count + 20
    resume(simulator, game)
    simulator.keys("a")
    assert "Big Spender: Guest 2 Spent $22 Sharp Ears: Guest 4 Scans made: 11" in says(simulator)
    assert f"Magpie Dug up ${figures(game, 0)['treasure']} of" in says(simulator)
    assert "Rambler: Magpie Steps taken: 9" in says(simulator)
