"""Which die and layer the player points at, and what A would do there. Nothing here allocates."""

from micropython import const

from eureka import layers
from eureka.layers import LAYERS, SIXES, UPPER_LAYERS, dice_in
from eureka.mine import ALL_LAYERS, Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL
from handheld.keys import DOWN, LEFT, RIGHT, UP

# In points, when choosing a layer to score.
_WORTH_OF_A_DIE = const(20)
_WORTH_OF_A_ROLL = const(30)


class Cursor:
    """It only ever rests where A makes sense.

    `layer` is ROLL while the cursor is on the button, and `face` is 0 once the tray is empty.
    """

    def __init__(self, mine: Mine) -> None:
        self.mine = mine
        self.slot = self.face = 0
        self.layer = ROLL
        self.settle()

    def move(self) -> int:
        """The move that A would make."""
        if self.layer == ROLL and self.mine.supply < DICE_PER_ROLL:
            return END
        return self.face * PER_FACE + self.layer

    def settle(self) -> None:
        """Go on to the next die, or the button, or if dice must be freed, to a layer to score."""
        mine = self.mine
        if mine.waiting:
            self._pick_die(self.slot - 1, 1)
            return
        self.point_at(ROLL)
        if mine.supply < DICE_PER_ROLL and mine.could_go_on():
            self.best_to_score(0, LAYERS)

    def point_at(self, move: int) -> None:
        self.face = move // PER_FACE
        self.layer = min(move % PER_FACE, ROLL)
        self.slot = max(0, self.mine.slot_of(self.face))

    def step(self, key: int) -> None:
        way = 1 if key in (DOWN, RIGHT) else -1
        if not self.mine.round:
            return
        if key in (UP, DOWN):
            self._pick_layer(way)
        elif self.face:
            self._pick_die(self.slot, way)
        elif self.layer == ROLL and key == LEFT:
            self.best_to_score(0, UPPER_LAYERS)
        elif self.layer == ROLL:
            self.best_to_score(UPPER_LAYERS, LAYERS)
        elif (self.layer <= SIXES) == (key == RIGHT):
            across = self.layer + way * UPPER_LAYERS
            self.layer = across if key == RIGHT else min(across, SIXES)
            if not self.accepts(self.layer):
                self._pick_layer(way)

    def best_to_score(self, first: int, end: int) -> None:
        """Go to whichever of these layers frees most dice for least loss, if any can be scored.

        This is a rule of thumb, and no hint.
        """
        mine = self.mine
        best = None
        for layer in range(first, end):
            if mine.is_open(layer) and not mine.dianas(layer):
                pile = mine.piles[layer]
                freed = mine.setup.dice_returned(layer, pile)
                worth = mine.points(layer, pile) - mine.full_points(layer, pile)
                worth += freed * _WORTH_OF_A_DIE if freed else -1000
                worth += _WORTH_OF_A_ROLL if mine.supply + freed >= DICE_PER_ROLL else 0
                if best is None or worth > best:
                    self.layer = layer
                    best = worth

    def accepts(self, layer: int) -> bool:
        if layer == ROLL:
            return not self.face
        return self.mine.fits(self.face, layer) if self.face else self.mine.is_open(layer)

    def _pick_layer(self, way: int) -> None:
        while True:
            self.layer = (self.layer + way) % (LAYERS + 1)
            if self.accepts(self.layer):
                return

    def _pick_die(self, slot: int, way: int) -> None:
        """The next die that fits somewhere. Of equal dice, only the first is visited."""
        mine = self.mine
        while True:
            slot = (slot + way) % DICE_PER_ROLL
            face = mine.tray[slot]
            if face and not (slot and mine.tray[slot - 1] == face) and mine.has_room_for(face):
                break
        self.slot = slot
        self.face = face
        if not self.accepts(self.layer):
            self.layer = ROLL
            self._pick_layer(1)


class Promise:
    """What a move on a layer will do: a key in the book's [promises], and up to two numbers."""

    def __init__(self, mine: Mine) -> None:
        self.mine = mine
        self.key = ""
        self.numbers = [0, 0]

    def consider(self, move: int) -> None:
        if move < LAYERS:
            self.score(move)
        else:
            self.place(move // PER_FACE, move % PER_FACE)

    def set(self, key: str, first: int = 0, second: int = 0) -> None:
        self.key = key
        self.numbers[0] = first
        self.numbers[1] = second

    def score(self, layer: int) -> None:
        mine = self.mine
        pile = mine.piles[layer]
        points = mine.points(layer, pile)
        freed = mine.setup.dice_returned(layer, pile)
        if mine.dianas(layer):
            self.set("diana", mine.setup.fuse(layer, pile))
        elif mine.scored | 1 << layer == ALL_LAYERS:
            self.set("ends", points)
        elif freed:
            self.set("frees-one" if freed == 1 else "frees", points, freed)
        elif pile:
            self.set("kept", points)
        elif layer + 1 < LAYERS and mine.setup.is_buried(layer + 1, mine.scored):
            self.set("digs")
        else:
            self.set("closes")

    def place(self, face: int, layer: int) -> None:
        mine = self.mine
        setup = mine.setup
        before = mine.piles[layer]
        pile = layers.with_die(before, face)
        bonus = 0
        if layer <= SIXES:
            others = mine.lowest_upper(ALL_LAYERS ^ 1 << layer)
            bonus += setup.bonus[min(others, mine.counted(layer, pile))]
            bonus -= setup.bonus[min(others, mine.counted(layer, before))]
        gain = mine.points(layer, pile) - mine.points(layer, before) + bonus
        free = layers.SPACES[layer] - dice_in(pile)
        shortfall = setup.shortfall(layer, pile)
        if gain < 0:  # Someone's own points may fall.
            self.set("loses", -gain)
        elif mine.dianas(layer) >> dice_in(before) & 1:
            self.set("defuses-and-gains" if gain else "defuses", gain)
        elif setup.is_hopeless(layer, pile):
            self.set("too-low")
        elif shortfall:
            self.set("larry", shortfall)
        elif not free and setup.maggie[layer]:
            self.set("fills-nest", gain)
        elif not free:
            self.set("fills", gain, dice_in(pile))
        elif layer <= SIXES:
            self.set("gains-bonus" if bonus else "gains", gain)
        else:
            self.set("builds", free, mine.full_points(layer, pile))
