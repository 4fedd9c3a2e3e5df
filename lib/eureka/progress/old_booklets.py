"""Release 1.0.0 kept all three players' results together, on a page for each whole file of levels.

A page is the file's fingerprint, then 26 values for each player: the envelopes opened, and for each
level 0 or the best score plus 1, with a bit for hints.
"""

from binascii import crc32
from struct import unpack_from

from micropython import const

from eureka.levels import Campaign
from tabletop.types import Iterator

_PLAYERS = const(3)
_VALUES = const(26)
_HINTED = const(0x8000)
_NONE = const(-1)
_PAGE_BYTES = const(2 + 2 * _PLAYERS * _VALUES)


def entries_by_player(pages: bytes) -> Iterator[tuple[int, list[tuple[int, ...]]]]:
    """Each entry is a key and then the fields of a `booklet.Entry`."""
    for player in range(_PLAYERS):
        entries = []
        for start in range(0, len(pages) - _PAGE_BYTES + 1, _PAGE_BYTES):
            level_set = unpack_from("<H", pages, start)[0]
            values = unpack_from("<26H", pages, start + 2 + 2 * player * _VALUES)
            for number, value in enumerate(values):
                if value:
                    entries.append((level_set << 8 | number,) + _fields(number, value))
        yield player, entries


def _fields(number: int, value: int) -> tuple[int, ...]:
    if not number:
        return _NONE, _NONE, value, 0, _NONE
    best = (value & ~_HINTED) - 1
    return ((_NONE, best) if value & _HINTED else (best, _NONE)) + (0, 0, _NONE)


def old_keys(levels: Campaign) -> Iterator[tuple[int, int]]:
    """The keys that these levels had, with their numbers, also before more were added."""
    checksum = 0
    for count in range(1, levels.level_count + 1):
        checksum = crc32(levels.level(count).setup.to_bytes(), checksum)
        level_set = checksum % 0xFFFF + 1
        for number in range(count + 1):
            yield level_set << 8 | number, number
