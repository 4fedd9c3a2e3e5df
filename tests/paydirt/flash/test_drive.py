from types import SimpleNamespace

import pytest

from paydirt.cli import main
from paydirt.errors import UserError
from paydirt.flash import drive
from paydirt.flash.drive import Drive, open_drive


@pytest.fixture
def mounted(monkeypatch, tmp_path):
    roots = [tmp_path, tmp_path / "empty card reader"]
    monkeypatch.setattr(drive, "mount_points", lambda: roots)
    return roots


@pytest.mark.parametrize("version", ["9.1.0-beta.3", "9.1.1", "11.0.0", "10.3.0-alpha.1-5-gabc123"])
@pytest.mark.parametrize("board", ["pygamer", "pybadge", "hack_club_sprig", "raspberry_pi_pico2"])
def test_the_drive_is_found_whatever_its_name(make_drive, mounted, version, board):
    mounted.append(make_drive("MY GAMES", version, board))
    assert open_drive(None) == Drive(mounted[-1], board, version)


def test_no_board_or_two_boards_are_explained(make_drive, mounted):
    with pytest.raises(UserError, match="found no CIRCUITPY drive"):
        open_drive(None)
    mounted += [make_drive("one"), make_drive("two")]
    with pytest.raises(UserError, match="name one: .*one, .*two"):
        open_drive(None)


def test_a_board_with_no_circuitpython_is_told_how_to_get_it(mounted, tmp_path):
    (tmp_path / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.16.0\r\nModel: PyGamer\r\n")
    with pytest.raises(UserError, match=r"bootloader.*\.uf2"):
        open_drive(None)


@pytest.mark.parametrize(
    ("version", "board", "reason"),
    [
        ("8.2.10", "pygamer", "has CircuitPython 8.2.10; Paydirt needs 9 or later"),
        ("10.2.1", "pygamer_advance", "is a pygamer_advance board"),
        ("10.2.1", "", "does not name the board"),
        ("", "pygamer", "does not name the board"),
    ],
)
def test_other_boards_and_firmware_are_refused(make_drive, version, board, reason):
    with pytest.raises(UserError, match=reason):
        open_drive(make_drive(version=version, board=board))


@pytest.mark.parametrize("ending", ["", "-rc.0", "-beta.4", "-beta.3-9-gabc123", "-2-gabc123"])
def test_the_releases_with_a_broken_backlight_are_refused(make_drive, ending):
    with pytest.raises(UserError, match="screens dark"):
        open_drive(make_drive(version="9.1.0" + ending))


def test_a_drive_that_macos_mounts_in_user_space_is_found(monkeypatch):
    def partitions(all=False):
        hidden = [("/Volumes/CIRCUITPY", "lifs"), ("/Volumes/Office", "smbfs"), ("/dev", "devfs")]
        found = [("/", "apfs"), *hidden * all]
        return [SimpleNamespace(mountpoint=path, fstype=kind) for path, kind in found]

    monkeypatch.setattr("psutil.disk_partitions", partitions)
    assert [root.as_posix() for root in drive.mount_points()] == ["/", "/Volumes/CIRCUITPY"]


def test_only_the_releases_that_can_crash_while_saving_get_a_warning():
    versions = ("9.0.0", "9.0.3", "9.0.4", "10.0.0")
    assert [len(Drive(None, "pygamer", each).warnings()) for each in versions] == [1, 1, 0, 0]


def test_firmware_too_old_to_name_its_board_is_still_named(make_drive):
    root = make_drive()
    (root / "boot_out.txt").write_bytes(b"Adafruit CircuitPython 5.3.1 on 2020-07-13\r\n\xff")
    with pytest.raises(UserError, match="has CircuitPython 5.3.1"):
        open_drive(root)


def test_a_wrong_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="not a CIRCUITPY drive"):
        open_drive(tmp_path)
    with pytest.raises(UserError, match="not a folder"):
        open_drive(tmp_path / "missing")


@pytest.fixture
def clock(monkeypatch):
    """Sleeping only moves it on, and does what is planned for that moment."""
    clock = SimpleNamespace(now=0, plans={})

    def sleep(seconds):
        clock.now += seconds
        clock.plans.get(clock.now, list)()

    monkeypatch.setattr(drive, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    return clock


def test_it_says_how_to_get_the_drive_and_waits_for_it(make_drive, mounted, clock, capsys):
    clock.plans[3] = lambda: mounted.append(make_drive())
    assert open_drive(None, wait_seconds=120).root == mounted[-1]
    assert clock.now == 3 and "Select held" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "seconds"), [([], 10), (["--undo"], 10), (["E:"], 0), (["E:", "--wait", "5"], 5)]
)
def test_a_script_is_not_kept_waiting_for_long(mounted, clock, capsys, arguments, seconds):
    assert main(["flash", *arguments]) == 2
    assert clock.now == seconds and "Select held" in capsys.readouterr().err
