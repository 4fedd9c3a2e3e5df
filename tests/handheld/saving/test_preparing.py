"""The game makes its own file, and moves an old, scattered or damaged one into it."""

import errno
import io
import random

import pytest

from handheld.savefile import BLOCK, FILE_BYTES, FORMAT, SECTOR
from handheld.survey import Survey
from paydirt.contents import SAVE_FILE
from paydirt.saves import blank_save
from paydirt.standins.costs import US_A_SECTOR_WRITTEN
from pilots import eureka, go_home, screen
from pilots.saves import (
    OLD_BLANK,
    old_file,
    old_record,
    other_files,
    save,
    saved,
    switch_on,
    trouble,
)


def our_files(machine):
    paths = machine.hardware.drive.paths()
    return [path for path in paths if path.startswith("paydirt.") and path != "paydirt.lst"]


def set_aside(machine):
    drive = machine.hardware.drive
    return [drive.get(path) for path in drive.paths() if path.startswith(SAVE_FILE + ".")]


def with_nvm(machine, *records):
    machine.hardware.nvm.data[: len(b"".join(records))] = b"".join(records)
    return machine


@pytest.mark.parametrize("file", [None, OLD_BLANK], ids=["missing", "an older blank"])
def test_the_first_power_on_makes_the_file_behind_a_warning(installed, make_machine, file):
    machine = installed((1, 2, 3) * 20, file, make_machine)
    machine.power_on()
    machine.frame()
    assert machine.hardware.tally.pixels  # The warning.
    assert (screen(machine), machine.hardware.writes) == ("Preparing", 0)
    machine.settle()
    assert (screen(machine), trouble(machine), our_files(machine)) == ("Home", "", [SAVE_FILE])
    writes = machine.hardware.writes
    assert screen(switch_on(machine)) == "Home" and machine.hardware.writes == writes


@pytest.mark.parametrize("board", ["pygamer", "pybadge", "sprig"])
@pytest.mark.parametrize("shift", [0, 1, 2, 3])
def test_a_new_files_slots_line_up_with_the_sectors(store_alone, board, shift):
    machine = store_alone(board=board)
    machine.hardware.drive.put("homework", bytes(1024 * shift))
    switch_on(machine).execute(f"app.saves.write('longest', {bytes(4000)!r})")
    machine.frame()
    assert machine.hardware.tally.flash_us == US_A_SECTOR_WRITTEN


def test_the_simulators_blank_is_what_the_game_would_make(store_alone):
    made = Survey(io.BytesIO(switch_on(store_alone()).hardware.drive.get(SAVE_FILE)))
    blank = Survey(io.BytesIO(blank_save()))
    assert (made.fault, made.version, made.is_empty()) == ("", FORMAT, True)
    assert (blank.fault, blank.version, blank.is_empty()) == ("", FORMAT, True)


def test_a_deleted_save_does_not_come_back_from_the_clusters_that_it_left(installed):
    machine = switch_on(installed())
    save(machine, {"game": b"move"})
    machine.hardware.drive.delete(SAVE_FILE)
    assert saved(switch_on(machine)) == {}


def test_a_backup_that_lands_in_pieces_is_moved_whole_and_in_order(installed):
    machine = switch_on(installed())
    for name in "cadb":
        save(machine, {name: name.encode() * 900})
    other = installed((8,) * 15, machine.hardware.drive.get(SAVE_FILE))
    assert list(saved(switch_on(other)).items()) == list(saved(machine).items())
    assert len(other.hardware.drive.entries[SAVE_FILE].runs) == 1 and not set_aside(other)


def test_an_old_file_with_a_record_in_every_sector_saves_again(installed):
    """Release 2.0.0 could come to this, and then had nowhere to write."""
    old = {f"record{block}": bytes([block]) * 600 for block in range(9, 224, SECTOR)}
    file = old_file({int(name[6:]): old_record(name, 256, old[name], 2) for name in old})
    machine = switch_on(installed(save=file))
    save(machine, {"game": b"move"})
    assert saved(switch_on(machine)) == old | {"game": b"move"}


@pytest.mark.parametrize("is_in_holes", [False, True])
def test_with_no_room_the_old_saves_are_read_and_left_alone(installed, is_in_holes):
    file = old_file({8: old_record("game", 256, b"move", 2)})
    machine = installed(save=file)
    drive = machine.hardware.drive
    if is_in_holes:
        for number in range(drive.free_bytes() // 30_720):
            drive.put(f"note{number}", bytes(30_720))
        for path in [path for path in drive.paths() if path.startswith("note")][::3]:
            drive.delete(path)
    else:
        drive.put("film", bytes(drive.free_bytes() - FILE_BYTES + 1024))
    others = other_files(machine)
    switch_on(machine).frame()
    assert (trouble(machine), screen(machine)) == ("no-room", "Dialog")
    save(machine, {"medal": b"gold"})
    assert saved(machine) == {"game": b"move", "medal": b"gold"}
    assert drive.get(SAVE_FILE) == file and other_files(machine) == others
    assert our_files(machine) == [SAVE_FILE] and (is_in_holes or machine.hardware.writes == 0)


def test_with_no_room_both_games_still_play_and_it_is_said_once(installed):
    machine = installed()
    machine.hardware.drive.put("film", bytes(machine.hardware.drive.free_bytes()))
    switch_on(machine).keys("a")
    eureka.open_map(machine)
    go_home(machine)
    machine.keys("right a")
    assert machine.evaluate("app.session.package") == "disk_of_doom"
    assert trouble(machine) == "no-room" and machine.hardware.writes == 0


def test_a_flash_that_takes_no_writes_is_reported_and_the_old_file_kept(installed):
    file = old_file({8: old_record("game", 256, b"move", 2)})
    machine = installed(save=file)
    machine.hardware.rewrite = lambda *_: None
    assert (trouble(switch_on(machine)), saved(machine)) == ("cannot-prepare", {"game": b"move"})
    assert screen(machine) == "Dialog" and machine.hardware.drive.get(SAVE_FILE) == file


def test_the_last_free_stretch_is_found_if_it_is_just_long_enough(store_alone):
    machine = store_alone((5,) * 50)
    drive = machine.hardware.drive
    drive.put("plug", bytes(5 * 50 * 1024))
    drive.put("film", bytes(drive.free_bytes() - FILE_BYTES))
    drive.delete("plug")
    assert trouble(switch_on(machine)) == ""


def test_a_flat_battery_prepares_nothing(installed):
    machine = installed()
    machine.hardware.battery_volts = 3.2
    assert (trouble(switch_on(machine)), machine.hardware.writes) == ("too-flat-to-prepare", 0)


def test_format_1_comes_through_whole_with_what_it_kept_in_nvm(installed):
    chance = random.Random(4)
    old = {f"filed{number}": chance.randbytes(330 * number + 9) for number in range(9)}
    filed = {8 + 14 * at: old_record(name, 10 + at, old[name], 1) for at, name in enumerate(old)}
    new = {"filed1": b"newer", "medals": chance.randbytes(2900), "game": chance.randbytes(2900)}
    nvm = [old_record(name, 30 + at, new[name], 1) for at, name in enumerate(new)]
    nvm += [old_record("filed2", 3, b"stale", 1), old_record("filed3", 40, b"", 1)]
    wanted = {name: data for name, data in (old | new).items() if name != "filed3"}
    machine = with_nvm(installed(save=old_file(filed)), *nvm)
    assert saved(switch_on(machine)) == wanted
    assert machine.evaluate("app.saves.names()")[:4] == ["game", "medals", "filed1", "filed8"]
    assert saved(switch_on(with_nvm(machine, *nvm))) == wanted, "a cut before nvm was cleared"
    machine.hardware.drive.put(SAVE_FILE, old_file(filed))
    assert saved(switch_on(machine)) == old, "nvm must not come back to outrank a backup"


@pytest.mark.parametrize("place", ["file", "nvm"])
def test_a_newer_releases_saves_are_explained_and_never_written_over(installed, place):
    record = old_record("game", 9, b"new", FORMAT + 1)
    is_filed = place == "file"
    machine = installed(save=old_file({8: record})) if is_filed else with_nvm(installed(), record)
    save(switch_on(machine), {"game": b"move"})
    machine.frame()
    assert (trouble(machine), screen(machine)) == ("saves-too-new", "Dialog")
    assert machine.hardware.writes == 0


@pytest.mark.parametrize(
    "file",
    [random.Random(1).randbytes(len(OLD_BLANK)), b"Dear diary", b"", bytes(FILE_BYTES)],
    ids=["random", "a letter", "empty", "wiped"],
)
def test_a_file_that_is_no_save_is_set_aside_and_said(installed, file):
    machine = switch_on(installed(save=file))
    assert machine.app.scene.title == "No saves found" and machine.hardware.writes == 0
    machine.keys("a")
    save(machine, {"game": b"move"})
    assert set_aside(machine) == [file] and saved(switch_on(machine)) == {"game": b"move"}


def test_a_file_that_the_drive_cannot_read_is_set_aside_too(installed):
    machine = installed(save=b"lost clusters")
    drive = machine.hardware.drive
    read, broken = drive.read, drive.entries[SAVE_FILE].runs

    def read_all_but_that(runs, *span):
        if runs is broken:
            raise OSError(errno.EIO)
        return read(runs, *span)

    drive.read = read_all_but_that
    switch_on(machine).keys("a")
    assert set_aside(machine) == [b"lost clusters"] and not trouble(machine)


def test_a_damaged_file_is_set_aside_and_all_that_is_whole_is_kept(installed, make_machine):
    machine = switch_on(installed(make_machine=make_machine))
    save(machine, {"a": b"first", "results": b"medals", "z": b"last"})
    save(machine, {"game": b"move"})
    damaged = bytes(machine.hardware.drive.get(SAVE_FILE)).replace(b"last", b"lust")
    machine.hardware.drive.put(SAVE_FILE, damaged)
    assert switch_on(machine).evaluate("app.scene.title") == "Damaged saves"
    machine.keys("a")
    assert saved(machine) == {"a": b"first", "results": b"medals", "game": b"move"}
    assert set_aside(machine) == [damaged] and screen(switch_on(machine)) == "Home"


def test_a_record_that_goes_bad_in_play_stops_saving_until_it_is_set_aside(installed):
    machine = switch_on(installed())
    save(machine, {"results": b"medals"})
    block = machine.app.saves.places["results"].block
    drive = machine.hardware.drive
    drive.write_block(drive.entries[SAVE_FILE].runs, block * BLOCK, b"\0PAYD....")
    drive.sync()
    damaged = drive.get(SAVE_FILE)
    save(machine, {"results": machine.app.saves.read("results") + b" and one more"})
    assert trouble(machine) == "newly-damaged"
    switch_on(machine).keys("a")
    assert set_aside(machine) == [damaged]
