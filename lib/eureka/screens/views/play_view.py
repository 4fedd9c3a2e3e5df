"""The play screen's picture: what surrounds the board, and how a move looks and sounds."""

from __future__ import annotations

from micropython import const

from eureka.game import Game, marked, medal
from eureka.layers import EUREKA, LAYERS, SIXES, SPACES, dice_in, die_on
from eureka.mine import ALL_LAYERS, Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.progress.diary import Rival
from eureka.screens.cursor import Promise
from eureka.screens.views import sprites
from eureka.screens.views.mine_view import MineView, left_of, top_of, width_of
from eureka.screens.views.sprites import CAPTION_Y, ICON_WIDTH, LOST, TRAY_Y, TUMBLING
from eureka.session import GameSession
from eureka.setup import DICE_PER_ROLL
from handheld.art import Sheet
from handheld.canvas import Canvas, Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, ORANGE, PEACH, SAND, STONE
from handheld.layout import CENTRED, GLYPH_RIGHT, GLYPH_TICK, LINE, MIDDLE, WIDTH
from handheld.lights import GOLDEN
from handheld.text import phrase, words
from tabletop.types import Animation

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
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

_TITLE_X = const(45)
_GOAL_X = const(123)
_AFTER_ICON = const(11)
_DICE_Y = const(98)
_TICK = " " + chr(GLYPH_TICK)

_CROSS = const(8)
_DIE_SIZE = const(15)
_TRAY_X = const(4)
_TRAY_WIDTH = 5 * sprites.DIE_PITCH - 3

_LAYER_NAMES = phrase("eureka/play/layers", "names").split(" | ")
_PROMISE_X = const(58)
_STEPS_ON_THE_WAY = ("builds", "larry")
_WARNINGS = ("too-low", "closes", "diana")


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
        self.gauges = Gauges(canvas, session.game, session.heading, targets)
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

    def show_move(self, move: int, scored: int, supply: int, covers_diana: bool) -> Animation:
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

    def _roll(self) -> Animation:
        """The dice come to rest one after another."""
        tray = self.mine.tray
        self.app.sound.play("eureka/roll")
        for step in range(_TUMBLES + DICE_PER_ROLL):
            for slot in range(DICE_PER_ROLL):
                is_rolling = step < _TUMBLES + slot
                self.tray.show_die(slot, TUMBLING + (step + slot) % 2 if is_rolling else tray[slot])
            yield 45

    def _discard(self) -> Animation:
        tray = self.mine.tray
        for slot in range(DICE_PER_ROLL):
            self.tray.show_die(slot, tray[slot] + LOST if tray[slot] else 0)
        yield 0
        if max(tray):
            self.app.sound.play("eureka/lost-dice")
            self.caption.say(phrase("eureka/play/news", "lost"), ORANGE)
            yield _READING_MS

    def show_gain(self, layer: int, covers_diana: bool) -> Animation:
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

    def _score(self, layer: int, supply: int) -> Animation:
        """The dice fly to the cart, or to the lost heap, and leave gems behind."""
        mine, board = self.mine, self.board
        pile = mine.piles[layer]
        points = mine.points(layer, pile)
        sidekick = _who_had_a_hand(mine, layer)
        news = "larry-short" if sidekick == "larry" and not points else sidekick or "paid"
        line = phrase("eureka/play/news", news).format(_LAYER_NAMES[layer], points)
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

    def _fly(self, sheet: Sheet, index: int, start: Point, end: Point) -> Animation:
        x, y = start
        kept = len(self.canvas.sprites)
        sprite = self.canvas.add_sprite(sheet, index, x, y)
        for step in range(1, _FLIGHT_STEPS + 1):
            yield 25
            sprite.x = x + (end[0] - x) * step // _FLIGHT_STEPS
            sprite.y = y + (end[1] - y) * step**2 // _FLIGHT_STEPS**2
        self.canvas.remove_sprites(kept)

    def _pop_up(self, face: str, layer: int, is_pleased: bool) -> Animation:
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
        self.caption.show(_LAYER_NAMES[move % PER_FACE])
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
