"""`bitmaptools`. Unlike Blinka's, the firmware's refuses boxes that stick out."""

from __future__ import annotations

from paydirt.standins import costs
from paydirt.standins.displayio import Bitmap
from paydirt.standins.files import File
from paydirt.standins.native import Module, exactly, firmware, in_range, whole

NO_SKIP = -1


def _far_edge(near: int, far: int | None, limit: int, axis: str) -> int:
    if type(near) is int and type(far) is int and 0 <= near <= far <= limit:
        return far
    in_range(near, 0, limit, axis + "1")
    return limit if far is None else in_range(far, near, limit, axis + "2")


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    *,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    with firmware as hardware:
        dest, source = dest_bitmap, source_bitmap
        exactly(dest, Bitmap, "dest_bitmap")
        exactly(source, Bitmap, "source_bitmap")
        room_right = dest._width - in_range(x, 0, dest._width, "x")
        room_below = dest._height - in_range(y, 0, dest._height, "y")
        width = min(_far_edge(x1, x2, source._width, "x") - x1, room_right)
        height = min(_far_edge(y1, y2, source._height, "y") - y1, room_below)
        if dest._bits < source._bits:
            raise ValueError("source palette too large")
        clear = NO_SKIP if skip_source_index is None else whole(skip_source_index, "skip_source")
        kept = NO_SKIP if skip_dest_index is None else whole(skip_dest_index, "skip_dest")
        hardware.renderer.blit(dest._core, source._core, x, y, x1, y1, width, height, clear, kept)
        hardware.tally.native_us += costs.NATIVE_CALL + width * height * costs.PIXEL_BLITTED


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    with firmware as hardware:
        exactly(dest_bitmap, Bitmap, "dest_bitmap")
        in_range(value, 0, (1 << dest_bitmap._bits) - 1, "value")
        x2 = _far_edge(x1, x2, dest_bitmap._width, "x")
        y2 = _far_edge(y1, y2, dest_bitmap._height, "y")
        hardware.renderer.fill(dest_bitmap._core, x1, y1, x2, y2, value)
        hardware.tally.native_us += costs.NATIVE_CALL + (x2 - x1) * (y2 - y1) * costs.PIXEL_FILLED


def readinto(
    bitmap: Bitmap,
    file: File,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    with firmware as hardware:
        exactly(bitmap, Bitmap, "bitmap")
        exactly(file, File, "file")
        if element_size not in (1, 2, 4):
            raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
        if bits_per_pixel not in (1, 2, 4, 8):
            raise ValueError(f"{bits_per_pixel} bits_per_pixel is invalid or not simulated")
        width, height = bitmap._width, bitmap._height
        row_bytes = -(-width * bits_per_pixel // (8 * element_size)) * element_size
        data = file._read(hardware, row_bytes * height)
        if len(data) != row_bytes * height:
            raise EOFError
        if swap_bytes_in_element:
            data = bytes(data[index ^ (element_size - 1)] for index in range(len(data)))
        mask = (1 << bitmap._bits) - 1
        hardware.renderer.unpack(
            bitmap._core, data, bits_per_pixel, mask, reverse_pixels_in_element, reverse_rows
        )
        hardware.tally.native_us += width * height * costs.PIXEL_UNPACKED


def modules() -> list[Module]:
    return [Module("bitmaptools", blit=blit, fill_region=fill_region, readinto=readinto)]
