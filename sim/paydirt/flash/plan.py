"""Works out what an install must do, reading the drive and writing nothing."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from handheld.savefile import FILE_BYTES
from paydirt.build.manifest import entries_of, listed, manifest_bytes
from paydirt.contents import SAVE_FILE
from paydirt.errors import UserError
from paydirt.flash.drive import HOW_TO_GET_THE_DRIVE
from paydirt.flash.owners import Owners, mac_twins

# boot.py leaves the drive to the computer while any listed file is missing, as this one always is.
_UNFINISHED = ("paydirt.unfinished", "0" * 12)
_SMALL_DRIVE_BYTES = 2**20  # The firmware gives such a drive clusters of 512 bytes, not 1,024.
_DIRECTORY_ENTRY_BYTES = 96
#: For the file being swapped in, and the `._` files that macOS adds for a moment.
_SPARE_BYTES = 24 * 1024


@dataclass(frozen=True)
class Plan:
    root: Path
    #: All that the drive holds of ours afterwards, but for what the game saves.
    files: dict[str, bytes]
    writes: list[str]
    removals: list[str]
    #: Files about to be replaced or removed that Paydirt did not put there as they are now.
    backups: list[str]
    #: Those of the backups that are not Paydirt's files, edited, and so belong back afterwards.
    displaced: list[str]
    #: Names the old files and the new, so that a rerun knows both after an interruption.
    interim_manifest: bytes


def make_plan(root: Path, build: dict[str, bytes]) -> Plan:
    files, owners = listed(build), Owners(root)
    _refuse_obstacles(root, [*files, SAVE_FILE])
    _refuse_twins(files)
    found = owners.paydirts_files()
    stale = _other_than(found, files)
    present = {path: (root / path).read_bytes() for path in files if (root / path).is_file()}
    present |= {path: found[path] for path in stale}
    writes = [path for path in files if present.get(path) != files[path]]
    backups = [
        path
        for path in [*writes, *sorted(stale)]
        if path in present and not owners.is_as_installed(path, present[path], files.get(path, b""))
    ]
    displaced = [path for path in backups if owners.is_users_own(path, present[path])]
    removals = sorted(stale) + mac_twins(root, [*files, *stale])
    interim = manifest_bytes(owners.installed | entries_of(build) | {_UNFINISHED})
    return Plan(root, files, writes, removals, backups, displaced, interim)


def check_room(plan: Plan) -> None:
    """Refuse a drive that is read-only or too full."""
    if not os.access(plan.root, os.W_OK):
        raise read_only_error(plan.root)
    usage = shutil.disk_usage(plan.root)
    free, needed = (
        usage.free,
        _room_needed(plan, 512 if usage.total <= _SMALL_DRIVE_BYTES else 1024),
    )
    if needed > free:
        raise UserError(
            f"{plan.root} is too full: Paydirt needs {-(-needed // 1000)} KB and "
            f"{free // 1000} KB is free. Move some files off it, and empty the trash"
        )


def _room_needed(plan: Plan, cluster: int) -> int:
    """The greater of what the copying takes at its fullest, and what the game needs afterwards."""

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    def taken(path: str) -> int:
        return rounded((plan.root / path).stat().st_size) if (plan.root / path).is_file() else 0

    growths = [rounded(len(plan.files[path])) - taken(path) for path in plan.writes]
    new_files = [path for path in plan.writes if not (plan.root / path).exists()]
    new_folders = [path for path in _folders_of(plan.writes) if not (plan.root / path).exists()]
    emptied = _folders_of(plan.removals) - _folders_of(list(plan.files))
    directories = _DIRECTORY_ENTRY_BYTES * len(new_files) + cluster * (
        len(new_folders) - len(emptied)
    )
    settled = directories - sum(map(taken, plan.removals))
    copying = sum(max(0, growth) for growth in growths) + len(plan.interim_manifest) + _SPARE_BYTES
    # The game makes a new save file, and only then deletes an older one.
    afterwards = sum(growths) + (FILE_BYTES + cluster if taken(SAVE_FILE) < FILE_BYTES else 0)
    return settled + max(copying, afterwards)


def read_only_error(root: Path) -> UserError:
    return UserError(
        f"{root} is read-only, or another program has a file on it open. "
        f"Switch the board off. {HOW_TO_GET_THE_DRIVE}, then try again"
    )


def hiding_files(plan: Plan) -> list[str]:
    """The user's files and folders that CircuitPython would load in place of ours."""
    rivals = {"code.txt"}
    for path in map(PurePosixPath, plan.files):
        if path.parts[0] == "lib" and path.suffix in (".py", ".mpy"):
            # In one folder a package beats x.py, which beats x.mpy; and / is searched before /lib.
            top = PurePosixPath(path.parts[1]).stem
            rivals |= {str(path.with_suffix("")), str(path.with_suffix(".py"))}
            rivals |= {top, f"{top}.py", f"{top}.mpy"}
    rivals = _other_than(rivals, [*plan.files, *plan.removals])
    return sorted(path for path in rivals if (plan.root / path).exists())


def _other_than(paths: Iterable[str], others: Iterable[str]) -> set[str]:
    """Each once. The drive ignores case, so names that differ in nothing else are one file."""
    known = {path.lower() for path in others}
    return set({path.lower(): path for path in paths if path.lower() not in known}.values())


def _refuse_twins(files: dict[str, bytes]) -> None:
    if twins := files.keys() - _other_than(files, ()):
        raise UserError(f"{min(twins)} differs only in case from another file; rename one of them")


def _refuse_obstacles(root: Path, paths: list[str]) -> None:
    obstacles = [root / path for path in paths if (root / path).is_dir()]
    obstacles += [root / folder for folder in _folders_of(paths) if (root / folder).is_file()]
    if obstacles:
        raise UserError(f"{obstacles[0]} has a name that Paydirt needs; rename it and try again")


def _folders_of(paths: list[str]) -> set[PurePosixPath]:
    return {folder for path in paths for folder in PurePosixPath(path).parents}
