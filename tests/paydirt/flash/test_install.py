import errno
import itertools
import os
import re
import shutil
import time
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from handheld.savefile import FILE_BYTES
from paydirt.build.manifest import entries_of, manifest_bytes, read_manifest
from paydirt.build.output import write_build
from paydirt.errors import UserError
from paydirt.flash import owners, writer
from paydirt.flash.drive import open_drive
from paydirt.flash.install import install
from paydirt.flash.owners import HALF_INSTALLED
from paydirt.flash.plan import make_plan
from paydirt.flash.undo import undo

COMMON = {"lib/game/__init__.mpy": b"package", "assets/art/die.bmp": b"die"}
OLD = COMMON | {
    "code.py": b"old code",
    "boot.py": b"old boot",
    "lib/game/rules.mpy": b"old rules",
    "lib/retired/toy.mpy": b"toy",
}
NEW = COMMON | {
    "code.py": b"new code",
    "boot.py": b"new boot",
    "lib/game/rules.mpy": b"new rules",
    "assets/text/help.txt": b"help",
}
SOURCE = COMMON | {"code.py": b"new code", "lib/game/rules.py": b"rules as source"}
SAVE = b"medals".ljust(5000)


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def game_in(files):
    others = ("boot_out.txt", "paydirt.", "notes.txt")
    return {path: data for path, data in files.items() if not path.startswith(others)}


def put(root, files):
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)


def backup_folder(root):
    return root.with_name(root.name + " backups")


def flash(root, build):
    return install(open_drive(root), build, backup_folder(root))


def backups(root):
    found = contents(backup_folder(root))
    return {path.partition("/")[2]: data for path, data in found.items()}


def drag_zip(root, build):
    write_build(build, root.parent / "download")
    zipfile.ZipFile(root.parent / "download/paydirt.zip").extractall(root)


def watch_writes(patch, before):
    """Call `before(file)` ahead of each change to a disk, and again halfway through each write."""

    def write(file, data, real=writer.write_through):
        before(file)
        real(file, data[: len(data) // 2])
        before(file)
        real(file, data)

    def watched(real):
        def change(file, *arguments, **options):
            if file.exists():
                before(file)
            return real(file, *arguments, **options)

        return change

    patch.setattr(writer, "write_through", write)
    for name in ("replace", "unlink", "rmdir"):
        patch.setattr(Path, name, watched(getattr(Path, name)))


@pytest.fixture
def root(make_drive):
    return make_drive()


def test_a_first_install_leaves_the_save_file_to_the_game(root):
    assert flash(root, NEW) == []
    assert contents(root).keys() == {*NEW, "boot_out.txt", "paydirt.lst"}
    assert game_in(contents(root)) == NEW and not backups(root)


def test_an_upgrade_writes_what_changed_removes_the_stale_and_keeps_the_save(root):
    flash(root, OLD)
    put(root, {"paydirt.sav": SAVE})
    untouched = [root / "paydirt.sav", root / "assets/art/die.bmp"]
    for file in untouched:
        os.utime(file, (0, 0))
    flash(root, NEW)
    assert game_in(contents(root)) == game_in(NEW) and not (root / "lib/retired").exists()
    assert [file.stat().st_mtime for file in untouched] == [0, 0]
    assert (root / "paydirt.sav").read_bytes() == SAVE and not backups(root)


def test_a_second_run_writes_nothing(root, monkeypatch, capsys):
    flash(root, NEW)
    watch_writes(monkeypatch, lambda file: pytest.fail(f"wrote {file}"))
    flash(root, NEW)
    assert capsys.readouterr().out.endswith("already up to date.\n")


@pytest.mark.parametrize(("before", "rerun"), [({}, NEW), (OLD, NEW), (SOURCE, NEW), (OLD, SOURCE)])
def test_a_rerun_repairs_an_interruption_at_any_write(make_drive, before, rerun):
    for cut in itertools.count():
        root = make_drive(f"cut {cut}")
        if before:
            flash(root, before)
            put(root, {"paydirt.sav": SAVE})
        put(root, {"code.py": b"my own", "notes.txt": b"notes"})
        start = game_in(contents(root))
        if not interrupt(cut, flash, root, NEW):
            break
        # The board reloads after any write, so each of these states is one that it would run.
        between = game_in(contents(root))
        assert between in (start, game_in(NEW)) or between["code.py"] == HALF_INSTALLED
        assert between.get("boot.py") in (None, OLD["boot.py"], NEW["boot.py"])
        is_whole = all((root / path).exists() for path, _ in read_manifest(root))
        assert between == start or not is_whole  # So boot.py leaves the drive to the computer.
        assert flash(root, rerun) == []
        after = contents(root)
        assert game_in(after) == game_in(rerun) and "paydirt.swp" not in after
        assert after.get("paydirt.sav") == (SAVE if before else None)
        assert after["notes.txt"] == b"notes" and backups(root)["code.py"] == b"my own"
        undo(root, backup_folder(root))
        assert game_in(contents(root)) == {"code.py": b"my own"}
    assert cut > 15


def interrupt(cut, command, *arguments):
    count = itertools.count()

    def unplug(file):
        if next(count) == cut:
            raise OSError(errno.EIO, "Input/output error")

    with pytest.MonkeyPatch.context() as patch:
        watch_writes(patch, unplug)
        try:
            command(*arguments)
        except UserError as error:
            assert "again to finish" in str(error)
            return True
    return False


def test_the_stand_in_for_code_py_says_so_and_stays_on_screen(monkeypatch, capsys):
    def reload(seconds):
        raise InterruptedError

    monkeypatch.setattr(time, "sleep", reload)
    with pytest.raises(InterruptedError):
        exec(HALF_INSTALLED)
    shown = capsys.readouterr().out
    assert "half installed" in shown and max(map(len, shown.splitlines())) <= 26


def test_delayed_writes_may_land_in_any_order_between_syncs(root, monkeypatch):
    flash(root, OLD)
    synced = [game_in(contents(root))]
    monkeypatch.setattr("paydirt.flash.writer.sync", lambda: synced.append(game_in(contents(root))))
    flash(root, NEW)
    for earlier, later in itertools.pairwise(synced):
        changed = {path for path in earlier | later if earlier.get(path) != later.get(path)}
        assert changed <= {"code.py"} or earlier["code.py"] == later["code.py"] == HALF_INSTALLED
    assert synced[-1] == game_in(NEW)


def test_a_file_that_reads_back_wrong_leaves_the_game_marked_half_installed(root, monkeypatch):
    real = writer.write_through
    monkeypatch.setattr(
        writer, "write_through", lambda file, data: real(file, data.replace(b"new rules", b"???"))
    )
    with pytest.raises(UserError, match="rules.mpy did not read back"):
        flash(root, NEW)
    assert (root / "code.py").read_bytes() == HALF_INSTALLED


def test_the_hidden_twins_that_macos_makes_for_our_files_are_removed(root, monkeypatch):
    flash(root, OLD)
    put(root, {"._notes.txt": b"theirs", "lib/retired/._toy.mpy": b"x", "lib/._retired": b"x"})
    real = Path.mkdir

    def add_twins(file):
        if file.parent.exists() and file.name != "paydirt.swp":
            file.with_name(f"._{file.name}").write_bytes(bytes(4096))

    def mkdir(folder, **options):
        if not folder.exists():
            add_twins(folder)
        real(folder, **options)

    def write(file, data, real=writer.write_through):
        real(file, data)
        add_twins(file)

    monkeypatch.setattr(Path, "mkdir", mkdir)
    monkeypatch.setattr(writer, "write_through", write)
    flash(root, NEW)
    assert [file.name for file in root.rglob("._*")] == ["._notes.txt"]


def test_the_users_files_are_backed_up_before_the_drive_changes(root, monkeypatch, capsys):
    flash(root, SOURCE)
    mine = {"code.py": b"my game", "lib/game/rules.py": b"my tinkering"}
    put(root, mine | {"lib/game/notes.txt": b"kept"})
    first_write = []
    watch_writes(monkeypatch, lambda file: first_write.append(backups(root)))
    assert flash(root, NEW) == []
    assert first_write[0] == mine
    assert game_in(contents(root)) == game_in(NEW) | {"lib/game/notes.txt": b"kept"}
    said = capsys.readouterr().out.partition("Backed up your code.py to ")[2].splitlines()[0]
    assert Path(said).read_bytes() == b"my game"


def test_a_damaged_list_removes_neither_the_save_nor_anything_off_the_drive(root):
    flash(root, NEW)
    put(root, {"paydirt.sav": SAVE, "../neighbour": b"n"})
    put(root, {"paydirt.lst": b"\xff\n0123456789ab paydirt.sav\n0123456789ab ../neighbour\n"})
    flash(root, NEW)
    assert (root / "paydirt.sav").read_bytes() == SAVE and (root.parent / "neighbour").exists()


@pytest.mark.parametrize(
    "path", ["code.txt", "game.py", "game/x.py", "lib/game/rules.py", "lib/game/rules/x.py"]
)
def test_files_that_would_hide_ours_are_named_and_left_alone(root, path):
    put(root, {path: b"mine", "main.py": b"loses to code.py", "lib/game.py": b"loses to a package"})
    (warning,) = flash(root, NEW)
    assert warning.startswith(f"{root / path.removesuffix('/x.py')} hides")
    assert (root / path).read_bytes() == b"mine"


def test_a_save_that_the_game_is_in_the_middle_of_moving_is_left_alone(root):
    drag_zip(root, OLD | {"paydirt.new": bytes(100)})  # As release 2's zip had it.
    moving = {"paydirt.new": SAVE, "paydirt.tmp": SAVE, "paydirt.sav.0badf00d": b"set aside"}
    put(root, moving)
    flash(root, NEW)
    assert contents(root).items() >= moving.items()


def test_an_earlier_release_s_files_are_known_as_ours_under_a_newer_zip(root, monkeypatch):
    released = OLD | {"assets/art/meadow.bmp": b"meadow", "lib/paydirt-names.txt": b"names"}
    (root.parent / "released.lst").write_bytes(manifest_bytes(entries_of(released)))
    monkeypatch.setattr(owners, "_RELEASED", root.parent / "released.lst")
    put(root, released | {"assets/art/mine.bmp": b"meadow"})
    drag_zip(root, NEW)
    flash(root, NEW)
    assert game_in(contents(root)) == NEW | {"assets/art/mine.bmp": b"meadow"}
    assert not backups(root)


def test_the_blank_save_in_release_2_s_zip_is_known_and_removed(root):
    put(root, {"paydirt.new": bytes(118_784)})
    flash(root, NEW)
    assert not (root / "paydirt.new").exists() and not backups(root)


def test_the_twins_from_dragging_the_zip_on_a_mac_go_and_its_note_says_how_to_avoid_them(root):
    drag_zip(root, NEW)
    assert "cp -RX" in (root / owners.NOTE_FILE).read_text()
    put(root, dict.fromkeys(["._code.py", "lib/._game", "lib/game/._rules.mpy"], bytes(4096)))
    flash(root, NEW)
    assert not [*root.rglob("._*"), *backups(root)]


def test_on_windows_the_last_rename_is_flushed_before_success(root, monkeypatch):
    steps = []
    monkeypatch.setattr(writer.sys, "platform", "win32")
    monkeypatch.setattr(os, "fsync", lambda file: steps.append(os.fstat(file).st_ino))
    watch_writes(monkeypatch, lambda file: steps.append("change"))
    flash(root, NEW)
    assert steps[-2:] == ["change", (root / "paydirt.lst").stat().st_ino]


def test_room_is_kept_for_the_game_to_make_its_save_file(root, monkeypatch):
    usage = SimpleNamespace(free=100_000, total=2**21)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(UserError, match="too full"):
        flash(root, NEW)
    put(root, {"paydirt.sav": bytes(FILE_BYTES)})
    assert flash(root, NEW) == []


def test_room_for_the_copying_and_for_the_new_save_file_is_not_needed_at_once(root, monkeypatch):
    flash(root, OLD | {"assets/art/meadow.bmp": bytes(51_200), "lib/game/rules.mpy": bytes(51_200)})
    usage = SimpleNamespace(free=FILE_BYTES - 95_000, total=2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert flash(root, NEW) == []


def test_a_drive_dragged_from_zips_keeps_its_save_and_is_known_as_ours(root):
    drag_zip(root, OLD | {"lib/game/gone.mpy": b"gone"})
    put(root, {"paydirt.sav": SAVE})
    drag_zip(root, OLD)
    flash(root, NEW)
    assert game_in(contents(root)) == game_in(NEW) and not (root / owners.NOTE_FILE).exists()
    assert (root / "paydirt.sav").read_bytes() == SAVE
    assert list(backups(root)) == ["lib/game/gone.mpy"]


@pytest.mark.parametrize(
    "fault", ["full", "read-only", "write-protected", "denied", "needs; rename"]
)
def test_an_unusable_drive_is_explained_and_left_as_it_was(root, monkeypatch, fault):
    def refuse(file):
        raise OSError(errno.EACCES if fault == "denied" else errno.EROFS, "No")

    put(root, {"code.py": b"mine"})
    if fault == "full":
        monkeypatch.setattr(
            shutil, "disk_usage", lambda path: SimpleNamespace(free=20_000, total=2**21)
        )
    elif fault == "read-only":
        monkeypatch.setattr(os, "access", lambda path, mode: False)
    elif fault in ("write-protected", "denied"):
        watch_writes(monkeypatch, refuse)
    else:
        put(root, {"assets": b"a file where a folder must go"})
    before = contents(root)
    with pytest.raises(UserError, match=re.sub("write-protected|denied", "read-only", fault)):
        flash(root, NEW)
    assert contents(root) == before


def test_a_module_whose_name_has_changed_case_is_not_taken_for_a_stale_one(root):
    """On the real drive both names are one file, so removing the old would remove the new."""
    flash(root, COMMON | {"code.py": b"code", "lib/game/Rules.mpy": b"new rules"})
    put(root, {"lib/game/__INIT__.MPY": b"package"})
    assert make_plan(root, NEW).removals == []
    with pytest.raises(UserError, match="differs only in case"):
        flash(root, NEW | {"lib/game/RULES.mpy": b"twin"})


OWN = {"code.py": b"my game", "boot.py": b"", "lib/adafruit_ticks.mpy": b"newer", "notes.txt": b"n"}
WITH_LIBRARY = NEW | {"lib/adafruit_ticks.mpy": b"ticks"}


def test_a_library_that_the_owner_has_updated_stays_when_paydirt_stops_shipping_it(root):
    flash(root, WITH_LIBRARY)
    put(root, {"lib/adafruit_ticks.mpy": b"newer"})
    flash(root, NEW)
    assert (root / "lib/adafruit_ticks.mpy").read_bytes() == b"newer"


def test_undo_restores_the_drive_and_backs_up_saves_and_edits(root):
    put(root, OWN)
    before = contents(root)
    flash(root, OLD)
    flash(root, WITH_LIBRARY)
    kept = {"paydirt.sav": SAVE, "paydirt.sav.0badf00d": b"odd", "assets/art/die.bmp": b"redrawn"}
    put(root, kept)
    assert undo(root, backup_folder(root)) == []
    assert contents(root) == before and not (root / "assets").exists()
    assert backups(root).items() >= kept.items()


def test_a_rerun_finishes_an_undo_that_was_interrupted_at_any_write(make_drive):
    for cut in itertools.count():
        root = make_drive(f"cut {cut}")
        put(root, OWN)
        before = contents(root)
        flash(root, WITH_LIBRARY)
        put(root, {"paydirt.sav": SAVE})
        if not interrupt(cut, undo, root, backup_folder(root)):
            break
        assert undo(root, backup_folder(root)) == []
        assert contents(root) == before and backups(root)["paydirt.sav"] == SAVE
    assert cut > 15


def test_undo_leaves_a_program_that_the_owner_has_put_there_since(root):
    put(root, {"code.py": b"my first"})
    flash(root, NEW)
    put(root, {"code.py": b"my second"})
    undo(root, backup_folder(root))
    assert game_in(contents(root)) == {"code.py": b"my second"}


def test_our_own_code_py_with_edits_is_backed_up_but_never_put_back(root):
    put(root, {"code.py": b"my game"})
    flash(root, NEW)
    put(root, {"code.py": b"from handheld.app import App  # Edited."})
    flash(root, NEW)
    undo(root, backup_folder(root))
    assert game_in(contents(root)) == {"code.py": b"my game"}


def test_undo_names_a_copy_that_is_elsewhere_and_can_finish_once_it_is_found(root):
    put(root, {"code.py": b"my game"})
    before = contents(root)
    flash(root, NEW)
    moved = backup_folder(root).rename(root.parent / "another computer")
    (warning,) = undo(root, backup_folder(root))
    assert warning.startswith("your code.py was not put back")
    assert undo(root, moved) == [] and contents(root) == before


def test_undo_changes_nothing_on_a_drive_without_paydirt_or_if_it_cannot_back_up(root, capsys):
    put(root, OWN)
    undo(root, backup_folder(root))
    assert "not installed" in capsys.readouterr().out and contents(root).items() >= OWN.items()
    flash(root, NEW)
    put(root, {"paydirt.sav": SAVE})
    before = contents(root)
    for folder in (root / "backups", Path(__file__)):
        with pytest.raises(UserError, match="--backup-dir"):
            undo(root, folder)
    assert contents(root) == before
