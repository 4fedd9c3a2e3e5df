"""The help that gems buy in the Deep Dig. Each kind is one change to every later set-up.

A kit is a bit for each row of HELP, and is saved, so a new row goes at the end. Its name finds
its words in assets/text/eureka/kit.txt and its picture in assets/art/eureka/kit.
"""

from collections import namedtuple

from eureka.layers import FOUR_KIND, FULL_HOUSE, LONG_RAIL, SHORT_RAIL, THREE_KIND
from eureka.setup import MOST_DICE, Setup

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
