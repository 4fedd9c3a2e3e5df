"""The drive has one owner at a time, and nobody is ever locked out."""

import pytest

from paydirt.contents import SAVE_FILE, board_path
from paydirt.standins.handheld import DeviceError
from pilots import disk_of_doom, eureka, go_home, screen
from pilots.saves import OLD_BLANK, save, saved, switch_on, trouble

SHARING_BOOT = b"""
import storage
storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
"""


def owner(machine):
    drive = machine.hardware.drive
    return {(True, False): "computer", (False, True): "game"}[drive.is_offered, drive.writable]


@pytest.mark.parametrize("board", ["pygamer", "pybadge", "sprig", "pico"])
def test_select_at_power_on_gives_the_drive_to_the_computer(make_simulator, board):
    machine = make_simulator(board)
    owners = [owner(switch_on(machine, key)) for key in ("", "select", "a", "start")]
    assert owners == ["game", "computer", "game", "game"]


def test_a_key_held_from_before_the_scanner_is_reported_only_after_a_reset(make_bare):
    machine = make_bare("import board, keypad", board="sprig")
    machine.hold("select")
    machine.execute("keys = keypad.Keys([board.BUTTON_J], value_when_pressed=False)")
    machine.wait(100)
    assert machine.evaluate("len(keys.events)") == 0
    machine.execute("keys.reset()")
    machine.wait(100)
    assert machine.evaluate("len(keys.events)") == 1


def test_with_the_drive_a_computer_edits_and_the_game_reloads_and_saves_nothing(make_machine):
    machine = switch_on(make_machine())
    save(machine, {"game": b"move"})
    with pytest.raises(DeviceError, match="no computer can see"):
        machine.computer_writes()
    machine.hardware.plug_usb()
    writes = machine.hardware.writes
    assert switch_on(machine, "select").evaluate("app.scene.title") == "Nothing is saved"
    machine.keys("a")
    assert screen(machine) == "Home"
    save(machine, {"game": b"unsaved"})
    machine.computer_writes()
    assert (saved(machine), trouble(machine)) == ({"game": b"move"}, "computer-has-drive")
    assert machine.hardware.writes == writes


def test_whoever_plugs_into_a_computer_is_told_once_how_to_get_the_drive(simulator, says):
    simulator.hardware.plug_usb()
    simulator.wait(1000)
    assert "switch off, then hold" in says(simulator)
    simulator.keys("a")
    simulator.wait(1000)
    save(simulator, {"game": b"move"})
    assert screen(simulator) == "Home" and saved(switch_on(simulator)) == {"game": b"move"}


@pytest.mark.parametrize("lost", ["paydirt.lst", "lib/eureka/game.py"])
def test_an_install_that_is_not_whole_leaves_the_drive_to_the_computer(make_simulator, lost):
    machine = make_simulator()
    drive = machine.hardware.drive
    drive.put(
        "paydirt.lst", b"# Ours\r\n0123456789ab code.py\r\n\r\nba9876543210 lib/eureka/game.py"
    )
    assert owner(switch_on(machine)) == "game"
    drive.delete(lost)
    machine.expect_errors = True
    assert owner(switch_on(machine)) == "computer" and lost in machine.hardware.errors[0]


def test_buttons_that_cannot_be_read_leave_the_drive_to_the_computer(make_simulator):
    machine = make_simulator()
    machine.hardware.drive.put(board_path("pygamer"), b"def connect(): raise ValueError('pins')")
    with pytest.raises(DeviceError, match="pins"):
        machine.power_on()
    assert owner(machine) == "computer"


def test_the_mount_that_release_2_shared_is_not_taken_for_ownership(installed):
    machine = installed(save=OLD_BLANK)
    drive = machine.hardware.drive
    boot = drive.get("boot.py")
    drive.put("boot.py", SHARING_BOOT)
    switch_on(machine)
    drive.put("boot.py", boot)
    machine.computer_writes()
    save(machine, {"game": b"move"})
    assert drive.writable and trouble(machine) == "computer-has-drive"
    assert machine.hardware.writes == 0 and drive.get(SAVE_FILE) == OLD_BLANK
    assert trouble(switch_on(machine)) == ""


@pytest.mark.parametrize("holding", ["", "select"])
def test_between_games_only_a_board_that_has_the_drive_resets(make_machine, holding):
    machine = make_machine()
    machine.shortest_sleep_ms = 100
    switch_on(machine, holding).keys("a" if holding else "")
    eureka.open_map(machine)
    eureka.start_level(machine, 1)
    go_home(machine)
    machine.execute("is_first_run = True")
    disk_of_doom.open_setup(machine)
    assert screen(machine) == "TableSetup" and not machine.evaluate("'is_first_run' in globals()")
    assert machine.hardware.run_reason == ("SUPERVISOR_RELOAD" if holding else "STARTUP")
    assert machine.hardware.drive.is_offered == bool(holding)
    assert machine.hardware.drive.metadata_writes == 0
    assert screen(switch_on(machine)) == "Home"


def test_a_code_with_no_quotation_marks_is_only_a_bad_code(simulator, says):
    simulator.hardware.drive.put("settings.toml", b"PAYDIRT_CODE = P9CN3J\n")
    switch_on(simulator)
    assert screen(simulator) == "Dialog" and "code" in says(simulator)
