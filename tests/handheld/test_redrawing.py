"""A press sends only what it changes, and leaves the picture that painting afresh would."""

import pytest

from disk_of_doom.cards import GOLD, RING
from disk_of_doom.game import Game
from disk_of_doom.position import EASY, PERSON
from pilots import disk_of_doom, eureka, screen

WHOLE_SCREEN = 160 * 128


def pixels_for(machine, key):
    machine.wait(1000)  # Past any guard against slips.
    machine.hold(key)
    sent = 0
    for frame in range(8):
        machine.frame()
        sent += machine.hardware.tally.pixels
        if frame == 1:
            machine.release(key)
    machine.settle()
    return sent


def assert_repainting_changes_nothing(machine, above=128):
    before = machine.picture().crop((0, 0, 160, above))
    machine.app.stage.repaint()
    machine.settle()
    assert machine.picture().crop((0, 0, 160, above)) == before


def test_a_question_over_the_mine_gives_back_what_it_covered(simulator):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    simulator.keys("a a a a a a right")
    before = simulator.picture()
    simulator.app.stage.ask("eureka/play/score-nothing")
    simulator.settle()
    assert pixels_for(simulator, "b") < 1.1 * WHOLE_SCREEN  # Once: a dialog keeps no copy.
    assert simulator.picture() == before
    simulator.keys("down")
    assert_repainting_changes_nothing(simulator)


def test_a_players_page_turns_under_its_banner(simulator):
    simulator.keys("select a")
    for _ in range(simulator.app.scene.count):
        assert 0 < pixels_for(simulator, "right") < 0.75 * WHOLE_SCREEN
        assert_repainting_changes_nothing(simulator)


@pytest.mark.parametrize("seat", range(4))
def test_changing_a_seat_redraws_the_portraits_and_its_rows(simulator, seat):
    disk_of_doom.open_setup(simulator)
    simulator.keys("down " * (seat + 1))
    for _ in range(6):
        assert 0 < pixels_for(simulator, "right") < 0.6 * WHOLE_SCREEN
        assert_repainting_changes_nothing(simulator)


def test_a_trade_redraws_the_goods_that_it_affects(simulator):
    game = Game(1, (PERSON, EASY), first=0)
    game.players[0].treasures = [GOLD, RING]
    disk_of_doom.resume(simulator, game)
    simulator.keys("select a")
    for steps in ("up left left", "left", "down"):
        simulator.keys(steps)
        moves = len(disk_of_doom.game_on(simulator).moves)
        assert 0 < pixels_for(simulator, "a") < 0.6 * WHOLE_SCREEN
        assert screen(simulator) == "Shop"
        assert len(disk_of_doom.game_on(simulator).moves) == moves + 1
        assert_repainting_changes_nothing(simulator, above=110)  # The last line tells of the trade.
