"""What depends on who has the drive: its saves and settings.toml, and restarting the board."""

import gc
import os

from microcontroller import nvm, reset
from micropython import const
from storage import getmount
from supervisor import RunReason, reload, runtime

from handheld.power import Power
from handheld.savefile import FORMAT, MAGIC, SAVE_PATH
from handheld.saves import Saves
from handheld.survey import Survey, records_in_nvm

READY_PATH = const("/paydirt.new")  # A finished file, about to take the old one's place.
UNPREPARED = const("cannot-prepare")  # The trouble until a new file has been made.

_SMALL_FILE = const("/boot_out.txt")  # The firmware keeps it within one block, so in one piece.
_NOTE = const("next-game")
_NOTE_BYTES = const(96)


def open_saves(power: Power) -> Saves:
    """The saves, readable whatever their file is like, and writable only where that is safe."""
    saves = Saves(power)
    survey = _read_file(saves)
    fault = survey.fault if survey else ""
    is_current = survey is not None and survey.version == FORMAT
    if has_old_nvm() and not is_current:
        records = records_in_nvm(nvm, saves.places)  # type: ignore[arg-type]
        saves.waiting = [(record.name.decode(), record.payload) for record in records]
        fault = "too-new" if any(record.version > FORMAT for record in records) else fault

    # Release 2.0.0's boot.py let both write, and its mount lasts through the reload of an upgrade.
    if getmount("/").readonly or runtime.autoreload:
        saves.trouble = "computer-has-drive"
    elif fault == "too-new":
        saves.trouble = "saves-too-new"
    elif is_current and not fault and not has_old_nvm() and is_in_one_piece(SAVE_PATH):
        saves.writer = open(SAVE_PATH, "r+b")
    elif not power.is_safe_to_write():
        saves.trouble = "too-flat-to-prepare"
    else:  # Preparing ends in a reload, whether or not it found room.
        saves.trouble = "no-room" if _has_reloaded_itself() else UNPREPARED
    return saves


def _read_file(saves: Saves) -> Survey | None:
    for path in (SAVE_PATH, READY_PATH):
        try:
            survey = Survey(open(path, "rb"))
        except OSError:
            continue
        saves.reader = survey.file
        saves.places, saves.first, saves.writes = survey.places, survey.first, survey.writes
        return survey
    return None


def has_old_nvm() -> bool:
    return nvm is not None and nvm[: len(MAGIC)] == MAGIC


def is_in_one_piece(path: str) -> bool:
    """Python cannot read the drive's tables, but opening a file allocates a map of its pieces."""
    gc.collect()  # So that no collection falls within a measurement.
    try:
        return _bytes_to_open(path) == _bytes_to_open(_SMALL_FILE)
    except OSError:
        return False


def _bytes_to_open(path: str) -> int:
    before: int = gc.mem_alloc()  # type: ignore[attr-defined]
    with open(path, "rb"):
        after: int = gc.mem_alloc()  # type: ignore[attr-defined]
    return after - before


def restart(saves: Saves, note: str) -> None:
    """Start afresh, leaving a note for `take_note`. It returns if that would lose saves.

    A reset would pull the drive away from a computer that has it, and a reload would close a save
    file that has been written, which rewrites the directory. So each case gets the other.
    """
    if not saves.writer:
        from alarm import sleep_memory

        data = MAGIC + note.encode()
        sleep_memory[:_NOTE_BYTES] = data + bytes(_NOTE_BYTES - len(data))
        reload()
    saves.write(_NOTE, note.encode())
    saves.flush()
    if not saves.trouble:
        reset()
    saves.write(_NOTE, b"")


def take_note(saves: Saves) -> str:
    """What `restart` left, if it began this run."""
    if saves.writer:
        note = saves.read(_NOTE)
        if note:
            saves.write(_NOTE, b"")
        return note.decode()
    if not _has_reloaded_itself():
        return ""
    try:
        from alarm import sleep_memory
    except ImportError:  # Such boards have memory enough never to restart.
        return ""
    note = bytes(sleep_memory[:_NOTE_BYTES])
    sleep_memory[:_NOTE_BYTES] = bytes(_NOTE_BYTES)
    return note[len(MAGIC) :].rstrip(b"\0").decode() if note.startswith(MAGIC) else ""


def friends_code() -> str:
    """From settings.toml, or a link to the web page. The game opens on those dice."""
    try:
        return str(os.getenv("PAYDIRT_CODE") or "")
    except ValueError:  # Before CircuitPython 10.2, for a value with no quotation marks.
        return "?"


def _has_reloaded_itself() -> bool:
    return runtime.run_reason == RunReason.SUPERVISOR_RELOAD
