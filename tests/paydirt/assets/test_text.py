import unicodedata

import pytest

from paydirt.assets.text import convert_book, drawable
from paydirt.errors import UserError

BOOK = """\
# A comment may say anything: €, { or 日本.
[café]
Title = It's "100%" - or so...
text = Press
    [A] to pay {price}: 2 = 2.
    # not shown

    ¿Qué? #1 [sic]
empty =

[DEFAULT]
hint = [Stick] Move  [Pause] Rest
"""
BUILT = {
    "café": {
        "Title": 'It\'s "100%" - or so...',
        "text": "Press \x13 to pay {price}: 2 = 2.\t¿Qué? #1 [sic]",
        "empty": "",
    },
    "DEFAULT": {"hint": "\x17 Move  \x1f Rest"},
}


@pytest.mark.parametrize(
    "saved",
    [
        BOOK,
        BOOK.rstrip(),
        "\ufeff" + BOOK.replace("\n", "\r\n"),
        BOOK.replace("\n", "\r"),
        BOOK.replace("\n", " \n").replace("    ", "\t"),
        BOOK.replace(" ", "\xa0").replace("Press", "Pre\xadss\u200b"),
        BOOK.replace("'", "’").replace('"100%"', "“100%”").replace("-", "—").replace("...", "…"),
        BOOK.replace("[Stick]", "[stick]").replace("[café]", "[ café ]"),
        unicodedata.normalize("NFD", BOOK),
    ],
)
def test_a_book_is_the_same_however_it_was_saved(saved):
    assert convert_book("book.txt", saved.encode()) == BUILT


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("price = 5 €".encode(), "no '€' .euro sign"),
        (b"bell = \x07", "u.0007"),
        ("name = Zoë".encode("cp1252"), "save the file as UTF-8"),
        (b"[page]", "already a section"),
        (b"key = again", "already has a key 'key'"),
        (b"and so on", "indent a line that goes on"),
        (b"[A] digs = true", "indent this line"),
        (b"[next] page", "write .section. or key = words"),
        (b"pay = {price", "brace"),
    ],
)
def test_a_mistake_is_refused_by_file_line_and_cause(line, cause):
    with pytest.raises(UserError, match=f"^book.txt:3: .*{cause}"):
        convert_book("book.txt", b"[page]\nkey = words\n" + line + b"\nlast = 1\n")


def test_a_key_needs_a_section():
    with pytest.raises(UserError, match="^book.txt:2: .*before the first key"):
        convert_book("book.txt", b"\nkey = words\n")
    with pytest.raises(UserError, match="^book.txt:1: the file is empty"):
        convert_book("book.txt", b"")


def test_the_font_has_every_letter_of_latin_1():
    letters = "".join(map(chr, range(0xC0, 0x100))) + "¡¿«»°£"
    assert drawable(letters + " cœur") == letters + " coeur"
