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


def list_pages(book: str) -> list[str]:
    return [page.partition(" |")[0] for page in _read_book(book).split("\n# ")[1:]]


def read_page(name: str) -> Page:
    """The fields after the key, and the text, of the page called "book/key"."""
    book, _, key = name.rpartition("/")
    page = _read_book(book).split("\n# %s |" % key)[1].partition("\n# ")[0]
    heading, _, text = page.partition("\n")
    text = "\n".join(" ".join(paragraph.split()) for paragraph in text.split("\n\n"))
    for index, symbol in enumerate(_SYMBOLS):
        text = text.replace(symbol, chr(GLYPH_A + index))
    return [field.strip() for field in heading.split("|")], text.strip()


def _read_book(book: str) -> str:
    # Whole, because the firmware reads lines a byte at a time.
    with open("/assets/text/%s.txt" % book) as file:
        return "\n" + file.read().replace("\r", "")
