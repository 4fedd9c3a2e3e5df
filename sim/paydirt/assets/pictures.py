"""Pictures: from any BMP or PNG to one whose pixels are places in the palette."""

import struct
import sys
from functools import cache
from io import BytesIO
from itertools import pairwise
from pathlib import PurePosixPath

from PIL import Image, UnidentifiedImageError

from paydirt.errors import UserError

FOLDER = "assets/art/"
FONT = FOLDER + "font"
FIRST_GLYPH = 19

Colour = tuple[int, ...]
Palette = tuple[Colour, ...]

_PALETTE = FOLDER + "palette"
# The art is drawn in these, which stand for their places even after the palette is recoloured.
_DRAWN_IN = """8fd0e6 1c121c 36222a 57342e 86502f c48645 f0be86 fff4dc
               ffcb2e f07c24 d23838 9a4c9c 3a84d6 a4a2b0 7db442 3c7440""".split()
_ROUNDING = 8  # How far a channel can move when a picture is saved with 16 bits a pixel.
_SCREEN_WIDTH, _SCREEN_HEIGHT = 160, 128
_FONT_HEIGHT = 9


def convert_pictures(files: dict[str, bytes]) -> dict[str, Image.Image]:
    """By the names that the game knows them by. Editors' working files are left out."""
    sources: dict[str, str] = {}
    for path in files:
        name = path.rpartition(".")[0]
        suffix = PurePosixPath(path).suffix.lower()
        if suffix in (".jpg", ".jpeg", ".gif", ".webp"):
            raise UserError(f"{path}: save it as PNG or BMP")
        if suffix in (".bmp", ".png") and sources.setdefault(name, path) != path:
            raise UserError(f"{path}: {sources[name]} has the same name; delete one of them")
    if not {_PALETTE, FONT} <= sources.keys():
        raise UserError(f"the game needs both {_PALETTE}.bmp and {FONT}.bmp")
    palette = _read_palette(sources[_PALETTE], files[sources[_PALETTE]])
    return {
        name.removeprefix(FOLDER): _convert(path, files[path], palette)
        for name, path in sources.items()
    }


def open_picture(path: str, data: bytes) -> Image.Image:
    """With red, green, blue and alpha, however it was saved."""
    try:
        picture = Image.open(BytesIO(data), formats=("BMP", "PNG"))
        width, height = picture.size
        if height > _SCREEN_HEIGHT or width * height > _SCREEN_WIDTH * _SCREEN_HEIGHT:
            raise UserError(f"{path}: at {width}x{height} it is larger than the 160x128 screen")
        return picture.convert("RGBA")
    except UnidentifiedImageError:
        raise UserError(f"{path}: this is not a BMP or PNG picture") from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise UserError(f"{path}: it cannot be read ({error}); save it again as PNG") from None


def glyph_widths(font: Image.Image) -> list[int]:
    """A dot in the bottom row marks each glyph's last column."""
    marks = [font.getpixel((x, font.height - 1)) for x in range(font.width)]
    edges = [0] + [x + 1 for x, mark in enumerate(marks) if mark != marks[0]]
    return [right - left for left, right in pairwise(edges)]


def _read_palette(path: str, data: bytes) -> Palette:
    """From the swatches, since an editor may reorder or drop a file's own table of colours."""
    sky, *others = dict.fromkeys(struct.iter_unpack("4B", open_picture(path, data).tobytes()))
    if any(alpha < 255 for *_, alpha in others):
        raise UserError(f"{path}: only its first colour may be clear; make the others solid")
    is_wiped = sky[-1] < 255 and len(set(sky[:3])) == 1  # Editors hide black or white under clear.
    first = tuple(bytes.fromhex(_DRAWN_IN[0])) if is_wiped else sky[:3]
    palette = (first, *(colour[:3] for colour in others))
    if len(palette) != len(_DRAWN_IN):
        raise UserError(f"{path}: it needs {len(_DRAWN_IN)} colours, and has {len(palette)}")
    return palette


@cache
def _convert(path: str, data: bytes, palette: Palette) -> Image.Image:
    picture = open_picture(path, data)
    pixels = memoryview(picture.tobytes()).cast("I").tolist()
    places = {}
    for pixel in dict.fromkeys(pixels):
        try:
            places[pixel] = _place_of(pixel.to_bytes(4, sys.byteorder), palette)
        except ValueError as error:
            y, x = divmod(pixels.index(pixel), picture.width)
            raise UserError(f"{path}: the pixel at {x},{y} is {error}") from None
    if path.rpartition(".")[0] == FONT:
        _check_font(path, picture, set(places.values()))
    indexed = Image.frombytes("P", picture.size, bytes(map(places.__getitem__, pixels)))
    indexed.putpalette([channel for colour in palette for channel in colour])
    return indexed


@cache
def _place_of(pixel: bytes, palette: Palette) -> int:
    *colour, alpha = pixel
    if alpha == 0:
        return 0
    if alpha < 255:
        raise ValueError("partly see-through; make it solid or clear")
    known = [*map(bytes.fromhex, _DRAWN_IN), *map(bytes, palette)]
    distances = [max(abs(a - b) for a, b in zip(colour, each, strict=True)) for each in known]
    nearest = distances.index(min(distances))
    place = nearest % len(palette)
    if distances[nearest] > _ROUNDING:
        suggestion = bytes(palette[place]).hex()
        raise ValueError(
            f"#{pixel[:3].hex()}, which the palette lacks; the nearest is #{suggestion}"
        )
    return place


def _check_font(path: str, font: Image.Image, places: set[int]) -> None:
    if places != {0, 1} or font.height != _FONT_HEIGHT:
        raise UserError(f"{path}: keep it {_FONT_HEIGHT} high, in the palette's first two colours")
    dots, codes = len(glyph_widths(font)), 256 - FIRST_GLYPH
    if dots != codes:
        raise UserError(
            f"{path}: the bottom row needs a dot for each of {codes} glyphs, not {dots}"
        )
