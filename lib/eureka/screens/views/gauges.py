"""What surrounds the board: round, score and goal above it; tray, cart and caption below."""

from __future__ import annotations

from micropython import const

from eureka.game import marked, medal
from eureka.layers import LAYERS
from eureka.moves import PER_FACE
from eureka.screens.cursor import Promise
from eureka.screens.views import sprites
from eureka.screens.views.mine_view import width_of
from eureka.screens.views.sprites import CAPTION_Y, ICON_WIDTH, TRAY_Y
from eureka.setup import DICE_PER_ROLL
from handheld.art import Sheet
from handheld.canvas import Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, ORANGE, PEACH, SAND, STONE
from handheld.layout import CENTRED, GLYPH_RIGHT, GLYPH_TICK, LINE
from handheld.text import phrase, words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.game import Game
    from eureka.mine import Mine
    from handheld.canvas import Canvas

_TITLE_X = const(45)
_GOAL_X = const(123)
_AFTER_ICON = const(11)
_DICE_Y = const(98)
_TICK = " " + chr(GLYPH_TICK)

_CROSS = const(8)
_DIE_SIZE = const(15)
_TRAY_X = const(4)
_TRAY_WIDTH = 5 * sprites.DIE_PITCH - 3

LAYER_NAMES = phrase("eureka/play/layers", "names").split(" | ")
_PROMISE_X = const(58)
_STEPS_ON_THE_WAY = ("builds", "larry")
_WARNINGS = ("too-low", "closes", "diana")


class Gauges:
    """Three `targets` are medals. A single one is a flag to reach."""

    def __init__(self, canvas: Canvas, game: Game, title: str, targets: tuple[int, ...]) -> None:
        labels = words("eureka/play/gauges")
        self.canvas = canvas
        self.mine = game.mine
        self.flags = game.flags
        self.title = title
        self.targets = targets
        self.warning = labels["warning"]
        self.low = " " + labels["low"]
        self.icons = Sheet("eureka/icons", ICON_WIDTH)
        self.round = Caption(canvas, canvas.text(labels["round"], 1, 0, PEACH) + 3, 0)
        self.score = Caption(canvas, sprites.SCORE_X + _AFTER_ICON, 0)
        self.goal = Caption(canvas, _GOAL_X + _AFTER_ICON, 0)
        self.supply = Caption(canvas, sprites.SUPPLY_X + _AFTER_ICON, _DICE_Y)
        self.lost = Caption(canvas, sprites.LOST_X + _AFTER_ICON, _DICE_Y)
        self.heading = Caption(canvas, _TITLE_X + 1, 0)
        self.rank = -1
        self.total = 0
        canvas.flush()
        canvas.stamp(self.icons, sprites.ICON_CART, sprites.SUPPLY_X, _DICE_Y)
        canvas.stamp(self.icons, sprites.ICON_LOST, sprites.LOST_X, _DICE_Y)

    def update(self, total: int) -> None:
        mine = self.mine
        self.round.show(max(1, mine.round), PEACH)
        self.show_score(total)
        dice = mine.supply
        if dice < DICE_PER_ROLL:  # Some layers will be scored when the tray is empty.
            for layer in range(LAYERS):
                pile = mine.piles[layer]
                if pile and not mine.scored >> layer & 1 and mine.must_score(layer, pile):
                    dice += mine.setup.dice_returned(layer, pile)
        self.show_supply(mine.supply, dice)
        self.lost.show(mine.lost, PEACH)

    def show_supply(self, supply: int, dice: int) -> None:
        """It is low unless the `dice` that the next roll can count on are enough."""
        if dice >= DICE_PER_ROLL:
            self.supply.show(supply, LEAF, _TICK)
        else:
            self.supply.show(supply, ORANGE, self.low)

    def show_score(self, total: int) -> None:
        """What the board pays, beside the medal that it would win, then the next.

        While Diana is live it would win nothing, and her warning takes the title's place.
        """
        self.total = total
        targets = self.targets
        booms = self.mine.would_boom()
        rank = 0 if booms else medal(total, targets)
        if rank != self.rank:
            self.rank = rank
            has_medals = len(targets) > 1
            self.stamp(rank if rank and has_medals else sprites.ICON_GEM, sprites.SCORE_X)
            self.stamp(min(rank + 1, len(targets)) if has_medals else sprites.ICON_FLAG, _GOAL_X)
        self.heading.show(self.warning if booms else self.title, ORANGE if booms else SAND)
        self.score.show(marked(total, self.flags), ORANGE if booms else GOLD)
        if rank == len(targets):
            self.goal.show(_TICK, LEAF)
        else:
            self.goal.show(targets[rank], PEACH)

    def stamp(self, icon: int, x: int) -> None:
        self.canvas.patch(x, 0, ICON_WIDTH, LINE, INK)
        self.canvas.stamp(self.icons, icon, x, 0)


class Tray:
    """The five dice, or the button that rolls them."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.sheet = Sheet("eureka/dice", _DIE_SIZE)
        self.shown = bytearray(DICE_PER_ROLL)
        self.label = ""
        self.is_lit = False

    def show_die(self, slot: int, die: int) -> None:
        canvas = self.canvas
        if self.label:
            self.label = ""
            canvas.patch(_TRAY_X, TRAY_Y, _TRAY_WIDTH, _DIE_SIZE, INK)
        if self.shown[slot] == die:
            return
        x = _TRAY_X + slot * sprites.DIE_PITCH
        canvas.flush()
        if (die ^ self.shown[slot]) & sprites.CHOSEN:
            # A pointer, so that the chosen die differs by more than its colour.
            ink = GOLD if die & sprites.CHOSEN else INK
            canvas.fill(x - 2, TRAY_Y + 6, 1, 3, ink)
            canvas.fill(x - 1, TRAY_Y + 4, 1, 7, ink)
        self.shown[slot] = die
        face = (
            GOLD if die & sprites.CHOSEN else STONE if die & sprites.LOST else CREAM if die else INK
        )
        canvas.fill(x, TRAY_Y, _DIE_SIZE, _DIE_SIZE, face)
        if die:
            canvas.stamp(self.sheet, die % sprites.CHOSEN - 1, x, TRAY_Y)
        if die & sprites.LOST:
            canvas.stamp(self.sheet, _CROSS, x, TRAY_Y)

    def show_button(self, label: str, is_lit: bool, colour: int) -> None:
        if label == self.label and is_lit == self.is_lit:
            return
        canvas = self.canvas
        if not self.label:
            for slot in range(DICE_PER_ROLL):
                self.shown[slot] = 0
            canvas.patch(0, TRAY_Y, _TRAY_X + _TRAY_WIDTH, _DIE_SIZE, INK)
        self.label = label
        self.is_lit = is_lit
        canvas.fill(
            _TRAY_X + 1, TRAY_Y + 2, _TRAY_WIDTH - 2, _DIE_SIZE - 4, colour if is_lit else CAVE
        )
        canvas.outline(_TRAY_X, TRAY_Y + 1, _TRAY_WIDTH, _DIE_SIZE - 2, colour)
        ink = INK if is_lit else PEACH
        canvas.text(label, _TRAY_X + _TRAY_WIDTH // 2 + 2, TRAY_Y + 3, ink, CENTRED)
        if is_lit:
            canvas.glyph(GLYPH_RIGHT, _TRAY_X + 4, TRAY_Y + 3, ink)
        canvas.flush()


class CaptionLine:
    """Shows a message, or a layer's name and what A will do there."""

    def __init__(self, canvas: Canvas, mine: Mine) -> None:
        self.canvas = canvas
        self.caption = Caption(canvas, 2, CAPTION_Y)
        self.promise = Promise(mine)
        self.page = {
            key: tuple(text.split("{}")) for key, text in words("eureka/play/promises").items()
        }
        self.key = ""
        self.ink = CREAM
        self.numbers = [0, 0]
        self.places = [0, 0]
        self.end = _PROMISE_X

    def say(self, message: str, ink: int = CREAM) -> None:
        self.clear()
        self.caption.show(message, ink)

    def describe(self, move: int) -> None:
        self.caption.show(LAYER_NAMES[move % PER_FACE])
        promise = self.promise
        promise.consider(move)
        key = promise.key
        ink = PEACH if key in _STEPS_ON_THE_WAY else GOLD
        ink = ORANGE if move < LAYERS and not promise.numbers[0] or key in _WARNINGS else ink
        if key != self.key or ink != self.ink or not self.replace(0) or not self.replace(1):
            self.clear()
            self.key = key
            self.ink = ink
            self.paint(self.page[key])

    def paint(self, parts: tuple[str, ...]) -> None:
        canvas = self.canvas
        numbers = self.promise.numbers
        x = _PROMISE_X
        self.numbers[0], self.numbers[1] = numbers
        for index in range(len(parts)):
            if index:
                self.places[index - 1] = x
                x = canvas.number(numbers[index - 1], x, CAPTION_Y, self.ink)
            if parts[index]:
                x = canvas.text(parts[index], x, CAPTION_Y, self.ink)
        self.end = x

    def replace(self, index: int) -> bool:
        """Redraw only a number, which is far quicker than the line, unless its width changes."""
        number = self.promise.numbers[index]
        if number != self.numbers[index]:
            width = width_of(number)
            if width != width_of(self.numbers[index]):
                return False
            self.numbers[index] = number
            self.canvas.wipe_text(self.places[index], CAPTION_Y, width, INK)
            self.canvas.number(number, self.places[index], CAPTION_Y, self.ink)
        return True

    def clear(self) -> None:
        if self.key:
            self.key = ""
            self.canvas.wipe_text(_PROMISE_X, CAPTION_Y, self.end - _PROMISE_X, INK)
