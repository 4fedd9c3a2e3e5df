"""Writes words onto pictures as they are built, so that translating one needs no paint program.

Each section of the book `labels` is named after a picture. Beside each entry, `key.at` gives the
left and top of its place and the width that it may take. The section may also set the `_STYLES`.
"""

import re
from itertools import accumulate

from PIL import ImageOps
from PIL.Image import Image, Resampling
from PIL.ImageFilter import MaxFilter

from handheld import colours
from paydirt.assets import text
from paydirt.assets.pictures import FIRST_GLYPH, glyph_widths
from paydirt.errors import UserError

BOOK = text.FOLDER + "labels.txt"

_STYLES = ("ink", "align", "size", "outline")
_SIZES = ("1", "2", "3", "4")
_SHARE_OF_THE_GAP = {"left": 0, "centre": 1, "right": 2}  # In halves, before the words.


def with_labels(pictures: dict[str, Image], files: dict[str, bytes]) -> dict[str, Image]:
    labelled = dict(pictures)
    for name, section in (text.convert_book(BOOK, files[BOOK]) if BOOK in files else {}).items():
        if name not in pictures:
            raise UserError(f"{BOOK}: there is no picture called {name}")
        labelled[name] = picture = pictures[name].copy()
        for key in [key for key in section if key not in _STYLES and "." not in key]:
            try:
                _write(picture, _lettering(pictures["font"], section[key]), section, key)
            except ValueError as error:
                raise UserError(f"{BOOK}: {key} in [{name}] {error}") from None
    return labelled


def _lettering(font: Image, words: str) -> Image:
    """A mask, which is set where the ink goes."""
    edges = [0, *accumulate(glyph_widths(font))]
    places = [ord(letter) - FIRST_GLYPH for letter in words if ord(letter) >= FIRST_GLYPH]
    # The font's bottom row only marks where its glyphs end.
    glyphs = [font.crop((edges[at], 0, edges[at + 1], font.height - 1)) for at in places]
    line = font.crop((0, 0, sum(glyph.width for glyph in glyphs), font.height - 1))
    x = 0
    for glyph in glyphs:
        line.paste(glyph, (x, 0))
        x += glyph.width
    return line.point([0, 255] + [0] * 254, "L")


def _write(picture: Image, lettering: Image, section: dict[str, str], key: str) -> None:
    place = re.fullmatch(r"(\d+) +(\d+) +(\d+)", section.get(f"{key}.at", ""))
    if not place:
        raise ValueError(f"needs a line such as {key}.at = 4 20 60, for its left, top and width")
    left, top, width = map(int, place.groups())
    share = _SHARE_OF_THE_GAP.get(section.get("align", "left"))
    if share is None or section.get("size", "1") not in _SIZES:
        raise ValueError("needs to align left, centre or right, and a size from 1 to 4")
    size = int(section.get("size", "1"))
    if lettering.width:
        lettering = ImageOps.scale(lettering, size, Resampling.NEAREST)
    if left + width > picture.width or top + lettering.height > picture.height:
        raise ValueError("has a place that is outside the picture")
    if lettering.width > width:
        raise ValueError(f"is {lettering.width} pixels wide, and has room for {width}")
    left += (width - lettering.width) * share // 2
    if "outline" in section:
        edge = (size + 1) // 2
        halo = ImageOps.expand(lettering, edge).filter(MaxFilter(2 * edge + 1))
        picture.paste(_colour(section["outline"]), (left - edge, top - edge), halo)
    picture.paste(_colour(section.get("ink", "cream")), (left, top), lettering)


def _colour(name: str) -> int:
    colour: int = getattr(colours, name.upper(), -1)
    if colour not in range(colours.COLOUR_COUNT):
        raise ValueError(f"needs a colour named in colours.py, and {name} is not one")
    return colour
