"""How a computer player shops: it buys whatever speeds it up by more than the purchase costs."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import (
    BEGINNERS_DETECTOR,
    COLLECTOR,
    COPPER,
    DISK_PART,
    DRAW_PRICE,
    FIRST_EVENT,
    GOLD,
    PRICES,
    RING,
    RUBBISH_SACK,
    SILVER,
    TIERS,
    WORK_GLOVES,
)
from disk_of_doom.facts import CASH, DEPTH, HAND, HELD
from disk_of_doom.moves import BUY, DRAW, SELL, aimed
from disk_of_doom.styles import CARD_WORTH, GRADES, POINT, SACK_WORTH, SALE_CAUTION, SPEED_UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.view import View

_DOLLAR_WORTH = const(2)  # for each VP still needed: cash is no use once the game is won


def shop(view: View, style: tuple[int, ...]) -> int:
    """The next sale or purchase, or 0 if there is none worth making."""
    player = view.players[view.seat]
    need = view.goal - view.score(view.seat)
    dollar = _DOLLAR_WORTH * need
    sale_cost = POINT + style[SALE_CAUTION] * len(view.players)
    collectors = player[HAND - FIRST_EVENT + COLLECTOR]
    goods = _goods(player)
    best, move = 0, 0
    if player[CASH] >= DRAW_PRICE and style[CARD_WORTH] > DRAW_PRICE * dollar:
        best, move = style[CARD_WORTH] - DRAW_PRICE * dollar, DRAW
    for card in range(BEGINNERS_DETECTOR, FIRST_EVENT):
        outlay, sold = PRICES[card], 0
        while outlay > player[CASH] and sold < len(goods):
            outlay -= PRICES[goods[sold]] * (2 if sold < collectors else 1)
            sold += 1
        worth = _worth(player, style, card, need + sold)
        gain = worth - sold * sale_cost - outlay * dollar
        if gain > best and worth > 0 and outlay <= player[CASH] and not view.owns(view.seat, card):
            best, move = gain, aimed(BUY, card)
            if sold:
                move = aimed(COLLECTOR if collectors else SELL, goods[0])
    return move


def _goods(player: memoryview) -> list[int]:
    """What it would sell, dearest first. Two parts of the disk are too near a win."""
    goods = []
    for treasure in (RING, GOLD, DISK_PART, SILVER, COPPER):
        if treasure != DISK_PART or player[HELD + DISK_PART] == 1:
            goods += [treasure] * player[HELD + treasure]
    return goods


def _worth(player: memoryview, style: tuple[int, ...], card: int, need: int) -> int:
    """What a card saves on the way to `need` more VP, over any tool that it replaces."""
    if card == RUBBISH_SACK:
        return style[SACK_WORTH]
    row = card - BEGINNERS_DETECTOR
    speed_up = style[SPEED_UP + row * GRADES]
    if card < WORK_GLOVES:
        tool = row // TIERS
        speed_up -= style[SPEED_UP + (tool * TIERS + player[DEPTH + tool] - 1) * GRADES]
    return speed_up * need
