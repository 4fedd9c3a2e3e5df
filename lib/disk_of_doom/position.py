"""The field, the players and the log of what they did. What they may do is in rules.py."""

from __future__ import annotations

from array import array

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import (
    BEGINNERS_DETECTOR,
    BICYCLE,
    DISK_PART,
    DISK_PARTS,
    EMPTY,
    PIECES,
    PINPOINTER,
    RUBBISH_SACK,
    SMALL_SHOVEL,
    TRASH,
    UNKNOWN,
    WORK_GLOVES,
)
from tabletop.chance import Chance

# Squares count from 0 in reading order.
SIDE = const(5)
SQUARES = const(25)
NOWHERE = const(-1)

UP = const(1)
RIGHT = const(2)
DOWN = const(3)
LEFT = const(4)

# A tile's place is square * STACK + how many tiles lie under it.
STACK = const(4)
PLACES = const(100)

# A place's byte holds the tile, and above it a bit for each viewer who has seen it. The viewers
# are the four seats and an onlooker, who sees only what is shown to all.
TILE_MASK = const(7)
SEEN_BY = const(8)  # << viewer
ONLOOKER = const(4)
SEEN_BY_ALL = const(0xF8)

VARIETIES = const(240)  # of each tile, for its name and picture. Many numbers divide this evenly.
ENTRIES_KEPT = const(36)
ENTRY_SIZE = const(5)

FEWEST_PLAYERS = const(2)
MOST_PLAYERS = const(4)
_GOALS = (7, 6, 5)  # VP to win with two, three or four players

# Who plays a seat: its grade.
PERSON = const(0)
EASY = const(1)
NORMAL = const(2)
HARD = const(3)

# How a game ended.
BY_POINTS = const(1)
BY_DISK = const(2)
BY_SOIL = const(3)

NOBODY = const(255)
MOST_HEAD_START = const(3)


def beside(square: int, direction: int) -> int:
    """The next square in that direction, or NOWHERE. With no direction, the square itself."""
    column = square % SIDE + (direction == RIGHT) - (direction == LEFT)
    row = square // SIDE + (direction == DOWN) - (direction == UP)
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else NOWHERE


def steps_between(square: int, other: int) -> int:
    return abs(square % SIDE - other % SIDE) + abs(square // SIDE - other // SIDE)


class Entry:
    def __init__(self, row: bytes) -> None:
        self.kind, self.seat, self.card, self.square, self.amount = row

    def was_seen_by(self, seat: int) -> bool:
        """Whether that seat already knew the tile that was WASHED away."""
        return self.amount >> seat & 1 == 1


class Log:
    """The last few things that everyone saw happen. Nothing secret is ever written here."""

    def __init__(self) -> None:
        self.rows = bytes(ENTRIES_KEPT * ENTRY_SIZE)  # newest first; bytes are quick to save
        self.count = 0  # of entries since the game began
        self.fresh = 0  # how many of them came from the last move

    def add(self, kind: int, seat: int, card: int = 0, square: int = 0, amount: int = 0) -> None:
        self.rows = bytes((kind, seat, card, square, amount)) + self.rows[:-ENTRY_SIZE]
        self.count += 1
        self.fresh += 1

    def last(self, count: int) -> list[Entry]:
        """The last `count` entries, or as many as are kept, oldest first."""
        ends = range(min(count, self.count, ENTRIES_KEPT) * ENTRY_SIZE, 0, -ENTRY_SIZE)
        return [Entry(self.rows[end - ENTRY_SIZE : end]) for end in ends]

    def news(self) -> list[Entry]:
        """What the last move did."""
        return self.last(self.fresh)


class Tool:
    """A detector or a shovel."""

    def __init__(self, card: int) -> None:
        self.replace(card)

    def replace(self, card: int, counters: int | None = None) -> None:
        """Become that card, with its printed counters unless others are given."""
        self.card = card
        self.depth = PIECES[card].amount
        self.counters = PIECES[card].counters if counters is None else counters

    def wear(self) -> int:
        """How many of its printed counters are gone."""
        return max(0, PIECES[self.card].counters - self.counters)


class Detectorist:
    def __init__(self) -> None:
        self.grade = PERSON
        self.profile = 0  # for the screens: which of the handheld's players or characters this is
        self.head_start = 0  # VP
        self.square = 0
        self.cash = 0
        self.detector = Tool(BEGINNERS_DETECTOR)
        self.shovel = Tool(SMALL_SHOVEL)
        self.tools = (self.detector, self.shovel)  # as moves number them
        self.gear: list[int] = []  # the rest of the equipment
        self.treasures: list[int] = []
        self.trash = 0  # which includes the bomb
        self.hand: list[int] = []  # kept cards, oldest first; UNKNOWN in anyone else's view
        self.misses_turn = False
        self.caught_up = 0  # the log's count when the player last ended a turn
        # Kept for the awards.
        self.found = [0] * UNKNOWN  # how many of each tile the player has ever dug
        self.steps = self.scans = self.spent = 0

    def copy(self, other: Detectorist) -> None:
        self.grade, self.square, self.cash = other.grade, other.square, other.cash
        self.gear, self.treasures, self.found = other.gear[:], other.treasures[:], other.found[:]
        self.trash, self.misses_turn = other.trash, other.misses_turn
        self.profile, self.head_start = other.profile, other.head_start
        self.steps, self.scans, self.spent = other.steps, other.scans, other.spent
        self.caught_up, self.hand = other.caught_up, other.hand[:]
        self.detector.replace(other.detector.card, other.detector.counters)
        self.shovel.replace(other.shovel.card, other.shovel.counters)

    def score(self) -> int:
        """Victory points."""
        return self.head_start + len(self.treasures) - self.penalty()

    def penalty(self) -> int:
        """Every two pieces of trash cost a point."""
        return max(0, self.counted_trash()) // 2

    def parts(self) -> int:
        return self.treasures.count(DISK_PART)

    def collect(self, tile: int) -> None:
        """Treasure goes into the collection and trash into the bin."""
        if tile < TRASH:
            self.treasures.append(tile)
        elif tile != EMPTY:
            self.trash += 1

    def pay(self, price: int) -> None:
        self.cash -= price
        self.spent += price

    def counted_trash(self) -> int:
        """Trash that does not fit in a Rubbish Sack. Below 0, the sack has room."""
        return self.trash - (PIECES[RUBBISH_SACK].amount if RUBBISH_SACK in self.gear else 0)

    def owns(self, card: int) -> bool:
        """Whether the player has that equipment card, or a better tool."""
        return card in self.gear if card >= WORK_GLOVES else self.tool_like(card).card >= card

    def tool_like(self, card: int) -> Tool:
        return self.detector if card < SMALL_SHOVEL else self.shovel


class Position:
    """What a game and a seat's view of it have in common. Seat 0 goes first."""

    def __init__(self, count: int) -> None:
        self.players = [Detectorist() for _ in range(count)]
        self.goal = _GOALS[count - FEWEST_PLAYERS]
        self.first = 0  # which of the players, as they were listed, has seat 0
        self.tie_seed = 0  # from which computer players break their ties
        self.open_table = False  # for the screens: the people want no covers between turns
        self.holders = [NOBODY] * DISK_PARTS  # the seat that has each part of the Disk
        self.heights = bytearray(SQUARES)
        self.soil = bytearray(PLACES)
        self.log = Log()
        self.round = 0
        self.turn = 0
        self.ap = 0
        self.shop_open = False
        self.has_stepped = False
        self.dig_left = 0  # how many more tiles the dig under way may take
        self.ending = 0
        self.winners: list[int] = []

    def copy(self, other: Position) -> None:
        self.first, self.tie_seed, self.open_table = other.first, other.tie_seed, other.open_table
        self.round, self.turn, self.ap = other.round, other.turn, other.ap
        self.shop_open, self.has_stepped = other.shop_open, other.has_stepped
        self.dig_left, self.ending = other.dig_left, other.ending
        self.winners, self.holders = other.winners[:], other.holders[:]
        self.heights[:] = other.heights
        self.soil[:] = other.soil
        log = other.log
        self.log.rows, self.log.count, self.log.fresh = log.rows, log.count, log.fresh
        for seat, player in enumerate(other.players):
            self.players[seat].copy(player)

    @property
    def over(self) -> bool:
        return self.ending != 0

    def place(self, square: int, depth: int = 0) -> int:
        """Where in `soil` the tile lies that is `depth` below the top of a stack."""
        return square * STACK + self.heights[square] - 1 - depth

    def step_cost(self) -> int:
        return 0 if BICYCLE in self.players[self.turn].gear and not self.has_stepped else 1

    def dig_cost(self) -> int:
        """A Pinpointer makes it free to dig a treasure that the player has seen."""
        player = self.players[self.turn]
        if PINPOINTER not in player.gear or not self.heights[player.square]:
            return 1
        top = self.soil[self.place(player.square)]
        return 0 if top & SEEN_BY << self.turn and top & TILE_MASK < TRASH else 1


class Table(Position):
    """The position with all its secrets."""

    def __init__(self, count: int, seed: int) -> None:
        super().__init__(count)
        self.seed = seed
        self.chance = Chance(seed)
        self.pile: list[int] = []  # of events; its top is its end
        self.moves = array("H")
        self.moves_lost = False  # The game outgrew its list of moves.
        self.undoable = 0  # moves since anything new was revealed
        self.checkpoint = b""  # the position from before those moves

    def reveal(self, place: int, viewers: int) -> None:
        """Show the tile at `place` to the viewers whose SEEN_BY bits are given."""
        seen = self.soil[place] | viewers
        if seen != self.soil[place]:
            self.soil[place] = seen
            self.undoable = 0

    def look(self, seat: int, square: int, depth: int) -> None:
        """Show one seat the top `depth` tiles of a stack."""
        depth = min(depth, self.heights[square])
        for layer in range(depth):
            self.reveal(self.place(square, layer), SEEN_BY << seat)
        self.log.add(deeds.SCANNED, seat, square=square, amount=depth)

    def take_tile(self, square: int) -> int:
        """Lift the top tile off a stack, in sight of everyone."""
        place = self.place(square)
        self.heights[square] -= 1
        self.undoable = 0
        self.reveal(place, SEEN_BY_ALL)
        return self.soil[place] & TILE_MASK

    def pass_part(self, giver: int, taker: int) -> int:
        """Note that a part of the Disk has changed hands, and return which one."""
        if giver not in self.holders:  # A record may add parts beyond the three.
            return 0
        part = self.holders.index(giver)
        self.holders[part] = taker
        return part
