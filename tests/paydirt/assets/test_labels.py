import pytest

from handheld.colours import GOLD, PLUM
from paydirt.assets import pictures_in
from paydirt.assets.labels import BOOK
from paydirt.contents import source_files
from paydirt.errors import UserError

ART = {
    path: data
    for path, data in source_files().items()
    if path.rpartition(".")[0] in ("assets/art/palette", "assets/art/font", "assets/art/title")
}


def labelled(lines, picture="title"):
    return pictures_in(ART | {BOOK: f"[{picture}]\n{lines}".encode()})["title"]


@pytest.mark.parametrize(("align", "x", "how"), [("left", 10, 0), ("right", 110, 2)])
def test_a_label_is_drawn_as_the_handheld_would_draw_it(simulator, align, x, how):
    canvas = simulator.app.canvas
    canvas.backdrop("title")
    canvas.text("Schätze!", x, 106, GOLD, how)
    drawn = bytes(canvas.bitmap[place] for place in range(160 * 128))
    lines = f"ink = gold\nalign = {align}\nsign = Schätze!\nsign.at = 10 107 100"
    assert labelled(lines).tobytes() == drawn != pictures_in(ART)["title"].tobytes()


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("sign = Platzieren\nsign.at = 0 0 20", r"sign in \[title\] is \d+ pixels wide"),
        ("sign = a", "needs a line such as sign.at"),
        ("sign = a\nsign.at = 150 0 20", "outside the picture"),
        ("ink = pink\nsign = a\nsign.at = 0 0 20", "pink is not one"),
        ("outline = pink\nsign = a\nsign.at = 0 0 20", "pink is not one"),
        ("size = big\nsign = a\nsign.at = 0 0 20", "a size from 1 to 4"),
        ("size = 4\nsign = KABOOOOOM!\nsign.at = 0 0 160", "has room for 160"),
    ],
)
def test_a_label_that_cannot_be_drawn_is_refused_by_its_key(lines, complaint):
    with pytest.raises(UserError, match=complaint):
        labelled(lines)


def test_a_shout_is_enlarged_and_has_an_outline_all_round():
    def ink_at(picture):
        return {(x, y) for x in range(160) for y in range(70, 116) if picture[x, y] == GOLD}

    lines = "ink = gold\nsign = Bumm!\nsign.at = 20 80 120\n"
    bare = ink_at(pictures_in(ART)["title"].load())
    plain, shout = labelled(lines).load(), labelled(lines + "size = 3\noutline = plum").load()
    letters = ink_at(shout) - bare
    assert len(letters) == 9 * len(ink_at(plain) - bare) > 0
    around = {(x + dx, y + dy) for x, y in letters for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    assert {shout[place] for place in around - letters} == {PLUM}


def test_a_label_for_no_picture_is_refused():
    with pytest.raises(UserError, match="no picture called tilte"):
        labelled("sign = a", "tilte")
