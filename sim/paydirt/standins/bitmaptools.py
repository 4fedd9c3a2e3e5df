"""`bitmaptools`. Unlike Blinka's, the firmware's refuses boxes that stick out."""

from __future__ import annotations

from io import BytesIO

from paydirt.standins import costs
from paydirt.standins.bitmaps import Bitmap
from paydirt.standins.files import File
from paydirt.standins.native import Module, exactly, firmware

NO_SKIP = -1


def _check_box(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    """Raises TypeError, by way of `|`, unless all are ints."""
    if (x1 | y1 | x2 | y2) < 0 or not (x1 <= x2 <= bitmap._width and y1 <= y2 <= bitmap._height):
        raise ValueError(f"{(x1, y1, x2, y2)} is no box within {bitmap._width}x{bitmap._height}")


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
        if type(dest) is not Bitmap or type(source) is not Bitmap:
            raise TypeError("dest_bitmap and source_bitmap must be of type Bitmap")
        x2 = source._width if x2 is None else x2
        y2 = source._height if y2 is None else y2
        _check_box(dest, x, y, x, y)
        _check_box(source, x1, y1, x2, y2)
        if dest._bits < source._bits:
            raise ValueError("source palette too large")
        width, height = min(x2 - x1, dest._width - x), min(y2 - y1, dest._height - y)
        clear = NO_SKIP if skip_source_index is None else skip_source_index
        kept = NO_SKIP if skip_dest_index is None else skip_dest_index
        hardware.renderer.blit(dest._core, source._core, x, y, x1, y1, width, height, clear, kept)
        hardware.tally.instructions += costs.NATIVE_CALL + width * height * costs.PIXEL_BLITTED


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    with firmware as hardware:
        exactly(dest_bitmap, Bitmap, "dest_bitmap")
        if value >> dest_bitmap._bits:
            raise ValueError("out of range of target")
        _check_box(dest_bitmap, x1, y1, x2, y2)
        hardware.renderer.fill(dest_bitmap._core, x1, y1, x2, y2, value)
        pixels = (x2 - x1) * (y2 - y1)
        hardware.tally.instructions += costs.NATIVE_CALL + pixels * costs.PIXEL_FILLED


def readinto(
    bitmap: Bitmap,
    file: File | BytesIO,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    *,
    reverse_rows: bool = False,
) -> None:
    with firmware as hardware:
        exactly(bitmap, Bitmap, "bitmap")
        if element_size not in (1, 2, 4):
            raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
        if bits_per_pixel not in (1, 2, 4, 8):
            raise ValueError(f"{bits_per_pixel} bits_per_pixel is invalid or not simulated")
        width, height = bitmap._width, bitmap._height
        row_bytes = -(-width * bits_per_pixel // (8 * element_size)) * element_size
        size = row_bytes * height
        data = file.read(size) if isinstance(file, BytesIO) else file._read(hardware, size)
        if len(data) != size:
            raise EOFError
        mask = (1 << bitmap._bits) - 1
        hardware.renderer.unpack(
            bitmap._core, data, bits_per_pixel, mask, reverse_pixels_in_element, reverse_rows
        )
        hardware.renderer.mark(bitmap._core)
        hardware.tally.instructions += width * height * costs.PIXEL_UNPACKED


def modules() -> list[Module]:
    return [Module("bitmaptools", blit=blit, fill_region=fill_region, readinto=readinto)]
