import ast
import re

import numpy
import pytest
from PIL import Image

from paydirt.assets import books_in, pictures_in
from paydirt.build import compile_game, for_small_drive
from paydirt.build.manifest import listed
from paydirt.contents import game_files, library_sources, source_files
from paydirt.levels import load_levels
from pilots import screen
from pilots.stock import stock_files

FILES = source_files()
BOOKS, PICTURES = books_in(FILES), pictures_in(FILES)


@pytest.mark.parametrize(
    ("name", "width", "cells"),
    [
        ("eureka/icons", 9, range(5)),
        ("eureka/stops", 15, range(8)),
        ("eureka/spaces eureka/rare-spaces", 8, [*range(21), *range(33, 44)]),
        ("eureka/marks", 11, range(2)),
        ("eureka/labels/upper", 20, range(7)),
        ("eureka/labels/lower", 20, range(7)),
        ("eureka/labels/small", 20, range(7)),
        ("disk_of_doom/things", 9, range(10)),
        ("disk_of_doom/marks", 5, range(3, 10)),
        *((f"disk_of_doom/grounds/{field}", 21, range(5)) for field in range(11)),
        ("disk_of_doom/things", 9, range(21, 30)),
        ("badges", 9, range(3)),
    ],
)
def test_sprites_that_mean_different_things_differ_in_shape_not_just_colour(name, width, cells):
    """Each is reduced to which pixels are lighter than their neighbour to the right or below."""
    parts = [numpy.array(PICTURES[each].convert("L")) for each in name.split()]
    sheet = Image.fromarray(numpy.hstack(parts))
    shapes = set()
    for cell in cells:
        grey = sheet.crop((cell * width, 0, (cell + 1) * width, sheet.height)).tobytes()
        steps = [a - b for gap in (1, width) for a, b in zip(grey, grey[gap:], strict=False)]
        shapes.add(tuple((step > 24) - (step < -24) for step in steps))
    assert len(shapes) == len(cells)


def test_every_levels_note_is_shown_whole(simulator, says):
    for level in load_levels():
        simulator.app.stage.ask({"title": level.name, "face": "petey", "text": level.note})
        simulator.frame()
        simulator.settle()
        assert level.note in says(simulator)
        simulator.keys("b")


def test_prose_that_a_name_has_made_too_wide_is_broken_again(simulator, says):
    text = "Well dug, WWWWWWWW and MMMMMMMM! That was the deepest yet."
    simulator.app.stage.ask({"title": "", "text": text})
    simulator.settle()
    assert text in says(simulator)


def test_the_drive_holds_under_150_files():
    assert len(listed(compile_game(stock_files()))) < 150


def test_every_section_and_phrase_is_found_as_it_was_written(simulator):
    simulator.execute("from handheld.text import phrase, sections, words")
    for name, book in BOOKS.items():
        assert simulator.evaluate(f"sections({name!r})") == list(book)
        for section, entries in book.items():
            path = f"{name}/{section}"
            assert simulator.evaluate(f"words({path!r})") == entries
            phrases = f"[phrase({path!r}, key) for key in {list(entries)}]"
            assert simulator.evaluate(phrases) == list(entries.values())


@pytest.mark.parametrize("lookup", ["words('handheld/nothing')", "phrase('handheld/buttons', 'x')"])
def test_missing_words_are_named(simulator, lookup):
    simulator.execute("from handheld.text import phrase, words")
    with pytest.raises(KeyError, match="handheld/"):
        simulator.evaluate(lookup)


@pytest.mark.parametrize("oddity", ["a drive of 1 MB", "CircuitPython 9.1"])
def test_pictures_are_the_same_where_they_cannot_be_read_straight(make_machine, machine, oddity):
    files = game_files()
    other = make_machine(files=for_small_drive(files) if "drive" in oddity else None)
    other.hardware.bitmaps_keep_words = "9.1" in oddity
    other.power_on()
    other.settle()
    assert other.picture() == machine.picture()


def test_accented_letters_are_drawn_as_themselves(machine):
    def painted(text):
        machine.execute(f"app.canvas.clear(1); app.canvas.text({text!r}, 0, 0); app.canvas.flush()")
        return bytes(machine.rgb())

    texts = ["a", "á", "¡", "à", "ÿ", "¿", "É", "ß", "aé"]
    assert len({painted(text) for text in texts}) == len(texts)
    widths = machine.evaluate("[app.canvas.text_width(text) for text in ('Noël', 'Noel')]")
    assert widths[0] == widths[1]


def test_a_line_too_long_for_the_screen_only_loses_its_end(machine):
    for align in range(3):
        machine.execute(f"app.canvas.text('Schätze ' * 20, 80, 0, 7, {align})")
    machine.keys("start")
    assert screen(machine) == "Settings"


_NAMING_CALLS = ("namedtuple", "ParamSpec", "TypeVar")


def sentences_in(source):
    """Strings that start like a label, but for docstrings and the texts of errors."""
    tree = ast.parse(source)
    excused = [node for node in ast.walk(tree) if isinstance(node, ast.Raise | ast.Assert)]
    excused += [node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)]
    excused += [
        node.args[0]
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _NAMING_CALLS
    ]
    quiet = {
        part
        for node in excused
        for part in ([node] if isinstance(node, ast.Call) else ast.walk(node))
    }
    return [
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node not in quiet
        if isinstance(node.value, str) and re.match("[A-Z][a-z]", node.value)
    ]


def test_code_holds_no_sentences():
    assert sentences_in(b'"""Docs."""\nshow("Game over")') == ["Game over"]
    found = {path: sentences_in(source) for path, source in library_sources(FILES).items()}
    assert {path: words for path, words in found.items() if words} == {}
