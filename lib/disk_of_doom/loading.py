"""Reads a saved game back, refusing nonsense. Nothing here is needed once play has resumed."""

import struct
from array import array

from micropython import const

from disk_of_doom.cards import (
    DETECTOR,
    EVENT_COLUMNS,
    EVENTS,
    FIRST_EVENT,
    SHOVEL,
    TIERS,
)
from disk_of_doom.facts import (
    BY_SOIL,
    DEPTH,
    ENDING,
    FIRST,
    HAND,
    HAND_SIZE,
    HAPPENING_SIZE,
    HARD,
    HAS_STEPPED,
    PILE_SIZE,
    SITTER,
    SQUARE,
    TURN,
    WHO,
)
from disk_of_doom.field import PLACES, SQUARES, STACK
from disk_of_doom.rules import FEWEST_PLAYERS, MOST_PLAYERS, SAVE_HEADER, SAVE_VERSION, Game

_LARGEST_FACT = const(0x7FFF)


def load_game(data: bytes) -> Game:
    """The game that `Game.to_bytes` saved. Raises ValueError for anything else."""
    data = bytes(data)
    position_at = struct.calcsize(SAVE_HEADER)
    _require(len(data) >= position_at and data[0] == SAVE_VERSION)
    _, player_count, seed, state, move_count, undoable = struct.unpack_from(SAVE_HEADER, data)
    _require(FEWEST_PLAYERS <= player_count <= MOST_PLAYERS and undoable <= move_count)
    _require(not (seed | state) >> 30)
    game = Game(player_count, seed)
    game.chance.state = state
    game.undoable = undoable
    heights_at = position_at + 2 * len(game.facts) + len(game.news)
    moves_at = heights_at + SQUARES + PLACES
    pile_at = moves_at + 2 * move_count
    pile_end = len(data) - (heights_at - position_at if undoable else 0)
    _require(pile_at <= pile_end)
    game.checkpoint = data[pile_end:]
    game.heights[:] = data[heights_at : heights_at + SQUARES]
    game.soil[:] = data[heights_at + SQUARES : moves_at]
    game.moves = array("H", data[moves_at:pile_at])
    game.pile = bytearray(data[pile_at:pile_end])
    if undoable:
        _take_facts(game, game.checkpoint)  # only to check them
    _take_facts(game, data[position_at:heights_at])
    _check_pieces(game)
    for place in range(PLACES):
        game.reveal(place, 0)
    return game


def _take_facts(game: Game, facts_and_news: bytes) -> None:
    facts, seats = game.facts, len(game.players)
    facts[:] = array("H", facts_and_news[: 2 * len(facts)])
    game.news = facts_and_news[2 * len(facts) :]
    _require(max(facts) <= _LARGEST_FACT and facts[TURN] < seats and facts[FIRST] < seats)
    _require(facts[ENDING] <= BY_SOIL and facts[HAS_STEPPED] <= 1)
    _require(facts[PILE_SIZE] == len(game.pile))
    for happening in range(0, len(game.news), HAPPENING_SIZE):
        _require(game.news[happening + WHO] < seats)
    for player in game.players:
        _require(player[SITTER] <= HARD and player[SQUARE] < SQUARES)
        _require(player[HAND_SIZE] == sum(player[HAND:]))
        _require(1 <= player[DEPTH + DETECTOR] <= TIERS and 1 <= player[DEPTH + SHOVEL] <= TIERS)


def _check_pieces(game: Game) -> None:
    _require(max(game.heights) <= STACK)
    for card in game.pile:
        _require(0 <= (card - FIRST_EVENT) * EVENT_COLUMNS < len(EVENTS))


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a saved game")
