"""One set-up's rules as look-up tables, filled in by asking the real rules about every pile."""

import numpy as np

from eureka import features, twists
from eureka.layers import FACES, LAYERS, MOST_SPACES, SPACES, dice_in, suits, with_die
from eureka.mine import Mine
from eureka.setup import DICE, FLOOD
from paydirt.levels.setups import POINT_ROWS

NO_FIT = -1
_MOST_STATES = 1200

#: A state is a layer and the dice on it, in any order. A layer's number is also its empty state.
RULES = np.dtype(
    [
        ("dice", "i2"),
        ("bonus", "i2", MOST_SPACES + 1),
        ("flood", "i2", LAYERS),
        ("rock", "i2", LAYERS + 1),  # and none below the last layer
        ("after", "i2", (_MOST_STATES, FACES + 1)),
        *(
            (name, "i2", _MOST_STATES)
            for name in ("full", "row", "held", "kept", "points", "counted", "fuse")
        ),
    ]
)


def tabulate(setup: bytes) -> np.ndarray:
    """An array of one RULES record."""
    table = np.zeros(1, RULES)
    rules = table[0]
    rules["dice"] = setup[DICE]
    rules["bonus"] = list(setup[POINT_ROWS["bonus"]])
    rules["flood"] = list(setup[FLOOD : FLOOD + LAYERS])
    rules["rock"][:LAYERS] = [twists.is_buried(setup, layer, 0) for layer in range(LAYERS)]
    rules["after"] = NO_FIT
    mine = Mine(setup)
    found: list[tuple[int, int, tuple[int, ...]]] = [(layer, 0, ()) for layer in range(LAYERS)]
    numbers: dict[tuple[int, tuple[int, ...]], int] = {}
    for state, (layer, pile, dice) in enumerate(found):  # grows as it goes
        for face in range(1, FACES + 1):
            if suits(layer, pile, face):
                more = tuple(sorted((*dice, face)))
                if (layer, more) not in numbers:
                    numbers[layer, more] = len(found)
                    found.append((layer, with_die(pile, face), more))
                rules["after"][state, face] = numbers[layer, more]
        full = dice_in(pile) == SPACES[layer]
        rules["full"][state] = full
        rules["row"][state] = 0 if full else features.open_row(setup, layer, pile)
        rules["held"][state] = dice_in(pile)
        rules["kept"][state] = dice_in(pile) - twists.dice_returned(setup, layer, pile)
        rules["points"][state] = mine.points(layer, pile)
        rules["counted"][state] = mine.counted(layer, pile)
        rules["fuse"][state] = features.fuse(setup, layer, pile)
    return table
