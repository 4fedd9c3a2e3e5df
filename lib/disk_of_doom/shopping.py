"""How each grade of computer player shops. Worth is counted in hundredths of a victory point."""

from micropython import const

from disk_of_doom import cards, verbs
from disk_of_doom.cards import CARDS
from disk_of_doom.game import View
from disk_of_doom.position import EASY, HARD, Detectorist
from disk_of_doom.rules import aimed
from tabletop.chance import Chance

POINT = const(100)
_DOLLAR_WORTH = const(3)  # for each VP still needed: cash is no use once the game is won
# The cards are worth much the same for their price, so for variety each seat likes each one up to
# this many percent more or less, all through a game.
_TASTE = const(15)

# Each row has a figure for the easy, normal and hard style.
_SALE_CAUTION = (99, 99, 45)  # what a sale costs beyond its point, for each player
_SAVINGS = {  # for each VP still needed
    cards.ADVANCED_DETECTOR: (0, 28, 31),
    cards.EXPERT_DETECTOR: (0, 0, 41),
    cards.SPADE: (0, 20, 24),
    cards.BIG_SHOVEL: (0, 0, 37),
    cards.PINPOINTER: (0, 35, 40),
    cards.WIDE_COIL: (0, 33, 40),
    cards.BICYCLE: (0, 37, 43),
    cards.THERMOS: (0, 0, 47),
}
# Only the hard grade sees these.
_DRAW_WORTHS = (12, 82, 152)  # by the parts held, since cards help the hunt
_SACK_WORTHS = (38, 92, 146)  # by the trash that would go into it at once
_PAIRING = const(7)  # what a deep shovel saves besides, when the detector sees as deep


def shop(view: View, grade: int) -> tuple[int, int]:
    """The next sale or purchase on the way to whatever saves more than it costs, and that card.

    The move is 0 if there is none worth making.
    """
    player = view.players[view.seat]
    need = view.goal - player.score()
    dollar = _DOLLAR_WORTH * need
    sale_cost = POINT + _SALE_CAUTION[grade - EASY] * len(view.players)
    collectors = view.hand.count(cards.COLLECTOR)
    goods = sorted(tile for tile in player.treasures if tile != cards.DISK_PART)  # dearest last
    best = move = wanted = 0
    gain = _DRAW_WORTHS[player.parts()] - cards.DRAW_PRICE * dollar
    if grade == HARD and gain > 0 and player.cash >= cards.DRAW_PRICE:
        best, move = gain, verbs.DRAW
    tastes = Chance(view.seat, view.tie_seed)
    for card in range(cards.BEGINNERS_DETECTOR, cards.FIRST_EVENT):
        percent = 100 - _TASTE + tastes.below(2 * _TASTE + 1)
        outlay, sold = CARDS[card].price, 0
        while outlay > player.cash and sold < len(goods):
            times = CARDS[cards.COLLECTOR].amount if sold < collectors else 1
            sold += 1
            outlay -= times * CARDS[goods[-sold]].price
        worth = _worth(player, grade, card, need + sold) * percent // 100
        gain = worth - sold * sale_cost - outlay * dollar
        if gain > best and worth > 0 and outlay <= player.cash and not player.owns(card):
            best, move, wanted = gain, aimed(verbs.BUY, card), card
            if sold:
                move = aimed(cards.COLLECTOR if collectors else verbs.SELL, goods[-1])
    return move, wanted


def _worth(player: Detectorist, grade: int, card: int, need: int) -> int:
    """What a card saves on the way to `need` more VP, over any tool that it replaces."""
    if card == cards.RUBBISH_SACK and grade == HARD:
        return _SACK_WORTHS[min(player.trash, len(_SACK_WORTHS) - 1)]
    saving = _SAVINGS.get(card, (0, 0, 0))[grade - EASY]
    if card < cards.WORK_GLOVES:
        saving -= _SAVINGS.get(player.tool_like(card).card, (0, 0, 0))[grade - EASY]
        is_paired = card > cards.SMALL_SHOVEL and player.detector.depth >= CARDS[card].amount
        if is_paired and grade == HARD:
            saving += _PAIRING
    return saving * need
