"""A list of the last few things that everyone saw."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import TRASH
from disk_of_doom.facts import (
    HAPPENINGS_KEPT,
    KIND,
    MOVED,
    REPAIRED,
    TOLD,
    TURN_BEGAN,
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


def paint_recap(session: GameSession, count: int, top: int) -> None:
    """The last `count` happenings, or as many of the newest as fit below `top`."""
    view = session.view
    lines: list[tuple[int, bytes]] = []
    for age in range(min(count, view.facts[TOLD], HAPPENINGS_KEPT)):
        kind = view.happening(age, KIND)
        is_dull = (
            kind in (TURN_BEGAN, MOVED, REPAIRED)
            or kind == WASHED
            and view.happening(age, WHAT) >= TRASH
        )
        if not is_dull and len(lines) < (FOOTER_Y - top) // (LINE + 1):
            words = deed(view, age)
            lines += [(view.happening(age, WHO), words)] if words else []
    for seat, words in reversed(lines):
        session.canvas.stamp(session.table.meadow.pawns, TOKEN + number_of(view, seat), 3, top)
        session.canvas.text(words, 13, top, PEACH)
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
