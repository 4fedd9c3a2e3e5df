"""The advisor's judgement: a network of one layer that estimates the points still to come.

This says which rows of weights it notices in a position, such as Dottie on a rail with two dice.
"""

from micropython import const

from eureka import layers
from eureka.advisor.weights import Weights, in_steps
from eureka.layers import ALIKE, FACES, MOST_SPACES, SPACES, dice_in, largest_group, leader, pips
from eureka.setup import USUAL_BONUS, USUAL_POINTS, Setup
from tabletop.types import BinaryIO

# A *shape* is a layer, the number of dice on it, and how many of them are odd ones out.
_FIRST_SHAPE = (0, 5, 10, 15, 20, 25, 30, 40, 48, 58, 63, 68, 73)
_ODD_SHAPES = (0, 3, 5)
_UPPER_SHAPES = const(30)
_SHAPES = const(78)
_LOWER_SHAPES = const(_SHAPES - _UPPER_SHAPES)

# Large numbers share rows.
_SLACK_STEP = (0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 9)
_SLACK_STEPS = const(10)
_FLOOD_STEP = (0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 8)
_FLOOD_STEPS = const(9)
MOST_SUPPLY = const(19)
MOST_IN_PLAY = const(29)
SETTLED = const(5)  # in place of the number of dice in hand, once full layers have been scored

# Where each kind of row starts. There are 13 layers, 6 faces, 5 spaces and 6 rungs of the bonus.
SHAPE_ROWS = const(0)
FACE_ROWS = const(SHAPE_ROWS + _SHAPES)  # instead, while a pattern wants more of one face
HOPELESS_ROWS = const(FACE_ROWS + _LOWER_SHAPES * 6)  # instead, if Larry is out of reach
_FULL_ROWS = const(HOPELESS_ROWS + _SHAPES)  # for each layer: as it should be, or short for Larry
_NEST_ROW = const(_FULL_ROWS + 2 * 13)  # a full layer is Maggie's
HAND_ROWS = const(_NEST_ROW + 1)  # for each face, one to five in hand
LEFT_ROW = const(HAND_ROWS + 6 * 5)  # a die is left in the tray, to be lost
SUPPLY_ROWS = const(LEFT_ROW + 1)  # for each number of dice in hand, and SETTLED
IN_PLAY_ROWS = const(SUPPLY_ROWS + (SETTLED + 1) * (MOST_SUPPLY + 1))  # the dice not lost
LOWEST_ROWS = const(IN_PLAY_ROWS + MOST_IN_PLAY + 1)  # the fewest dice on a scored upper layer
# The rest are read less often, and need less precision.
NARROW_ROWS = const(LOWEST_ROWS + 6)
_LARRY_DICE_ROWS = const(NARROW_ROWS)
_LARRY_SLACK_ROWS = const(_LARRY_DICE_ROWS + _UPPER_SHAPES * 5)
_DIANA_ROWS = const(_LARRY_SLACK_ROWS + _LOWER_SHAPES * _SLACK_STEPS)
_DOTTIE_ROWS = const(_DIANA_ROWS + _SHAPES * 5)
_MAGGIE_ROWS = const(_DOTTIE_ROWS + _SHAPES)
_ROCKY_ROWS = const(_MAGGIE_ROWS + _SHAPES)  # he is seen from the layer that digs him out
_BURIED_DIANA_ROWS = const(_ROCKY_ROWS + _SHAPES)
_BURIED_DOTTIE_ROWS = const(_BURIED_DIANA_ROWS + 13)
_FLO_ROWS = const(_BURIED_DOTTIE_ROWS + 13)
# These count once for each step by which a level's own points differ from the usual ones.
OWN_POINTS_ROWS = const(_FLO_ROWS + _SHAPES * _FLOOD_STEPS)
_OWN_BONUS_ROWS = const(OWN_POINTS_ROWS + _UPPER_SHAPES * 5)
ROWS = const(_OWN_BONUS_ROWS + 6 * 6)


def shape_of(layer: int, pile: int) -> int:
    count = dice_in(pile)
    odd = count - largest_group(pile) if ALIKE[layer] else 0
    return _FIRST_SHAPE[layer] + _ODD_SHAPES[odd] + count


def layer_rows(setup: Setup, layer: int, pile: int, round_number: int) -> list[int]:
    """What the network notices about a layer that has not been scored."""
    count = dice_in(pile)
    if count == SPACES[layer]:
        row = _FULL_ROWS + 2 * layer + (pips(pile) < setup.larry[layer])
        return [row, _NEST_ROW] if setup.maggie[layer] else [row]
    shape = shape_of(layer, pile)
    rows = _dice_rows(setup.larry[layer], layer, pile, shape)
    if setup.dottie[layer] and rows[0] < HOPELESS_ROWS:
        rows.append(_DOTTIE_ROWS + shape)
    if setup.maggie[layer]:
        rows.append(_MAGGIE_ROWS + shape)
    if setup.diana[layer] >> count:
        rows.append(_DIANA_ROWS + shape * MOST_SPACES + setup.fuse(layer, pile) - 1)
    if layer != layers.CHANCE and setup.rocky[layer + 1]:
        rows.append(_ROCKY_ROWS + shape)
        if setup.diana[layer + 1]:
            rows.append(_BURIED_DIANA_ROWS + layer)
        if setup.dottie[layer + 1]:
            rows.append(_BURIED_DOTTIE_ROWS + layer)
    if setup.flo[layer]:
        rows += flood_rows(shape, max(0, setup.flo[layer] - round_number))
    return rows


def _dice_rows(larry: int, layer: int, pile: int, shape: int) -> list[int]:
    """How the dice stand, and what Larry makes of them."""
    wanted = larry - pips(pile)
    slack = layers.most_pips(layer, pile) - larry if wanted > 0 else 0
    if slack < 0:
        return [HOPELESS_ROWS + shape]
    rows = [SHAPE_ROWS + shape]
    if layer <= layers.SIXES:
        if wanted > 0:
            rows.append(_LARRY_DICE_ROWS + shape * MOST_SPACES + (wanted - 1) // (layer + 1))
        return rows
    shape -= _UPPER_SHAPES
    free = MOST_SPACES - dice_in(pile)
    missing = ALIKE[layer] - largest_group(pile)
    face = leader(pile)
    if missing <= 0:
        face = layers.other_face(pile) if layer == layers.FULL_HOUSE else 0
    elif missing * face + (free - missing) * FACES < wanted:
        face = 0  # more of these would be too small for Larry
    if face:
        rows[0] = FACE_ROWS + shape * FACES + face - 1
    if wanted > free:
        step = _SLACK_STEP[min(slack, len(_SLACK_STEP) - 1)]
        rows.append(_LARRY_SLACK_ROWS + shape * _SLACK_STEPS + step)
    return rows


def flood_rows(shape: int, rolls: int) -> list[int]:
    """A flood that is far enough off is no flood at all."""
    if rolls >= len(_FLOOD_STEP):
        return []
    return [_FLO_ROWS + shape * _FLOOD_STEPS + _FLOOD_STEP[rolls]]


def own_points_rows(setup: Setup, layer: int, pile: int) -> list[tuple[int, int]]:
    """Rows, and how often each counts, for what more dice would add to an upper layer."""
    count = dice_in(pile)
    face = layer + 1
    points = setup.upper[layer]
    extra_now = points[count - 1] - face * count if count else 0
    rows = []
    for space in range(count, MOST_SPACES):
        extra = points[space] - face * (space + 1)
        if space == MOST_SPACES - 1 and setup.dottie[layer]:
            extra *= 2
        row = OWN_POINTS_ROWS + shape_of(layer, pile) * MOST_SPACES + space
        rows.append((row, in_steps(extra - extra_now)))
    return rows


def own_bonus_rows(setup: Setup, lowest: int) -> list[tuple[int, int]]:
    """The same for the rungs of the bonus that can still be reached."""
    first = _OWN_BONUS_ROWS + lowest * (MOST_SPACES + 1)
    return [
        (first + rung, in_steps(setup.bonus[rung] - USUAL_BONUS[rung]))
        for rung in range(lowest + 1)
    ]


class Network(Weights):
    """Gives the vectors of one set-up."""

    def __init__(self, file: BinaryIO, setup: Setup) -> None:
        super().__init__(file, NARROW_ROWS)
        self.setup = setup
        self._has_own_points = b"".join(setup.upper) != USUAL_POINTS
        self._lowest: dict[int, int] = {}  # Vectors for `counts`, which is asked for them often.

    def layer(self, layer: int, pile: int, round_number: int) -> int:
        rows = layer_rows(self.setup, layer, pile, round_number)
        vector = self.row(rows.pop())
        for row in rows:
            vector += self.row(row)
        if self._has_own_points and layer <= layers.SIXES:
            vector += self.scale(own_points_rows(self.setup, layer, pile))
        return vector

    def hand(self, dice: list[int]) -> int:
        vector = 0
        for face in set(dice):
            vector += self.row(HAND_ROWS + (face - 1) * MOST_SPACES + dice.count(face) - 1)
        return vector

    def supply(self, in_hand: int, supply: int) -> int:
        return self.row(SUPPLY_ROWS + in_hand * (MOST_SUPPLY + 1) + min(supply, MOST_SUPPLY))

    def counts(self, lost: int, lowest: int) -> int:
        """For the dice not lost, and the fewest dice on a scored upper layer."""
        vector = self.row(IN_PLAY_ROWS + min(self.setup.dice - lost, MOST_IN_PLAY))
        if lowest not in self._lowest:
            rows = own_bonus_rows(self.setup, lowest) + [(LOWEST_ROWS + lowest, 1)]
            self._lowest[lowest] = self.scale(rows)
        return vector + self._lowest[lowest]
