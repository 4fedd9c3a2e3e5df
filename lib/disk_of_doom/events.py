"""The event pile, and what each card does when it is drawn."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import (
    AMOUNT,
    CASH_FOR_TRASH,
    COPIES,
    DETECTOR,
    DISK_PART,
    EFFECT,
    EVENT_COLUMNS,
    EVENTS,
    FINE_LEADERS,
    FIRST_EVENT,
    FIRST_INSTANT,
    GAIN_AP,
    GAIN_CASH,
    KEEP,
    SHOVEL,
    SHOW_DISK_PART,
    TRASH,
    WASH_AWAY,
    WEAR_DETECTOR,
    WEAR_SHOVEL,
)
from disk_of_doom.facts import (
    AP,
    CASH,
    COUNTERS,
    DREW,
    EARNED,
    FINED,
    HAND,
    HAND_SIZE,
    HELD,
    KEPT,
    NEWEST_CARD,
    PILE_SIZE,
    SHOWN,
    SQUARE,
    WASHED,
    WORN,
)
from disk_of_doom.field import (
    NOWHERE,
    ONLOOKER,
    SEEN_BY,
    SEEN_BY_ALL,
    SQUARES,
    STACK,
    TILE_MASK,
    steps_between,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.rules import Game


def shuffle_pile(game: Game) -> None:
    """Make a new pile of every event that is not in someone's hand. Its top is its end."""
    game.pile = bytearray()
    for row in range(len(EVENTS) // EVENT_COLUMNS):
        copies = EVENTS[row * EVENT_COLUMNS + COPIES]
        if row < FIRST_INSTANT - FIRST_EVENT:
            for player in game.players:
                copies -= player[HAND + row]
        for _ in range(copies):
            game.pile.append(FIRST_EVENT + row)
    game.chance.shuffle(game.pile)
    game.facts[PILE_SIZE] = len(game.pile)


def draw_event(game: Game, seat: int) -> None:
    if not game.facts[PILE_SIZE]:
        shuffle_pile(game)
    game.facts[PILE_SIZE] -= 1
    game.undoable = 0
    card = game.pile[game.facts[PILE_SIZE]]
    row = (card - FIRST_EVENT) * EVENT_COLUMNS
    if EVENTS[row + EFFECT] == KEEP:
        player = game.players[seat]
        player[HAND - FIRST_EVENT + card] += 1
        player[HAND_SIZE] += 1
        player[NEWEST_CARD] = card
        game.tell(KEPT, seat)
    else:
        game.tell(DREW, seat, card)
        _take_effect(game, seat, EVENTS[row + EFFECT], EVENTS[row + AMOUNT])


def _take_effect(game: Game, seat: int, effect: int, amount: int) -> None:
    player = game.players[seat]
    if effect in (GAIN_CASH, CASH_FOR_TRASH):
        if effect == CASH_FOR_TRASH:
            amount = min(amount, 1 + player[HELD + TRASH])
        player[CASH] += amount
        game.tell(EARNED, seat, 0, amount)
    elif effect == GAIN_AP:
        game.facts[AP] += amount
    elif effect == WASH_AWAY:
        _wash_away(game, seat, amount)
    elif effect in (WEAR_SHOVEL, WEAR_DETECTOR):
        tool = SHOVEL if effect == WEAR_SHOVEL else DETECTOR
        amount = min(amount, player[COUNTERS + tool])
        player[COUNTERS + tool] -= amount
        game.tell(WORN, seat, tool, amount)
    elif effect == FINE_LEADERS:
        scores = [game.score(other) for other in range(len(game.players))]
        for other, player in enumerate(game.players):
            if scores[other] == max(scores):
                game.tell(FINED, other, 0, min(amount, player[CASH]))
                player[CASH] -= min(amount, player[CASH])
    else:
        _show_nearest(game, seat, effect == SHOW_DISK_PART)


def _wash_away(game: Game, seat: int, count: int) -> None:
    """The `count` tallest stacks lose their top tile, with ties drawn."""
    squares = bytearray(range(SQUARES))
    game.chance.shuffle(squares)
    tallest_first = [
        square for height in range(STACK, 0, -1) for square in squares
        if game.heights[square] == height
    ]  # fmt: skip
    for square in tallest_first[:count]:
        game.tell(WASHED, seat, game.take_tile(square), square)


def _show_nearest(game: Game, seat: int, disk: bool) -> None:
    """Show everyone a disk part that is not public, or a top coin or ring new to `seat`."""
    seen = SEEN_BY << (ONLOOKER if disk else seat)
    nearest, fewest_steps = NOWHERE, SQUARES
    for square in range(SQUARES):
        height = game.heights[square]
        for depth in range(height if disk else min(height, 1)):
            place = square * STACK + height - 1 - depth
            tile = game.soil[place] & TILE_MASK
            if (tile == DISK_PART if disk else tile < DISK_PART) and not game.soil[place] & seen:
                steps = steps_between(game.players[seat][SQUARE], square)
                if steps < fewest_steps:
                    nearest, fewest_steps = place, steps
    if nearest != NOWHERE:
        game.reveal(nearest, SEEN_BY_ALL)
        game.tell(SHOWN, seat, game.soil[nearest] & TILE_MASK, nearest // STACK)
