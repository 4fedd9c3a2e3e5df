"""Tells Paydirt's files on a drive from those of the board's owner."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path, PurePosixPath

from paydirt.build.manifest import (
    MANIFEST_FILE,
    Entry,
    fingerprint,
    is_manifest,
    parse_manifest,
    read_manifest,
)
from paydirt.contents import SAVE_FILE, START_FILES, is_adafruit

#: Stands in for code.py while files are being copied. It waits instead of ending, so that the
#: firmware's own messages do not push it off the little screen.
HALF_INSTALLED = b'''"""Paydirt is half installed. Run `paydirt flash` again to finish."""

import time

print("\\nPaydirt is half installed.\\n\\nIf this stays, run\\n  paydirt flash\\nagain.")
while True:
    time.sleep(60)
'''

#: Holds a file's new contents until they are whole.
SWAP_FILE = "paydirt.swp"
#: The zip's instructions, which may be dragged onto the drive with the rest.
NOTE_FILE = "paydirt-read-me.txt"

# Dragging a zip on replaces the drive's list, so the files of earlier releases are listed here.
_RELEASED = Path(__file__).with_name("released.lst")
_SAVE_PATTERNS = (SAVE_FILE, f"{SAVE_FILE}.*", "paydirt.new", "paydirt.tmp", "paydirt.gap")
_SIGNS_OF_OUR_CODE = (b"paydirt", b"handheld.")


def zip_note() -> bytes:
    return Path(__file__).with_name(NOTE_FILE).read_bytes()


@cache
def _released(listing: Path) -> set[Entry]:
    return parse_manifest(listing.read_bytes())


class Owners:
    """The drive ignores case, so this does too."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.installed = read_manifest(root)
        self._listed = {path.lower() for path, _ in self.installed}
        known = self.installed | _released(_RELEASED) | {(NOTE_FILE, fingerprint(zip_note()))}
        self._known = {(path.lower(), mark) for path, mark in known}
        self._known_paths = {path for path, _ in self._known}
        self._packages = {
            path.rpartition("/")[0]
            for path in self._known_paths
            if path.startswith("lib/") and path.count("/") > 1 and not is_adafruit(path)
        }

    def paydirts_files(self) -> dict[str, bytes]:
        """Every file that any release put on this drive, edited or not, but for saves."""
        saves = save_files(self._root)
        found = {}
        for path in sorted({*self._candidates(), *(path for path, _ in self.installed)}):
            if (self._root / path).is_file():
                data = (self._root / path).read_bytes()
                is_edited = not (path in saves or self.is_users_own(path, data))
                if is_edited or self.is_as_installed(path, data):
                    found[path] = data
        return found

    def _candidates(self) -> Iterator[str]:
        for pattern in ("*", "lib/**/*", "assets/**/*"):
            for file in self._root.glob(pattern):
                path = file.relative_to(self._root).as_posix()
                if path.lower() in self._known_paths or self._is_leftover(path):
                    yield path

    def _is_leftover(self, path: str) -> bool:
        """A swap cut short, or bytecode in one of our packages from a build that is not listed."""
        folder, _, name = path.lower().rpartition("/")
        is_bytecode = name.endswith(".mpy") and not name.startswith(".")
        return path == SWAP_FILE or (is_bytecode and folder in self._packages)

    def is_as_installed(self, path: str, data: bytes, intended: bytes = b"") -> bool:
        """Whether Paydirt wrote just this, or was cut short in writing what it `intended`."""
        was_cut_short = path.lower() in self._listed and intended.startswith(data)
        return (
            (path.lower(), fingerprint(data)) in self._known
            or was_cut_short
            or data == HALF_INSTALLED
            or path == SWAP_FILE
            or (path == MANIFEST_FILE and is_manifest(data))
        )

    def is_users_own(self, path: str, data: bytes) -> bool:
        """Of a file that is not as installed: whether it is other than ours with some edits."""
        if path.lower() not in self._listed:
            return not self._is_leftover(path) and path != MANIFEST_FILE
        is_our_code = any(sign in data.lower() for sign in _SIGNS_OF_OUR_CODE)
        return is_adafruit(path) or (path in START_FILES and not is_our_code)


def save_files(root: Path) -> list[str]:
    """The save file, and any that the game has set aside or is in the middle of making."""
    names = (file.name for file in root.iterdir() if file.is_file())
    return sorted(n for n in names if any(map(PurePosixPath(n.lower()).match, _SAVE_PATTERNS)))


def mac_twins(root: Path, paths: Iterable[str]) -> list[str]:
    """On this kind of drive macOS puts a hidden 4 KB `._name` beside each new file and folder."""
    parts = {part for path in map(PurePosixPath, paths) for part in (path, *path.parents[:-1])}
    twins = (str(part.with_name(f"._{part.name}")) for part in parts)
    return sorted(twin for twin in twins if (root / twin).is_file())
