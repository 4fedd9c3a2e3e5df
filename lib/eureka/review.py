"""Goes over a finished game, round by round, to tell luck from choices.

A round's luck is how far its roll moved the expected score. Its cost is how far the player's moves
fell short of the advisor's, if they did.
"""

from __future__ import annotations

from micropython import const

from eureka.game import Game
from eureka.moves import ROLL
from eureka.network import POINT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from eureka.advisor import Advisor

    # The cost, a snapshot of the position after the roll, the moves played, and better ones.
    Decision = tuple[int, bytes, bytes, bytes]
    # The expected score at the start and after each round, luck, choices, the costliest decisions.
    Review = tuple[list[int], int, int, list[Decision]]

# A narrower search than a hint's, since the player is waiting for every round of the game.
_BEAM_WIDTH = const(4)
_FINALISTS = const(1)
_DECISIONS_KEPT = const(3)
_LEAST_COST = const(2)  # the network cannot tell a smaller one from none


def review(game: Game, advisor: Advisor) -> Generator[None, None, Review]:
    """The first expected score, plus luck, plus choices, is the result."""
    replay = Game(game.mine.setup)
    replay.rolls = game.rolls
    expected = [_points(advisor.worth(replay.mine))]
    choices = 0
    costliest: list[Decision] = []
    rounds = bytes(game.moves).split(bytes((ROLL,)))[1:]
    for played in rounds:
        replay.apply(ROLL)
        yield
        yield from advisor.plan(replay.round_start, _BEAM_WIDTH, _FINALISTS)
        yield
        for move in played:
            replay.apply(move)
        expected.append(_points(advisor.worth(replay.mine)))
        cost = _points(advisor.value) - expected[-1]
        if cost >= _LEAST_COST:
            choices -= cost
            if not replay.over:
                played += bytes((ROLL,))
            costliest.append((cost, replay.round_start, played, advisor.moves))
            costliest.sort(reverse=True)
            costliest = costliest[:_DECISIONS_KEPT]
    return expected, expected[-1] - expected[0] - choices, choices, costliest


def _points(value: int) -> int:
    return max(0, (value + POINT // 2) // POINT)
