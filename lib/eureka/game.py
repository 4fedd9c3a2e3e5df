"""One game of Eureka!: which moves are legal, the dice, undo, saving, and its score's worth."""

from __future__ import annotations

import struct

from micropython import const

from eureka import refusals
from eureka.layers import FACES, LAYERS
from eureka.mine import ALL_LAYERS, SAVE_LAYOUT, SAVE_VERSION, Mine
from eureka.moves import END, MOVE_LIMIT, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL, Setup
from tabletop.chance import Chance
from tabletop.game import Game as BaseGame
from tabletop.game import IllegalMoveError

HINTED = const(1)
FROM_CODE = const(2)
SECOND_TRY = const(4)  # The player has met these dice before.
IN_DUEL = const(8)
OPENS_DUEL = const(16)  # It is played to set a rival a score.
KNOWN_DICE = const(FROM_CODE | SECOND_TRY | IN_DUEL)
HELPED = const(HINTED | SECOND_TRY)


def dice_for(seed: int, rounds: int) -> bytes:
    """A roll depends on nothing else, so neither other choices nor a restart can change it."""
    chance = Chance(seed, rounds)
    return bytes([chance.below(FACES) + 1 for _ in range(DICE_PER_ROLL)])


def marked(score: int, flags: int) -> str:
    """A score as it is shown anywhere: with a star, if hints or a second try helped to make it."""
    return f"{score}*" if flags & HELPED else str(score)


def medal(score: int, targets: tuple[int, ...]) -> int:
    """0 for none, then 1 to 4 for bronze, silver, gold and platinum."""
    earned = 0
    for target in targets:
        if score >= target:
            earned += 1
    return earned


class Game(BaseGame):
    """The dice come from `seed`, except in rounds for which `rolls` has been given them."""

    def __init__(self, setup: Setup, seed: int = 0, level: int = 1, level_set: int = 0) -> None:
        self.mine = Mine(setup)
        self.seed = seed
        self.level = level
        self.level_set = level_set
        self.flags = 0
        self.rolls = bytearray()  # five faces a round
        self.moves = bytearray()
        self.rolled_at = 0  # where this round's choices start in `moves`
        self.round_start = self.mine.snapshot()

    @property
    def over(self) -> bool:
        return self.mine.scored == ALL_LAYERS

    @property
    def score(self) -> int:
        """The layers scored so far, or the result once the game is over."""
        return self.mine.result() if self.over else self.mine.banked

    def refusal(self, move: int) -> int:
        mine = self.mine
        face, layer = move // PER_FACE, move % PER_FACE
        if not 0 <= move < MOVE_LIMIT or layer >= LAYERS and move > END:
            return refusals.NOT_A_MOVE
        if self.over:
            return refusals.GAME_OVER
        if move != ROLL and not mine.round:
            return refusals.ROLL_FIRST
        if not face and mine.waiting:
            return refusals.DICE_WAITING
        if move == ROLL and mine.has_rockfall(self.round_start):
            return refusals.ROCKFALL
        if move == ROLL:
            return refusals.TOO_FEW_DICE if mine.supply < DICE_PER_ROLL else 0
        if move == END:
            return 0 if mine.supply < DICE_PER_ROLL or mine.is_past_flag() else refusals.ENOUGH_DICE
        if face and mine.slot_of(face) < 0:
            return refusals.NO_SUCH_DIE
        if not mine.is_open(layer):
            return refusals.ALREADY_SCORED if mine.scored >> layer & 1 else refusals.BURIED
        if face:
            return 0 if mine.fits(face, layer) else refusals.DOES_NOT_FIT
        return refusals.DIANA_WAITING if mine.dianas(layer) else 0

    def legal_moves(self) -> list[int]:
        return [move for move in range(MOVE_LIMIT) if not self.refusal(move)]

    def apply(self, move: int) -> None:
        reason = self.refusal(move)
        if reason:
            raise IllegalMoveError(reason)
        self.moves.append(move)
        if move == ROLL:
            self.roll()
        else:
            self.mine.play(move)

    def roll(self) -> None:
        mine = self.mine
        first = mine.round * DICE_PER_ROLL
        if len(self.rolls) <= first:
            self.rolls.extend(dice_for(self.seed, mine.round))
        mine.roll(self.rolls[first : first + DICE_PER_ROLL])
        self.rolled_at = len(self.moves)
        self.round_start = mine.snapshot()

    def can_undo(self) -> bool:
        return len(self.moves) > self.rolled_at and not self.over

    def undo(self) -> None:
        if not self.can_undo():
            raise IllegalMoveError(refusals.NOT_A_MOVE)
        kept = self.moves[self.rolled_at : -1]
        self.moves = self.moves[: self.rolled_at]
        self.mine.restore(self.round_start)
        for move in kept:
            self.apply(move)

    def to_bytes(self) -> bytes:
        origin = (SAVE_VERSION, self.level, self.flags, self.level_set, self.seed)
        counts = (self.rolled_at, len(self.rolls), len(self.moves))
        table = (self.mine.setup.to_bytes(), self.round_start, self.mine.snapshot())
        flag = self.mine.setup.flag
        rest = self.rolls + self.moves + (flag.to_bytes(2, "little") if flag else b"")
        return struct.pack(SAVE_LAYOUT, *(origin + counts + table)) + rest

    @classmethod
    def from_bytes(cls, data: bytes) -> Game:
        from eureka.loading import read_game  # Play does not need it, so it is only borrowed.

        game: Game = read_game(cls, data)
        return game
