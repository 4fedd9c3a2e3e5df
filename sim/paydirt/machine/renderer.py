"""What the displayio stand-ins draw with on CPython.

Blinka finds the areas to redraw and composes them. Its bitmaptools go pixel by pixel, which is too
slow to play on, so every bitmap here has a byte a pixel and is worked on a row at a time.
"""

from array import array
from functools import cache
from typing import Any

from paydirt.machine.blinka import Panel, displayio, new_display
from paydirt.standins.bitmaptools import NO_SKIP

_palette_table = displayio._tilegrid._palette_table

Core = Any  # One of Blinka's objects, which have no type hints.


@cache
def _all_but(value: int) -> bytes:
    """A translation that gives 0 for `value` and 255 for the rest."""
    return bytes(0 if byte == value else 255 for byte in range(256))


@cache
def _field(shift: int, mask: int) -> bytes:
    return bytes(byte >> shift & mask for byte in range(256))


def _rows(bitmap: Core, x: int, y: int, height: int) -> range:
    stride = 4 * bitmap._stride
    return range(y * stride + x, (y + height) * stride + x, stride or 1)


def _cut(bitmap: Core, x: int, y: int, width: int, height: int) -> bytes:
    pixels = bitmap._data.obj
    return b"".join([pixels[start : start + width] for start in _rows(bitmap, x, y, height)])


def _paste(bitmap: Core, x: int, y: int, width: int, height: int, box: bytes) -> None:
    pixels = bitmap._data.obj
    for row, start in enumerate(_rows(bitmap, x, y, height)):
        pixels[start : start + width] = box[row * width : (row + 1) * width]


class TileGrid(displayio.TileGrid):  # type: ignore[misc]
    """Blinka's, redrawing no more than the firmware, and a plain backdrop in bulk."""

    def _finish_refresh(self) -> None:
        self._needs_refresh = False  # Or all is drawn again after a change of root group.
        super()._finish_refresh()

    def _get_previous_area(self, area: Core) -> bool:
        """Blinka would add the place that a removed grid was about to move to."""
        self._previous_area.copy_into(area)
        return not area.empty()

    def _fill_area(self, space: Core, area: Core, mask: memoryview, buffer: memoryview) -> bool:
        bitmap, at = self._bitmap, self._current_area
        is_plain = not (self.hidden or self._hidden_by_parent)
        if (
            is_plain
            and (at.width(), at.height()) == (bitmap.width, bitmap.height)
            and self._tiles_in_bitmap == 1
            and at.x1 <= area.x1 <= area.x2 <= at.x2
            and at.y1 <= area.y1 <= area.y2 <= at.y2
        ):
            colors, opaque = _palette_table(self.pixel_shader, space, 256)
            box = _cut(bitmap, area.x1 - at.x1, area.y1 - at.y1, area.width(), area.height())
            if 0 not in box.translate(opaque):
                _fill_unmasked(buffer.cast("B"), mask, box, array("H", colors).tobytes())
                return True
        return bool(super()._fill_area(space, area, mask, buffer))


def _fill_unmasked(buffer: memoryview, mask: memoryview, box: bytes, colors: bytes) -> None:
    """The layers above have already drawn the pixels whose bits are set in `mask`."""
    shaded = bytearray(2 * len(box))
    shaded[0::2], shaded[1::2] = box.translate(colors[0::2]), box.translate(colors[1::2])
    for word, bits in enumerate(mask):
        for bit in range(bits.bit_length()):
            if bits >> bit & 1:
                at = 2 * (32 * word + bit)
                shaded[at : at + 2] = buffer[at : at + 2]
    buffer[: len(shaded)] = shaded


class Renderer:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self.reset()

    def reset(self) -> None:
        self.panel = Panel(*self._size)
        self._display = new_display(self.panel)

    def show(self, group: Core) -> None:
        self._display.root_group = group

    def refresh(self) -> list[tuple[int, int, int, int]]:
        self.panel.areas = []
        self._display.refresh()
        return self.panel.areas

    def new_bitmap(self, width: int, height: int) -> Core:
        bitmap = object.__new__(displayio.Bitmap)
        words = memoryview(bytearray(max(4, (width + 3) // 4 * 4 * height))).cast("I")
        bitmap._from_buffer(width, height, 8, words, False)
        return bitmap

    def new_palette(self, count: int) -> Core:
        return displayio.Palette(count)

    def new_group(self) -> Core:
        return displayio.Group()

    def new_tile_grid(self, bitmap: Core, palette: Core, *layout: int) -> Core:
        names = ("width", "height", "tile_width", "tile_height", "default_tile")
        return TileGrid(bitmap, pixel_shader=palette, **dict(zip(names, layout, strict=True)))

    def in_group(self, layer: Core) -> bool:
        return bool(layer._in_group)

    def get_color(self, palette: Core, index: int) -> int:
        return int(palette[index])

    def set_color(self, palette: Core, index: int, color: int) -> None:
        palette[index] = color

    def get_tile(self, grid: Core, x: int, y: int) -> int:
        return int(grid[x, y])

    def set_tile(self, grid: Core, x: int, y: int, tile: int) -> None:
        grid[x, y] = tile

    def get_pixel(self, bitmap: Core, x: int, y: int) -> int:
        return _cut(bitmap, x, y, 1, 1)[0]

    def fill(self, bitmap: Core, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
        width, height = x2 - x1, y2 - y1
        _paste(bitmap, x1, y1, width, height, bytes((value,)) * (width * height))
        bitmap.dirty(x1, y1, x2, y2)

    def mark(self, bitmap: Core) -> None:
        bitmap.dirty(0, 0, bitmap.width, bitmap.height)

    def blit(self, dest: Core, source: Core, *numbers: int) -> None:
        x, y, source_x, source_y, width, height, clear, kept = numbers
        box = _cut(source, source_x, source_y, width, height)
        if clear != NO_SKIP or kept != NO_SKIP:
            under = _cut(dest, x, y, width, height)
            written = int.from_bytes(box.translate(_all_but(clear)))
            written &= int.from_bytes(under.translate(_all_but(kept)))
            merged = int.from_bytes(box) & written | int.from_bytes(under) & ~written
            box = merged.to_bytes(len(box))
        _paste(dest, x, y, width, height, box)
        dest.dirty(x, y, x + width, y + height)

    def unpack(
        self, bitmap: Core, data: bytes, bits: int, mask: int, high_first: bool, bottom_up: bool
    ) -> None:
        per_byte = 8 // bits
        values = bytearray(len(data) * per_byte)
        for place in range(per_byte):
            shift = bits * (per_byte - 1 - place if high_first else place)
            values[place::per_byte] = data.translate(_field(shift, mask & (1 << bits) - 1))
        width, height = bitmap.width, bitmap.height
        starts = [row * len(values) // height for row in range(height)]
        rows = [values[start : start + width] for start in starts]
        _paste(bitmap, 0, 0, width, height, b"".join(rows[::-1] if bottom_up else rows))

    def copy_bytes(self, buffer: bytearray, data: bytes) -> None:
        memoryview(buffer).cast("B")[: len(data)] = data
