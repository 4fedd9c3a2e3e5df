"""The pack: what everyone has, and a shelf of the cards and all else that costs no AP."""

from __future__ import annotations

from micropython import const

from disk_of_doom import cards, refusals, verbs
from disk_of_doom.cards import CARDS
from disk_of_doom.rules import aimed
from disk_of_doom.screens import sprites
from disk_of_doom.screens.shelf import NO_MOVE, Cell, Shelf
from disk_of_doom.screens.wording import Message
from handheld.art import Sheet
from handheld.colours import CAVE, GOLD, INK, PEACH, SAND, SOIL
from handheld.layout import GLYPH_STAR, HEADER_HEIGHT, LINE, WIDTH
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App

_COLUMNS = const(8)
_PLAYERS_SHOWN = const(3)
_PLAYER_HEIGHT = const(18)


def _text(key: str, **fields: object) -> str:
    return phrase("disk_of_doom/pack/pack", key).format(**fields)


class Pack(Shelf):
    x, y, width, height = 0, 65, 20, 18

    def __init__(self, app: App) -> None:
        super().__init__(app, _COLUMNS)

    def paint(self) -> None:
        self.paint_shelf(_text("title", name=self.session.seats[self.view.seat].name))
        if not self.view.hand:
            self.canvas.text(_text("no-cards-yet"), 3, self.y + self.height + 4, SAND)
        self.canvas.fill(0, self.y - 1, WIDTH, 1, SOIL)
        self._draw_players()

    def help_topic(self) -> str:
        return "cards"

    def back(self) -> None:
        self.session.close_pack(doubts_b=True)

    def stock(self) -> list[Cell]:
        """A row of things to do, then a row of kept cards."""
        view = self.view
        waits = 0 if view.seat == view.turn else refusals.NOT_YOUR_TURN
        cannot_undo = 0 if self.session.can_undo() else refusals.NOTHING_TO_UNDO
        cells = [
            _errand("shop", waits),
            _errand("hint", waits),
            self._repair(verbs.DETECTOR),
            self._repair(verbs.SHOVEL),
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
            self.session.apply(self.view.own(cell.move))
            self.sound.play("disk_of_doom/trade")
            self.restock()
            self._draw_players()
        elif CARDS[verb].aim == cards.AT_SQUARE:
            self.stage.switch("disk_of_doom.screens.square_picker.SquarePicker", verb)
        elif CARDS[verb].aim > cards.AT_NOTHING:
            self.stage.switch("disk_of_doom.screens.pack.CardTargets", verb)
        else:
            self.session.play(cell.move)

    def tool_cell(self, move: int, detail: str) -> Cell:
        tool = self.player.tools[move >> verbs.TARGET_SHIFT]
        note = _text("counters", count=tool.counters, counters=CARDS[tool.card].counters)
        return self.cell_for(tool.card, move, note, detail if tool.wear() else "")

    def _repair(self, tool: int) -> Cell:
        return self.tool_cell(aimed(verbs.REPAIR, tool), _text("repair", price=cards.REPAIR_PRICE))

    def _kept(self, card: int) -> Cell:
        count, aim = self.view.hand.count(card), CARDS[card].aim
        cell = self.cell_for(card, card, _text("count", count=count) if count > 1 else "")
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
            self.stage.open("disk_of_doom.screens.recap.Recap")
        else:
            self.session.undo()
            self.session.show_field(Message(_text("undone")))

    def _draw_players(self) -> None:
        things = Sheet("disk_of_doom/things", sprites.THING_SIZE)
        count = len(self.view.players)
        for row in range(min(count, _PLAYERS_SHOWN)):
            y = HEADER_HEIGHT + row * _PLAYER_HEIGHT
            self.canvas.patch(0, y, WIDTH, _PLAYER_HEIGHT, INK if row % 2 else CAVE)
            self._draw_player((self.view.seat + row + 1) % count, things, y)

    def _draw_player(self, seat: int, things: Sheet, y: int) -> None:
        """All that is public about one player, on two lines."""
        canvas, view = self.canvas, self.view
        player = view.players[seat]
        canvas.stamp(things, sprites.TOKEN + view.pawn(seat), 2, y)
        canvas.text(self.session.seats[seat].name, 11, y)
        canvas.number(player.score(), canvas.glyph(GLYPH_STAR, 62, y, GOLD), y)
        canvas.number(player.cash, 86, y, PEACH, 0, "$")
        for part, holder in enumerate(view.holders):
            if holder == seat:
                canvas.stamp(things, sprites.PART + part, 134 + part * 8, y)
        figures = [(tool.card, tool.counters) for tool in player.tools]
        figures += [(cards.TRASH, player.trash), (sprites.CARD_BACK, len(view.hands[seat]))]
        for index, (thing, count) in enumerate(figures):
            canvas.stamp(things, thing, 10 + index * 23, y + LINE)
            canvas.number(count, 20 + index * 23, y + LINE, PEACH)
        for index, card in enumerate(player.gear):
            canvas.stamp(things, card, 100 + index * 10, y + LINE)


def _errand(key: str, refusal: int, move: int = NO_MOVE) -> Cell:
    return Cell(key, Message(_text(key)), move, refusal)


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
        self.session.play(cell.move)

    def _target(self, move: int) -> Cell:
        card, target = CARDS[self.card], move >> verbs.TARGET_SHIFT
        if card.aim == cards.AT_TOOL:
            gain = min(self.player.tools[target].wear(), card.amount)
            return self.tool_cell(move, _text("tape-this-tool", amount=gain))
        if card.aim == cards.AT_SWAP:
            rival, treasure = divmod(target, verbs.SWAPS)
            name = self.session.seats[rival].name
            return self.cell_for(treasure, move, "", _text("swap", name=name))
        price = card.amount * CARDS[target].price
        return self.cell_for(target, move, "", _text("sell", price=price))
