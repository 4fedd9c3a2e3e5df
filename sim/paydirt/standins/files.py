"""`open`, `os` and `storage`, writing blocks when the firmware's FatFs would."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paydirt.standins import costs
from paydirt.standins.bitmaps import Bitmap
from paydirt.standins.flash import BLOCK, CLUSTER
from paydirt.standins.native import Module, Native, ballast, firmware, whole
from paydirt.standins.system import disable_usb_device

if TYPE_CHECKING:
    from paydirt.standins.hardware import Hardware

_NO_SUCH_FILE = 2
_INVALID = 22
_READ_ONLY = 30
_LOOK_AHEAD = 128
_FILE_MODE = 0x8000
_FOLDER_MODE = 0x4000
_FILE_OBJECT_BYTES = 96
_MAP_BYTES, _MAP_BYTES_A_RUN = 32, 16  # A file opened for reading gets a map of its clusters.


def _look_up(hardware: Hardware, path: str) -> str:
    path = path.strip("/")
    hardware.tally.instructions += (path.count("/") + 1) * costs.NAME_LOOKED_UP
    return path


def _size(hardware: Hardware, path: str) -> int:
    size = hardware.drive.size(path)
    if size is None:
        raise OSError(_NO_SUCH_FILE, f"No such file/directory: /{path}")
    return size


def _check_writable(hardware: Hardware) -> None:
    if not hardware.drive.writable:
        raise OSError(_READ_ONLY, "Read-only filesystem")


class File(Native):
    """An open file. A part-written block waits in memory until the file moves on or is flushed."""

    __slots__ = (
        "_mode",
        "_entry",
        "_position",
        "_block",
        "_waiting",
        "_modified",
        "_ballast",
    )

    def __init__(self, hardware: Hardware, path: str, mode: str) -> None:
        _size(hardware, path)
        self._entry = hardware.drive.entries[path]
        self._mode = mode
        self._position = self._size if "a" in mode else 0
        self._block = -1
        self._waiting: bytearray | None = None
        self._modified = False
        map_bytes = _MAP_BYTES + _MAP_BYTES_A_RUN * len(self._runs) if mode in ("r", "rb") else 0
        self._ballast = ballast(_FILE_OBJECT_BYTES + map_bytes)

    _runs = property(lambda self: self._entry.runs)
    _size = property(lambda self: self._entry.size)

    def _grow_to(self, hardware: Hardware, size: int) -> None:
        if size > self._size:
            hardware.drive.resize(self._entry, size)
            self._modified = True

    def _peek(self, hardware: Hardware, position: int, count: int) -> bytes:
        return hardware.drive.read(self._runs, position, min(count, self._size - position))

    def __enter__(self) -> File:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.close()

    def _check_mode(self, letters: str) -> None:
        if not any(letter in self._mode for letter in letters):
            raise OSError(_INVALID, "Invalid argument")

    def _hold_block(self, hardware: Hardware, block: int) -> None:
        if self._waiting is not None and block != self._block:
            hardware.drive.write_block(self._runs, self._block * BLOCK, bytes(self._waiting))
            self._waiting = None
        self._block = block

    def _read(self, hardware: Hardware, count: int) -> bytes:
        self._check_mode("r+")
        start, held = self._position, self._block
        self._hold_block(hardware, -1)
        data = self._peek(hardware, start, count)
        self._position += len(data)
        self._block = (self._position - 1) // BLOCK
        blocks = self._block - start // BLOCK + (held != start // BLOCK)
        hardware.tally.instructions += costs.NATIVE_CALL + blocks * costs.BLOCK_READ
        return data

    def _hand_over(self, hardware: Hardware, data: bytes) -> bytes | str:
        hardware.tally.native_bytes += len(data) + 16
        return data if "b" in self._mode else str(data, "utf-8")

    def read(self, count: int = -1) -> bytes | str:
        with firmware as hardware:
            if whole(count, "size") < 0:
                count = self._size
            return self._hand_over(hardware, self._read(hardware, count))

    def readline(self) -> bytes | str:
        with firmware as hardware:
            line = b""
            while not line.endswith(b"\n"):
                ahead = self._peek(hardware, self._position, _LOOK_AHEAD)
                if not ahead:
                    break
                line += self._read(hardware, ahead.find(b"\n") + 1 or len(ahead))
            hardware.tally.instructions += len(line) * costs.BYTE_OF_A_LINE_READ
            return self._hand_over(hardware, line)

    def __iter__(self) -> File:
        return self

    def __next__(self) -> bytes | str:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def readinto(self, buffer: bytearray | memoryview | Bitmap) -> int:
        with firmware as hardware:
            if isinstance(buffer, Bitmap):
                return buffer._fill_memory(hardware, self._read)
            data = self._read(hardware, len(bytes(buffer)))
            hardware.renderer.copy_bytes(buffer, data)
            return len(data)

    def write(self, data: bytes | str) -> int:
        with firmware as hardware:
            self._check_mode("wa+")
            rest = data.encode() if isinstance(data, str) else bytes(data)
            count = len(rest)
            self._grow_to(hardware, self._position + count)
            if not self._modified:
                hardware.written_files.append(self)
            self._modified = True
            while rest:
                room = BLOCK - self._position % BLOCK
                self._write_within_block(hardware, rest[:room])
                rest = rest[room:]
            return count

    def _write_within_block(self, hardware: Hardware, data: bytes) -> None:
        block, offset = divmod(self._position, BLOCK)
        self._hold_block(hardware, block)
        if len(data) == BLOCK:
            self._waiting = None
            hardware.drive.write_block(self._runs, self._position, data)
        else:
            waiting = self._waiting or bytearray(self._peek(hardware, block * BLOCK, BLOCK))
            waiting[offset : offset + len(data)] = data
            self._waiting = waiting
        self._position += len(data)

    def seek(self, offset: int, whence: int = 0) -> int:
        with firmware as hardware:
            position = whole(offset, "offset") + (0, self._position, self._size)[whence]
            if self._mode not in ("r", "rb"):
                self._grow_to(hardware, position)
            self._position = position if 0 <= position <= self._size else self._size
            hardware.tally.instructions += costs.NATIVE_CALL
            return self._position

    def tell(self) -> int:
        return self._position

    def flush(self) -> None:
        with firmware as hardware:
            if self._modified:
                self._hold_block(hardware, -1)
                hardware.drive.write_metadata()
                self._modified = False

    def close(self) -> None:
        with firmware:
            self.flush()
            self._mode = ""


def open_file(path: str, mode: str = "r") -> File:
    with firmware as hardware:
        path = _look_up(hardware, path)
        if mode not in ("r", "rb"):
            _check_writable(hardware)
        if "w" in mode or ("a" in mode and hardware.drive.size(path) is None):
            hardware.drive.create(path)
        return File(hardware, path, mode)


def stat(path: str) -> tuple[int, ...]:
    with firmware as hardware:
        path = _look_up(hardware, path)
        if hardware.drive.size(path) is None and hardware.drive.is_folder(path):
            return (_FOLDER_MODE, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        if hardware.drive.size(path) is None:
            raise OSError(_NO_SUCH_FILE, "No such file/directory")  # Only `open` names it.
        return (_FILE_MODE, 0, 0, 0, 0, 0, _size(hardware, path), 0, 0, 0)


def listdir(path: str = "/") -> list[str]:
    with firmware as hardware:
        stat(path)
        prefix = (path.strip("/") + "/").lstrip("/")
        inside = [name[len(prefix) :] for name in hardware.drive.paths() if name.startswith(prefix)]
        return sorted({name.split("/")[0] for name in inside})


def _to_change(hardware: Hardware, path: str) -> str:
    _check_writable(hardware)
    path = _look_up(hardware, path)
    _size(hardware, path)
    return path


def rename(old: str, new: str) -> None:
    with firmware as hardware:
        hardware.drive.rename(_to_change(hardware, old), _look_up(hardware, new))


def remove(path: str) -> None:
    with firmware as hardware:
        hardware.drive.remove(_to_change(hardware, path))


def statvfs(path: str) -> tuple[int, ...]:
    with firmware as hardware:
        free = hardware.drive.free_bytes() // CLUSTER
        return (CLUSTER, CLUSTER, 0, free, free, 0, 0, 0, 0, 255)


def getenv(key: str, default: str | None = None) -> str | int | None:
    """As before CircuitPython 10.2, a value in settings.toml is in quotation marks or a number."""
    with firmware as hardware:
        drive = hardware.drive
        text = drive.get("settings.toml").decode() if drive.size("settings.toml") else ""
        for line in text.split("\n"):
            name, _, value = [part.strip() for part in line.partition("=")]
            if name == key:
                return value.split('"')[1] if value.startswith('"') else int(value)
        return drive.settings.get(key, default)


def sync() -> None:
    with firmware as hardware:
        hardware.drive.sync()


def urandom(size: int) -> bytes:
    with firmware as hardware:
        return bytes(hardware.entropy.below(256) for _ in range(size))


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    with firmware as hardware:
        if mount_path != "/":
            raise OSError(_INVALID, "Invalid argument")
        if hardware.usb_connected and hardware.drive.is_offered and hardware.running != "boot.py":
            raise RuntimeError("Cannot remount '/' when visible via USB.")
        hardware.drive.writable = not readonly or disable_concurrent_write_protection


def disable_usb_drive() -> None:
    with firmware as hardware:
        disable_usb_device()
        hardware.drive.is_offered = False
        hardware.drive.writable = True


class VfsFat(Native):
    __slots__ = ()

    readonly = property(lambda self: not firmware.hardware.drive.writable)


def getmount(mount_path: str) -> VfsFat:
    if mount_path != "/":
        raise OSError(_INVALID, "Invalid argument")
    return VfsFat()


def modules() -> list[Module]:
    return [
        Module(
            "os",
            getenv=getenv,
            listdir=listdir,
            remove=remove,
            rename=rename,
            sep="/",
            stat=stat,
            statvfs=statvfs,
            sync=sync,
            urandom=urandom,
        ),
        Module("storage", disable_usb_drive=disable_usb_drive, getmount=getmount, remount=remount),
    ]
