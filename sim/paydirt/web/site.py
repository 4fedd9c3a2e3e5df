"""Writes the page alone, or as a site: the page, and what installing and playing offline need."""

from pathlib import Path

from paydirt.errors import UserError
from paydirt.web.page import RELEASE_MARK, SOURCE

_INDEX = "index.html"
_FOR_INSTALLING = ("icon.png", "manifest.webmanifest", "offline.js")
_MARK_OF_RELEASE_2 = "paydirt.bundle"


def write_page(page: bytes, file: Path) -> None:
    """Replaces an earlier Paydirt page, and nobody else's file."""
    if file.exists() and not _is_ours(file):
        raise UserError(f"{file} is not Paydirt's; choose another name")
    _write_whole(file, page)


def write_site(page: bytes, folder: Path) -> None:
    """Replaces an earlier Paydirt site, and nobody else's files."""
    if folder.is_file():
        raise UserError(f"{folder} is a file; name a folder, or a file that ends in .html")
    files = {_INDEX: page} | {name: (SOURCE / name).read_bytes() for name in _FOR_INSTALLING}
    if not (_is_ours(folder / _INDEX) or (folder / _MARK_OF_RELEASE_2).exists()):
        for name in files:
            if (folder / name).exists():
                raise UserError(f"{folder / name} is not Paydirt's; choose another folder")
    for name, data in files.items():
        _write_whole(folder / name, data)


def _is_ours(file: Path) -> bool:
    return file.is_file() and RELEASE_MARK.encode() in file.read_bytes()


def _write_whole(file: Path, data: bytes) -> None:
    """A page that was cut short would lack its mark, and so never be replaced."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.tmp")
    draft.write_bytes(data)
    draft.replace(file)
