"""The rules: which moves are allowed, what each does, and who wins.

What costs no AP is done by effects.py, which the board holds only for that moment.
"""

from disk_of_doom import cards, deeds, refusals, verbs
from disk_of_doom.cards import CARDS, DISK_PARTS, FIRST_EVENT, TRASH
from disk_of_doom.position import (
    BY_DISK,
    BY_POINTS,
    BY_SOIL,
    LEFT,
    NOBODY,
    NOWHERE,
    Detectorist,
    Position,
    Table,
    beside,
)

_TARGETS = {
    verbs.STEP: LEFT + 1,
    verbs.SCAN: LEFT + 1,
    verbs.SELL: TRASH,
    verbs.BUY: FIRST_EVENT,
    verbs.REPAIR: verbs.SHOVEL + 1,
}


def aimed(verb: int, target: int) -> int:
    return verb | target << verbs.TARGET_SHIFT


def target_count(verb: int) -> int:
    """A verb's targets are all below this. It is 0 for a number that is no verb."""
    if verb <= verbs.REPAIR:
        return _TARGETS.get(verb, 1)
    return CARDS[verb].aim if verb < len(CARDS) else 0


def refusal(position: Position, move: int) -> int:
    """Why the rules refuse `move`, or 0. It never depends on what the mover cannot see."""
    verb = move & verbs.VERB_MASK
    target = move >> verbs.TARGET_SHIFT & verbs.TARGET_MASK
    seat = (move >> verbs.SEAT_SHIFT) - 1
    if move < 0 or target >= target_count(verb):
        return refusals.NOT_A_MOVE
    if position.ending:
        return refusals.GAME_OVER
    if seat < 0:
        seat = position.turn
    elif seat >= len(position.players) or seat == position.turn:
        return refusals.NOT_A_MOVE
    elif verb < verbs.REPAIR:
        return refusals.NOT_YOUR_TURN
    player = position.players[seat]
    if verb >= FIRST_EVENT:
        return _card_refusal(position, seat, verb, target)
    if verb >= verbs.SELL:
        return _trade_refusal(position, player, verb, target)
    return 0 if verb == verbs.END_TURN else _action_refusal(position, player, verb, target)


def _action_refusal(position: Position, player: Detectorist, verb: int, direction: int) -> int:
    aim = beside(player.square, direction)
    if aim == NOWHERE:
        return refusals.OFF_THE_FIELD
    if verb == verbs.STEP:
        if not direction:
            return refusals.NOT_A_MOVE
        return refusals.NO_AP if position.ap < position.step_cost() else 0
    if direction and not player.owns(cards.WIDE_COIL):
        return refusals.NO_WIDE_COIL
    if not (position.heights[player.square] and position.heights[aim]):
        return refusals.NO_SOIL
    if verb == verbs.DIG_DEEPER:
        return 0 if position.dig_left else refusals.NOT_DIGGING
    if verb == verbs.DIG_BY_HAND:
        return refusals.NO_AP if position.ap < CARDS[cards.WORK_GLOVES].amount else 0
    if position.ap < (1 if verb == verbs.SCAN else position.dig_cost()):
        return refusals.NO_AP
    tool = player.detector if verb == verbs.SCAN else player.shovel
    return 0 if tool.counters else refusals.WORN_OUT


def _trade_refusal(position: Position, player: Detectorist, verb: int, target: int) -> int:
    price = cards.DRAW_PRICE
    if verb == verbs.REPAIR:
        if not player.tools[target].wear():
            return refusals.FULLY_REPAIRED
        price = cards.REPAIR_PRICE
    elif not position.shop_open:
        return refusals.SHOP_CLOSED
    elif verb == verbs.SELL:
        return 0 if target in player.treasures else refusals.NO_SUCH_TREASURE
    elif verb == verbs.BUY:
        if target < cards.BEGINNERS_DETECTOR:
            return refusals.NOT_A_MOVE
        if player.owns(target):
            return refusals.ALREADY_OWNED
        price = CARDS[target].price
    return refusals.NO_CASH if player.cash < price else 0


def _card_refusal(position: Position, seat: int, card: int, target: int) -> int:
    player, needs = position.players[seat], CARDS[card].needs
    if card not in position.hands[seat]:
        return refusals.NO_SUCH_CARD
    if needs == cards.OWN_TURN and seat != position.turn:
        return refusals.NOT_YOUR_TURN
    if needs == cards.SOIL_THERE and not position.heights[target]:
        return refusals.NO_SOIL
    if needs == cards.SOME_TRASH and not player.trash:
        return refusals.NO_TRASH
    if needs == cards.PART_EACH:
        rival, target = target // verbs.SWAPS, target % verbs.SWAPS
        if not player.parts():
            return refusals.NO_DISK_PART
        if rival == seat or rival >= len(position.players) or not position.players[rival].parts():
            return refusals.NO_RIVAL_PART
        if target not in player.treasures:
            return refusals.NO_COIN
    if needs == cards.THAT_TREASURE and target not in player.treasures:
        return refusals.NO_SUCH_TREASURE
    return 0


def perform(table: Table, move: int) -> None:
    """Make a legal move."""
    verb = move & verbs.VERB_MASK
    target = move >> verbs.TARGET_SHIFT & verbs.TARGET_MASK
    seat = (move >> verbs.SEAT_SHIFT) - 1 if move >> verbs.SEAT_SHIFT else table.turn
    player = table.players[seat]
    parts, score = player.parts(), player.score()
    if seat == table.turn and verb != verbs.DIG_DEEPER:
        table.dig_left = 0
    if verbs.STEP <= verb < verbs.SELL:
        table.shop_open = False
        _act(table, player, verb, target)
    else:
        from disk_of_doom.effects import carry_out

        carry_out(table, seat, verb, target)
    look_for_ending(table, seat)
    _report_standing(table, seat, parts, score)


def _report_standing(table: Table, seat: int, parts: int, score: int) -> None:
    """`parts` and `score` are what the player had before their move."""
    player = table.players[seat]
    if player.score() != score:
        table.log.add(deeds.GAINED_POINT if player.score() > score else deeds.LOST_POINT, seat)
    if not table.ending and parts < player.parts() == DISK_PARTS - 1:
        table.log.add(deeds.NEAR_DISK, seat)
    if not table.ending and score < player.score() == table.goal - 1:
        table.log.add(deeds.NEAR_GOAL, seat)


def _act(table: Table, player: Detectorist, verb: int, direction: int) -> None:
    if verb == verbs.STEP:
        table.ap -= table.step_cost()
        table.has_stepped = True
        player.steps += 1
        player.square = beside(player.square, direction)
        table.log.add(deeds.MOVED, table.turn, square=player.square)
    elif verb == verbs.SCAN:
        table.ap -= 1
        player.detector.counters -= 1
        player.scans += 1
        table.look(deeds.SCANNED, table.turn, player.square, player.detector.depth)
        if direction:
            table.look(deeds.GLIMPSED, table.turn, beside(player.square, direction), 1)
    elif verb == verbs.DIG:
        table.ap -= table.dig_cost()
        table.dig_left = player.shovel.depth - 1
        player.shovel.counters -= 1
        _dig(table, player)
    elif verb == verbs.DIG_DEEPER:
        table.dig_left -= 1
        _dig(table, player)
    else:
        table.ap -= CARDS[cards.WORK_GLOVES].amount
        _dig(table, player)
        if not player.owns(cards.WORK_GLOVES):
            player.gear.append(cards.WORK_GLOVES)


def _dig(table: Table, player: Detectorist) -> None:
    variety = table.variety(table.place(player.square))
    tile = table.take_tile(player.square)
    player.collect(tile)
    player.found[tile] += 1
    if tile == cards.DISK_PART:
        variety = table.pass_part(NOBODY, table.turn)
    table.log.add(deeds.DUG, table.turn, tile, player.square, variety)
    if tile == cards.BOMB:
        player.misses_turn = True


def look_for_ending(table: Table, seat: int) -> None:
    """End the game if the move that `seat` just made has won it, or the soil has run out."""
    player = table.players[seat]
    if player.parts() >= DISK_PARTS:
        table.ending, table.winners = BY_DISK, [seat]
    elif player.score() >= table.goal:
        table.ending, table.winners = BY_POINTS, [seat]
    elif not any(table.heights):
        standings = [standing(player) for player in table.players]
        table.ending = BY_SOIL
        table.winners = [seat for seat, own in enumerate(standings) if own == max(standings)]


def standing(player: Detectorist) -> tuple[int, int, int]:
    """What decides the game when the soil runs out."""
    wealth = player.cash + sum(CARDS[treasure].price for treasure in player.treasures)
    return player.score(), wealth, -player.trash
