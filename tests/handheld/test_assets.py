import pytest
from PIL import Image

from paydirt import GAME_ROOT
from paydirt.levels import load_levels
from pilots import screen

ART = GAME_ROOT / "assets/art"
TEXT = GAME_ROOT / "assets/text"


def pages(path):
    lines = path.read_text().splitlines()
    return [line[2:].split("|")[0].strip() for line in lines if line.startswith("# ")]


def test_every_picture_is_indexed_by_the_one_palette():
    palette = Image.open(ART / "palette.bmp").getpalette()[:48]
    for path in ART.rglob("*.bmp"):
        picture = Image.open(path)
        assert picture.getpalette()[:48] == palette and picture.getextrema()[1] < 16, path
        assert picture.info["compression"] == 0, path


def test_a_picture_saved_with_eight_bits_a_pixel_looks_the_same(simulator, tmp_path):
    before = bytes(simulator.rgb())
    Image.open(ART / "title.bmp").save(tmp_path / "title.bmp")
    assert (tmp_path / "title.bmp").stat().st_size > 160 * 128
    simulator.hardware.drive.put("assets/art/title.bmp", (tmp_path / "title.bmp").read_bytes())
    simulator.power_cycle()
    assert simulator.rgb() == before


@pytest.mark.parametrize(
    ("name", "width", "cells"),
    [
        ("eureka/icons", 9, range(5)),
        ("eureka/stops", 15, range(8)),
        ("eureka/spaces", 8, range(19)),
        ("eureka/marks", 11, range(5)),
        ("disk_of_doom/things", 9, range(11)),
        ("disk_of_doom/marks", 5, range(3, 10)),
        ("disk_of_doom/ground", 20, range(5)),
        ("disk_of_doom/pawns", 11, range(8)),
        ("badges", 9, range(5)),
    ],
)
def test_sprites_that_mean_different_things_differ_in_shape_not_just_colour(name, width, cells):
    """Each is reduced to which pixels are lighter than their neighbour to the right or below."""
    sheet = Image.open(ART / f"{name}.bmp").convert("L")
    shapes = set()
    for cell in cells:
        grey = sheet.crop((cell * width, 0, (cell + 1) * width, sheet.height)).tobytes()
        steps = [a - b for gap in (1, width) for a, b in zip(grey, grey[gap:], strict=False)]
        shapes.add(tuple((step > 24) - (step < -24) for step in steps))
    assert len(shapes) == len(cells)


@pytest.mark.parametrize(
    "book", [p for p in TEXT.glob("*.txt") if p.stem not in ("cards", "games")]
)
def test_every_page_is_shown_to_its_last_word(simulator, says, book):
    texts = ("\n" + book.read_text()).split("\n# ")[1:]
    for key, text in zip(pages(book), texts, strict=True):
        if book.stem.endswith("-help"):
            simulator.app.open("handheld.help.Help", book.stem.removesuffix("-help"), key)
        else:
            simulator.app.ask(f"{book.stem}/{key}")
        simulator.frame()
        ending = " ".join(text.rpartition("]")[2].split()[-3:]).rpartition("| ")[2]
        assert ending in says(simulator), key
        simulator.keys("b")
    assert screen(simulator) == "Home"


def test_every_levels_note_is_shown_whole(simulator, says):
    for level in load_levels():
        simulator.app.ask(([level.name, "petey", "OK"], level.note))
        simulator.frame()
        assert level.note in says(simulator)
        simulator.keys("b")


def test_text_saved_on_windows_reads_the_same(simulator):
    simulator.keys("a")
    before = bytes(simulator.rgb())
    simulator.hardware.drive.delete("paydirt.sav")
    for path in TEXT.glob("*.txt"):
        windows = path.read_bytes().replace(b"\n", b"\r\n")
        simulator.hardware.drive.put(f"assets/text/{path.name}", windows)
    simulator.power_cycle()
    simulator.keys("a")
    assert simulator.rgb() == before
