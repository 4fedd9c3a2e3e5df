"""Takes the manual's screenshots and GIF, and the pictures that the tests compare with."""

from pathlib import Path

from PIL import Image
from tqdm import tqdm

from film import film
from paydirt.machine import Machine
from paydirt.play.portrait import portrait
from pilots.stock import stock_files
from pilots.tour import tour

_ROOT = Path(__file__).parents[1]
_IMAGES = _ROOT / "docs/images"
_REFERENCES = _ROOT / "tests/screens"
_GAP = 4
_BACKGROUND = (60, 52, 66)
_STRIPS = {
    "eureka": ("eureka-play", "eureka-result-best", "eureka-review-board"),
    "campaign": ("eureka-map", "eureka-duel", "deep-shafts"),
    "disk-of-doom": ("doom-play", "doom-shop", "doom-disk-whole"),
    "rally": ("rally-map", "rally-card", "rally-play"),
    "rulings": ("eureka-last-level", "doom-pack", "doom-old-map"),
    "handheld": ("players-continue", "players-faces", "players-page-medals"),
    "flashing": ("home", "settings", "help-02"),
}


def side_by_side(pictures: list[Image.Image], columns: int, zoom: int) -> Image.Image:
    width, height = (size * zoom + _GAP for size in pictures[0].size)
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * width + _GAP, rows * height + _GAP), _BACKGROUND)
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        enlarged = picture.resize((width - _GAP, height - _GAP), Image.Resampling.NEAREST)
        sheet.paste(enlarged, (_GAP + column * width, _GAP + row * height))
    return sheet


def save(picture: Image.Image, path: Path) -> None:
    picture.quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def main() -> None:
    for folder in (_IMAGES, _REFERENCES):
        folder.mkdir(exist_ok=True)
    for stale in _REFERENCES.glob("*.png"):
        stale.unlink()
    machine = Machine(seed=1, files=stock_files())
    machine.shortest_sleep_ms = 100
    machine.power_on()
    machine.settle()
    save(portrait(machine, 3), _IMAGES / "simulator.png")
    screens = {}
    for name in tqdm(tour(machine), unit="screen", leave=False, disable=None):
        screens[name] = machine.picture()
        save(screens[name], _REFERENCES / f"{name}.png")
    save(side_by_side(list(screens.values()), 10, 1), _IMAGES / "all-screens.png")
    for name, strip in _STRIPS.items():
        save(side_by_side([screens[each] for each in strip], 3, 2), _IMAGES / f"{name}.png")
    film().save(_IMAGES / "paydirt.gif")
    print(f"{len(screens)} screens in {_REFERENCES.relative_to(_ROOT)}, and the docs' pictures")


if __name__ == "__main__":
    main()
