"""Copies of the owner's files. They go on the computer, where they outlast a lost drive."""

import json
import re
import time
from pathlib import Path
from typing import NamedTuple

from paydirt.build.manifest import PATH_PATTERN, fingerprint
from paydirt.errors import UserError
from paydirt.flash.writer import put, write_through

#: On the drive: which of the owner's files Paydirt has displaced, and where their copies went.
DISPLACED_FILE = "paydirt.undo"


class Copy(NamedTuple):
    file: str
    mark: str  # The fingerprint of its contents.


def back_up(root: Path, paths: list[str], backup_folder: Path) -> dict[str, Copy]:
    """Copies them into a new folder inside `backup_folder`."""
    if not paths:
        return {}
    import tempfile

    if backup_folder.resolve().is_relative_to(root.resolve()):
        raise UserError(f"{backup_folder} is on the board; give --backup-dir a folder elsewhere")
    contents = {path: (root / path).read_bytes() for path in paths}
    try:
        backup_folder.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M-"), dir=backup_folder))
        for path, data in contents.items():
            write_through(folder / path, data)
            print(f"Backed up your {path} to {folder / path}", flush=True)
    except OSError as error:
        raise UserError(
            f"cannot back up your files in {backup_folder}: {error.strerror}. "
            "Name another folder with --backup-dir"
        ) from None
    return {
        path: Copy(str(folder.resolve() / path), fingerprint(data))
        for path, data in contents.items()
    }


def note_displaced(root: Path, copies: dict[str, Copy]) -> None:
    if copies:
        write_displaced(root, read_displaced(root) | copies)


def write_displaced(root: Path, copies: dict[str, Copy]) -> None:
    put(root, DISPLACED_FILE, json.dumps(copies, indent=1).encode())


def read_displaced(root: Path) -> dict[str, Copy]:
    """A note that is missing or damaged names nothing."""
    try:
        noted = json.loads((root / DISPLACED_FILE).read_bytes())
        copies = {path: Copy(*map(str, copy)) for path, copy in noted.items()}
    except (FileNotFoundError, ValueError, TypeError, AttributeError):
        return {}
    return {path: copy for path, copy in copies.items() if re.fullmatch(PATH_PATTERN, path)}


def find_copy(path: str, copy: Copy, backup_folder: Path) -> bytes | None:
    """Its contents, from where it was put or from any backup in `backup_folder`."""
    for file in (Path(copy.file), *(folder / path for folder in backup_folder.glob("*"))):
        if file.is_file() and fingerprint(data := file.read_bytes()) == copy.mark:
            return data
    return None
