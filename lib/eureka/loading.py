"""Reads a saved game. Apart from `eureka.game`, so that it need not stay in memory during play."""

import struct

from eureka.game import SAVE_LAYOUT, SAVE_VERSION, Game
from eureka.layers import FACES, dice_in, die_on, suits, with_die
from eureka.mine import ALL_LAYERS, Mine
from eureka.setup import DICE, DICE_PER_ROLL


def load_game(data: bytes) -> Game:
    """The game that `Game.to_bytes` gave. Raises ValueError for anything else."""
    logs_at = struct.calcsize(SAVE_LAYOUT)
    _require(len(data) >= logs_at and data[0] == SAVE_VERSION)
    fields = struct.unpack_from(SAVE_LAYOUT, data)
    _, level, flags, level_set, seed, rolled_at, rolls, moves, setup, round_start, now = fields
    _require(len(data) == logs_at + rolls + moves and rolled_at <= moves)
    game = Game(setup, seed, level, level_set)
    game.flags = flags
    game.rolled_at = rolled_at
    game.round_start = round_start
    game.rolls.extend(data[logs_at : logs_at + rolls])
    game.moves.extend(data[logs_at + rolls :])
    _require(rolls % DICE_PER_ROLL == 0)
    for face in game.rolls:
        _require(1 <= face <= FACES)
    for snapshot in (round_start, now):
        game.mine.restore(snapshot)
        _check(game.mine)
    return game


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a saved game")


def _check(mine: Mine) -> None:
    """Refuse a position that play could not go on from."""
    dice = mine.supply + mine.lost + mine.waiting
    for layer, pile in enumerate(mine.piles):
        rebuilt = 0
        for space in range(dice_in(pile)):
            face = die_on(pile, space)
            _require(1 <= face <= FACES and suits(layer, rebuilt, face))
            rebuilt = with_die(rebuilt, face)
        _require(rebuilt == pile)
        if not mine.scored >> layer & 1:
            dice += dice_in(pile)
    _require(dice == mine.setup[DICE] and mine.scored <= ALL_LAYERS and max(mine.tray) <= FACES)
    if mine.waiting:
        in_tray = [face for face in mine.tray if face]
        _require(len(in_tray) == mine.waiting and any(map(mine.has_room_for, in_tray)))
