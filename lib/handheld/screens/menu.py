"""A scene that is a list to choose from."""

from __future__ import annotations

from micropython import const

from handheld.app import App
from handheld.colours import CAVE, CREAM, GOLD, PEACH, SAND, SOIL
from handheld.keys import DOWN, UP, A, B
from handheld.layout import GLYPH_DOWN, GLYPH_RIGHT, GLYPH_UP
from handheld.scene import Chooser
from tabletop.types import Action

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Item = tuple[str, Action | None]

ROW_HEIGHT = const(11)


class Menu(Chooser):
    """Each item is a label and what A does there; without the second it is greyed out."""

    paper = CAVE

    def __init__(self, app: App, x: int, y: int, width: int, rows: int = 9) -> None:
        super().__init__(app)
        self.items: list[Item] = []
        self.x = x
        self.y = y
        self.width = width
        self._rows = rows
        self._top = 0

    def decorate(self, index: int, y: int) -> None:
        """Paint whatever goes beside an item's label."""

    def back(self) -> None:
        self.stage.close()

    def press(self, key: int) -> None:
        if key in (UP, DOWN):
            self.cursor = (self.cursor + (1 if key == DOWN else -1)) % len(self.items)
            self.sound.play("handheld/tick")
        elif key == A:
            action = self.items[self.cursor][1]
            self.sound.play("handheld/choose" if action else "handheld/refuse")
            if action:
                action()
        elif key == B:
            self.back()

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
            canvas.patch(self.x, y, self.width, ROW_HEIGHT, self.paper)
        if index >= len(self.items):
            return
        label, action = self.items[index]
        is_chosen = index == self.cursor
        if is_chosen:
            if action:
                canvas.fill(self.x + 1, y + 1, self.width - 2, ROW_HEIGHT - 2, SOIL)
            canvas.outline(self.x, y, self.width, ROW_HEIGHT, SOIL)
            canvas.glyph(GLYPH_RIGHT, self.x + 3, y + 1, GOLD)
        elif row == 0 and index:
            canvas.glyph(GLYPH_UP, self.x + 1, y + 1, SAND)
        elif row == self._rows - 1 and index < len(self.items) - 1:
            canvas.glyph(GLYPH_DOWN, self.x + 1, y + 1, SAND)
        canvas.text(label, self.x + 10, y + 1, (CREAM if is_chosen else PEACH) if action else SAND)
        self.decorate(index, y + 1)
