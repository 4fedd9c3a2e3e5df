"""A game of Disk of Doom, its saved form, and the view that screens and computer players get."""

from __future__ import annotations

import struct
from array import array

from micropython import const

from disk_of_doom import cards, position, refusals, verbs
from disk_of_doom.cards import CARDS, UNKNOWN
from disk_of_doom.position import HEADER, SEEN_BY, VERSION, Position, Table, beside
from disk_of_doom.rules import aimed, look_for_ending, perform, refusal, target_count
from tabletop.game import Game as Contract
from tabletop.game import IllegalMoveError
from tabletop.types import Sequence

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Self

# Four times a usual game. A longer list is dropped, since the board has no room for a larger save.
MOST_MOVES_KEPT = const(900)

_PUBLIC = (
    "players", "goal", "field", "first", "tie_seed", "open_table", "holders", "heights", "log",
    "round", "turn", "ap", "shop_open", "has_stepped", "dig_left", "ending", "winners",
)  # fmt: skip


class View(Position):
    """The position as one seat, or the onlooker, sees it. Nothing in it leads to a secret.

    It shares the game's public parts, so it is only to be read, and refreshed after every move.
    """

    def __init__(self, table: Table, seat: int) -> None:
        self.soil = bytearray(position.PLACES)
        self.refresh(table, seat)

    def refresh(self, table: Table, seat: int) -> None:
        for name in _PUBLIC:
            setattr(self, name, getattr(table, name))
        self.seat = seat
        self.hands = [[UNKNOWN] * len(hand) for hand in table.hands]
        self.hand: list[int] = []  # this seat's own
        if seat != position.ONLOOKER:
            self.hand = self.hands[seat] = table.hands[seat]
        self.sees = SEEN_BY << seat  # The bits of the viewers whose scans it may read.
        if table.open_table and (seat == position.ONLOOKER or not table.players[seat].grade):
            for other, player in enumerate(table.players):
                if not player.grade:
                    self.sees |= SEEN_BY << other
        soil, sees = self.soil, self.sees
        soil[:] = table.soil
        if not table.ending:
            for place in range(position.PLACES):
                if not soil[place] & sees:
                    soil[place] &= position.SEEN_BY_ALL

    def tile(self, square: int, depth: int = 0) -> int:
        """The tile `depth` below the top of a stack that is taller than that, or UNKNOWN.

        Once the game is over, nothing is unknown.
        """
        place = self.soil[self.place(square, depth)]
        return place & position.TILE_MASK if place & self.sees or self.ending else UNKNOWN

    def is_scanned(self, square: int, depth: int = 0) -> bool:
        """Whether anyone has seen that tile."""
        return self.soil[self.place(square, depth)] & position.SEEN_BY_ALL != 0

    def refusal(self, move: int) -> int:
        return refusal(self, move)

    def objection(self, move: int) -> int:
        """Why this seat cannot make `move`, or POINTLESS if it would gain nothing, or else 0."""
        reason = self.refusal(self.own(move))
        # Nobody should be asked to repair a detector for a pointless scan.
        if reason not in (0, refusals.WORN_OUT):
            return reason
        player = self.players[self.seat]
        verb, target = move & verbs.VERB_MASK, move >> verbs.TARGET_SHIFT & verbs.TARGET_MASK
        if verb == verbs.SCAN:
            knows_here = self.knows(player.square, player.detector.depth)
            is_pointless = knows_here and self.knows(beside(player.square, target), 1)
        elif verb == cards.OLD_MAP:
            is_pointless = self.knows(target, position.STACK)
        elif verb == cards.DUCT_TAPE:
            is_pointless = not player.tools[target].wear()
        else:
            is_pointless = verb == cards.LIFT and target == player.square
        return refusals.POINTLESS if is_pointless else reason

    def knows(self, square: int, depth: int) -> bool:
        """From its own scans, which are all that count for a Pinpointer."""
        for layer in range(min(depth, self.heights[square])):
            if not self.soil[self.place(square, layer)] & SEEN_BY << self.seat:
                return False
        return True

    def ways_to(self, verb: int) -> list[int]:
        """The verb, such as a kept card, aimed at each target to which there is no objection."""
        moves = [aimed(verb, target) for target in range(target_count(verb))]
        return [move for move in moves if not self.objection(move)]

    def own(self, move: int) -> int:
        """`move` as made by this seat, whoever's turn it is."""
        return move if self.seat == self.turn else move | self.seat + 1 << verbs.SEAT_SHIFT


class Game(Table, Contract):
    """`grades[first]` takes seat 0; if `first` is not given, it is drawn.

    To arrange the table before the first event is drawn, pass `begin=False`, then call `begin`.
    Without `deal` the table is left bare, for a saved game to be read into.
    """

    def __init__(
        self,
        seed: int,
        grades: Sequence[int],
        first: int | None = None,
        begin: bool = True,
        deal: bool = True,
    ) -> None:
        super().__init__(len(grades), seed)
        if deal:
            from disk_of_doom.effects import set_up

            set_up(self, grades, first)
        if begin:
            self.begin()

    def begin(self) -> None:
        from disk_of_doom.effects import begin_turn

        begin_turn(self, 0)
        look_for_ending(self, 0)

    def refusal(self, move: int) -> int:
        return refusal(self, move)

    def legal_moves(self) -> list[int]:
        """Every move that anyone may make now, in or out of turn."""
        moves = []
        for mover in range(len(self.players) + 1):
            for verb in range(len(CARDS)):
                for target in range(target_count(verb)):
                    move = aimed(verb, target) | mover << verbs.SEAT_SHIFT
                    if not refusal(self, move):
                        moves.append(move)
        return moves

    def apply(self, move: int) -> None:
        reason = refusal(self, move)
        if reason:
            raise IllegalMoveError(reason)
        if not self.undoable:
            self.checkpoint = pack_position(self)
        self.undoable += 1
        self.moves.append(move)
        self.log.fresh = 0
        perform(self, move)
        # Nobody takes back another player's move, or a win.
        if move >> verbs.SEAT_SHIFT or self.ending:
            self.undoable = 0
        if not self.undoable:
            self.checkpoint = b""
            if len(self.moves) > MOST_MOVES_KEPT:
                self.moves, self.moves_lost = array("H"), True

    def can_undo(self) -> bool:
        return self.undoable > 0

    def undo(self) -> None:
        if not self.undoable:
            raise IllegalMoveError(refusals.NOTHING_TO_UNDO)
        from disk_of_doom.loading import rewind

        for move in rewind(self)[:-1]:
            self.apply(move)

    def view(self, seat: int) -> View:
        return View(self, seat)

    def to_bytes(self) -> bytes:
        """loading.py reads them back, in the same order."""
        checkpoint = self.checkpoint if self.undoable else b""
        return b"".join(
            (
                struct.pack(HEADER, VERSION, len(self.players), self.seed, self.chance.state),
                _numbers(len(self.pile), len(self.moves), len(checkpoint), self.first),
                _numbers(self.tie_seed, self.undoable, self.moves_lost, self.open_table),
                _numbers(self.goal, self.field),
                bytes(self.heights + self.soil) + bytes(self.pile) + bytes(self.moves),
                checkpoint,
                pack_position(self),
            )
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        # Play does not need the readers, so the board holds them only for this moment.
        from disk_of_doom.loading import Reader, finish, read_header, read_table

        reader = Reader(bytes(data))
        version, count, seed, state = read_header(reader)
        game = cls(seed, [position.PERSON] * count, begin=False, deal=version == 1)
        game.chance.state = state
        if version == 1:
            from disk_of_doom.release_1 import read_old_table

            read_old_table(game, reader)
        else:
            read_table(game, reader, version)
        finish(game, reader)
        return game


def pack_position(table: Table) -> bytes:
    """All that a move can change without revealing anything, which is what undo puts back."""
    log = table.log
    parts = [
        _numbers(table.round, table.turn, table.ap, table.dig_left, table.ending),
        _numbers(table.shop_open, table.has_stepped, log.count, log.fresh, len(table.winners)),
        bytes(table.winners + table.holders),
        log.rows,
    ]
    for seat, player in enumerate(table.players):
        detector, shovel = player.tools
        numbers = [player.grade, player.square, player.cash, player.trash, player.caught_up]
        numbers += [player.profile, player.head_start, player.steps, player.scans, player.spent]
        numbers += [detector.card, detector.counters, shovel.card, shovel.counters]
        numbers += [player.misses_turn] + player.found
        numbers += [len(player.gear), len(player.treasures), len(table.hands[seat])]
        parts += [_numbers(*numbers), bytes(player.gear + player.treasures + table.hands[seat])]
    return b"".join(parts)


def _numbers(*numbers: int) -> bytes:
    return bytes(array("H", numbers))
