"""What the store holds, when it writes, and what it says when it cannot."""

import random

import pytest

from handheld.savefile import SLOTS
from paydirt.standins.costs import US_A_SECTOR_WRITTEN
from pilots import screen
from pilots.saves import save, saved, switch_on, trouble


@pytest.fixture
def handheld(make_simulator):
    machine = make_simulator()
    machine.shortest_sleep_ms = 100
    return switch_on(machine)


def test_six_players_records_fit_and_a_move_costs_one_erase(installed, make_machine):
    machine = switch_on(installed((3,), make_machine=make_machine))
    chance = random.Random(2)
    sizes = [4000] * 6 + [900] * 12 + [400] * 36
    records = {f"record{number}": chance.randbytes(size) for number, size in enumerate(sizes)}
    for name in [*records, *chance.choices(list(records), k=30)]:
        records[name] = chance.randbytes(len(records[name]))
        save(machine, {name: records[name]})
    writes = machine.hardware.writes
    for move in range(20):
        save(machine, {"a_game_with_a_long_name/game": bytes([move]) * 2000})
    assert machine.hardware.writes - writes == 20
    save(machine, {"a_game_with_a_long_name/game": b""})
    assert saved(switch_on(machine)) == records


def test_moves_take_turns_among_the_spare_slots(handheld):
    blocks = set()
    for move in range(2 * SLOTS):
        save(handheld, {"game": bytes([move])})
        blocks.add(handheld.evaluate("app.saves.places['game'].block"))
    assert len(blocks) >= SLOTS // 2


def test_a_full_file_says_so_keeps_everything_and_can_be_emptied(handheld):
    records = {f"record{number}": bytes([number]) * 4000 for number in range(SLOTS - 2)}
    save(handheld, records)
    save(handheld, {"one too many": b"x" * 4000})
    handheld.wait(300)
    assert (trouble(handheld), screen(handheld)) == ("saves-full", "Dialog")
    assert saved(switch_on(handheld)) == records
    save(handheld, {"record0": b"", "record1": b"", "one too many": b"x" * 4000})
    assert not trouble(handheld) and len(saved(switch_on(handheld))) == len(records) - 1


def test_a_record_that_no_slot_could_hold_is_refused(handheld):
    save(handheld, {"longest": b"x" * 4041})
    with pytest.raises(ValueError, match="too long"):
        handheld.app.saves.write("longest", b"x" * 4042)
    assert saved(switch_on(handheld)) == {"longest": b"x" * 4041}


def test_names_come_newest_first_however_records_are_moved(handheld):
    names = [f"record{number}" for number in range(3 * SLOTS)]
    for name in [*names, names[1]]:
        save(handheld, {name: b"x"})
    handheld.execute("app.saves.write('last', b'x'); app.saves.write('record0', b'')")
    wanted = ["last", names[1], *names[:1:-1]]
    assert handheld.evaluate("app.saves.names()") == wanted
    handheld.settle()
    assert switch_on(handheld).evaluate("app.saves.names()") == wanted


def test_a_second_move_does_not_wait_behind_the_first(handheld):
    handheld.execute("app.sound.play('eureka/bronze'); app.saves.write('game', b'1')")
    handheld.tap("left")
    assert handheld.hardware.writes == 0
    handheld.execute("app.saves.write('game', b'2')")
    assert saved(switch_on(handheld)) == {"game": b"1"}


def test_a_record_changed_twice_in_a_frame_is_stored_once_and_in_its_turn(handheld):
    handheld.execute("app.saves.write('game', b'1'); app.saves.write('game', b'2')")
    assert handheld.hardware.writes == 0
    handheld.execute("app.saves.write('medal', b'gold'); app.saves.write('game', b'')")
    assert saved(switch_on(handheld)) == {"game": b"2", "medal": b"gold"}


def test_a_hurried_save_has_frames_of_its_own_before_a_press_or_a_note(handheld):
    records = {name: name.encode() * 3000 for name in "ab"}
    for name, payload in records.items():
        handheld.execute(f"app.saves.write({name!r}, {payload!r})")
    handheld.execute("app.saves.hurry(); app.sound.play('eureka/place')")
    handheld.hardware.notes.clear()
    handheld.hold("a")
    while handheld.evaluate("bool(app.saves.waiting)"):
        handheld.frame()
        tally = handheld.hardware.tally
        assert tally.flash_us == US_A_SECTOR_WRITTEN and not tally.pixels
        assert not [note for note in handheld.hardware.notes]
    handheld.wait(300)
    assert screen(handheld) != "Home"
    assert saved(switch_on(handheld)).items() >= records.items()


@pytest.mark.parametrize("volts", [3.25, 2.9])
def test_nothing_is_written_on_a_flat_battery_until_it_is_charged(handheld, volts):
    handheld.hardware.battery_volts = volts
    save(handheld, {"game": b"move"})
    handheld.wait(5000)
    assert (trouble(handheld), handheld.hardware.writes) == ("battery-flat", 0)
    handheld.hardware.battery_volts = 3.9
    handheld.wait(5000)  # Charging is enough, with no press.
    assert not trouble(handheld) and saved(switch_on(handheld)) == {"game": b"move"}


def test_a_write_that_the_flash_does_not_take_is_noticed_and_tried_again(handheld):
    save(handheld, {"game": b"first"})
    handheld.hardware.rewrite = lambda *_: None
    save(handheld, {"game": b"second"})
    assert trouble(handheld) == "cannot-save"
    del handheld.hardware.rewrite
    handheld.wait(3000)
    assert not trouble(handheld) and saved(switch_on(handheld)) == {"game": b"second"}
