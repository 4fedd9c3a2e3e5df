"""The mine: two columns of layers and the bonus ladder. It redraws only what differs.

A row is a label, five spaces and the pay: bright for now, dim for when full. Sidekicks stand in the
empty spaces, but for Dottie, who colours the pay, and Larry's sum on the right, beside the label.
"""

from micropython import const

from eureka import layers
from eureka.layers import LAYERS, SIXES, SPACES, dice_in, die_on
from eureka.mine import Mine
from eureka.screens.views import sprites
from handheld.art import Sheet
from handheld.canvas import Canvas
from handheld.colours import CREAM, GOLD, INK, PLUM, SAND, SOIL
from handheld.layout import CENTRED, FLUSH_RIGHT, FOOTER_Y, WIDTH
from handheld.text import phrase

# As in the scenery: where each column's spaces and pay begin, and where the left one ends.
_LEFT_X = const(10)
_RIGHT_X = const(101)
_LEFT_PAY_X = const(55)
_RIGHT_PAY_X = const(145)
_LEFT_END = const(79)
# labels.png has each layer's, the cup, and small ones for the right that leave room for Larry.
_CUP_LABEL = const(6)  # After the upper layers' own.
_LABEL_X = const(80)
_LABEL_WIDTH = const(20)
# In place of what a layer pays when full.
_FULL = const(-1)
_SCORED = const(-2)
_UNDRAWN = const(-3)
_FAR_OFF = const(10)  # Rolls until a flood.
_TOP = const(11)
_ROW_PITCH = const(12)
_ROW_HEIGHT = const(10)
_SPACE_PITCH = const(9)
_BADGE_WIDTH = const(11)
_DIGIT_WIDTH = const(5)
_LADDER_X = const(10)
_LADDER_Y = const(_TOP + 6 * _ROW_PITCH)
_RUNG_WIDTH = const(13)


def row_of(layer: int) -> int:
    return layer if layer <= SIXES else layer - layers.UPPER_LAYERS


def top_of(layer: int) -> int:
    return _TOP + row_of(layer) * _ROW_PITCH


def left_of(layer: int, space: int) -> int:
    return (_LEFT_X if layer <= SIXES else _RIGHT_X) + space * _SPACE_PITCH


class MineView:
    def __init__(self, canvas: Canvas, mine: Mine) -> None:
        self.spaces = Sheet("eureka/spaces", sprites.SPACE_WIDTH)
        self.canvas = canvas
        self.mine = mine
        # These say what has been drawn, which is nothing as yet.
        self.shown = bytearray(b"\xff" * (LAYERS * layers.MOST_SPACES))
        self.points = [0] * LAYERS
        self.full = [_UNDRAWN] * LAYERS
        self.piles = [_UNDRAWN] * LAYERS
        self.steps = [_UNDRAWN] * layers.MOST_SPACES
        self.scored = self.round = 0

    def paint(self, scenery: str) -> None:
        """`scenery` names a picture in assets/art/eureka/scenery, and its shades in that book."""
        canvas = self.canvas
        canvas.backdrop("eureka/scenery/" + scenery)
        canvas.tint(*phrase("eureka/scenery/shades", scenery).split())
        upper = Sheet("eureka/labels/upper", _LABEL_WIDTH)
        lower = Sheet("eureka/labels/lower", _LABEL_WIDTH)
        beside_larry = Sheet("eureka/labels/small", _LABEL_WIDTH)
        canvas.stamp(upper, _CUP_LABEL, 0, _LADDER_Y)
        for layer in range(LAYERS):
            if layer <= SIXES:
                canvas.stamp(upper, layer, 0, top_of(layer))
            else:
                labels = beside_larry if self.mine.setup.larry[layer] else lower
                canvas.stamp(labels, row_of(layer), _LABEL_X, top_of(layer))
        self.update(self.mine.scored)

    def take_over(self) -> None:
        """In place of `paint`, when the screen already shows this very position.

        Sending the whole screen again would hold up a hint.
        """
        mine = self.mine
        self.canvas.is_repainting = False
        self.canvas.patch(0, sprites.TRAY_Y, WIDTH, FOOTER_Y - sprites.TRAY_Y, INK)
        self.piles = list(mine.piles)
        self.points = [mine.points(layer, pile) for layer, pile in enumerate(mine.piles)]
        self.scored = mine.scored
        self.round = mine.round

    def update(self, scored: int) -> None:
        """Catch up with the mine, showing as scored only the layers whose bit is in `scored`."""
        mine = self.mine
        changed = scored ^ self.scored
        changed |= changed << 1  # Rocky leaves when the layer above is scored.
        is_new_round = mine.round != self.round
        self.scored = scored
        self.round = mine.round
        for layer in range(LAYERS):
            if mine.piles[layer] != self.piles[layer] or changed >> layer & 1:
                self.piles[layer] = mine.piles[layer]
                self.draw_row(layer)
                self.show_score(layer)
                if layer > SIXES and mine.setup.larry[layer]:
                    self._show_lantern(layer)
            elif is_new_round and mine.setup.flo[layer]:
                self.draw_row(layer)
        self.lowest = mine.lowest_upper()
        self.highest = mine.lowest_upper(scored)
        self.show_ladder()

    def total(self) -> int:
        """All that the board shows as paid now, with the bonus."""
        return sum(self.points) + self.mine.setup.bonus[self.lowest]

    def show_ladder(self, layer: int = LAYERS) -> None:
        """The bonus in hand is lit. Steps are gone that scoring, or closing `layer`, cuts off."""
        mine = self.mine
        canvas = self.canvas
        highest = self.highest
        if layer <= SIXES:
            highest = min(highest, mine.counted(layer, mine.piles[layer]))
        for rung in range(layers.MOST_SPACES):
            colour = SOIL if rung >= highest else GOLD if rung + 1 == self.lowest else SAND
            if colour == self.steps[rung]:
                continue
            self.steps[rung] = colour
            x = _LADDER_X + rung * (_RUNG_WIDTH + 1)
            canvas.patch(x, _LADDER_Y, _RUNG_WIDTH, _ROW_HEIGHT, GOLD if colour == GOLD else INK)
            if colour == SOIL:
                self.stamp(sprites.RUBBLE, x + 2, _LADDER_Y)
            else:
                points = mine.setup.bonus[rung + 1]
                canvas.number(points, x + 7, _LADDER_Y, INK if colour == GOLD else SAND, CENTRED)

    def show_space(self, layer: int, space: int, sprite: int) -> None:
        index = layer * layers.MOST_SPACES + space
        if self.shown[index] != sprite:
            self.shown[index] = sprite
            self.stamp(sprite, left_of(layer, space), top_of(layer))

    def stamp(self, sprite: int, x: int, y: int) -> None:
        if sprite < sprites.FIRST_RARE:
            self.canvas.stamp(self.spaces, sprite, x, y)
        else:
            rare = Sheet("eureka/rare-spaces", sprites.SPACE_WIDTH)
            self.canvas.stamp(rare, sprite - sprites.FIRST_RARE, x, y)

    def forget(self, layer: int) -> None:
        """Have the next update undo whatever `show_space` has put on a layer."""
        self.piles[layer] = _UNDRAWN

    def dug_out(self, layer: int, space: int) -> int:
        """What a space shows once its layer is scored."""
        mine = self.mine
        pile = mine.piles[layer]
        if mine.dianas(layer) >> space & 1:
            return sprites.DYNAMITE
        is_rich = space < dice_in(pile) and mine.points(layer, pile)
        return sprites.GEM + row_of(layer) if is_rich else sprites.RUBBLE

    def draw_row(self, layer: int) -> None:
        pile = self.mine.piles[layer]
        self.canvas.flush()
        if self.scored >> layer & 1:
            for space in range(SPACES[layer]):
                self.show_space(layer, space, self.dug_out(layer, space))
            return
        setup = self.mine.setup
        face = layers.only_face(layer, pile)
        dianas = self.mine.dianas(layer)
        # With one face only, Larry's sum is a number of dice.
        lantern = (setup.larry[layer] - 1) // face if layer <= SIXES else -1
        flood = setup.flo[layer]
        is_bird_waiting = setup.maggie[layer]
        for space in range(SPACES[layer] - 1, -1, -1):
            if space < dice_in(pile):
                sprite = die_on(pile, space)
            elif dianas >> space & 1:
                sprite = sprites.DYNAMITE
            elif flood and (space != lantern or space == dice_in(pile)):
                sprite = sprites.WATER + max(0, min(flood - self.round, _FAR_OFF))
                flood = 0
            elif space == lantern:
                sprite = sprites.LANTERN_SPACE
            elif is_bird_waiting:
                sprite = sprites.BIRD_SPACE
                is_bird_waiting = False
            elif setup.is_buried(layer, self.scored):
                sprite = sprites.BOULDER
            else:
                sprite = _socket(layer, pile, space, face)
            self.show_space(layer, space, sprite)

    def show_score(self, layer: int) -> None:
        mine = self.mine
        pile = mine.piles[layer]
        now = mine.points(layer, pile)
        if self.scored >> layer & 1:
            full = _SCORED
        else:
            full = _FULL if dice_in(pile) == SPACES[layer] else mine.full_points(layer, pile)
        is_same = full == self.full[layer]
        if is_same and now == self.points[layer]:
            return
        self.points[layer] = now
        self.full[layer] = full
        canvas = self.canvas
        left, end = (_LEFT_PAY_X, _LEFT_END) if layer <= SIXES else (_RIGHT_PAY_X, WIDTH)
        y = top_of(layer)
        if full < 0 or now and width_of(now) + width_of(full) > 4 * _DIGIT_WIDTH:  # Or no room.
            self.full[layer] = full if full < 0 else _UNDRAWN
            canvas.patch(left, y, end - left, _ROW_HEIGHT, INK)
            canvas.number(now, end, y, GOLD if full == _SCORED else CREAM, FLUSH_RIGHT)
            return
        x = end - width_of(full)
        is_doubled = mine.setup.dottie[layer]
        if is_same:
            canvas.wipe_text(left, y, x - 1 - left, INK)
        else:
            canvas.patch(left, y, end - left, _ROW_HEIGHT, INK)
            if is_doubled:
                edge = max(left, x - 1)
                canvas.fill(edge, y, end - edge, _ROW_HEIGHT, PLUM)
            canvas.number(full, x, y, CREAM if is_doubled else SAND)
        if now:
            canvas.number(now, x - 4, y, CREAM, FLUSH_RIGHT)
            if not is_doubled:
                canvas.text("/", x - 4, y, SAND)

    def _show_lantern(self, layer: int) -> None:
        """The pips that Larry still wants, or a tick."""
        canvas = self.canvas
        shortfall = self.mine.setup.shortfall(layer, self.mine.piles[layer])
        x = _LABEL_X + _LABEL_WIDTH - _BADGE_WIDTH
        canvas.flush()
        canvas.stamp(Sheet("eureka/marks", _BADGE_WIDTH), 0 if shortfall else 1, x, top_of(layer))
        if shortfall:
            canvas.number(shortfall, x + 6, top_of(layer) + 1, CREAM, CENTRED)


def _socket(layer: int, pile: int, space: int, face: int) -> int:
    """An empty space shows the die that it wants, or that it wants a match, or nothing."""
    further = space - dice_in(pile)
    if layer in (layers.SHORT_RAIL, layers.LONG_RAIL):
        return sprites.WANTED + face + further
    if face:
        return sprites.WANTED + face
    matches_wanted = layers.ALIKE[layer] - layers.largest_group(pile)
    is_match = layer == layers.FULL_HOUSE or further < matches_wanted
    return sprites.MATCH_SOCKET if is_match else sprites.SOCKET


def width_of(number: int) -> int:
    return _DIGIT_WIDTH * (3 if number > 99 else 2 if number > 9 else 1)
