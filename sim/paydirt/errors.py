"""Problems that the person at the keyboard can put right."""

from pathlib import Path

MAX_FILE_BYTES = 1_000_000


class UserError(Exception):
    """Shown as one plain line on standard error, with exit status 2."""


def read_user_text(path: Path) -> str:
    """The text of a file that someone typed: UTF-8, with or without a byte-order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"{path}: the file is over 1 MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}:{line}: this is not UTF-8 text; save it as UTF-8") from None
