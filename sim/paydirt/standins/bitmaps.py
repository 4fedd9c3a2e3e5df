"""`displayio.Bitmap` and `Palette`. Each keeps the renderer's counterpart in `_core`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paydirt.standins import costs
from paydirt.standins.native import Native, ballast, firmware, in_range, whole

if TYPE_CHECKING:
    from collections.abc import Callable

    from paydirt.standins.hardware import Hardware

INT16 = 32767


def cell_at(index: Any, width: int, height: int) -> tuple[int, int]:
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    x, y = (index % width, index // width) if isinstance(index, int) else index
    if not (0 <= whole(x, "x") < width and 0 <= whole(y, "y") < height):
        raise IndexError(f"{index} is outside {width}x{height}")
    return x, y


class Bitmap(Native):
    __slots__ = ("_core", "_width", "_height", "_bits", "_ballast")

    width = property(lambda self: self._width)
    height = property(lambda self: self._height)

    def __init__(self, *sizes: int) -> None:
        with firmware as hardware:
            if len(sizes) != 3:
                raise TypeError("function takes 3 positional arguments")
            self._width = width = in_range(sizes[0], 0, INT16, "width")
            self._height = height = in_range(sizes[1], 0, INT16, "height")
            value_count = in_range(sizes[2], 1, 65536, "value_count")
            if value_count > 256:
                raise NotImplementedError("bitmaps of over 256 colours are not simulated")
            self._bits = min(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
            self._ballast = ballast(48 + (width * self._bits + 31) // 32 * 4 * height)
            self._core = hardware.renderer.new_bitmap(width, height)

    def __getitem__(self, index: int | tuple[int, int]) -> int:
        with firmware as hardware:
            x, y = cell_at(index, self._width, self._height)
            return int(hardware.renderer.get_pixel(self._core, x, y))

    def __setitem__(self, index: int | tuple[int, int], value: int) -> None:
        with firmware as hardware:
            x, y = cell_at(index, self._width, self._height)
            in_range(value, 0, (1 << self._bits) - 1, "value")
            hardware.renderer.fill(self._core, x, y, x + 1, y + 1, value)

    def fill(self, value: int) -> None:
        with firmware as hardware:
            in_range(value, 0, (1 << self._bits) - 1, "value")
            hardware.renderer.fill(self._core, 0, 0, self._width, self._height, value)
            hardware.tally.instructions += len(self._ballast) // 4 * costs.WORD_FILLED

    def dirty(self) -> None:
        with firmware as hardware:
            hardware.renderer.mark(self._core)

    def _fill_memory(self, hardware: Hardware, read: Callable[[Hardware, int], bytes]) -> int:
        """As a file's `readinto` does, which tells the display nothing."""
        size = (self._width * self._bits + 31) // 32 * 4 * self._height
        data = read(hardware, size)
        if len(data) != size:
            raise NotImplementedError("reading part of a bitmap is not simulated")
        if hardware.bitmaps_keep_words:
            data = bytes(data[at ^ 3] for at in range(size))
        hardware.renderer.unpack(self._core, data, self._bits, 255, True, False)
        return size


class Palette(Native):
    __slots__ = ("_core", "_count", "_ballast")

    def __init__(self, color_count: int) -> None:
        with firmware as hardware:
            self._count = in_range(color_count, 1, INT16, "color_count")
            self._ballast = ballast(16 + 16 * color_count)
            self._core = hardware.renderer.new_palette(color_count)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> int:
        with firmware as hardware:
            index = range(self._count)[whole(index, "index")]
            return int(hardware.renderer.get_color(self._core, index))

    def __setitem__(self, index: int, color: int) -> None:
        with firmware as hardware:
            index = range(self._count)[whole(index, "index")]
            if not 0 <= whole(color, "color") <= 0xFFFFFF:
                raise TypeError("color must be between 0x000000 and 0xffffff")
            hardware.renderer.set_color(self._core, index, color)

    def make_transparent(self, index: int) -> None:
        with firmware:
            self._core.make_transparent(in_range(index, 0, self._count - 1, "palette_index"))
