"""Writes the archives that `handheld.archive` reads. Few files are quick to copy and to find."""

import struct
import zlib
from binascii import crc32
from itertools import pairwise

from PIL import Image

from handheld.archive import BARE_DEFLATE, PAIR, PAIR_BYTES, PICTURE_HEADER, PICTURE_HEADER_BYTES
from handheld.colours import COLOUR_COUNT
from handheld.layout import PARAGRAPH_BREAK
from paydirt.assets.text import Book
from paydirt.assets.voices import pack_voices
from paydirt.errors import UserError

PICTURES_FILE = "assets/pictures.bin"
WORDS_FILE = "assets/words.bin"
TUNES_FILE = "assets/tunes.bin"

_SMALLEST_COMPRESSED = 64  # Less gains nothing, and the palette and the ramp are not pictures.


def pack_pictures(pictures: dict[str, Image.Image]) -> bytes:
    """With the palette as its colours, and a ramp of them that `handheld.art` tries out."""
    parts = {name: _rows(picture, 1 if name == "font" else 4) for name, picture in pictures.items()}
    parts["ramp"] = bytes.fromhex("01234567")
    parts["palette"] = bytes(pictures["palette"].getpalette() or ())[: 3 * COLOUR_COUNT]
    return _pack_named(list(parts.items()))


def _rows(picture: Image.Image, bits: int) -> bytes:
    stride = (picture.width * bits + 31) // 32 * 4
    header = struct.pack(PICTURE_HEADER, *picture.size, bits, 0)
    return header + picture.tobytes("raw", f"P;{bits}", stride)


def compress_pictures(archive: bytes) -> bytes:
    parts = []
    for checksum, data in _unpack(archive):
        if len(data) >= _SMALLEST_COMPRESSED:
            rows = zlib.compress(data[PICTURE_HEADER_BYTES:], 9, BARE_DEFLATE)
            width, height, bits, _ = struct.unpack_from(PICTURE_HEADER, data)
            data = struct.pack(PICTURE_HEADER, width, height, bits, len(rows)) + rows
        parts.append((checksum, data))
    return _pack(parts)


def pack_books(books: dict[str, Book]) -> bytes:
    """A section is a line `key=words` for each key, and a blank one. Each phrase is named too."""
    parts = []
    for name, book in books.items():
        parts.append((f"{name}/=", PARAGRAPH_BREAK.join(book) + "\n"))
        for section, entries in book.items():
            # A name points at what follows it, so each part ends with the next phrase's key.
            label, text = f"{name}/{section}", ""
            for key, words in entries.items():
                parts.append((label, f"{text}{key}="))
                label, text = f"{name}/{section}={key}", words + "\n"
            parts.append((label, text + "\n"))
    return _pack_named([(name, text.encode()) for name, text in parts])


def pack_tunes(tunes: list[tuple[str, bytes]]) -> bytes:
    return _pack_named([("voices", pack_voices()), *tunes])


def _pack_named(parts: list[tuple[str, bytes]]) -> bytes:
    names: dict[int, str] = {}
    for name, _ in parts:
        if (checksum := crc32(name.encode())) in names:
            raise UserError(f"assets: {names[checksum]!r} and {name!r} clash; rename one of them")
        names[checksum] = name
    return _pack([(checksum, data) for checksum, (_, data) in zip(names, parts, strict=True)])


def _pack(parts: list[tuple[int, bytes]]) -> bytes:
    slot_count = len(parts) * 4 // 3 + 1  # A quarter stay free, which keeps searches short.
    slots: dict[int, tuple[int, int]] = {}
    size = 0
    for checksum, data in parts:
        slot = checksum % slot_count
        while slot in slots:
            slot += 1
        slots[slot] = (checksum, size)
        size += len(data)
    table = bytearray(PAIR_BYTES * (max([slot_count, *slots]) + 2))  # The last stays free.
    first = PAIR_BYTES + len(table)
    for slot, (checksum, offset) in slots.items():
        struct.pack_into(PAIR, table, slot * PAIR_BYTES, checksum, first + offset)
    return struct.pack(PAIR, first + size, slot_count) + table + b"".join(data for _, data in parts)


def _unpack(archive: bytes) -> list[tuple[int, bytes]]:
    checksums = {len(archive): 0}
    at, first = PAIR_BYTES, len(archive)
    while at < first:  # The table ends where the first part starts.
        checksum, start = struct.unpack_from(PAIR, archive, at)
        if start:
            checksums[start], first = checksum, min(first, start)
        at += PAIR_BYTES
    return [(checksums[start], archive[start:end]) for start, end in pairwise(sorted(checksums))]
