"""The Deep Dig, which is ours: a run down through generated levels, until a target is missed.

Before each dig the player picks one of two shafts. The rich one asks for more, and holds a gift to
carry down. Targets take no account of gifts, so every gift makes all later digs easier.
"""

from __future__ import annotations

import struct
from collections import namedtuple

from micropython import const

from eureka.game import Game
from eureka.layers import EUREKA, LAYERS, LONG_RAIL, ONES, SHORT_RAIL, SIXES, THREE_KIND
from eureka.setup import SIDEKICKS, Setup
from tabletop.chance import Chance

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

SAFE = const(0)
RICH = const(1)
UNDECIDED = const(2)

# A gift is a layer, which Dottie doubles from then on, or one of these.
SPARE_DIE = const(13)
NO_GIFT = const(14)
_GIFT_LAYERS = const(0b1111111_111000)  # from Fours on: doubling less would be no gift

_MOST_TILES = {"larry": 3, "diana": 2, "dottie": 3, "rocky": 3, "maggie": 2, "flo": 3}
_ROOM = const(2)  # on a layer, for sidekicks besides Diana

# `pair` is two of SIDEKICKS, who share `layer`. The set-up includes the gifts carried so far.
Shaft = namedtuple("Shaft", ("setup", "target", "gift", "pair", "layer"))

# Targets are shares, in hundredths, of what the advisor expects.
_FIRST_SHARE = const(45)
_SHARE_STEP = const(6)  # which itself grows, or gifts would keep pace with it
_RICH_SHARE = const(22)
_MOST_SHARES = (90, 100)  # for each shaft, and with the gifts counted, so that none is impossible
_TARGET_STEP = const(5)

_FEWEST_DICE = const(12)
_DICE_SPREAD = const(4)
_MOST_SPARE_DICE = const(6)
_MOST_EXTRA_TILES = const(7)
_DEEPEST = const(9999)  # each dig has three of a seed's streams

_HIGHEST_NUMBER = const(255)  # that a saved game can have

_SAVE_VERSION = const(1)
_SAVE_LAYOUT = "<BIHBH2B2H"


class Run:
    """`depth` counts the digs cleared. Call `survey`, `choose` and `finish` for each dig."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.depth = 0
        self.spare_dice = 0
        self.dotties = 0  # a bit for each layer
        self.chosen = UNDECIDED
        self.over = False
        self.targets = [0, 0]  # for each shaft, once surveyed

    def survey(self, forecast: Callable[[Setup], int]) -> Iterator[None]:
        """Set both shafts' targets from the advisor's `forecast`, unless that has been done."""
        for kind in (SAFE, RICH):
            if not self.targets[kind]:
                bare = self.level(kind)[0]
                yield
                share = (
                    _FIRST_SHARE + self.depth * (_SHARE_STEP + self.depth // 3) + _RICH_SHARE * kind
                )
                wanted = forecast(bare) * share
                yield
                most = forecast(self._with_gifts(bare)) * _MOST_SHARES[kind]
                steps = min(wanted, most) // (100 * _TARGET_STEP)
                self.targets[kind] = max(1, steps) * _TARGET_STEP
                yield

    def shaft(self, kind: int) -> Shaft:
        bare, gift, pair, layer = self.level(kind)
        return Shaft(self._with_gifts(bare), self.targets[kind], gift, pair, layer)

    def choose(self, kind: int) -> Game:
        """The dig's game. Its dice are the same down either shaft."""
        self.chosen = kind
        chance = self.chance(UNDECIDED)
        seed = chance.below(1 << 15) << 15 | chance.below(1 << 15)
        return Game(self.shaft(kind).setup, seed, min(self.depth + 1, _HIGHEST_NUMBER))

    def finish(self, score: int) -> bool:
        """Take the chosen dig's result, and say whether the run goes on."""
        shaft = self.shaft(self.chosen)
        if score < shaft.target:
            self.over = True
            return False
        if shaft.gift == SPARE_DIE:
            self.spare_dice += 1
        elif shaft.gift != NO_GIFT:
            self.dotties |= 1 << shaft.gift
        self.depth = min(self.depth + 1, _DEEPEST)
        self.chosen = UNDECIDED
        self.targets = [0, 0]
        return True

    def to_bytes(self) -> bytes:
        carried = (self.seed, self.depth, self.spare_dice, self.dotties)
        dig = (self.chosen, self.over, self.targets[SAFE], self.targets[RICH])
        return struct.pack(_SAVE_LAYOUT, _SAVE_VERSION, *(carried + dig))

    @classmethod
    def from_bytes(cls, data: bytes) -> Run:
        """The run that `to_bytes` gave. Raises ValueError for anything else."""
        if len(data) != struct.calcsize(_SAVE_LAYOUT) or data[0] != _SAVE_VERSION:
            raise ValueError("not a saved run")
        fields = struct.unpack(_SAVE_LAYOUT, data)
        run = cls(fields[1])
        run.depth, run.spare_dice, run.dotties, run.chosen = fields[2:6]
        run.over = fields[6] == 1
        run.targets = list(fields[7:])
        too_much = (
            run.seed >> 30 or run.dotties & ~_GIFT_LAYERS or run.spare_dice > _MOST_SPARE_DICE
        )
        if too_much or run.depth > _DEEPEST or run.chosen > UNDECIDED or fields[6] > 1:
            raise ValueError("not a saved run")
        return run

    def chance(self, stream: int) -> Chance:
        return Chance(self.seed, 3 * self.depth + stream)

    def _with_gifts(self, bare: Setup) -> Setup:
        setup = Setup(bare.to_bytes())
        setup.dice += self.spare_dice
        for layer in range(LAYERS):
            setup.dottie[layer] |= self.dotties >> layer & 1
        return setup

    def level(self, kind: int) -> tuple[Setup, int, tuple[str, str], int]:
        """A shaft's set-up without the gifts carried, its own gift, its pair, and their layer."""
        chance = self.chance(kind)
        level = _Level(chance, self.dotties)
        pair, layer = level.add_pair()
        for _ in range(min(self.depth + 1, _MOST_EXTRA_TILES)):
            level.add(SIDEKICKS[chance.below(len(SIDEKICKS))], chance.below(LAYERS))
        return level.setup, self.gift(chance) if kind == RICH else NO_GIFT, pair, layer

    def gift(self, chance: Chance) -> int:
        layers = [layer for layer in range(LAYERS) if (_GIFT_LAYERS & ~self.dotties) >> layer & 1]
        if self.spare_dice < _MOST_SPARE_DICE and (chance.below(2) or not layers):
            return SPARE_DIE
        return layers[chance.below(len(layers))] if layers else NO_GIFT


class _Level:
    """A set-up in the making, within the limits of a level file."""

    def __init__(self, chance: Chance, dotties: int) -> None:
        self.setup = Setup.plain(_FEWEST_DICE + chance.below(_DICE_SPREAD))
        self.chance = chance
        self.tiles = [("dottie", layer) for layer in range(LAYERS) if dotties >> layer & 1]
        self.kept = len(self.tiles)

    def add_pair(self) -> tuple[tuple[str, str], int]:
        while True:
            first, second = (SIDEKICKS[self.chance.below(len(SIDEKICKS))] for _ in range(2))
            layer = self.chance.below(LAYERS)
            is_free = ("dottie", layer) not in self.tiles
            if first != second and is_free and _may_lie(first, layer) and _may_lie(second, layer):
                self.add(first, layer)
                self.add(second, layer)
                return (first, second), layer

    def add(self, name: str, layer: int) -> None:
        """Put a sidekick on a layer, if there is room there and a tile left."""
        here = [other for other, at in self.tiles if at == layer]
        used = sum(other == name for other, _ in self.tiles[self.kept :])
        is_crowded = name != "diana" and len(here) - here.count("diana") >= _ROOM
        if name in here or is_crowded or used == _MOST_TILES[name] or not _may_lie(name, layer):
            return
        self.tiles.append((name, layer))
        setup = self.setup
        below = self.chance.below
        if name == "larry":
            setup.larry[layer] = (layer + 1) * (3 + below(2)) if layer <= SIXES else 17 + below(6)
        elif name == "diana":
            setup.diana[layer] = 1 << 1 + below(2)
        elif name == "flo":
            setup.flo[layer] = 5 + below(5)
        else:
            getattr(setup, name)[layer] = 1
            setup.dice += name == "maggie"  # some of what she will take


def _may_lie(name: str, layer: int) -> bool:
    if name == "rocky":
        return layer not in (ONES, THREE_KIND)
    if name == "larry":
        return layer not in (SHORT_RAIL, LONG_RAIL)  # their sums never vary
    if name == "diana":
        return layer not in (SHORT_RAIL, LONG_RAIL, EUREKA)  # too often a BOOM by luck alone
    return True
