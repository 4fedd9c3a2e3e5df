import subprocess
import sys
import threading

import pytest

from paydirt.errors import UserError
from paydirt.machine.picture import to_rgb
from pilots import screen
from pilots.saves import old_record, saved, switch_on

SAVE = """
import os, storage
storage.remount("/")
file = open("/paydirt.sav", "r+b")
file.write(b"s" * 512)
os.sync()
file.write(b"unsynced" * 64)
"""


def test_machines_share_nothing_with_each_other_or_the_desktop(make_simulator, bare_drive):
    threads = threading.active_count()
    machines = [make_simulator(files=bare_drive | {"lib/shelf.py": b"items = []"}) for _ in "ab"]
    for number, machine in enumerate(machines):
        machine.power_on()
        machine.execute(f"import board, shelf; shelf.items.append({number})")
    machines[0].execute("board.DISPLAY.brightness = 0.5")
    assert [machine.evaluate("shelf.items") for machine in machines] == [[0], [1]]
    assert [machine.hardware.brightness for machine in machines] == [0.5, 1]
    assert not {"shelf", "board"} & set(sys.modules)
    assert threading.active_count() == threads


def test_importing_probes_no_hardware_and_leaves_no_thread():
    code = """import sys, threading, paydirt.machine
print(threading.active_count(), "adafruit_platformdetect" in sys.modules)"""
    run = subprocess.run([sys.executable, "-I", "-Werror", "-c", code], capture_output=True)
    assert (run.stdout.split(), run.stderr) == ([b"1", b"False"], b"")


def test_a_save_folder_keeps_what_reached_the_flash(make_simulator, bare_drive, tmp_path):
    files = bare_drive | {"paydirt.sav": bytes(1024)}
    first = make_simulator(files=files, save_dir=tmp_path / "new folder")
    first.power_on()
    first.execute(SAVE)
    hardware = make_simulator(files=files, save_dir=tmp_path / "new folder").hardware
    assert hardware.drive.get("paydirt.sav") == b"s" * 512 + bytes(512)


def test_what_the_game_sets_aside_is_kept_in_the_folder(make_simulator, tmp_path, capsys):
    (tmp_path / "paydirt.sav").write_bytes(b"my own letter")
    machine = make_simulator(save_dir=tmp_path)
    switch_on(machine).keys("a")
    (copy,) = tmp_path.glob("paydirt.sav.*")
    assert copy.read_bytes() == b"my own letter" and copy.name in capsys.readouterr().err
    assert screen(switch_on(make_simulator(save_dir=tmp_path))) == "Home"


def test_a_folder_with_only_release_1s_nvm_opens_whole(make_simulator, tmp_path):
    (tmp_path / "nvm.bin").write_bytes(old_record("game", 1, b"move", 1))
    for _ in range(2):
        assert saved(switch_on(make_simulator(save_dir=tmp_path))) == {"game": b"move"}


def test_a_failed_store_keeps_the_old_save_and_tells_the_game(make_simulator, bare_drive, tmp_path):
    (tmp_path / "paydirt.sav").write_bytes(bytes(1024))
    (tmp_path / "paydirt.sav.tmp").mkdir()
    machine = make_simulator(files=bare_drive, save_dir=tmp_path)
    machine.power_on()
    with pytest.raises(OSError):
        machine.execute(SAVE)
    assert (tmp_path / "paydirt.sav").read_bytes() == bytes(1024)


def test_a_save_folder_that_is_a_file_is_explained(make_simulator, bare_drive, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(UserError, match="cannot keep saves in"):
        make_simulator(files=bare_drive, save_dir=tmp_path / "taken")


def test_the_panel_s_colours_reach_full_brightness():
    panel = bytes.fromhex("f800 07e0 001f ffff 0000 8410")
    assert to_rgb(panel).hex(" ", 3) == "ff0000 00ff00 0000ff ffffff 000000 838283"
