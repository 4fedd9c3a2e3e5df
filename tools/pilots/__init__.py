"""Players that press the buttons, for the tests, the benchmark and the screenshots.

They work on either interpreter: each reads a copy of the game, picks a move, and taps keys.
"""

from collections.abc import Iterator
from typing import Any

#: A simulator, a 32-bit machine or the benchmark's probe.
Handheld = Any


def screen(handheld: Handheld) -> str:
    return str(handheld.evaluate("type(app.scene).__name__"))


def labels(handheld: Handheld) -> list[str]:
    return list(handheld.evaluate("[item[0] for item in app.scene.items]"))


def point_at(handheld: Handheld, index: int) -> None:
    """Move a menu's cursor the shorter way round."""
    count = len(labels(handheld))
    down = (index - handheld.evaluate("app.scene.cursor")) % count
    handheld.keys("down " * down if 2 * down <= count else "up " * (count - down))


def choose(handheld: Handheld, label: str) -> None:
    """Pick the first menu item that starts with `label`."""
    found = [index for index, text in enumerate(labels(handheld)) if text.startswith(label)]
    if not found:
        raise LookupError(f"{label!r} is not among {labels(handheld)}")
    point_at(handheld, found[0])
    handheld.keys("a")


def point_at_cell(handheld: Handheld, index: int) -> None:
    """Move the cursor of a `Chooser`."""
    columns = handheld.evaluate("app.scene.columns")
    down = index // columns - handheld.evaluate("app.scene.cursor") // columns
    handheld.keys("down " * down + "up " * -down)
    right = index - handheld.evaluate("app.scene.cursor")
    handheld.keys("right " * right + "left " * -right)


def pick(handheld: Handheld, label: str) -> None:
    """Press A on a player's name."""
    point_at_cell(handheld, list(handheld.evaluate("app.scene.labels")).index(label))
    handheld.keys("a")


def type_in(handheld: Handheld, text: str) -> None:
    for letter in text.replace("-", ""):
        point_at_cell(handheld, handheld.evaluate("app.scene.letters").index(letter))
        handheld.keys("a")


def open_keyboard(handheld: Handheld) -> None:
    """From the title screen, to name a new player."""
    handheld.keys("select")
    pick(handheld, "New")


def go_home(handheld: Handheld) -> None:
    handheld.keys("start")
    choose(handheld, "Leave")


def help_pages(handheld: Handheld, name: str) -> Iterator[str]:
    """From the pause menu, yielding a name for each page."""
    choose(handheld, "Help")
    first = handheld.evaluate("app.scene.page")
    while True:
        yield f"{name}-{handheld.evaluate('app.scene.page') + 1:02}"
        handheld.keys("a")
        if handheld.evaluate("app.scene.page") == first:
            break
    handheld.keys("b")


def plant(handheld: Handheld, records: dict[str, bytes]) -> None:
    """Put records among the saves, then switch off and on."""
    for name, payload in records.items():
        handheld.execute(f"app.saves.write({name!r}, {payload!r})")
    handheld.execute("app.saves.flush()")
    handheld.power_cycle()
    handheld.settle()
