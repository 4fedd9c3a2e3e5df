"""How a computer player sizes up a stack, from what its own seat knows."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import (
    DETECTOR,
    DISK_PART,
    DISK_PARTS,
    EMPTY,
    FIRST_EVENT,
    HAND_DIG_AP,
    PINPOINTER,
    RECYCLING,
    SHOVEL,
    TILE_COPIES,
    TRASH,
    UNKNOWN,
    WIDE_COIL,
)
from disk_of_doom.facts import AP, CASH, COUNTERS, DEPTH, DIG_LEFT, HAND, HELD, SQUARE
from disk_of_doom.field import SEEN_BY, STACK, TILE_MASK, steps_between
from disk_of_doom.styles import (
    DIG_COST,
    FIRST_TRASH_COST,
    FIRST_TRASH_RISE,
    PART_WORTH,
    POINT,
    READS_TABLE,
    SCAN_WORTH,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.view import View

WORTHLESS = const(-1000)
_MISSED_TURN_COST = const(35)


class Survey:
    """Made afresh for each move. `appraise` leaves in `scan_first` how it would begin."""

    def __init__(self, view: View, style: tuple[int, ...]) -> None:
        self.view = view
        self.style = style
        self.player = player = view.players[view.seat]
        self.need = view.goal - view.score(view.seat)
        self._trash = view.counted_trash(view.seat) - player[HAND - FIRST_EVENT + RECYCLING]
        self.scan_first = False
        left = self._tiles_left()
        first = min(POINT, style[FIRST_TRASH_COST] + style[FIRST_TRASH_RISE] * self.need)
        # By tile code: when the next trash would start a pair, and when it would finish one.
        self._worths = (self._tile_worths(left, first), self._tile_worths(left, POINT - first))

    def _tiles_left(self) -> list[int]:
        left = list(TILE_COPIES)
        if self.style[READS_TABLE]:
            seen = SEEN_BY << self.view.seat
            for place in self.view.soil:
                if place & seen:
                    left[place & TILE_MASK] -= 1
        return left

    def _tile_worths(self, left: list[int], trash_cost: int) -> list[int]:
        worths = [POINT] * TRASH + [-trash_cost, -trash_cost - _MISSED_TURN_COST, 0]
        parts = 0
        for player in self.view.players:
            parts = max(parts, player[HELD + DISK_PART])
        worths[DISK_PART] += self.style[PART_WORTH] * parts * parts
        if self.player[HELD + DISK_PART] == DISK_PARTS - 1:
            worths[DISK_PART] += self.need * POINT
        blind = POINT * sum(left[:TRASH]) - trash_cost * sum(left[TRASH:EMPTY])
        worths.append(blind // max(1, sum(left)))
        return worths

    def appraise(self, square: int) -> int:
        """The most to be gained by digging down to some tile, or to one worth scanning."""
        view, style, player = self.view, self.style, self.player
        best, gain, trash = WORTHLESS, 0, self._trash
        free_digs = view.facts[DIG_LEFT] if square == player[SQUARE] else 0
        top = square * STACK + view.heights[square] - 1
        for depth in range(view.heights[square]):
            place = view.soil[top - depth]
            tile = self._expect(square, depth, place) if place else UNKNOWN
            if tile == UNKNOWN and (player[COUNTERS + DETECTOR] or player[CASH]):
                if gain + style[SCAN_WORTH] > best:
                    best, self.scan_first = gain + style[SCAN_WORTH], not depth
            if free_digs:
                free_digs -= 1
            elif player[COUNTERS + SHOVEL] or player[CASH]:
                free_digs = player[DEPTH + SHOVEL] - 1
                if tile >= TRASH or not view.owns(view.seat, PINPOINTER):
                    gain -= style[DIG_COST]
            else:
                gain -= HAND_DIG_AP * style[DIG_COST]
            gain += self._worths[trash > 0 and trash % 2][tile]
            if tile >= TRASH and tile != EMPTY:
                trash += 1  # an unknown tile too, for caution's sake
            if gain > best and (tile < TRASH or tile == UNKNOWN):
                best, self.scan_first = gain, False
        return best

    def _expect(self, square: int, depth: int, place: int) -> int:
        """What to count on finding in a place that someone has seen."""
        view = self.view
        known = place & SEEN_BY << view.seat
        tile = place & TILE_MASK if known else UNKNOWN
        if self.style[READS_TABLE] and (tile < TRASH or not (known or depth)):
            for seat, rival in enumerate(view.players):
                if seat != view.seat and place & SEEN_BY << seat:
                    steps = steps_between(rival[SQUARE], square)
                    if not known and steps > view.owns(seat, WIDE_COIL):
                        return TRASH  # nobody walks away from treasure
                    if known and steps + view.facts[AP] <= steps_between(
                        self.player[SQUARE], square
                    ):
                        return EMPTY  # the rival will get there first
        return tile
