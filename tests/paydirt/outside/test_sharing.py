import io
from datetime import date, timedelta

import pytest

from eureka.codes import code_for, read_code, read_run_code
from paydirt.levels import compile_levels
from paydirt.outside.sharing import Sharing
from pilots import deep_dig, eureka, type_in

TODAY = "2027-01-31"


@pytest.fixture
def sharing():
    return Sharing(io.BytesIO(compile_levels(None)))


@pytest.fixture
def simulator(make_simulator, sharing):
    machine = make_simulator()
    machine.shortest_sleep_ms = 100
    machine.power_on()
    machine.settle()
    sharing.watch(type(machine.app.canvas))
    return machine


def test_each_day_has_dice_of_its_own_which_no_release_may_change(sharing):
    days = [str(date(2027, 1, 1) + timedelta(day)) for day in range(730)]
    dice = [read_code(sharing.code_of_the_day(day), 0) for day in days]
    assert len({seed for _, seed, _ in dice}) == len(days)
    assert {level for level, _, _ in dice} == set(range(1, 11))
    assert dice[30] == (2, 20270131 * 104729 % 257453, 0)


def test_the_code_is_known_while_it_is_on_the_screen_and_the_day_s_has_a_score(simulator, sharing):
    def shown(day=TODAY):
        return sharing.on_screen(simulator.app, day)

    eureka.open_map(simulator)
    eureka.open_sign(simulator, "codes")
    simulator.keys("a")
    type_in(simulator, sharing.code_of_the_day(TODAY))
    simulator.keys("select")
    assert shown() is None
    eureka.play(simulator, eureka.hasty)
    game = eureka.game_on(simulator)
    code = code_for(game.level, game.seed, 0, game.score)
    assert shown() == {"code": code, "date": TODAY, "score": str(game.score)}
    assert shown("2027-02-01") == {"code": code}
    eureka.act(simulator, "same-dice")
    assert shown() is None
    eureka.play(simulator, eureka.hasty)
    assert shown()["score"] == f"{game.score}*"


def test_a_run_s_code_is_known_too(simulator, sharing):
    for stop in deep_dig.tour(simulator):
        if stop == "deep-missed":  # The tour has switched off and on since the fixture's watch.
            sharing.watch(type(simulator.app.canvas))
        if stop == "deep-ending":
            break
    assert read_run_code(sharing.on_screen(simulator.app, TODAY)["code"])[0] == 12
