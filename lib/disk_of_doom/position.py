"""What the game and a seat's view of it have in common: the numbers, and what they allow."""

from array import array

from micropython import const

from disk_of_doom.cards import (
    BEGINNERS_DETECTOR,
    BICYCLE,
    CALL_OF_THE_DISK,
    COFFEE,
    COLLECTOR,
    DETECTOR,
    DISK_PART,
    DRAW_PRICE,
    FIRST_EVENT,
    FIRST_INSTANT,
    HAND_DIG_AP,
    OLD_MAP,
    PRICES,
    PRINTED_COUNTERS,
    RECYCLING,
    REPAIR_PRICE,
    RUBBISH_SACK,
    SACK_HOLDS,
    SHOVEL,
    TIERS,
    TRASH,
    WIDE_COIL,
    WORK_GLOVES,
)
from disk_of_doom.facts import (
    AP,
    CASH,
    COUNTERS,
    DEPTH,
    DIG_LEFT,
    ENDING,
    GEAR,
    HAND,
    HAPPENING_SIZE,
    HAPPENINGS_KEPT,
    HAS_STEPPED,
    HELD,
    PLAYER_FACTS,
    SHOP_OPEN,
    SQUARE,
    TABLE_FACTS,
    TURN,
)
from disk_of_doom.field import NOWHERE, PLACES, SQUARES, beside
from disk_of_doom.moves import (
    ALREADY_OWNED,
    BUY,
    DIG,
    DIG_BY_HAND,
    DIG_DEEPER,
    END_TURN,
    FULLY_REPAIRED,
    GAME_OVER,
    NO_AP,
    NO_CASH,
    NO_DISK_PART,
    NO_RIVAL_PART,
    NO_SOIL,
    NO_SUCH_CARD,
    NO_SUCH_TREASURE,
    NO_TRASH,
    NO_WIDE_COIL,
    NOT_A_MOVE,
    NOT_DIGGING,
    NOT_YOUR_TURN,
    OFF_THE_FIELD,
    REPAIR,
    SCAN,
    SEAT_SHIFT,
    SELL,
    SHOP_CLOSED,
    STEP,
    SWAPS,
    TARGET_MASK,
    TARGET_SHIFT,
    VERB_MASK,
    WORN_OUT,
)

_GOAL_PLUS_PLAYERS = const(9)  # 7, 6 or 5 VP win for 2, 3 or 4 players

# fmt: off
TARGET_LIMITS = (  # by verb: its targets are all below this
    1, 5, 5, 1, 1, 1,                 # end, step, scan and the three digs
    5, 21, 1, 2,                      # sell, buy, draw, repair
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,  # not verbs
    1, 25, 25, 2, 1, 5, 16,           # kept cards
)
# fmt: on


class Position:
    def __init__(self, player_count: int) -> None:
        self.facts = array("H", bytes(2 * (TABLE_FACTS + player_count * PLAYER_FACTS)))
        self.players = [
            memoryview(self.facts)[start : start + PLAYER_FACTS]
            for start in range(TABLE_FACTS, len(self.facts), PLAYER_FACTS)
        ]
        self.goal = _GOAL_PLUS_PLAYERS - player_count
        self.heights = bytearray(SQUARES)
        self.soil = bytearray(PLACES)
        self.news = bytes(HAPPENINGS_KEPT * HAPPENING_SIZE)  # newest first

    @property
    def over(self) -> bool:
        return self.facts[ENDING] != 0

    def score(self, seat: int) -> int:
        """Victory points."""
        player = self.players[seat]
        points = 0
        for treasure in range(TRASH):
            points += player[HELD + treasure]
        return points - max(0, self.counted_trash(seat)) // 2

    def counted_trash(self, seat: int) -> int:
        """Trash that does not fit in a Rubbish Sack. Below 0, the sack has room."""
        return self.players[seat][HELD + TRASH] - SACK_HOLDS * self.owns(seat, RUBBISH_SACK)

    def owns(self, seat: int, card: int) -> int:
        """1 if the seat has that equipment card or a better tool, else 0."""
        player = self.players[seat]
        if card >= WORK_GLOVES:
            return player[GEAR] >> card - WORK_GLOVES & 1
        card -= BEGINNERS_DETECTOR
        return int(player[DEPTH + card // TIERS] > card % TIERS)

    def step_cost(self) -> int:
        return self.facts[HAS_STEPPED] or 1 - self.owns(self.facts[TURN], BICYCLE)

    def refusal(self, move: int) -> int:
        """Why the rules refuse `move`, or 0. It never depends on what the mover cannot see."""
        verb = move & VERB_MASK
        target = move >> TARGET_SHIFT & TARGET_MASK
        seat = (move >> SEAT_SHIFT) - 1
        if move < 0 or verb >= FIRST_INSTANT or target >= TARGET_LIMITS[verb]:
            return NOT_A_MOVE
        if self.facts[ENDING]:
            return GAME_OVER
        if seat < 0:
            seat = self.facts[TURN]
        elif seat >= len(self.players) or seat == self.facts[TURN]:
            return NOT_A_MOVE
        elif verb < REPAIR or verb == COFFEE:
            return NOT_YOUR_TURN
        if verb >= FIRST_EVENT:
            return self._card_refusal(seat, verb, target)
        if verb >= SELL:
            return self._trade_refusal(seat, verb, target)
        return 0 if verb == END_TURN else self._action_refusal(seat, verb, target)

    def _action_refusal(self, seat: int, verb: int, direction: int) -> int:
        player = self.players[seat]
        aim = beside(player[SQUARE], direction)
        if aim == NOWHERE:
            return OFF_THE_FIELD
        if verb == STEP:
            if not direction:
                return NOT_A_MOVE
            return NO_AP if self.facts[AP] < self.step_cost() else 0
        if direction and not self.owns(seat, WIDE_COIL):
            return NO_WIDE_COIL
        if not (self.heights[player[SQUARE]] and self.heights[aim]):
            return NO_SOIL
        if verb == DIG_DEEPER:
            return 0 if self.facts[DIG_LEFT] else NOT_DIGGING
        if self.facts[AP] < (HAND_DIG_AP if verb == DIG_BY_HAND else 1):
            return NO_AP
        if verb == SCAN and not player[COUNTERS + DETECTOR]:
            return WORN_OUT
        return WORN_OUT if verb == DIG and not player[COUNTERS + SHOVEL] else 0

    def _trade_refusal(self, seat: int, verb: int, target: int) -> int:
        player = self.players[seat]
        price = DRAW_PRICE
        if verb == REPAIR:
            if player[COUNTERS + target] >= PRINTED_COUNTERS[player[DEPTH + target]]:
                return FULLY_REPAIRED
            price = REPAIR_PRICE
        elif not self.facts[SHOP_OPEN]:
            return SHOP_CLOSED
        elif verb == SELL:
            return 0 if player[HELD + target] else NO_SUCH_TREASURE
        elif verb == BUY:
            if target < BEGINNERS_DETECTOR:
                return NOT_A_MOVE
            if self.owns(seat, target):
                return ALREADY_OWNED
            price = PRICES[target]
        return NO_CASH if player[CASH] < price else 0

    def _card_refusal(self, seat: int, card: int, target: int) -> int:
        player = self.players[seat]
        if not player[HAND - FIRST_EVENT + card]:
            return NO_SUCH_CARD
        if card == OLD_MAP and not self.heights[target]:
            return NO_SOIL
        if card == RECYCLING and not player[HELD + TRASH]:
            return NO_TRASH
        if card == COLLECTOR and not player[HELD + target]:
            return NO_SUCH_TREASURE
        if card == CALL_OF_THE_DISK:
            rival = target // SWAPS
            if not player[HELD + DISK_PART]:
                return NO_DISK_PART
            if rival == seat or rival >= len(self.players):
                return NO_RIVAL_PART
            if not self.players[rival][HELD + DISK_PART]:
                return NO_RIVAL_PART
            if not player[HELD + target % SWAPS]:
                return NO_SUCH_TREASURE
        return 0
