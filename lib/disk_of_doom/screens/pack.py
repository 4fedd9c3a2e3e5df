"""The pack: what everyone has, and a shelf of the cards and all else that costs no AP."""

from __future__ import annotations

from micropython import const

from disk_of_doom import refusals, verbs
from disk_of_doom.cards import (
    AT_NOTHING,
    AT_SQUARE,
    AT_SWAP,
    AT_TOOL,
    CARDS,
    DISK_PARTS,
    REPAIR_PRICE,
    TRASH,
)
from disk_of_doom.rules import aimed
from disk_of_doom.screens.sprites import CAPTION_Y, CARD_BACK, CARD_SIZE, PART, THING_SIZE, TOKEN
from disk_of_doom.session import DOUBT_B, GIVE_HINT, SAY_UNDONE, TELL_NEWS, card_words
from handheld.art import Sheet
from handheld.canvas import Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, ORANGE, PEACH, SAND, SOIL
from handheld.keys import SELECT
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, GLYPH_STAR, HEADER_HEIGHT, LINE, WIDTH
from handheld.scene import BUTTON_WORDS
from handheld.screens.grid import Grid
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable

    from disk_of_doom.game import View
    from handheld.app import App

NO_MOVE = const(-1)
_PURSE_WIDTH = const(44)
_EXCUSES = {
    refusals.NO_CASH: "not-enough-cash",
    refusals.SHOP_CLOSED: "shop-is-closed",
    refusals.ALREADY_OWNED: "already-owned",
    refusals.NOT_YOUR_TURN: "not-your-turn",
    refusals.FULLY_REPAIRED: "fully-repaired",
    refusals.NO_TRASH: "has-no-trash",
    refusals.NO_SUCH_TREASURE: "no-such-treasure",
    refusals.NO_DISK_PART: "no-disk-part",
    refusals.NO_RIVAL_PART: "no-rival-part",
    refusals.NOTHING_TO_UNDO: "nothing-to-undo",
}

_COLUMNS = const(8)
_PLAYERS_SHOWN = const(3)
_PLAYER_HEIGHT = const(18)
_PICKER = "disk_of_doom.screens.square_picker.SquarePicker"


class Cell:
    """`key` names its picture. Its `lines` are the caption's heading, note and second line."""

    def __init__(self, key: str, lines: list[str], move: int = NO_MOVE, refusal: int = 0) -> None:
        self.key = key
        self.lines = lines
        self.move = move
        self.refusal = refusal  # One of the rules' reasons, if it cannot be chosen.
        self.label = ""  # Goes under the picture.


class Shelf(Grid):
    """Pictures to choose from, each with a caption. The pack and the shop list the `cells`."""

    x = y = width = height = 0  # Of the first cell.

    def __init__(self, app: App, columns: int) -> None:
        super().__init__(app, 1, columns)
        self.view: View = self.session.view
        self.player = self.view.players[self.view.seat]
        self.cells: list[Cell] = []
        self.note = ""  # Said once, in place of the second line.

    def take(self, cell: Cell) -> None:
        raise NotImplementedError

    def cell_for(self, card: int, move: int, note: str, book: dict[str, str]) -> Cell:
        name, effect = card_words(card, book)
        return Cell(CARDS[card].key, [name, note, effect], move, self.view.objection(move))

    def paint_shelf(self, title: str) -> None:
        canvas = self.canvas
        self.count = len(self.cells)
        self.paint_page(title)
        self.draw_purse()
        self.draw_cells(range(self.count))
        canvas.fill(0, CAPTION_Y, WIDTH, 2 * LINE, INK)
        self.captions = (Caption(canvas, 2, CAPTION_Y), Caption(canvas, 2, CAPTION_Y + LINE))

    def draw_cells(self, indices: Iterable[int]) -> None:
        canvas = self.canvas
        shade = Sheet("disk_of_doom/cards/shade", CARD_SIZE)
        for index in indices:
            cell = self.cells[index]
            x = self.x + index % self.columns * self.width + 1
            y = self.y + index // self.columns * self.height + 1
            if not canvas.is_repainting:
                canvas.patch(x, y, self.width - 2, self.height - 2, CAVE)
            x += self.width // 2
            canvas.picture("disk_of_doom/cards/" + cell.key, x - 1 - CARD_SIZE // 2, y)
            if cell.refusal not in (0, refusals.NO_CASH):
                canvas.stamp(shade, 0, x - 1 - CARD_SIZE // 2, y)
            canvas.text(cell.label, x, y + CARD_SIZE, SAND if cell.refusal else GOLD, CENTRED)

    def draw_purse(self) -> None:
        player = self.player
        text = words("disk_of_doom/pack/pack")["purse"].format(
            cash=player.cash, score=player.score()
        )
        self.canvas.patch(BADGE_X - _PURSE_WIDTH, 0, _PURSE_WIDTH, HEADER_HEIGHT, INK)
        self.canvas.text(text, BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)

    def draw_cursor(self, index: int, is_lit: bool) -> None:
        x = self.x + index % self.columns * self.width
        y = self.y + index // self.columns * self.height
        self.canvas.outline(x, y, self.width, self.height, GOLD if is_lit else CAVE)

    def update(self) -> None:
        super().update()
        cell = self.cells[self.cursor]
        if self.session.lesson:
            self.note = self.note or self.session.lesson.reminder.split("|")[-1].strip()
        self.captions[0].show(cell.lines[0], GOLD, cell.lines[1], CREAM)
        self.captions[1].show(self.note or cell.lines[2], ORANGE if self.note else PEACH)
        self.note = ""
        action = "" if cell.refusal else BUTTON_WORDS["choose"]
        self.show_hints(action, BUTTON_WORDS["back"], BUTTON_WORDS["close"])

    def press(self, key: int) -> None:
        if key == SELECT:
            self.session.carry_on()
        else:
            super().press(key)

    def choose(self) -> None:
        cell = self.cells[self.cursor]
        if cell.refusal:
            self.sound.play("handheld/refuse")
            excuses = words("disk_of_doom/pack/excuses")
            self.note = excuses[_EXCUSES.get(cell.refusal, "other")]
        else:
            self.take(cell)


class Pack(Shelf):
    x, y, width, height = 0, 65, 20, 18

    def __init__(self, app: App) -> None:
        super().__init__(app, _COLUMNS)
        self.card = 0  # A kept card whose targets are on the shelf, in place of all the rest.
        self.things = Sheet("disk_of_doom/things", THING_SIZE)
        count = len(self.view.players)
        self.seats = [
            (self.view.seat + step + 1) % count for step in range(min(count, _PLAYERS_SHOWN))
        ]

    def paint(self) -> None:
        text = words("disk_of_doom/pack/pack")
        self.cells = self._targets(text) if self.card else self._contents(text)
        self.paint_shelf(text["title"].format(name=self.session.names[self.view.seat]))
        if not self.player.hand:
            self.canvas.text(text["no-cards-yet"], 3, self.y + self.height + 4, SAND)
        self.canvas.fill(0, self.y - 1, WIDTH, 1, SOIL)
        for seat in self.seats:
            self._draw_player(seat)

    def help_topic(self) -> str:
        return "cards"

    def back(self) -> None:
        if self.card:
            self.card = self.cursor = 0
            self.stage.repaint()
        else:
            self.session.carry_on(DOUBT_B)

    def take(self, cell: Cell) -> None:
        session = self.session
        verb = cell.move & verbs.VERB_MASK
        if cell.move == NO_MOVE:
            self._follow(cell.key)
        elif verb == verbs.REPAIR:
            session.apply(self.view.own(cell.move))
            self.sound.play("disk_of_doom/trade")
            self.cells = self._contents(words("disk_of_doom/pack/pack"))
            self.draw_purse()
            if self.view.seat in self.seats:
                self._draw_player(self.view.seat)
        elif self.card or CARDS[verb].aim <= AT_NOTHING:
            session.apply(self.view.own(cell.move))
            session.carry_on(TELL_NEWS)
        elif CARDS[verb].aim == AT_SQUARE:
            self.stage.switch(_PICKER, verb)
        else:
            self.card, self.cursor = verb, 0
            self.stage.guard()
            self.stage.repaint()

    def _follow(self, key: str) -> None:
        if key == "shop":
            self.stage.switch("disk_of_doom.screens.shop.Shop")
        elif key == "look":
            self.stage.switch(_PICKER, 0)
        elif key == "recap":
            self.stage.open("disk_of_doom.screens.cover.Recap")
        elif key == "hint":
            self.session.carry_on(GIVE_HINT)
        else:
            self.session.undo()
            self.session.carry_on(SAY_UNDONE)

    def _contents(self, text: dict[str, str]) -> list[Cell]:
        """A row of things to do, then a row of kept cards."""
        view = self.view
        book = words("disk_of_doom/cards/cards")
        waits = 0 if view.seat == view.turn else refusals.NOT_YOUR_TURN
        cells = [
            Cell(
                key, text[key].split("|"), verbs.END_TURN if key == "end-turn" else NO_MOVE, refusal
            )
            for key, refusal in (
                ("shop", waits),
                ("hint", waits),
                ("look", 0),
                ("recap", 0),
                ("undo", waits or refusals.NOTHING_TO_UNDO * (not self.session.can_undo())),
                ("end-turn", waits),
            )
        ]
        cells[2:2] = [self._tool(aimed(verbs.REPAIR, tool), text, book) for tool in range(AT_TOOL)]
        for card in sorted(set(self.player.hand)):
            count = self.player.hand.count(card)
            cells.append(
                self.cell_for(card, card, text["count"].format(count=count) * (count > 1), book)
            )
            # Among the reasons against its targets, the most telling has the lowest number.
            reason = min(view.objection(aimed(card, target)) for target in range(CARDS[card].aim))
            cells[-1].refusal = (
                refusals.FULLY_REPAIRED if reason and CARDS[card].aim == AT_TOOL else reason
            )
        for cell in cells[1:] if self.session.lesson else ():
            cell.refusal = refusals.NOT_A_MOVE
        return cells

    def _tool(self, move: int, text: dict[str, str], book: dict[str, str]) -> Cell:
        tool = self.player.tools[move >> verbs.TARGET_SHIFT]
        note = text["counters"].format(count=tool.counters, counters=CARDS[tool.card].counters)
        cell = self.cell_for(tool.card, move, note, book)
        if self.card:
            cell.lines[2] = text["tape-this-tool"].format(
                amount=min(tool.wear(), CARDS[self.card].amount)
            )
        elif tool.wear():
            cell.lines[2] = text["repair"].format(price=REPAIR_PRICE)
        return cell

    def _targets(self, text: dict[str, str]) -> list[Cell]:
        book = words("disk_of_doom/cards/cards")
        card = CARDS[self.card]
        cells = []
        for move in self.view.ways_to(self.card):
            target = move >> verbs.TARGET_SHIFT
            if card.aim == AT_TOOL:
                cells.append(self._tool(move, text, book))
            elif card.aim == AT_SWAP:
                cells.append(self.cell_for(target % verbs.SWAPS, move, "", book))
                cells[-1].lines[2] = text["swap"].format(
                    name=self.session.names[target // verbs.SWAPS]
                )
            else:
                cells.append(self.cell_for(target, move, "", book))
                cells[-1].lines[2] = text["sell"].format(price=card.amount * CARDS[target].price)
        return cells

    def _draw_player(self, seat: int) -> None:
        """All that is public about one player, on two lines."""
        canvas = self.canvas
        view = self.view
        player = view.players[seat]
        y = HEADER_HEIGHT + self.seats.index(seat) * _PLAYER_HEIGHT
        canvas.patch(0, y, WIDTH, _PLAYER_HEIGHT, INK if self.seats.index(seat) % 2 else CAVE)
        canvas.stamp(self.things, TOKEN + (view.first + seat) % len(view.players), 2, y)
        canvas.text(self.session.names[seat], 11, y)
        canvas.number(player.score(), canvas.glyph(GLYPH_STAR, 62, y, GOLD), y)
        canvas.number(player.cash, 86, y, PEACH, 0, "$")
        for part in range(DISK_PARTS):
            if view.holders[part] == seat:
                canvas.stamp(self.things, PART + part, 134 + part * 8, y)
        figures = [(tool.card, tool.counters) for tool in player.tools]
        figures += [(TRASH, player.trash), (CARD_BACK, len(player.hand))]
        for index, (thing, count) in enumerate(figures):
            canvas.stamp(self.things, thing, 10 + index * 23, y + LINE)
            canvas.number(count, 20 + index * 23, y + LINE, PEACH)
        for index, card in enumerate(player.gear):
            canvas.stamp(self.things, card, 100 + index * 10, y + LINE)
