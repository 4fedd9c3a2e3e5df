"""The save file: fixed slots, written so that a power cut can spoil only the slot in hand.

The drive erases 4 KB at a time, in place, and a cut while it rewrites its own tables can wipe it.
So the file never changes size, its slots lie a whole erase sector apart, and only whole blocks are
written to a file that is never closed. Those go straight to the data, and touch no table.
"""

from __future__ import annotations

from micropython import const

from handheld.records import sealed_length

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

SAVE_PATH = "/paydirt.sav"
SLOT_COUNT = const(16)
_BLOCK = const(512)
_SLOT_BLOCKS = const(6)
_SECTOR = const(4096)
_STRIDE = const(_SLOT_BLOCKS * _BLOCK + _SECTOR)
FILE_BYTES = const(_SECTOR + SLOT_COUNT * _STRIDE)

# Every block starts with a zero. The firmware takes a block that starts with four 0xFF bytes to be
# blank, and would skip erasing it.
_CARRIED = const(_BLOCK - 1)
LONGEST_RECORD = const(_SLOT_BLOCKS * _CARRIED)


def read_slot(file: BinaryIO, slot: int) -> bytes:
    """Whatever claims to be a record in `slot`; its checksum has not been checked."""
    file.seek(_SECTOR + slot * _STRIDE)
    record = file.read(_BLOCK)[1:]
    length = min(sealed_length(record), LONGEST_RECORD)
    for _ in range((length - 1) // _CARRIED):
        record += file.read(_BLOCK)[1:]
    return record[:length]


def write_slot(file: BinaryIO, slot: int, record: bytes) -> None:
    file.seek(_SECTOR + slot * _STRIDE)
    for start in range(0, len(record), _CARRIED):
        piece = record[start : start + _CARRIED]
        file.write(b"\0" + piece + bytes(_CARRIED - len(piece)))
