"""The checks that only read: the project passes them, and each mistake is named."""

from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from paydirt import GAME_ROOT
from paydirt.check import language, references
from paydirt.check.boards import unsimulated
from paydirt.check.cards import incomplete_cards
from paydirt.check.needs import list_of_needs, unmet_needs
from paydirt.check.project import Project
from paydirt.check.quick import quick_faults
from paydirt.contents import NEEDS_FILE, source_files

FILES = source_files(GAME_ROOT / "examples/pig")
BARE = {path: FILES[path] for path in ("assets/art/palette.bmp", "assets/art/font.png")}
PIG = BARE | {path: data for path, data in FILES.items() if "/pig" in path}
PIG |= {path: data for path, data in FILES.items() if path.startswith("assets/sounds/handheld/")}
PIG["code.py"] = b'GAMES = ("pig",)'


@cache
def whole_project():
    return Project(FILES)


def blank_picture(width, height):
    Image.new("RGBA", (width, height)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def changed(files, path, old, new):
    assert old.encode() in files[path]
    return files | {path: files[path].replace(old.encode(), new.encode(), 1)}


def without(files, path):
    return {name: data for name, data in files.items() if name != path}


def test_the_games_and_the_example_keep_to_what_the_board_has():
    assert [*quick_faults(whole_project()), *unsimulated(whole_project())] == []


def test_one_game_s_own_method_does_not_excuse_a_call_in_another():
    files = BARE | {
        "code.py": b'GAMES = ("ours", "yours")',
        "lib/ours/book.py": b"class Book:\n    def title(self): ...\nBook().title()",
        "lib/yours/shout.py": b"'hello'.title()",
    }
    faults = list(language.unportable(Project(files)))
    assert faults == ["lib/yours/shout.py:1: CircuitPython has no method title()"]


@pytest.mark.parametrize(
    ("template", "right", "wrong", "cause"),
    [
        ("import {}", "struct", "dataclasses", "no module dataclasses"),
        ("import {}", "keypad", "paydirt.machine", "no module paydirt"),
        ("import kit.{}", "mine", "other", "lib/ has no module kit.other"),
        ("from bitmaptools import {}", "blit", "replace_color", "bitmaptools.replace_color"),
        ("import sys; sys.{}", "modules", "print_exception", "sys.print_exception"),
        ("next({})", "iter(())", "iter(()), None", "no default"),
        ("{}(1)", "repr", "format", "no format"),
        ("'x'.{}()", "upper", "title", "no method title()"),
        ("int.from_bytes({})", "b'', 'little'", "b''", "byte order"),
        ("(1).to_bytes({})", "2, 'little'", "2", "byte order"),
        ("'text'[{}]", "1:", "::-1", "with a step"),
        ("{}(dir())[::2]", "list", "tuple", "with a step"),
        ("TYPE_CHECKING = False\nif {}: import typing", "TYPE_CHECKING", "True", "no module"),
        ("bytearray({})", "4000", "400000", "400 KB of 113"),
        ("SIZE = 200\n[0] * ({})", "SIZE", "SIZE * SIZE", "160 KB of 113"),
        ("def f(score: Any):\n    return {}", "score", "scroe", "scroe is not defined"),
    ],
)
def test_python_that_the_board_lacks_is_named_by_file_and_line(template, right, wrong, cause):
    def faults(choice):
        project = Project(BARE | {"lib/kit/mine.py": b"\n" + template.format(choice).encode()})
        return [*quick_faults(project), *unsimulated(project)]

    assert faults(right) == []
    [fault] = faults(wrong)
    assert fault.startswith(f"lib/kit/mine.py:{template.count(chr(10)) + 2}: ") and cause in fault


def test_a_board_s_file_is_held_to_that_board_s_pins_and_modules():
    source = b"import board, audioio, audiopwmio\nboard.SW_A, board.SW_START"
    faults = list(language.unportable(Project({"lib/boards/pimoroni_picosystem.py": source})))
    assert len(faults) == 2
    assert "no module audioio" in faults[0] and "no board.SW_START" in faults[1]


WORDS, SCREENS = "assets/text/pig.txt", "lib/pig/screens.py"


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (without(PIG, "assets/art/pig/dice.png"), "assets/art/pig/dice.png is missing"),
        (without(PIG, "assets/art/cards/pig.png"), "assets/art/cards/pig.png is missing"),
        (without(PIG, "assets/text/pig/help.txt"), "assets/text/pig/help.txt is missing"),
        (PIG | {"assets/art/pig/dice.png": blank_picture(100, 32)}, "each 32 wide"),
        (changed(PIG, WORDS, "hold =", "halt ="), f"{WORDS}: [play] hold is missing"),
        (changed(PIG, WORDS, "[restart]", "[again]"), f"{WORDS}: [restart] is missing"),
        (changed(PIG, WORDS, "{goal}", "{gaol}"), "[play] goal: no code fills in {gaol}"),
        (changed(PIG, WORDS, "answers", "face = nobody\nanswers"), "faces/nobody.png is missing"),
        (changed(PIG, SCREENS, '"pig/person"', '"pig/human"'), f"{WORDS}: [human] is missing"),
        (changed(PIG, SCREENS, "handheld/win", "pig/oink"), "sounds/pig/oink.mid is missing"),
        (changed(PIG, SCREENS, "handheld/win", "handheld/title"), "sounds/handheld/title.mid is"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_asset_that_a_new_game_lacks_is_named(files, fault):
    def faults(files):
        return {line.partition("; ")[0] for line in references.broken_references(Project(files))}

    [found] = faults(files) - faults(PIG)
    assert fault in found


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (without(PIG, "assets/art/pig/dice.png"), "assets/art/pig/dice.png is missing"),
        (PIG | {"assets/art/pig/dice.png": blank_picture(96, 96)}, "96x96, and needs to be 224x32"),
        (changed(PIG, WORDS, "bust = Hog", "lost = Hog"), f"{WORDS}: [person] bust is missing"),
        (without(PIG, "assets/sounds/handheld/win.mid"), "sounds/handheld/win.mid is missing"),
        (PIG | {"assets/art/pig/dice.png": blank_picture(256, 32)}, None),
        (changed(PIG, WORDS, "bust = Hog", "more = More\nbust = Hog"), None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_list_of_needs_finds_losses_and_allows_additions(files, fault):
    needs = {NEEDS_FILE: list_of_needs(Project(PIG)).replace("\n", "\r\n").encode()}
    found = list(unmet_needs(Project(files | needs)))
    assert [fault in line for line in found] == ([True] if fault else [])


def test_a_new_card_needs_its_words_its_picture_and_its_effect():
    table = "lib/disk_of_doom/cards.py"
    files = {path: data for path, data in FILES.items() if "disk_of_doom/" in path} | BARE
    files[table] += b'MORE = Card("picnic", effect="feast")\n'
    words, picture, effect = incomplete_cards(Project(files))
    assert "picnic is missing" in words and "cards/picnic.png is missing" in picture
    assert "no effect feast" in effect


def test_each_file_that_cannot_be_read_is_named():
    files = BARE | {"lib/a.py": b"\ndef (", "lib/b.py": b"x = '\xe9'", "assets/text/c.txt": b"x"}
    places = [fault.partition(": ")[0] for fault in quick_faults(Project(files))]
    assert places == ["lib/a.py:2", "lib/b.py:1", "assets/text/c.txt:1"]
