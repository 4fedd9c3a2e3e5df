"""Looks words up in the books under assets/text.

They are read as bytes, because making a str costs the board a search of every name that it knows.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

BOOK_PATH = "/assets/text/%s.txt"
PARAGRAPH_BREAK = "\t"
LINE_BREAK = "\v"

_CHUNK = const(256)  # A fragmented heap may have no room for a whole book.


def words(name: str, **fields: object) -> dict[str, str]:
    """The section called "book/section", by key, with any `fields` filled in."""
    found = {}
    with _open(name) as file:
        for line in file:
            key, equals, text = line[:-1].partition(b"=")
            if not equals:
                break
            found[key.decode()] = text.decode().format(**fields) if fields else text.decode()
    return found


def phrase(name: str, key: str) -> str:
    """One entry of a section, found several times as fast as `words` reads them all."""
    with _open(name) as file:
        file.seek(file.tell() - 1)  # The first key needs the end of the heading's line too.
        _skip_past(file, b"\n" + key.encode() + b"=", b"\n[")
        return file.readline()[:-1].decode()


def _open(name: str) -> BinaryIO:
    """A book, at the first entry of a section."""
    book, _, section = name.rpartition("/")
    file = open(BOOK_PATH % book, "rb")
    heading = b"[" + section.encode() + b"]\n"
    if file.readline() != heading:
        _skip_past(file, b"\n" + heading)
    return file


def _skip_past(file: BinaryIO, mark: bytes, end: bytes = b"") -> None:
    """KeyError if the book finishes first, or the `end` comes."""
    chunk = bytearray(_CHUNK)
    start = file.tell()
    while True:
        size = file.readinto(chunk)  # type: ignore[attr-defined]
        at = chunk.find(mark, 0, size)
        if end and chunk.find(end, 0, at + 1 or size) >= 0 or at < 0 and size < _CHUNK:
            raise KeyError(mark.strip().decode())
        if at >= 0:
            file.seek(start + at + len(mark))
            return
        start += _CHUNK - len(mark)  # The mark may lie across two chunks.
        file.seek(start)
