"""Books of words: from the INI that people write to the words as the handheld draws them."""

import configparser
import re
import unicodedata
from functools import cache
from string import Formatter

from handheld.layout import DIALOG_TEXT_WIDTH, FACE_TEXT_WIDTH, PAGE_TEXT_WIDTH
from paydirt.assets.lines import break_lines, font_widths
from paydirt.assets.pictures import FIRST_GLYPH
from paydirt.errors import UserError

FOLDER = "assets/text/"

#: Words by section and key.
Book = dict[str, dict[str, str]]

#: What a book writes in square brackets for the pictures that start the font.
SYMBOLS = "A B Select Start Stick Left Right Up Down Star Tick Bolt Pause".split()

_CODES = {name.lower(): chr(FIRST_GLYPH + place) for place, name in enumerate(SYMBOLS)}
_SYMBOL = re.compile(rf"\[({'|'.join(SYMBOLS)})\]", re.IGNORECASE)
_SECTION = re.compile(r"\[\s*(?P<header>[^][]*[^][\s])\s*\]$")
# Editors put most of these in unasked.
_LOOKALIKES = (
    dict.fromkeys("‘’‚‛′´ʼ", "'")
    | dict.fromkeys("“”„‟″", '"')
    | {"…": "...", "−": "-", "•": "·", "‹": "<", "›": ">", "\t": " ", "ẞ": "SS"}
    | {"Œ": "OE", "œ": "oe", "Ĳ": "IJ", "ĳ": "ij", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"}
)
_BY_CATEGORY = {"Zs": " ", "Pd": "-", "Cf": ""}  # Spaces, dashes, and marks that show nothing.


def drawable(text: str) -> str:
    """`text` in the font's own characters, or ValueError naming the first that it cannot show."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_glyphs_for, unicodedata.normalize("NFC", text)))


def _glyphs_for(character: str) -> str:
    plain = _LOOKALIKES.get(character, _BY_CATEGORY.get(unicodedata.category(character)))
    if plain is not None:
        return plain
    if character < " " or font_widths().get(ord(character), 0) <= 1:
        name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
        raise ValueError(f"the handheld's font has no {character!r} ({name})")
    return character


def convert_books(files: dict[str, bytes]) -> dict[str, Book]:
    """By the names that the game knows them by. Editors' backups are left out."""
    return {
        path[len(FOLDER) : -len(".txt")]: convert_book(path, data)
        for path, data in files.items()
        if path.lower().endswith(".txt")
    }


@cache
def convert_book(path: str, data: bytes) -> Book:
    """Each entry is on one line, with its prose broken and a tab between paragraphs."""
    # No name is empty, so no section is special.
    book = configparser.ConfigParser(
        interpolation=None, delimiters="=", comment_prefixes="#", default_section=""
    )
    book.optionxform = str  # type: ignore[method-assign, assignment]
    book.SECTCRE = _SECTION
    try:
        book.read_file(_clean(path, *line) for line in enumerate(data.splitlines(), 1))
    except configparser.Error as error:
        raise UserError(f"{path}:{_explain(error)}") from None
    if not book.sections():
        raise UserError(f"{path}:1: the file is empty; a book needs a line such as [name]")
    converted: Book = {section: {} for section in book.sections()}
    for section, entries in converted.items():
        for key, words in book[section].items():
            if key.rpartition(".")[2] != "width":
                words, width = _on_one_line(words), _width_of(path, book[section], key)
                entries[key] = break_lines(words, width) if width else words
    return converted


def _width_of(path: str, section: configparser.SectionProxy, key: str) -> int:
    """The width to which an entry is broken into lines, or 0 if it is not prose."""
    given = section.get(f"{key}.width", section.get("width"))
    if given is not None:
        if not re.fullmatch("[2-9][0-9]|1[0-5][0-9]|160", given):
            raise UserError(f"{path}: a width in [{section.name}] must be 20 to 160, not {given!r}")
        return int(given)
    if key != "text":
        return 0
    if path.endswith("/help.txt"):
        return PAGE_TEXT_WIDTH
    return FACE_TEXT_WIDTH if "face" in section else DIALOG_TEXT_WIDTH


def _clean(path: str, number: int, raw: bytes) -> str:
    try:
        line = raw.decode("utf-8-sig")
        if line.lstrip().startswith("#"):
            return "#"
        line = drawable(line)
        _check_markup(line)
    except UnicodeDecodeError:
        raise UserError(f"{path}:{number}: this is not UTF-8; save the file as UTF-8") from None
    except ValueError as error:
        raise UserError(f"{path}:{number}: {error}") from None
    return line


def _check_markup(line: str) -> None:
    if _SYMBOL.match(line) and not _SECTION.match(line.strip()):
        raise ValueError("indent this line to go on from the one above")
    try:
        list(Formatter().parse(line))
    except ValueError:
        raise ValueError("a brace has no partner; write a field as {name}") from None


def _explain(error: configparser.Error) -> str:
    match error:
        case configparser.MissingSectionHeaderError():
            return f"{error.lineno}: a line such as [name] must come before the first key"
        case configparser.DuplicateSectionError():
            return f"{error.lineno}: there is already a section [{error.section}]"
        case configparser.DuplicateOptionError():
            return f"{error.lineno}: [{error.section}] already has a key {error.option!r}"
    number = getattr(error, "errors", [[1]])[0][0]
    return f"{number}: write [section] or key = words, or indent a line that goes on"


def _on_one_line(words: str) -> str:
    paragraphs = re.split(r"\n{2,}", words.strip())
    line = "\t".join(paragraphs).replace("\n", " ")
    return _SYMBOL.sub(lambda symbol: _CODES[symbol[1].lower()], line)
