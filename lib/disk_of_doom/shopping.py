"""How each grade of computer player shops. Worth is counted in hundredths of a victory point."""

from micropython import const

from disk_of_doom import verbs
from disk_of_doom.cards import (
    ADVANCED_DETECTOR,
    BEGINNERS_DETECTOR,
    BICYCLE,
    BIG_SHOVEL,
    CARDS,
    COLLECTOR,
    DISK_PART,
    DRAW_PRICE,
    EXPERT_DETECTOR,
    FIRST_EVENT,
    PINPOINTER,
    RUBBISH_SACK,
    SMALL_SHOVEL,
    SPADE,
    THERMOS,
    WIDE_COIL,
    WORK_GLOVES,
)
from disk_of_doom.game import View
from disk_of_doom.position import EASY, HARD, NORMAL, Detectorist
from disk_of_doom.rules import aimed
from tabletop.chance import Chance

POINT = const(100)
_DOLLAR_WORTH = const(3)  # for each VP still needed: cash is no use once the game is won
# The cards are worth much the same for their price, so for variety each seat likes each one up to
# this many percent more or less, all through a game.
_TASTE = const(15)


class Style:
    """How the normal grade shops. The other two say where they differ."""

    sale_caution = 99  # what a sale costs beyond its point, for each player
    card_worths = (0, 0, 0)  # of a $5 card, by the parts held, since cards help the hunt
    sack_worths = (0, 0, 0)  # by the trash that would go into it at once
    pairing = 0  # what a deep shovel saves besides, when the detector sees as deep
    # What each piece of equipment saves for each VP still needed.
    savings = {ADVANCED_DETECTOR: 28, SPADE: 20, PINPOINTER: 35, WIDE_COIL: 33, BICYCLE: 37}


class _Easy(Style):
    savings = {}


class _Hard(Style):
    sale_caution = 45
    card_worths = (12, 82, 152)
    sack_worths = (38, 92, 146)
    pairing = 7
    savings = {
        ADVANCED_DETECTOR: 31,
        EXPERT_DETECTOR: 41,
        SPADE: 24,
        BIG_SHOVEL: 37,
        PINPOINTER: 40,
        WIDE_COIL: 40,
        BICYCLE: 43,
        THERMOS: 47,
    }


STYLES = {EASY: _Easy(), NORMAL: Style(), HARD: _Hard()}


def shop(view: View, grade: int) -> tuple[int, int]:
    """The next sale or purchase on the way to whatever saves more than it costs, and that card.

    The move is 0 if there is none worth making.
    """
    player, style = view.players[view.seat], STYLES[grade]
    need = view.goal - player.score()
    dollar = _DOLLAR_WORTH * need
    sale_cost = POINT + style.sale_caution * len(view.players)
    collectors = player.hand.count(COLLECTOR)
    goods = sorted(tile for tile in player.treasures if tile != DISK_PART)  # dearest last
    best = style.card_worths[player.parts()] - DRAW_PRICE * dollar
    best, move = (best, verbs.DRAW) if best > 0 and player.cash >= DRAW_PRICE else (0, 0)
    wanted = 0
    tastes = Chance(view.seat, view.tie_seed)
    for card in range(BEGINNERS_DETECTOR, FIRST_EVENT):
        percent = 100 - _TASTE + tastes.below(2 * _TASTE + 1)
        outlay, sold = CARDS[card].price, 0
        while outlay > player.cash and sold < len(goods):
            times = CARDS[COLLECTOR].amount if sold < collectors else 1
            sold += 1
            outlay -= times * CARDS[goods[-sold]].price
        worth = _worth(player, style, card, need + sold) * percent // 100
        gain = worth - sold * sale_cost - outlay * dollar
        if gain > best and worth > 0 and outlay <= player.cash and not player.owns(card):
            best, move, wanted = gain, aimed(verbs.BUY, card), card
            if sold:
                move = aimed(COLLECTOR if collectors else verbs.SELL, goods[-1])
    return move, wanted


def _worth(player: Detectorist, style: Style, card: int, need: int) -> int:
    """What a card saves on the way to `need` more VP, over any tool that it replaces."""
    if card == RUBBISH_SACK:
        return style.sack_worths[min(player.trash, len(style.sack_worths) - 1)]
    saving = style.savings.get(card, 0)
    if card < WORK_GLOVES:
        saving -= style.savings.get(player.tool_like(card).card, 0)
        if card > SMALL_SHOVEL and player.detector.depth >= CARDS[card].amount:
            saving += style.pairing
    return saving * need
