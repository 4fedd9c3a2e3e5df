"""Makes a save file in one piece, and moves the saves into it.

This alone writes the drive's tables, and a power cut in the middle of such a write can wipe it. A
cut at any other moment leaves the old file or the finished new one, and the work begins again.
"""

import os
from binascii import crc32

from microcontroller import nvm
from micropython import const
from supervisor import ticks_ms

from handheld.clock import TICKS_MASK
from handheld.drive import READY_PATH, has_old_nvm, is_in_one_piece
from handheld.savefile import BLOCK, BLOCKS, FILE_BYTES, REACH, SAVE_PATH, SECTOR
from handheld.saves import Saves
from handheld.survey import FILLER, Survey
from tabletop.types import BinaryIO

_DRAFT_PATH = "/paydirt.tmp"
_PLUG_PATH = "/paydirt.gap"
_PLUG_STEPS = const(8)
_STALL_MS = const(8)  # A block takes a fraction of a millisecond, and an erase about 45.
_SECTORS_TIMED = const(3)
# Places in what os.statvfs gives.
_CLUSTER_BYTES = const(0)
_FREE_CLUSTERS = const(3)


def aside_path(file: BinaryIO | None) -> str:
    """Where the old file is to be kept, or "" if nothing in it will be lost.

    It is named after its contents, so that it never replaces a different one.
    """
    if not file:
        return SAVE_PATH + ".unread" if _exists(SAVE_PATH) else ""
    if not Survey(file).fault:
        return ""
    checksum = 0
    file.seek(0)
    while block := file.read(BLOCK):
        checksum = crc32(block, checksum)
    return f"{SAVE_PATH}.{checksum:08x}"


def replace_file(saves: Saves, aside: str) -> None:
    """Unless there is no room. The old file is kept as `aside`, if that is a path."""
    if _exists(READY_PATH) and not _exists(SAVE_PATH):
        os.rename(READY_PATH, SAVE_PATH)
    for path in (READY_PATH, _DRAFT_PATH, _PLUG_PATH):
        _remove(path)
    if not _make_draft():
        return
    with open(_DRAFT_PATH, "r+b") as draft:
        _write_fillers(draft, BLOCKS - 2 * REACH)
        _copy(saves, draft)
    os.rename(_DRAFT_PATH, READY_PATH)
    if aside:
        os.rename(SAVE_PATH, aside)
    _remove(SAVE_PATH)
    os.rename(READY_PATH, SAVE_PATH)
    if has_old_nvm():
        nvm[0] = 0  # type: ignore[index]  # Or it could outrank an old backup that is put back.


def _make_draft() -> bool:
    """A new file fills the drive's holes first, so plug more and more until it lies beyond them."""
    sizes = os.statvfs("/")
    to_spare = (sizes[_FREE_CLUSTERS] - 1) * sizes[_CLUSTER_BYTES] - FILE_BYTES
    if to_spare < 0:
        return False
    for step in range(_PLUG_STEPS + 1):
        _take_room(_PLUG_PATH, 1 + to_spare * step // _PLUG_STEPS)
        _take_room(_DRAFT_PATH, FILE_BYTES)
        if is_in_one_piece(_DRAFT_PATH):
            break
        os.remove(_DRAFT_PATH)
    os.remove(_PLUG_PATH)
    return _exists(_DRAFT_PATH)


def _take_room(path: str, size: int) -> None:
    """The file holds whatever its clusters held."""
    with open(path, "wb") as file:
        file.seek(size)


def _write_fillers(file: BinaryIO, count: int) -> list[int]:
    """Gives the blocks that waited for an erase, and so begin a sector."""
    block = FILLER + b"\xff" * (BLOCK - len(FILLER))
    stalls = []
    file.seek(REACH * BLOCK)
    for number in range(REACH, REACH + count):
        began = ticks_ms()
        file.write(block)
        if (ticks_ms() - began) & TICKS_MASK >= _STALL_MS:
            stalls.append(number)
    os.sync()
    return stalls


def _find_first_slot(file: BinaryIO) -> int:
    """A slot that lines up with a sector takes one erase, not two. Any other is just as safe."""
    stalls = [block % SECTOR for block in _write_fillers(file, _SECTORS_TIMED * SECTOR + 1)]
    choices = [SECTOR + step for step in range(REACH)] + [REACH]
    return max(choices, key=lambda block: stalls.count(block % SECTOR))


def _copy(old: Saves, file: BinaryIO) -> None:
    new = Saves(old.power)
    new.reader = new.writer = file
    new.first = _find_first_slot(file)
    # The nameless record comes first, so that even an empty file shows where its slots are.
    for name in [""] + [name for name in reversed(old.names()) if name]:
        new.write(name, old.read(name) if name else b"")
        new.flush()
        if new.trouble:
            raise OSError


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def _remove(path: str) -> None:
    if _exists(path):
        os.remove(path)
