"""The two places that keep data without power: the CIRCUITPY drive and nvm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paydirt.standins import costs

if TYPE_CHECKING:
    from paydirt.standins.hardware import Hardware

BLOCK = 512
CLUSTER = 1024
SECTOR = 4096
NVM_BYTES = 8192

_FREE_BYTES = 160_000
_FLUSH_MS = 1000
_TABLES = b"FAT." * (SECTOR // 4)
_NO_SPACE = 28


def blank_memory(size: int) -> bytearray:
    """The 32-bit harness replaces this, to keep the chips' contents off the game's heap."""
    return bytearray(size)


def _clusters(size: int) -> int:
    return -(-size // CLUSTER) * CLUSTER


class Nvm:
    """One erase block: every write, however small, rewrites it all."""

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.data = blank_memory(NVM_BYTES)
        self.data[:] = b"\xff" * NVM_BYTES
        self.erases = 0

    def write(self, start: int, data: bytes) -> None:
        wanted = bytearray(self.data)
        wanted[start : start + len(data)] = data
        self.erases += 1
        self._hardware.rewrite(memoryview(self.data), wanted, costs.US_AN_NVM_WRITE)


class Drive:
    """Files end to end in clusters, which straddle the flash chip's erase sectors.

    Sector 0 stands for the FAT and the directories: if it is torn, the firmware formats the drive.
    Writes wait in a cache of one sector.
    """

    def __init__(self, hardware: Hardware, files: dict[str, bytes]) -> None:
        self._hardware = hardware
        self._end = SECTOR + hardware.model.first_cluster
        size = self._end + sum(_clusters(len(data)) for data in files.values()) + _FREE_BYTES
        self._image = memoryview(blank_memory(size + -size % SECTOR))
        self._image[:SECTOR] = _TABLES
        self._cache = blank_memory(SECTOR)
        self._cached: int | None = None
        self._cached_at = 0
        self._extents: dict[str, tuple[int, int]] = {}
        self._folders = {""}
        self.writable = False
        self.wiped = False
        self.metadata_writes = 0
        # The top folder first, so that the save file lies in one place whatever the size of lib/.
        for path in sorted(files, key=lambda path: ("/" in path, path)):
            self.put(path, files[path])

    def mount(self) -> None:
        self._cached = None
        self.writable = False
        if bytes(self._image[:SECTOR]) != _TABLES:
            self._image[:SECTOR] = _TABLES
            self._extents, self._folders = {}, {""}
            self.wiped = True

    def paths(self) -> list[str]:
        return sorted(self._extents)

    def size(self, path: str) -> int | None:
        return self._extents[path][1] if path in self._extents else None

    def is_folder(self, path: str) -> bool:
        return path in self._folders

    def get(self, path: str) -> bytes:
        """What the chip holds of a file, and so what a power cut would leave."""
        start, size = self._extents[path]
        return bytes(self._image[start : start + size])

    def put(self, path: str, data: bytes) -> None:
        """Copy a file on, as a computer would."""
        start = self._room_for(path, len(data))
        self._image[start : start + len(data)] = data
        self._extents[path] = (start, len(data))
        while path:
            path = path.rpartition("/")[0]
            self._folders.add(path)

    def delete(self, path: str) -> None:
        del self._extents[path]

    def _room_for(self, path: str, size: int) -> int:
        start, old_size = self._extents.get(path, (self._end, 0))
        if _clusters(size) <= _clusters(old_size):
            return start
        if start + _clusters(old_size) != self._end:
            start = self._end
        if start + _clusters(size) > len(self._image):
            raise OSError(_NO_SPACE, "No space left on device")
        self._end = start + _clusters(size)
        return start

    def read(self, path: str, position: int, count: int) -> bytes:
        start, size = self._extents[path]
        low, high = start + min(position, size), start + min(position + count, size)
        data = bytearray(self._image[low:high])
        if self._cached is not None:
            first, last = max(low, self._cached), min(high, self._cached + SECTOR)
            if first < last:
                cached = self._cache[first - self._cached : last - self._cached]
                data[first - low : last - low] = cached
        return bytes(data)

    def resize(self, path: str, size: int) -> None:
        self.write_metadata()
        old = self.get(path) if path in self._extents else b""
        self.put(path, old[:size] + bytes(max(0, size - len(old))))

    def rename(self, old: str, new: str) -> None:
        self.write_metadata()
        self._extents[new] = self._extents.pop(old)
        if self._hardware.on_write:
            self._hardware.on_write()

    def write_block(self, path: str, position: int, data: bytes) -> None:
        address = self._extents[path][0] + position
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
