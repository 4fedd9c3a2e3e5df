"""Many small things in one file, each found by its name in a read or two.

The file starts with its length and a number of slots. A slot holds the checksum of a name, and
where that thing starts. A name's slot is its checksum modulo the number, or the next free one.
"""

from __future__ import annotations

from binascii import crc32
from struct import unpack

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from io import BufferedReader

PAIR = const("<II")  # The header, and each slot.
PAIR_BYTES = const(8)
PICTURE_HEADER = const("<HBBH")  # Width, height, bits a pixel, and the size if compressed.
PICTURE_HEADER_BYTES = const(6)
BARE_DEFLATE = const(-15)  # The `wbits` of a compressed picture, which has no header of zlib's.
# A tune is rows of five bytes: a voice, its pitch, level and pace, and the milliseconds to wait.
ROW_BYTES = const(5)
FULL_LEVEL = const(31)
PACE_OF_NOTE_0 = const(60)  # A pace is a pitch far below hearing. A note lasts one cycle of it.
# In place of a voice, a row may have one of these.
WAIT = const(3)
HOLD_MUSIC = const(4)
REPEAT = const(5)
END = const(6)
# "voices" has a waveform and a shape for each of the lead, the bass and the noise.
WAVEFORM_BYTES = const((128, 128, 256))
SHAPE_BYTES = const(16)
_FROM_THE_END = const(2)


class Archive:
    """Opened at the first search, and then kept open."""

    file: BufferedReader

    def __init__(self, path: str) -> None:
        self.path = path
        self._slots = 0

    def open(self) -> None:
        self.file = open(self.path, "rb")
        header = self.file.read(PAIR_BYTES)
        if len(header) < PAIR_BYTES or unpack(PAIR, header)[0] != self.file.seek(0, _FROM_THE_END):
            raise EOFError(self.path)
        self._slots = unpack(PAIR, header)[1]

    def find(self, name: bytes) -> BufferedReader:
        """The file, at the start of what has that name."""
        if not self._slots:
            self.open()
        wanted = crc32(name)
        self.file.seek(PAIR_BYTES + wanted % self._slots * PAIR_BYTES)
        while True:
            checksum, start = unpack(PAIR, self.file.read(PAIR_BYTES))
            if not start:
                raise KeyError(name.decode())
            if checksum == wanted:
                self.file.seek(start)
                return self.file
