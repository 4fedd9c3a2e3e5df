"""The computer players. Each move is worked out afresh from the seat's own view.

Worth is counted in hundredths of a victory point.
"""

from __future__ import annotations

from micropython import const

from disk_of_doom import refusals, verbs
from disk_of_doom.cards import (
    CALL_OF_THE_DISK,
    CARDS,
    COFFEE,
    DISK_PART,
    DISK_PARTS,
    DUCT_TAPE,
    EMPTY,
    LIFT,
    OLD_MAP,
    PINPOINTER,
    RECYCLING,
    RUBBISH_SACK,
    TRASH,
    UNKNOWN,
    WIDE_COIL,
    WORK_GLOVES,
)
from disk_of_doom.game import View
from disk_of_doom.position import (
    EASY,
    HARD,
    LEFT,
    NORMAL,
    NOWHERE,
    SEEN_BY,
    SQUARES,
    TILE_MASK,
    UP,
    Detectorist,
    Table,
    beside,
    steps_between,
)
from disk_of_doom.rules import aimed, perform, standing
from disk_of_doom.shopping import POINT
from tabletop.chance import Chance

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

WORTHLESS = const(-1000)
_MISSED_TURN_COST = const(40)

_LIFT_STEPS = const(2)  # a Lift is saved for a walk at least this long
_MOST_ONWARD = const(2)  # more good neighbours than this add nothing


class Style:
    """How the normal grade plays. The other two say where they differ."""

    step_cost = 20
    dig_cost = 22
    scan_worth = 20  # of standing on a tile that has yet to be scanned
    stay_worth = 0  # of finishing this stack before walking to a better one
    neighbour_worth = 0  # of having a good stack to go on to
    # A pair of trash costs a point: the first piece's share, and its rise for each VP needed.
    first_trash_cost = 50
    first_trash_rise = 0
    part_worths = (0, 40)  # of a first part of the Disk and of a second, beyond the point
    block_worth = 0  # of keeping a part from a rival, times the square of the parts they hold
    reads_table = False  # counts the tiles left and watches what rivals scan
    haste = 0  # how often in 100 it digs without scanning


class _Easy(Style):
    step_cost = 60
    dig_cost = 16
    part_worths = (0, 0)
    haste = 60


class _Hard(Style):
    step_cost = 21
    dig_cost = 30
    scan_worth = 8
    stay_worth = 22
    neighbour_worth = 5
    first_trash_cost = 18
    first_trash_rise = 5
    part_worths = (25, 100)
    block_worth = 40
    reads_table = True


STYLES = {EASY: _Easy(), NORMAL: Style(), HARD: _Hard()}


def think(view: View) -> Iterator[int | None]:
    """Yields None while it works, and last of all the move for the seat whose view this is."""
    return Opponent(view, view.players[view.seat].grade).think()


def plan_turn(game: Table, view: View, plan: list[int]) -> Iterator[None]:
    """Play out the turn on a copy of the game, adding each move to `plan`.

    The board can then drop this module while the moves are shown. It has no room for a second
    view either, so the screens' `view` is borrowed, and given back before each yield.
    """
    table, seat = Table(len(game.players), 0), view.seat
    table.copy(game)
    table.pile, table.chance.state = game.pile[:], game.chance.state
    while not table.over:
        view.refresh(table, table.turn)
        for move in think(view):
            view.refresh(game, seat)
            yield
            if move is not None:
                break
            view.refresh(table, table.turn)
        plan.append(move or verbs.END_TURN)
        if not move:
            return
        perform(table, move)
        yield


class Opponent:
    """Chooses one move, and leaves behind what it was for."""

    def __init__(self, view: View, grade: int) -> None:
        self.view = view
        self.grade = grade
        self.style = STYLES[grade]
        self.player = view.players[view.seat]
        self.need = view.goal - self.player.score()
        self.target = self.player.square  # the stack that it is working on or heading for
        self.wanted = 0  # the equipment that it is raising cash for
        self.worths: list[int] = []  # of each stack

    def think(self) -> Iterator[int | None]:
        view = self.view
        move = self.winning_move() or self._sure_card()
        if not move and view.shop_open and self._winning_stack() == NOWHERE:
            move = self.shop()
            if not move:
                yield None
        if not move and (view.ap or view.dig_left or not view.step_cost() * view.dig_cost()):
            survey = Survey(view, self.style)
            self.worths = [survey.appraise(square) for square in range(SQUARES)]
            chance = Chance(view.log.count, view.tie_seed)
            self.target = self._destination(chance)
            if self.target == self.player.square:
                survey.appraise(self.target)
                is_hasty = chance.below(100) < self.style.haste
                move = self.scan() if survey.scan_first and not is_hasty else self.dig()
            elif self.target != NOWHERE:
                move = self._travel()
        yield move or verbs.END_TURN

    def _first_legal(self, *wishes: int) -> int:
        for move in wishes:
            if not self.view.refusal(move):
                return move
        return 0

    def winning_move(self) -> int:
        """A move that is certain to win the game at once, or 0."""
        view, player = self.view, self.player
        move = 0
        if player.parts() == DISK_PARTS - 1 and CALL_OF_THE_DISK in player.hand:
            move = self._first_legal(*view.ways_to(CALL_OF_THE_DISK))
        if not move and self.need == 1 and player.penalty():
            move = self._first_legal(aimed(verbs.BUY, RUBBISH_SACK))
            if player.counted_trash() % 2 == 0:
                move = self._first_legal(RECYCLING) or move
        if not move and view.heights[player.square] and self._wins_by_digging(player.square):
            move = self._first_legal(verbs.DIG_DEEPER, verbs.DIG, verbs.DIG_BY_HAND)
        return move

    def _wins_by_digging(self, square: int) -> bool:
        view, tile = self.view, self.view.tile(square)
        if tile < TRASH and self.need == 1:
            return True
        if tile == DISK_PART and self.player.parts() == DISK_PARTS - 1:
            return True
        if sum(view.heights) > 1:
            return False
        after = Detectorist()
        after.copy(self.player)
        after.collect(TRASH if tile == UNKNOWN else tile)
        return all(standing(after) >= standing(p) for p in view.players if p is not self.player)

    def _sure_card(self) -> int:
        """A kept card that is good to play whatever the field is like, or 0."""
        player = self.player
        if not player.hand:
            return 0
        wishes = self.view.ways_to(CALL_OF_THE_DISK) if CALL_OF_THE_DISK in player.hand else []
        if player.penalty():
            wishes.append(RECYCLING)
        for tool in (verbs.DETECTOR, verbs.SHOVEL):
            if not player.tools[tool].counters:
                wishes.append(aimed(DUCT_TAPE, tool))
        if not self.view.ap and self.view.dig_cost() and not self.view.dig_left:
            wishes.append(COFFEE)
        return self._first_legal(*wishes)

    def shop(self) -> int:
        from disk_of_doom.shopping import shop  # The board gives it back before the survey begins.

        move, self.wanted = shop(self.view, self.grade)
        return move

    def _steps_to(self, square: int) -> int:
        """The AP that it takes to get there."""
        steps = steps_between(self.player.square, square)
        return steps and steps - 1 + self.view.step_cost()

    def _winning_stack(self) -> int:
        """A stack whose top tile wins the game, and can be dug this turn, or NOWHERE."""
        view, player = self.view, self.player
        if self.need == 1 or player.parts() == DISK_PARTS - 1:
            reach = view.ap + player.hand.count(COFFEE) - (not player.owns(PINPOINTER))
            for square in range(SQUARES):
                if view.heights[square] and self._wins_by_digging(square):
                    if LIFT in player.hand and reach >= 0 or self._steps_to(square) <= reach:
                        return square
        return NOWHERE

    def _destination(self, chance: Chance) -> int:
        """The stack to work on next, weighing the walk there and the stacks to go on to."""
        winner = self._winning_stack()
        if winner != NOWHERE:
            return winner
        style, here, worths = self.style, self.player.square, self.worths
        farthest = _LIFT_STEPS if LIFT in self.player.hand else SQUARES
        best, targets = 2 * WORTHLESS, [NOWHERE]
        for square, worth in enumerate(worths):
            if worth == WORTHLESS:
                continue
            if square != here:
                worth -= style.step_cost * min(self._steps_to(square), farthest)
            elif worth > 0:
                worth += style.stay_worth
            if worth + _MOST_ONWARD * style.neighbour_worth < best:
                continue
            onward = 0
            for direction in range(UP, LEFT + 1):
                after = beside(square, direction)
                onward += after != NOWHERE and after != here and worths[after] >= style.scan_worth
            worth += min(onward, _MOST_ONWARD) * style.neighbour_worth
            if worth > best:
                best, targets = worth, []
            if worth == best:
                targets.append(square)
        # Any fixed order would send everyone the same way, and crowd the seats that start there.
        return targets[chance.below(len(targets))]

    def dig(self) -> int:
        if self.view.refusal(verbs.DIG) == refusals.WORN_OUT:
            return self._first_legal(
                verbs.DIG_DEEPER, aimed(verbs.REPAIR, verbs.SHOVEL), verbs.DIG_BY_HAND
            )
        return self._first_legal(verbs.DIG_DEEPER, verbs.DIG)

    def scan(self) -> int:
        """An Old Map, or a scan with any Wide Coil aimed at the best stack still unknown."""
        view, here = self.view, self.player.square
        scan, best = verbs.SCAN, WORTHLESS
        for direction in range(UP, LEFT + 1):
            square = beside(here, direction)
            if not view.refusal(aimed(verbs.SCAN, direction)) and view.tile(square) == UNKNOWN:
                if self.worths[square] > best:
                    scan, best = aimed(verbs.SCAN, direction), self.worths[square]
        if view.refusal(verbs.SCAN) == refusals.WORN_OUT:
            scan = aimed(verbs.REPAIR, verbs.DETECTOR)
        return self._first_legal(aimed(OLD_MAP, here), scan)

    def _travel(self) -> int:
        """A Lift, or a step on whichever of the shortest ways passes the better stack."""
        here, target = self.player.square, self.target
        steps = steps_between(here, target)
        step, best = 0, WORTHLESS
        for direction in range(UP, LEFT + 1):
            square = beside(here, direction)
            if square != NOWHERE and steps_between(square, target) < steps:
                if self.worths[square] >= best:
                    step, best = aimed(verbs.STEP, direction), self.worths[square]
        if steps >= _LIFT_STEPS or self._winning_stack() != NOWHERE:
            return self._first_legal(aimed(LIFT, target), step)
        return self._first_legal(step)


class Survey:
    """Sizes up the stacks for one move. `appraise` leaves in `scan_first` how it would begin."""

    def __init__(self, view: View, style: Style) -> None:
        self.view = view
        self.style = style
        self.player = player = view.players[view.seat]
        self.need = view.goal - player.score()
        self.scan_first = False
        self.trash = player.counted_trash() - player.hand.count(RECYCLING)
        left = [CARDS[tile].copies for tile in range(UNKNOWN)]
        seen = SEEN_BY << view.seat
        for place in view.soil if style.reads_table else ():
            if place & seen and left[place & TILE_MASK]:
                left[place & TILE_MASK] -= 1
        first = min(POINT, style.first_trash_cost + style.first_trash_rise * self.need)
        # By tile: when the next trash would start a pair, and when it would finish one.
        self.worths = (self._tile_worths(left, first), self._tile_worths(left, POINT - first))

    def _tile_worths(self, left: list[int], trash_cost: int) -> list[int]:
        worths = [POINT] * TRASH + [-trash_cost, -trash_cost - _MISSED_TURN_COST, 0]
        worths[DISK_PART] += self._part_worth()
        blind = POINT * sum(left[:TRASH]) - trash_cost * sum(left[TRASH:EMPTY])
        return worths + [blind // max(1, sum(left))]

    def _part_worth(self) -> int:
        """What a part of the Disk is worth beyond its point, to have and to keep from others."""
        player, style = self.player, self.style
        theirs = max(rival.parts() for rival in self.view.players if rival is not player)
        ours = player.parts() + min(theirs, player.hand.count(CALL_OF_THE_DISK))
        if ours >= DISK_PARTS - 1:
            return self.need * POINT
        return style.part_worths[ours] + style.block_worth * theirs * theirs

    def appraise(self, square: int) -> int:
        """The most to be gained by digging down to some tile, or to one worth scanning."""
        view, style, player = self.view, self.style, self.player
        best, gain, trash = WORTHLESS, 0, self.trash
        free_digs = view.dig_left if square == player.square else 0
        top = view.place(square)
        for depth in range(view.heights[square]):
            place = view.soil[top - depth]
            tile = self._expect(square, depth, place) if place else UNKNOWN
            if tile == UNKNOWN and (player.detector.counters or player.cash):
                if gain + style.scan_worth > best:
                    best, self.scan_first = gain + style.scan_worth, not depth
            if free_digs:
                free_digs -= 1
            elif player.shovel.counters or player.cash:
                free_digs = player.shovel.depth - 1
                if tile >= TRASH or not player.owns(PINPOINTER):
                    gain -= style.dig_cost
            else:
                gain -= CARDS[WORK_GLOVES].amount * style.dig_cost
            gain += self.worths[trash > 0 and trash % 2][tile]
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
        if self.style.reads_table and (tile < DISK_PART or not (known or depth)):
            for seat, rival in enumerate(view.players):
                if seat != view.seat and place & SEEN_BY << seat:
                    steps = steps_between(rival.square, square)
                    if not known and steps > rival.owns(WIDE_COIL):
                        return TRASH  # nobody walks away from treasure
                    if known and steps + view.ap <= steps_between(self.player.square, square):
                        return EMPTY  # the rival will get there first
        return tile
