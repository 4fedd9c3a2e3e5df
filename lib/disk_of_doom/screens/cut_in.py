"""Asks who wants to play a card or make a repair out of turn."""

from micropython import const

from disk_of_doom.session import GameSession
from handheld.app import App
from handheld.colours import GOLD
from handheld.layout import LINE, WIDTH
from handheld.scene import BUTTON_WORDS
from handheld.screens.menu import Menu
from handheld.text import phrase

_TOP = const(35)


class CutIn(Menu):
    session: GameSession
    topic = "cards"

    def __init__(self, app: App) -> None:
        super().__init__(app, 4, _TOP + 2 * LINE + 6, WIDTH - 8)
        session = self.session
        self.seats = [seat for seat in session.people if seat != session.view.turn]
        self.items = [(session.seats[seat].name, self.cut_in) for seat in self.seats]

    def paint(self) -> None:
        self.canvas.backdrop("disk_of_doom/camp")
        for line, text in enumerate(phrase("disk_of_doom/handover", "who-cuts-in").split(" | ")):
            self.canvas.text(text, 6, _TOP + line * LINE, GOLD)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["choose"], BUTTON_WORDS["back"])

    def back(self) -> None:
        self.session.hand_back()

    def cut_in(self) -> None:
        if self.session.has_covers:
            self.stage.switch("disk_of_doom.screens.cover.Cover", self.seats[self.cursor])
        else:
            self.session.hand_to(self.seats[self.cursor])
