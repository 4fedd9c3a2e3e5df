"""What each legal move does, and how turns and the game come to an end."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import (
    BEGINNERS_DETECTOR,
    BOMB,
    COFFEE,
    COLLECTOR,
    DETECTOR,
    DISK_PART,
    DISK_PARTS,
    DRAW_PRICE,
    DUCT_TAPE,
    EMPTY,
    FIRST_EVENT,
    HAND_DIG_AP,
    LIFT,
    OLD_MAP,
    PINPOINTER,
    PRICES,
    PRINTED_COUNTERS,
    RECYCLING,
    REPAIR_PRICE,
    SHOVEL,
    TAPE_COUNTERS,
    THERMOS,
    TIERS,
    TRASH,
    WORK_GLOVES,
)
from disk_of_doom.events import draw_event
from disk_of_doom.facts import (
    AP,
    BOUGHT,
    BY_DISK,
    BY_POINTS,
    BY_SOIL,
    CASH,
    CAUGHT_UP,
    COUNTERS,
    DEPTH,
    DIG_LEFT,
    DUG,
    ENDING,
    FOUND,
    GEAR,
    GOT_GLOVES,
    HAND,
    HAND_SIZE,
    HAS_STEPPED,
    HELD,
    MISSES_TURN,
    MOVED,
    PLAYED,
    REFUNDED,
    REPAIRED,
    ROBBED,
    ROUND,
    SCANNED,
    SHOP_OPEN,
    SOLD,
    SQUARE,
    TOLD,
    TURN,
    TURN_BEGAN,
    TURN_MISSED,
    WINNERS,
)
from disk_of_doom.field import SEEN_BY, STACK, beside
from disk_of_doom.moves import (
    BUY,
    DIG,
    DIG_BY_HAND,
    DIG_DEEPER,
    DRAW,
    END_TURN,
    REPAIR,
    SCAN,
    SELL,
    STEP,
    SWAPS,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.rules import Game

_TURN_AP = const(2)
_GLOVES_BIT = const(1)


def perform(game: Game, seat: int, verb: int, target: int) -> None:
    facts, player = game.facts, game.players[seat]
    if seat == facts[TURN] and verb != DIG_DEEPER:
        facts[DIG_LEFT] = 0
    if verb == END_TURN:
        player[CAUGHT_UP] = facts[TOLD]
        begin_turn(game, (seat + 1) % len(game.players))
    elif verb < SELL:
        facts[SHOP_OPEN] = 0
        _act(game, seat, verb, target)
    elif verb == SELL:
        _sell(game, seat, target, PRICES[target])
    elif verb == BUY:
        _buy(game, seat, target)
    elif verb == DRAW:
        player[CASH] -= DRAW_PRICE
        draw_event(game, seat)
    elif verb == REPAIR:
        player[CASH] -= REPAIR_PRICE
        _repair(game, seat, target, 1)
    else:
        _play(game, seat, verb, target)


def begin_turn(game: Game, seat: int) -> None:
    """Give the turn to `seat`, or to the next player who does not have to miss it."""
    facts = game.facts
    while True:
        facts[ROUND] += seat == 0
        if not game.players[seat][MISSES_TURN]:
            break
        game.players[seat][MISSES_TURN] = 0
        game.tell(TURN_MISSED, seat)
        seat = (seat + 1) % len(game.players)
    facts[TURN] = seat
    facts[AP] = _TURN_AP + game.owns(seat, THERMOS)
    facts[SHOP_OPEN] = 1
    facts[HAS_STEPPED] = 0
    game.tell(TURN_BEGAN, seat)
    draw_event(game, seat)


def look_for_ending(game: Game, seat: int) -> None:
    """End the game if the move that `seat` just made has won it, or the soil has run out."""
    facts = game.facts
    if game.players[seat][HELD + DISK_PART] >= DISK_PARTS:
        facts[ENDING], facts[WINNERS] = BY_DISK, 1 << seat
    elif game.score(seat) >= game.goal:
        facts[ENDING], facts[WINNERS] = BY_POINTS, 1 << seat
    elif not any(game.heights):
        facts[ENDING] = BY_SOIL
        standings = []
        for other, player in enumerate(game.players):
            wealth = player[CASH]
            for treasure in range(TRASH):
                wealth += player[HELD + treasure] * PRICES[treasure]
            standings.append((game.score(other), wealth, -player[HELD + TRASH]))
        for other, standing in enumerate(standings):
            facts[WINNERS] |= (standing == max(standings)) << other


def _act(game: Game, seat: int, verb: int, direction: int) -> None:
    facts, player = game.facts, game.players[seat]
    if verb == STEP:
        facts[AP] -= game.step_cost()
        facts[HAS_STEPPED] = 1
        player[SQUARE] = beside(player[SQUARE], direction)
        game.tell(MOVED, seat, 0, player[SQUARE])
    elif verb == SCAN:
        facts[AP] -= 1
        player[COUNTERS + DETECTOR] -= 1
        _look(game, seat, player[SQUARE], player[DEPTH + DETECTOR])
        if direction:
            _look(game, seat, beside(player[SQUARE], direction), 1)
    else:
        _dig(game, seat, verb)


def _look(game: Game, seat: int, square: int, depth: int) -> None:
    height = game.heights[square]
    depth = min(depth, height)
    for layer in range(height - depth, height):
        game.reveal(square * STACK + layer, SEEN_BY << seat)
    game.tell(SCANNED, seat, depth, square)


def _dig(game: Game, seat: int, verb: int) -> None:
    facts, player = game.facts, game.players[seat]
    square = player[SQUARE]
    was_known = game.soil[square * STACK + game.heights[square] - 1] & SEEN_BY << seat
    if verb == DIG:
        facts[AP] -= 1
        facts[DIG_LEFT] = player[DEPTH + SHOVEL] - 1
        player[COUNTERS + SHOVEL] -= 1
    elif verb == DIG_BY_HAND:
        facts[AP] -= HAND_DIG_AP
        if not player[GEAR] & _GLOVES_BIT:
            player[GEAR] |= _GLOVES_BIT
            game.tell(GOT_GLOVES, seat)
    else:
        facts[DIG_LEFT] -= 1
    tile = game.take_tile(square)
    game.tell(DUG, seat, tile, square)
    player[FOUND + tile] += 1
    if tile != EMPTY:
        player[HELD + min(tile, TRASH)] += 1
    if tile == BOMB:
        player[MISSES_TURN] = 1
    if verb == DIG and tile < TRASH and was_known and game.owns(seat, PINPOINTER):
        facts[AP] += 1
        game.tell(REFUNDED, seat)


def _sell(game: Game, seat: int, treasure: int, price: int) -> None:
    player = game.players[seat]
    player[HELD + treasure] -= 1
    player[CASH] += price
    game.tell(SOLD, seat, treasure, price)


def _buy(game: Game, seat: int, card: int) -> None:
    player = game.players[seat]
    player[CASH] -= PRICES[card]
    if card >= WORK_GLOVES:
        player[GEAR] |= 1 << card - WORK_GLOVES
    else:
        tool, tier = divmod(card - BEGINNERS_DETECTOR, TIERS)
        player[DEPTH + tool] = tier + 1
        player[COUNTERS + tool] = PRINTED_COUNTERS[tier + 1]
    game.tell(BOUGHT, seat, card, PRICES[card])


def _repair(game: Game, seat: int, tool: int, counters: int) -> None:
    player = game.players[seat]
    worn = PRINTED_COUNTERS[player[DEPTH + tool]] - player[COUNTERS + tool]
    counters = max(0, min(counters, worn))  # a save may come from before the tools were retuned
    player[COUNTERS + tool] += counters
    game.tell(REPAIRED, seat, tool, counters)


def _play(game: Game, seat: int, card: int, target: int) -> None:
    player = game.players[seat]
    player[HAND - FIRST_EVENT + card] -= 1
    player[HAND_SIZE] -= 1
    game.tell(PLAYED, seat, card)
    if card == COFFEE:
        game.facts[AP] += 1
    elif card == OLD_MAP:
        _look(game, seat, target, STACK)
    elif card == LIFT:
        player[SQUARE] = target
        game.tell(MOVED, seat, 0, target)
    elif card == DUCT_TAPE:
        _repair(game, seat, target, TAPE_COUNTERS)
    elif card == RECYCLING:
        player[HELD + TRASH] -= 1
    elif card == COLLECTOR:
        _sell(game, seat, target, 2 * PRICES[target])
    else:
        robbed, treasure = divmod(target, SWAPS)
        rival = game.players[robbed]
        player[HELD + treasure] -= 1
        rival[HELD + treasure] += 1
        rival[HELD + DISK_PART] -= 1
        player[HELD + DISK_PART] += 1
        game.tell(ROBBED, robbed, treasure, seat)
