"""What keeps data without power: the CIRCUITPY drive, and nvm, where release 1.0.0 saved too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paydirt.standins import costs

if TYPE_CHECKING:
    from paydirt.standins.hardware import Hardware

BLOCK = 512
CLUSTER = 1024
SECTOR = 4096

_FREE_BYTES = 1000 * CLUSTER
_FLUSH_MS = 1000
_TABLES = b"FAT." * (SECTOR // 4)
_NO_SPACE = 28
# The firmware writes the first. No installer has run, so its list names nothing.
_USUAL_FILES = {"boot_out.txt": b"Adafruit CircuitPython\n", "paydirt.lst": b""}
_SAVE_FILE = "paydirt.sav"


def blank_memory(size: int) -> bytearray:
    """The 32-bit harness replaces this, to keep the chips' contents off the game's heap."""
    return bytearray(size)


def _clusters(size: int) -> int:
    return -(-size // CLUSTER) * CLUSTER


class Nvm:
    """One erase block: every write, however small, rewrites it all."""

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.data = blank_memory(hardware.model.chip.nvm_bytes)
        self.data[:] = b"\xff" * len(self.data)
        self.erases = 0

    def write(self, start: int, data: bytes) -> None:
        wanted = bytearray(self.data)
        wanted[start : start + len(data)] = data
        self.erases += 1
        self._hardware.rewrite(memoryview(self.data), wanted, costs.US_AN_NVM_WRITE)


class Entry:
    """A file's place in a directory."""

    def __init__(self) -> None:
        self.runs: list[tuple[int, int]] = []  # The address and length of each run of clusters.
        self.size = 0


class Drive:
    """Files in runs of clusters, which fill the first holes and straddle the erase sectors.

    Sector 0 stands for the FAT and the directories: if it is torn, the firmware formats the drive.
    The board's writes wait in a cache of one sector. `put` and `delete` are a computer's.
    """

    def __init__(self, hardware: Hardware, files: dict[str, bytes]) -> None:
        self._hardware = hardware
        files = _USUAL_FILES | files
        start = SECTOR + hardware.model.first_cluster
        room = sum(_clusters(len(data)) for data in files.values()) + _FREE_BYTES
        self._image = memoryview(blank_memory(start + room + -(start + room) % SECTOR))
        self._image[:SECTOR] = _TABLES
        self._holes = [(start, room)]
        self._cache = blank_memory(SECTOR)
        self._cached: int | None = None
        self._cached_at = 0
        self.entries: dict[str, Entry] = {}
        self._folders = {""}
        self.settings: dict[str, str] = {}  # What os.getenv gives besides settings.toml.
        self.writable = False  # By Python.
        self.is_offered = True  # To a computer.
        self.wiped = False
        self.metadata_writes = 0
        # The save file first, so that it lies in one place whatever the size of the game.
        for path in sorted(files, key=lambda path: (path != _SAVE_FILE, "/" in path, path)):
            self.put(path, files[path])

    def mount(self) -> None:
        self._cached = None
        self.writable = False
        self.is_offered = True
        if bytes(self._image[:SECTOR]) != _TABLES:
            self._image[:SECTOR] = _TABLES
            for path in self.paths():
                self.delete(path)
            self._folders = {""}
            self.wiped = True

    def paths(self) -> list[str]:
        return sorted(self.entries)

    def size(self, path: str) -> int | None:
        return self.entries[path].size if path in self.entries else None

    def free_bytes(self) -> int:
        return sum(length for _, length in self._holes)

    def is_folder(self, path: str) -> bool:
        return path in self._folders

    def get(self, path: str) -> bytes:
        """What the chip holds of a file, and so what a power cut would leave."""
        entry = self.entries[path]
        spans = _spans(entry.runs, 0, entry.size)
        return b"".join([bytes(self._image[low:high]) for low, high in spans])

    def put(self, path: str, data: bytes) -> None:
        """Copy a file on. One that is replaced does not keep its clusters."""
        runs = self._allocate(_clusters(len(data)))
        if path in self.entries:
            self.delete(path)
        entry = self.entries[path] = Entry()
        entry.runs, entry.size = runs, len(data)
        done = 0
        for low, high in _spans(runs, 0, len(data)):
            self._image[low:high] = memoryview(data)[done : done + high - low]
            done += high - low
        while path:
            path = path.rpartition("/")[0]
            self._folders.add(path)

    def delete(self, path: str) -> None:
        self._holes = _joined(sorted(self._holes + self.entries.pop(path).runs))

    def _allocate(self, size: int) -> list[tuple[int, int]]:
        if size > self.free_bytes():
            raise OSError(_NO_SPACE, "No space left on device")
        runs = []
        while size:
            start, length = self._holes.pop(0)
            if length > size:
                self._holes.insert(0, (start + size, length - size))
            runs.append((start, min(length, size)))
            size -= runs[-1][1]
        return runs

    def read(self, runs: list[tuple[int, int]], position: int, count: int) -> bytes:
        if self._hardware.model.chip.reads_flush:
            self.sync()
        data = b""
        for low, high in _spans(runs, position, count):
            part = bytearray(self._image[low:high])
            if self._cached is not None:
                first, last = max(low, self._cached), min(high, self._cached + SECTOR)
                if first < last:
                    cached = self._cache[first - self._cached : last - self._cached]
                    part[first - low : last - low] = cached
            data += bytes(part)
        return data

    def create(self, path: str) -> None:
        self.write_metadata()
        self.put(path, b"")

    def resize(self, entry: Entry, size: int) -> None:
        """Make a file longer. Its new clusters hold whatever they held."""
        self.write_metadata()
        entry.runs = _joined(entry.runs + self._allocate(_clusters(size) - _clusters(entry.size)))
        entry.size = size

    def remove(self, path: str) -> None:
        self.write_metadata()
        self.delete(path)

    def rename(self, old: str, new: str) -> None:
        self.write_metadata()
        if new in self.entries:
            self.delete(new)
        self.entries[new] = self.entries.pop(old)
        if self._hardware.on_write:
            self._hardware.on_write()

    def write_block(self, runs: list[tuple[int, int]], position: int, data: bytes) -> None:
        address = _spans(runs, position, BLOCK)[0][0]
        offset = address % SECTOR
        self._load(address - offset)
        self._cache[offset : offset + len(data)] = data

    def write_metadata(self) -> None:
        self._load(0)
        self.metadata_writes += 1
        self.sync()

    def _load(self, sector: int) -> None:
        if sector != self._cached:
            self.sync()
            self._cache[:] = self._image[sector : sector + SECTOR]
            self._cached = sector
            self._cached_at = self._hardware.ms

    def sync(self) -> None:
        sector, self._cached = self._cached, None
        if sector is not None:
            block = self._image[sector : sector + SECTOR]
            self._hardware.rewrite(block, self._cache, costs.US_A_SECTOR_WRITTEN)

    def sync_if_due(self) -> None:
        if self._cached is not None and self._hardware.ms - self._cached_at >= _FLUSH_MS:
            self.sync()


def _joined(runs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """With each run that follows straight on from the one before made part of it."""
    joined: list[tuple[int, int]] = []
    for start, length in runs:
        if joined and sum(joined[-1]) == start:
            joined[-1] = (joined[-1][0], joined[-1][1] + length)
        else:
            joined.append((start, length))
    return joined


def _spans(runs: list[tuple[int, int]], position: int, count: int) -> list[tuple[int, int]]:
    """The addresses, from and to, of `count` bytes of a file."""
    spans = []
    for start, length in runs:
        low, high = max(position, 0), min(position + count, length)
        if low < high:
            spans.append((start + low, start + high))
        position -= length
    return spans
