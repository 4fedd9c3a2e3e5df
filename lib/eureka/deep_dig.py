"""The Deep Dig, which is ours: a run down through generated levels, until a flag is missed.

Before each dig the player picks one of two shafts. Reaching its flag wins its chest of gems, and
digging on wins more, unless there is a rockfall. Gems buy a kit, of which flags take no account.
"""

from collections import namedtuple

from micropython import const

from eureka.game import Game
from eureka.layers import (
    EUREKA,
    FOUR_KIND,
    FULL_HOUSE,
    LAYERS,
    LONG_RAIL,
    ONES,
    SHORT_RAIL,
    SIXES,
    THREE_KIND,
)
from eureka.setup import MOST_DICE, SIDEKICKS, Setup
from tabletop.chance import Chance
from tabletop.types import Callable

SAFE = const(0)
RICH = const(1)
DEEPEST = const(9999)

# The set-up has its flag, and the kit in it. `pair` is two of SIDEKICKS, who share a layer.
Shaft = namedtuple("Shaft", ("setup", "chest", "pair", "score_without_kit"))

# A flag is a share, in hundredths, of what the advisor would expect with no kit.
_FIRST_SHARE = const(34)
_SHARE_STEP = const(12)
_STEEPENING = const(10)  # The square of the depth, divided by this, makes sure that every run ends.
_RICH_SHARE = const(18)
_SHARE_SPREAD = const(25)
_FLAG_STEP = const(5)

_SMALL_CHEST = const(2)
_CHEST_SPREAD = const(7)
_WARES = const(3)
_DEARER = const(2)  # In gems, for each thing carried into the shop.

_FEWEST_DICE = const(12)
_DICE_SPREAD = const(4)
_MOST_EXTRA_TILES = const(7)
_MOST_TILES = {"larry": 3, "diana": 2, "dottie": 3, "rocky": 3, "maggie": 2, "flo": 3}
_ROOM = const(2)  # On a layer, for sidekicks besides Diana.
_SHUNNED = {
    "larry": (SHORT_RAIL, LONG_RAIL),  # Their sums never vary.
    "diana": (SHORT_RAIL, LONG_RAIL, EUREKA),  # Too often a BOOM by luck alone.
    "rocky": (ONES, THREE_KIND),  # No layer is above them.
}
# Each dig has three streams of the seed: one for each shaft, and one for its dice and its shop.
_SHARED = const(2)
_STREAMS = const(3)
_HIGHEST_NUMBER = const(255)  # That a saved game can have.

# The help that gems buy. Each kind is one change to every later set-up. A kit is a bit for each row
# of HELP, and is saved, so a new row goes at the end. Its name finds its words in
# assets/text/eureka/kit.txt and its picture in assets/art/eureka/kit.
# `where` is some layers, or a sidekick's name for all of theirs. Each such layer brings so many
# more `dice` and has the `change`: so many "points" more for each die on it, so much more "bonus"
# for each step, Dottie's "double", or its sidekick sent "away". The shop points out a `partner`,
# beside which the kind is worth more than alone.
Help = namedtuple("Help", ("name", "price", "where", "dice", "change", "points", "partner"))

_ONCE = (0,)
_LOW = (0, 1, 2)
_HIGH = (4, 5)
_SETS = (THREE_KIND, FOUR_KIND, FULL_HOUSE)
_RAILS = (SHORT_RAIL, LONG_RAIL)
HELP = (
    Help("bigger-cart", 4, _ONCE, 3, "", 0, ""),
    Help("magnifying-glass", 13, _LOW, 0, "points", 4, "dotties-purse"),
    Help("golden-pickaxe", 12, _HIGH, 0, "points", 4, "dotties-crown"),
    Help("shiny-trophy", 6, _ONCE, 0, "bonus", 9, "maggies-bird-seed"),
    Help("dotties-purse", 6, _LOW, 0, "double", 0, "magnifying-glass"),
    Help("dotties-crown", 10, _HIGH, 0, "double", 0, "golden-pickaxe"),
    Help("steam-engine", 14, _RAILS, 0, "double", 0, "dotties-piggy-bank"),
    Help("lucky-horseshoe", 12, _SETS, 0, "double", 0, "dotties-piggy-bank"),
    Help("larrys-lamp-oil", 3, "larry", 1, "double", 0, "dotties-piggy-bank"),
    Help("dianas-fireworks", 4, "diana", 1, "double", 0, "dotties-piggy-bank"),
    Help("flos-rubber-duck", 6, "flo", 1, "double", 0, ""),
    Help("maggies-bird-seed", 5, "maggie", 3, "", 0, "shiny-trophy"),
    Help("dotties-piggy-bank", 6, "dottie", 1, "", 0, "dotties-purse"),
    Help("tall-scarecrow", 2, "maggie", 0, "away", 0, ""),
    Help("big-umbrella", 5, "flo", 1, "away", 0, ""),
    Help("sledgehammer", 9, "rocky", 1, "away", 0, ""),
)


class Run:
    """`depth` counts the digs cleared. Each goes: see a `shaft`, `dig`, `finish`, `trade`."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.depth = self.gems = self.kit = 0
        self.wares = 0  # A bit for each kind of help on offer, until the player leaves the shop.
        self.chest = 0  # Of the dig in hand.
        # Only a run that was begun in release 2 has these: spare dice, and a bit for each layer.
        self.gift_dice = self.gift_dotties = 0

    def shaft(self, kind: int, forecast: Callable[[Setup], int]) -> Shaft:
        """The `forecast` is the advisor's score on a set-up."""
        chance = self.chance(kind)
        setup, pair = make_level(chance, self.depth)
        share = _FIRST_SHARE + self.depth * _SHARE_STEP + self.depth**2 // _STEEPENING
        share += chance.below(_SHARE_SPREAD)
        chest = _SMALL_CHEST
        if kind == RICH:
            share += _RICH_SHARE
            chest += 1 + chance.below(_CHEST_SPREAD)
        score = forecast(setup)
        setup.flag = max(1, score * share // (100 * _FLAG_STEP)) * _FLAG_STEP
        setup.dice += self.gift_dice
        for layer in range(LAYERS):
            setup.dottie[layer] |= self.gift_dotties >> layer & 1
        equip(setup, self.kit)
        return Shaft(setup, chest, pair, score)

    def dig(self, shaft: Shaft) -> Game:
        """Its dice are the same down either shaft."""
        self.chest = shaft.chest
        chance = self.chance(_SHARED)
        seed = chance.below(1 << 15) << 15 | chance.below(1 << 15)
        return Game(shaft.setup, seed, min(self.depth + 1, _HIGHEST_NUMBER))

    def finish(self, gems: int) -> None:
        """The dig is cleared, with so many `gems` beside its chest."""
        self.gems += self.chest + gems
        self.stock_shop()
        self.depth = min(self.depth + 1, DEEPEST)

    def stock_shop(self) -> None:
        chance = self.chance(_SHARED)
        lacking = carried(~self.kit)
        self.wares = 0
        for _ in range(min(_WARES, len(lacking))):
            self.wares |= 1 << lacking.pop(chance.below(len(lacking)))

    def has(self, number: int) -> bool:
        return self.kit >> number & 1 == 1

    def price(self, number: int) -> int:
        price: int = HELP[number].price
        return price + _DEARER * len(carried(self.kit & ~self.wares))

    def can_trade(self, number: int) -> bool:
        return self.has(number) or self.gems >= self.price(number)

    def trade(self, number: int) -> None:
        """Buy one of the wares, or put back one that was bought in this shop."""
        self.kit ^= 1 << number
        self.gems += -self.price(number) if self.has(number) else self.price(number)

    def chance(self, stream: int) -> Chance:
        return Chance(self.seed, _STREAMS * self.depth + stream)


def make_level(chance: Chance, depth: int) -> tuple[Setup, tuple[str, str]]:
    """A set-up within the limits of a level file, and the two sidekicks who share a layer."""
    setup = Setup.plain(_FEWEST_DICE + chance.below(_DICE_SPREAD))
    while True:
        first, second = (SIDEKICKS[chance.below(len(SIDEKICKS))] for _ in range(2))
        layer = chance.below(LAYERS)
        if first != second and _may_lie(setup, first, layer) and _may_lie(setup, second, layer):
            break
    _lay(setup, first, layer, chance)
    _lay(setup, second, layer, chance)
    for _ in range(min(depth + 1, _MOST_EXTRA_TILES)):
        name, layer = SIDEKICKS[chance.below(len(SIDEKICKS))], chance.below(LAYERS)
        if _may_lie(setup, name, layer):
            _lay(setup, name, layer, chance)
    return setup, (first, second)


def _may_lie(setup: Setup, name: str, layer: int) -> bool:
    here = setup.sidekicks_on(layer)
    is_crowded = name != "diana" and len(here) - here.count("diana") >= _ROOM
    is_used_up = len([entry for entry in getattr(setup, name) if entry]) == _MOST_TILES[name]
    return not (name in here or is_crowded or is_used_up or layer in _SHUNNED.get(name, ()))


def _lay(setup: Setup, name: str, layer: int, chance: Chance) -> None:
    below = chance.below
    if name == "larry":
        setup.larry[layer] = (layer + 1) * (3 + below(2)) if layer <= SIXES else 17 + below(6)
    elif name == "diana":
        setup.diana[layer] = 1 << 1 + below(2)
    elif name == "flo":
        setup.flo[layer] = 5 + below(5)
    else:
        getattr(setup, name)[layer] = 1
    if name == "maggie":
        setup.dice += 1  # Some of what she will take.


def carried(kit: int) -> list[int]:
    return [number for number in range(len(HELP)) if kit >> number & 1]


def partners(number: int) -> list[int]:
    kind = HELP[number]
    return [
        n
        for n, other in enumerate(HELP)
        if kind.partner == other.name or other.partner == kind.name
    ]


def equip(setup: Setup, kit: int) -> None:
    """Rows act in order, so a layer that Flo has doubled stays doubled when she is sent away."""
    for number in carried(kit):
        kind = HELP[number]
        layers = kind.where
        if isinstance(layers, str):
            layers = [layer for layer, is_there in enumerate(getattr(setup, layers)) if is_there]
        setup.dice = min(setup.dice + kind.dice * len(layers), MOST_DICE)
        for layer in layers:
            if kind.change == "points":
                setup.upper[layer] = _raised(setup.upper[layer], 1, kind.points)
            elif kind.change == "bonus":
                setup.bonus = _raised(setup.bonus, 0, kind.points)
            elif kind.change == "double":
                setup.dottie[layer] = 1
            elif kind.change == "away":
                getattr(setup, kind.where)[layer] = 0


def _raised(row: bytes, fewest_dice: int, amount: int) -> bytes:
    return bytes([points + amount * dice for dice, points in enumerate(row, fewest_dice)])
