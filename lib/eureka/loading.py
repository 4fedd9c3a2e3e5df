"""Reads what game.py wrote, and refuses a position that play could not go on from."""

from struct import calcsize, unpack_from

from eureka.layers import FACES, dice_in, die_on, suits, with_die
from eureka.mine import ALL_LAYERS, SAVE_LAYOUT, SAVE_VERSION, Mine
from eureka.setup import DICE_PER_ROLL, Setup
from tabletop.types import Any, Callable


def require(ok: bool) -> None:
    if not ok:
        raise ValueError("not a saved game")


def read_game(new_game: Callable[[Setup, int, int, int], Any], data: bytes) -> Any:  # noqa: ANN401
    logs_at = calcsize(SAVE_LAYOUT)
    require(len(data) >= logs_at and data[0] == SAVE_VERSION)
    fields = unpack_from(SAVE_LAYOUT, data)
    level, flags, level_set, seed, rolled_at, rolls, moves, setup, round_start, now = fields[1:]
    flag_at = logs_at + rolls + moves
    require(len(data) in (flag_at, flag_at + 2) and rolled_at <= moves)
    game = new_game(Setup(setup), seed, level, level_set)
    game.flags = flags
    game.rolled_at = rolled_at
    game.round_start = round_start
    game.rolls.extend(data[logs_at : logs_at + rolls])
    game.moves.extend(data[logs_at + rolls : flag_at])
    game.mine.setup.flag = int.from_bytes(data[flag_at:], "little")
    require(rolls % DICE_PER_ROLL == 0 and all(1 <= face <= FACES for face in game.rolls))
    for snapshot in (round_start, now):
        game.mine.restore(snapshot)
        _check_position(game.mine)
    return game


def _check_position(mine: Mine) -> None:
    dice = mine.supply + mine.lost + mine.waiting
    for layer, pile in enumerate(mine.piles):
        rebuilt = 0
        for space in range(dice_in(pile)):
            face = die_on(pile, space)
            require(1 <= face <= FACES and suits(layer, rebuilt, face))
            rebuilt = with_die(rebuilt, face)
        require(rebuilt == pile)
        if not mine.scored >> layer & 1:
            dice += dice_in(pile)
    require(dice == mine.setup.dice and mine.scored <= ALL_LAYERS and max(mine.tray) <= FACES)
    if mine.waiting:
        in_tray = [face for face in mine.tray if face]
        require(len(in_tray) == mine.waiting and any(map(mine.has_room_for, in_tray)))
