"""A box over the screen, with something to say or a question to ask."""

from micropython import const

from handheld.app import App
from handheld.art import Sheet
from handheld.colours import GOLD
from handheld.layout import DIALOG_TEXT_WIDTH, FACE_TEXT_WIDTH, FOOTER_Y, WIDTH
from handheld.prose import Prose, paint_box
from handheld.scene import BUTTON_WORDS
from handheld.screens.menu import ROW_HEIGHT, Menu
from handheld.text import words
from tabletop.types import Action

_MARGIN = const(2)
_BOX_WIDTH = WIDTH - 2 * _MARGIN
_INSET = const(8)
_TITLE_HEIGHT = const(18)
_FACE_SIZE = const(24)


class Dialog(Menu):
    """Its page has a `title` and `text`, and may have a `face` and `answers`, parted by bars.

    The cursor starts on the first answer, so that one must be harmless. B answers nothing.
    """

    can_pause = False
    is_box = True

    def __init__(
        self, app: App, page: str | dict[str, str], actions: tuple[Action | None, ...]
    ) -> None:
        page = words(page) if isinstance(page, str) else page
        self.title, self.face = page["title"], page.get("face", "")
        self.actions = actions
        width = FACE_TEXT_WIDTH if self.face else DIALOG_TEXT_WIDTH
        self._text_x = _INSET + DIALOG_TEXT_WIDTH - width
        answers = page.get("answers", BUTTON_WORDS["ok"]).split("|")
        answers_height = len(answers) * ROW_HEIGHT + 5
        room = FOOTER_Y - 6 - _TITLE_HEIGHT - answers_height
        self._prose = Prose(app.canvas, page["text"], width, room)
        prose_height = _TITLE_HEIGHT + max(_FACE_SIZE // 2 + 2, self._prose.height)
        self.height = prose_height + answers_height + 2
        self._box_y = (FOOTER_Y - self.height) // 2
        super().__init__(app, _INSET, self._box_y + 1 + prose_height, WIDTH - 2 * _INSET)
        self.items = [(answer.strip(), self._answer) for answer in answers]

    def paint(self) -> None:
        canvas = self.canvas
        y = self._box_y
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["choose" if self.items[1:] else "ok"], BUTTON_WORDS["back"])
        canvas.flush(at_once=True)
        paint_box(canvas, _MARGIN, y, _BOX_WIDTH, self.height)
        if self.face:  # As a sprite, it keeps its own colours over a tinted screen.
            canvas.add_sprite(Sheet("faces/" + self.face, _FACE_SIZE), 0, _INSET - 1, y + 6)
        canvas.text(self.title, self._text_x, y + 5, GOLD)
        self._prose.paint(self._text_x, y + _TITLE_HEIGHT - 2)

    def _answer(self) -> None:
        self.stage.close(self.actions[self.cursor] if self.cursor < len(self.actions) else None)
