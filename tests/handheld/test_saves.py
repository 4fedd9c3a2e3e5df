"""Records against power cuts, scattered drives, a meddling computer and release 1.0.0's saves."""

import random
import struct
import zlib

import pytest

from handheld.savefile import BLOCK, FILE_BYTES, FORMAT
from paydirt.contents import BLANK_SAVE_FILE, SAVE_FILE
from paydirt.standins.costs import US_A_SECTOR_WRITTEN
from pilots import screen

BLANK = bytes(FILE_BYTES)


@pytest.fixture
def installed(make_simulator):
    """Makes handhelds whose save was copied on while the drive had `holes` (sizes in KB)."""

    def make(holes=(), save=BLANK, make_machine=make_simulator, **options):
        machine = make_machine(**options)
        machine.shortest_sleep_ms = 100
        drive = machine.hardware.drive
        for number, size in enumerate(holes):
            drive.put(f"deleted{number}", bytes(1024 * size))
            drive.put(f"homework{number}", b"h" * 1024)
        for number in range(len(holes)):
            drive.delete(f"deleted{number}")
        if save:
            drive.put(SAVE_FILE, save)
        drive.put("homework", b"h" * 5000)
        drive.delete(BLANK_SAVE_FILE)
        return machine

    return make


def switch_on(machine):
    machine.power_cycle()
    machine.settle()
    return machine


def save(machine, records):
    """Write as a game would, and let the frames pass that store and tidy."""
    for name, payload in records.items():
        machine.execute(f"app.saves.write({name!r}, {payload!r})")
    for _ in range(30):
        if machine.app and machine.evaluate("app.saves.is_pending"):
            machine.frame()


def saved(machine):
    return machine.evaluate("{name: app.saves.read(name) for name in app.saves.names()}")


def trouble(machine):
    return machine.evaluate("app.saves.trouble")


def other_files(machine):
    drive = machine.hardware.drive
    return {path: drive.get(path) for path in drive.paths() if path != SAVE_FILE}


def full_house(chance):
    """What six players might have: many short records and a few long ones."""
    sizes = [3000] * 5 + [900] * 4 + [400] * 31
    return {f"record{number}": chance.randbytes(size) for number, size in enumerate(sizes)}


@pytest.mark.parametrize("holes", [(), (1, 2, 1, 3) * 10], ids=["fresh", "scattered"])
@pytest.mark.parametrize(
    ("board", "usb"), [("pygamer", True), ("pybadge", False), ("sprig", False)]
)
def test_a_cut_at_any_erase_loses_only_the_last_write(installed, holes, board, usb):
    machine = switch_on(installed(holes, board=board, usb=usb))
    others, chance, kept, cuts = other_files(machine), random.Random(1), {}, 0
    for _ in range(30):
        name = chance.choice("abcdefgh")
        new = {name: chance.choice([b"\xff" * 999, chance.randbytes(3000), chance.randbytes(40)])}
        machine.hardware.cut_power_at_write(chance.randint(1, 4), chance.choice([None, 0, 0.4]))
        save(machine, new)
        was_cut = not machine.hardware.powered
        cuts += was_cut
        assert saved(switch_on(machine)) in [kept | new] + [kept] * was_cut
        kept = saved(machine)
    assert 5 < cuts < 30 and len(kept) > 3
    assert other_files(machine) == others
    assert machine.hardware.drive.metadata_writes == machine.hardware.nvm.erases == 0


def test_six_players_records_fit_and_a_move_costs_one_erase(installed, make_machine):
    machine = switch_on(installed(make_machine=make_machine))
    chance = random.Random(2)
    records = full_house(chance)
    for name in [*records, *chance.choices(list(records), k=30)]:
        records[name] = chance.randbytes(len(records[name]))
        save(machine, {name: records[name]})
    for move in range(20):
        if move == 10:
            writes = machine.hardware.writes
        save(machine, {"a_game_with_a_long_name/game": bytes([move]) * 2000})
    assert machine.hardware.writes - writes == 10
    save(machine, {"a_game_with_a_long_name/game": b""})
    assert saved(switch_on(machine)) == records


def test_no_frame_waits_for_two_erases_even_before_the_sectors_are_known(installed):
    waits = []
    for holes in ((), (1,)):  # At least one of the two does not line up with the first guess.
        machine = switch_on(installed(holes))
        machine.execute("app.saves.write('game', b'move')")
        while machine.evaluate("app.saves.is_pending"):
            machine.frame()
            waits.append(machine.hardware.tally.flash_us)
    assert sum(waits) > 2 * US_A_SECTOR_WRITTEN and max(waits) == US_A_SECTOR_WRITTEN


def test_names_come_newest_first_however_records_are_moved(installed):
    machine = switch_on(installed())
    for name in "abcdebf":
        save(machine, {name: b"x"})
    machine.execute("app.saves.write('g', b'x'); app.saves.write('d', b'')")
    assert machine.evaluate("app.saves.names()") == list("gfbeca")
    machine.settle()
    assert switch_on(machine).evaluate("app.saves.names()") == list("gfbeca")


def test_a_second_move_does_not_wait_behind_the_first(installed):
    machine = switch_on(installed())
    machine.execute("app.sound.play('eureka/bronze'); app.saves.write('game', b'1')")
    machine.tap("left")
    assert machine.hardware.writes == 0
    machine.execute("app.saves.write('game', b'2')")
    assert saved(switch_on(machine)) == {"game": b"1"}


def test_a_record_changed_twice_in_a_frame_is_stored_once_and_in_its_turn(installed):
    machine = switch_on(installed())
    machine.execute("app.saves.write('game', b'1'); app.saves.write('game', b'2')")
    assert machine.hardware.writes == 0
    machine.execute("app.saves.write('medal', b'gold'); app.saves.write('game', b'')")
    assert saved(switch_on(machine)) == {"game": b"2", "medal": b"gold"}


def test_a_hurried_save_has_frames_of_its_own_before_a_press_or_a_note(installed):
    machine = switch_on(installed())
    save(machine, {"first": b"finds the seams"})
    records = {name: name.encode() * 3000 for name in "ab"}
    for name, payload in records.items():
        machine.execute(f"app.saves.write({name!r}, {payload!r})")
    machine.execute("app.saves.hurry(); app.sound.play('eureka/place')")
    machine.hold("a")
    while machine.evaluate("bool(app.saves.waiting)"):
        machine.frame()
        tally = machine.hardware.tally
        assert tally.flash_us <= US_A_SECTOR_WRITTEN and not tally.pixels
        assert not machine.hardware.notes
    machine.wait(100)
    assert screen(machine) != "Home"
    assert saved(switch_on(machine)).items() >= records.items()


def test_a_hurried_save_across_a_seam_is_safe_after_two_erases_and_holds_up_no_more(installed):
    machine = switch_on(installed())
    result = b"r" * 4000
    machine.execute(f"app.saves.write('result', {result!r}); app.saves.hurry()")
    while machine.evaluate("app.saves.is_hurried"):
        machine.frame()
    assert machine.hardware.writes == 2
    assert saved(switch_on(machine)) == {"result": result}


@pytest.mark.parametrize("shift", [1, 2, 3])
def test_a_backup_restores_exactly_wherever_it_lands_even_with_a_cut(installed, shift):
    machine = switch_on(installed())
    records = full_house(random.Random(3))
    save(machine, dict(list(records.items())[::2]))
    backup, kept = machine.hardware.drive.get(SAVE_FILE), saved(machine)
    for erase in (1, 2, 3):
        other = installed(save=None)
        other.hardware.drive.put("shift", bytes(FILE_BYTES + 1024 * shift))
        other.hardware.drive.put(SAVE_FILE, backup)
        assert saved(switch_on(other)) == kept
        other.hardware.cut_power_at_write(erase, 0)
        save(other, {"game": b"move"})
        assert saved(switch_on(other)) in (kept, kept | {"game": b"move"})


def test_a_file_with_no_whole_sector_is_reported_and_never_written(installed):
    machine = switch_on(installed((1,) * 120))
    save(machine, {"game": b"move"})
    assert (trouble(machine), screen(machine)) == ("save-file-in-pieces", "Dialog")
    assert machine.hardware.writes == 0
    drive = machine.hardware.drive  # The remedy that the screen gives.
    drive.rename(SAVE_FILE, "old.sav")
    drive.put(SAVE_FILE, drive.get("old.sav"))
    assert trouble(switch_on(machine)) == ""


def test_a_computer_editing_a_file_restarts_the_game_and_loses_nothing(installed):
    machine = switch_on(installed(usb=True))
    save(machine, {"game": b"move"})
    app = machine.app
    machine.hardware.drive.put("homework", b"more sums")
    machine.computer_writes()
    assert machine.app is not app and saved(machine) == {"game": b"move"}
    assert machine.hardware.drive.get("homework") == b"more sums" and not trouble(machine)


@pytest.mark.parametrize("deed", ["replaces", "deletes"])
def test_a_computer_taking_the_save_file_in_mid_game_has_its_way(installed, make_machine, deed):
    machine = switch_on(installed(usb=True, make_machine=make_machine))
    drive = machine.hardware.drive
    save(machine, {"game": b"early"})
    backup = drive.get(SAVE_FILE)
    save(machine, {"game": b"late", "medal": b"gold"})
    machine.execute("app.saves.write('game', b'not stored yet')")
    if deed == "replaces":
        drive.put(SAVE_FILE, backup)
    else:
        drive.delete(SAVE_FILE)
        drive.put("essay", b"e" * FILE_BYTES)
    files = {path: drive.get(path) for path in drive.paths()}
    machine.computer_writes()
    machine.wait(500)
    assert (trouble(machine), screen(machine)) == ("restart-to-save", "Dialog")
    save(machine, {"game": b"later still"})
    machine.execute("app.saves.read('medal')")
    assert drive.metadata_writes == 0
    switch_on(machine)
    assert {path: drive.get(path) for path in drive.paths()} == files
    assert saved(machine) == ({"game": b"early"} if deed == "replaces" else {})


@pytest.mark.parametrize("file", [None, bytes(9000)], ids=["missing", "cut short"])
def test_no_save_file_is_reported_and_play_goes_on(installed, file):
    machine = switch_on(installed(save=file))
    assert (trouble(machine), screen(machine)) == ("no-save-file", "Dialog")
    save(machine, {"game": b"move"})
    assert saved(machine) == {"game": b"move"} and machine.hardware.writes == 0


def test_before_the_new_boot_py_has_run_saves_are_read_and_a_restart_is_asked_for(installed):
    machine = switch_on(installed())
    save(machine, {"game": b"move"})
    machine.hardware.drive.delete("boot.py")
    assert saved(switch_on(machine)) == {"game": b"move"}
    assert trouble(machine) == "restart-to-save"


def test_the_zips_blank_is_taken_once_and_dragging_it_again_keeps_the_saves(make_simulator):
    machine = switch_on(make_simulator(usb=True))
    machine.shortest_sleep_ms = 100
    save(machine, {"game": b"move"})
    machine.hardware.drive.put(BLANK_SAVE_FILE, BLANK)
    assert saved(switch_on(machine)) == {"game": b"move"}
    assert machine.hardware.drive.metadata_writes == 1


@pytest.mark.parametrize("volts", [3.25, 2.9])
def test_nothing_is_written_on_a_flat_battery_until_it_is_charged(installed, volts):
    machine = switch_on(installed())
    machine.hardware.battery_volts = volts
    save(machine, {"game": b"move"})
    machine.wait(5000)
    assert (trouble(machine), machine.hardware.writes) == ("cannot-save", 0)
    machine.hardware.battery_volts = 3.9
    machine.wait(5000)  # Charging is enough, with no press.
    assert not trouble(machine) and saved(switch_on(machine)) == {"game": b"move"}


def test_a_write_that_the_flash_does_not_take_is_noticed_and_tried_again(installed):
    machine = switch_on(installed())
    for move in (b"first", b"second"):
        save(machine, {"game": move})
    machine.hardware.rewrite = lambda *_: None
    save(machine, {"game": b"third"})
    assert trouble(machine) == "cannot-save"
    del machine.hardware.rewrite
    machine.wait(3000)
    assert not trouble(machine) and saved(switch_on(machine)) == {"game": b"third"}


def sealed(name, sequence, payload, version=1):
    """A record as release 1.0.0 made them."""
    checked = struct.pack("<BIH20s", version, sequence, len(payload), name.encode()) + payload
    return b"PAYD" + struct.pack("<I", zlib.crc32(checked)) + checked


def format_1_file(*records):
    image = bytearray(BLANK)
    for slot, record in enumerate(records):
        for block, start in enumerate(range(0, len(record), 511)):
            at = 4097 + slot * 7168 + block * BLOCK
            image[at : at + len(record[start : start + 511])] = record[start : start + 511]
    return bytes(image)


def with_nvm(machine, *records):
    machine.hardware.nvm.data[: len(b"".join(records))] = b"".join(records)
    return machine


@pytest.mark.parametrize("progress", [0, 0.5])
def test_format_1_comes_through_whole_with_a_cut_at_any_point(installed, progress):
    chance = random.Random(4)
    old = {f"filed{number}": chance.randbytes(330 * number + 9) for number in range(9)}
    file = format_1_file(*(sealed(name, 10 + at, old[name]) for at, name in enumerate(old)))
    new = {"filed1": b"newer", "medals": chance.randbytes(2900), "game": chance.randbytes(2900)}
    nvm = [sealed(name, 30 + at, new[name]) for at, name in enumerate(new)]
    nvm += [sealed("filed2", 3, b"stale"), sealed("filed3", 40, b"")]
    wanted = {name: data for name, data in (old | new).items() if name != "filed3"}
    for erase in range(1, 20):
        machine = with_nvm(installed(save=file), *nvm)
        machine.hardware.cut_power_at_write(erase, progress)
        was_cut = not switch_on(machine).hardware.powered
        machine.hardware.cut_power_at_write(0)
        assert saved(switch_on(machine)) == wanted
        assert machine.evaluate("app.saves.names()")[:4] == ["game", "medals", "filed1", "filed8"]
        if not was_cut:
            break
    assert 3 < erase < 19
    machine.hardware.drive.put(SAVE_FILE, file)
    assert saved(switch_on(machine)) == old, "nvm must not come back to outrank a backup"


@pytest.mark.parametrize("place", ["file", "nvm"])
def test_a_newer_releases_saves_are_explained_and_never_written_over(installed, place):
    record = sealed("game", 9, b"new", FORMAT + 1)
    is_filed = place == "file"
    machine = installed(save=format_1_file(record)) if is_filed else with_nvm(installed(), record)
    save(switch_on(machine), {"game": b"move"})
    assert (trouble(machine), screen(machine)) == ("saves-too-new", "Dialog")
    assert machine.hardware.writes == 0


def test_damaged_saves_never_crash_or_pass_for_whole(installed):
    machine = switch_on(installed())
    chance = random.Random(5)
    written = [chance.randbytes(600) for _ in range(6)]
    for payload in written:
        save(machine, {"game": payload})
    whole = machine.hardware.drive.get(SAVE_FILE)
    starts = [at for at in range(0, FILE_BYTES, BLOCK) if whole[at + 16 :].startswith(b"game")]
    found = set()
    for _ in range(20):
        image = bytearray(whole)
        for start in chance.sample(starts, chance.randint(1, len(starts))):
            image[start + chance.randrange(chance.choice([35, 600]))] ^= chance.randint(1, 255)
        machine.hardware.drive.put(SAVE_FILE, bytes(image))
        found.add(saved(switch_on(with_nvm(machine, b"PAYD", chance.randbytes(8188)))).get("game"))
        assert screen(machine) == "Home"
    assert len(found) > 2 and found <= {None, *written}
