"""Tells what the last move did, in words, pictures and sound. It sees only one seat's view."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import BOMB, DISK_PART, EMPTY, TRASH
from disk_of_doom.facts import (
    BOUGHT,
    DETAIL,
    DREW,
    DUG,
    FRESH,
    KEPT,
    KIND,
    MOVED,
    NEWEST_CARD,
    PLAYED,
    REFUNDED,
    REPAIRED,
    ROBBED,
    SCANNED,
    SHOWN,
    SOLD,
    SQUARE,
    TURN,
    TURN_BEGAN,
    TURN_MISSED,
    WASHED,
    WHAT,
    WHO,
)
from disk_of_doom.screens.meadow import left_of, top_of
from disk_of_doom.screens.names import EXPLANATION, KEY, NAME, deed, name_of, picture_of, read_card
from disk_of_doom.screens.sprites import CARD_WIDTH, CELL_WIDTH, FIELD_Y
from handheld.art import Sheet
from handheld.lights import FIERY, GOLDEN, ICY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from disk_of_doom.screens.table import Table
    from disk_of_doom.view import View
    from handheld.app import App

_EFFECT_STEP_MS = const(85)
_READING_MS = const(600)
_BESIDE_PAWN = const(11)
_HOLDING_MS = const(450)


class Story:
    def __init__(self, app: App, view: View, table: Table) -> None:
        self._app = app
        self._view = view
        self._table = table
        self._picture = b""  # The card or tile that the last sentence was about.

    def sum_up(self) -> None:
        """Say the one thing worth knowing about the last move, for anyone who skips the telling."""
        self._table.is_out_of_date = False
        for age in range(self._view.facts[FRESH] - 1, -1, -1):
            if self._view.happening(age, KIND) != TURN_MISSED and self.put_in_words(age):
                return

    def tell(self, pause: int) -> Iterator[int]:
        """Act out the last move after `pause` milliseconds."""
        view = self._view
        table = self._table
        if pause:
            yield pause
        has_spoken = False
        for age in range(view.facts[FRESH] - 1, -1, -1):
            kind = view.happening(age, KIND)
            what = view.happening(age, WHAT)
            seat = view.happening(age, WHO)
            square = view.happening(age, DETAIL)
            if kind == SCANNED:
                # The same whatever lies below, so that the others learn nothing.
                yield from self._play_effect("sweep", b"\0\1\2\1\0\3", square, b"C-D-E-b..b")
            elif kind == DUG:
                yield from self._play_effect("dig", b"\0\1\2", square, b"C.D")
            elif kind == WASHED:
                yield from self._play_effect("rain", b"\0\1", square, b"bg")
            elif kind == MOVED:
                self._app.sound.play(b"G")
            if kind in (SCANNED, DUG, WASHED, SHOWN):
                table.meadow.update_square(square)
                yield 0
            if kind in (WASHED, SHOWN):
                yield from self._hold_up(read_card(what)[KEY], square)
            if kind in (TURN_BEGAN, MOVED):
                underfoot = view.players[view.facts[TURN]][SQUARE]
                table.meadow.place_pawns()
                table.panel.update_stack(underfoot)
                yield 0
                table.panel.update(view.facts[TURN], underfoot)
                yield 0
            if (kind == ROBBED or not has_spoken) and self.put_in_words(age):
                has_spoken = kind != TURN_MISSED
                table.is_out_of_date = not has_spoken
                yield from self._announce(kind, what, seat)

    def _announce(self, kind: int, what: int, seat: int) -> Iterator[int]:
        app = self._app
        self._table.show_story(1)
        yield 0
        self._table.show_story()
        if kind == DUG:
            is_treasure = what < TRASH
            app.sound.play(b"ceg-b-" if is_treasure else b"D" if what == EMPTY else b"EC-")
            if is_treasure or what == BOMB:
                app.lights.sparkle(FIERY if what == BOMB else ICY if what == DISK_PART else GOLDEN)
        elif kind != SCANNED:
            app.sound.play(b"Gc")
        yield 0
        if self._picture:
            yield from self._hold_up(self._picture, self._view.players[seat][SQUARE])
        if seat != self._view.seat and kind != SCANNED or kind in (TURN_MISSED, ROBBED):
            yield _READING_MS

    def put_in_words(self, age: int) -> bool:
        """Set the story from one happening, if it is the kind that has words of its own."""
        view = self._view
        say = self._table.say
        kind = view.happening(age, KIND)
        seat = view.happening(age, WHO)
        is_own = seat == view.seat
        # A kept card is held up face down. Words are easier to shield from the others.
        self._picture = b"card" if kind == KEPT else b""
        if kind == KEPT and is_own:
            fields = read_card(view.players[seat][NEWEST_CARD])
            say(b"Kept %s:" % fields[NAME], fields[EXPLANATION])
        elif kind in (DREW, PLAYED, DUG, BOUGHT):
            fields = read_card(view.happening(age, WHAT))
            is_free = kind == DUG and age and view.happening(age - 1, KIND) == REFUNDED
            heading = fields[NAME] if is_own else name_of(view, seat) + b": " + fields[NAME]
            say(heading + b"!", fields[EXPLANATION] + b" AP back!" * is_free)
            self._picture = fields[KEY]
        elif kind == SCANNED and is_own:
            say(b"Beep!", read_card(view.tile(view.happening(age, DETAIL), 0))[NAME])
        elif kind in (KEPT, SCANNED, SOLD, REPAIRED, TURN_MISSED, ROBBED):
            say(name_of(view, seat), deed(view, age))
        else:
            return False
        return True

    def _play_effect(self, name: str, pictures: bytes, square: int, tune: bytes) -> Iterator[int]:
        """Show pictures from a sheet over a square, one after another."""
        canvas = self._app.canvas
        kept = canvas.sprite_count()
        self._app.sound.play(tune)
        sheet = Sheet("disk_of_doom/" + name, CELL_WIDTH)
        effect = canvas.hover(sheet, 0, left_of(square), top_of(square) + 1)
        for picture in pictures:
            effect[0] = picture
            yield _EFFECT_STEP_MS
        canvas.land(kept)

    def _hold_up(self, key: bytes, square: int) -> Iterator[int]:
        canvas = self._app.canvas
        kept = canvas.sprite_count()
        y = top_of(square)
        x = left_of(square) + (_BESIDE_PAWN if y == FIELD_Y else 0)  # The top row has no above.
        picture = canvas.hover(Sheet(picture_of(key), CARD_WIDTH), 0, x, y)
        for rise in (4, 9, 13):
            picture.y = max(FIELD_Y, y - rise)
            yield 35
        yield _HOLDING_MS
        canvas.land(kept)
