"""The network's weights as a NumPy record, and in the file that `eureka.advisor.network` reads."""

import numpy as np

from eureka.advisor.network import NARROW_ROWS, ROWS
from eureka.advisor.weights import NARROW_BITS, ORIGIN, ROW_BYTES, UNITS
from paydirt.records.eureka.hints import ADVISOR_FILE
from training.position import NETWORK

_UNIT_ORIGIN = 0x8000
_NARROW_ORIGIN = 1 << NARROW_BITS - 1
_SHIFTS = NARROW_BITS * np.arange(3)[:, None]
_TRIO = np.dtype([("units", "<u2", UNITS), ("scales", "u1", 3)])
_VECTORS = 1 << 8 * ROW_BYTES


def _shifted(data: bytes, by: int) -> bytes:
    """Each row as a vector, with `by` added. What overflows the last unit never matters."""
    rows = (data[at : at + ROW_BYTES] for at in range(0, len(data), ROW_BYTES))
    vectors = ((int.from_bytes(row, "little") + by) % _VECTORS for row in rows)
    return b"".join(vector.to_bytes(ROW_BYTES, "little") for vector in vectors)


def to_bytes(network: np.ndarray) -> bytes:
    """`network` is an array of one NETWORK record. Its weights are rounded."""
    wide, narrow = np.split(network[0]["weights"].round(), [NARROW_ROWS])
    return _shifted((wide + _UNIT_ORIGIN).astype("<u2").tobytes(), -ORIGIN) + narrow_bytes(narrow)


def narrow_steps(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row as a few whole steps for each unit, and the size of that row's step."""
    scales = np.ceil(abs(rows).max(axis=-1, keepdims=True) / (_NARROW_ORIGIN - 1)).clip(1)
    return (rows / scales).round().astype(int), scales


def narrow_bytes(rows: np.ndarray) -> bytes:
    steps, scales = narrow_steps(np.pad(rows, ((0, -len(rows) % 3), (0, 0))).reshape(-1, 3, UNITS))
    trios = np.zeros(len(steps), _TRIO)
    trios["units"] = (steps + _NARROW_ORIGIN << _SHIFTS).sum(axis=1)
    trios["scales"] = scales[..., 0]
    return trios.tobytes()


def from_bytes(data: bytes) -> np.ndarray:
    narrow_at = NARROW_ROWS * ROW_BYTES
    wide = np.frombuffer(_shifted(data[:narrow_at], ORIGIN), "<u2").astype(int) - _UNIT_ORIGIN
    trios = np.frombuffer(data[narrow_at:], _TRIO)
    steps = (trios["units"][:, None].astype(int) >> _SHIFTS) % (1 << NARROW_BITS) - _NARROW_ORIGIN
    narrow = steps * trios["scales"][..., None]
    return np.array([(np.append(wide, narrow).reshape(-1, UNITS)[:ROWS],)], NETWORK)


def shipped() -> np.ndarray:
    return from_bytes(ADVISOR_FILE.read_bytes())
