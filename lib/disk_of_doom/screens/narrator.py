"""Acts out the rules' reports in pictures and sound, as one seat sees them."""

from __future__ import annotations

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import BOMB, CARDS, DISK_PART, EMPTY, TRASH
from disk_of_doom.progress.album import find_of, key_of
from disk_of_doom.screens.play_area import PlayArea, left_of, top_of
from disk_of_doom.screens.sprites import CARD_SIZE, CELL_WIDTH, FIELD_Y
from disk_of_doom.screens.wording import Message
from handheld.art import Sheet
from handheld.lights import FIERY, GOLDEN, ICY
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from disk_of_doom.position import Entry, Report
    from disk_of_doom.session import GameSession

_FRAME_MS = const(60)
_GLANCE_MS = const(200)
_READING_MS = const(300)  # The caption then stays while a computer player thinks, and walks.
_POLL_MS = const(10)
_EFFECT_SIZE = const(20)
_BLAST_SIZE = const(30)


class Narrator:
    """Each public method is an animation. `caption` is what the move comes to, in words."""

    def __init__(self, session: GameSession, area: PlayArea, caption: Message) -> None:
        self.session = session
        self.area = area
        self.caption = caption
        self.view = session.view
        self.canvas = session.app.canvas
        self.sound = session.app.sound
        self.lights = session.app.lights

    def act_out(self, news: list[Report]) -> Iterator[int]:
        for deed, outcomes in news:
            if deed.kind == deeds.TURN_MISSED:
                text = phrase("disk_of_doom/captions/rival", "missed-a-turn")
                self.area.say(Message(text, name=self.session.seats[deed.seat].name))
                yield 4 * _READING_MS
            elif deed.kind == deeds.TURN_BEGAN:
                self.area.point(self.view.players[deed.seat].square)
            elif deed.kind == deeds.MOVED:
                self.sound.play("disk_of_doom/step")
            elif deed.kind == deeds.SCANNED:
                yield from self._sweep(deed.square)
            elif deed.kind == deeds.DUG:
                yield from self._dig(deed)
            else:
                yield from self._show_card(deed)
            for outcome in outcomes:
                yield from self._show_outcome(outcome)
            yield 0
        while self.view.turn not in self.session.people and not self.sound.is_quiet():
            yield _POLL_MS  # Here the board sleeps, which it would not in `think`.

    def _announce(self, seat: int) -> Iterator[int]:
        self.area.panel.update(seat)
        yield 0
        self.area.say(self.caption)

    def _sweep(self, square: int) -> Iterator[int]:
        """It is the same whatever it finds."""
        self.sound.play("disk_of_doom/scan")
        yield from self._flick("sweep", _EFFECT_SIZE, (0, 1, 2, 1, 3), square)
        self.area.draw_squares([square])
        yield 0

    def _dig(self, deed: Entry) -> Iterator[int]:
        tile, square = deed.card, deed.square
        self.sound.play("disk_of_doom/dig")
        yield from self._flick("dig", _EFFECT_SIZE, (0, 1, 2), square)
        self.area.draw_squares([square])
        self.area.point(square)
        yield 0
        if tile == BOMB:
            yield from self._blast(square)
        yield from self._announce(deed.seat)
        if tile < TRASH:
            self.sound.play("disk_of_doom/treasure")
            self.lights.sparkle(ICY if tile == DISK_PART else GOLDEN)
        else:
            self.sound.play("disk_of_doom/nothing" if tile == EMPTY else "disk_of_doom/trash")
        picture = "finds/" + key_of(find_of(tile, deed.amount))
        yield from self._hold_up(picture, square, _READING_MS + _GLANCE_MS)

    def _blast(self, square: int) -> Iterator[int]:
        self.lights.sparkle(FIERY)
        self.sound.play("disk_of_doom/flash")
        yield from self._flick("flash", _BLAST_SIZE, (0,), square)
        self.sound.play("disk_of_doom/bomb")
        yield from self._flick("fire", _BLAST_SIZE, (0, 1, 0, 1), square)
        self.sound.play("disk_of_doom/smoke")
        yield from self._flick("smoke", _BLAST_SIZE, (0, 0, 1, 1), square)

    def _show_card(self, deed: Entry) -> Iterator[int]:
        yield from self._announce(deed.seat)
        self.sound.play("disk_of_doom/card")
        square = self.view.players[deed.seat].square
        if deed.kind == deeds.KEPT:  # Face down. Words are easier to shield from the others.
            yield from self._hold_up("cards/card", square, _GLANCE_MS)
        else:
            yield from self._hold_up("cards/" + CARDS[deed.card].key, square, _READING_MS)

    def _show_outcome(self, outcome: Entry) -> Iterator[int]:
        kind, square = outcome.kind, outcome.square
        if kind in (deeds.GLIMPSED, deeds.MAPPED):
            yield from self._sweep(square)
        elif kind == deeds.RODE:
            self.sound.play("disk_of_doom/step")
            self.area.place_pawns()
        elif kind in (deeds.WASHED, deeds.SHOWN):
            if kind == deeds.WASHED:
                self.sound.play("disk_of_doom/rain")
                yield from self._flick("rain", _EFFECT_SIZE, (0, 1), square)
            if outcome.card < TRASH:
                yield from self._hold_up("cards/" + CARDS[outcome.card].key, square, _READING_MS)
            self.area.draw_squares([square])
            yield 0

    def _flick(self, name: str, size: int, frames: tuple[int, ...], square: int) -> Iterator[int]:
        """Show the `frames` of a sheet over a square, one after another."""
        margin = (CELL_WIDTH - size) // 2
        x, y = left_of(square) + margin, top_of(square) + margin
        sprite = self.canvas.add_sprite(Sheet("disk_of_doom/" + name, size), 0, x, y)
        for frame in frames:
            sprite[0] = frame
            yield _FRAME_MS
        self.canvas.remove_sprites(len(self.canvas.sprites) - 1)

    def _hold_up(self, picture: str, square: int, wait: int) -> Iterator[int]:
        y = top_of(square)
        x = left_of(square) + (9 if y == FIELD_Y else 0)  # In the top row it goes beside.
        sprite = self.canvas.add_sprite(Sheet("disk_of_doom/" + picture, CARD_SIZE), 0, x, y)
        for rise in (4, 10, 15):
            sprite.y = max(FIELD_Y - 5, y - rise)
            yield 35
        yield wait
        self.canvas.remove_sprites(len(self.canvas.sprites) - 1)
