"""The advisor's judgement: a small integer network that estimates a position's final score.

Its first layer is a sum of rows of weights, so a position much like the last one costs only the
rows that differ. `make advisor` writes the file that it reads: one table for each level, then one
for any other set-up.
"""

from __future__ import annotations

from array import array

from micropython import const

from eureka.features import (
    BURIED_FUSE,
    COUNT_ROWS,
    FEWEST_IN_PLAY,
    FUSE_ROWS,
    FUSE_SLOT,
    HAND_ROWS,
    HAND_SLOT,
    IN_PLAY_ROWS,
    IN_PLAY_SLOT,
    LOWEST_ROWS,
    LOWEST_SLOT,
    ROUND_ROWS,
    ROUND_SLOT,
    ROWS,
    ROWS_PER_LAYER,
    SCORED_ROW,
    SLOTS,
    SUPPLY_ROWS,
    SUPPLY_SLOT,
    fuse,
    open_row,
)
from eureka.layers import LAYERS, SIXES
from eureka.setup import DIANA, DICE, DICE_PER_ROLL, LARRY, SETUP_SIZE
from eureka.twists import is_buried

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from eureka.mine import Mine

POINT = const(256)  # estimates are in 256ths of a point
UNITS = const(16)
OUTPUTS = const(6)
# A head is the second layer: each unit's weights, each output's bias, and a last constant.
_BIASES_AT = const(UNITS * OUTPUTS)
_CONSTANT_AT = const(_BIASES_AT + OUTPUTS)
HEAD_SIZE = const(_CONSTANT_AT + 1)
_NEARLY_AS_MANY = const(4)

# Roughly what things cost, in steps, so that thinking can be cut into even slices.
_LOOK_EFFORT = const(200)
_ROW_EFFORT = const(50)
_ESTIMATE_EFFORT = const(150)


def seek_table(file: BinaryIO, setup: bytes) -> bool:
    """Go to the best table for a set-up, and say whether it was trained on just that.

    The next best is that of a level with the same sidekicks and nearly as many dice.
    """
    file.seek(0)
    levels = file.read(1)[0]
    table = levels
    exact = False
    for number in range(levels):
        known = file.read(SETUP_SIZE)
        if known[LARRY:] == setup[LARRY:] and abs(known[DICE] - setup[DICE]) <= _NEARLY_AS_MANY:
            table = number
            exact = known == setup
            if exact:
                break
    file.seek(1 + levels * SETUP_SIZE + table * (ROWS * UNITS + 2 * (ROWS + 2 * HEAD_SIZE)))
    return exact


class Network:
    def __init__(self, file: BinaryIO, setup: bytes) -> None:
        self.approximate = not seek_table(file, setup)
        # Stored 128 too high, which cancels: only differences between rows are ever used.
        self._weights = file.read(ROWS * UNITS)
        self._worths = array("h", file.read(2 * ROWS))  # each row's own share of the estimate
        self._mid_round_head = array("h", file.read(2 * HEAD_SIZE))
        self._rolling_head = array("h", file.read(2 * HEAD_SIZE))

        self.effort = 0
        self._head = self._rolling_head
        self._rows = [0] * SLOTS
        self._sums = [0] * UNITS
        self._worth = 0
        self._banked = 0
        self._seen = [1] * LAYERS  # no pile is 1, so the first look takes in every layer
        self._fuses = bytearray(LAYERS)
        self._under_rock = [n for n in range(LAYERS) if setup[DIANA + n] and is_buried(setup, n, 0)]

    def _fill(self, slot: int, row: int) -> None:
        old = self._rows[slot]
        if row == old:
            return
        self.effort += _ROW_EFFORT
        self._rows[slot] = row
        self._worth += self._worths[row] - self._worths[old]
        sums = self._sums
        weights = self._weights
        row *= UNITS
        old *= UNITS
        for unit in range(UNITS):
            sums[unit] += weights[row + unit] - weights[old + unit]

    def hold(self, dice: bytes) -> None:
        """Take in the sorted dice still to be placed."""
        copies = 0
        for slot in range(DICE_PER_ROLL):
            row = 0
            if slot < len(dice):
                face = dice[-1 - slot]
                copies = copies + 1 if slot and face == dice[-slot] else 0
                row = HAND_ROWS + (face - 1) * DICE_PER_ROLL + copies
            self._fill(HAND_SLOT + slot, row)

    def look(self, mine: Mine) -> None:
        """Take in everything but the dice in hand. Any full layer must have been scored."""
        self.effort += _LOOK_EFFORT
        self._look_at_layers(mine)
        in_play = max(0, mine.setup[DICE] - mine.lost - FEWEST_IN_PLAY)
        self._fill(SUPPLY_SLOT, min(SUPPLY_ROWS + mine.supply, IN_PLAY_ROWS - 1))
        self._fill(IN_PLAY_SLOT, min(IN_PLAY_ROWS + in_play, LOWEST_ROWS - 1))
        self._fill(ROUND_SLOT, min(ROUND_ROWS + mine.round, FUSE_ROWS - 1))
        fuses = sum(self._fuses)
        for layer in self._under_rock:
            if is_buried(mine.setup, layer, mine.scored):
                fuses += BURIED_FUSE
        self._fill(FUSE_SLOT, min(FUSE_ROWS + fuses, ROWS - 1))
        self._banked = mine.banked
        rolling = not self._rows[HAND_SLOT] and mine.supply >= DICE_PER_ROLL
        self._head = self._rolling_head if rolling else self._mid_round_head

    def _look_at_layers(self, mine: Mine) -> None:
        seen = self._seen
        scored = mine.scored
        bonus_changed = not self._rows[LOWEST_SLOT]
        layer = 0
        for pile in mine.piles:
            if scored >> layer & 1:
                pile = ~pile  # negative
            if pile != seen[layer]:
                if layer <= SIXES and (pile < 0 or seen[layer] < 0):
                    bonus_changed = True
                seen[layer] = pile
                if pile < 0:
                    self._fuses[layer] = 0
                    self._fill(layer, COUNT_ROWS + layer * ROWS_PER_LAYER + SCORED_ROW)
                else:
                    self._fuses[layer] = fuse(mine.setup, layer, pile)
                    self._fill(layer, open_row(mine.setup, layer, pile))
            layer += 1
        if bonus_changed:
            self._fill(LOWEST_SLOT, LOWEST_ROWS + mine.lowest_upper(scored))

    def estimate(self, slot: int = 0, row: int = 0) -> int:
        """The final score from the position last looked at; given a row, with that in `slot`."""
        self.effort += _ESTIMATE_EFFORT
        weights = self._weights
        head = self._head
        old = self._rows[slot] if row else 0
        total = self._banked * POINT + self._worth + self._worths[row] - self._worths[old]
        row *= UNITS
        old *= UNITS
        # Written out, because a loop over the six outputs would double the advisor's time.
        gain_a = loss_a = gain_b = loss_b = gain_c = loss_c = at = 0
        for signal in self._sums:
            signal += weights[row] - weights[old]
            if signal > 0:
                gain_a += signal * head[at]
                loss_a += signal * head[at + 1]
                gain_b += signal * head[at + 2]
                loss_b += signal * head[at + 3]
                gain_c += signal * head[at + 4]
                loss_c += signal * head[at + 5]
            row += 1
            old += 1
            at += OUTPUTS
        total += max(0, gain_a + head[at]) - max(0, loss_a + head[at + 1])
        total += max(0, gain_b + head[at + 2]) - max(0, loss_b + head[at + 3])
        total += max(0, gain_c + head[at + 4]) - max(0, loss_c + head[at + 5])
        return total + head[_CONSTANT_AT]
