"""What the hard opponent buys follows from the position, and each card has its moment."""

import pytest

from disk_of_doom.opponents import Opponent
from disk_of_doom.position import EASY, HARD
from paydirt.records.disk_of_doom.words import SQUARE_NAMES, spelled

SHALLOW = "; ".join(f"stack {square} trash gold" for square in SQUARE_NAMES)
TREASURE_IN_SIGHT = "stack c3 gold; seen 1 c3 1; stack c4 ring; seen 1 c4 1"


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("cash 1 11", "buy expert-detector"),
        (f"cash 1 11; {SHALLOW}", "buy wide-coil"),
        ("cash 1 11; has 1 coffee", "buy wide-coil"),
        (f"cash 1 11; {TREASURE_IN_SIGHT}", "buy pinpointer"),
        (f"cash 1 12; {TREASURE_IN_SIGHT}", "buy bicycle"),
        (f"cash 1 13; has 1 advanced-detector lift; {SHALLOW}", "buy thermos"),
        ("cash 1 10; has 1 expert-detector; counters 1 12 0", "buy big-shovel"),
        ("cash 1 11; has 1 trash trash gold gold gold gold gold", "buy rubbish-sack"),
        ("cash 1 13; has 1 disk disk", "draw"),
        ("cash 1 6; has 1 gold gold gold gold gold gold rubbish-sack", "draw"),
    ],
)
def test_the_best_buy_depends_on_the_position_and_never_on_the_seed(table, lines, move):
    for seed in range(4):
        view = table(f"seed {seed}; events call-of-the-disk; {lines}").view(0)
        assert spelled(Opponent(view, HARD).shop()) == move
        assert spelled(Opponent(view, EASY).choose()).split()[0] not in ("buy", "sell", "draw")
