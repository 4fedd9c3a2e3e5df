"""Follows a game as it is played, to give hints and, at the end, a review.

Each round is planned once, and that plan serves both. A round's luck is how far the roll moved the
expected score; its cost is how far the player's moves fell short of the plan.
"""

from __future__ import annotations

from micropython import const

from eureka.game import Game
from eureka.mine import Mine
from eureka.moves import ROLL
from eureka.network import POINT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from eureka.advisor import Advisor

_DECISIONS_KEPT = const(3)


class Decision:
    """A round that cost points. `mine` is the position just after its roll."""

    def __init__(
        self, setup: bytes, cost: int, snapshot: bytes, played: bytes, better: bytes
    ) -> None:
        self.mine = Mine(setup)
        self.mine.restore(snapshot)
        self.round = self.mine.round
        self.cost = cost
        self.played = played
        self.better = better


class Review:
    """Run one of its generators at a time. Either may be dropped, and little work is lost."""

    def __init__(self, game: Game, advisor: Advisor) -> None:
        self.expected: list[int] = []  # before the first roll, then after each round
        self.luck = 0
        self.choices = 0
        self.advice = b""
        self._game = game
        self._advisor = advisor
        self._costliest: list[tuple[int, bytes, bytes, bytes]] = []
        # The same game again, only as far as has been reviewed, and the plan for its last round.
        self._replay = Game(game.mine.setup)
        self._replay.rolls = game.rolls
        self._planned = 0
        self._best = 0
        self._better = b""
        # The position that the advisor is thinking about, or last thought about.
        self._subject = b""
        self._thinking: Iterator[None] = iter(())
        # The moves last advised, from the roll on, and the round that they are for.
        self._line = b""
        self._line_round = 0

    def behind(self) -> bool:
        game = self._game
        if game.over:
            return len(self.expected) <= game.mine.round
        return self._planned < game.mine.round

    def catch_up(self) -> Iterator[None]:
        """Review the rounds that can no longer be undone, and plan the present one."""
        replay = self._replay
        while self.behind():
            if self._planned < replay.mine.round:
                yield from self._think(replay.round_start)
                self._planned = replay.mine.round
                self._best = _points(self._advisor.value)
                self._better = self._advisor.moves
            elif replay.over:
                self._close_round(b"")
            else:
                move = self._game.moves[len(replay.moves)]
                if move == ROLL and len(self.expected) == replay.mine.round:
                    self._close_round(bytes((ROLL,)))
                else:
                    replay.apply(move)
            yield

    def hint(self) -> Iterator[None]:
        """Set `advice` to the rest of the round. It holds for as long as it is followed."""
        game = self._game
        played = bytes(game.moves[game.rolled_at :])
        if self._line_round != game.mine.round or not played:
            if 0 < self._planned == game.mine.round:
                self._line = self._better
            else:
                yield from self._think(game.round_start)
                self._line = self._advisor.moves
            self._line_round = game.mine.round
        if len(_without(self._line, played)) + len(played) != len(self._line):
            yield from self._think(game.mine.snapshot())
            self._line = played + self._advisor.moves
        self.advice = _without(self._line, played)

    def costliest(self) -> list[Decision]:
        return [Decision(self._game.mine.setup, *entry) for entry in self._costliest]

    def _think(self, snapshot: bytes) -> Iterator[None]:
        if snapshot != self._subject:
            self._subject = snapshot
            self._thinking = self._advisor.plan(snapshot)
        # Not `yield from`, which would close the plan if this generator were dropped.
        for _ in self._thinking:
            yield

    def _close_round(self, last_move: bytes) -> None:
        replay = self._replay
        self._subject = b""
        reached = _points(self._advisor.worth(replay.mine))
        if self.expected:
            cost = max(0, self._best - reached)
            self.choices -= cost
            self.luck += reached + cost - self.expected[-1]
            if cost:
                played = bytes(replay.moves[replay.rolled_at :]) + last_move
                self._costliest.append((cost, replay.round_start, played, self._better))
                self._costliest.sort(reverse=True)
                self._costliest = self._costliest[:_DECISIONS_KEPT]
        self.expected.append(reached)


def _points(value: int) -> int:
    return max(0, (value + POINT // 2) // POINT)


def _without(line: bytes, played: bytes) -> bytes:
    """The line, less each of its moves that has been played, in whatever order."""
    for move in played:
        line = line.replace(bytes((move,)), b"", 1)
    return line
