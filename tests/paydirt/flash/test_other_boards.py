import shutil
from types import SimpleNamespace

import pytest

from paydirt import GAME_ROOT
from paydirt.assets.packing import PICTURES_FILE
from paydirt.build import for_small_drive
from paydirt.cli import main
from paydirt.contents import game_files

EXAMPLE = (GAME_ROOT / "lib/boards/pimoroni_picosystem.py").read_bytes()


@pytest.fixture
def flash(make_drive, tmp_path):
    drive = make_drive(board="maker_deck_1.3")

    def run(source):
        if source is not None:
            (tmp_path / "mine.py").write_bytes(source)
        return main(["flash", str(drive), "--board", str(tmp_path / "mine.py")]), drive

    return run


def test_an_own_board_is_installed_under_the_name_that_the_game_looks_for(flash):
    status, drive = flash(b"\xef\xbb\xbf" + EXAMPLE.replace(b"\n", b"\r\n"))
    assert status == 0 and b"SW_UP" in (drive / "lib/boards/maker_deck_1_3.mpy").read_bytes()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "mine.py"),
        (b"import board", "mine.py: a board's file needs a function connect()"),
        (b"\ndef connect(:", "mine.py:2: "),
        (EXAMPLE.decode().encode("utf-16"), "mine.py: this is not UTF-8"),
    ],
    ids=["missing", "no connect", "syntax", "utf-16"],
)
def test_a_bad_board_file_is_refused_and_nothing_is_written(flash, capsys, source, cause):
    status, drive = flash(source)
    assert status and cause in capsys.readouterr().err
    assert [path.name for path in drive.iterdir()] == ["boot_out.txt"]


def test_the_game_installs_on_a_new_sprig_s_small_drive(make_drive, monkeypatch):
    usage = SimpleNamespace(free=1_025_024, total=1_028_096)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    drive = make_drive(board="hack_club_sprig")
    assert main(["flash", str(drive)]) == 0
    packed = for_small_drive(game_files())[PICTURES_FILE]
    assert (drive / PICTURES_FILE).read_bytes() == packed != game_files()[PICTURES_FILE]
