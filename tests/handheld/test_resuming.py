"""Whole games against the power switch."""

import random

import pytest

from disk_of_doom.verbs import SCAN
from paydirt.contents import SAVE_FILE
from paydirt.saves import read_saves, summary
from pilots import choose, disk_of_doom, eureka, plant, screen
from pilots.saves import saved, switch_on


@pytest.fixture
def handheld(make_simulator):
    machine = make_simulator()
    machine.shortest_sleep_ms = 100
    machine.power_on()
    machine.settle()
    return machine


def begin(machine):
    eureka.open_map(machine)
    eureka.start_level(machine, 1)


def switch_on_and_continue(machine):
    machine.power_cycle()
    machine.settle()
    machine.keys("a")


def test_switching_off_at_any_instant_loses_at_most_the_last_move(handheld):
    begin(handheld)
    chance, losses = random.Random(4), set()
    while (game := eureka.game_on(handheld)).mine.round < 5:
        for _ in range(chance.randint(1, 3)):  # In haste, never waiting for a save.
            move = eureka.advised(game)[0]
            handheld.wait(0 if game.mine.waiting else 200)  # Any sooner would be taken for a slip.
            for key in [*eureka.route_to(handheld, game, move), "a"]:
                handheld.tap(key)
            if screen(handheld) == "Dialog":
                choose(handheld, "Yes")
            game.apply(move)
        handheld.wait(chance.choice([0, 100, 4000]))
        switch_on_and_continue(handheld)
        resumed = eureka.game_on(handheld).moves
        assert resumed in (game.moves, game.moves[:-1])
        losses.add(len(game.moves) - len(resumed))
    assert losses == {0, 1}


def test_switching_off_cannot_reroll(handheld):
    begin(handheld)
    handheld.hold("a")
    while not eureka.game_on(handheld).moves:
        handheld.frame()
    handheld.release("a")
    first = bytes(eureka.game_on(handheld).rolls)
    switch_on_and_continue(handheld)
    assert not eureka.game_on(handheld).moves
    handheld.keys("a")
    assert eureka.game_on(handheld).rolls == first


def test_a_scan_that_has_been_read_is_not_refunded(handheld):
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (0, 0))
    handheld.keys("a")  # Past the cover.
    game = disk_of_doom.game_on(handheld)
    disk_of_doom.make(handheld, game, SCAN)
    switch_on_and_continue(handheld)
    assert list(disk_of_doom.game_on(handheld).moves) == [SCAN]


@pytest.mark.parametrize("erase", [1, 2])
def test_the_file_alone_holds_a_result_or_the_move_before_it(handheld, tmp_path, erase):
    begin(handheld)
    game = eureka.game_on(handheld)
    while True:
        ahead = eureka.game_on(handheld)
        ahead.apply(move := eureka.hasty(game)[0])
        if ahead.over:
            break
        eureka.make(handheld, game, move)
    handheld.keys(" ".join(eureka.route_to(handheld, game, move)))
    handheld.hardware.cut_power_at_write(erase, 0)
    handheld.keys("a")
    if handheld.hardware.powered and screen(handheld) == "Dialog":
        handheld.keys("down a")
    (tmp_path / SAVE_FILE).write_bytes(handheld.hardware.drive.get(SAVE_FILE))
    records = read_saves(tmp_path)
    if erase == 1:
        assert records["eureka/game0"].endswith(game.to_bytes())
    else:
        is_entered = summary(records)["players"][0]["best"] == {1: ahead.score}
        assert is_entered or records["eureka/game0"].endswith(ahead.to_bytes())


@pytest.mark.parametrize("length", [4, 11, 158])
def test_whole_records_full_of_nonsense_are_survived(handheld, length):
    names = "settings eureka/players eureka/results eureka/booklet0 disk_of_doom/seats chess/game"
    names += " players wins eureka/diary0"
    plant(handheld, dict.fromkeys(names.split(), b"\xfe" * length))
    eureka.open_map(handheld)
    handheld.power_cycle()
    disk_of_doom.open_setup(handheld)
    assert screen(handheld) == "TableSetup"


@pytest.mark.parametrize(
    ("record", "lobby"), [("eureka/game0", "MineMap"), ("disk_of_doom/game", "TableSetup")]
)
def test_a_saved_game_that_cannot_be_read_offers_a_fresh_start(machine, record, lobby):
    machine.expect_errors = True
    plant(machine, {record: b"nonsense"})
    machine.keys("a")
    assert machine.evaluate("app.scene.title") == "Cannot open this game"
    machine.keys("a")
    assert screen(machine) == "Home" and saved(machine)[record] == b"nonsense"
    machine.keys("up a down a")
    while screen(machine) in ("Crew", "Dialog"):
        machine.keys("b" if screen(machine) == "Dialog" else "a")
    assert screen(machine) == lobby
    kept = saved(switch_on(machine))
    assert record not in kept and kept["old/" + record] == b"nonsense"


def test_a_new_game_does_not_overwrite_one_that_cannot_be_read(handheld):
    plant(handheld, {"eureka/game0": b"nonsense"})
    begin(handheld)
    assert saved(switch_on(handheld))["old/eureka/game0"] == b"nonsense"
