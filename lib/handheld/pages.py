"""Reads the pages in assets/text.

A page starts with a line `# key | field | field`, and its text is the lines up to the next. A blank
line starts a new paragraph.
"""

from __future__ import annotations

from micropython import const

from handheld.layout import GLYPH_A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Page = tuple[list[str], str]

_SYMBOLS = ("[A]", "[B]", "[Select]", "[Start]", "[Stick]")  # In the font's order.
_MARK_LENGTH = const(2)


def list_pages(book: str) -> list[str]:
    with open("/assets/text/%s.txt" % book) as file:
        return [_fields(line)[0] for line in file if line.startswith("# ")]


def read_page(name: str) -> Page:
    """The fields after the key, and the text, of the page called "book/key"."""
    book, _, key = name.rpartition("/")
    heading = "# %s |" % key
    with open("/assets/text/%s.txt" % book) as file:
        for line in file:
            if line.startswith(heading):
                fields = _fields(line)[1:]
                break
        else:
            raise KeyError(name)
        text = ""
        for line in file:
            if line.startswith("# "):
                break
            text += line.strip() + " " if line.strip() else "\n"
    for index, symbol in enumerate(_SYMBOLS):
        text = text.replace(symbol, chr(GLYPH_A + index))
    return fields, text.strip().replace(" \n", "\n")


def _fields(line: str) -> list[str]:
    return [field.strip() for field in line[_MARK_LENGTH:].split("|")]
