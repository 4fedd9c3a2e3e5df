"""Looks words up in the books under assets/text, which the build has packed into one archive."""

from handheld.archive import Archive
from handheld.layout import PARAGRAPH_BREAK

_BOOKS = Archive("/assets/words.bin")


def words(name: str, **fields: object) -> dict[str, str]:
    """The section called "book/section", by key, with any `fields` filled in."""
    found = {}
    for line in _BOOKS.find(name.encode()):
        key, equals, text = line[:-1].partition(b"=")
        if not equals:
            break
        found[key.decode()] = text.decode().format(**fields) if fields else text.decode()
    return found


def phrase(name: str, key: str) -> str:
    """One entry of a section, found without reading the others."""
    return _BOOKS.find(name.encode() + b"=" + key.encode()).readline()[:-1].decode()


def sections(book: str) -> list[str]:
    """The names of a book's sections, in order."""
    return phrase(book + "/", "").split(PARAGRAPH_BREAK)
