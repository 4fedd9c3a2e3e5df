"""The parts of the standard library that the board has. Both interpreters have more."""

from __future__ import annotations

import struct
import sys
from io import BytesIO
from typing import TYPE_CHECKING

from paydirt.standins.native import Module

if TYPE_CHECKING:
    from collections.abc import Callable

_NAMES = {
    "array": "array",
    "binascii": "crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EEXIST EINVAL EIO ENODEV ENOENT ENOMEM EPERM",
    "io": "BytesIO StringIO",
    "math": """acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite
        isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc""",
    "json": "dump dumps load loads",
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
}


def unpack(fmt: str, data: bytes) -> tuple[object, ...]:
    """CircuitPython has its own `struct`, with its own kind of error."""
    if len(data) != struct.calcsize(fmt):
        raise RuntimeError("buffer size must match format")
    return struct.unpack(fmt, data)


def unpack_from(fmt: str, buffer: bytes, offset: int = 0) -> tuple[object, ...]:
    if offset + struct.calcsize(fmt) > len(buffer):
        raise RuntimeError("buffer too small")
    return struct.unpack_from(fmt, buffer, offset)


def _taking_text(pack: Callable[..., object]) -> Callable[..., object]:
    """The firmware packs a str as its UTF-8. So does MicroPython, and without allocating."""
    if sys.implementation.name != "cpython":
        return pack
    return lambda *values: pack(*(v.encode() if isinstance(v, str) else v for v in values))


def decompress(data: bytes, wbits: int = 0) -> bytes:
    if sys.implementation.name == "cpython":
        return bytes(__import__("zlib").decompress(data, wbits))
    deflate = __import__("deflate")
    form = (deflate.RAW, -wbits) if wbits < 0 else ()
    return bytes(deflate.DeflateIO(BytesIO(data), *form).read())


def _trimmed(name: str) -> Module:
    full = __import__(name)
    return Module(name, **{member: getattr(full, member) for member in _NAMES[name].split()})


MODULES = [_trimmed(name) for name in _NAMES] + [
    Module("__future__", annotations=True),
    Module("zlib", decompress=decompress),
    Module("micropython", const=lambda value: value),
    Module(
        "struct",
        calcsize=struct.calcsize,
        pack=_taking_text(struct.pack),
        pack_into=_taking_text(struct.pack_into),
        unpack=unpack,
        unpack_from=unpack_from,
    ),
]
