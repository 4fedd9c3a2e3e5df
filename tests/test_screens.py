import pytest
from PIL import Image, ImageChops

from paydirt import GAME_ROOT
from pilots.tour import tour

REFERENCES = GAME_ROOT / "tests/screens"


def test_every_screen_looks_like_its_reference_picture(simulator):
    """`make screenshots` takes new references. Look at what changed before committing them."""
    changed, seen = [], set()
    for name in tour(simulator):
        seen.add(name)
        reference = Image.open(REFERENCES / f"{name}.png").convert("RGB")
        if ImageChops.difference(reference, simulator.picture()).getbbox():
            changed.append(name)
    assert changed == []
    assert seen == {path.stem for path in REFERENCES.glob("*.png")}


@pytest.mark.parametrize(("x", "complaint"), [(150, "clipped"), (3, "painted over")])
def test_clipped_and_overlapping_text_is_noticed(simulator, x, complaint):
    simulator.keys("start")
    with pytest.raises(AssertionError, match=complaint):
        simulator.app.canvas.text(b"Paydirt", x, 0)
