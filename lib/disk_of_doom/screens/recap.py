"""A list of the last few things that everyone saw."""

from __future__ import annotations

from micropython import const

from disk_of_doom.facts import (
    BOUGHT,
    DREW,
    DUG,
    HAPPENINGS_KEPT,
    KEPT,
    KIND,
    PLAYED,
    ROBBED,
    SCANNED,
    SOLD,
    TURN_MISSED,
    WHAT,
    WHO,
)
from disk_of_doom.screens.names import NAME, number_of, read_card
from disk_of_doom.screens.sprites import TOKEN
from handheld.colours import PEACH
from handheld.keys import A, B
from handheld.layout import FOOTER_Y, HEADER_HEIGHT, LINE
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.session import GameSession
    from handheld.app import App

_DEEDS = {
    DUG: b"dug up %s",
    DREW: b"drew %s",
    PLAYED: b"played %s",
    BOUGHT: b"bought %s",
    SOLD: b"sold %s",
    ROBBED: b"had a disk part taken",
    KEPT: b"kept a card",
    SCANNED: b"scanned",
    TURN_MISSED: b"missed a turn: the bomb",
}


def paint_recap(session: GameSession, count: int, top: int) -> None:
    """The last `count` happenings, or as many of the newest as fit below `top`."""
    view = session.view
    ages = [
        age for age in range(min(count, HAPPENINGS_KEPT)) if view.happening(age, KIND) in _DEEDS
    ]
    for age in reversed(ages[: (FOOTER_Y - top) // (LINE + 1)]):
        deed = _DEEDS[view.happening(age, KIND)]
        if b"%" in deed:
            deed %= read_card(view.happening(age, WHAT))[NAME]
        token = TOKEN + number_of(view, view.happening(age, WHO))
        session.canvas.stamp(session.table.meadow.pawns, token, 6, top)
        session.canvas.text(deed, 17, top, PEACH)
        top += LINE + 1


class Recap(Scene):
    can_pause = False

    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app)
        self._session = session

    def paint(self) -> None:
        self.paint_page(b"What happened?")
        paint_recap(self._session, HAPPENINGS_KEPT, HEADER_HEIGHT + 4)
        self.show_hints(b"", b"Back")

    def press(self, key: int) -> None:
        if key in (A, B):
            self.app.close()
