"""Setting up a new game. Nothing here is needed once play has begun."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import DETECTOR, PRINTED_COUNTERS, SHOVEL, TILE_COPIES
from disk_of_doom.events import shuffle_pile
from disk_of_doom.facts import CASH, COUNTERS, DEPTH, FIRST, SITTER, SQUARE, WHIM
from disk_of_doom.field import SQUARES, STACK
from disk_of_doom.rules import Game
from disk_of_doom.turns import begin_turn, look_for_ending
from tabletop.chance import Chance

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

# Later seats start richer, to make up for going later.
_STARTING_CASH = (2, 4, 5, 6)
_CORNERS = (0, 4, 24, 20)
_SEATING_STREAM = const(1)
_WHIMS = const(32768)


def new_game(seed: int, sitters: Sequence[int], first: int | None = None) -> Game:
    """A game at its first turn. `sitters[first]` takes seat 0; if not given, that is drawn."""
    game = Game(len(sitters), seed)
    lay_out(game, sitters, first)
    start(game)
    return game


def lay_out(game: Game, sitters: Sequence[int], first: int | None) -> None:
    """Seat the players, and shuffle the soil and the events."""
    seating = Chance(game.seed, _SEATING_STREAM)
    game.facts[WHIM] = seating.below(_WHIMS)
    count = len(sitters)
    game.facts[FIRST] = seating.below(count) if first is None else first % count
    for seat, player in enumerate(game.players):
        player[SITTER] = sitters[(game.facts[FIRST] + seat) % count]
        player[SQUARE] = _CORNERS[2 * seat if count == 2 else seat]
        player[CASH] = _STARTING_CASH[seat]
        for tool in (DETECTOR, SHOVEL):
            player[DEPTH + tool] = 1
            player[COUNTERS + tool] = PRINTED_COUNTERS[1]
    game.soil = bytearray()
    for tile, copies in enumerate(TILE_COPIES):
        game.soil.extend(bytes((tile,)) * copies)
    game.chance.shuffle(game.soil)
    game.heights = bytearray(bytes((STACK,)) * SQUARES)
    shuffle_pile(game)


def start(game: Game) -> None:
    begin_turn(game, 0)
    look_for_ending(game, 0)
