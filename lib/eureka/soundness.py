"""Refuses a saved position that play could not go on from."""

from eureka.layers import FACES, dice_in, die_on, suits, with_die
from eureka.mine import ALL_LAYERS, Mine
from eureka.setup import DICE_PER_ROLL


def require(ok: bool) -> None:
    if not ok:
        raise ValueError("not a saved game")


def check(mine: Mine, rolls: bytearray, snapshots: tuple[bytes, ...]) -> None:
    """The `mine` is left at the last of them."""
    require(len(rolls) % DICE_PER_ROLL == 0 and all(1 <= face <= FACES for face in rolls))
    for snapshot in snapshots:
        mine.restore(snapshot)
        _check_position(mine)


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
