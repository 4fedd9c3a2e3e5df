"""The computer players. Each move is worked out afresh from the seat's own view.

Worth is counted in hundredths of a victory point.
"""

from micropython import const

from disk_of_doom import cards, position, refusals, verbs
from disk_of_doom.cards import CARDS, DISK_PART, DISK_PARTS, TRASH, UNKNOWN
from disk_of_doom.game import View
from disk_of_doom.position import NOWHERE, SQUARES, Detectorist, beside, steps_between
from disk_of_doom.rules import aimed, standing
from tabletop.chance import Chance

_POINT = const(100)

# The three grades are one program. Each row has a figure for the easy, normal and hard style.
_STEP_COST = (60, 20, 21)
_DIG_COST = (16, 22, 30)
_SCAN_WORTH = (20, 20, 8)  # of standing on a tile that has yet to be scanned
_STAY_WORTH = (0, 0, 22)  # of finishing this stack before walking to a better one
_ONWARD_WORTH = (0, 0, 5)  # of each good stack next door
_FIRST_TRASH_COST = (50, 50, 18)  # its share of the point that a pair of trash costs
_FIRST_TRASH_RISE = (0, 0, 5)  # of that share, for each VP still needed
_PART_WORTHS = ((0, 0), (0, 40), (25, 100))  # of a first part and a second, beyond the point
_BLOCK_WORTH = (0, 0, 40)  # of keeping a part from a rival, times the square of the parts they hold
_HASTE = (60, 0, 0)  # how often in 100 it digs without scanning

_DIRECTIONS = (position.UP, position.RIGHT, position.DOWN, position.LEFT)
_WORTHLESS = const(-1000)
_MISSED_TURN_COST = const(40)
_LIFT_STEPS = const(2)  # A Lift is saved for a walk at least this long.
_MOST_ONWARD = const(2)  # More good neighbours than this add nothing.

# Shopping. Each card has its moment, and is valued by the field as the seat knows it.
_AP_WORTH = const(20)
_DOLLAR_WORTH = const(3)  # for each VP still needed: cash is no use once the game is won
_DRAW_WORTHS = (28, 82, 152)  # by the parts held, since a card may call a rival's part
_SACK_WORTHS = (38, 92, 146)  # by the trash that would go into it at once
_HARD_CAUTION = const(45)  # what a sale costs beyond its point, for each player
_NORMAL_CAUTION = const(99)
_NORMAL_PERCENT = const(88)  # of a card's worth, which is all that the normal grade sees
_NORMAL_BUYS = (cards.ADVANCED_DETECTOR, cards.SPADE, cards.PINPOINTER, cards.BICYCLE)

# A card; what it saves for each VP still needed; how much more while the top tiles are unknown;
# how much more while the soil is deep; and any other card that does part of its job.
_SAVINGS = (
    (cards.ADVANCED_DETECTOR, 31, 0, 0, cards.WIDE_COIL),
    (cards.EXPERT_DETECTOR, 22, 0, 20, cards.WIDE_COIL),
    (cards.SPADE, -9, 12, 20, 0),
    (cards.BIG_SHOVEL, -15, 14, 36, 0),
    (cards.PINPOINTER, 31, 7, 0, 0),
    (cards.WIDE_COIL, 15, 27, 0, cards.ADVANCED_DETECTOR),
    (cards.BICYCLE, 48, -5, 0, cards.THERMOS),
    (cards.THERMOS, 50, 0, 0, cards.BICYCLE),
)
_OVERLAP_PERCENT = const(60)


class Opponent:
    """Chooses one move, and leaves behind what it was for."""

    def __init__(self, view: View, grade: int) -> None:
        self.view = view
        self.grade = grade
        self.style = grade - position.EASY
        self.player = view.players[view.seat]
        self.rivals = view.players[: view.seat] + view.players[view.seat + 1 :]
        self.need = view.goal - self.player.score()
        self.target = self.player.square  # the stack that it is working on or heading for
        self.wanted = 0  # the equipment that it is raising cash for
        self.worths: list[int] = []  # of each stack

    def choose(self) -> int:
        view = self.view
        move = self.winning_move() or self._sure_card()
        can_shop = view.shop_open and self.grade != position.EASY
        if not move and can_shop and self._winning_stack() == NOWHERE:
            move = self.shop()
        if move or not (view.ap or view.dig_left or 0 in (view.step_cost(), view.dig_cost())):
            return move or verbs.END_TURN
        values = self._tile_worths()
        for square in range(SQUARES):
            self.worths.append(self._appraise(square, values)[0])
        chance = Chance(view.log.count, view.tie_seed)
        self.target = self._destination(chance)
        if self.target != self.player.square:
            return verbs.END_TURN if self.target == NOWHERE else self._travel()
        _, should_scan = self._appraise(self.target, values)
        is_hasty = chance.below(100) < _HASTE[self.style]
        return self.scan() if should_scan and not is_hasty else self.dig()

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
        return standing(after) >= max(map(standing, self.rivals))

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
        theirs = max(map(Detectorist.parts, self.rivals))
        ours = player.parts() + min(theirs, view.hand.count(cards.CALL_OF_THE_DISK))
        part = self.need * _POINT
        if ours < DISK_PARTS - 1:
            part = _PART_WORTHS[style][ours] + _BLOCK_WORTH[style] * theirs * theirs
        first = min(_POINT, _FIRST_TRASH_COST[style] + _FIRST_TRASH_RISE[style] * self.need)
        values = []
        for cost in (first, _POINT - first):
            total = _POINT * sum(left[:TRASH]) - cost * sum(left[TRASH : cards.EMPTY])
            junk = [-cost, -cost - _MISSED_TURN_COST, 0]  # trash, the bomb, and bare soil
            values.append(
                [_POINT] * DISK_PART + [_POINT + part] + junk + [total // max(1, sum(left))]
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
            count = 0
            for direction in _DIRECTIONS:
                other = beside(square, direction)
                if other not in (NOWHERE, here) and worths[other] >= _SCAN_WORTH[style]:
                    count += 1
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

    def shop(self) -> int:
        """The next sale or purchase on the way to whatever saves more than it costs, or 0."""
        view, player, is_hard = self.view, self.player, self.grade == position.HARD
        dollar = _DOLLAR_WORTH * self.need
        sale_cost = _POINT + (_HARD_CAUTION if is_hard else _NORMAL_CAUTION) * len(view.players)
        parts = player.parts()
        if view.is_long():  # Treasure runs short, and no card calls the Disk.
            sale_cost, parts = 2 * sale_cost, 0
        best = move = 0
        gain = _DRAW_WORTHS[parts] - cards.DRAW_PRICE * dollar
        if is_hard and gain > 0 and player.cash >= cards.DRAW_PRICE:
            best, move = gain, verbs.DRAW
        collectors = view.hand.count(cards.COLLECTOR)
        goods = sorted(player.treasures)[: len(player.treasures) - player.parts()]  # dearest last
        tops = [view.tile(square) for square in range(SQUARES) if view.heights[square]]
        savings = self._savings(tops)
        for card in range(cards.ADVANCED_DETECTOR, cards.FIRST_EVENT) if is_hard else _NORMAL_BUYS:
            if player.owns(card) or not CARDS[card].price:
                continue
            outlay, sold = CARDS[card].price, 0
            while outlay > player.cash and sold < len(goods):
                times = CARDS[cards.COLLECTOR].amount if sold < collectors else 1
                sold += 1
                outlay -= times * CARDS[goods[-sold]].price
            saving = savings.get(card, 0)
            if card < cards.WORK_GLOVES:
                saving -= savings.get(player.tool_like(card).card, 0)
            worth = saving * (self.need + sold) + self._worth_at_once(card, tops)
            worth = worth if is_hard else worth * _NORMAL_PERCENT // 100
            gain = worth - sold * sale_cost - outlay * dollar
            if gain > best and worth > 0 and outlay <= player.cash:
                best, move, self.wanted = gain, aimed(verbs.BUY, card), card
                if sold:
                    move = aimed(cards.COLLECTOR if collectors else verbs.SELL, goods[-1])
        return move

    def _savings(self, tops: list[int]) -> dict[int, int]:
        """What each card saves for each VP still needed."""
        savings, unknown, soil = {}, tops.count(UNKNOWN), sum(self.view.heights)
        for card, saving, if_unknown, if_deep, other in _SAVINGS:
            saving += if_unknown * unknown // SQUARES + if_deep * soil // position.PLACES
            is_overlapped = other and self.player.owns(other)
            savings[card] = saving * _OVERLAP_PERCENT // 100 if is_overlapped else saving
        return savings

    def _worth_at_once(self, card: int, tops: list[int]) -> int:
        """What a card is worth besides, for what is known and held at this moment."""
        player, hand = self.player, self.view.hand
        if card == cards.RUBBISH_SACK:
            return _SACK_WORTHS[min(player.trash, len(_SACK_WORTHS) - 1)]
        if card == cards.THERMOS:  # It does nothing until the next turn.
            return -_AP_WORTH
        if card == cards.WIDE_COIL:  # With a third AP, what it shows can be dug at once.
            return _AP_WORTH if self.view.ap + hand.count(cards.COFFEE) > 2 else 0
        if card >= cards.WORK_GLOVES:  # The other gear saves an AP on every treasure in sight.
            count = -hand.count(cards.LIFT) if card == cards.BICYCLE else hand.count(cards.OLD_MAP)
            return _AP_WORTH * (count + sum(map(tops.count, range(TRASH))))
        worth = player.tool_like(card).wear() * _AP_WORTH // 2  # A new tool needs no repairs.
        if card > cards.SMALL_SHOVEL:  # Digging deep pays when one can see as deep.
            worth += _AP_WORTH * (hand.count(cards.OLD_MAP) + player.detector.depth - 1)
        return worth
