"""A saved record: a named payload behind a header that proves it whole.

The header never changes, so that any release can tell a newer release's record from a torn one.
"""

from binascii import crc32
from struct import pack, unpack_from

from micropython import const

FORMAT = const(1)  # Goes up whenever any payload changes in a way that older code cannot read.
HEADER_BYTES = const(35)

MAGIC = b"PAYD"
CHECKED_FROM = const(8)  # After the magic and the checksum.
FIELDS = "<BIH20s"  # Format, sequence number, payload length, name.
_LENGTH_AT = const(13)


def seal(name: bytes, sequence: int, payload: bytes) -> bytes:
    checked = pack(FIELDS, FORMAT, sequence, len(payload), name) + payload
    return MAGIC + pack("<I", crc32(checked)) + checked


def sealed_length(start: bytes) -> int:
    """The length of the record that begins with these bytes, or 0 if none does."""
    if len(start) < HEADER_BYTES or not start.startswith(MAGIC):
        return 0
    length: int = unpack_from("<H", start, _LENGTH_AT)[0]
    return HEADER_BYTES + length
