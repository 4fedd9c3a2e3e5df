"""The shop: treasure to sell along the top, and equipment and event cards to buy below."""

from micropython import const

from disk_of_doom import cards, verbs
from disk_of_doom.cards import DISK_PART, PIECES
from disk_of_doom.rules import aimed
from disk_of_doom.screens.shelf import Cell, Shelf
from handheld.app import App
from handheld.colours import GOLD, LEAF, SOIL
from handheld.text import phrase, words

_COLUMNS = const(5)
_DRAW_PLACE = const(9)


def _text(key: str, **fields: object) -> str:
    return phrase("disk_of_doom/pack/shop", key).format(**fields)


class Shop(Shelf):
    """Everything keeps its place, so that the way to it can be learnt."""

    guard_ms = 300
    x, y, width, height = 22, 11, 27, 30
    topic = "pack"

    def __init__(self, app: App) -> None:
        super().__init__(app, _COLUMNS)
        self.cursor = _COLUMNS  # Never on a treasure, which a habit of pressing A would sell.

    def paint(self) -> None:
        canvas = self.canvas
        self.paint_shelf(_text("title" if self.view.shop_open else "title-when-closed"))
        canvas.text(_text("sell-heading"), 2, self.y + 9, LEAF)
        canvas.text(_text("buy-heading"), 2, self.y + self.height + 9, GOLD)
        canvas.fill(1, self.y + self.height, self.x - 2, 1, SOIL)

    def back(self) -> None:
        self.session.open_pack()

    def stock(self) -> list[Cell]:
        text = words("disk_of_doom/pack/shop")
        cells = []
        for tile in range(cards.TRASH):
            price = PIECES[tile].price
            detail = text["sell"].format(price=price)
            cell = self.cell_for(tile, aimed(verbs.SELL, tile), text["sell-heading"], detail)
            cell.note = text["count"].format(count=self.player.treasures.count(tile))
            cell.label = text["sell-label"].format(price=price)
            cells.append(cell)
        for card in range(cards.ADVANCED_DETECTOR, cards.FIRST_EVENT):
            if PIECES[card].price:
                cell = self.cell_for(card, aimed(verbs.BUY, card), text["buy-heading"])
                label = text["owned" if self.player.owns(card) else "price"]
                cell.note = cell.label = label.format(price=PIECES[card].price)
                cells.append(cell)
        heading, detail = text["draw"].split(" | ")
        cell = Cell("card", heading, detail, verbs.DRAW, self.view.objection(verbs.DRAW))
        cell.note = cell.label = text["price"].format(price=cards.DRAW_PRICE)
        cell.action = text["buy-heading"]
        cells.insert(_DRAW_PLACE, cell)
        return cells

    def take(self, cell: Cell) -> None:
        self.stage.guard()  # A double tap must not trade twice.
        lesson, is_sale = self.session.lesson, self.cursor < _COLUMNS
        if lesson and not lesson.accepts(cell.move):
            return
        if cell.move == aimed(verbs.SELL, DISK_PART):
            self.sell_part(cell.move)
        elif cell.move == verbs.DRAW or lesson and not is_sale:
            self.session.play(cell.move)
        else:
            self.trade(cell.move)
            if lesson:
                lesson.think()
            else:
                key = "sold-a-thing" if is_sale else "bought-a-thing"
                self.aside = _text(key, amount=cell.label)
