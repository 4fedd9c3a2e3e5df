"""Runs of the Deep Dig, by the buttons: what is shown, what is saved, and what counts."""

import pytest

from eureka.codes import ALPHABET, SEEDS, code_for_run, read_code, read_run_code
from eureka.deep_dig import RICH, SAFE, Run
from eureka.game import Game
from eureka.progress.deep_run import SavedRun
from paydirt.contents import SAVE_FILE
from paydirt.saves import summary
from pilots import choose, deep_dig, eureka, go_home, labels, screen, type_in
from pilots.deep_dig import RECORD, log_of, run_at, surveyed

SEED = 12


def begin(machine, depth=0):
    """At the choice of shafts, as Ada."""
    eureka.plant_booklet(machine, levels_won=0, open_chapters=1)
    deep_dig.plant_run(machine, run_at(depth, SEED))
    machine.keys("a")


def saved(machine):
    return SavedRun.from_bytes(machine.app.saves.read(RECORD))


def test_a_runs_code_refuses_any_one_wrong_letter_and_is_no_levels_code():
    for seed, depth in ((0, 0), (SEEDS - 1, 574), (4321, 7)):
        code = code_for_run(seed, depth)
        assert read_run_code(code.lower()) == (seed, depth)
        assert read_code(code, 0) is None
        for place in (0, 1, 2, 3, 4, 5, 7):
            for letter in ALPHABET.replace(code[place], ""):
                assert read_run_code(code[:place] + letter + code[place + 1 :]) is None
    assert [read_run_code(text) for text in ("", "333333", "OOOOOOO", "3" * 64)] == [None] * 4


@pytest.mark.parametrize(("kind", "keys"), [(SAFE, "a"), (RICH, "right select a")])
def test_the_shaft_that_is_shown_is_the_one_played(simulator, says, kind, keys):
    begin(simulator, 3)
    shaft = surveyed(run_at(3, SEED)).shaft(kind)
    assert f" {shaft.target} {shaft.setup.dice} " in says(simulator)
    simulator.keys(keys)
    assert eureka.game_on(simulator).mine.setup == shaft.setup
    assert simulator.app.session.targets == (shaft.target,)


def test_a_run_offers_no_second_go_and_leaves_the_campaigns_game_alone(simulator):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 2)
    simulator.keys("a start")
    choose(simulator, "Mine map")
    before = simulator.app.saves.read("eureka/game0")
    eureka.open_sign(simulator, "deep")
    simulator.keys("a a a a start")
    assert "Mine map" in labels(simulator) and "Restart" not in labels(simulator)
    simulator.keys("b")
    eureka.finish(simulator, eureka.hasty)
    simulator.keys("select select")
    assert screen(simulator) == "Review"
    simulator.keys("b a b")
    assert simulator.app.saves.read("eureka/game0") == before
    assert not simulator.app.saves.read(RECORD)
    eureka.start_level(simulator, 2)
    eureka.finish(simulator, eureka.hasty)
    assert screen(simulator) == "Result"


def test_depths_after_a_hint_are_kept_apart_and_erased_with_the_player(simulator, says):
    begin(simulator)
    for depth in (1, 2, 3):
        simulator.keys("a")
        if depth == 2:
            simulator.keys("a")
            eureka.follow_hint(simulator)
        eureka.finish(simulator)
        simulator.keys("a")
    assert (log_of(simulator).unaided, log_of(simulator).hinted) == (1, 3)
    go_home(simulator)
    simulator.keys("select a right right")
    assert "With hints 3*" in says(simulator)
    simulator.keys("select")
    choose(simulator, "Erase")
    choose(simulator, "Yes")
    assert [name for name in simulator.app.saves.names() if "deep" in name] == []


def test_a_code_brings_the_same_run_for_fun_and_asks_before_ending_another(simulator, says):
    begin(simulator, 2)
    simulator.keys("b")
    eureka.open_sign(simulator, "codes")
    simulator.keys("a")
    type_in(simulator, code_for_run(77, 4))
    simulator.keys("select")
    assert "Give up your run?" in says(simulator) and saved(simulator).run.seed == SEED
    choose(simulator, "Yes")
    simulator.keys("a")
    assert eureka.game_on(simulator).seed == Run(77).choose(SAFE).seed
    eureka.finish(simulator)
    simulator.keys("a right a")
    eureka.finish(simulator, eureka.hasty)
    simulator.keys("a")
    assert "Your friend's 4 stands" in says(simulator)
    assert code_for_run(77, 1) in says(simulator)
    assert (log_of(simulator).unaided, log_of(simulator).last) == (0, 1)


def test_a_link_opens_its_run_and_never_starts_it_over(simulator):
    simulator.hardware.drive.settings["PAYDIRT_CODE"] = code_for_run(77, 0).lower()
    simulator.power_cycle()
    simulator.settle()
    eureka.meet_everyone(simulator)
    simulator.keys("a a")
    simulator.wait(2000)
    simulator.power_cycle()
    simulator.settle()
    simulator.keys("a")
    assert screen(simulator) == "Play" and eureka.game_on(simulator).mine.round == 1


def test_paydirt_saves_gives_a_dig_as_a_record(simulator):
    begin(simulator, 3)
    simulator.keys("a a")
    (game,) = summary(eureka.records_of(simulator))["games"]
    assert game["name"] == RECORD and "roll" in game["record"]


@pytest.mark.parametrize("player", [eureka.advised, eureka.hasty], ids=["cleared", "missed"])
def test_a_power_cut_at_any_write_between_digs_changes_no_outcome(simulator, player):
    begin(simulator, 3)
    simulator.keys("right a")
    game, move = eureka.hurry(simulator, player)
    simulator.app.saves.flush()
    image = simulator.hardware.drive.get(SAVE_FILE)
    for write in range(1, 20):
        simulator.power_off()
        simulator.hardware.drive.put(SAVE_FILE, image)
        simulator.power_on()
        simulator.keys("a")
        simulator.hardware.cut_power_at_write(write, 0.5)
        simulator.keys(" ".join([*eureka.route_to(simulator, game, move), "a"]))
        if simulator.hardware.powered and screen(simulator) == "Dialog":
            simulator.keys("down a")
        was_seen = simulator.hardware.powered
        simulator.keys("a")
        was_cut = not simulator.hardware.powered
        simulator.hardware.cut_power_at_write(0)
        simulator.power_cycle()
        simulator.keys("a" if simulator.app.saves.read(RECORD) else "")
        if screen(simulator) == "Play":
            assert not was_seen
            eureka.make(simulator, Game.from_bytes(game.to_bytes()), move)
        simulator.keys("a" if screen(simulator) == "Outcome" else "")
        if player is eureka.advised:
            assert saved(simulator).run.to_bytes() == run_at(4, SEED).to_bytes()
            assert log_of(simulator).unaided == 4
        else:
            assert not simulator.app.saves.read(RECORD) and log_of(simulator).last == 3
        if not was_cut:
            break
    assert 2 < write < 19
