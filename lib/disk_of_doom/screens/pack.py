"""The pack: what everyone has, and a shelf of the cards and all else that costs no AP."""

from micropython import const

from disk_of_doom import cards, refusals, verbs
from disk_of_doom.cards import CARDS
from disk_of_doom.rules import aimed
from disk_of_doom.screens import sprites
from disk_of_doom.screens.shelf import NO_MOVE, Cell, Shelf
from disk_of_doom.screens.wording import Message
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CAVE, GOLD, INK, PEACH, SAND, SOIL
from handheld.layout import GLYPH_STAR, HEADER_HEIGHT, LINE, MIDDLE, WIDTH
from handheld.scene import BUTTON_WORDS
from handheld.text import phrase

_COLUMNS = const(8)
_GEAR_WIDTH = const(34)


def _text(key: str, **fields: object) -> str:
    return phrase("disk_of_doom/pack/pack", key).format(**fields)


class Pack(Shelf):
    x, y, width, height = 0, 65, 20, 18
    topic = "cards"

    def __init__(self, app: App) -> None:
        super().__init__(app, _COLUMNS)

    def paint(self) -> None:
        self.paint_shelf(_text("title", name=self.session.seats[self.view.seat].name))
        if not self.view.hand:
            self.canvas.text(_text("no-cards-yet"), 3, self.y + self.height + 4, SAND)
        self.canvas.fill(0, self.y - 1, WIDTH, 1, SOIL)
        self._draw_players()

    def back(self) -> None:
        self.session.close_pack(doubts_b=True)

    def stock(self) -> list[Cell]:
        """A row of things to do, then a row of kept cards."""
        view = self.view
        waits = 0 if view.seat == view.turn else refusals.NOT_YOUR_TURN
        cannot_undo = 0 if self.session.can_undo() else refusals.NOTHING_TO_UNDO
        repair = _text("repair", price=cards.REPAIR_PRICE)
        cells = [
            _errand("shop", waits),
            _errand("hint", waits),
            self.tool_cell(aimed(verbs.REPAIR, verbs.DETECTOR), repair),
            self.tool_cell(aimed(verbs.REPAIR, verbs.SHOVEL), repair),
            _errand("look", 0),
            _errand("recap", 0),
            _errand("undo", waits or cannot_undo),
            _errand("end-turn", waits, verbs.END_TURN),
        ]
        cells += [self._kept(card) for card in sorted(set(view.hand))]
        if self.session.lesson:
            for cell in cells[1:]:
                cell.refusal = refusals.NOT_A_MOVE
        return cells

    def take(self, cell: Cell) -> None:
        verb = cell.move & verbs.VERB_MASK
        if cell.move == NO_MOVE:
            self._run_errand(cell.key)
        elif verb == verbs.REPAIR:
            self.trade(cell.move)
            self._draw_players()
        elif CARDS[verb].aim == cards.AT_SQUARE:
            self.stage.switch("disk_of_doom.screens.square_picker.SquarePicker", verb)
        elif CARDS[verb].aim > cards.AT_NOTHING:
            self.stage.switch("disk_of_doom.screens.pack.CardTargets", verb)
        else:
            self.session.play(cell.move)

    def tool_cell(self, move: int, detail: str) -> Cell:
        tool = self.player.tools[move >> verbs.TARGET_SHIFT]
        cell = self.cell_for(tool.card, move, _text("mend"), detail if tool.wear() else "")
        cell.note = _text("counters", count=tool.counters, counters=CARDS[tool.card].counters)
        return cell

    def _kept(self, card: int) -> Cell:
        count, aim = self.view.hand.count(card), CARDS[card].aim
        cell = self.cell_for(card, card, BUTTON_WORDS["play"])
        cell.note = _text("count", count=count) if count > 1 else ""
        # Among the reasons against its targets, the most telling has the lowest number.
        reason = min(self.view.objection(aimed(card, target)) for target in range(aim))
        cell.refusal = refusals.FULLY_REPAIRED if reason and aim == cards.AT_TOOL else reason
        return cell

    def _run_errand(self, key: str) -> None:
        if key == "shop":
            self.stage.switch("disk_of_doom.screens.shop.Shop")
        elif key == "hint":
            self.stage.switch("disk_of_doom.screens.advice.Sniffing")
        elif key == "look":
            self.stage.switch("disk_of_doom.screens.square_picker.SquarePicker", 0)
        elif key == "recap":
            self.stage.open("disk_of_doom.screens.cover.Recap")
        else:
            self._undo()

    def _undo(self) -> None:
        from disk_of_doom.screens.cover import line_for

        deed = next(self.view.log.reports()).deed
        self.session.undo()
        text = phrase("disk_of_doom/pack/pack", "undone")
        name = self.session.seats[deed.seat].name
        self.session.show_field(Message(text, name=name, text=line_for(deed)))

    def _draw_players(self) -> None:
        """All that is public about each, in a quarter of the space above the shelf."""
        things = Sheet("disk_of_doom/things", sprites.THING_SIZE)
        count = len(self.view.players)
        for place in range(count):
            column, row = place % 2, place // 2
            x, y = column * MIDDLE, HEADER_HEIGHT + row * 3 * LINE
            self.canvas.patch(x, y, MIDDLE, 3 * LINE, CAVE if column == row else INK)
            self._draw_player((self.view.seat + place) % count, things, x + 1, y)

    def _draw_player(self, seat: int, things: Sheet, x: int, y: int) -> None:
        canvas, view = self.canvas, self.view
        player = view.players[seat]
        canvas.stamp(things, sprites.TOKEN + view.pawn(seat), x, y)
        canvas.text(self.session.seats[seat].name, x + 9, y)
        score = player.score()
        star_end = canvas.glyph(GLYPH_STAR, x + 58, y, GOLD) if score > -10 else x + 58
        canvas.number(score, star_end, y)
        y += LINE
        figures = [(tool.card, tool.counters) for tool in player.tools]
        figures += [(cards.TRASH, player.trash), (sprites.CARD_BACK, len(view.hands[seat]))]
        for index, (thing, count) in enumerate(figures):
            canvas.stamp(things, thing, x + index * 20, y)
            canvas.number(count, x + 10 + index * 20, y, PEACH)
        y += LINE
        canvas.number(player.cash, x + 1, y, PEACH, 0, "$")
        for index, card in enumerate(player.gear):
            pitch = min(sprites.THING_SIZE, _GEAR_WIDTH // len(player.gear))
            canvas.stamp(things, card, x + 21 + index * pitch, y)
        for part, holder in enumerate(view.holders):
            if holder == seat:
                canvas.stamp(things, sprites.PART + part, x + 57 + part * 7, y)


def _errand(key: str, refusal: int, move: int = NO_MOVE) -> Cell:
    heading, detail = _text(key).split(" | ")
    return Cell(key, heading, detail, move, refusal)


class CardTargets(Pack):
    """The tools or treasures on which a kept card can be played."""

    guard_ms = 300

    def __init__(self, app: App, card: int) -> None:
        super().__init__(app)
        self.card = card

    def back(self) -> None:
        self.session.open_pack()

    def stock(self) -> list[Cell]:
        return [self._target(move) for move in self.view.ways_to(self.card)]

    def take(self, cell: Cell) -> None:
        if cell.move == aimed(cards.COLLECTOR, cards.DISK_PART):
            self.sell_part(cell.move)
        else:
            self.session.play(cell.move)

    def _target(self, move: int) -> Cell:
        card, target = CARDS[self.card], move >> verbs.TARGET_SHIFT
        if card.aim == cards.AT_TOOL:
            gain = min(self.player.tools[target].wear(), card.amount)
            return self.tool_cell(move, _text("tape-this-tool", amount=gain))
        if card.aim == cards.AT_SWAP:
            rival, treasure = divmod(target, verbs.SWAPS)
            name = self.session.seats[rival].name
            return self.cell_for(treasure, move, _text("give"), _text("swap", name=name))
        detail = _text("sell", price=card.amount * CARDS[target].price)
        return self.cell_for(target, move, phrase("disk_of_doom/pack/shop", "sell-heading"), detail)
