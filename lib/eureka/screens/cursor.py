"""Which die and which layer the player is pointing at. It only ever rests where A makes sense."""

from __future__ import annotations

from micropython import const

from eureka.layers import LAYERS, SIXES, UPPER_LAYERS, dice_in
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.mine import Mine


class Cursor:
    """`layer` is ROLL while the cursor is on the button, and `face` is 0 once the tray is empty."""

    def __init__(self, mine: Mine) -> None:
        self._mine = mine
        self.slot = self.face = 0
        self.layer = ROLL
        self.settle()

    def move(self) -> int:
        """The move that A would make."""
        if self.layer == ROLL and self._mine.supply < DICE_PER_ROLL:
            return END
        return self.face * PER_FACE + self.layer

    def settle(self) -> None:
        """After a move: go on to the next die, or to the button."""
        if self._mine.waiting:
            self._pick_die(self.slot - 1, 1)
        else:
            self.point_at(ROLL)

    def point_at(self, move: int) -> None:
        self.face = move // PER_FACE
        self.layer = min(move % PER_FACE, ROLL)
        self.slot = max(0, self._mine.slot_of(self.face))

    def step(self, key: int) -> None:
        way = 1 if key in (DOWN, RIGHT) else -1
        if not self._mine.round:
            return
        if key in (UP, DOWN):
            self._pick_layer(way)
        elif self.face:
            self._pick_die(self.slot, way)
        elif self.layer == ROLL and key == LEFT:
            self.point_at_fullest(0, UPPER_LAYERS)
        elif self.layer == ROLL:
            self.point_at_fullest(UPPER_LAYERS, LAYERS)
        elif (self.layer <= SIXES) == (key == RIGHT):
            across = self.layer + way * UPPER_LAYERS
            self.layer = across if key == RIGHT else min(across, SIXES)
            if not self._can_rest_on(self.layer):
                self._pick_layer(way)

    def point_at_fullest(self, first: int, end: int) -> None:
        """Go to the layer between these that could be scored for the most dice, if any."""
        mine = self._mine
        most = -1
        for layer in range(first, end):
            if mine.is_open(layer) and not mine.dianas(layer) and dice_in(mine.piles[layer]) > most:
                most = dice_in(mine.piles[layer])
                self.layer = layer

    def _can_rest_on(self, layer: int) -> bool:
        if layer == ROLL:
            return not self.face
        return self._mine.fits(self.face, layer) if self.face else self._mine.is_open(layer)

    def _pick_layer(self, way: int) -> None:
        while True:
            self.layer = (self.layer + way) % (LAYERS + 1)
            if self._can_rest_on(self.layer):
                return

    def _pick_die(self, slot: int, way: int) -> None:
        """The next die that fits somewhere. Of equal dice, only the first is visited."""
        mine = self._mine
        while True:
            slot = (slot + way) % DICE_PER_ROLL
            face = mine.tray[slot]
            if face and not (slot and mine.tray[slot - 1] == face) and mine.has_room_for(face):
                break
        self.slot = slot
        self.face = face
        if not self._can_rest_on(self.layer):
            self.layer = ROLL
            self._pick_layer(1)
