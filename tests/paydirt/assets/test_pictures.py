import random
import struct
from io import BytesIO

import pytest
from PIL import Image

from paydirt import GAME_ROOT
from paydirt.assets import convert_assets, pictures_in
from paydirt.errors import UserError

NEEDED = {
    p: (GAME_ROOT / p).read_bytes() for p in ("assets/art/palette.bmp", "assets/art/font.png")
}
SWATCHES = Image.open(GAME_ROOT / "assets/art/palette.bmp")
FONT = Image.open(GAME_ROOT / "assets/art/font.png")
COLOURS = list(struct.iter_unpack("3B", bytes(SWATCHES.getpalette()[:48])))
WIDTH, HEIGHT = 13, 5
SPRITE = Image.frombytes("P", (WIDTH, HEIGHT), bytes(random.Random(1).choices(range(16), k=65)))
SPRITE.putpalette(SWATCHES.getpalette()[:48])
ROWS = list(struct.iter_unpack(f"{WIDTH}B", SPRITE.tobytes()))


def saved(picture, form="PNG", **options):
    picture.save(file := BytesIO(), form, **options)
    return file.getvalue()


def bmp(bits, compression, pixels, height=HEIGHT):
    """The kinds that Pillow reads but does not write."""
    table = b"".join(bytes((*colour[::-1], 0)) for colour in COLOURS) if bits <= 8 else b""
    info = struct.pack("<IiiHHI12xI4x", 40, WIDTH, height, 1, bits, compression, len(table) // 4)
    return struct.pack("<2s8xI", b"BM", 54 + len(table)) + info + table + pixels


def in_runs(pack):
    return b"".join(b"\0\x0d" + pack(row) + b"\0\0\0" for row in ROWS[::-1]) + b"\0\1"


def in_16_bits(row):
    words = [r >> 3 << 10 | g >> 3 << 5 | b >> 3 for r, g, b in map(COLOURS.__getitem__, row)]
    return struct.pack(f"<{WIDTH}H2x", *words)


def with_pixel(colour):
    picture = SPRITE.convert("RGBA")
    picture.putpixel((3, 2), colour)
    return saved(picture)


def with_clear_sky():
    picture = Image.new("RGBA", SPRITE.size)
    picture.paste(SPRITE, mask=Image.frombytes("1", SPRITE.size, SPRITE.tobytes(), "raw", "1;8"))
    return saved(picture)


def built(**art):
    pictures = pictures_in(NEEDED | {f"assets/art/{name}": data for name, data in art.items()})
    return pictures["sprite"]


SAVED_AS = {
    "indexed.png": saved(SPRITE),
    "one-clear-colour.png": saved(SPRITE, transparency=0),
    "alpha.PNG": with_clear_sky(),
    "reordered.png": saved(SPRITE.remap_palette(range(15, -1, -1))),
    "true-colour.bmp": saved(SPRITE.convert("RGB"), "BMP"),
    "32-bit.bmp": saved(SPRITE.convert("RGBA"), "BMP"),
    "16-bit.bmp": bmp(16, 0, b"".join(map(in_16_bits, ROWS[::-1]))),
    "top-down.bmp": bmp(8, 0, b"".join(bytes(row) + bytes(3) for row in ROWS), -HEIGHT),
    "rle8.bmp": bmp(8, 1, in_runs(bytes)),
    "rle4.bmp": bmp(4, 2, in_runs(lambda row: bytes.fromhex(bytes(row).hex()[1::2] + "0"))),
    "really-a-png.bmp": saved(SPRITE),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_picture_is_the_same_however_it_was_saved(name):
    assert built(**{"sprite" + name[-4:]: SAVED_AS[name]}).tobytes() == SPRITE.tobytes()


def test_recolouring_the_palette_recolours_art_drawn_in_the_old_colour_or_the_new():
    palette = SWATCHES.copy()
    palette.putpalette([*SWATCHES.getpalette()[:45], 255, 0, 255])
    art = {"palette.bmp": saved(palette.convert("RGB")), "sprite.png": with_pixel((255, 0, 255))}
    expected = SPRITE.copy()
    expected.putpixel((3, 2), 15)
    assert built(**art).tobytes() == expected.tobytes()
    assert built(**art).getpalette() == palette.getpalette()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("sprite.png", with_pixel((255, 0, 0)), "3,2 is #ff0000.* nearest is #d23838"),
        ("sprite.png", with_pixel((*COLOURS[1], 128)), "3,2 is partly see-through"),
        ("sprite.png", saved(SPRITE.resize((320, 256))), "320x256"),
        ("sprite.bmp", SAVED_AS["true-colour.bmp"][:-50], "truncated"),
        ("sprite.png", b"", "not a BMP or PNG"),
        ("sprite.jpg", saved(SPRITE.convert("RGB"), "JPEG"), "save it as PNG"),
        ("font.bmp", saved(FONT), "font.png has the same name"),
        ("font.png", saved(FONT.crop((0, 0, 9, 9))), "237 glyphs, not 1"),
        ("font.png", saved(SPRITE), "first two colours"),
        ("palette.bmp", saved(FONT), "16 colours, and has 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_would_look_wrong_is_refused_by_file_and_cause(name, data, cause):
    with pytest.raises(UserError, match=f"^assets/art/{name}: .*{cause}"):
        built(**{name: data})


def test_editors_working_files_stay_off_the_drive():
    extras = {"assets/art/title.xcf": b"", "assets/text/a.txt~": b"", "assets/table.bin": b""}
    assert convert_assets(NEEDED | extras).keys() - convert_assets(NEEDED) == {"assets/table.bin"}


@pytest.mark.parametrize(
    ("under", "sky"), [((0, 0, 0), COLOURS[0]), ((255,) * 3, COLOURS[0]), ((9, 99, 9), (9, 99, 9))]
)
def test_a_palette_whose_first_swatch_is_clear_keeps_its_sky(under, sky):
    def palette_of(swatches):
        picture = Image.frombytes("RGBA", (16, 1), b"".join(map(bytes, swatches)))
        files = NEEDED | {"assets/art/palette.bmp": saved(picture)}
        return pictures_in(files)["palette"].getpalette()

    solid = [(*colour, 255) for colour in COLOURS]
    assert tuple(palette_of([(*under, 0), *solid[1:]])[:3]) == sky
    with pytest.raises(UserError, match="only its first colour may be clear"):
        palette_of([*solid[:-1], (*under, 0)])
