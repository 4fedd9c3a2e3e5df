"""Carries out a plan in an order that is safe to interrupt anywhere.

The list of files changes first and last, so that in between boot.py sees an install that is not
whole, and leaves the drive to the computer. The board also restarts code.py whenever the computer
pauses between writes, so a notice stands in for it until the rest has been written and read back.
"""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from paydirt.build.manifest import MANIFEST_FILE
from paydirt.errors import UserError
from paydirt.flash.owners import HALF_INSTALLED, SWAP_FILE, mac_twins
from paydirt.flash.plan import Plan, read_only_error

_ENTRY_POINT = "code.py"
_LIBRARY_FOLDER = PurePosixPath("lib")  # CircuitPython makes it, so it stays even when empty.


def carry_out(plan: Plan) -> None:
    root = plan.root
    put(root, MANIFEST_FILE, plan.interim_manifest)
    put(root, _ENTRY_POINT, HALF_INSTALLED)
    sync()
    for path in plan.removals:
        remove(root, path)
    _copy(plan, [path for path in plan.writes if path not in (_ENTRY_POINT, MANIFEST_FILE)])
    for path in (_ENTRY_POINT, MANIFEST_FILE):
        put(root, path, plan.files[path])
    _sync_and_verify(plan, (_ENTRY_POINT, MANIFEST_FILE))


@contextmanager
def explaining_failure(root: Path, command: str) -> Iterator[None]:
    """For writes to the drive that running `command` again would finish."""
    try:
        yield
    except KeyboardInterrupt:
        raise UserError(f"stopped halfway; run '{command}' again to finish") from None
    except OSError as error:
        # Windows passes a read-only drive as writable, and then denies access.
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise read_only_error(root) from None
        raise UserError(
            f"writing to {root} stopped: {error.strerror}. "
            f"Check the board and its cable, then run '{command}' again to finish"
        ) from None


def write_through(file: Path, data: bytes) -> None:
    """Write `file` and wait until it has left the computer's memory."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def sync() -> None:
    """Send off everything else that is waiting. Windows has no such call, so `put` flushes."""
    if sys.platform != "win32":
        os.sync()


def _copy(plan: Plan, paths: list[str]) -> None:
    from tqdm import tqdm

    total = sum(len(plan.files[path]) for path in paths)
    bar = tqdm(desc="Copying", total=total, unit="B", unit_scale=True, leave=False, disable=None)
    with bar:
        for path in paths:
            put(plan.root, path, plan.files[path])
            bar.update(len(plan.files[path]))
    _sync_and_verify(plan, paths)


def _sync_and_verify(plan: Plan, paths: Iterable[str]) -> None:
    sync()
    for path in paths:
        if (plan.root / path).read_bytes() != plan.files[path]:
            raise UserError(
                f"{plan.root / path} did not read back as it was written; "
                "try another cable, and run 'paydirt flash' again"
            )


def put(root: Path, path: str, data: bytes) -> None:
    if "/" in path:
        write_through(root / path, data)
    else:
        # Files at the top are used even in a half-installed game, so none may be half written.
        write_through(root / SWAP_FILE, data)
        (root / SWAP_FILE).replace(root / path)
        # Windows holds a rename back from a small drive, until the file is flushed by its new name.
        with (root / path).open("r+b") as stream:
            os.fsync(stream.fileno())
    _remove_mac_twins(root, path)


def remove(root: Path, path: str) -> None:
    """With any folder that this leaves empty."""
    (root / path).unlink(missing_ok=True)
    _remove_mac_twins(root, path)
    for folder in PurePosixPath(path).parents[:-1]:
        if folder != _LIBRARY_FOLDER and _is_empty_folder(root / folder):
            (root / folder).rmdir()


def _is_empty_folder(folder: Path) -> bool:
    return folder.is_dir() and not any(folder.iterdir())


def _remove_mac_twins(root: Path, path: str) -> None:
    for twin in mac_twins(root, [path]):
        (root / twin).unlink(missing_ok=True)
