"""The list that travels with a build and says which files on a drive are Paydirt's, unchanged."""

import re
from hashlib import sha256
from pathlib import Path

from paydirt.contents import SAVE_FILE

MANIFEST_FILE = "paydirt.lst"

#: A file's path on the drive, and the fingerprint of its contents.
Entry = tuple[str, str]

_HEADING = "# The files that Paydirt installed. It uses this list to tell them from yours.\n"
_FINGERPRINT_DIGITS = 12
# No part of a path starts with a dot, so a damaged list cannot point outside the drive.
PATH_PATTERN = r"(?:\w[\w. -]*/)*\w[\w. -]*"
_LINE = re.compile(rf"([0-9a-f]{{{_FINGERPRINT_DIGITS}}}) ({PATH_PATTERN})")


def fingerprint(data: bytes) -> str:
    return sha256(data).hexdigest()[:_FINGERPRINT_DIGITS]


def entries_of(files: dict[str, bytes]) -> set[Entry]:
    return {(path, fingerprint(data)) for path, data in files.items()}


def manifest_bytes(entries: set[Entry]) -> bytes:
    return (_HEADING + "".join(f"{mark} {path}\n" for path, mark in sorted(entries))).encode()


def listed(files: dict[str, bytes]) -> dict[str, bytes]:
    """`files` and their list."""
    return files | {MANIFEST_FILE: manifest_bytes(entries_of(files))}


def is_manifest(data: bytes) -> bool:
    return data.startswith(_HEADING.encode())


def parse_manifest(data: bytes) -> set[Entry]:
    """A damaged line names nothing."""
    matches = filter(None, map(_LINE.fullmatch, data.decode(errors="replace").splitlines()))
    return {(match[2], match[1]) for match in matches if match[2].lower() != SAVE_FILE}


def read_manifest(folder: Path) -> set[Entry]:
    """What the list in `folder` names, if there is one."""
    file = folder / MANIFEST_FILE
    return parse_manifest(file.read_bytes()) if file.is_file() else set()
