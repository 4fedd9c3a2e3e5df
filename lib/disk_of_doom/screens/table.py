"""All that a play screen shows: the field, the panel, and two lines about what just happened."""

from __future__ import annotations

from micropython import const

from disk_of_doom.screens.meadow import Meadow
from disk_of_doom.screens.panel import Panel
from disk_of_doom.screens.sprites import STORY_Y
from handheld.caption import Caption
from handheld.colours import CREAM, GOLD, INK
from handheld.layout import LINE, WIDTH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.view import View
    from handheld.canvas import Canvas

_SPACE = const(0x20)
_STORY_WIDTH = const(WIDTH - 3)


def fold(canvas: Canvas, text: bytes, width: int) -> tuple[bytes, bytes]:
    """Break a text in two at the last space that fits."""
    end = 0
    for place in range(len(text)):
        if text[place] == _SPACE:
            end = place
        width -= canvas.glyph_width(text[place])
        if width < 0:
            return text[:end], text[end + 1 :]
    return text, b""


class Table:
    def __init__(self, canvas: Canvas, view: View) -> None:
        self.meadow = Meadow(canvas, view)
        self.panel = Panel(canvas, view, self.meadow)
        self._canvas = canvas
        self.is_out_of_date = False  # The last move has not been put in words yet.
        self._heading = self._first = self._second = b""

    def paint(self) -> None:
        self._canvas.clear(INK)
        self.meadow.paint()
        self.panel.paint()
        self._lines = (Caption(self._canvas, 2, STORY_Y), Caption(self._canvas, 2, STORY_Y + LINE))

    def say(self, heading: bytes, text: bytes = b"") -> None:
        """Set the story, to be drawn at the next update."""
        self.is_out_of_date = False
        self._heading = heading
        width = _STORY_WIDTH - self._canvas.text_width(heading + b" ")
        self._first, self._second = fold(self._canvas, text, width)

    def show_story(self, lines: int = 2) -> None:
        self._lines[0].show(self._heading, GOLD, self._first, CREAM)
        if lines > 1:
            self._lines[1].show(self._second)

    def update(self, seat: int, square: int) -> None:
        self.meadow.update()
        self.panel.update(seat, square)
        self.show_story()
