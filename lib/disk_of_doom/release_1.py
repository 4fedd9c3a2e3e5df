"""Reads a game that release 1.0.0 saved. It is imported only when one turns up."""

from array import array

from micropython import const

from disk_of_doom import cards, deeds
from disk_of_doom.effects import bury_part
from disk_of_doom.loading import Reader, check, require
from disk_of_doom.position import NOBODY, PLACES, SQUARES, TILE_MASK, Detectorist, Log, Table

_POSITION_SIZE = const(124)  # 14 numbers for the table and 24 log entries of 4 bytes
_PLAYER_SIZE = const(66)


def read_old_table(table: Table, reader: Reader) -> None:
    move_count, undoable = reader.numbers(2)
    position = reader.take(_POSITION_SIZE + _PLAYER_SIZE * len(table.players))
    table.heights = bytearray(reader.take(SQUARES))
    table.soil = bytearray(reader.take(PLACES))
    table.moves = array("H", reader.take(2 * move_count))
    table.pile = list(reader.take(Reader(position).numbers(7)[-1]))
    if undoable:  # Undo is dropped, since it would make those moves again at today's prices.
        reader.take(len(position))
    _read_position(table, Reader(position))
    check(table)
    table.moves_lost = True  # Its seed now deals another game, so they would not replay.
    places = [table.place(n, depth) for n in range(SQUARES) for depth in range(table.heights[n])]
    buried = sum(table.soil[place] & TILE_MASK == cards.DISK_PART for place in places)
    if not table.ending:
        for _ in range(table.holders.count(NOBODY) - buried):
            bury_part(table, table.turn)  # That release let parts leave the game.


def _read_position(table: Table, reader: Reader) -> None:
    table.turn, table.ap, table.round, shop_open, has_stepped, table.dig_left = reader.numbers(6)
    _, table.ending, winners, table.first, count, fresh, table.tie_seed, _ = reader.numbers(8)
    table.shop_open, table.has_stepped = bool(shop_open), bool(has_stepped)
    table.winners = [seat for seat in range(len(table.players)) if winners >> seat & 1]
    table.holders = [NOBODY] * len(table.holders)
    for seat, player in enumerate(table.players):
        table.hands[seat] = _read_player(player, reader)
        for _ in range(player.parts()):
            table.pass_part(NOBODY, seat)
    table.log = log = Log()
    for kind, seat, what, detail in reversed([reader.take(4) for _ in range(24)]):
        require(seat < len(table.players))
        if kind == deeds.SCANNED:
            log.add(kind, seat, square=detail, amount=what)
        elif kind in (deeds.WASHED, deeds.SHOWN, deeds.MOVED, deeds.DUG):
            log.add(kind, seat, what, square=detail)
        elif kind in (deeds.WORN, deeds.REPAIRED):
            log.add(kind, seat, table.players[seat].tools[what & 1].card, amount=detail)
        else:
            log.add(kind, seat, what, amount=detail)
    log.count, log.fresh = count, fresh


def _read_player(player: Detectorist, reader: Reader) -> list[int]:
    """Returns their hand."""
    player.grade, player.square, player.cash, gear, scan_depth, dig_depth = reader.numbers(6)
    require(1 <= scan_depth <= 3 and 1 <= dig_depth <= 3)
    player.gear = [cards.WORK_GLOVES + bit for bit in range(6) if gear >> bit & 1]
    player.detector.replace(cards.BEGINNERS_DETECTOR + scan_depth - 1)
    player.shovel.replace(cards.SMALL_SHOVEL + dig_depth - 1)
    player.detector.counters, player.shovel.counters = reader.numbers(2)
    player.treasures = _spelled_out(reader.numbers(cards.TRASH), 0)
    player.trash = reader.numbers(1)[0]
    player.found = reader.numbers(8)
    misses_turn, player.caught_up, _, newest = reader.numbers(4)
    player.misses_turn = bool(misses_turn)
    return sorted(
        _spelled_out(reader.numbers(7), cards.FIRST_EVENT), key=lambda card: card == newest
    )


def _spelled_out(counts: list[int], first: int) -> list[int]:
    require(sum(counts) <= PLACES)
    return [first + row for row, count in enumerate(counts) for _ in range(count)]
