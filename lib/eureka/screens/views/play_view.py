"""The play screen's picture, and what a move looks and sounds like on it."""

from __future__ import annotations

from micropython import const

from eureka.game import FROM_CODE, KNOWN_DICE, marked
from eureka.layers import EUREKA, LAYERS, SIXES, SPACES, dice_in, die_on
from eureka.mine import ALL_LAYERS
from eureka.moves import END, PER_FACE, ROLL
from eureka.screens.views import sprites
from eureka.screens.views.gauges import LAYER_NAMES, CaptionLine, Gauges, Tray
from eureka.screens.views.mine_view import MineView, left_of, top_of
from eureka.screens.views.sprites import LOST, TITLE_WIDTH, TUMBLING
from eureka.setup import DICE_PER_ROLL
from handheld.art import Sheet
from handheld.colours import GOLD, LEAF, ORANGE
from handheld.layout import MIDDLE, WIDTH
from handheld.lights import GOLDEN
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from eureka.mine import Mine
    from eureka.progress.diary import Rival
    from eureka.session import GameSession

    Point = tuple[int, int]

_POINTER_WIDTH = const(10)
_FACE_SIZE = const(24)
_HOP = (6, 2, -3, -5, -3, 0, -3, -5, -3, 0)  # Of someone pleased.
_SHAKE = (0, -2, 2, -2, 2, -2, 2, -1, 1, 0)  # Of someone who is not.
_POINTS_IN_A_GEM = const(10)
_MOST_GEMS = const(5)
_TUMBLES = const(2)
_FLIGHT_STEPS = const(5)
_BIG_POINTS = const(40)
_READING_MS = const(900)


class PlayView:
    """If the board `is_on_screen` already, only what surrounds it is painted."""

    def __init__(self, session: GameSession, is_on_screen: bool) -> None:
        self.app = session.app
        self.rival = session.rival
        self.canvas = canvas = session.app.canvas
        self.mine = mine = session.game.mine
        self.board = MineView(canvas, mine)
        if is_on_screen:
            self.board.take_over()
        else:
            self.board.paint(session.scenery)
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

    def show_move(self, move: int, scored: int, supply: int, covers_diana: bool) -> Iterator[int]:
        """One that rolls, loses dice or scores. `scored` and `supply` are as they were before."""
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
        if move >= PER_FACE:
            yield from self.show_gain(move % PER_FACE, covers_diana)
        newly_scored = mine.scored ^ scored
        for layer in range(LAYERS):
            if newly_scored >> layer & 1:
                scored |= 1 << layer
                if move != END:
                    yield from self._score(layer, supply)
                supply += mine.setup.dice_returned(layer, mine.piles[layer])
                self.board.update(scored)
                yield 90
        is_eureka = newly_scored >> EUREKA & 1 and mine.points(EUREKA, mine.piles[EUREKA])
        if mine.scored == ALL_LAYERS:
            self.gauges.update(self.board.total())
            yield _READING_MS
        elif is_eureka or move == ROLL and min(mine.tray) == max(mine.tray):
            self.app.stage.open("eureka.screens.five_alike.FiveAlike")

    def _roll(self) -> Iterator[int]:
        """The dice come to rest one after another."""
        tray = self.mine.tray
        self.app.sound.play("eureka/roll")
        for step in range(_TUMBLES + DICE_PER_ROLL):
            for slot in range(DICE_PER_ROLL):
                is_rolling = step < _TUMBLES + slot
                self.tray.show_die(slot, TUMBLING + (step + slot) % 2 if is_rolling else tray[slot])
            yield 45

    def _discard(self) -> Iterator[int]:
        tray = self.mine.tray
        for slot in range(DICE_PER_ROLL):
            self.tray.show_die(slot, tray[slot] + LOST if tray[slot] else 0)
        yield 0
        if max(tray):
            self.app.sound.play("eureka/lost-dice")
            self.caption.say(phrase("eureka/play/news", "lost"), ORANGE)
            yield _READING_MS

    def show_gain(self, layer: int, covers_diana: bool) -> Iterator[int]:
        """What a die has just won flies to the score as gems, and whoever it concerns reacts."""
        yield 0
        gauges = self.gauges
        before = gauges.total
        gain = self.board.total() - before
        count = min(_MOST_GEMS, (gain + _POINTS_IN_A_GEM - 1) // _POINTS_IN_A_GEM)
        start = left_of(layer, dice_in(self.mine.piles[layer]) - 1), top_of(layer)
        for gem in range(1, count + 1):
            yield from self._fly(gauges.icons, sprites.ICON_GEM, start, (sprites.SCORE_X, 0))
            gauges.show_score(before + gain * gem // count)
            if self.app.sound.is_quiet():  # The flag's tune, or Diana's, comes first.
                self.app.sound.play("handheld/count", 4 * gem)
        if covers_diana:
            self.caption.say(phrase("eureka/play/news", "diana"), GOLD)
            yield from self._pop_up("diana", layer, False)
        elif self.rival and not self.mine.waiting:
            line, ink = self.word_the_race(self.rival)
            self.caption.say(line, ink)
            yield from self._pop_up(self.rival.player.face, layer, ink != LEAF)

    def _score(self, layer: int, supply: int) -> Iterator[int]:
        """The dice fly to the cart, or to the lost heap, and leave gems behind."""
        mine, board = self.mine, self.board
        pile = mine.piles[layer]
        points = mine.points(layer, pile)
        sidekick = _who_had_a_hand(mine, layer)
        news = "larry-short" if sidekick == "larry" and not points else sidekick or "paid"
        line = phrase("eureka/play/news", news).format(LAYER_NAMES[layer], points)
        self.caption.say(line, GOLD if points else ORANGE)
        if points >= _BIG_POINTS:
            self.app.sound.play("eureka/big-score")
        else:
            self.app.sound.play("eureka/score" if points else "eureka/no-score")
        if points and dice_in(pile) == SPACES[layer]:
            self.app.lights.sparkle(GOLDEN)
        comes_back = mine.setup.dice_returned(layer, pile)
        end = sprites.SUPPLY_X if comes_back else sprites.LOST_X, sprites.TRAY_Y + 2
        for space in range(dice_in(pile)):
            self.canvas.flush()
            board.show_space(layer, space, board.dug_out(layer, space))
            start = left_of(layer, space), top_of(layer)
            yield from self._fly(board.spaces, die_on(pile, space), start, end)
            if comes_back:
                self.gauges.show_supply(supply + space + 1, supply + space + 1)
        if sidekick:
            self.app.sound.play("eureka/crew/" + sidekick)
            yield from self._pop_up(sidekick, layer, news not in ("larry-short", "rocky"))
        else:
            yield 250 if comes_back == SPACES[layer] and points else 500

    def _fly(self, sheet: Sheet, index: int, start: Point, end: Point) -> Iterator[int]:
        x, y = start
        kept = len(self.canvas.sprites)
        sprite = self.canvas.add_sprite(sheet, index, x, y)
        for step in range(1, _FLIGHT_STEPS + 1):
            yield 25
            sprite.x = x + (end[0] - x) * step // _FLIGHT_STEPS
            sprite.y = y + (end[1] - y) * step**2 // _FLIGHT_STEPS**2
        self.canvas.remove_sprites(kept)

    def _pop_up(self, face: str, layer: int, is_pleased: bool) -> Iterator[int]:
        """Across from a layer, someone hops for joy or shakes their head."""
        x = MIDDLE + 2 if layer <= SIXES else MIDDLE - 2 - _FACE_SIZE
        y = max(top_of(1) - 6, min(top_of(layer) - 7, sprites.TRAY_Y - _FACE_SIZE))
        kept = len(self.canvas.sprites)
        sprite = self.canvas.add_sprite(Sheet("faces/" + face, _FACE_SIZE), 0, x, y)
        for shift in _HOP if is_pleased else _SHAKE:
            sprite.x, sprite.y = (x, y + shift) if is_pleased else (x + shift, y)
            yield 55
        yield 450
        self.canvas.remove_sprites(kept)


def _title(session: GameSession) -> str:
    """Whose dice they are, if they are someone else's."""
    if session.rival:
        title = phrase("eureka/session", "against").format(session.rival.player.name)
        fits = session.app.canvas.text_width(title) <= TITLE_WIDTH
        return title if fits else phrase("eureka/session", "duel")
    is_friends = session.to_beat or session.game.flags & KNOWN_DICE == FROM_CODE and not session.run
    return phrase("eureka/session", "friends") if is_friends else session.title()


def _who_had_a_hand(mine: Mine, layer: int) -> str:
    """The sidekick, if any, who had most to do with how a layer was scored."""
    setup, pile = mine.setup, mine.piles[layer]
    if setup.is_flooded(layer, mine.round) and dice_in(pile) < SPACES[layer]:
        return "flo"
    if pile and setup.shortfall(layer, pile):
        return "larry"
    if pile and setup.maggie[layer]:
        return "maggie"
    if layer + 1 < LAYERS and setup.rocky[layer + 1]:
        return "rocky"
    if setup.multiplier(layer, pile) > 1:
        return "dottie"
    return "larry" if setup.larry[layer] and mine.points(layer, pile) else ""
