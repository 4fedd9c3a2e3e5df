"""The play screen's picture, and what a move looks and sounds like on it."""

from __future__ import annotations

from micropython import const

from eureka.game import FROM_CODE, KNOWN_DICE, marked
from eureka.layers import EUREKA, LAYERS, SPACES, dice_in, die_on
from eureka.mine import ALL_LAYERS
from eureka.moves import END, ROLL
from eureka.screens.views import sprites
from eureka.screens.views.gauges import (
    LAYER_NAMES,
    LOST,
    TITLE_WIDTH,
    TUMBLING,
    CaptionLine,
    Gauges,
    Tray,
)
from eureka.screens.views.mine_view import MineView, left_of, top_of
from eureka.setup import DICE_PER_ROLL
from handheld.art import Sheet
from handheld.colours import GOLD, LEAF, ORANGE
from handheld.layout import WIDTH
from handheld.lights import GOLDEN
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from eureka.mine import Mine
    from eureka.progress.diary import Rival
    from eureka.session import GameSession

_POINTER_WIDTH = const(10)
_BANNER_WIDTH = const(108)
_BANNER_Y = const(36)
_TUMBLES = const(2)
_FLIGHT_STEPS = const(4)
_BIG_POINTS = const(40)
_READING_MS = const(900)


class PlayView:
    """If the board `is_on_screen` already, only what surrounds it is painted."""

    def __init__(self, session: GameSession, is_on_screen: bool) -> None:
        self.app = session.app
        self.canvas = canvas = session.app.canvas
        self.mine = mine = session.game.mine
        self.board = MineView(canvas, mine)
        if is_on_screen:
            self.board.take_over()
        else:
            self.board.paint()
        self.tray = Tray(canvas)
        has_goal = session.rival or session.to_beat
        targets = (session.to_beat + 1,) if has_goal else session.targets
        self.gauges = Gauges(canvas, session.game, _title(session), targets)
        self.caption = CaptionLine(canvas, mine)
        self.pointer = canvas.add_sprite(Sheet("eureka/cursor", _POINTER_WIDTH), 0, WIDTH, 0)
        self.moves_shown = -1  # How many moves into the game the picture is.

    def point(self, layer: int, face: int) -> None:
        """Put a die or the arrow on a layer's next space, or with ROLL, take it away."""
        pointer = self.pointer
        self.canvas.flush()
        if layer == ROLL:
            pointer.x = WIDTH
            return
        pointer.x = left_of(layer, dice_in(self.mine.piles[layer])) - 1
        pointer.y = top_of(layer) - 1
        if pointer[0] != face:
            pointer[0] = face

    def word_the_race(self, rival: Rival) -> tuple[str, int]:
        """Where a duel's rival stood after this round, in the colour of who leads."""
        has_ended = self.mine.round > len(rival.totals)
        total = rival.mine.result() if has_ended else rival.totals[self.mine.round - 1]
        lead = self.board.total() - total
        key = "ended" if has_ended else "ahead" if lead > 0 else "behind" if lead else "level"
        line = phrase("eureka/play/race", key).format(rival.player.name, marked(total, rival.flags))
        return line, LEAF if lead > 0 else ORANGE

    def show_move(self, move: int, scored: int, supply: int) -> Iterator[int]:
        """`scored` and `supply` are as they were before the move."""
        mine = self.mine
        self.point(ROLL, 0)
        if move == ROLL:
            supply -= DICE_PER_ROLL
            self.caption.say("")
            self.gauges.show_supply(supply, supply)
            yield from self._roll()
        self.board.update(scored)
        if move >= ROLL and move != END and not mine.waiting:
            yield from self._discard()
        for layer in range(LAYERS):
            if (mine.scored ^ scored) >> layer & 1:
                scored |= 1 << layer
                if move != END:
                    yield from self._score(layer, supply)
                supply += mine.setup.dice_returned(layer, mine.piles[layer])
                self.board.update(scored)
                yield 90
        if mine.scored == ALL_LAYERS:
            self.gauges.update(self.board.total())
            yield _READING_MS

    def _roll(self) -> Iterator[int]:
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

    def _discard(self) -> Iterator[int]:
        tray = self.mine.tray
        for slot in range(DICE_PER_ROLL):
            self.tray.show_die(slot, tray[slot] + LOST if tray[slot] else 0)
        yield 0
        if max(tray):
            self.app.sound.play("eureka/lost-dice")
            self.caption.say(phrase("eureka/play/news", "lost"), ORANGE)
            yield _READING_MS

    def _shout(self) -> Iterator[int]:
        """Five alike: Eureka!"""
        canvas = self.canvas
        self.app.sound.play("eureka/five-alike")
        self.app.lights.sparkle(GOLDEN, 20)
        kept = len(canvas.sprites)
        banner = Sheet("eureka/banner", _BANNER_WIDTH)
        canvas.add_sprite(banner, 0, (WIDTH - _BANNER_WIDTH) // 2, _BANNER_Y)
        yield _READING_MS
        canvas.remove_sprites(kept)

    def _score(self, layer: int, supply: int) -> Iterator[int]:
        """The dice fly to the cart, or to the lost heap, and leave gems behind."""
        mine = self.mine
        pile = mine.piles[layer]
        points = mine.points(layer, pile)
        if layer == EUREKA and points:
            yield from self._shout()
        news = phrase("eureka/play/news", _news_of(mine, layer))
        self.caption.say(news.format(LAYER_NAMES[layer], points), GOLD if points else ORANGE)
        if points >= _BIG_POINTS:
            self.app.sound.play("eureka/big-score")
        else:
            self.app.sound.play("eureka/score" if points else "eureka/no-score")
        if points and dice_in(pile) == SPACES[layer]:
            self.app.lights.sparkle(GOLDEN)
        comes_back = mine.setup.dice_returned(layer, pile)
        for space in range(dice_in(pile)):
            yield from self._fly(layer, space, sprites.SUPPLY_X if comes_back else sprites.LOST_X)
            if comes_back:
                self.gauges.show_supply(supply + space + 1, supply + space + 1)
        yield 250 if comes_back == SPACES[layer] and points else 500

    def _fly(self, layer: int, space: int, end: int) -> Iterator[int]:
        canvas = self.canvas
        board = self.board
        x, y = left_of(layer, space), top_of(layer)
        canvas.flush()
        board.show_space(layer, space, board.dug_out(layer, space))
        kept = len(canvas.sprites)
        die = canvas.add_sprite(board.spaces, die_on(self.mine.piles[layer], space), x, y)
        for step in range(1, _FLIGHT_STEPS + 1):
            yield 20
            die.x = x + (end - x) * step // _FLIGHT_STEPS
            die.y = y + (sprites.TRAY_Y + 2 - y) * step**2 // _FLIGHT_STEPS**2
        canvas.remove_sprites(kept)


def _title(session: GameSession) -> str:
    """Whose dice they are, if they are someone else's."""
    if session.rival:
        title = phrase("eureka/session", "against").format(session.rival.player.name)
        fits = session.app.canvas.text_width(title) <= TITLE_WIDTH
        return title if fits else phrase("eureka/session", "duel")
    is_friends = session.to_beat or session.game.flags & KNOWN_DICE == FROM_CODE and not session.run
    return phrase("eureka/session", "friends") if is_friends else session.title()


def _news_of(mine: Mine, layer: int) -> str:
    """What any sidekick had to do with a layer's scoring, as a key of the book's [news]."""
    setup = mine.setup
    pile = mine.piles[layer]
    if setup.is_flooded(layer, mine.round) and dice_in(pile) < SPACES[layer]:
        return "flooded"
    if pile and setup.shortfall(layer, pile):
        return "short"
    if pile and setup.maggie[layer]:
        return "kept"
    return "dug-out" if layer + 1 < LAYERS and setup.rocky[layer + 1] else "paid"
