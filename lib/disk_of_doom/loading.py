"""Reads what game.py wrote, raising ValueError at anything that makes no sense."""

import struct
from array import array

from micropython import const

from disk_of_doom import cards, position
from disk_of_doom.cards import CARDS
from disk_of_doom.position import HEADER, SQUARES, VERSION, Detectorist, Table

_LARGEST_NUMBER = const(0x7FFF)  # leaves room to play on within 16 bits


def require(condition: object) -> None:
    if not condition:
        raise ValueError("not a saved game")


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def take(self, count: int) -> bytes:
        self.at += count
        require(self.at <= len(self.data))
        return self.data[self.at - count : self.at]

    def numbers(self, count: int) -> list[int]:
        numbers = list(array("H", self.take(2 * count)))
        require(max(numbers) <= _LARGEST_NUMBER)
        return numbers


def read_header(reader: Reader) -> tuple[int, int, int, int]:
    version, count, seed, state = struct.unpack(HEADER, reader.take(struct.calcsize(HEADER)))
    require(1 <= version <= VERSION and position.FEWEST_PLAYERS <= count <= position.MOST_PLAYERS)
    require(not (seed | state) >> 30)
    return version, count, seed, state


def rewind(table: Table) -> list[int]:
    """Go back to the checkpoint, and return the moves that were made since."""
    table.moves, since = table.moves[: -table.undoable], table.moves[-table.undoable :]
    table.undoable = 0
    _read_position(table, Reader(table.checkpoint))
    return list(since)


def read_table(table: Table, reader: Reader, version: int) -> None:
    pile_size, move_count, checkpoint_size = reader.numbers(3)
    table.first, table.tie_seed, table.undoable, moves_lost, open_table = reader.numbers(5)
    table.moves_lost, table.open_table = bool(moves_lost), bool(open_table)
    if version > 2:  # Release 2.0.0 had only plain games.
        table.goal, table.field = reader.numbers(2)
    table.heights = bytearray(reader.take(SQUARES))
    table.soil = bytearray(reader.take(position.PLACES))
    table.pile = list(reader.take(pile_size))
    table.moves = array("H", reader.take(2 * move_count))
    table.checkpoint = reader.take(checkpoint_size)
    if table.undoable:
        _read_position(table, Reader(table.checkpoint))
        check(table)
    _read_position(table, reader)


def _read_position(table: Table, reader: Reader) -> None:
    log = table.log
    table.round, table.turn, table.ap, table.dig_left, table.ending = reader.numbers(5)
    shop_open, has_stepped, log.count, log.fresh, winner_count = reader.numbers(5)
    table.shop_open, table.has_stepped = bool(shop_open), bool(has_stepped)
    table.winners = list(reader.take(winner_count))
    table.holders = list(reader.take(len(table.holders)))
    log.rows = reader.take(len(log.rows))
    for seat, player in enumerate(table.players):
        _read_player(player, reader)
        lists = [list(reader.take(size)) for size in reader.numbers(3)]
        player.gear, player.treasures, table.hands[seat] = lists


def _read_player(player: Detectorist, reader: Reader) -> None:
    player.grade, player.square, player.cash, player.trash, player.caught_up = reader.numbers(5)
    player.profile, player.head_start, player.steps, player.scans, player.spent = reader.numbers(5)
    for tool in player.tools:
        card, counters = reader.numbers(2)
        require(
            cards.BEGINNERS_DETECTOR <= card < cards.WORK_GLOVES and player.tool_like(card) is tool
        )
        tool.replace(card, counters)
    player.misses_turn = bool(reader.numbers(1)[0])
    player.found = reader.numbers(cards.UNKNOWN)


def finish(table: Table, reader: Reader) -> None:
    require(reader.at == len(reader.data))
    check(table)


def check(table: Table) -> None:
    """Make sure that everything used as an index is within its range."""
    seats = len(table.players)
    require(max(table.winners + [table.turn, table.first]) < seats)
    require(all(holder < seats or holder == position.NOBODY for holder in table.holders))
    require(table.ending <= position.BY_SOIL and bool(table.ending) == bool(table.winners))
    require(max(table.heights) <= position.STACK and table.undoable <= len(table.moves))
    require(all(cards.FIRST_EVENT <= card < len(CARDS) for card in table.pile))
    for hand in table.hands:
        require(all(card < len(CARDS) and CARDS[card].aim for card in hand))
    for report in table.log.reports():
        for entry in [report.deed] + report.outcomes:
            require(entry.seat < seats and entry.card < len(CARDS) and entry.square < SQUARES)
    for player in table.players:
        require(player.grade <= position.HARD and player.square < SQUARES)
        require(all(tile < cards.TRASH for tile in player.treasures))
        require(all(cards.WORK_GLOVES <= card < cards.FIRST_EVENT for card in player.gear))
