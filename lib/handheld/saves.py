"""Keeps named records in `paydirt.sav` through any power cut. See docs/makers/saving.md.

Three rules make that so. A write goes only to a spare slot, one that holds no name's newest record.
It counts only once its last record is whole. And it is made only if it leaves a slot spare.
"""

from __future__ import annotations

import os

from micropython import const

from handheld.savefile import BLOCK, PITCH, SECTOR, SLOTS, Place, blocks_for, read_record, to_blocks
from tabletop.types import Action, BinaryIO

TYPE_CHECKING = const(False)
if TYPE_CHECKING:  # The desktop reads saves too, and has no battery.
    from handheld.power import Power

_FEW_SLOTS = const(5)  # With no more than these spare, a write takes other records along.
_RETRY_MS = const(2000)
_PASSING_TROUBLES = const(("", "battery-flat", "cannot-save"))


class Saves:
    """It starts with no file, and keeps what it is given in memory. `handheld.drive` adds one."""

    reader: BinaryIO | None = None
    writer: BinaryIO | None = None  # Never closed, since that would rewrite the drive's directory.

    def __init__(self, power: Power) -> None:
        self.power = power
        self.before_writing: Action | None = None
        self.trouble = ""  # Or the section of the handheld book that says why nothing is saved.
        self.places: dict[str, Place] = {}
        self.first = 0  # The block at which the first slot starts.
        self.writes = 0
        self.waiting: list[tuple[str, bytes]] = []  # Oldest first.
        self.unseen = ""  # The name last written, if that was in this very frame.
        self.is_hurried = False
        self.wait = 0

    @property
    def is_pending(self) -> bool:
        return bool(self.waiting) and not self.trouble

    def read(self, name: str) -> bytes:
        """The payload last written under `name`; empty if there is none."""
        for other, payload in self.waiting:
            if other == name:
                return payload
        return self._read_stored(name) if name in self.places else b""

    def write(self, name: str, payload: bytes) -> None:
        """Take a record, to be stored once the frame is drawn and the speaker is quiet."""
        if blocks_for(name, payload) > SECTOR:
            raise ValueError("save too long")
        if name != self.unseen and name in dict(self.waiting):
            self.flush()  # Otherwise a cut could lose two moves that the player has seen.
        self.unseen = name
        self.waiting = [(other, kept) for other, kept in self.waiting if other != name]
        self.waiting.append((name, bytes(payload)))

    def set_aside(self, name: str) -> None:
        """Clear a record that its game cannot read, but keep it: a later release may."""
        if payload := self.read(name):
            self.write("old/" + name, payload)
            self.write(name, b"")

    def hurry(self) -> None:
        """Store what is waiting straight after this frame, before any more is shown or heard."""
        self.is_hurried = self.is_pending

    def names(self) -> list[str]:
        """The records that hold anything, newest first."""
        ages = {name: place.age for name, place in self.places.items()}
        for index, (name, payload) in enumerate(self.waiting):
            ages[name] = self.writes + 1 + index if payload else 0
        return sorted([name for name in ages if ages[name]], key=lambda name: -ages[name])

    def update(self, elapsed: int, is_quiet: bool) -> None:
        self.unseen = ""
        if self.wait > 0:
            self.wait -= elapsed
        elif is_quiet and self.waiting:
            self.store()

    def flush(self) -> None:
        """Store all that is waiting, unless there is trouble."""
        while self.waiting:
            self.store()
            if self.trouble:
                return

    def store(self) -> None:
        """Make one write: no more, so that a flick of the stick outlasts the wait."""
        if self.writer and self.trouble in _PASSING_TROUBLES:
            if self.before_writing:
                self.before_writing()
            self.trouble = "" if self.power.is_safe_to_write() else "battery-flat"
            try:
                if not self.trouble:
                    self._plan_and_write(self.writer)
            except OSError:
                self.trouble = self.trouble or "cannot-save"
        self.wait = _RETRY_MS if self.trouble else 0
        self.is_hurried = self.is_hurried and self.is_pending

    def _read_stored(self, name: str) -> bytes:
        record = self.reader and read_record(self.reader, self.places[name].block)
        if record and record.is_whole and record.name == name.encode():
            payload: bytes = record.payload
            return payload
        if self.trouble in _PASSING_TROUBLES:
            self.trouble = "newly-damaged"  # The next power-on sets the file aside, unchanged.
        return b""

    def _plan_and_write(self, file: BinaryIO) -> None:
        """Write as many waiting records as can go. If none can, join slots to make room."""
        taken = [(place.block - self.first) // PITCH for place in self.places.values()]
        spare = [slot for slot in range(SLOTS) if slot not in taken]
        for count in range(len(self.waiting), -1, -1):
            fresh = dict(self.waiting[:count])
            room = SECTOR - sum([blocks_for(name, fresh[name]) for name in fresh])
            groups = self._emptiest_slots(fresh, room) if len(spare) <= _FEW_SLOTS else []
            left_spare = len(spare) - 1 + len(groups)
            if spare and room >= 0 and left_spare >= (1 if fresh else 2):
                slot = spare[self.writes % len(spare)]  # They take turns, to spread the wear.
                self._write(file, self.first + slot * PITCH, fresh, sum(groups, []))
                del self.waiting[:count]
                return
        self.trouble = "saves-full"

    def _emptiest_slots(self, fresh: dict[str, bytes], room: int) -> list[list[str]]:
        """The names that would have to move to free each slot, for as many as fit in `room`."""
        groups: dict[int, list[str]] = {}
        for name, place in self.places.items():
            group = groups.setdefault((place.block - self.first) // PITCH, [])
            if name not in fresh:
                group.append(name)

        def size(group: list[str]) -> int:
            return sum([self.places[name].blocks for name in group])

        chosen = []
        for group in sorted(groups.values(), key=size):
            room -= size(group)
            if room >= 0:
                chosen.append(group)
        return chosen

    def _write(self, file: BinaryIO, start: int, fresh: dict[str, bytes], moved: list[str]) -> None:
        """In whole blocks, which touches none of the drive's tables. OSError if it did not take."""
        self.writes = write = self.writes + 1
        names = sorted(fresh) + sorted(moved)
        others = [place.write for name, place in self.places.items() if name not in names]
        tally = sum(others) + write * len(names)
        places = {}
        blocks: list[bytes] = []
        for name in names:
            if name in fresh:
                payload, age = fresh[name], write if fresh[name] else 0
            else:
                payload, age = self._read_stored(name), self.places[name].age
            record = to_blocks(name, payload, write, age, tally if name == names[-1] else 0)
            places[name] = Place(start + len(blocks), len(record), write, age)
            blocks += record
        if self.trouble:  # A record that was to be moved could not be read.
            raise OSError
        _write_blocks(file, start, blocks)
        self.places.update(places)


def _write_blocks(file: BinaryIO, start: int, blocks: list[bytes]) -> None:
    buffer = bytearray(b"\xff" * BLOCK)  # Reused, as a crowded heap is collected to find another.
    file.seek(start * BLOCK)
    for data in blocks:
        buffer[: len(data)] = data
        file.write(buffer)
    os.sync()
    file.seek(start * BLOCK)
    for data in blocks:
        if not (file.readinto(buffer) and buffer.startswith(data)):  # type: ignore[attr-defined]
            raise OSError
