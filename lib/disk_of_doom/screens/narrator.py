"""Acts out the rules' reports in pictures and sound, as one seat sees them."""

from displayio import Group, TileGrid
from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import BOMB, CARDS, DISK_PART, EMPTY, TRASH
from disk_of_doom.position import SIDE, SQUARES, Entry, Report
from disk_of_doom.progress.album import find_of, key_of
from disk_of_doom.screens import sprites
from disk_of_doom.screens.play_area import PlayArea, left_of, top_of
from disk_of_doom.screens.sprites import CARD_SIZE
from disk_of_doom.screens.wording import Message, card_words
from disk_of_doom.session import GameSession
from handheld.art import Sheet, load_picture
from handheld.colours import CREAM, GOLD, INK
from handheld.layout import CENTRED, LINE, WIDTH
from handheld.lights import FIERY, GOLDEN, ICY
from handheld.text import phrase
from tabletop.types import Animation

_STEP_MS = const(35)
_FRAME_MS = const(60)
_GLANCE_MS = const(200)
_CARD_MS = const(550)
# A find's two lines have been up for half a second by then, and stay through any steps and scans.
_READING_MS = const(1450)

_EFFECT_SIZE = const(20)
_BLAST_SIZE = const(30)
_BIG_CARD_X = const(26)  # It covers the three middle columns.
_BIG_CARD_Y = const(23)
_BIG_CARD_MIDDLE = const(57)
_FLIGHT_STEPS = const(8)
_MOOD_SIZE = const(17)


class Narrator:
    """Its generators are animations. `caption` is what the move comes to, in words."""

    def __init__(self, session: GameSession, area: PlayArea, caption: Message) -> None:
        self.session = session
        self.area = area
        self.caption = caption
        self.view = session.view
        self.canvas = session.app.canvas
        self.sound = session.app.sound

    def act_out(self, news: list[Report]) -> Animation:
        for report in news:
            kind, seat = report.deed.kind, report.deed.seat
            if kind == deeds.TURN_MISSED:
                text = phrase("disk_of_doom/captions/rival", "missed-a-turn")
                yield from self._say(Message(text, name=self.session.seats[seat].name))
                yield from self._react(seat, False)
                yield 2 * _CARD_MS
                self._clear()
            elif kind == deeds.TURN_BEGAN:
                self.area.point(self.view.players[seat].square)
                yield 0
                self.area.panel.update(seat)
            elif kind == deeds.SCANNED:
                yield from self._scan(report)
            elif kind == deeds.DUG:
                yield from self._dig(report)
            else:
                yield from self._show_card(report)
            yield 0

    def _scan(self, report: Report) -> Animation:
        """Nothing in it depends on what was found, unless nobody could overhear."""
        view, deed = self.view, report.deed
        yield from self._sweep(deed)
        yield from self._show_outcomes(report)
        if deed.seat == view.seat and not self.session.has_covers:
            best = min(view.tile(deed.square, depth) for depth in range(deed.amount))
            if best < TRASH:
                self.sound.play("disk_of_doom/beep-treasure")
            elif best != EMPTY:
                self.sound.play("disk_of_doom/beep-trash")

    def _sweep(self, entry: Entry) -> Animation:
        is_own = entry.seat == self.view.seat
        self.sound.play("disk_of_doom/scan")
        frames = (0, 1, 2, 1, 3) if is_own else (0, 2, 3)
        yield from self._flick("sweep", frames, entry.square)
        while is_own and not self.sound.is_quiet():
            yield _STEP_MS  # Drawing what was found could be heard in the tune's timing.
        self.area.draw_squares([entry.square])
        yield 0

    def _dig(self, report: Report) -> Animation:
        seat, tile, square = report.deed.seat, report.deed.card, report.deed.square
        picture = "finds/" + key_of(find_of(tile, report.deed.amount))
        is_own = seat == self.view.seat
        self.sound.play("disk_of_doom/dig")
        yield from self._flick("dig", (0, 1, 2), square)
        self.area.draw_squares([square])
        self.area.point(square)
        yield 0
        if tile == BOMB:
            yield from self._blast(picture, seat, square)
        yield from self._say(self.caption)
        if tile < TRASH:
            self.session.app.lights.sparkle(ICY if tile == DISK_PART else GOLDEN)
        if self.session.is_new_find:
            self.sound.play("disk_of_doom/new-find")
            yield from self._lay_card("find-card", picture, 3, 38)
            title = phrase("disk_of_doom/captions/own", "new-find")
            self.canvas.text(title, _BIG_CARD_MIDDLE, _BIG_CARD_Y + 2, INK, CENTRED)
            yield _READING_MS + 2 * _CARD_MS
            yield from self._lift_card()
        elif tile != BOMB:
            if tile < TRASH:
                self.sound.play("disk_of_doom/treasure")
            else:
                self.sound.play("disk_of_doom/nothing" if tile == EMPTY else "disk_of_doom/trash")
            yield from self._hold_up(picture, square)
        yield from self._show_outcomes(report)
        if tile != EMPTY and (tile != TRASH or report.outcomes or not is_own):
            yield from self._react(seat, tile < TRASH)
        yield _CARD_MS if is_own else _READING_MS

    def _blast(self, picture: str, seat: int, square: int) -> Animation:
        """The bomb trembles, goes off, and throws its finder in the air."""
        self.sound.play("disk_of_doom/flash")
        yield from self._hold_up(picture, square)
        for step in range(8):
            self.canvas.sprites[-1].x += 1 if step % 2 else -1
            yield 2 * _STEP_MS
        self._clear()
        self.sound.play("disk_of_doom/bomb")
        self.session.app.lights.sparkle(FIERY)
        blast = Sheet("disk_of_doom/blast/1", _BLAST_SIZE)
        self.canvas.add_sprite(blast, 0, 0, 0)
        margin = sprites.CELL_WIDTH // 2 - _BLAST_SIZE
        self._enlarge(2, left_of(square) + margin, top_of(square) + margin)
        for frame, rise in enumerate((6, 24, 32, 28, 14), 1):
            load_picture(f"disk_of_doom/blast/{frame}", blast.bitmap)
            self.area.pawns[seat].y = top_of(square) - rise
            yield 2 * _FRAME_MS
        self._clear()
        self.sound.play("disk_of_doom/smoke")
        self.area.place_pawns()

    def _show_card(self, report: Report) -> Animation:
        """An event is laid on the field. A rival's kept card, or a trade, is only held up."""
        kind, seat, card = report.deed.kind, report.deed.seat, report.deed.card
        is_own = seat == self.view.seat
        square = self.view.players[seat].square
        if kind == deeds.DREW or kind == (deeds.KEPT if is_own else deeds.PLAYED):
            yield from self._show_event(self.view.hand[-1] if kind == deeds.KEPT else card, seat)
        else:
            yield from self._say(self.caption)
            self.sound.play("disk_of_doom/card")
            key = "card" if kind == deeds.KEPT else CARDS[card].key
            yield from self._hold_up("cards/" + key, square)
            yield _FRAME_MS if kind == deeds.KEPT else _GLANCE_MS  # Its back has nothing to read.
            self._clear()
        yield from self._say(self.caption)
        yield from self._show_outcomes(report)

    def _show_event(self, card: int, seat: int) -> Animation:
        title, effect = card_words(card)
        is_own = seat == self.view.seat
        book = "disk_of_doom/captions/own" if is_own else "disk_of_doom/captions/rival"
        name = self.session.seats[seat].name
        yield from self._say(Message(phrase(book, "card"), name=name, card=title, text=effect))
        self.sound.play("disk_of_doom/event")
        yield from self._lay_card("event-card", "cards/" + CARDS[card].key, 2, 31)
        upper, _, lower = title.rpartition(" ")
        y = _BIG_CARD_Y + 48
        self.canvas.text(upper, _BIG_CARD_MIDDLE, y, INK, CENTRED)
        self.canvas.text(lower, _BIG_CARD_MIDDLE, y + (LINE if upper else LINE // 2), INK, CENTRED)
        yield _CARD_MS + 2 * _GLANCE_MS if is_own else _CARD_MS
        yield from self._lift_card()

    def _show_outcomes(self, report: Report) -> Animation:
        for outcome in report.outcomes:
            kind, square = outcome.kind, outcome.square
            if kind in (deeds.GLIMPSED, deeds.MAPPED):
                yield from self._sweep(outcome)
            elif kind == deeds.RODE:
                self.sound.play("disk_of_doom/step")
                self.area.place_pawns()
            elif kind == deeds.FINED and report.deed.seat != self.view.seat:
                yield _CARD_MS  # Only the caption tells of it.
            elif kind in (deeds.GAINED_POINT, deeds.LOST_POINT):
                yield from self._fly_star(outcome)
            elif kind in (deeds.WASHED, deeds.SHOWN):
                if kind == deeds.WASHED:
                    self.sound.play("disk_of_doom/rain")
                    yield from self._flick("rain", (0, 1), square)
                if outcome.card < TRASH:
                    yield from self._hold_up("cards/" + CARDS[outcome.card].key, square)
                    yield _GLANCE_MS
                    self._clear()
                self.area.draw_squares([square])
                yield 0

    def _fly_star(self, outcome: Entry) -> Animation:
        """A bright star goes from the pawn to its score, or a dull one comes back."""
        square = self.view.players[outcome.seat].square
        x, y = left_of(square) + 5, top_of(square)
        across, down = sprites.SCORES_X - 2 - x, self.area.panel.score_y(outcome.seat) - 1 - y
        is_gain = outcome.kind == deeds.GAINED_POINT
        star = self._add("stars", sprites.STAR_SIZE, x, y)
        star[0] = sprites.LIT_STAR if is_gain else sprites.DIM_STAR
        for step in range(_FLIGHT_STEPS + 1):
            along = step if is_gain else _FLIGHT_STEPS - step
            star.x = x + across * along // _FLIGHT_STEPS
            star.y = y + down * along // _FLIGHT_STEPS - step * (_FLIGHT_STEPS - step) // 2
            yield _STEP_MS
        self.canvas.sprites.pop()
        self.area.panel.update(outcome.seat)
        if self.sound.is_quiet():
            self.sound.play("handheld/count", 12 if is_gain else 0)

    def _react(self, seat: int, is_lucky: bool) -> Animation:
        """A face leans in: at a person's luck a computer player's, and otherwise their own."""
        people = self.session.people
        rivals = [other for other in range(len(self.view.players)) if other not in people]
        mood = "glad" if is_lucky else "startled"
        if rivals and seat in people:
            seat, mood = rivals[self.view.round % len(rivals)], "cross" if is_lucky else "glad"
        name = "faces/" + self.session.seats[seat].face
        face = self.canvas.add_sprite(Sheet(name, sprites.FACE_SIZE), 0, WIDTH, 75)
        for x in (148, 139, 134):
            face.x = x
            yield _STEP_MS
        self._add("moods/" + mood, _MOOD_SIZE, 119, 65)

    def _say(self, message: Message) -> Animation:
        """A line a frame, since both would make one late."""
        self.area.upper.show(message.heading, GOLD, message.note, CREAM)
        yield 0
        self.area.say(message)
        yield 0

    def _lay_card(self, frame: str, picture: str, scale: int, y: int) -> Animation:
        self.area.cover_middle()
        yield 0
        self.canvas.picture("disk_of_doom/" + frame, _BIG_CARD_X, _BIG_CARD_Y)
        yield 0
        self._add(picture, CARD_SIZE, 0, 0)
        self._enlarge(scale, _BIG_CARD_MIDDLE - CARD_SIZE * scale // 2, y)

    def _lift_card(self) -> Animation:
        self._clear()
        for start in range(0, SQUARES, SIDE):
            self.area.draw_squares(range(start + 1, start + SIDE - 1))
            yield 0
        self.area.place_pawns()

    def _flick(self, name: str, frames: tuple[int, ...], square: int) -> Animation:
        """Show the `frames` of a sheet over a square, one after another. A rival's go faster."""
        sprite = self._add(name, _EFFECT_SIZE, left_of(square), top_of(square))
        for frame in frames:
            sprite[0] = frame
            yield _FRAME_MS if self.view.turn == self.view.seat else _STEP_MS
        self.canvas.remove_sprites(len(self.canvas.sprites) - 1)

    def _hold_up(self, picture: str, square: int) -> Animation:
        y = top_of(square)
        x = left_of(square) + (9 if y == sprites.FIELD_Y else 0)  # In the top row it goes beside.
        sprite = self._add(picture, CARD_SIZE, x, y)
        for rise in (4, 10, 15):
            sprite.y = max(sprites.FIELD_Y - 5, y - rise)
            yield _STEP_MS

    def _add(self, name: str, size: int, x: int, y: int) -> TileGrid:
        return self.canvas.add_sprite(Sheet("disk_of_doom/" + name, size), 0, x, y)

    def _enlarge(self, scale: int, x: int, y: int) -> None:
        """The last sprite added, which it also moves there."""
        group = Group(scale=scale, x=x, y=y)
        group.append(self.canvas.sprites.pop())
        self.canvas.sprites.append(group)

    def _clear(self) -> None:
        """Take away every sprite but the pointer and the pawns."""
        self.canvas.remove_sprites(1 + len(self.area.pawns))
