"""A list of the last few things that everyone saw."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import TRASH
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
    WASHED,
    WHAT,
    WHO,
)
from disk_of_doom.screens.names import deed, number_of
from disk_of_doom.screens.sprites import TOKEN
from handheld.colours import PEACH
from handheld.keys import A, B
from handheld.layout import FOOTER_Y, HEADER_HEIGHT, LINE
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.session import GameSession
    from handheld.app import App

# When there is no room for everything, the kinds in an earlier group come first.
_KINDS_WORTH_TELLING = (
    (ROBBED, TURN_MISSED),
    (DUG, DREW, PLAYED, BOUGHT, SOLD, WASHED),
    (KEPT, SCANNED),
)


def paint_recap(session: GameSession, count: int, top: int) -> None:
    """The last `count` happenings, or as many of the weightiest and newest as fit below `top`."""
    view = session.view
    ages = [
        age
        for kinds in _KINDS_WORTH_TELLING
        for age in range(min(count, HAPPENINGS_KEPT))
        if view.happening(age, KIND) in kinds
        and (view.happening(age, KIND) != WASHED or view.happening(age, WHAT) < TRASH)
    ]
    for age in sorted(ages[: (FOOTER_Y - top) // (LINE + 1)], reverse=True):
        token = TOKEN + number_of(view, view.happening(age, WHO))
        session.canvas.stamp(session.table.meadow.pawns, token, 3, top)
        session.canvas.text(deed(view, age), 13, top, PEACH)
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
