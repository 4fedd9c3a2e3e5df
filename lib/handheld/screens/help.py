"""Illustrated help, a page at a time."""

from micropython import const

from handheld.app import App
from handheld.colours import CAVE
from handheld.keys import LEFT, RIGHT, A, B
from handheld.layout import FOOTER_Y, HEADER_HEIGHT, PAGE_TEXT_WIDTH, WIDTH
from handheld.prose import Prose
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import sections, words

_TEXT_X = const(4)
_PICTURE_HEIGHT = const(34)


class Help(Scene):
    """Each section of a package's help book is a page: `title`, `text`, and perhaps `picture`."""

    can_pause = False
    repeats = False

    def __init__(self, app: App, package: str, topic: str) -> None:
        super().__init__(app)
        self.book = package + "/help"
        self._topics = sections(self.book)
        self.page = self._topics.index(topic) if topic else 0

    def paint(self) -> None:
        self.paint_page("")
        self.show_hints(BUTTON_WORDS["next"], BUTTON_WORDS["close"])
        self.bottom = HEADER_HEIGHT  # Of what the page before covered.
        self._show_page()

    def _show_page(self) -> None:
        canvas = self.canvas
        page = words(self.book + "/" + self._topics[self.page])
        y = HEADER_HEIGHT + 3 + (_PICTURE_HEIGHT if "picture" in page else 0)
        prose = Prose(canvas, page["text"], PAGE_TEXT_WIDTH, FOOTER_Y - y)
        self.number_page(page["title"], self.page, len(self._topics))
        canvas.fill(0, HEADER_HEIGHT, WIDTH, self.bottom - HEADER_HEIGHT, CAVE)
        if "picture" in page:
            canvas.picture(page["picture"], 0, HEADER_HEIGHT)
        prose.paint(_TEXT_X, y)
        self.bottom = min(y + prose.height, FOOTER_Y)

    def press(self, key: int) -> None:
        if key == B:
            self.stage.close()
        elif key in (A, LEFT, RIGHT):
            self.page = (self.page + (-1 if key == LEFT else 1)) % len(self._topics)
            self._show_page()
