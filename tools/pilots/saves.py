"""Works a handheld's saves and drive directly, for the tests of saving."""

import struct
import zlib
from collections.abc import Iterable

from handheld.savefile import BLOCK, CARRIED
from paydirt.contents import SAVE_FILE
from pilots import Handheld

OLD_BLANK = bytes(232 * BLOCK)


def scatter(handheld: Handheld, holes: Iterable[int], save: bytes | None = None) -> None:
    """Leave holes of these sizes, in KB, between small files. Then copy `save` on, if any."""
    drive = handheld.hardware.drive
    if drive.size(SAVE_FILE) is not None:
        drive.delete(SAVE_FILE)
    sizes = list(holes)
    for number, size in enumerate(sizes):
        drive.put(f"deleted{number}", b"d" * 1024 * size)
        drive.put(f"homework{number}", b"h" * 1024)
    for number in range(len(sizes)):
        drive.delete(f"deleted{number}")
    if save is not None:
        drive.put(SAVE_FILE, save)


def switch_on(handheld: Handheld, holding: str = "") -> Handheld:
    if holding:
        handheld.hold(holding)
    handheld.power_cycle()
    if holding:
        handheld.release(holding)
    handheld.settle()
    return handheld


def save(handheld: Handheld, records: dict[str, bytes]) -> None:
    """Write as a game would, and let the frames pass that store it."""
    for name, payload in records.items():
        handheld.execute(f"app.saves.write({name!r}, {payload!r})")
    handheld.settle()


def saved(handheld: Handheld) -> dict[str, bytes]:
    return dict(handheld.evaluate("[(name, app.saves.read(name)) for name in app.saves.names()]"))


def trouble(handheld: Handheld) -> str:
    return str(handheld.evaluate("app.saves.trouble"))


def other_files(handheld: Handheld) -> dict[str, bytes]:
    drive = handheld.hardware.drive
    return {path: drive.get(path) for path in drive.paths() if not path.startswith("paydirt.")}


def old_record(name: str, sequence: int, payload: bytes, version: int) -> bytes:
    """As formats 1 and 2 have them."""
    checked = struct.pack("<BIH20s", version, sequence, len(payload), name.encode()) + payload
    return b"PAYD" + struct.pack("<I", zlib.crc32(checked)) + checked


def old_file(records: dict[int, bytes]) -> bytes:
    """A file of format 1 or 2, with records that start at these blocks."""
    image = bytearray(OLD_BLANK)
    for first, record in records.items():
        for block, start in enumerate(range(0, len(record), CARRIED), first):
            part = record[start : start + CARRIED]
            image[block * BLOCK + 1 : block * BLOCK + 1 + len(part)] = part
    return bytes(image)
