"""What set-up, a new turn, trades and events do. An event's row names its effect and amount."""

from micropython import const

from disk_of_doom import cards, deeds, position, verbs
from disk_of_doom.cards import CARDS, DISK_PART
from disk_of_doom.position import SEEN_BY, SQUARES, STACK, TILE_MASK, Table, Tool, steps_between
from tabletop.chance import Chance
from tabletop.types import Sequence

_TURN_AP = const(2)
_CORNERS = (0, 4, 24, 20)
_STARTING_CASH = (11, 14, 16, 18)  # Later seats start richer, to make up for going later.
_SEATING_STREAM = const(1)
_TIE_SEEDS = const(32768)


def set_up(table: Table, grades: Sequence[int], first: int | None) -> None:
    count = len(grades)
    seating = Chance(table.seed, _SEATING_STREAM)
    table.tie_seed = seating.below(_TIE_SEEDS)
    table.first = seating.below(count) if first is None else first % count
    for seat, player in enumerate(table.players):
        player.grade = grades[(table.first + seat) % count]
        player.square = _CORNERS[2 * seat if count == 2 else seat]
        player.cash = _STARTING_CASH[seat]
    table.soil = bytearray(tile for tile in range(cards.UNKNOWN) for _ in range(CARDS[tile].copies))
    table.chance.shuffle(table.soil)
    table.heights = bytearray([STACK] * SQUARES)
    shuffle_pile(table)


def begin_turn(table: Table, seat: int) -> None:
    """Give the turn to `seat`, or to the next player who does not have to miss it."""
    while True:
        if seat == 0:
            table.round += 1
        player = table.players[seat]
        if not player.misses_turn:
            break
        player.misses_turn = False
        table.log.add(deeds.TURN_MISSED, seat)
        seat = (seat + 1) % len(table.players)
    table.turn = seat
    table.ap = _TURN_AP + (CARDS[cards.THERMOS].amount if player.owns(cards.THERMOS) else 0)
    table.shop_open = True
    table.has_stepped = False
    table.log.add(deeds.TURN_BEGAN, seat)
    _draw_event(table)


def _draw_event(table: Table) -> None:
    if not table.pile:
        shuffle_pile(table)
    table.undoable = 0
    card = table.pile.pop()
    if CARDS[card].aim:
        table.hands[table.turn].append(card)
        table.log.add(deeds.KEPT, table.turn)
    else:
        table.log.add(deeds.DREW, table.turn, card)
        getattr(CardEffects(table, table.turn, 0), CARDS[card].effect)(CARDS[card].amount)


def carry_out(table: Table, seat: int, verb: int, target: int) -> None:
    """`verb` ends the turn, or is a trade or a kept card."""
    player, effect = table.players[seat], CardEffects(table, seat, target)
    if verb == verbs.END_TURN:
        player.caught_up = table.log.count
        begin_turn(table, (seat + 1) % len(table.players))
    elif verb == verbs.DRAW:
        player.pay(cards.DRAW_PRICE)
        _draw_event(table)
    elif verb == verbs.SELL:
        effect.trade(deeds.SOLD, 1)
    elif verb == verbs.REPAIR:
        player.pay(cards.REPAIR_PRICE)
        effect.mend(deeds.REPAIRED, 1)
    elif verb == verbs.BUY:
        player.pay(CARDS[target].price)
        player.equip(target)
        table.log.add(deeds.BOUGHT, seat, target, amount=CARDS[target].price)
    else:
        table.hands[seat].remove(verb)
        table.log.add(deeds.PLAYED, seat, verb)
        getattr(effect, CARDS[verb].effect)(CARDS[verb].amount)


def shuffle_pile(table: Table) -> None:
    """Make a new pile of every event that is not in someone's hand."""
    pile = bytearray()
    for card in range(cards.FIRST_EVENT, len(CARDS)):
        held = sum(hand.count(card) for hand in table.hands)
        if card != cards.CALL_OF_THE_DISK or not table.is_long():
            pile.extend(bytes([card] * max(0, CARDS[card].copies - held)))
    table.chance.shuffle(pile)
    table.pile = list(pile)


def bury_part(table: Table, seat: int) -> None:
    """Put a disk part back in place of a tile that nobody has seen, so that nothing shows.

    The soil never grows while it has any other tile, so the rain still ends every game.
    """
    soil, heights = table.soil, table.heights
    others = [
        place
        for place in range(position.PLACES)
        if place % STACK < heights[place // STACK] and soil[place] & TILE_MASK != DISK_PART
    ]
    places = [place for place in others if not soil[place] & position.SEEN_BY_ALL]
    if not others:
        square = list(heights).index(min(heights))
        heights[square] += 1
        places = [table.place(square)]
    elif not places:  # Any of them may be the one replaced, so what was seen no longer holds.
        places = others
        for place in others:
            soil[place] &= TILE_MASK
    soil[places[table.chance.below(len(places))]] = DISK_PART
    table.undoable = 0
    table.log.add(deeds.BURIED, seat, DISK_PART)


class CardEffects:
    """Each method is something that a card can do, to or for one seat."""

    def __init__(self, table: Table, seat: int, target: int) -> None:
        self.table = table
        self.log = table.log
        self.seat = seat
        self.player = table.players[seat]
        self.target = target

    def gain_ap(self, amount: int) -> None:
        self.table.ap += amount

    def gain_cash(self, amount: int) -> None:
        self.player.cash += amount
        self.log.add(deeds.EARNED, self.seat, amount=amount)

    def sell_scrap(self, amount: int) -> None:
        self.gain_cash(min(amount, 1 + self.player.trash))

    def fine_leaders(self, amount: int) -> None:
        most = max(player.score() for player in self.table.players)
        for seat, player in enumerate(self.table.players):
            if player.score() == most:
                fine = min(amount, player.cash)
                player.cash -= fine
                self.log.add(deeds.FINED, seat, amount=fine)

    def wear_shovel(self, amount: int) -> None:
        self.wear(self.player.shovel, amount)

    def wear_detector(self, amount: int) -> None:
        self.wear(self.player.detector, amount)

    def wear(self, tool: Tool, amount: int) -> None:
        amount = min(amount, tool.counters)
        tool.counters -= amount
        self.log.add(deeds.WORN, self.seat, tool.card, amount=amount)

    def wash_away(self, amount: int) -> None:
        """The tallest stacks lose their top tile, with ties drawn."""
        table, parts = self.table, 0
        order = bytearray(range(SQUARES))
        table.chance.shuffle(order)
        tallest = [
            square for height in range(STACK, 0, -1) for square in order
            if table.heights[square] == height
        ]  # fmt: skip
        for square in tallest[:amount]:
            seen_by = table.soil[table.place(square)] // SEEN_BY
            tile = table.take_tile(square)
            self.log.add(deeds.WASHED, self.seat, tile, square, seen_by)
            if tile == DISK_PART:
                parts += 1
        if any(table.heights):
            for _ in range(parts):
                bury_part(table, self.seat)

    def show_treasure(self, amount: int) -> None:
        if not self.show(range(DISK_PART), 1, self.seat):
            self.log.add(deeds.NOTHING_SHOWN, self.seat)

    def show_parts(self, amount: int) -> None:
        """One for each rival, since a fuller table has a shorter game in which to find them."""
        for shown in range(len(self.table.players) - 1):
            if not self.show(range(DISK_PART, cards.TRASH), STACK, position.ONLOOKER) and not shown:
                self.log.add(deeds.NOTHING_SHOWN, self.seat)

    def show(self, tiles: range, reach: int, viewer: int) -> bool:
        """Show all the nearest of `tiles` that is new to `viewer` and at most `reach` deep."""
        table, nearest, best = self.table, position.NOWHERE, SQUARES
        for square in range(SQUARES):
            steps = steps_between(self.player.square, square)
            for depth in range(min(reach, table.heights[square])):
                place = table.place(square, depth)
                is_new = not table.soil[place] & SEEN_BY << viewer
                if steps < best and is_new and table.soil[place] & TILE_MASK in tiles:
                    nearest, best = place, steps
        if nearest != position.NOWHERE:
            table.reveal(nearest, position.SEEN_BY_ALL)
            self.log.add(deeds.SHOWN, self.seat, table.soil[nearest] & TILE_MASK, nearest // STACK)
        return nearest != position.NOWHERE

    def see_stack(self, amount: int) -> None:
        self.table.look(deeds.MAPPED, self.seat, self.target, STACK)

    def ride(self, amount: int) -> None:
        self.player.square = self.target
        self.log.add(deeds.RODE, self.seat, square=self.target)

    def repair(self, amount: int) -> None:
        self.mend(deeds.TAPED, amount)

    def mend(self, kind: int, amount: int) -> None:
        tool = self.player.tools[self.target]
        amount = min(amount, tool.wear())
        tool.counters += amount
        self.log.add(kind, self.seat, tool.card, amount=amount)

    def recycle(self, amount: int) -> None:
        self.player.trash -= amount

    def sell(self, amount: int) -> None:
        self.trade(deeds.COLLECTED, amount)

    def trade(self, kind: int, multiple: int) -> None:
        price = multiple * CARDS[self.target].price
        self.player.treasures.remove(self.target)
        self.player.cash += price
        self.log.add(kind, self.seat, self.target, amount=price)
        if self.target == DISK_PART:
            self.table.pass_part(self.seat, position.NOBODY)
            bury_part(self.table, self.seat)

    def swap(self, amount: int) -> None:
        rival, treasure = divmod(self.target, verbs.SWAPS)
        ours, theirs = self.player.treasures, self.table.players[rival].treasures
        ours[ours.index(treasure)] = DISK_PART
        theirs[theirs.index(DISK_PART)] = treasure
        self.log.add(deeds.ROBBED, rival, treasure, amount=self.table.pass_part(rival, self.seat))
