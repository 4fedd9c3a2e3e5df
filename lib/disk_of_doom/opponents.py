"""The computer players."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import DETECTOR, EMPTY, SHOVEL, TRASH, UNKNOWN
from disk_of_doom.facts import COUNTERS, SQUARE, TOLD, WHIM
from disk_of_doom.moves import DIG, DIG_BY_HAND, END_TURN, REPAIR, SCAN, STEP, aimed
from tabletop.chance import Chance

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from disk_of_doom.view import View


def think(view: View) -> Iterator[int | None]:
    """Yields None while it works, and last of all the move for the seat whose view this is."""
    yield None
    player = view.players[view.seat]
    wishes = [aimed(REPAIR, tool) for tool in (SHOVEL, DETECTOR) if not player[COUNTERS + tool]]
    tile = view.tile(player[SQUARE], 0)
    if tile == UNKNOWN:
        wishes.append(SCAN)
    if tile < TRASH or tile >= EMPTY:
        wishes += [DIG, DIG_BY_HAND]
    wishes.append(aimed(STEP, 1 + Chance(view.facts[TOLD], view.facts[WHIM]).below(4)))
    for move in wishes + [END_TURN]:
        if not view.refusal(move):
            yield move
            return
