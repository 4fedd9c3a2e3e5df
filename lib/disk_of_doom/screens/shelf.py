"""Pictures to choose from, each with a caption: what the pack and the shop have in common."""

from micropython import const

from disk_of_doom import refusals
from disk_of_doom.cards import CARDS
from disk_of_doom.screens.sprites import CAPTION_Y, CARD_SIZE
from disk_of_doom.screens.wording import Message, card_words
from disk_of_doom.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.canvas import Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, ORANGE, PEACH, SAND
from handheld.keys import SELECT
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, HEADER_HEIGHT, LINE, WIDTH
from handheld.scene import BUTTON_WORDS, Chooser
from handheld.text import phrase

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
    refusals.NO_COIN: "no-coin-to-give",
    refusals.NO_RIVAL_PART: "no-rival-part",
    refusals.NOTHING_TO_UNDO: "nothing-to-undo",
}


class Cell:
    """`key` names its picture. It has a `refusal`, one of the rules', if it cannot be chosen."""

    label = ""  # Goes under the picture.
    note = ""  # Follows the heading.
    action = BUTTON_WORDS["choose"]  # What A is said to do.

    def __init__(self, key: str, heading: str, detail: str, move: int, refusal: int) -> None:
        self.key = key
        self.heading = heading
        self.detail = detail
        self.move = move
        self.refusal = refusal


class Shelf(Chooser):
    session: GameSession
    drawn: tuple[Caption, Caption]
    x = y = width = height = 0  # Of the first cell.

    def __init__(self, app: App, columns: int) -> None:
        super().__init__(app, 1, columns)
        self.view = self.session.view
        self.player = self.view.players[self.view.seat]
        self.cells: list[Cell] = []
        self.aside = ""  # Said once, in place of the caption's detail.

    def stock(self) -> list[Cell]:
        """The cells, as things stand."""
        raise NotImplementedError

    def take(self, cell: Cell) -> None:
        raise NotImplementedError

    def cell_for(self, card: int, move: int, action: str, detail: str = "") -> Cell:
        """Without a `detail`, it gives the card's effect."""
        name, effect = card_words(card)
        cell = Cell(CARDS[card].key, name, detail or effect, move, self.view.objection(move))
        cell.action = action
        return cell

    def trade(self, move: int) -> None:
        """Make a move that is seen on the shelf itself, unless more comes of it."""
        self.session.apply(self.view.own(move))
        self.sound.play("disk_of_doom/trade")
        if self.session.must_leave_field():
            self.session.show_field()
        else:
            self.session.news = []
            self._restock()

    def sell_part(self, move: int) -> None:
        """It cannot be undone, so it is always asked."""
        self.stage.ask("disk_of_doom/pack/sell-a-part", None, lambda: self.session.play(move))

    def paint_shelf(self, title: str) -> None:
        canvas = self.canvas
        self.paint_page(title)
        self.cells = self.stock()
        self.count = len(self.cells)
        self._draw_cells(list(range(self.count)))
        canvas.fill(0, CAPTION_Y, WIDTH, 2 * LINE, INK)
        self.drawn = (Caption(canvas, 2, CAPTION_Y), Caption(canvas, 2, CAPTION_Y + LINE))

    def _restock(self) -> None:
        """Only the cells that differ are replaced, since new ones would riddle the heap."""
        changed = []
        for index, fresh in enumerate(self.stock()):
            cell = self.cells[index]
            if (cell.label, cell.refusal) != (fresh.label, fresh.refusal):
                changed.append(index)
                cell.refusal = fresh.refusal
            if (cell.label, cell.note) != (fresh.label, fresh.note):
                self.cells[index] = fresh
        self._draw_cells(changed)

    def _draw_cells(self, indices: list[int]) -> None:
        """The purse is drawn with them."""
        canvas, player = self.canvas, self.player
        purse = phrase("disk_of_doom/pack/pack", "purse")
        purse = purse.format(cash=player.cash, score=player.score())
        canvas.patch(BADGE_X - _PURSE_WIDTH, 0, _PURSE_WIDTH, HEADER_HEIGHT, INK)
        canvas.text(purse, BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        shade = Sheet("disk_of_doom/cards/shade", CARD_SIZE)
        for index in indices:
            self._draw_cell(index, shade)

    def _draw_cell(self, index: int, shade: Sheet) -> None:
        canvas, cell = self.canvas, self.cells[index]
        x = self.x + index % self.columns * self.width + 1
        y = self.y + index // self.columns * self.height + 1
        if not canvas.is_repainting:
            canvas.patch(x, y, self.width - 2, self.height - 2, CAVE)
        x += self.width // 2
        canvas.picture("disk_of_doom/cards/" + cell.key, x - 1 - CARD_SIZE // 2, y)
        if cell.refusal not in (0, refusals.NO_CASH):
            canvas.stamp(shade, 0, x - 1 - CARD_SIZE // 2, y)
        canvas.text(cell.label, x, y + CARD_SIZE, SAND if cell.refusal else GOLD, CENTRED)

    def draw_cursor(self, place: int, is_lit: bool) -> None:
        x = self.x + place % self.columns * self.width
        y = self.y + place // self.columns * self.height
        self.canvas.outline(x, y, self.width, self.height, GOLD if is_lit else CAVE)

    def update(self) -> None:
        super().update()
        cell = self.cells[self.cursor]
        aside, self.aside = self.aside, ""
        if self.session.lesson and not aside:
            aside = Message(self.session.lesson.reminder).detail
        upper, lower = self.drawn
        upper.show(cell.heading, GOLD, cell.note, CREAM)
        lower.show(aside or cell.detail, ORANGE if aside else PEACH)
        action = "" if cell.refusal else cell.action
        self.show_hints(action, BUTTON_WORDS["back"], BUTTON_WORDS["close"])

    def press(self, key: int) -> None:
        if key == SELECT:
            self.session.close_pack()
        else:
            super().press(key)

    def choose(self) -> None:
        cell = self.cells[self.cursor]
        if cell.refusal:
            self.sound.play("handheld/refuse")
            self.aside = phrase("disk_of_doom/pack/excuses", _EXCUSES.get(cell.refusal, "other"))
        else:
            self.take(cell)
