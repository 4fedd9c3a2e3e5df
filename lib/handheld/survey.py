"""Finds what a save file of any format holds, and whether it is sound. It changes nothing.

The game, `paydirt saves` and the web page all judge a file by this.
"""

from micropython import const

from handheld.savefile import (
    BLOCK,
    BLOCKS,
    CARRIED,
    FILE_BYTES,
    FORMAT,
    MAGIC,
    PITCH,
    REACH,
    Place,
    Record,
    parse_record,
    read_record,
    to_blocks,
)
from tabletop.types import BinaryIO

_OLD_FILE_BYTES = 232 * BLOCK  # In formats 1 and 2.
_FROM_END = const(2)

# What a new file is filled with. Older releases see from it that the format is newer.
FILLER = to_blocks("", b"", 0, 0, 0)[0]


class Survey:
    """`fault` is "too-new", "foreign", "cut-short", "damaged", or "" if there is none.

    `damaged` has the names of the damaged records, where those can still be read.
    """

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.places: dict[str, Place] = {}
        self.version = self.writes = self.first = 0
        self._newest = self._tally = 0  # Of the last write that was finished.
        self._broken: list[tuple[bytes, int]] = []  # The name and write that each claims.
        self.damaged: list[str] = []
        self._scan(takes_unfinished=False)
        self.fault = self._find_fault()
        if self.fault and self.version == FORMAT:
            self._scan(takes_unfinished=True)  # It may be a write's last record that is lost.
        if self.fault:
            self.damaged = sorted({_legible(name) for name, _ in self._lost()} - {""})

    def is_empty(self) -> bool:
        return not any(place.age for name, place in self.places.items() if name)

    def _scan(self, takes_unfinished: bool) -> None:
        """From the end, so that a write's last record is met before its others."""
        file, buffer = self.file, bytearray(BLOCK)
        finished = 0
        for block in range(BLOCKS - REACH - 1, REACH - 1, -1):
            file.seek(block * BLOCK)
            is_read = file.readinto(buffer)  # type: ignore[attr-defined]
            if not is_read or buffer.startswith(FILLER):
                continue
            record = buffer.startswith(MAGIC, 1) and read_record(file, block)
            if record and record.is_whole:
                self.version = max(self.version, record.version)
                self.writes = max(self.writes, record.write)
                finished = record.write if record.tally else finished
                if record.write == finished or record.version < FORMAT or takes_unfinished:
                    self._adopt(record, block)
            elif record and not record.is_torn:
                self._broken.append((record.name, record.write))

    def _adopt(self, record: Record, block: int) -> None:
        name = record.name.decode()
        if name not in self.places or record.write > self.places[name].write:
            blocks = (record.length + CARRIED - 1) // CARRIED
            self.places[name] = Place(block, blocks, record.write, record.age)
        if record.write > self._newest:
            self._newest, self._tally = record.write, record.tally
        if record.write == self._newest:
            self.first = REACH + (block - REACH) % PITCH  # The last one met starts its slot.

    def _find_fault(self) -> str:
        size = self.file.seek(0, _FROM_END)
        if self.version > FORMAT:
            return "too-new"
        if not self.version and not self._broken:
            return "" if size == _OLD_FILE_BYTES and self._is_unused() else "foreign"
        if size < (FILE_BYTES if self.version == FORMAT else _OLD_FILE_BYTES):
            return "cut-short"
        if self.version < FORMAT:
            return "damaged" if self._lost() else ""
        # The tally misses nothing but damage to the last write, in which it is kept itself.
        is_tallied = self._tally == sum(place.write for place in self.places.values()) > 0
        is_last_broken = any(write > self._newest for _, write in self._broken)
        return "damaged" if is_last_broken or not is_tallied else ""

    def _lost(self) -> list[tuple[bytes, int]]:
        """The broken records that nothing newer has replaced."""
        newest = {name.encode(): place.write for name, place in self.places.items()}
        return [(name, write) for name, write in self._broken if write > newest.get(name, 0)]

    def _is_unused(self) -> bool:
        """Whether it is the blank of an older release, but for any write that was cut."""
        self.file.seek(0)
        while block := self.file.read(BLOCK):
            if block.strip(b"\0\xff") and not block.startswith(b"\0" + MAGIC):
                return False
        return True


def _legible(name: bytes) -> str:
    return name.decode() if all(ord(" ") < byte <= ord("z") for byte in name) else ""


def records_in_nvm(nvm: bytearray, places: dict[str, Place]) -> list[Record]:
    """Those newer than an old file's, oldest first.

    Release 1.0.0 kept records there, end to end, while a computer had the drive.
    """
    newest = {name.encode(): place.write for name, place in places.items()}
    found = {}
    at = 0

    def read(start: int, end: int) -> bytes:
        return bytes(nvm[at + start : at + end])

    while record := parse_record(read):
        if record.is_whole and record.write > newest.get(record.name, 0):
            newest[record.name] = record.write
            found[record.name] = record
        at += record.length
    return sorted(found.values(), key=lambda record: record.write)
