"""The network's weights as NumPy records, and in the file that `eureka.network` reads."""

import numpy as np

from eureka.features import ROWS
from eureka.network import HEAD_SIZE, OUTPUTS, UNITS, seek_table
from eureka.setup import SETUP_SIZE
from paydirt.records.eureka.hints import ADVISOR_FILE

MID_ROUND, ROLLING = 0, 1  # the two heads

#: Floats, in the units of the board's integers. Whole numbers give exactly the board's estimates.
NETWORK = np.dtype(
    [
        ("first", "f4", (ROWS, UNITS)),
        ("worth", "f4", ROWS),
        ("second", "f4", (2, OUTPUTS, UNITS)),
        ("bias", "f4", (2, OUTPUTS)),
        ("constant", "f4", 2),
    ]
)
_STORED = np.dtype(
    [("first", "u1", (ROWS, UNITS)), ("worth", "<i2", ROWS), ("heads", "<i2", (2, HEAD_SIZE))]
)
_BYTE_OFFSET = 128


def to_table(network: np.ndarray) -> bytes:
    """`network` is an array of one NETWORK record."""
    net = network[0]
    by_unit = net["second"].transpose(0, 2, 1).reshape(2, -1)
    heads = np.hstack([by_unit, net["bias"], net["constant"][:, None]])
    fields = (net["first"].round() + _BYTE_OFFSET, net["worth"].round(), heads.round())
    return np.array(fields, _STORED).tobytes()


def from_table(table: bytes) -> np.ndarray:
    stored = np.frombuffer(table, _STORED)[0]
    by_unit, bias, constant = np.hsplit(stored["heads"], [UNITS * OUTPUTS, HEAD_SIZE - 1])
    second = by_unit.reshape(2, UNITS, OUTPUTS).transpose(0, 2, 1)
    first = stored["first"].astype(int) - _BYTE_OFFSET
    return np.array([(first, stored["worth"], second, bias, constant[:, 0])], NETWORK)


def shipped(setup: bytes) -> tuple[np.ndarray, bool]:
    """The network that the handheld uses for a set-up, and whether it was trained on it."""
    with ADVISOR_FILE.open("rb") as file:
        trained = seek_table(file, setup)
        return from_table(file.read(_STORED.itemsize)), trained


def pack(tables: dict[bytes, bytes], general: bytes) -> bytes:
    """The whole file, from a table for each set-up and the one for all others."""
    return b"".join([bytes([len(tables)]), *tables, *tables.values(), general])


def unpack(data: bytes) -> tuple[dict[bytes, bytes], bytes]:
    tables_at = 1 + data[0] * SETUP_SIZE
    setups = [data[at : at + SETUP_SIZE] for at in range(1, tables_at, SETUP_SIZE)]
    size = _STORED.itemsize
    *tables, general = (data[at : at + size] for at in range(tables_at, len(data), size))
    return dict(zip(setups, tables, strict=True)), general
