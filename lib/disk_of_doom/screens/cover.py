"""The screen shown while the handheld changes hands. It holds only what everyone has seen."""

from __future__ import annotations

from micropython import const

from disk_of_doom.facts import (
    CAUGHT_UP,
    DREW,
    FRESH,
    HAPPENINGS_KEPT,
    KEPT,
    KIND,
    PLAYED,
    SHOP_OPEN,
    SITTER,
    TOLD,
    TURN,
    WHO,
)
from disk_of_doom.screens.names import name_of, portrait_of
from disk_of_doom.screens.options import interrupt, waiting_people
from disk_of_doom.screens.recap import paint_recap
from handheld.colours import INK
from handheld.keys import SELECT, A, B
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.session import GameSession
    from handheld.app import App

_GUARD_MS = const(300)
_RECAP_Y = const(54)


class Cover(Scene):
    def __init__(self, app: App, session: GameSession, seat: int) -> None:
        super().__init__(app)
        self._session = session
        self._seat = seat
        app.guard(_GUARD_MS)  # The A that ended the last turn must not lift the cover too.

    def paint(self) -> None:
        canvas = self.canvas
        session = self._session
        view = session.view
        player = view.players[self._seat]
        name = name_of(view, self._seat)
        canvas.backdrop("disk_of_doom/meadow")
        canvas.picture(portrait_of(name), 6, 6)
        canvas.text(b"Next up: " + name if player[SITTER] else b"Pass to " + name, 35, 8, INK)
        is_in_turn = self._seat == view.facts[TURN]
        if not player[SITTER]:
            canvas.text(b"No peeking!" if is_in_turn else b"Out of turn. No peeking!", 35, 19, INK)
        paint_recap(session, view.facts[TOLD] - player[CAUGHT_UP], _RECAP_Y)
        self.paint_footer()
        self._can_interrupt = is_in_turn and waiting_people(session)
        self.show_hints(
            b"Ready", b"" if is_in_turn else b"Back", b"Cut in" if self._can_interrupt else b""
        )

    def topic(self) -> str:
        return "secrets"

    def press(self, key: int) -> None:
        if key == A:
            self._lift()
        elif key == B and self._seat != self._session.view.facts[TURN]:
            self._session.carry_on(True)
        elif key == SELECT and self._can_interrupt:
            interrupt(self._session)

    def _lift(self) -> None:
        session = self._session
        if self._seat in session.people:
            session.hand_to(self._seat)
        if self._seat == session.view.facts[TURN]:
            self._bring_up_event()
            session.carry_on()
        else:
            session.open_pack()

    def _bring_up_event(self) -> None:
        """Act out the turn's event, or if someone has moved since, at least say what it was."""
        session = self._session
        view = session.view
        for age in range(HAPPENINGS_KEPT if view.facts[SHOP_OPEN] else 0):
            if (
                view.happening(age, KIND) in (DREW, KEPT, PLAYED)
                and view.happening(age, WHO) == self._seat
            ):
                session.has_news = age < view.facts[FRESH]
                session.story.put_in_words(age)
                return
