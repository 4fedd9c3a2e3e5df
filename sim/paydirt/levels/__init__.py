"""Eureka!'s campaign on the desktop: from levels.toml to the board's levels.bin."""

import binascii
import struct
from functools import cache
from pathlib import Path

from eureka.levels import BUILT_IN, CHAPTER_LAYOUT, HEADER_LAYOUT, LEVEL_LAYOUT
from eureka.setup import Setup
from handheld.layout import FACE_TEXT_WIDTH
from paydirt import GAME_ROOT
from paydirt.assets.lines import break_lines
from paydirt.levels.parsing import ChapterEntry, LevelEntry, read_chapters

BUILT_IN_FILE = GAME_ROOT / "assets" / "levels.toml"
_LETTER_WIDTH = 152


@cache
def _built_in() -> list[ChapterEntry]:
    return read_chapters(BUILT_IN_FILE, Setup.plain(0))


def plain_setup() -> Setup:
    """The built-in level 1: the standard dice and points, and no sidekicks."""
    return _built_in()[0].levels[0].setup


def load_chapters(path: Path | None = None) -> list[ChapterEntry]:
    return _built_in() if path is None else read_chapters(path, plain_setup())


def load_levels(path: Path | None = None) -> list[LevelEntry]:
    return [level for chapter in load_chapters(path) for level in chapter.levels]


def compile_levels(path: Path | None = None) -> bytes:
    """The built-in campaign, or someone's own file, in the form that `eureka.levels` reads."""
    chapters = load_chapters(path)
    chapter_entries: list[bytes] = []
    level_entries: list[bytes] = []
    for chapter in chapters:
        span = (len(level_entries) + 1, len(chapter.levels))
        chapter_entries.append(_pack(CHAPTER_LAYOUT, chapter, *span))
        level_entries += [
            _pack(LEVEL_LAYOUT, level, level.setup.to_bytes()) for level in chapter.levels
        ]
    level_set = BUILT_IN if path is None else _fingerprint(chapters)
    header = struct.pack(HEADER_LAYOUT, level_set, len(chapters), len(level_entries))
    return b"".join([header, *chapter_entries, *level_entries])


def _pack(layout: str, entry: ChapterEntry | LevelEntry, *rest: int | bytes) -> bytes:
    width = FACE_TEXT_WIDTH if isinstance(entry, LevelEntry) else _LETTER_WIDTH
    note = break_lines(entry.note, width)
    note = note if len(note) == len(entry.note) else entry.note  # A hyphen might not fit the field.
    return struct.pack(layout, entry.name.encode(), note.encode(), *entry.targets, *rest)


def _fingerprint(chapters: list[ChapterEntry]) -> int:
    """Never BUILT_IN. Only set-ups count, so that results outlive a new name or target."""
    setups = b"".join(level.setup.to_bytes() for chapter in chapters for level in chapter.levels)
    return binascii.crc32(setups) % 0xFFFF + 1
