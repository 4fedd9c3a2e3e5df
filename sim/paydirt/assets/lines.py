"""Breaks prose into lines ahead of time, which would take the board a tenth of a second a page."""

import __future__

import ast
from collections.abc import Callable
from functools import cache
from importlib.metadata import distribution
from types import SimpleNamespace

from handheld.layout import LINE_BREAK, PARAGRAPH_BREAK
from paydirt import GAME_ROOT
from paydirt.assets.pictures import FIRST_GLYPH, FONT, glyph_widths, open_picture


@cache
def font_widths() -> dict[int, int]:
    file = next(GAME_ROOT.glob(f"{FONT}.[bBpP][mMnN][pPgG]"))
    return dict(enumerate(glyph_widths(open_picture(file.name, file.read_bytes())), FIRST_GLYPH))


@cache
def _wrapper() -> Callable[..., list[str]]:
    """Adafruit's. Importing its module would start Blinka's display."""
    library = distribution("adafruit-circuitpython-display-text")
    path = str(library.locate_file("adafruit_display_text/__init__.py"))
    with open(path, encoding="utf-8") as file:
        module = ast.parse(file.read())
    module.body = [node for node in module.body if isinstance(node, ast.FunctionDef)]
    functions: dict[str, Callable[..., list[str]]] = {}
    exec(compile(module, path, "exec", __future__.annotations.compiler_flag), functions)
    return functions["wrap_text_to_pixels"]


def break_lines(text: str, width: int) -> str:
    font = SimpleNamespace(get_glyph=lambda code: SimpleNamespace(shift_x=font_widths()[code]))
    return PARAGRAPH_BREAK.join(
        LINE_BREAK.join(_wrapper()(paragraph, width, font))
        for paragraph in text.split(PARAGRAPH_BREAK)
    )
