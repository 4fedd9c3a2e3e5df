"""Whole games against the power switch, at a computer, where release 1.0.0 lost the most."""

import random

import pytest

from disk_of_doom.verbs import SCAN
from paydirt.contents import SAVE_FILE
from paydirt.saves import read_saves, summary
from pilots import choose, disk_of_doom, eureka, plant, screen


@pytest.fixture
def plugged_in(make_simulator):
    machine = make_simulator(usb=True)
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


def test_switching_off_at_any_instant_loses_at_most_the_last_move(plugged_in):
    begin(plugged_in)
    chance, losses = random.Random(4), set()
    while (game := eureka.game_on(plugged_in)).mine.round < 5:
        for _ in range(chance.randint(1, 3)):  # In haste, never waiting for a save.
            move = eureka.advised(game)[0]
            for key in [*eureka.route_to(plugged_in, game, move), "a"]:
                plugged_in.tap(key)
            if screen(plugged_in) == "Dialog":
                choose(plugged_in, "Yes")
            game.apply(move)
        plugged_in.wait(chance.choice([0, 100, 4000]))
        plugged_in.hardware.usb_connected = chance.random() < 0.7
        switch_on_and_continue(plugged_in)
        resumed = eureka.game_on(plugged_in).moves
        assert resumed in (game.moves, game.moves[:-1])
        losses.add(len(game.moves) - len(resumed))
    assert losses == {0, 1}


def test_switching_off_cannot_reroll(plugged_in):
    begin(plugged_in)
    plugged_in.tap("a")
    first = bytes(eureka.game_on(plugged_in).rolls)
    switch_on_and_continue(plugged_in)
    assert not eureka.game_on(plugged_in).moves
    plugged_in.keys("a")
    assert eureka.game_on(plugged_in).rolls == first


def test_a_scan_that_has_been_read_is_not_refunded(plugged_in):
    disk_of_doom.open_setup(plugged_in)
    disk_of_doom.start(plugged_in, (0, 0))
    plugged_in.keys("a")  # Past the cover.
    game = disk_of_doom.game_on(plugged_in)
    disk_of_doom.make(plugged_in, game, SCAN)
    switch_on_and_continue(plugged_in)
    assert list(disk_of_doom.game_on(plugged_in).moves) == [SCAN]


@pytest.mark.parametrize("erase", [1, 2])
def test_the_file_alone_holds_a_result_or_the_move_before_it(plugged_in, tmp_path, erase):
    begin(plugged_in)
    game = eureka.game_on(plugged_in)
    while True:
        ahead = eureka.game_on(plugged_in)
        ahead.apply(move := eureka.hasty(game)[0])
        if ahead.over:
            break
        eureka.make(plugged_in, game, move)
    plugged_in.keys(" ".join(eureka.route_to(plugged_in, game, move)))
    plugged_in.hardware.cut_power_at_write(erase, 0)
    plugged_in.keys("a")
    if plugged_in.hardware.powered and screen(plugged_in) == "Dialog":
        plugged_in.keys("down a")
    (tmp_path / SAVE_FILE).write_bytes(plugged_in.hardware.drive.get(SAVE_FILE))
    records = read_saves(tmp_path)
    if erase == 1:
        assert records["eureka/game0"].endswith(game.to_bytes())
    else:
        is_entered = summary(records)["players"][0]["best"] == {1: ahead.score}
        assert is_entered or records["eureka/game0"].endswith(ahead.to_bytes())


@pytest.mark.parametrize("length", [4, 11, 158])
def test_whole_records_full_of_nonsense_are_survived(plugged_in, length):
    names = "settings eureka/players eureka/results eureka/booklet0 disk_of_doom/seats chess/game"
    names += " players wins eureka/diary0"
    plant(plugged_in, dict.fromkeys(names.split(), b"\xfe" * length))
    eureka.open_map(plugged_in)
    plugged_in.power_cycle()
    disk_of_doom.open_setup(plugged_in)
    assert screen(plugged_in) == "Setup"
