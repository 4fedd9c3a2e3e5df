"""Writes a build as a folder, and as a zip that can be installed with no Python at all."""

import zipfile
from pathlib import Path

from paydirt.build import for_small_drive
from paydirt.build.manifest import listed, read_manifest
from paydirt.contents import BLANK_SAVE_FILE
from paydirt.errors import UserError
from paydirt.flash.drive import BOOT_LOG

FOLDER_NAME = "CIRCUITPY"
ZIP_NAME = "paydirt.zip"
_SMALL_ZIP_NAME = "paydirt-1mb.zip"


def write_build(files: dict[str, bytes], output: Path) -> None:
    _write_folder(listed(files), output / FOLDER_NAME)
    write_zip(listed(files), output / ZIP_NAME)
    write_zip(listed(for_small_drive(files)), output / _SMALL_ZIP_NAME)


def _write_folder(files: dict[str, bytes], folder: Path) -> None:
    if (folder / BOOT_LOG).exists():
        raise UserError(f"{folder} is a board's drive; install on it with 'paydirt flash'")
    for path, _ in read_manifest(folder):
        (folder / path).unlink(missing_ok=True)
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def write_zip(files: dict[str, bytes], target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        # The save comes last, so that the other files fill any holes in the drive first.
        for path in sorted(files, key=lambda path: (path == BLANK_SAVE_FILE, path)):
            # A bare ZipInfo has a fixed date, so the same source always gives the same zip.
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
