"""The field, the players and the log of what they did. What they may do is in rules.py."""

from array import array
from collections import namedtuple

from micropython import const

from disk_of_doom import cards, deeds
from disk_of_doom.cards import DISK_PART, PIECES, TRASH
from tabletop.chance import Chance
from tabletop.types import Iterator

# Squares count from 0 in reading order.
SIDE = const(5)
SQUARES = const(25)
NOWHERE = const(-1)

UP = const(1)
RIGHT = const(2)
DOWN = const(3)
LEFT = const(4)
_COLUMN_STEPS = (0, 0, 1, 0, -1)  # by direction
_ROW_STEPS = (0, -1, 0, 1, 0)

# A tile's place is square * STACK + how many tiles lie under it.
STACK = const(4)
PLACES = const(100)

# A place's byte holds the tile, and above it a bit for each viewer who has seen it. The viewers
# are the four seats and an onlooker, who sees only what is shown to all.
TILE_MASK = const(7)
SEEN_BY = const(8)  # << viewer
ONLOOKER = const(4)
SEEN_BY_ALL = const(0xF8)

_VARIETIES = const(240)  # of each tile, for its name and picture. Many numbers divide this evenly.
ENTRIES_KEPT = const(36)
_ENTRY_SIZE = const(5)
_DEEDS = (
    deeds.TURN_BEGAN, deeds.TURN_MISSED, deeds.DREW, deeds.KEPT, deeds.MOVED, deeds.SCANNED,
    deeds.DUG, deeds.BOUGHT, deeds.SOLD, deeds.REPAIRED, deeds.PLAYED,
)  # fmt: skip

FEWEST_PLAYERS = const(2)
MOST_PLAYERS = const(4)
_GOALS = (7, 6, 5)  # VP to win with two, three or four players
LONG_GOALS = (12, 10, 8)

# Who plays a seat: its grade.
PERSON = const(0)
EASY = const(1)
NORMAL = const(2)
HARD = const(3)
GRADES = ("person", "easy", "normal", "hard")  # as the books call them

# How a game ended.
BY_POINTS = const(1)
BY_DISK = const(2)
BY_SOIL = const(3)

# A saved game begins with its version, the number of players, the seed and the generator's state.
HEADER = const("<BBII")
VERSION = const(3)

NOBODY = const(255)
MOST_HEAD_START = const(3)


def beside(square: int, direction: int) -> int:
    """The next square in that direction, or NOWHERE. With no direction, the square itself."""
    column = square % SIDE + _COLUMN_STEPS[direction]
    row = square // SIDE + _ROW_STEPS[direction]
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else NOWHERE


def steps_between(square: int, other: int) -> int:
    return abs(square % SIDE - other % SIDE) + abs(square // SIDE - other // SIDE)


Entry = namedtuple("Entry", ("kind", "seat", "card", "square", "amount"))  # See deeds.py.
Report = namedtuple("Report", ("deed", "outcomes"))  # An entry, and the list of those it led to.


class Log:
    """The last few things that everyone saw happen. Nothing secret is ever written here."""

    def __init__(self) -> None:
        self.rows = bytes(ENTRIES_KEPT * _ENTRY_SIZE)  # newest first; bytes are quick to save
        self.count = 0  # of entries since the game began
        self.fresh = 0  # how many of them came from the last move

    def add(self, kind: int, seat: int, card: int = 0, square: int = 0, amount: int = 0) -> None:
        self.rows = bytes((kind, seat, card, square, amount)) + self.rows[:-_ENTRY_SIZE]
        self.count += 1
        self.fresh += 1

    def reports(self, count: int = ENTRIES_KEPT) -> Iterator[Report]:
        """Those that lie within the last `count` entries, newest first."""
        outcomes: list[Entry] = []
        for start in range(0, min(count, self.count, ENTRIES_KEPT) * _ENTRY_SIZE, _ENTRY_SIZE):
            entry = Entry(*self.rows[start : start + _ENTRY_SIZE])
            if entry.kind in _DEEDS:
                yield Report(entry, outcomes)
                outcomes = []
            else:
                outcomes.insert(0, entry)

    def news(self) -> list[Report]:
        """What the last move did, in order."""
        news = list(self.reports(self.fresh))
        news.reverse()
        return news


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
    """All that is public about one player."""

    def __init__(self) -> None:
        self.grade = PERSON
        self.profile = 0  # for the screens: which of the handheld's players or characters this is
        self.head_start = 0  # VP
        self.square = 0
        self.cash = 0
        self.detector = Tool(cards.BEGINNERS_DETECTOR)
        self.shovel = Tool(cards.SMALL_SHOVEL)
        self.tools = (self.detector, self.shovel)  # as moves number them
        self.gear: list[int] = []  # the rest of the equipment
        self.treasures: list[int] = []
        self.trash = 0  # which includes the bomb
        self.misses_turn = False
        self.caught_up = 0  # the log's count when the player last ended a turn
        # Kept for the awards.
        self.found = [0] * cards.UNKNOWN  # how many of each tile the player has ever dug
        self.steps = self.scans = self.spent = 0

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
        elif tile != cards.EMPTY:
            self.trash += 1

    def equip(self, card: int) -> None:
        if card < cards.WORK_GLOVES:
            self.tool_like(card).replace(card)
        else:
            self.gear.append(card)

    def pay(self, price: int) -> None:
        self.cash -= price
        self.spent += price

    def counted_trash(self) -> int:
        """Trash that does not fit in a Rubbish Sack. Below 0, the sack has room."""
        return self.trash - (
            PIECES[cards.RUBBISH_SACK].amount if cards.RUBBISH_SACK in self.gear else 0
        )

    def owns(self, card: int) -> bool:
        """Whether the player has that equipment card, or a better tool."""
        return card in self.gear if card >= cards.WORK_GLOVES else self.tool_like(card).card >= card

    def tool_like(self, card: int) -> Tool:
        return self.detector if card < cards.SMALL_SHOVEL else self.shovel


class Position:
    """What a game and a seat's view of it have in common. Seat 0 goes first."""

    def __init__(self, count: int) -> None:
        self.players = [Detectorist() for _ in range(count)]
        self.hands: list[list[int]] = [[] for _ in range(count)]  # kept cards, oldest first
        self.goal = _GOALS[count - FEWEST_PLAYERS]
        self.field = 0  # of the Rally, or 0 for a plain game
        self.first = 0  # which of the players, as they were listed, has seat 0
        self.tie_seed = 0  # from which computer players break their ties
        self.open_table = False  # for the screens: the people want no covers between turns
        self.holders = [NOBODY] * cards.DISK_PARTS  # the seat that has each part of the Disk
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

    @property
    def over(self) -> bool:
        return self.ending != 0

    def is_long(self) -> bool:
        """A house rule: the goal is higher, and Call of the Disk stays in the box."""
        return self.goal > _GOALS[len(self.players) - FEWEST_PLAYERS]

    def place(self, square: int, depth: int = 0) -> int:
        """Where in `soil` the tile lies that is `depth` below the top of a stack."""
        return square * STACK + self.heights[square] - 1 - depth

    def variety(self, place: int) -> int:
        """Picks the name and picture of whatever tile is in that place."""
        return Chance(self.tie_seed, place).below(_VARIETIES)

    def pawn(self, seat: int) -> int:
        """Its colour, from 0. The seats go round at a rematch, but players keep their pawns."""
        return (self.first + seat) % len(self.players)

    def step_cost(self) -> int:
        return 0 if cards.BICYCLE in self.players[self.turn].gear and not self.has_stepped else 1

    def dig_cost(self) -> int:
        """A Pinpointer makes it free to dig a treasure that the player has seen."""
        player = self.players[self.turn]
        if cards.PINPOINTER not in player.gear or not self.heights[player.square]:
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

    def look(self, kind: int, seat: int, square: int, depth: int) -> None:
        """Show one seat the top `depth` tiles of a stack, and log it as that `kind`."""
        depth = min(depth, self.heights[square])
        for layer in range(depth):
            self.reveal(self.place(square, layer), SEEN_BY << seat)
        self.log.add(kind, seat, square=square, amount=depth)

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
