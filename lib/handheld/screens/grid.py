"""A scene whose cursor moves among cells that lie in rows."""

from handheld.app import App
from handheld.keys import DOWN, FIRST_DIRECTION, RIGHT, UP, A, B
from handheld.scene import Chooser


class Grid(Chooser):
    """The last row may be short. The cursor wraps round at every edge."""

    def __init__(self, app: App, count: int, columns: int) -> None:
        super().__init__(app)
        self.count = count
        self.columns = columns

    def choose(self) -> None:
        """Act on the cell under the cursor."""
        raise NotImplementedError

    def back(self) -> None:
        self.stage.close()

    def press(self, key: int) -> None:
        if key == A:
            self.sound.play("handheld/choose")
            self.choose()
        elif key == B:
            self.back()
        elif key >= FIRST_DIRECTION:
            self.sound.play("handheld/tick")
            self.step(key)

    def step(self, key: int) -> None:
        columns = self.columns
        row = self.cursor // columns
        column = self.cursor % columns
        if key in (UP, DOWN):
            row = (row + (1 if key == DOWN else -1)) % ((self.count + columns - 1) // columns)
        else:
            in_row = min(columns, self.count - row * columns)
            column = (column + (1 if key == RIGHT else -1)) % in_row
        self.cursor = min(row * columns + column, self.count - 1)
