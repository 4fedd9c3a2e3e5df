"""Tells the last move in words, and acts it out in pictures and sound, from one seat's view."""

from __future__ import annotations

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import BOMB, CARDS, DISK_PART, EMPTY, TRASH, UNKNOWN
from disk_of_doom.position import ENTRIES_KEPT, STACK, Entry
from disk_of_doom.progress.album import find_of, key_of
from disk_of_doom.screens.sprites import CARD_SIZE, CELL_WIDTH, FIELD_Y
from disk_of_doom.screens.table import Table, left_of, top_of
from disk_of_doom.session import card_words, remark, square_name
from handheld.art import Sheet
from handheld.lights import FIERY, GOLDEN, ICY
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from disk_of_doom.game import View
    from disk_of_doom.screens.table import Table
    from disk_of_doom.session import GameSession

    Effect = tuple[str, int, tuple[int, ...], str]

_FRAME_MS = const(60)
_GLANCE_MS = const(200)
_READING_MS = const(300)  # The caption then stays while a computer player plans, and walks.

# A sheet and its width, its pictures in order, and a tune. A scan is the same whatever it finds.
_EFFECTS = {
    deeds.SCANNED: ("sweep", 20, (0, 1, 2, 1, 3), "disk_of_doom/scan"),
    deeds.DUG: ("dig", 20, (0, 1, 2), "disk_of_doom/dig"),
    deeds.WASHED: ("rain", 20, (0, 1), "disk_of_doom/rain"),
}
# In three sheets, since a fragmented heap may have no room for one so large.
_BLAST = (
    ("flash", 30, (0,), "disk_of_doom/flash"),
    ("fire", 30, (0, 1, 0, 1), "disk_of_doom/bomb"),
    ("smoke", 30, (0, 0, 1, 1), "disk_of_doom/smoke"),
)

_OUTCOMES = {
    deeds.EARNED: "earned-cash",
    deeds.FINED: "paid-a-fine",
    deeds.WORN: "wore-a-tool",
    deeds.WASHED: "washed-away",
    deeds.SHOWN: "shown",
    deeds.NOTHING_SHOWN: "nothing-shown",
    deeds.BURIED: "buried",
    deeds.MOVED: "move",
    deeds.SCANNED: "scan",
    deeds.REPAIRED: "repair",
    deeds.SOLD: "sell",
}
_DEEDS = {deeds.BOUGHT: "buy", deeds.KEPT: "keep"}  # The rest have the same keys as their outcomes.


class Narrator:
    def __init__(self, session: GameSession, table: Table) -> None:
        self.session = session
        self.table = table
        self.view = session.view
        self.canvas = session.app.canvas
        self.sound = session.app.sound
        self.lights = session.app.lights

    def describe(self) -> None:
        """Set the caption to what came of the last move, for whoever is looking."""
        view, table = self.view, self.table
        entries = _last_move(view)
        if not entries:
            table.say("")
            return
        entry = entries[0]
        kind = entry.kind
        is_own = entry.seat == view.seat
        book = "disk_of_doom/captions/own" if is_own else "disk_of_doom/captions/rival"
        name = self.session.names[entry.seat]
        if kind == deeds.DUG:
            self._describe_find(entry, book)
        elif kind in (deeds.DREW, deeds.PLAYED) or kind == deeds.KEPT and is_own:
            card, text = card_words(
                view.players[view.seat].hand[-1] if kind == deeds.KEPT else entry.card
            )
            key = "keep" if kind == deeds.KEPT else "card"
            table.say(phrase(book, key), name=name, card=card, text=text)
        elif kind in (deeds.SCANNED, deeds.MOVED) and is_own:
            self._describe_square(
                entries, phrase(book, "scan" if kind == deeds.SCANNED else "move")
            )
        else:
            deed = phrase("disk_of_doom/captions/deeds", _DEEDS.get(kind) or _OUTCOMES[kind])
            text = deed.format(card=card_words(entry.card)[0], square=square_name(entry.square))
            table.say(phrase(book, "other"), name=name, text=text)
        outcomes = [entry for entry in entries[1:] if entry.kind in _OUTCOMES]
        if outcomes and kind != deeds.SCANNED:
            self._tell_outcome(outcomes)

    def _describe_find(self, entry: Entry, book: str) -> None:
        trash = self.view.players[entry.seat].counted_trash()
        tile = entry.card
        find, wit = phrase(
            "disk_of_doom/finds/finds", key_of(find_of(entry.card, entry.amount))
        ).split(" | ")
        key = "treasure" if tile < DISK_PART else CARDS[tile].key
        is_penalty = tile in (TRASH, BOMB) and trash > 0 and not trash % 2
        worth = phrase(book, "penalty" if is_penalty else "treasure" if tile < TRASH else key)
        self.table.say(
            phrase(book, "is_new" if self.session.is_new else "dig"),
            name=self.session.names[entry.seat],
            card=find,
            amount=worth,
            text=card_words(BOMB)[1] if tile == BOMB else remark(self.view, entry.seat, key) or wit,
        )

    def _describe_square(self, entries: list[Entry], text: str) -> None:
        """What this seat knows of the stack underfoot, and of a second seen with a Wide Coil."""
        view = self.view
        names = self.table.panel.words
        book = "disk_of_doom/captions/square"
        square, other = entries[0].square, entries[-1].square
        tiles = [view.tile(square, depth) for depth in range(view.heights[square])]
        top = tiles[0] if tiles else UNKNOWN
        while tiles and tiles[-1] == UNKNOWN:
            tiles.pop()
        count = STACK - (top != UNKNOWN)  # Four names would not fit.
        known = ", ".join([names[CARDS[tile].key] for tile in tiles[:count]])
        below = ""
        if other != square and entries[-1].kind == deeds.SCANNED:
            tile = names[CARDS[view.tile(other)].key]
            below = phrase(book, "other").format(card=tile, square=square_name(other))
        elif top != UNKNOWN:
            below = card_words(top)[1]
        elif tiles:
            below = phrase(book, "deeper").format(card=card_words(tiles[-1])[0], count=len(tiles))
        card = known or phrase(book, "unknown" if view.heights[square] else "empty")
        self.table.say(text, square=square_name(square), card=card, text=below)

    def _tell_outcome(self, entries: list[Entry]) -> None:
        view = self.view
        entry = max(entries, key=lambda entry: _weight(view, entry))
        square = square_name(entry.square)
        key = _OUTCOMES[entry.kind]
        amount = entry.amount
        card = card_words(entry.card)[0]
        if entry.kind == deeds.WASHED:
            key = ("washed-no-treasure", key, "washed-away-own")[_weight(view, entry)]
            card = self.table.panel.words[CARDS[entry.card].key]
        elif entry.kind == deeds.SHOWN:
            key = "shown-a-part" if entry.card == DISK_PART else key
            square = ", ".join([square_name(entry.square) for entry in entries])
        elif entry.kind in (deeds.WORN, deeds.REPAIRED):
            amount = view.players[entry.seat].tool_like(entry.card).counters
        self.table.lines[2] = phrase("disk_of_doom/captions/outcomes", key).format(
            name=self.session.names[entry.seat], card=card, amount=amount, square=square
        )

    def act_out(self) -> Iterator[int]:
        table = self.table
        news = self.view.log.news()
        if news[0].kind == deeds.MOVED and news[0].seat != self.view.seat:
            table.is_stale = False  # A rival's step needs no words, so the last ones stay.
            self.sound.play("disk_of_doom/step")
            table.point()
            return
        self.describe()
        yield 0
        has_spoken = False
        for entry in news:
            yield from self.draw(entry)
            if entry.kind == deeds.TURN_MISSED:
                lines = table.lines
                text = phrase("disk_of_doom/captions/rival", "missed-a-turn")
                table.say(text, name=self.session.names[entry.seat])
                table.show(0)
                table.show(1)
                table.lines = lines
                yield 4 * _READING_MS
            elif not has_spoken and entry.kind not in (deeds.TURN_BEGAN, deeds.GOT_GLOVES):
                has_spoken = True
                yield from self._announce(entry)

    def draw(self, entry: Entry) -> Iterator[int]:
        """Bring the field up to date with one entry."""
        table = self.table
        kind = entry.kind
        if kind in _EFFECTS:
            yield from self.play(_EFFECTS[kind], entry.square)
        elif kind == deeds.MOVED:
            self.sound.play("disk_of_doom/step")
        if kind == deeds.SHOWN or kind == deeds.WASHED and entry.card < TRASH:
            yield from self._hold_up("cards/" + CARDS[entry.card].key, entry.square, _READING_MS)
        if kind in _EFFECTS or kind == deeds.SHOWN:
            table.draw_squares([entry.square])
            yield 0
        if kind == deeds.DUG and entry.card == BOMB:
            self.lights.sparkle(FIERY)
            for effect in _BLAST:
                yield from self.play(effect, entry.square)
        if kind not in (deeds.SHOWN, deeds.WASHED):
            table.place_pawns()
            table.point()
            yield 0
        if kind == deeds.TURN_BEGAN:
            table.panel.draw_header()
            yield 0

    def _announce(self, entry: Entry) -> Iterator[int]:
        yield 0
        self.table.panel.update()
        for line in range(2):  # The last comes with the picture, or the turn would look ready.
            yield 0
            self.table.show(line)
        kind, tile = entry.kind, entry.card
        if kind == deeds.DUG:
            self.sound.play(
                "disk_of_doom/treasure"
                if tile < TRASH
                else "disk_of_doom/nothing"
                if tile == EMPTY
                else "disk_of_doom/trash"
            )
            if tile < TRASH:
                self.lights.sparkle(ICY if tile == DISK_PART else GOLDEN)
            picture = "finds/" + key_of(find_of(entry.card, entry.amount))
        elif kind in (deeds.DREW, deeds.PLAYED, deeds.BOUGHT, deeds.KEPT):
            self.sound.play("disk_of_doom/card")
            # A kept card is held up face down. Words are easier to shield from the others.
            picture = "cards/" + ("card" if kind == deeds.KEPT else CARDS[tile].key)
        else:
            yield 0 if entry.seat == self.view.seat or kind == deeds.SCANNED else _GLANCE_MS
            return
        wait = _GLANCE_MS if kind == deeds.KEPT else _READING_MS + _GLANCE_MS * (kind == deeds.DUG)
        yield from self._hold_up(picture, self.view.players[entry.seat].square, wait)

    def play(self, effect: Effect, square: int) -> Iterator[int]:
        name, width, pictures, tune = effect
        self.sound.play(tune)
        margin = (CELL_WIDTH - width) // 2
        x, y = left_of(square) + margin, top_of(square) + margin
        sprite = self.canvas.add_sprite(Sheet("disk_of_doom/" + name, width), 0, x, y)
        for picture in pictures:
            sprite[0] = picture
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


def _last_move(view: View) -> list[Entry]:
    """Its entries, from the one that says what was done."""
    skipped = (deeds.TURN_BEGAN, deeds.TURN_MISSED, deeds.GOT_GLOVES)
    entries = [entry for entry in view.log.news() if entry.kind not in skipped]
    if not (entries and entries[0].seat != view.seat == view.turn and view.shop_open):
        return entries
    # Someone has cut in, perhaps before this player saw the turn's event.
    entries = view.log.last(ENTRIES_KEPT)
    for index in range(len(entries) - 1, -1, -1):
        if entries[index].seat == view.seat and entries[index].kind in (
            deeds.DREW,
            deeds.KEPT,
            deeds.PLAYED,
        ):
            end = index + 1
            while end < len(entries) and entries[end].kind not in (deeds.PLAYED, deeds.REPAIRED):
                end += 1
            return entries[index:end]
    return []


def _weight(view: View, entry: Entry) -> int:
    """How much an outcome matters to whoever is looking."""
    if entry.kind == deeds.WASHED:
        return 0 if entry.card >= TRASH else 1 + entry.was_seen_by(view.seat)
    return 5 if entry.kind == deeds.BURIED else 3 + (entry.seat == view.seat)
