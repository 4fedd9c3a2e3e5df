"""Finds the board's drive, and checks that Paydirt can run on what is behind it."""

import re
import shutil
import time
from dataclasses import dataclass
from os.path import isfile
from pathlib import Path

from paydirt import GAME_ROOT
from paydirt.contents import board_path
from paydirt.errors import UserError

BOOT_LOG = "boot_out.txt"
#: Switched on as usual, the game keeps the drive to itself.
HOW_TO_GET_THE_DRIVE = "Plug the board in with a data cable, and switch it on with Select held"

_POLL_SECONDS = 0.25
_BOOTLOADER_FILE = "INFO_UF2.TXT"
_ADAFRUIT_BOARDS = ("pygamer", "pybadge")  # The faults below are in their firmware.
_OLDEST_VERSION = 9
_NEWEST_TRIED_VERSION = 10
# 9.1.0, and all that led up to it after beta.3.
_DARK_SCREEN = re.compile(r"9\.1\.0(?!\d|-alpha|-beta\.[0-2]\b|-beta\.3$)")
_CRASHES_WHEN_SHORT_OF_MEMORY = re.compile(r"9\.0\.[0-3]\b")
_SMALL_DRIVE_BYTES = 1_500_000
_SMALL_DRIVE_BOARDS = ("hack_club_sprig", "raspberry_pi_pico")  # Each has 1 MB.
_NETWORK = ("smbfs", "afpfs", "nfs", "webdav")
_DOWNLOADS = "https://circuitpython.org/downloads"
_VERSION = re.compile(r"CircuitPython ((\d{1,3})\.[\w.+-]+)")
_BOARD_ID = re.compile(r"Board ID: *([\w.-]+)")


@dataclass(frozen=True)
class Drive:
    root: Path
    board: str  # Its `board.board_id`.
    firmware: str

    @property
    def is_untried(self) -> bool:
        """Whether it is so new that it may refuse our bytecode."""
        return int(self.firmware.partition(".")[0]) > _NEWEST_TRIED_VERSION

    @property
    def is_small(self) -> bool:
        size = shutil.disk_usage(self.root).total
        return self.board in _SMALL_DRIVE_BOARDS or size < _SMALL_DRIVE_BYTES

    @property
    def takes_source(self) -> bool:
        return self.is_untried and not self.is_small

    def warnings(self) -> list[str]:
        if self.is_untried:
            remedy = "its source is added" if self.takes_source else "keep version 10 to hand"
            return [
                f"Paydirt has not been tried on CircuitPython {self.firmware}. "
                f"In case that cannot load the compiled game, {remedy}"
            ]
        if not (
            self.board in _ADAFRUIT_BOARDS and _CRASHES_WHEN_SHORT_OF_MEMORY.match(self.firmware)
        ):
            return []
        return [
            f"CircuitPython {self.firmware} can crash while saving; update it from {_DOWNLOADS}"
        ]


def open_drive(root: Path | None, any_board: bool = False, wait_seconds: int = 0) -> Drive:
    return _read_boot_log(find_drive(root, wait_seconds), any_board)


def find_drive(root: Path | None, wait_seconds: int = 0) -> Path:
    """The drive at `root`, or the only one plugged in, for which it waits that long."""
    deadline = time.monotonic() + wait_seconds
    if wait_seconds and not _boards_at(root):
        print(f"{HOW_TO_GET_THE_DRIVE}. Waiting up to {wait_seconds} s...", flush=True)
        while not _boards_at(root) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
    root = root or _only_board()
    if not root.is_dir():
        raise UserError(f"{root} is not a folder; name the CIRCUITPY drive. {HOW_TO_GET_THE_DRIVE}")
    if (root / BOOT_LOG).is_file():
        return root
    if (root / _BOOTLOADER_FILE).is_file():
        raise UserError(
            f"{root} is the board's bootloader. Press reset once; if no CIRCUITPY drive appears, "
            f"first copy CircuitPython's .uf2 file from {_DOWNLOADS} onto this drive"
        )
    raise UserError(
        f"{root} is not a CIRCUITPY drive: it has no {BOOT_LOG}. "
        "If it is one, press the board's reset button with Select held, and try again"
    )


def mount_points() -> list[Path]:
    import psutil

    # macOS mounts FAT in user space, which psutil leaves out unless asked for all. Of those, the
    # network's are passed over, since looking in one can hang.
    extras = [
        partition
        for partition in psutil.disk_partitions(all=True)
        if partition.mountpoint.startswith("/Volumes/") and partition.fstype not in _NETWORK
    ]
    return [Path(partition.mountpoint) for partition in psutil.disk_partitions() + extras]


def _boards_at(root: Path | None) -> list[Path]:
    """Drives of CircuitPython, or failing those of bootloaders. With no `root`, anywhere."""
    places = [root] if root else mount_points()
    for sign in (BOOT_LOG, _BOOTLOADER_FILE):
        # Unlike Path.is_file, isfile passes over a drive that is empty or not ours to read.
        if boards := sorted({place for place in places if isfile(place / sign)}):
            return boards
    return []


def _only_board() -> Path:
    boards = _boards_at(None)
    if len(boards) > 1:
        raise UserError(f"several boards are plugged in; name one: {', '.join(map(str, boards))}")
    if not boards:
        raise UserError(
            f"found no CIRCUITPY drive. {HOW_TO_GET_THE_DRIVE}. "
            f"A new board needs CircuitPython first, from {_DOWNLOADS}"
        )
    return boards[0]


def _read_boot_log(root: Path, any_board: bool) -> Drive:
    log = (root / BOOT_LOG).read_text("utf-8", errors="replace")
    version, board_id = _VERSION.search(log), _BOARD_ID.search(log)
    if board_id and not (any_board or (GAME_ROOT / board_path(board_id[1])).is_file()):
        raise UserError(
            f"{root} is a {board_id[1]} board, which Paydirt does not know. If it has a screen "
            "and eight buttons, describe it with --board FILE; see docs/makers/boards.md"
        )
    if version and int(version[2]) < _OLDEST_VERSION:
        raise UserError(
            f"{root} has CircuitPython {version[1]}; Paydirt needs 9 or later, from {_DOWNLOADS}"
        )
    is_adafruit = board_id and board_id[1] in _ADAFRUIT_BOARDS
    if is_adafruit and version and _DARK_SCREEN.match(version[1]):
        raise UserError(
            f"{root} has CircuitPython {version[1]}, which leaves these boards' screens dark; "
            f"get a later one from {_DOWNLOADS}"
        )
    if not (version and board_id):
        raise UserError(
            f"{root / BOOT_LOG} does not name the board and its CircuitPython; "
            "press the board's reset button with Select held, and try again"
        )
    return Drive(root, board_id[1], version[1])
