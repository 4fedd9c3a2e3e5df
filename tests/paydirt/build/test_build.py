import os
import subprocess
import sys
import zipfile

import pytest

from paydirt import GAME_ROOT
from paydirt.build import compile_game
from paydirt.build.manifest import MANIFEST_FILE, entries_of, read_manifest
from paydirt.build.output import write_build
from paydirt.contents import SAVE_FILE, START_FILES, game_files
from paydirt.errors import UserError
from paydirt.flash.owners import NOTE_FILE
from paydirt.harness import shipped_files


def test_the_real_build_is_bytecode_for_circuitpython_and_holds_no_save():
    files = shipped_files()
    assert {path for path in files if path.endswith(".py")} == set(START_FILES)
    assert all(files[name] == (GAME_ROOT / name).read_bytes() for name in START_FILES)
    assert {data[:4] for path, data in files.items() if path.endswith(".mpy")} == {b"C\x06\0\x1f"}
    assert "assets/levels.bin" in files and "assets/levels.toml" not in files
    assert SAVE_FILE not in files


def test_adafruit_s_libraries_are_shipped_whole_with_their_licences_to_a_game_that_uses_them(
    tmp_path,
):
    assert not any("adafruit" in path for path in shipped_files())
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/mine.py").write_text("from adafruit_display_text import label")
    files = game_files(overlay=tmp_path)
    for module in ("__init__", "label", "bitmap_label", "text_box"):
        assert f"lib/adafruit_display_text/{module}.py" in files
    for library in ("adafruit_display_text", "adafruit_ticks"):
        assert b"MIT" in files[f"lib/licenses/{library}.txt"]


@pytest.mark.parametrize(
    "line",
    [
        "async def f(): pass",
        "@micropython.native\ndef f(): pass",
        "@micropython.viper\ndef f(): pass",
        "x = t'{x}'",
        "x = [*x]",
        "def f(:",
    ],
)
def test_what_the_board_cannot_run_is_refused_with_its_line(line):
    source = f"import micropython\n{line}\n"
    with pytest.raises(UserError, match=f"^lib/bad.py:{source.count(chr(10))}: "):
        compile_game({"lib/bad.py": source.encode()})


def test_those_words_are_harmless_in_prose():
    assert "lib/a.mpy" in compile_game({"lib/a.py": b'"We await the native t\'s"'})


def test_the_folder_and_the_zip_agree_and_a_rebuild_drops_only_its_own_old_files(tmp_path):
    write_build({"code.py": b"1", "lib/old.mpy": b"2"}, tmp_path)
    folder = tmp_path / "CIRCUITPY"
    (folder / "notes.txt").write_text("mine")
    files = {"code.py": b"3", "lib/new.mpy": b"4"}
    write_build(files, tmp_path)
    assert read_manifest(folder) == entries_of(files)
    assert not (folder / "lib/old.mpy").exists() and (folder / "notes.txt").exists()
    with zipfile.ZipFile(tmp_path / "paydirt.zip") as archive:
        assert set(archive.namelist()) == {*files, MANIFEST_FILE, NOTE_FILE}
        assert all(archive.read(p) == (folder / p).read_bytes() for p in [*files, MANIFEST_FILE])


def test_a_build_never_writes_over_a_real_drive(tmp_path):
    (tmp_path / "CIRCUITPY").mkdir()
    (tmp_path / "CIRCUITPY/boot_out.txt").touch()
    with pytest.raises(UserError, match="paydirt flash"):
        write_build({"code.py": b""}, tmp_path)


def test_every_process_builds_the_same_bytes():
    """Otherwise each flash would rewrite files that have not changed."""
    script = (
        "from paydirt.build import compiled_files, manifest\n"
        "print(sorted(manifest.entries_of(compiled_files())))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    output = subprocess.check_output([sys.executable, "-P", "-c", script], env=environment)
    assert output.decode().strip() == str(sorted(entries_of(shipped_files())))
