"""A game in progress, secrets and all: moves go in here, and saves come out."""

from __future__ import annotations

import struct
from array import array

from micropython import const

from disk_of_doom.cards import EVENT_COLUMNS, EVENTS, FIRST_EVENT, FIRST_INSTANT
from disk_of_doom.facts import (
    ENDING,
    FRESH,
    HAPPENING_SIZE,
    LOG_LOST,
    PILE_SIZE,
    SQUARE,
    TOLD,
    TURN,
)
from disk_of_doom.field import PLACES, SEEN_BY, SEEN_BY_ALL, SQUARES, STACK, TILE_MASK, VIEWERS
from disk_of_doom.moves import (
    NOTHING_TO_UNDO,
    SEAT_SHIFT,
    TARGET_MASK,
    TARGET_SHIFT,
    VERB_MASK,
    aimed,
)
from disk_of_doom.position import TARGET_LIMITS, Position
from disk_of_doom.turns import look_for_ending, perform
from tabletop.chance import Chance
from tabletop.moves import IllegalMoveError

FEWEST_PLAYERS = const(2)
MOST_PLAYERS = const(4)
# Four times a usual game. A longer log is dropped, so that a save stays under 3,000 bytes.
LONGEST_LOG = const(900)

_VERSION = const(1)
_HEADER = "<BBIIHH"  # version, players, seed, generator, moves in the log, moves to undo
_HEADER_SIZE = const(14)


class Game(Position):
    """An empty table. `deal.new_game` and `Game.from_bytes` give one that can be played."""

    def __init__(self, player_count: int, seed: int) -> None:
        super().__init__(player_count)
        self.seed = seed
        self.chance = Chance(seed)
        self.pile = bytearray()
        self.sights = bytearray(VIEWERS * PLACES)  # the soil as each viewer knows it
        self.moves = array("H")
        self.undoable = 0  # moves since anything new was revealed
        self._checkpoint = b""  # the facts and news from before those moves

    def legal_moves(self) -> list[int]:
        """Every move that anyone may make now, in or out of turn."""
        moves = []
        for mover in range(len(self.players) + 1):
            for verb in range(FIRST_INSTANT):
                for target in range(TARGET_LIMITS[verb]):
                    move = aimed(verb, target) | mover << SEAT_SHIFT
                    if not self.refusal(move):
                        moves.append(move)
        return moves

    def apply(self, move: int) -> None:
        reason = self.refusal(move)
        if reason:
            raise IllegalMoveError(reason)
        if not self.undoable:
            self._checkpoint = bytes(self.facts) + self.news
        self.undoable += 1
        self.moves.append(move)
        self.facts[FRESH] = 0
        out_of_turn = move >> SEAT_SHIFT
        seat = out_of_turn - 1 if out_of_turn else self.facts[TURN]
        perform(self, seat, move & VERB_MASK, move >> TARGET_SHIFT & TARGET_MASK)
        look_for_ending(self, seat)
        # Nobody takes back another player's move, or a win.
        if out_of_turn or self.facts[ENDING]:
            self.undoable = 0
        if not self.undoable and len(self.moves) > LONGEST_LOG:
            self.moves = array("H")
            self.facts[LOG_LOST] = 1

    def can_undo(self) -> bool:
        return self.undoable > 0

    def undo(self) -> None:
        """Take back the last move. `can_undo` must allow it."""
        if not self.undoable:
            raise IllegalMoveError(NOTHING_TO_UNDO)
        standing = self.moves[-self.undoable : -1]
        self.moves = self.moves[: -self.undoable]
        self.undoable = 0
        self._restore(self._checkpoint)
        for move in standing:
            self.apply(move)

    def _restore(self, checkpoint: bytes) -> None:
        self.facts[:] = array("H", checkpoint[: -len(self.news)])
        self.news = checkpoint[-len(self.news) :]

    def tell(self, kind: int, seat: int, what: int = 0, detail: int = 0) -> None:
        """Add a happening to the news."""
        self.news = bytes((kind, seat, what, detail)) + self.news[:-HAPPENING_SIZE]
        self.facts[TOLD] += 1
        self.facts[FRESH] += 1

    def reveal(self, place: int, viewers: int) -> None:
        """Show the tile at `place` to the viewers whose SEEN_BY bits are given."""
        seen = self.soil[place] | viewers
        if seen != self.soil[place]:
            self.soil[place] = seen
            self.undoable = 0
        for viewer in range(VIEWERS):
            self.sights[viewer * PLACES + place] = (
                seen if seen & SEEN_BY << viewer else seen & SEEN_BY_ALL
            )

    def take_tile(self, square: int) -> int:
        """Lift the top tile off a stack, in sight of everyone."""
        self.heights[square] -= 1
        self.undoable = 0
        place = square * STACK + self.heights[square]
        self.reveal(place, SEEN_BY_ALL)
        return self.soil[place] & TILE_MASK

    def to_bytes(self) -> bytes:
        header = struct.pack(
            _HEADER,
            _VERSION,
            len(self.players),
            self.seed,
            self.chance.state,
            len(self.moves),
            self.undoable,
        )
        save = bytearray(header)
        for part in (bytes(self.facts), self.news, self.heights, self.soil, bytes(self.moves)):
            save.extend(part)
        save.extend(self.pile[: self.facts[PILE_SIZE]])
        if self.undoable:
            save.extend(self._checkpoint)
        return bytes(save)

    @staticmethod
    def from_bytes(data: bytes) -> Game:
        if len(data) < _HEADER_SIZE or data[0] != _VERSION:
            raise ValueError
        _, player_count, seed, state, move_count, undoable = struct.unpack_from(_HEADER, data)
        if not FEWEST_PLAYERS <= player_count <= MOST_PLAYERS or undoable > move_count:
            raise ValueError
        game = Game(player_count, seed)
        game.chance.state = state
        game.undoable = undoable
        checkpoint_size = 2 * len(game.facts) + len(game.news)
        heights_at = _HEADER_SIZE + checkpoint_size
        moves_at = heights_at + SQUARES + PLACES
        pile_at = moves_at + 2 * move_count
        if len(data) < pile_at:
            raise ValueError
        game._restore(bytes(data[_HEADER_SIZE:heights_at]))
        game.heights[:] = data[heights_at : heights_at + SQUARES]
        game.soil[:] = data[heights_at + SQUARES : moves_at]
        game.moves = array("H", bytes(data[moves_at:pile_at]))
        pile_end = pile_at + game.facts[PILE_SIZE]
        game.pile = bytearray(data[pile_at:pile_end])
        game._checkpoint = bytes(data[pile_end:])
        if len(data) != pile_end + (checkpoint_size if undoable else 0) or not game._is_sane():
            raise ValueError
        for place in range(PLACES):
            game.reveal(place, 0)
        return game

    def _is_sane(self) -> bool:
        for player in self.players:
            if player[SQUARE] >= SQUARES:
                return False
        for card in self.pile:
            if not 0 <= (card - FIRST_EVENT) * EVENT_COLUMNS < len(EVENTS):
                return False
        return self.facts[TURN] < len(self.players) and max(self.heights) <= STACK
