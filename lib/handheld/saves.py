"""Keeps named records through a power cut: in the save file if it can, and in `nvm` if it must.

A record is held in memory until the file has it. While a computer holds the drive the file cannot
be written, and all that is held goes to `nvm` instead, but seldom: each write wears out the whole
of it. One run of sequence numbers covers both places, and the highest whole record wins.
"""

from __future__ import annotations

import os

from microcontroller import nvm
from micropython import const
from storage import remount
from supervisor import runtime

from handheld.records import FORMAT, HEADER_BYTES, identify, seal, sealed_length
from handheld.savefile import FILE_BYTES, LONGEST_RECORD, SLOT_COUNT, read_slot, write_slot

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from handheld.power import Power

# How much a write matters. It reaches `nvm` only if this game has had fewer erases than that.
MOVE = const(0)
MILESTONE = const(6)
LEAVING = const(9)
RESULT = const(255)

# `Saves.state`
SAVED = const(0)
BEHIND = const(1)  # Some moves are only in memory, until the next checkpoint.
UNABLE = const(2)  # Nothing can be written.
TOO_NEW = const(3)  # The saves are a later release's, and must not be written over.

_PATH = "/paydirt.sav"
_BLANK_PATH = "/paydirt.new"
_SIZE_IN_STAT = const(6)
# Until a computer has had this long to notice the board, the drive only looks free.
_USB_GRACE_MS = const(3000)


class Saves:
    def __init__(self, power: Power) -> None:
        self.state = SAVED
        self.is_pending = False
        self.erases = 0
        self._power = power
        self._importance = MOVE
        self._grace = _USB_GRACE_MS
        self._file: BinaryIO | None = None
        self._sequence = 0
        self._last_slot = 0
        self._sequences: dict[bytes, int] = {}
        self._slots: dict[bytes, int] = {}
        self._held: dict[bytes, bytes] = {}
        self._scan_file()
        self._scan_nvm()
        self._flushed = self._sequence

    def read(self, name: bytes) -> bytes:
        """The payload last written under `name`; empty if there is none."""
        record = self._held.get(name, b"")
        if not record and name in self._slots:
            with open(_PATH, "rb") as file:
                record = read_slot(file, self._slots[name])
        return record[HEADER_BYTES:]

    def latest(self, part: bytes) -> list[bytes]:
        """The names that contain `part`, the last written first."""
        names = [name for name in self._sequences if part in name]
        return sorted(names, key=lambda name: -self._sequences[name])

    def write(self, name: bytes, payload: bytes, importance: int = MOVE) -> None:
        """Take a record, to be stored once the frame is drawn and the speaker is quiet."""
        if HEADER_BYTES + len(payload) > LONGEST_RECORD:
            raise ValueError("save too long")
        if self.is_pending and self._sequences.get(name, 0) > self._flushed:
            # Otherwise a cut could lose two moves. Only `nvm` can take it during the grace.
            if self._grace > 0 and not runtime.usb_connected:
                self._importance = max(self._importance, MILESTONE)
            self.flush()
        self._sequence += 1
        self._sequences[name] = self._sequence
        self._held[name] = seal(name, self._sequence, payload)
        self.checkpoint(importance)

    def checkpoint(self, importance: int) -> None:
        """Ask for whatever is only in memory to be stored."""
        if self._held and self.state != TOO_NEW:
            self._importance = max(self._importance, importance)
            self.is_pending = True

    def update(self, elapsed: int, is_quiet: bool) -> None:
        if self._grace > 0:
            self._grace -= elapsed
        if is_quiet and (self._grace <= 0 or runtime.usb_connected):
            self.flush()

    def flush(self) -> None:
        if not self.is_pending:
            return
        self.is_pending = False
        self._flushed = self._sequence
        if not self._power.is_safe_to_write():
            self.state = UNABLE
            return
        if self._store_in_file():
            self.state = SAVED
        elif self.erases < self._importance:
            self.state = SAVED if self._store_in_nvm() else UNABLE
        elif self.state != UNABLE:
            self.state = BEHIND
        if self._importance == RESULT:
            self.erases = 0
        self._importance = MOVE

    def _adopt(self, record: bytes) -> bytes:
        """The name of a record found at power-on, if it is whole and the newest of its name."""
        identity = identify(record)
        if not identity:
            return b""
        version, sequence, name = identity
        if version > FORMAT:
            self.state = TOO_NEW
        if version != FORMAT or sequence <= self._sequences.get(name, 0):
            return b""
        self._sequences[name] = sequence
        self._sequence = max(self._sequence, sequence)
        return name

    def _scan_file(self) -> None:
        try:
            with open(_PATH, "rb") as file:
                for slot in range(SLOT_COUNT):
                    name = self._adopt(read_slot(file, slot))
                    if name:
                        self._slots[name] = slot
                        if self._sequences[name] == self._sequence:
                            self._last_slot = slot
        except OSError:
            pass  # There is no file until the first save.

    def _scan_nvm(self) -> None:
        start = 0
        while nvm is not None:
            length = sealed_length(bytes(nvm[start : start + HEADER_BYTES]))
            if not length:
                return
            record = bytes(nvm[start : start + length])
            name = self._adopt(record)
            if name:
                self._held[name] = record
            start += length

    def _store_in_file(self) -> bool:
        try:
            file = self._file or self._open_file()
            if not file:
                return False
            # In the order written, so that a result is safe before its game is cleared.
            for name in sorted(self._held, key=lambda name: self._sequences[name]):
                slot = self._free_slot()
                write_slot(file, slot, self._held[name])
                os.sync()
                self._slots[name] = slot
                del self._held[name]
        except (OSError, RuntimeError):
            return False
        return True

    def _open_file(self) -> BinaryIO | None:
        if self._grace > 0 or runtime.usb_connected:
            return None
        remount("/", readonly=False)
        try:
            os.stat(_PATH)
        except OSError:
            # A copied-on release brings a blank under another name, so it never replaces saves.
            os.rename(_BLANK_PATH, _PATH)
        if os.stat(_PATH)[_SIZE_IN_STAT] >= FILE_BYTES:
            self._file = open(_PATH, "r+b")
        return self._file

    def _free_slot(self) -> int:
        """The next slot that holds no record's newest copy. Going round spreads the wear."""
        for _ in range(SLOT_COUNT):
            self._last_slot = (self._last_slot + 1) % SLOT_COUNT
            if self._last_slot not in self._slots.values():
                return self._last_slot
        raise OSError("no free slot")

    def _store_in_nvm(self) -> bool:
        # Shortest first: low addresses are the first to be safe, and results are short.
        records = b"".join(sorted(self._held.values(), key=len))
        if nvm is None or len(records) > len(nvm):
            return False
        if nvm[: len(records)] != records:
            self.erases += 1
            try:
                nvm[: len(records)] = records
            except RuntimeError:
                return False
        return nvm[: len(records)] == records
