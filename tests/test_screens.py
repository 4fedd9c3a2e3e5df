import pytest
from PIL import Image, ImageChops

from handheld.colours import CAVE, CLAY, CREAM, GOLD, RED
from paydirt import GAME_ROOT
from pilots.stock import stock_files
from pilots.tour import tour

REFERENCES = GAME_ROOT / "tests/screens"


def test_every_screen_looks_like_its_reference_picture(simulator):
    """`make screenshots` takes new references. Look at what changed before committing them."""
    # The build breaks all our own prose into lines, since the board takes long to.
    prose = simulator.hardware.drive.get("lib/handheld/prose.py")
    simulator.hardware.drive.put("lib/handheld/prose.py", prose + b"del Prose._break_again\n")
    simulator.hardware.drive.put("code.py", stock_files()["code.py"])
    simulator.power_cycle()
    simulator.settle()
    changed, seen = [], set()
    for name in tour(simulator):
        seen.add(name)
        reference = Image.open(REFERENCES / f"{name}.png").convert("RGB")
        if ImageChops.difference(reference, simulator.picture()).getbbox():
            changed.append(name)
    assert changed == []
    assert seen == {path.stem for path in REFERENCES.glob("*.png")}


@pytest.mark.parametrize(("x", "complaint"), [(150, "runs off"), (3, "overlaps")])
def test_clipped_and_overlapping_text_is_noticed(simulator, x, complaint):
    simulator.keys("start")
    with pytest.raises(AssertionError, match=complaint):
        simulator.app.canvas.text("Paydirt", x, 0)


@pytest.mark.parametrize(("ink", "paper"), [(GOLD, CLAY), (CREAM, RED), (CREAM, CREAM)])
def test_faint_text_is_noticed_even_where_only_a_part_is(simulator, ink, paper):
    canvas = simulator.app.canvas
    canvas.clear(CAVE)
    canvas.text("Paydirt", 20, 20, ink)
    canvas.fill(30, 40, 3, 9, paper)
    with pytest.raises(AssertionError, match="faint"):
        canvas.text("Paydirt", 20, 40, ink)
