"""The shop: treasure to sell along the top, and equipment and event cards to buy below."""

from micropython import const

from disk_of_doom import cards, verbs
from disk_of_doom.cards import DISK_PART, PIECES
from disk_of_doom.rules import aimed
from disk_of_doom.screens.shelf import Cell, Shelf
from disk_of_doom.screens.wording import Message
from handheld.app import App
from handheld.colours import GOLD, LEAF, SOIL
from handheld.text import phrase

_COLUMNS = const(5)
_DRAW_PLACE = const(9)


def _text(key: str, **fields: object) -> str:
    return phrase("disk_of_doom/pack/shop", key).format(**fields)


class Shop(Shelf):
    """Everything keeps its place, so that the way to it can be learnt."""

    guard_ms = 300
    x, y, width, height = 22, 11, 27, 30

    def __init__(self, app: App) -> None:
        super().__init__(app, _COLUMNS)
        self.cursor = _COLUMNS  # Never on a treasure, which a habit of pressing A would sell.

    def paint(self) -> None:
        canvas = self.canvas
        self.paint_shelf(_text("title" if self.view.shop_open else "title-when-closed"))
        canvas.text(_text("sell-heading"), 2, self.y + 9, LEAF)
        canvas.text(_text("buy-heading"), 2, self.y + self.height + 9, GOLD)
        canvas.fill(1, self.y + self.height, self.x - 2, 1, SOIL)

    def help_topic(self) -> str:
        return "pack"

    def back(self) -> None:
        self.session.open_pack()

    def stock(self) -> list[Cell]:
        cells = [self._to_sell(tile) for tile in range(cards.TRASH)]
        for card in range(cards.ADVANCED_DETECTOR, cards.FIRST_EVENT):
            if PIECES[card].price:
                cells.append(self._to_buy(card))
        message = Message(_text("draw", price=cards.DRAW_PRICE))
        draw = Cell("card", message, verbs.DRAW, self.view.objection(verbs.DRAW))
        draw.label, draw.action = message.note, _text("buy-heading")
        cells.insert(_DRAW_PLACE, draw)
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

    def _to_sell(self, tile: int) -> Cell:
        price = PIECES[tile].price
        note = _text("count", count=self.player.treasures.count(tile))
        cell = self.cell_for(tile, aimed(verbs.SELL, tile), note, _text("sell", price=price))
        cell.label, cell.action = _text("sell-label", price=price), _text("sell-heading")
        return cell

    def _to_buy(self, card: int) -> Cell:
        label = _text("owned" if self.player.owns(card) else "price", price=PIECES[card].price)
        cell = self.cell_for(card, aimed(verbs.BUY, card), label)
        cell.label, cell.action = label, _text("buy-heading")
        return cell
