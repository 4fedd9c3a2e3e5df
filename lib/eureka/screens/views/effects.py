"""What a move looks and sounds like: dice tumble, are lost, or fly home and leave gems."""

from __future__ import annotations

from micropython import const

from eureka.layers import EUREKA, LAYERS, SPACES, dice_in, die_on
from eureka.moves import END, ROLL
from eureka.screens.views.gauges import LAYER_NAMES, LOST, TUMBLING
from eureka.screens.views.mine_view import left_of, top_of
from eureka.screens.views.sprites import LOST_X, SUPPLY_X, TRAY_Y
from eureka.setup import DICE_PER_ROLL
from handheld.art import Sheet
from handheld.colours import GOLD, ORANGE
from handheld.layout import WIDTH
from handheld.lights import GOLDEN
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from eureka.mine import Mine
    from eureka.screens.views.gauges import CaptionLine, Gauges, Tray
    from eureka.screens.views.mine_view import MineView
    from handheld.app import App

_BANNER_WIDTH = const(108)
_BANNER_Y = const(36)
_TUMBLES = const(2)
_FLIGHT_STEPS = const(4)
_BIG_POINTS = const(40)
_READING_MS = const(900)


class Effects:
    def __init__(
        self, app: App, board: MineView, tray: Tray, gauges: Gauges, caption: CaptionLine
    ) -> None:
        self.app = app
        self.mine = app.session.game.mine
        self.board = board
        self.tray = tray
        self.gauges = gauges
        self.caption = caption

    def show_move(self, move: int, scored: int, supply: int) -> Iterator[int]:
        """`scored` and `supply` are as they were before the move."""
        mine = self.mine
        if move == ROLL:
            supply -= DICE_PER_ROLL
            self.gauges.show_supply(supply, supply)
            yield from self.roll()
        if move >= ROLL and move != END and not mine.waiting:
            yield from self.discard()
        for layer in range(LAYERS):
            if (mine.scored ^ scored) >> layer & 1:
                scored |= 1 << layer
                if move != END:
                    yield from self.score(layer, supply)
                supply += mine.setup.dice_returned(layer, mine.piles[layer])
                self.board.update(scored)
                yield 90
        if self.app.session.game.over:
            self.gauges.update(self.board.total())
            yield _READING_MS

    def roll(self) -> Iterator[int]:
        """The dice come to rest one after another."""
        tray = self.mine.tray
        self.app.sound.play("eureka/roll")
        for step in range(_TUMBLES + DICE_PER_ROLL):
            for slot in range(DICE_PER_ROLL):
                is_rolling = step < _TUMBLES + slot
                self.tray.show_die(slot, TUMBLING + (step + slot) % 2 if is_rolling else tray[slot])
            yield 45
        if min(tray) == max(tray):
            yield from self._shout()

    def discard(self) -> Iterator[int]:
        tray = self.mine.tray
        for slot in range(DICE_PER_ROLL):
            self.tray.show_die(slot, tray[slot] and tray[slot] + LOST)
        if max(tray):
            self.app.sound.play("eureka/lost-dice")
            yield 0
            self.caption.say(words("eureka/play/news")["lost"], ORANGE)
            yield _READING_MS

    def _shout(self) -> Iterator[int]:
        """Five alike: Eureka!"""
        canvas = self.app.canvas
        self.app.sound.play("eureka/five-alike")
        self.app.lights.sparkle(GOLDEN, 20)
        kept = len(canvas.sprites)
        banner = Sheet("eureka/banner", _BANNER_WIDTH)
        canvas.add_sprite(banner, 0, (WIDTH - _BANNER_WIDTH) // 2, _BANNER_Y)
        yield _READING_MS
        canvas.remove_sprites(kept)
        yield 0

    def score(self, layer: int, supply: int) -> Iterator[int]:
        """The dice fly to the cart, or to the lost heap, and leave gems behind."""
        mine = self.mine
        pile = mine.piles[layer]
        points = mine.points(layer, pile)
        yield 0
        if layer == EUREKA and points:
            yield from self._shout()
        news = describe(mine, layer)
        self.caption.say(news, GOLD if points else ORANGE)
        tune = (
            "eureka/big-score"
            if points >= _BIG_POINTS
            else "eureka/score"
            if points
            else "eureka/no-score"
        )
        self.app.sound.play(tune)
        if points and dice_in(pile) == SPACES[layer]:
            self.app.lights.sparkle(GOLDEN)
        comes_back = mine.setup.dice_returned(layer, pile)
        for space in range(dice_in(pile)):
            yield from self._fly(layer, space, SUPPLY_X if comes_back else LOST_X)
            if comes_back:
                self.gauges.show_supply(supply + space + 1, supply + space + 1)
        yield 250 if comes_back == SPACES[layer] and points else 500

    def _fly(self, layer: int, space: int, end: int) -> Iterator[int]:
        canvas = self.app.canvas
        board = self.board
        x, y = left_of(layer, space), top_of(layer)
        canvas.flush()
        board.show_space(layer, space, board.dug_out(layer, space))
        kept = len(canvas.sprites)
        die = canvas.add_sprite(board.spaces, die_on(self.mine.piles[layer], space), x, y)
        for step in range(1, _FLIGHT_STEPS + 1):
            yield 20
            die.x = x + (end - x) * step // _FLIGHT_STEPS
            die.y = y + (TRAY_Y + 2 - y) * step * step // (_FLIGHT_STEPS * _FLIGHT_STEPS)
        canvas.remove_sprites(kept)


def describe(mine: Mine, layer: int) -> str:
    """What a layer has just paid, and what any sidekick had to do with it."""
    setup = mine.setup
    pile = mine.piles[layer]
    key = "paid"
    if setup.is_flooded(layer, mine.round) and dice_in(pile) < SPACES[layer]:
        key = "flooded"
    elif pile and setup.shortfall(layer, pile):
        key = "short"
    elif pile and setup.maggie[layer]:
        key = "kept"
    elif layer + 1 < LAYERS and setup.rocky[layer + 1]:
        key = "dug-out"
    news = words("eureka/play/news")[key]
    return news.format(layer=LAYER_NAMES[layer], points=mine.points(layer, pile))
