"""Keeps named records in `paydirt.sav` through a power cut, plugged in or not.

The flash erases a sector of eight blocks at a time, in place, and a cut blanks all eight. So a save
fills one sector that holds nothing of value. Python is not told where sectors begin, but a write
that crosses into the next, at a seam, has to wait for an erase. See docs/makers/saving.md.
"""

from __future__ import annotations

import gc
import os

from micropython import const
from supervisor import ticks_ms

from handheld.clock import TICKS_MASK
from handheld.savefile import (
    BLOCK,
    BLOCKS,
    FEW_PIECES,
    MOST_BYTES,
    SAVE_PATH,
    SECTOR,
    STEP,
    adopt,
    from_parts,
    read_parts,
    to_blocks,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from handheld.power import Power
    from handheld.savefile import Places, Record

_STALL_MS = const(8)  # A block takes a fraction of a millisecond, and an erase about 45.
_RETRY_MS = const(2000)
_PASSING_TROUBLE = const("cannot-save")


class Saves:
    """`handheld.upkeep` holds what is seldom needed, and shares these fields."""

    # The file is open twice: merely seeking in a writable file that has been moved alters the FAT.
    reader: BinaryIO
    writer: BinaryIO
    pieces: int  # The runs of clusters that the file lies in.
    margin: int  # The blocks to keep between a write and any record, if there is room.
    starts: bytes  # The first block of each sector, best first.

    def __init__(self, power: Power) -> None:
        from handheld.upkeep import load

        self.trouble = ""  # Or the section of the handheld book that explains it.
        self.power = power
        self.places: Places = {}
        self.waiting: list[Record] = []  # Oldest first.
        self.latest: list[str] = []  # The names that were last written together.
        self.seams = b""  # Found by the last write, which may still have an erase to come.
        self.sequence = self.wait = 0
        self.unseen = ""  # The name last written, if that was in this very frame.
        self.is_untidy = self.is_collected = self.is_hurried = False
        load(self)

    @property
    def is_pending(self) -> bool:
        return not self.trouble and bool(self.is_untidy or self.waiting or self.seams)

    def read(self, name: str) -> bytes:
        """The payload last written under `name`; empty if there is none."""
        for other, _, payload in self.waiting:
            if other == name:
                return payload
        record = name in self.places and from_parts(read_parts(self.reader, self.places[name][0]))
        return record[2] if record and record[0] == name else b""

    def write(self, name: str, payload: bytes) -> None:
        """Take a record, to be stored once the frame is drawn and the speaker is quiet."""
        if len(name.encode()) + len(payload) > MOST_BYTES:
            raise ValueError("save too long")
        if name != self.unseen and name in [record[0] for record in self.waiting]:
            self.flush()  # Otherwise a cut could lose two moves that the player has seen.
        self.unseen = name
        self.sequence += STEP - self.sequence % STEP
        self.waiting = [record for record in self.waiting if record[0] != name]
        self.waiting.append((name, self.sequence, bytes(payload)))

    def hurry(self) -> None:
        """Store what is waiting straight after this frame, before any more is shown or heard."""
        self.is_hurried = bool(self.waiting)

    def names(self) -> list[str]:
        """The records that hold anything, newest first."""
        ages = {name: sequence * full for name, (_, _, sequence, full) in self.places.items()}
        for name, sequence, payload in self.waiting:
            ages[name] = sequence * bool(payload)
        return sorted([name for name in ages if name and ages[name]], key=lambda name: -ages[name])

    def update(self, elapsed: int, is_quiet: bool) -> None:
        """Do at most one erase, so that a flick of the stick outlasts the wait."""
        self.unseen = ""
        if self.wait > 0:
            self.wait -= elapsed
        elif is_quiet and (self.waiting or self.seams):
            self.is_collected = not self.is_collected
            if self.is_collected:
                gc.collect()  # In a frame of its own, or it would fall in the save's.
            else:
                self.store()
        elif is_quiet and self.is_pending:
            from handheld.upkeep import tidy

            tidy(self)

    def flush(self) -> None:
        while (self.waiting or self.seams) and self.store():
            pass

    def close(self) -> bool:
        """Stop saving, as the program is ending. False if it must not end.

        A computer's first write ends it. The firmware then closes the file, which copies the old
        place and size into its directory entry, even if that entry now belongs to another file.
        """
        self.trouble = "restart-to-save"
        if not self.latest:
            return True
        try:
            self.reader.seek(0)
            self.reader.read(1)  # Evicts any old copy of the directory from the firmware's RAM.
            found: Places = {}
            place = self.places[self.latest[0]]
            with open(SAVE_PATH, "rb") as file:
                return adopt(file, place[0], found) and place in found.values()
        except (OSError, KeyError, ValueError):
            return False

    def store(self) -> bool:
        """Write as many waiting records as fill a sector, and say whether that went well."""
        is_hurried, self.is_hurried = self.is_hurried, False
        if self.trouble not in ("", _PASSING_TROUBLE):
            return False
        try:
            is_stored = self.power.is_safe_to_write() and self._fill_sector()
            if is_stored and is_hurried:
                os.sync()  # Whatever crossed a seam. Taking note of the seam can wait.
        except OSError:
            is_stored = False
        self.wait = 0 if is_stored else _RETRY_MS
        self.trouble = "" if is_stored else _PASSING_TROUBLE
        if not self.starts:
            self.trouble = "save-file-in-pieces"
        self.is_hurried = is_hurried and is_stored and bool(self.waiting)
        return not self.trouble

    def _fill_sector(self) -> bool:
        if self.seams:
            from handheld.upkeep import note_seams

            note_seams(self)
            return True
        blocks: list[bytes] = []
        names, sizes = [], []
        for record in self.waiting:
            more = to_blocks(*record)
            if len(blocks) + len(more) > SECTOR:
                break
            names.append(record[0])
            sizes.append(len(more))
            blocks += more
        is_repeat = names == self.latest
        start = self._choose(is_repeat)
        if not start:
            return False
        self.latest = names
        is_only_moved = self.waiting[0][1] % STEP
        self.is_untidy = self.is_untidy or not (is_repeat or is_only_moved)
        if not self._write(start, blocks):
            return False
        for size in sizes:
            name, sequence, payload = self.waiting.pop(0)
            self.places[name] = (start, size, sequence, bool(payload))
            start += size
        return True

    def _choose(self, is_repeat: bool) -> int:
        """The first block of a sector to write, or 0."""
        taken = bytearray(BLOCKS)
        for first, count, _, _ in self.places.values():
            taken[first] = taken[first + count - 1] = 1
        # Move after move goes round, to spread the wear. What will lie still is kept together.
        turn = is_repeat * self.sequence // STEP % (8 if self.pieces == 1 else 2)
        for margin in (self.margin, 0):
            free: list[int] = []
            for start in self.starts:
                if taken.find(b"\1", start - margin, start + SECTOR + margin) < 0:
                    free.append(start)
                    if len(free) > turn:
                        break
            if free:
                return free[-1]
        return 0

    def _write(self, start: int, blocks: list[bytes]) -> bool:
        """Write a sector in whole blocks, which touches no table of the drive, and check it."""
        # Release 1.0.0 reads few blocks, so each spare one shows it that the format is newer.
        blocks += to_blocks("", 0, b"")
        self.writer.seek(start * BLOCK)
        blank = b"\xff" * BLOCK  # The flash need not be programmed with these.
        block = bytearray(BLOCK)  # Reused, as a crowded heap is collected to find one so large.
        for index in range(SECTOR):
            if index < len(blocks):
                block[:] = blank
                block[: len(blocks[index])] = blocks[index]
            # The firmware does nothing else between statements that hold no jump.
            began = ticks_ms()
            self.writer.write(block)
            if (ticks_ms() - began) & TICKS_MASK >= _STALL_MS and index:
                self.seams += bytes([start + index])
        if not self.seams:
            os.sync()
            if self.margin and self.pieces > FEW_PIECES:
                self.seams = bytes([start])  # Now known, so the margin can go.
        self.reader.seek(start * BLOCK)
        for data in blocks[:SECTOR]:
            if not (self.reader.readinto(block) and block.startswith(data)):  # type: ignore[attr-defined]
                return False
        return True
