"""The layout of `paydirt.sav` and of the records in it. docs/makers/saving.md gives the reasons.

A record starts a block, and is a header, a name, a payload and a trailer. The header never changes,
so that any release can tell a newer release's record from a torn one. Formats 1 and 2 had no
trailer.
"""

from binascii import crc32
from collections import namedtuple
from struct import pack, unpack, unpack_from

from micropython import const

from tabletop.types import BinaryIO, Callable

SAVE_PATH = const("/paydirt.sav")
FORMAT = const(3)  # Goes up with any change that older code cannot read.
BLOCK = const(512)
SECTOR = const(8)  # The blocks that the flash erases at once. A slot is as long.
REACH = const(SECTOR - 1)  # How far from a block its sector may go. The file's ends keep this far.
SLOTS = const(18)
PITCH = const(2 * SECTOR)  # From slot to slot, so that no sector can hold parts of two.
BLOCKS = const(SLOTS * PITCH + 2 * SECTOR)
FILE_BYTES = const(BLOCKS * BLOCK)

MAGIC = const(b"PAYD")
_HEADER = const("<4sIBIH")  # MAGIC, checksum, format, write, and the length beyond _HEADER_BYTES.
_CHECKED_FROM = const(8)
_NAME_AT = const(15)
_HEADER_BYTES = const(35)  # A name ends with a zero. A long one runs on past the header.
_LONGEST_HEADER = const(96)
_TRAILER = const("<III")  # Age, tally, and the write once more.
_TRAILER_BYTES = const(12)
# Every block starts with a zero, as the firmware may skip erasing one that starts with 0xFF.
CARRIED = const(BLOCK - 1)
_FORMAT_2_STEP = const(256)  # It numbered its writes this far apart, and format 1 by ones.

# Each filling of a slot is a `write`, numbered from 1. A record's `age` is the write in which it
# last changed, or 0 if it is empty. Only a write's last record has a `tally`: the sum, over every
# name, of the write that then held it. A record `is_torn` if its end was never written.
Record = namedtuple(
    "Record",
    ("name", "payload", "version", "write", "age", "tally", "length", "is_whole", "is_torn"),
)
# Where a name's newest record lies.
Place = namedtuple("Place", ("block", "blocks", "write", "age"))


def blocks_for(name: str, payload: bytes) -> int:
    header = max(_HEADER_BYTES, _NAME_AT + len(name.encode()) + 1)
    return (header + len(payload) + _TRAILER_BYTES + CARRIED - 1) // CARRIED


def to_blocks(name: str, payload: bytes, write: int, age: int, tally: int) -> list[bytes]:
    """The start of each of a record's blocks. What fills the rest makes no difference."""
    label = name.encode() + b"\0"
    label += bytes(max(0, _HEADER_BYTES - _NAME_AT - len(label)))
    trailer = pack(_TRAILER, age, tally, write)
    length = _NAME_AT + len(label) + len(payload) + _TRAILER_BYTES - _HEADER_BYTES
    checksum = 0
    for part in (pack(_HEADER, MAGIC, 0, FORMAT, write, length)[_CHECKED_FROM:], label, payload):
        checksum = crc32(part, checksum)
    header = pack(_HEADER, MAGIC, crc32(trailer, checksum), FORMAT, write, length)
    blocks = [b"\0"]
    for part in (header, label, payload, trailer):  # A crowded heap has no room to join them.
        done = 0
        while done < len(part):
            if len(blocks[-1]) == BLOCK:
                blocks.append(b"\0")
            room = BLOCK - len(blocks[-1])
            blocks[-1] += part[done : done + room]
            done += room
    return blocks


def read_record(file: BinaryIO, block: int) -> Record | None:
    """Whatever claims to be a record at that block. Its name is bytes, as it may be garbled."""

    def read(start: int, end: int) -> bytes:
        parts = []
        while start < end:
            count = min(end - start, CARRIED - start % CARRIED)
            file.seek((block + start // CARRIED) * BLOCK + 1 + start % CARRIED)
            parts.append(file.read(count))
            start += count
        return b"".join(parts)

    return parse_record(read)


def parse_record(read: Callable[[int, int], bytes]) -> Record | None:
    """`read` gives the record's bytes from one place up to another."""
    header = read(0, _LONGEST_HEADER)
    if len(header) < _HEADER_BYTES or not header.startswith(MAGIC):
        return None
    _, checksum, version, write, length = unpack_from(_HEADER, header)
    length = min(_HEADER_BYTES + length, SECTOR * CARRIED)
    name_end = header.find(b"\0", _NAME_AT)
    start = max(_HEADER_BYTES, name_end + 1)
    end = length - _TRAILER_BYTES if version == FORMAT else length
    payload, trailer = read(start, end), read(end, length)
    is_whole = checksum == crc32(trailer, crc32(payload, crc32(header[_CHECKED_FROM:start])))
    if len(trailer) == _TRAILER_BYTES:
        age, tally, write_again = unpack(_TRAILER, trailer)
        is_torn = write_again != write
    else:
        write *= _FORMAT_2_STEP if version == 1 else 1
        age, tally = write if payload else 0, 0
        is_torn = not is_whole and read(length - 1, length) == b"\xff"  # As erased flash is.
    name = header[_NAME_AT:name_end]
    return Record(name, payload, version, write, age, tally, length, is_whole, is_torn)
