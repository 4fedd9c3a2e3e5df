import ast
import re
from io import BytesIO

import pytest
from PIL import Image

from paydirt.contents import game_files, is_adafruit, library_sources
from paydirt.levels import load_levels
from pilots import screen

FILES = game_files()
BOOKS = [path[len("assets/text/") : -4] for path in FILES if path.startswith("assets/text/")]


@pytest.mark.parametrize(
    ("name", "width", "cells"),
    [
        ("eureka/icons", 9, range(5)),
        ("eureka/stops", 15, range(8)),
        ("eureka/spaces", 8, [*range(13), *range(19, 27), *range(33, 44)]),
        ("eureka/marks", 11, range(9)),
        ("disk_of_doom/things", 9, range(10)),
        ("disk_of_doom/marks", 5, range(3, 10)),
        ("disk_of_doom/ground", 21, range(5)),
        ("disk_of_doom/things", 9, range(21, 30)),
        ("badges", 9, range(3)),
    ],
)
def test_sprites_that_mean_different_things_differ_in_shape_not_just_colour(name, width, cells):
    """Each is reduced to which pixels are lighter than their neighbour to the right or below."""
    sheet = Image.open(BytesIO(FILES[f"assets/art/{name}.bmp"])).convert("L")
    shapes = set()
    for cell in cells:
        grey = sheet.crop((cell * width, 0, (cell + 1) * width, sheet.height)).tobytes()
        steps = [a - b for gap in (1, width) for a, b in zip(grey, grey[gap:], strict=False)]
        shapes.add(tuple((step > 24) - (step < -24) for step in steps))
    assert len(shapes) == len(cells)


def pages(book):
    """The sections that are dialogs or help."""
    for section in ("\n" + FILES[f"assets/text/{book}.txt"].decode()).split("\n[")[1:]:
        name, _, lines = section.partition("]\n")
        page = dict(line.split("=", 1) for line in lines.split("\n") if line)
        if {"title", "text"} <= page.keys():
            yield name, page


@pytest.mark.parametrize("book", [book for book in BOOKS if any(pages(book))])
def test_every_page_is_shown_to_its_last_word(simulator, says, book):
    for name, page in pages(book):
        page = {
            key: re.sub("{.*?}", "petey" if key == "face" else "999", words)
            for key, words in page.items()
        }
        if book.endswith("/help"):
            simulator.app.stage.open("handheld.screens.help.Help", book.removesuffix("/help"), name)
        else:
            simulator.app.stage.ask(page)
        simulator.frame()
        simulator.settle()
        assert " ".join(re.split("[ \t\v]", page["text"])[-2:]) in says(simulator), name
        simulator.keys("b")
    assert screen(simulator) == "Home"


def test_every_levels_note_is_shown_whole(simulator, says):
    for level in load_levels():
        simulator.app.stage.ask({"title": level.name, "face": "petey", "text": level.note})
        simulator.frame()
        simulator.settle()
        assert level.note in says(simulator)
        simulator.keys("b")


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
    assert screen(machine) == "Pause"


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
    found = {
        path: sentences_in(source)
        for path, source in library_sources(FILES).items()
        if not is_adafruit(path) and path != "lib/handheld/screens/crash.py"
    }
    assert {path: words for path, words in found.items() if words} == {}
