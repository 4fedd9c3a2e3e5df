"""A box over the screen, with something to say or a question to ask."""

from __future__ import annotations

from micropython import const

from handheld.colours import CAVE, GOLD, INK, SAND
from handheld.layout import FOOTER_Y, WIDTH
from handheld.menu import ROW_HEIGHT, Menu
from handheld.pages import read_page
from handheld.prose import Prose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.app import App
    from handheld.pages import Page

_MARGIN = const(3)
_INSET = const(8)
_TITLE_HEIGHT = const(18)
_PORTRAIT_SIZE = const(24)


class Dialog(Menu):
    """Its page's fields are a title, a portrait and the answers.

    The cursor starts on the first answer, so that one must be harmless. B answers nothing.
    """

    can_pause = False
    is_box = True

    def __init__(
        self, app: App, page: str | Page, actions: tuple[Callable[[], None] | None, ...]
    ) -> None:
        fields, text = read_page(page) if isinstance(page, str) else page
        self._title, self._portrait = fields[:2]
        self._actions = actions
        self._text_x = _INSET + (_PORTRAIT_SIZE + _MARGIN if self._portrait else 0)
        answers = fields[2:]
        answers_height = len(answers) * ROW_HEIGHT + 5
        room = FOOTER_Y - 2 * _MARGIN - _TITLE_HEIGHT - answers_height
        self._prose = Prose(app.canvas, text, WIDTH - _INSET + 2 - self._text_x, room)
        prose_height = _TITLE_HEIGHT + max(_PORTRAIT_SIZE // 2 + 2, self._prose.height)
        self._height = prose_height + answers_height
        self._box_y = (FOOTER_Y - self._height) // 2
        super().__init__(app, _INSET, self._box_y + prose_height, WIDTH - 2 * _INSET)
        self.items = [(answer.encode(), self._answer) for answer in answers]

    def paint(self) -> None:
        super().paint()
        canvas = self.canvas
        y = self._box_y
        canvas.fill(_MARGIN - 1, y - 1, WIDTH - 2 * _MARGIN + 2, self._height + 2, INK)
        canvas.fill(_MARGIN + 1, y + 1, WIDTH - 2 * _MARGIN - 2, self._height - 2, CAVE)
        canvas.outline(_MARGIN, y, WIDTH - 2 * _MARGIN, self._height, SAND)
        if self._portrait:
            canvas.picture("faces/" + self._portrait, _INSET - 1, y + 5)
        canvas.text(self._title.encode(), self._text_x, y + 4, GOLD)
        self._prose.paint(self._text_x, y + _TITLE_HEIGHT - 3)
        self.paint_footer()
        self.show_hints(b"Choose" if len(self.items) > 1 else b"OK", b"Back")

    def _answer(self) -> None:
        self.app.close()
        action = self._actions[self.cursor] if self.cursor < len(self._actions) else None
        if action:
            action()
