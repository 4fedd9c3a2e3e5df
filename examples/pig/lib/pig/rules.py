"""Roll as often as you dare. Holding banks the pot; a 1 loses it. The first to the goal wins."""

from __future__ import annotations

import struct

from tabletop.chance import Chance
from tabletop.game import Game, IllegalMoveError

GOAL = 50

# Seats
PERSON = 0
COMPUTER = 1

# Moves
ROLL = 0
HOLD = 1

# Why a move is refused
GAME_OVER = 1
EMPTY_POT = 2
NOT_A_MOVE = 3

_SAVED = "<I3H2B"


class Pig(Game):
    def __init__(self, seed: int) -> None:
        self.chance = Chance(seed)
        self.scores = [0, 0]
        self.pot = 0
        self.turn = PERSON  # Once the game is over, the winner.
        self.die = 0  # The last face rolled.

    @property
    def over(self) -> bool:
        return max(self.scores) >= GOAL

    def refusal(self, move: int) -> int:
        if self.over:
            return GAME_OVER
        if move == HOLD:
            return 0 if self.pot else EMPTY_POT
        return 0 if move == ROLL else NOT_A_MOVE

    def legal_moves(self) -> list[int]:
        return [move for move in (ROLL, HOLD) if not self.refusal(move)]

    def apply(self, move: int) -> None:
        if self.refusal(move):
            raise IllegalMoveError(self.refusal(move))
        if move == ROLL:
            self.die = self.chance.below(6) + 1
            self.pot = 0 if self.die == 1 else self.pot + self.die
        else:
            self.scores[self.turn] += self.pot
            self.pot = 0
        if not self.pot and not self.over:
            self.turn = 1 - self.turn

    def to_bytes(self) -> bytes:
        first, second = self.scores
        return struct.pack(_SAVED, self.chance.state, first, second, self.pot, self.turn, self.die)

    @classmethod
    def from_bytes(cls, data: bytes) -> Pig:
        if len(data) != struct.calcsize(_SAVED):
            raise ValueError("not a saved game")
        game = cls(0)
        game.chance.state, first, second, game.pot, game.turn, game.die = struct.unpack(
            _SAVED, data
        )
        game.scores = [first, second]
        return game
