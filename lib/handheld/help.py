"""Illustrated help, a page at a time."""

from __future__ import annotations

from micropython import const

from handheld.colours import PEACH
from handheld.keys import LEFT, RIGHT, A, B
from handheld.layout import (
    BADGE_X,
    FLUSH_RIGHT,
    FOOTER_Y,
    GLYPH_LEFT,
    GLYPH_RIGHT,
    HEADER_HEIGHT,
    WIDTH,
)
from handheld.pages import list_pages, read_page
from handheld.prose import Prose
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App

_TEXT_X = const(4)
_TEXT_Y = const(HEADER_HEIGHT + 37)


class Help(Scene):
    """Each page of the book has a picture of the same name, under assets/art/help."""

    can_pause = False
    repeats = False

    def __init__(self, app: App, package: str, topic: str) -> None:
        super().__init__(app)
        self._package = package
        self._keys = list_pages(package + "-help")
        self.page = self._keys.index(topic) if topic else 0

    def paint(self) -> None:
        canvas = self.canvas
        key = self._keys[self.page]
        fields, text = read_page("%s-help/%s" % (self._package, key))
        self.paint_page(fields[0].encode())
        place = b"%c %d/%d %c" % (GLYPH_LEFT, self.page + 1, len(self._keys), GLYPH_RIGHT)
        canvas.text(place, BADGE_X, 0, PEACH, FLUSH_RIGHT)
        canvas.picture("help/%s/%s" % (self._package, key), 0, HEADER_HEIGHT)
        Prose(canvas, text, WIDTH - 2 * _TEXT_X + 2, FOOTER_Y - _TEXT_Y).paint(_TEXT_X, _TEXT_Y)
        self.show_hints(b"Next", b"Close")

    def press(self, key: int) -> None:
        if key == B:
            self.app.close()
        elif key in (A, LEFT, RIGHT):
            self.page = (self.page + (-1 if key == LEFT else 1)) % len(self._keys)
            self.app.repaint()
