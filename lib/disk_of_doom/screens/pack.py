"""The pack: shop, sales, cards and repairs, and the rest that a player can do without AP."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import LIFT, OLD_MAP, TRASH
from disk_of_doom.facts import CASH, GEAR, HAND_SIZE, HELD, SHOP_OPEN, TURN
from disk_of_doom.moves import DRAW, END_TURN
from disk_of_doom.screens.names import deed, name_of, picture_of
from disk_of_doom.screens.offers import Offers
from disk_of_doom.screens.sprites import CARD_WIDTH, STORY_Y
from disk_of_doom.screens.table import fold
from handheld.art import Sheet
from handheld.caption import Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, ORANGE, PEACH, SAND
from handheld.keys import SELECT, A
from handheld.layout import BADGE_X, FLUSH_RIGHT, GLYPH_STAR, HEADER_HEIGHT, LINE, WIDTH
from handheld.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from disk_of_doom.screens.offers import Offer
    from disk_of_doom.screens.session import GameSession
    from handheld.app import App

    Entry = tuple[bytes, Callable[[], None] | None, bytes, bytes, bytes]

_GUARD_MS = const(400)
_ROWS = const(8)
_LIST_WIDTH = const(138)
_PICTURE_X = const(142)
_PICTURE_Y = const(14)
_RECAP = "disk_of_doom.screens.recap.Recap"
_PICKER = "disk_of_doom.screens.picker.Picker"


class Pack(Menu):
    """A page is a list of entries: label, action, tag, picture and explanation."""

    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app, 1, HEADER_HEIGHT + 1, _LIST_WIDTH, _ROWS)
        self._session = session
        self._view = session.view
        self._catalogue = Offers(session.view)
        self._is_own_turn = self._view.seat == self._view.facts[TURN]
        self._title = self._receipt = b""
        self._list_offers: Callable[[], list[Offer]] | None = None
        self._front_cursor = 0

    def paint(self) -> None:
        super().paint()
        canvas = self.canvas
        view = self._view
        offers = self._list_offers() if self._list_offers else []
        if self._list_offers and not offers:
            self._show_front()
        entries = [self._entry(offer) for offer in offers] or self._front_page()
        self.items = [entry[:2] for entry in entries]
        self.cursor = min(self.cursor, len(entries) - 1)
        self._tags = [entry[2] for entry in entries]
        self._pictures = [Sheet(picture_of(entry[3]), CARD_WIDTH) for entry in entries]
        self._words = [fold(canvas, entry[4], WIDTH - 4) for entry in entries]
        self.offers = offers

        self.paint_page(self._title or name_of(view, view.seat) + b"'s pack")
        purse = b"$%d  %c%d" % (view.players[view.seat][CASH], GLYPH_STAR, view.score(view.seat))
        canvas.text(purse, BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        canvas.fill(0, STORY_Y - 1, WIDTH, 2 * LINE + 1, INK)
        self._lines = (Caption(canvas, 2, STORY_Y), Caption(canvas, 2, STORY_Y + LINE))

    def decorate(self, index: int, y: int) -> None:
        ink = GOLD if self.items[index][1] else SAND
        self.canvas.text(self._tags[index], self.x + _LIST_WIDTH - 2, y, ink, FLUSH_RIGHT)

    def describe(self) -> None:
        self.canvas.patch(_PICTURE_X, _PICTURE_Y, CARD_WIDTH, CARD_WIDTH, CAVE)
        self.canvas.stamp(self._pictures[self.cursor], 0, _PICTURE_X, _PICTURE_Y)
        if self._receipt:
            self._say(fold(self.canvas, self._receipt, WIDTH - 4), GOLD)
            self._receipt = b""
        else:
            self._say(self._words[self.cursor], PEACH)
        self.show_hints(b"Choose" if self.items[self.cursor][1] else b"", b"Back")

    def topic(self) -> str:
        return "cards" if self._title == b"Cards" else "pack"

    def press(self, key: int) -> None:
        if key == SELECT:
            self._session.put_pack_away()
            return
        super().press(key)
        if key == A and not self.items[self.cursor][1] and self.offers:
            move = self.offers[self.cursor].move
            if move >= 0:
                self._say(fold(self.canvas, self._catalogue.excuse(move), WIDTH - 4), ORANGE)

    def back(self) -> None:
        if self._list_offers:
            self._show_front()
            self.app.repaint()
        else:
            self._session.put_pack_away()

    def _say(self, lines: tuple[bytes, bytes], ink: int) -> None:
        self._lines[0].show(lines[0], ink)
        self._lines[1].show(lines[1], ink)

    def _front_page(self) -> list[Entry]:
        catalogue = self._catalogue
        session = self._session
        player = self._view.players[self._view.seat]
        closed = b"" if self._view.facts[SHOP_OPEN] else b"closed"
        has_treasure = any(player[HELD : HELD + TRASH])
        has_cards = player[HAND_SIZE] or player[GEAR]
        # fmt: off
        entries: list[Entry] = [
            (b"Shop", lambda: self._turn_to(b"Shop", catalogue.shop),
             closed, b"spade", b"Buy better gear, before you move, scan or dig."),
            (b"Sell", (lambda: self._turn_to(b"Sell", catalogue.sales)) if has_treasure else None,
             closed, b"pocket-change", b"Turn a treasure into cash. It costs you its VP."),
            (b"Cards", (lambda: self._turn_to(b"Cards", catalogue.cards)) if has_cards else None,
             b"%d" % player[HAND_SIZE], b"card", b"Cards you keep cost no AP, on anyone's turn."),
            (b"Repair", lambda: self._turn_to(b"Repair", catalogue.repairs),
             b"", b"duct-tape", b"Mend a tool, at any time."),
            (b"Look around", lambda: self.app.switch(_PICKER, session, 0),
             b"", b"old-map", b"See what you know of any stack."),
            (b"What happened?", lambda: self.app.open(_RECAP, session),
             b"", b"farmers-tip", b"The last few things that everyone saw."),
            (b"Undo", self._undo if session.can_undo() else None,
             b"", b"recycling", b"Take a step back, unless it showed you something new."),
            (b"End turn", lambda: self._make(END_TURN),
             b"", b"sunny-day", b"AP that you have not used are lost."),
        ]
        # fmt: on
        return entries if self._is_own_turn else entries[2:-2]

    def _entry(self, offer: Offer) -> Entry:
        is_possible = offer.move >= 0 and not self._catalogue.excuse(offer.move)
        action = (lambda: self._take(offer)) if is_possible else None
        return offer.name, action, offer.tag, offer.key, offer.explanation

    def _turn_to(self, title: bytes, list_offers: Callable[[], list[Offer]]) -> None:
        if not self._list_offers:
            self._front_cursor = self.cursor
        self._title = title
        self._list_offers = list_offers
        self.cursor = 0
        self.app.repaint()

    def _show_front(self) -> None:
        self._title = b""
        self._list_offers = None
        self.cursor = self._front_cursor

    def _take(self, offer: Offer) -> None:
        move = offer.move
        if self._title != b"Cards":
            self._make(move)
        elif move in (OLD_MAP, LIFT):
            self.app.switch(_PICKER, self._session, move)
        elif self._catalogue.ways_to_play(move):
            self._turn_to(offer.name, lambda: self._catalogue.ways_to_play(move))
        else:
            self._make(move)

    def _make(self, move: int) -> None:
        session = self._session
        session.make(self._view.own(move))
        self.app.sound.play(b"egb")
        is_trade = self._title in (b"Shop", b"Sell", b"Repair") and move != DRAW
        if is_trade and not self._view.over:
            if self._title != b"Repair":  # The list closes up, so a double tap would trade again.
                self.app.guard(_GUARD_MS)
                self._receipt = b"You %s." % deed(self._view, 0)
            self.app.repaint()
        else:
            session.has_news = True
            self._session.put_pack_away()

    def _undo(self) -> None:
        self._session.undo()
        self._session.put_pack_away()
