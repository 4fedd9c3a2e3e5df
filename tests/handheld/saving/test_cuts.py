"""The power is cut at every write, on scattered drives, and after any earlier cuts."""

import io
import random

import pytest

from handheld.savefile import FILE_BYTES, SLOTS
from handheld.survey import Survey
from paydirt.contents import SAVE_FILE
from pilots.saves import old_file, old_record, other_files, save, saved, switch_on, trouble

SIZES = (0, 9, 9, 40, 40, 400, 400, 900, 1500, 3000)


def changes(chance, names):
    payloads = [chance.randbytes(size) for size in SIZES] + [b"\xff" * 999]
    return {name: chance.choice(payloads) for name in chance.sample(names, chance.randint(1, 3))}


def outcomes(kept, new):
    """Records are stored in the order written, so a cut leaves the first few."""
    merged = [kept | dict(list(new.items())[:count]) for count in range(len(new) + 1)]
    return [{name: data for name, data in each.items() if data} for each in merged]


def move_by(drive, kilobytes):
    """As when a backup is put back in one piece, with its slots across the sectors' edges."""
    address = drive.entries[SAVE_FILE].runs[0][0]
    image = drive.get(SAVE_FILE)
    while drive.entries[SAVE_FILE].runs != [(address + 1024 * kilobytes, len(image))]:
        drive.delete(SAVE_FILE)
        drive.put(f"note{len(drive.entries)}", b"n" * 1024)
        drive.put(SAVE_FILE, image)


@pytest.mark.parametrize(
    ("seed", "board", "holes", "shift"),
    [(1, "pygamer", 40, 0), (2, "pybadge", 0, 1), (3, "sprig", 60, 0), (4, "pygamer", 0, 3)],
)
def test_a_cut_at_every_write_loses_only_that_write(store_alone, seed, board, holes, shift):
    chance = random.Random(seed)
    machine = switch_on(store_alone([chance.randint(1, 8) for _ in range(holes)], board=board))
    hardware, drive = machine.hardware, machine.hardware.drive
    if shift:
        move_by(drive, shift)
    names = [f"record{number}" for number in range(30)]
    kept = {name: chance.randbytes(chance.choice(SIZES[1:])) for name in names}
    save(switch_on(machine), kept)
    others, table_writes, cuts = other_files(machine), drive.metadata_writes, 0
    for _ in range(20):
        new = changes(chance, names)
        for write in range(1, 10):  # Cut the first, then the second, until none is left to cut.
            hardware.cut_power_at_write(write, chance.choice([None, 0, chance.random()]))
            save(machine, new)
            if hardware.powered:
                break
            cuts += 1
            found = saved(switch_on(machine))
            assert found in outcomes(kept, new) and not trouble(machine)
            kept = found
        hardware.cut_power_at_write(0)
        kept = outcomes(kept, new)[-1]
        assert saved(machine) == kept and not trouble(machine)
    assert saved(switch_on(machine)) == kept and cuts >= 20
    assert other_files(machine) == others and drive.metadata_writes == table_writes


def test_cut_after_cut_in_a_crowded_file_never_uses_up_the_spare_slots(store_alone):
    """Each write takes other records along, and each is cut with some of them already whole."""
    chance = random.Random(5)
    machine = switch_on(store_alone())
    kept = {f"record{number}": chance.randbytes(1400) for number in range(2 * SLOTS - 4)}
    save(machine, kept)
    table_writes = machine.hardware.drive.metadata_writes
    for _ in range(2 * SLOTS):
        machine.hardware.cut_power_at_write(1, chance.uniform(0.3, 0.7))
        new = {chance.choice(list(kept)): chance.randbytes(1400)}
        save(machine, new)
        assert saved(switch_on(machine)) in (kept, kept | new)
        kept = saved(machine)
    save(machine, {"game": b"move"})
    assert saved(switch_on(machine)) == kept | {"game": b"move"}
    assert machine.hardware.drive.metadata_writes == table_writes, "it needed a new file"


@pytest.mark.parametrize("holes", [(8,) * 15, (4,) * 30, (2,) * 60], ids=["8 KB", "4 KB", "2 KB"])
def test_a_cut_at_every_write_while_preparing_loses_nothing(store_alone, holes):
    """A write of the drive's tables is cut before it begins: in its middle, nothing is safe."""
    chance = random.Random(len(holes))
    old = {f"record{number}": chance.randbytes(700) for number in range(4)}
    filed = {8 + 50 * at: old_record(name, 256 + at, old[name], 2) for at, name in enumerate(old)}
    machine = store_alone(holes, old_file(filed))
    hardware, others = machine.hardware, other_files(machine)
    rewrite = hardware.rewrite

    def spare_the_tables(block, data, microseconds):
        hardware._cut_progress = None if data.startswith(b"FAT.") else chance.random()
        rewrite(block, data, microseconds)

    hardware.rewrite = spare_the_tables
    for write in range(1, 200):
        hardware.cut_power_at_write(write)
        if switch_on(machine).hardware.powered:
            break
    assert 40 < write < 199 and saved(machine) == old and not trouble(machine)
    assert other_files(machine) == others
    assert len(hardware.drive.entries[SAVE_FILE].runs) == 1
    image = hardware.drive.get(SAVE_FILE)
    assert len(image) == FILE_BYTES and not Survey(io.BytesIO(image)).fault
