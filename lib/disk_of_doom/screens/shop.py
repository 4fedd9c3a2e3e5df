"""The shop: treasure to sell along the top, and equipment and event cards to buy below."""

from __future__ import annotations

from micropython import const

from disk_of_doom import verbs
from disk_of_doom.cards import ADVANCED_DETECTOR, DISK_PART, DRAW_PRICE, FIRST_EVENT, PIECES, TRASH
from disk_of_doom.rules import aimed
from disk_of_doom.screens.pack import Cell, Shelf
from disk_of_doom.session import TELL_NEWS
from handheld.colours import GOLD, LEAF, SOIL
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App

_COLUMNS = const(5)
_DRAW_PLACE = const(9)


class Shop(Shelf):
    """Everything keeps its place, so that the way to it can be learnt."""

    guard_ms = 300
    x, y, width, height = 22, 11, 27, 30

    def __init__(self, app: App) -> None:
        super().__init__(app, _COLUMNS)
        spare = [treasure for treasure in self.player.treasures if treasure != DISK_PART]
        self.cursor = max(spare) if spare else _COLUMNS
        self.is_warned = False

    def paint(self) -> None:
        canvas = self.canvas
        text = words("disk_of_doom/pack/shop")
        self.stock(text)
        self.paint_shelf(text["title" if self.view.shop_open else "title-when-closed"])
        canvas.text(text["sell-heading"], 2, self.y + 9, LEAF)
        canvas.text(text["buy-heading"], 2, self.y + self.height + 9, GOLD)
        canvas.fill(1, self.y + self.height, self.x - 2, 1, SOIL)

    def stock(self, text: dict[str, str]) -> None:
        book = words("disk_of_doom/cards/cards")
        self.cells = []
        for tile in range(TRASH):
            note = text["count"].format(count=self.player.treasures.count(tile))
            cell = self.cell_for(tile, aimed(verbs.SELL, tile), note, book)
            cell.label = text["sell-label"].format(price=PIECES[tile].price)
            cell.lines[2] = text["sell"].format(price=PIECES[tile].price)
            self.cells.append(cell)
        for card in range(ADVANCED_DETECTOR, FIRST_EVENT):
            if PIECES[card].price:
                label = text["owned" if self.player.owns(card) else "price"].format(
                    price=PIECES[card].price
                )
                self.cells.append(self.cell_for(card, aimed(verbs.BUY, card), label, book))
                self.cells[-1].label = label
        cell = Cell(
            "card",
            text["draw"].format(price=DRAW_PRICE).split(" | "),
            verbs.DRAW,
            self.view.objection(verbs.DRAW),
        )
        cell.label = cell.lines[1]
        self.cells.insert(_DRAW_PLACE, cell)

    def help_topic(self) -> str:
        return "pack"

    def back(self) -> None:
        self.session.open_pack()

    def take(self, cell: Cell) -> None:
        session = self.session
        text = words("disk_of_doom/pack/shop")
        self.stage.guard()  # A double tap must not trade twice.
        if session.lesson and not session.lesson.accepts(cell.move):
            return
        if cell.move == aimed(verbs.SELL, DISK_PART) and not self.is_warned:  # It cannot be undone.
            self.is_warned = True
            self.note = text["warning-of-part"]
            return
        session.apply(cell.move)
        self.sound.play("disk_of_doom/trade")
        is_sale = self.cursor < _COLUMNS
        if cell.move == verbs.DRAW or session.must_hand_over() or session.lesson and not is_sale:
            session.carry_on(TELL_NEWS)
            return
        if session.lesson:
            session.lesson.think()
        else:
            self.note = text["sold-a-thing" if is_sale else "bought-a-thing"]
        self.is_warned = False
        self.draw_purse()
        self.canvas.flush()
        looks = [(cell.label, cell.refusal) for cell in self.cells]
        self.stock(text)
        self.draw_cells(
            index
            for index, cell in enumerate(self.cells)
            if (cell.label, cell.refusal) != looks[index]
        )
