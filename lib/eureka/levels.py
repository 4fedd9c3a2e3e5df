"""Reads levels.bin, which the desktop makes from levels.toml, one entry at a time.

The file is a header, then each chapter, then each level. Text is UTF-8, padded with zero bytes,
with room for every letter to be accented.
"""

import struct

from micropython import const

from eureka.setup import SIDEKICKS, Setup
from tabletop.types import BinaryIO

MOST_CHAPTERS = const(5)
MOST_LEVELS = const(25)
BUILT_IN = const(0)

HEADER_LAYOUT = "<HBB"  # level set, chapters, levels
CHAPTER_LAYOUT = "<40s320s4HBB"  # title, introduction, targets, first level, levels
LEVEL_LAYOUT = "<40s240s3H89s"  # name, note, targets, set-up


class Chapter:
    def __init__(self, entry: bytes) -> None:
        fields = struct.unpack(CHAPTER_LAYOUT, entry)
        self.name: str = fields[0].rstrip(b"\0").decode()
        self.note: str = fields[1].rstrip(b"\0").decode()
        self.targets: tuple[int, ...] = fields[2:6]
        self.levels = range(fields[6], fields[6] + fields[7])


class Level:
    """Its parts are decoded only when asked for, as the map reads every level's targets."""

    def __init__(self, entry: bytes) -> None:
        self.fields = fields = struct.unpack(LEVEL_LAYOUT, entry)
        self.targets: tuple[int, ...] = fields[2:5]

    @property
    def setup(self) -> Setup:
        return Setup(self.fields[5])

    @property
    def name(self) -> str:
        return str(self.fields[0].rstrip(b"\0"), "utf-8")

    @property
    def note(self) -> str:
        return str(self.fields[1].rstrip(b"\0"), "utf-8")

    def host(self) -> str:
        """Whose portrait introduces it: the newest sidekick on it."""
        setup = self.setup
        names = [name for name in SIDEKICKS if any(getattr(setup, name))]
        return names[-1] if names else "petey"


class Campaign:
    """Chapters and levels are numbered from 1. The file must stay open while they are read."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        header = struct.unpack(HEADER_LAYOUT, self.entry(0, HEADER_LAYOUT, 1))
        self.level_set: int = header[0]  # BUILT_IN, or a fingerprint of someone's own levels
        self.chapter_count: int = header[1]
        self.level_count: int = header[2]

    def entry(self, start: int, layout: str, number: int) -> bytes:
        size = struct.calcsize(layout)
        self.file.seek(start + (number - 1) * size)
        return self.file.read(size)

    def chapter(self, number: int) -> Chapter:
        return Chapter(self.entry(struct.calcsize(HEADER_LAYOUT), CHAPTER_LAYOUT, number))

    def level(self, number: int) -> Level:
        chapters = self.chapter_count * struct.calcsize(CHAPTER_LAYOUT)
        return Level(self.entry(struct.calcsize(HEADER_LAYOUT) + chapters, LEVEL_LAYOUT, number))
