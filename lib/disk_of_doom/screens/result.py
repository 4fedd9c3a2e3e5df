"""The end of a game: who won, how, and what everyone found."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import BOMB
from disk_of_doom.facts import BY_DISK, BY_POINTS, CASH, ENDING, FOUND, WINNERS
from disk_of_doom.screens.names import name_of, number_of, picture_of, portrait_of
from disk_of_doom.screens.session import REMATCH, SETUP
from disk_of_doom.screens.sprites import CARD_WIDTH, TOKEN
from handheld.colours import CLAY, CREAM, GOLD, PEACH, SOIL
from handheld.keys import A, B
from handheld.layout import CENTRED, FLUSH_RIGHT, FOOTER_Y, GLYPH_STAR, HEADER_HEIGHT, MIDDLE, WIDTH
from handheld.lights import GOLDEN
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.session import GameSession
    from handheld.app import App

_GUARD_MS = const(900)
_ROW_HEIGHT = const(24)
_REASON_Y = const(FOOTER_Y - 11)
_FINDS_X = const(28)


class Result(Scene):
    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app)
        self._session = session
        self._view = session.view
        app.guard(_GUARD_MS)
        app.sound.play(b"CEGc-Gc-eg----")
        app.lights.sparkle(GOLDEN, 30)

    def paint(self) -> None:
        view = self._view
        seats = range(len(view.players))
        winners = [seat for seat in seats if view.facts[WINNERS] >> seat & 1]
        self.paint_page(b"A shared win!" if winners[1:] else name_of(view, winners[0]) + b" wins!")
        others = [seat for seat in seats if seat not in winners]
        others.sort(key=lambda seat: seat - len(seats) * view.score(seat))
        pitch = (_REASON_Y - HEADER_HEIGHT) // len(seats)
        for row, seat in enumerate(winners + others):
            y = HEADER_HEIGHT + 1 + row * pitch + (pitch - _ROW_HEIGHT) // 2
            self._paint_player(seat, y, seat in winners)
        if view.facts[ENDING] == BY_POINTS:
            reason = b"First to %d VP" % view.goal
        elif view.facts[ENDING] == BY_DISK:
            reason = b"The Disk of Doom is whole!"
            disk = picture_of(b"the-disk-hums")
            self.canvas.picture(disk, WIDTH - CARD_WIDTH - 2, FOOTER_Y - CARD_WIDTH)
        else:
            is_tied = others and view.score(others[0]) == view.score(winners[0])
            reason = (
                b"No soil left: won on a tie-break" if is_tied else b"No soil left: most VP wins"
            )
        self.canvas.text(reason, MIDDLE, _REASON_Y + 1, GOLD, CENTRED)
        self.show_hints(b"Rematch", b"Seats")

    def press(self, key: int) -> None:
        if key == A:
            self.app.switch(REMATCH, self._session)
        elif key == B:
            self.app.switch(SETUP, self._session)

    def _paint_player(self, seat: int, y: int, has_won: bool) -> None:
        canvas = self.canvas
        view = self._view
        meadow = self._session.table.meadow
        player = view.players[seat]
        name = name_of(view, seat)
        canvas.fill(2, y + 1, WIDTH - 4, _ROW_HEIGHT - 2, CLAY if has_won else SOIL)
        canvas.picture(portrait_of(name), 1, y)
        canvas.stamp(meadow.pawns, TOKEN + number_of(view, seat), _FINDS_X, y + 2)
        x = canvas.text(name, _FINDS_X + 9, y + 2, CREAM)
        if has_won:
            canvas.text(b"won!", x + 3, y + 2, GOLD)
        standing = b"$%d  %c%d" % (player[CASH], GLYPH_STAR, view.score(seat))
        canvas.text(standing, WIDTH - 4, y + 2, GOLD, FLUSH_RIGHT)
        x = _FINDS_X
        for tile in range(BOMB + 1):
            if player[FOUND + tile]:
                canvas.stamp(meadow.things, tile, x, y + 13)
                x = canvas.number(player[FOUND + tile], x + 9, y + 13, PEACH) + 2
