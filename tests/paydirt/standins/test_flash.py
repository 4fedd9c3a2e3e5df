"""The drive and nvm, written through `open` and `microcontroller.nvm`, with the power cut."""

import pytest

from paydirt.standins.flash import BLOCK, SECTOR

WRITABLE = """
import microcontroller, os, storage
storage.remount("/", readonly=False)
file = open("/data.bin", "r+b")
"""
NEW = b"n" * BLOCK


def changed(machine, original):
    data = machine.hardware.drive.get("data.bin")
    return [at for at in range(0, len(data), BLOCK) if data[at:][:BLOCK] != original[at:][:BLOCK]]


def test_a_whole_block_and_a_sync_rewrite_one_sector_and_no_metadata(make_bare, bare_drive):
    machine = make_bare(WRITABLE)
    hardware, start = machine.hardware, machine.hardware.ms
    machine.execute(f"file.seek(4096); file.write({NEW}); os.sync()")
    assert (hardware.writes, hardware.drive.metadata_writes, hardware.ms - start) == (1, 0, 55)
    machine.power_cycle()
    assert changed(machine, bare_drive["data.bin"]) == [4096]


def test_the_cache_is_read_back_lost_in_a_cut_and_flushed_within_a_second(make_bare, bare_drive):
    machine = make_bare(WRITABLE + f"file.write({NEW}); file.seek(0)")
    assert machine.evaluate("file.read(513)") == NEW + b"\0"
    machine.power_cycle()
    assert changed(machine, bare_drive["data.bin"]) == []
    machine.execute(WRITABLE + f"file.write({NEW})")
    machine.wait(1020)
    assert changed(machine, bare_drive["data.bin"]) == [0]


def test_part_of_a_block_waits_for_a_flush_which_writes_metadata(make_bare, bare_drive):
    machine = make_bare(WRITABLE + "file.write(b'n' * 200); os.sync()")
    assert machine.hardware.writes == 0
    machine.execute("file.flush()")
    assert (machine.hardware.writes, machine.hardware.drive.metadata_writes) == (2, 1)
    assert machine.hardware.drive.get("data.bin") == b"n" * 200 + bare_drive["data.bin"][200:]


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_a_cut_tears_a_whole_sector_that_is_not_aligned_to_the_file(make_bare, bare_drive, board):
    machine = make_bare(WRITABLE, board=board)
    machine.hardware.cut_power_at_write(1, progress=0)
    machine.execute(f"file.seek(8192); file.write({NEW}); os.sync()")
    assert machine.app is None
    damaged = changed(machine, bare_drive["data.bin"])
    assert damaged == list(range(damaged[0], damaged[0] + SECTOR, BLOCK))
    assert 8192 in damaged
    assert damaged[0] % SECTOR


def test_a_cut_before_the_erase_changes_nothing_and_stops_later_writes(make_bare, bare_drive):
    machine = make_bare(WRITABLE)
    machine.execute(f"""
def frame():
    with file:
        file.write({NEW})
        os.sync()
app.frame = frame""")
    machine.hardware.cut_power_at_write(1, progress=None)
    machine.frame()
    machine.power_on()
    assert changed(machine, bare_drive["data.bin"]) == []
    assert machine.hardware.writes == 1


@pytest.mark.parametrize("call", ["open('/save', 'wb')", "os.rename('/data.bin', '/other')"])
def test_a_cut_in_a_metadata_write_wipes_the_drive(make_bare, call):
    machine = make_bare(WRITABLE)
    machine.hardware.cut_power_at_write(1)
    machine.execute(call)
    machine.power_on()
    assert machine.hardware.drive.wiped
    assert machine.hardware.drive.paths() == []


def test_files_are_made_renamed_listed_read_by_line_and_removed(make_bare):
    machine = make_bare(WRITABLE)
    text = "one\n" + "long " * 300 + "\nlast"
    machine.execute(f"with open('/a', 'w') as new: new.write({text!r})\nos.rename('/a', '/b')")
    machine.power_cycle()
    machine.execute(WRITABLE)
    assert machine.evaluate("list(open('/b'))") == text.splitlines(keepends=True)
    assert machine.evaluate("os.stat('/b')[6], os.listdir('/')[0]") == (len(text), "b")
    machine.execute("os.remove('/b'); buffer = bytearray(3); file.seek(7); file.readinto(buffer)")
    assert machine.evaluate("os.listdir('/')[0], buffer") == ("boot_out.txt", b"\7\10\11")


def test_nvm_is_one_erase_block(make_bare):
    machine = make_bare("from microcontroller import nvm; nvm[0] = 1; nvm[-2:] = b'yz'; nvm[0] = 1")
    assert machine.hardware.nvm.erases == 3
    assert machine.evaluate("nvm[:2], nvm[-1]") == (b"\1\xff", ord("z"))
    machine.hardware.cut_power_at_write(1)
    machine.execute("nvm[1] = 2")
    assert machine.hardware.nvm.data == b"\1\2" + b"\xff" * 8190


def test_the_drive_cannot_be_remounted_under_a_computer(make_bare):
    machine = make_bare("import storage", usb=True)
    with pytest.raises(RuntimeError):
        machine.execute("storage.remount('/')")
    machine.hardware.unplug_usb()
    machine.execute("storage.remount('/')")
    assert machine.hardware.drive.writable
    machine.power_cycle()
    assert not machine.hardware.drive.writable


def test_a_new_file_fills_the_holes_and_a_cut_in_it_tears_its_neighbour(make_bare):
    machine = make_bare(WRITABLE, {f"note{number}": b"n" * 1024 for number in range(6)})
    drive = machine.hardware.drive
    for number in (0, 2, 4):
        drive.delete(f"note{number}")
    drive.put("scattered", b"s" * 5000)
    assert len(drive.entries["scattered"].runs) == 4 and drive.get("scattered") == b"s" * 5000
    machine.hardware.cut_power_at_write(1, progress=0)
    machine.execute(
        f"file = open('scattered', 'r+b'); file.seek(1024); file.write({NEW}); os.sync()"
    )
    assert b"\xff" in drive.get("note1") + drive.get("note3")


def test_a_reload_closes_a_written_file_and_keeps_the_mount(make_bare):
    machine = make_bare(WRITABLE + f"file.write({NEW}); os.sync()")
    machine.computer_writes()
    assert machine.hardware.drive.metadata_writes == 1 and machine.hardware.drive.writable


def test_seeking_past_the_end_takes_room_that_holds_what_it_held(make_bare):
    machine = make_bare(WRITABLE, {"secret": b"s" * 2048})
    machine.execute("os.remove('/secret'); free = os.statvfs('/')[3]")
    machine.execute("with open('/new', 'wb') as new: new.seek(2000)")
    assert machine.hardware.drive.get("new") == b"s" * 2000
    assert machine.evaluate("free - os.statvfs('/')[3]") == 2
