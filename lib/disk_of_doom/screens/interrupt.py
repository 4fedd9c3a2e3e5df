"""Asks who wants to play a card or make a repair out of turn."""

from __future__ import annotations

from micropython import const

from disk_of_doom.screens.names import name_of
from disk_of_doom.screens.options import waiting_people
from handheld.colours import INK
from handheld.layout import WIDTH
from handheld.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.session import GameSession
    from handheld.app import App


class Interrupt(Menu):
    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app, 4, 58, WIDTH - 8)
        self._session = session
        self._seats = waiting_people(session)
        self.items = [(name_of(session.view, seat), self._choose) for seat in self._seats]

    def paint(self) -> None:
        super().paint()
        self.canvas.backdrop("disk_of_doom/meadow")
        self.canvas.text(b"Who wants to play a card", 6, 4, INK)
        self.canvas.text(b"or make a repair?", 6, 14, INK)
        self.paint_footer()
        self.show_hints(b"Choose", b"Back")

    def topic(self) -> str:
        return "cards"

    def back(self) -> None:
        self._session.carry_on(True)

    def _choose(self) -> None:
        self._session.cover_for(self._seats[self.cursor])
