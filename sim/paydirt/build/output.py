"""Writes a build as a folder, and as a zip that can be installed with no Python at all."""

import zipfile
from pathlib import Path

from paydirt.build import for_small_drive
from paydirt.build.manifest import (
    MANIFEST_FILE,
    entries_of,
    fingerprint,
    is_manifest,
    listed,
    parse_manifest,
    read_manifest,
)
from paydirt.errors import UserError
from paydirt.flash.drive import BOOT_LOG
from paydirt.flash.owners import NOTE_FILE, zip_note

FOLDER_NAME = "CIRCUITPY"
ZIP_NAME = "paydirt.zip"
_SMALL_ZIP_NAME = "paydirt-1mb.zip"


def write_build(files: dict[str, bytes], output: Path) -> None:
    """Nothing is written if that would lose a file that someone has edited or put there."""
    folder = output / FOLDER_NAME
    zips = {output / ZIP_NAME: files, output / _SMALL_ZIP_NAME: for_small_drive(files)}
    if (folder / BOOT_LOG).exists():
        raise UserError(f"{folder} is a board's drive; install on it with 'paydirt flash'")
    if edited := [*_edited_in(folder, files), *filter(_is_edited_zip, zips)]:
        raise UserError(
            f"{edited[0]} is not as Paydirt built it, and building would lose it. "
            "Move or delete it, or name another --output"
        )
    _write_folder(listed(files), folder)
    for target, contents in zips.items():
        _write_zip(listed(contents) | {NOTE_FILE: zip_note()}, target)


def _edited_in(folder: Path, files: dict[str, bytes]) -> list[Path]:
    built = read_manifest(folder) | entries_of(files)
    return [
        folder / path
        for path in sorted({path for path, _ in built})
        if (folder / path).is_file()
        and (path, fingerprint((folder / path).read_bytes())) not in built
    ]


def _is_edited_zip(target: Path) -> bool:
    if not target.exists():
        return False
    try:
        with zipfile.ZipFile(target) as archive:
            files = {path: archive.read(path) for path in archive.namelist() if path != NOTE_FILE}
    except zipfile.BadZipFile:
        return True
    manifest = files.pop(MANIFEST_FILE, b"")
    return not is_manifest(manifest) or entries_of(files) != parse_manifest(manifest)


def _write_folder(files: dict[str, bytes], folder: Path) -> None:
    for path, _ in read_manifest(folder):
        (folder / path).unlink(missing_ok=True)
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def _write_zip(files: dict[str, bytes], target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(files):
            # A bare ZipInfo has a fixed date, so the same source always gives the same zip.
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
