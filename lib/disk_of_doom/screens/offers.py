"""What the pack's pages offer: each offer is a move, with the words that explain it."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import (
    ADVANCED_DETECTOR,
    BEGINNERS_DETECTOR,
    CALL_OF_THE_DISK,
    COLLECTOR,
    DISK_PART,
    DRAW_PRICE,
    DUCT_TAPE,
    FIRST_EVENT,
    FIRST_INSTANT,
    PRICES,
    PRINTED_COUNTERS,
    REPAIR_PRICE,
    SHOVEL,
    THERMOS,
    TIERS,
    TRASH,
    WORK_GLOVES,
)
from disk_of_doom.facts import COUNTERS, DEPTH, HAND, HELD
from disk_of_doom.moves import (
    BUY,
    DRAW,
    FULLY_REPAIRED,
    NO_CASH,
    NO_DISK_PART,
    NO_RIVAL_PART,
    NO_SUCH_TREASURE,
    NO_TRASH,
    NOT_YOUR_TURN,
    REPAIR,
    SELL,
    SHOP_CLOSED,
    SWAPS,
    aimed,
)
from disk_of_doom.screens.names import name_of, read_card

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.view import View

_EXCUSES = {
    NO_CASH: b"You can't afford that yet.",
    SHOP_CLOSED: b"The shop is open only before you move, scan or dig.",
    NOT_YOUR_TURN: b"That has to wait for your own turn.",
    FULLY_REPAIRED: b"It's as good as new.",
    NO_TRASH: b"You have no trash. Well done!",
    NO_SUCH_TREASURE: b"You have no treasure to give for it.",
    NO_DISK_PART: b"You need a disk part of your own first.",
    NO_RIVAL_PART: b"No rival has a disk part.",
}


class Offer:
    """`card` is its line of cards.txt. A `tag`, such as a price, goes at the right of its row."""

    def __init__(self, card: list[bytes], move: int, tag: bytes) -> None:
        self.key, self.name, self.explanation = card
        self.move = move
        self.tag = tag


class Offers:
    def __init__(self, view: View) -> None:
        self._view = view
        self._player = view.players[view.seat]

    def excuse(self, move: int) -> bytes:
        """Why this seat cannot make the move, or b"" if it can."""
        if move in (DUCT_TAPE, COLLECTOR, CALL_OF_THE_DISK) and self.ways_to_play(move):
            return b""
        if move == CALL_OF_THE_DISK and self._player[HELD + DISK_PART]:
            parts = sum(player[HELD + DISK_PART] for player in self._view.players)
            return _EXCUSES[
                NO_SUCH_TREASURE if parts > self._player[HELD + DISK_PART] else NO_RIVAL_PART
            ]
        return self._excuse_for_aimed(move) or _EXCUSES[FULLY_REPAIRED] * (move == DUCT_TAPE)

    def _excuse_for_aimed(self, move: int) -> bytes:
        reason = self._view.refusal(self._view.own(move))
        return _EXCUSES.get(reason, b"Not just now.") if reason else b""

    def shop(self) -> list[Offer]:
        offers = [
            Offer(read_card(card), aimed(BUY, card), b"$%d" % PRICES[card])
            for card in range(ADVANCED_DETECTOR, THERMOS + 1)
            if card != WORK_GLOVES and not self._view.owns(self._view.seat, card)
        ]
        draw = [b"card", b"Event card", b"Draw the top event. It may be lucky, or not."]
        return offers + [Offer(draw, DRAW, b"$%d" % DRAW_PRICE)]

    def sales(self, verb: int = SELL) -> list[Offer]:
        offers = []
        for treasure in range(TRASH):
            held = self._player[HELD + treasure]
            if held:
                price = PRICES[treasure] * (2 if verb == COLLECTOR else 1)
                key, name, _ = read_card(treasure)
                words = b"You have %d. Selling one gets $%d and costs 1 VP." % (held, price)
                if treasure == DISK_PART:
                    words = b"It costs 1 VP, and then nobody can finish the disk."
                offers.append(Offer([key, name, words], aimed(verb, treasure), b"+$%d" % price))
        return offers

    def repairs(self, verb: int = REPAIR) -> list[Offer]:
        offers = []
        for tool in range(SHOVEL + 1):
            depth = self._player[DEPTH + tool]
            key, name, words = read_card(BEGINNERS_DETECTOR + tool * TIERS + depth - 1)
            if verb == REPAIR:
                words = b"One more use costs $%d." % REPAIR_PRICE
            left = b"%d/%d" % (self._player[COUNTERS + tool], PRINTED_COUNTERS[depth])
            offers.append(Offer([key, name, words], aimed(verb, tool), left))
        return offers

    def cards(self) -> list[Offer]:
        """The kept cards, then the gear, with which there is nothing to do but read it."""
        hand = [
            Offer(read_card(card), card, b"x%d" % self._player[HAND - FIRST_EVENT + card])
            for card in range(FIRST_EVENT, FIRST_INSTANT)
            if self._player[HAND - FIRST_EVENT + card]
        ]
        return hand + [
            Offer(read_card(card), -1, b"yours")
            for card in range(WORK_GLOVES, THERMOS + 1)
            if self._view.owns(self._view.seat, card)
        ]

    def ways_to_play(self, card: int) -> list[Offer]:
        """The useful targets of a card that is aimed from a list."""
        if card == COLLECTOR:
            return self.sales(card)
        if card == DUCT_TAPE:
            tools = enumerate(self.repairs(card))
            return [
                offer
                for tool, offer in tools
                if self._view.refusal(self._view.own(aimed(REPAIR, tool))) != FULLY_REPAIRED
            ]
        offers = []
        for target in range(len(self._view.players) * SWAPS if card == CALL_OF_THE_DISK else 0):
            if not self._excuse_for_aimed(aimed(card, target)):
                key, name, _ = read_card(target % SWAPS)
                rival = name_of(self._view, target // SWAPS)
                words = b"Give this to %s, and take a disk part." % rival
                offers.append(Offer([key, name, words], aimed(card, target), rival))
        return offers
