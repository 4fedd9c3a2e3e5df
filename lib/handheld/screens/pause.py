"""The pause menu, which is the same in every game."""

from handheld.app import App
from handheld.colours import ORANGE
from handheld.keys import START
from handheld.layout import BADGE_X, FLUSH_RIGHT, HEADER_HEIGHT, WIDTH
from handheld.scene import BUTTON_WORDS
from handheld.screens.menu import Menu
from handheld.text import words

_WORDS = words("handheld/pause")


class Pause(Menu):
    """A page that it opens takes its place, so closing that goes straight back to the game."""

    can_pause = False
    title = _WORDS["paused"]

    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app, 4, HEADER_HEIGHT + 4, WIDTH - 8)
        self.topic = topic
        if self.session:
            self.items = [(_WORDS["resume"], self.back)] + self.session.pause_items()
            self.items.append((_WORDS["help"], self.open_help))
            self.items.append((_WORDS["settings"], self._open_settings))
            self.items.append((_WORDS["leave"], self.stage.leave))

    def paint(self) -> None:
        self.paint_page(self.title)
        if self.app.saves.trouble:
            self.canvas.text(_WORDS["cannot-save"], BADGE_X - 1, 0, ORANGE, FLUSH_RIGHT)

    def describe(self) -> None:
        self.show_hints(BUTTON_WORDS["choose"], BUTTON_WORDS["back"])

    def press(self, key: int) -> None:
        if key == START:
            self.back()
        else:
            super().press(key)

    def open_help(self) -> None:
        package = self.session.package if self.session else "handheld"
        self.back()
        self.stage.open("handheld.screens.help.Help", package, self.topic)

    def _open_settings(self) -> None:
        self.back()
        self.stage.open("handheld.screens.settings.Settings", self.topic)
