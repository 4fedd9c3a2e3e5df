"""The checks that play, and the command that makes them all."""

import shutil
import subprocess
import sys

import pytest

from paydirt import GAME_ROOT, folders
from paydirt.build import compile_game
from paydirt.check import running, wandering
from paydirt.check.project import Project
from paydirt.check.typed import wrong_calls
from paydirt.contents import START_FILES, game_files, source_files

SCREENS, WORDS = "lib/pig/screens.py", "assets/text/pig.txt"
IN_A_PRESS = "        move = ROLL if key == A else HOLD\n"


@pytest.fixture
def overlay(tmp_path):
    """A folder with Pig as the only game, and a way to make one edit in it."""
    shutil.copytree(GAME_ROOT / "examples/pig", tmp_path, dirs_exist_ok=True)
    code = (GAME_ROOT / "code.py").read_text()
    (tmp_path / "code.py").write_text(code.replace("GAMES = (", 'GAMES = ("pig",)  # '))

    def edit(path="code.py", old="", new=""):
        text = (tmp_path / path).read_text()
        assert old in text
        (tmp_path / path).write_text(text.replace(old, new, 1))
        return tmp_path

    return edit


def line_of(folder, text):
    return (folder / SCREENS).read_text().partition(text)[0].count("\n") + 1


def play_source(folder, presses=40):
    files = game_files(overlay=folder)
    return running.play_source(Project(source_files(folder)), files, "pig", 1, presses)


def test_every_page_and_hint_fits_its_place(overlay):
    folder = overlay()
    project, files = Project(source_files(folder)), game_files(overlay=folder)
    assert list(running.faults_in_words(project, files)) == []


def test_a_card_hint_or_page_that_does_not_fit_is_named_by_its_key(overlay):
    overlay(WORDS, "name = Pig", "name = The Great Pig Game")
    overlay(WORDS, "again = Again", "again = Platzieren")
    folder = overlay("assets/text/pig/help.txt", "is gone!", "is gone!" + " And more." * 40)
    project, files = Project(source_files(folder)), game_files(overlay=folder)
    card, page, *hints = running.faults_in_words(project, files)
    assert card == f'{WORDS}: [title] name: "The Great Pig Game" is wider than the game\'s card'
    assert page.startswith("assets/text/pig/help.txt: [rules] text: ") and "loses its last" in page
    assert hints[0].startswith(f'{WORDS}: [play] again: "Platzieren" overlaps')


def test_a_game_with_no_pilot_is_played_to_its_end_and_its_words_are_watched(overlay):
    overlay("lib/pig/rules.py", "GOAL = 50", "GOAL = 9")
    faults, screens = play_source(overlay(WORDS, "in the pot", "in the pot" + ", oh my" * 4), 60)
    assert {"pig.screens.Play", "pig.screens.Result"} <= screens
    assert faults and all(f"{WORDS}: [person] pot: " in fault for fault in faults)
    assert "runs off the screen" in faults[0]


def test_code_that_never_ends_its_frame_is_stopped_and_named(overlay, monkeypatch):
    folder = overlay(SCREENS, IN_A_PRESS, "        while key: pass\n")
    game_files(overlay=folder)
    monkeypatch.setattr(wandering, "_PATIENCE_SECONDS", 0.5)
    with pytest.raises(wandering.StuckError, match=f"{SCREENS}:{line_of(folder, 'while key')}: "):
        play_source(folder)


def test_the_bytecode_shows_what_the_simulator_cannot(overlay, make_wasm):
    overlay(
        SCREENS, IN_A_PRESS, IN_A_PRESS + "        key in bytearray(b'1') and bytearray(1).pop()\n"
    )
    folder = overlay(SCREENS, "class Felt", "_HOARD = [bytes(1000) for _ in range(90)]\nclass Felt")
    assert play_source(folder, 10)[0] == []
    weighing = running.play_bytecode(compile_game(game_files(overlay=folder)), "pig", 1, 10)
    assert weighing.faults[0].startswith(f"{SCREENS}:{line_of(folder, 'key in byte')}: NotImpl")
    (heap, heap_fits), (names, names_fit) = weighing.lines()
    assert (heap_fits, names_fit) == (False, True)
    assert "KB of 113: does not fit" in heap and "names of 1,260: fits" in names


def test_the_type_checker_finds_wrong_calls_and_lets_loose_types_pass(monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "cache_folder", lambda: tmp_path)
    source = """def deal(count):
    hand = bytearray(count)
    [1].pop()
    hand.pop()
    hand.apend(1)
    deal(1, 2)
    hand = "now text"
"""
    faults = list(wrong_calls(Project({"lib/kit.py": source.encode()})))
    assert [fault.split(":")[1] for fault in faults] == ["4", "5", "6"]
    assert "CircuitPython's bytearray has no method pop()" in faults[0]


def test_in_one_s_own_copy_check_checks_the_copy_and_build_says_that_it_did_not(tmp_path):
    for folder in ("lib", "assets"):
        shutil.copytree(GAME_ROOT / folder, tmp_path / folder)
    for name in START_FILES:
        shutil.copy(GAME_ROOT / name, tmp_path)
    (tmp_path / "lib/mine.py").write_text("def (")

    def paydirt(command):
        arguments = [sys.executable, "-P", "-m", "paydirt", command]
        return subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)

    checked, built = paydirt("check"), paydirt("build")
    assert checked.returncode == 2 and checked.stderr.startswith("lib/mine.py:1: ")
    assert built.returncode == 0 and f"from {GAME_ROOT}" in built.stdout
    assert "not your copy" in built.stderr and "make build" in built.stderr
