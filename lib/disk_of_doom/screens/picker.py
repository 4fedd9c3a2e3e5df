"""A cursor on the field: to look at stacks, or to aim an Old Map or a Lift."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import LIFT, OLD_MAP
from disk_of_doom.facts import SQUARE
from disk_of_doom.field import NOWHERE, beside
from disk_of_doom.moves import aimed
from disk_of_doom.screens.meadow import left_of, top_of
from disk_of_doom.screens.play import DIRECTION_OF_KEY
from handheld.art import Sheet
from handheld.keys import FIRST_DIRECTION, A, B
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.session import GameSession
    from handheld.app import App

_CORNERS_WIDTH = const(19)


class Picker(Scene):
    """`card` is the card being aimed, or 0 just to look."""

    def __init__(self, app: App, session: GameSession, card: int) -> None:
        super().__init__(app)
        self._session = session
        self._view = session.view
        self._card = card
        self.square = self._view.players[self._view.seat][SQUARE]
        if card == LIFT:
            session.table.say(b"Lift:", b"pick a square to hop to.")
        elif card == OLD_MAP:
            session.table.say(b"Old Map:", b"pick a stack to see.")
        else:
            session.table.say(b"Look around.", b"The stack you point at is shown on the right.")

    def paint(self) -> None:
        self._session.table.paint()
        self._corners = self.canvas.hover(Sheet("corners", _CORNERS_WIDTH), 0, 0, 0)
        self.paint_footer()

    def update(self) -> None:
        self._session.table.update(self._view.seat, self.square)
        self.canvas.flush()
        self._corners.x = left_of(self.square)
        self._corners.y = top_of(self.square) - 1
        self.show_hints(b"Here" if self._card else b"Done", b"Back")

    def topic(self) -> str:
        return "field"

    def press(self, key: int) -> None:
        session = self._session
        view = self._view
        if key >= FIRST_DIRECTION:
            square = beside(self.square, DIRECTION_OF_KEY[key - FIRST_DIRECTION])
            self.square = self.square if square == NOWHERE else square
            self.app.sound.play(b"g")
        elif key == A and self._card:
            move = view.own(aimed(self._card, self.square))
            is_pointless = self._card == LIFT and self.square == view.players[view.seat][SQUARE]
            if is_pointless or view.refusal(move):
                self.app.sound.play(b"C")
                return
            session.make(move)
            session.table.say(b"You hop over." if self._card == LIFT else b"The map shows it all.")
            self.app.sound.play(b"Gc")
            self._card = 0
        elif key in (A, B):
            session.table.say(b"")
            if key == B:
                session.open_pack()
            else:
                session.put_pack_away()
