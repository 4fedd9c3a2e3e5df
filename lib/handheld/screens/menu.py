"""A scene that is a list to choose from."""

from micropython import const

from handheld.app import App
from handheld.colours import CAVE, CREAM, GOLD, PEACH, SAND, SOIL
from handheld.layout import GLYPH_DOWN, GLYPH_RIGHT, GLYPH_UP
from handheld.scene import Chooser
from tabletop.types import Action

ROW_HEIGHT = const(11)


class Menu(Chooser):
    """Each item is a label and what A does there."""

    def __init__(self, app: App, x: int, y: int, width: int, rows: int = 9) -> None:
        super().__init__(app)
        self.items: list[tuple[str, Action]] = []
        self.x = x
        self.y = y
        self.width = width
        self._rows = rows
        self._top = 0

    def decorate(self, index: int, y: int) -> None:
        """Paint whatever goes beside an item's label."""

    def choose(self) -> None:
        self.items[self.cursor][1]()

    def step(self, key: int) -> None:
        self.count = len(self.items)
        super().step(key)

    def update(self) -> None:
        top = self.cursor - self.cursor % self._rows
        if self.drawn_cursor is None or top != self._top:
            self._top = top
            self.drawn_cursor = self.cursor
            for row in range(min(self._rows, len(self.items))):
                self.draw_row(top + row)
            self.describe()
        super().update()

    def draw_cursor(self, place: int, is_lit: bool) -> None:
        self.draw_row(place)

    def draw_row(self, index: int) -> None:
        canvas = self.canvas
        row = index - self._top
        y = self.y + row * ROW_HEIGHT
        if not canvas.is_repainting:
            canvas.patch(self.x, y, self.width, ROW_HEIGHT, CAVE)
        if index >= len(self.items):
            return
        is_chosen = index == self.cursor
        if is_chosen:
            canvas.fill(self.x + 1, y + 1, self.width - 2, ROW_HEIGHT - 2, SOIL)
            canvas.outline(self.x, y, self.width, ROW_HEIGHT, SOIL)
            canvas.glyph(GLYPH_RIGHT, self.x + 3, y + 1, GOLD)
        elif row == 0 and index:
            canvas.glyph(GLYPH_UP, self.x + 1, y + 1, SAND)
        elif row == self._rows - 1 and index < len(self.items) - 1:
            canvas.glyph(GLYPH_DOWN, self.x + 1, y + 1, SAND)
        canvas.text(self.items[index][0], self.x + 10, y + 1, CREAM if is_chosen else PEACH)
        self.decorate(index, y + 1)
