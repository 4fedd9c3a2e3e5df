"""The computer players. Each move is worked out afresh from the seat's own view.

Worth is counted in hundredths of a victory point.
"""

from __future__ import annotations

from micropython import const

from disk_of_doom import cards, position, refusals, verbs
from disk_of_doom.cards import CARDS, DISK_PART, DISK_PARTS, TRASH, UNKNOWN
from disk_of_doom.game import View
from disk_of_doom.position import NOWHERE, SQUARES, Detectorist, beside, steps_between
from disk_of_doom.rules import aimed, standing
from disk_of_doom.shopping import POINT, shop
from tabletop.chance import Chance

# The three grades are one program. Each row has a figure for the easy, normal and hard style.
_STEP_COST = (60, 20, 21)
_DIG_COST = (16, 22, 30)
_SCAN_WORTH = (20, 20, 8)  # of standing on a tile that has yet to be scanned
_STAY_WORTH = (0, 0, 22)  # of finishing this stack before walking to a better one
_ONWARD_WORTH = (0, 0, 5)  # of each good stack next door
_FIRST_TRASH_COST = (
    50,
    50,
    18,
)  # A pair of trash costs a point, and this is the first one's share.
_FIRST_TRASH_RISE = (0, 0, 5)  # of that share, for each VP still needed
_PART_WORTHS = ((0, 0), (0, 40), (25, 100))  # of a first part and a second, beyond the point
_BLOCK_WORTH = (0, 0, 40)  # of keeping a part from a rival, times the square of the parts they hold
_HASTE = (60, 0, 0)  # how often in 100 it digs without scanning

_DIRECTIONS = (position.UP, position.RIGHT, position.DOWN, position.LEFT)
_WORTHLESS = const(-1000)
_MISSED_TURN_COST = const(40)
_LIFT_STEPS = const(2)  # A Lift is saved for a walk at least this long.
_MOST_ONWARD = const(2)  # More good neighbours than this add nothing.


class Opponent:
    """Chooses one move, and leaves behind what it was for."""

    def __init__(self, view: View, grade: int) -> None:
        self.view = view
        self.grade = grade
        self.style = grade - position.EASY
        self.player = view.players[view.seat]
        self.need = view.goal - self.player.score()
        self.target = self.player.square  # the stack that it is working on or heading for
        self.wanted = 0  # the equipment that it is raising cash for
        self.worths: list[int] = []  # of each stack

    def choose(self) -> int:
        view = self.view
        move = self.winning_move() or self._sure_card()
        if not move and view.shop_open and self._winning_stack() == NOWHERE:
            move, self.wanted = shop(view, self.grade)
        if move or not (view.ap or view.dig_left or 0 in (view.step_cost(), view.dig_cost())):
            return move or verbs.END_TURN
        values = self._tile_worths()
        self.worths = [self._appraise(square, values)[0] for square in range(SQUARES)]
        chance = Chance(view.log.count, view.tie_seed)
        self.target = self._destination(chance)
        if self.target != self.player.square:
            return verbs.END_TURN if self.target == NOWHERE else self._travel()
        _, should_scan = self._appraise(self.target, values)
        return (
            self.scan() if should_scan and chance.below(100) >= _HASTE[self.style] else self.dig()
        )

    def _first_legal(self, *wishes: int) -> int:
        """Or else END_TURN, which is 0."""
        for move in wishes:
            if not self.view.refusal(move):
                return move
        return verbs.END_TURN

    def winning_move(self) -> int:
        """A move that is certain to win the game at once, or 0."""
        view, player = self.view, self.player
        wishes = []
        if player.parts() == DISK_PARTS - 1 and cards.CALL_OF_THE_DISK in view.hand:
            wishes += view.ways_to(cards.CALL_OF_THE_DISK)
        if self.need == 1 and player.penalty():
            if player.counted_trash() % 2 == 0:
                wishes.append(cards.RECYCLING)
            wishes.append(aimed(verbs.BUY, cards.RUBBISH_SACK))
        if self._wins_by_digging(player.square):
            wishes += [verbs.DIG_DEEPER, verbs.DIG, verbs.DIG_BY_HAND]
        return self._first_legal(*wishes)

    def _wins_by_digging(self, square: int) -> bool:
        view = self.view
        if not view.heights[square]:
            return False
        tile = view.tile(square)
        if tile < TRASH and self.need == 1:
            return True
        if tile == DISK_PART and self.player.parts() == DISK_PARTS - 1:
            return True
        if sum(view.heights) > 1:
            return False
        after = Detectorist()
        for name in ("head_start", "cash", "trash", "gear"):
            setattr(after, name, getattr(self.player, name))
        after.treasures = self.player.treasures[:]
        after.collect(TRASH if tile == UNKNOWN else tile)
        rivals = [rival for rival in view.players if rival is not self.player]
        return standing(after) >= max(map(standing, rivals))

    def _winning_stack(self) -> int:
        """A stack whose top tile wins the game, and can be dug this turn, or NOWHERE."""
        player = self.player
        if self.need == 1 or player.parts() == DISK_PARTS - 1:
            dig_cost = 0 if player.owns(cards.PINPOINTER) else 1
            reach = self.view.ap + self.view.hand.count(cards.COFFEE) - dig_cost
            for square in range(SQUARES):
                steps = 0 if cards.LIFT in self.view.hand else self._steps_to(square)
                if steps <= reach and self._wins_by_digging(square):
                    return square
        return NOWHERE

    def _sure_card(self) -> int:
        """A kept card that is good to play whatever the field is like, or 0."""
        view, player = self.view, self.player
        wishes = []
        if cards.CALL_OF_THE_DISK in view.hand:
            wishes += view.ways_to(cards.CALL_OF_THE_DISK)
        if player.penalty():
            wishes.append(cards.RECYCLING)
        for tool in (verbs.DETECTOR, verbs.SHOVEL):
            if not player.tools[tool].counters:
                wishes.append(aimed(cards.DUCT_TAPE, tool))
        if not view.ap and view.dig_cost() and not view.dig_left:
            wishes.append(cards.COFFEE)
        return self._first_legal(*wishes)

    def _tile_worths(self) -> list[list[int]]:
        """By tile: when the next trash would start a pair, and when it would finish one."""
        view, player, style = self.view, self.player, self.style
        left = [CARDS[tile].copies for tile in range(UNKNOWN)]
        if self.grade == position.HARD:  # It counts the tiles that it has seen.
            seen = position.SEEN_BY << view.seat
            for place in view.soil:
                if place & seen and left[place & position.TILE_MASK]:
                    left[place & position.TILE_MASK] -= 1
        theirs = max(rival.parts() for rival in view.players if rival is not player)
        ours = player.parts() + min(theirs, view.hand.count(cards.CALL_OF_THE_DISK))
        part = self.need * POINT
        if ours < DISK_PARTS - 1:
            part = _PART_WORTHS[style][ours] + _BLOCK_WORTH[style] * theirs * theirs
        first = min(POINT, _FIRST_TRASH_COST[style] + _FIRST_TRASH_RISE[style] * self.need)
        values = []
        for cost in (first, POINT - first):
            total = POINT * sum(left[:TRASH]) - cost * sum(left[TRASH : cards.EMPTY])
            junk = [-cost, -cost - _MISSED_TURN_COST, 0]  # trash, the bomb, and bare soil
            values.append(
                [POINT] * DISK_PART + [POINT + part] + junk + [total // max(1, sum(left))]
            )
        return values

    def _appraise(self, square: int, values: list[list[int]]) -> tuple[int, bool]:
        """The most to be gained by digging down a stack, and whether that begins with a scan."""
        view, player = self.view, self.player
        scan_worth, dig_cost = _SCAN_WORTH[self.style], _DIG_COST[self.style]
        best, should_scan, gain = _WORTHLESS, False, 0
        trash = player.counted_trash() - view.hand.count(cards.RECYCLING)
        free_digs = view.dig_left if square == player.square else 0
        top = view.place(square)
        for depth in range(view.heights[square]):
            place = view.soil[top - depth]
            tile = self._expect(square, depth, place) if place else UNKNOWN
            can_scan = tile == UNKNOWN and (player.detector.counters or player.cash)
            if can_scan and gain + scan_worth > best:
                best, should_scan = gain + scan_worth, depth == 0
            if free_digs:
                free_digs -= 1
            elif player.shovel.counters or player.cash:
                free_digs = player.shovel.depth - 1
                if tile >= TRASH or not player.owns(cards.PINPOINTER):
                    gain -= dig_cost
            else:
                gain -= CARDS[cards.WORK_GLOVES].amount * dig_cost
            gain += values[max(0, trash) % 2][tile]
            if tile >= TRASH and tile != cards.EMPTY:
                trash += 1  # an unknown tile too, for caution's sake
            if gain > best and (tile < TRASH or tile == UNKNOWN):
                best, should_scan = gain, False
        return best, should_scan

    def _expect(self, square: int, depth: int, place: int) -> int:
        """What to count on finding in a place that someone has seen. Hard watches its rivals."""
        view = self.view
        known = place & position.SEEN_BY << view.seat
        tile = place & position.TILE_MASK if known else UNKNOWN
        if self.grade == position.HARD and (tile < DISK_PART or not (known or depth)):
            for seat, rival in enumerate(view.players):
                if seat != view.seat and place & position.SEEN_BY << seat:
                    steps = steps_between(rival.square, square)
                    if not known and steps > (1 if rival.owns(cards.WIDE_COIL) else 0):
                        return TRASH  # Nobody walks away from treasure.
                    if known and steps + view.ap <= steps_between(self.player.square, square):
                        return cards.EMPTY  # The rival will get there first.
        return tile

    def _steps_to(self, square: int) -> int:
        """The AP that it takes to get there."""
        steps = steps_between(self.player.square, square)
        return steps - 1 + self.view.step_cost() if steps else 0

    def _destination(self, chance: Chance) -> int:
        """The stack to work on next, weighing the walk there and the stacks to go on to."""
        winner = self._winning_stack()
        if winner != NOWHERE:
            return winner
        style, here, worths = self.style, self.player.square, self.worths
        farthest = _LIFT_STEPS if cards.LIFT in self.view.hand else SQUARES
        best, targets = 2 * _WORTHLESS, [NOWHERE]
        for square, worth in enumerate(worths):
            if worth == _WORTHLESS:
                continue
            if square != here:
                worth -= _STEP_COST[style] * min(self._steps_to(square), farthest)
            elif worth > 0:
                worth += _STAY_WORTH[style]
            if worth + _MOST_ONWARD * _ONWARD_WORTH[style] < best:
                continue
            around = [beside(square, direction) for direction in _DIRECTIONS]
            onward = [worths[other] for other in around if other not in (NOWHERE, here)]
            count = sum(value >= _SCAN_WORTH[style] for value in onward)
            worth += min(count, _MOST_ONWARD) * _ONWARD_WORTH[style]
            if worth > best:
                best, targets = worth, []
            if worth == best:
                targets.append(square)
        # Any fixed order would send everyone the same way, and crowd the seats that start there.
        return targets[chance.below(len(targets))]

    def dig(self) -> int:
        if self.view.refusal(verbs.DIG) == refusals.WORN_OUT:
            repair = aimed(verbs.REPAIR, verbs.SHOVEL)
            return self._first_legal(verbs.DIG_DEEPER, repair, verbs.DIG_BY_HAND)
        return self._first_legal(verbs.DIG_DEEPER, verbs.DIG)

    def scan(self) -> int:
        """An Old Map, or a scan with any Wide Coil aimed at the best stack still unknown."""
        view, here = self.view, self.player.square
        scan, best = verbs.SCAN, _WORTHLESS
        for direction in _DIRECTIONS:
            square, move = beside(here, direction), aimed(verbs.SCAN, direction)
            if not view.refusal(move) and view.tile(square) == UNKNOWN:
                if self.worths[square] > best:
                    scan, best = move, self.worths[square]
        if view.refusal(verbs.SCAN) == refusals.WORN_OUT:
            scan = aimed(verbs.REPAIR, verbs.DETECTOR)
        return self._first_legal(aimed(cards.OLD_MAP, here), scan)

    def _travel(self) -> int:
        """A Lift, or a step on whichever of the shortest ways passes the better stack."""
        here, target = self.player.square, self.target
        steps = steps_between(here, target)
        step, best = 0, _WORTHLESS
        for direction in _DIRECTIONS:
            square = beside(here, direction)
            if square != NOWHERE and steps_between(square, target) < steps:
                if self.worths[square] >= best:
                    step, best = aimed(verbs.STEP, direction), self.worths[square]
        if steps >= _LIFT_STEPS or self._winning_stack() != NOWHERE:
            return self._first_legal(aimed(cards.LIFT, target), step)
        return self._first_legal(step)
