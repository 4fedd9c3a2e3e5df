"""Collects screens as they are shown, and writes them as an animated GIF."""

import zlib
from pathlib import Path

from PIL import Image

# A GIF counts in hundredths of a second, and browsers slow down any frame shorter than two.
_TICK_MS = 10
_SHORTEST_MS = 20


class GifRecorder:
    def __init__(self, zoom: int = 2) -> None:
        self.milliseconds = 0.0
        self._zoom = zoom
        self._size = (0, 0)
        self._latest = b""
        #: When each frame appears, and its pixels, packed because a recording holds thousands.
        self._frames: list[tuple[int, bytes]] = []

    def add(self, picture: Image.Image, milliseconds: float) -> None:
        """Show `picture` for that long. One that would only flash by gives way to the next."""
        pixels = picture.convert("RGB").tobytes()
        if pixels != self._latest:
            start = round(self.milliseconds / _TICK_MS) * _TICK_MS
            if self._frames and start - self._frames[-1][0] < _SHORTEST_MS:
                start = self._frames.pop()[0]
            self._frames.append((start, zlib.compress(pixels, 1)))
            self._size, self._latest = picture.size, pixels
        self.milliseconds += milliseconds

    def save(self, path: Path) -> None:
        starts = [start for start, _ in self._frames]
        ends = [*starts[1:], max(round(self.milliseconds), starts[-1] + _SHORTEST_MS)]
        durations = [end - start for start, end in zip(starts, ends, strict=True)]
        first, *rest = (self._unpacked(pixels) for _, pixels in self._frames)
        first.save(path, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)

    def _unpacked(self, pixels: bytes) -> Image.Image:
        picture = Image.frombytes("RGB", self._size, zlib.decompress(pixels)).quantize()
        size = (picture.width * self._zoom, picture.height * self._zoom)
        return picture.resize(size, Image.Resampling.NEAREST)
