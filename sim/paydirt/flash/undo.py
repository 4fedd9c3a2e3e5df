"""`paydirt flash --undo`: leaves the drive as it was before Paydirt, with the saves backed up."""

import os
from pathlib import Path

from paydirt.build.manifest import MANIFEST_FILE, fingerprint
from paydirt.flash.backups import (
    DISPLACED_FILE,
    Copy,
    back_up,
    find_copy,
    read_displaced,
    write_displaced,
)
from paydirt.flash.owners import Owners, save_files
from paydirt.flash.plan import read_only_error
from paydirt.flash.writer import explaining_failure, put, remove, sync

# Without these the rest is never run, and the drive stays with the computer.
_FIRST_TO_GO = ("boot.py", "code.py")


def undo(root: Path, backup_folder: Path) -> list[str]:
    """Prints each step, and returns warnings. The lists go last, so that a rerun can finish."""
    displaced = read_displaced(root)
    unchanged, edited = _ours(root, displaced)
    saves = [path for path in save_files(root) if path not in unchanged]
    removals = sorted([*unchanged, *edited, *saves], key=lambda path: path not in _FIRST_TO_GO)
    if not (removals or displaced or (root / MANIFEST_FILE).exists()):
        print(f"Paydirt is not installed on {root}.")
        return []
    if not os.access(root, os.W_OK):
        raise read_only_error(root)
    back_up(root, [*saves, *edited], backup_folder)
    with explaining_failure(root, "paydirt flash --undo"):
        for path in removals:
            remove(root, path)
        lost = _put_back(root, displaced, backup_folder)
        remove(root, MANIFEST_FILE)
        if lost:
            write_displaced(root, lost)
        else:
            remove(root, DISPLACED_FILE)
        sync()
    print(f"Removed Paydirt from {root}. Eject the drive before you unplug it.")
    if not displaced and any(backup_folder.glob("*/code.py")):  # Releases before 3 kept no note.
        print(f"Any files of yours that an earlier install replaced are in {backup_folder}")
    return [
        f"your {path} was not put back, because its copy is not at {copy.file}. "
        "Run this again on the computer that has it, or name its folder with --backup-dir"
        for path, copy in lost.items()
    ]


def _ours(root: Path, displaced: dict[str, Copy]) -> tuple[list[str], list[str]]:
    """Paydirt's files: those that are as it installed them, and those that have been edited."""
    owners, unchanged, edited = Owners(root), [], []
    for path, data in owners.paydirts_files().items():
        is_back = path in displaced and displaced[path].mark == fingerprint(data)
        if owners.is_as_installed(path, data):
            unchanged.append(path)
        elif not is_back:
            edited.append(path)
    return unchanged, edited


def _put_back(root: Path, displaced: dict[str, Copy], backup_folder: Path) -> dict[str, Copy]:
    """Returns those whose copies cannot be found."""
    lost = {}
    for path, copy in displaced.items():
        data, file = find_copy(path, copy, backup_folder), root / path
        if file.exists() and not (data is not None and data.startswith(file.read_bytes())):
            print(f"Left your newer {path} as it is; the one before it went to {copy.file}")
        elif data is None:
            lost[path] = copy
        else:
            put(root, path, data)
            print(f"Put back your {path}")
    return lost
