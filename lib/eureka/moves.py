"""A move is a small integer: `face * PER_FACE + layer` places a die, and a bare layer scores it."""

from micropython import const

ROLL = const(13)
END = const(14)
PER_FACE = const(16)
MOVE_LIMIT = const(112)

# Why a move is refused.
NOT_A_MOVE = const(1)
GAME_OVER = const(2)
ROLL_FIRST = const(3)
DICE_WAITING = const(4)
NO_SUCH_DIE = const(5)
ALREADY_SCORED = const(6)
BURIED = const(7)
DOES_NOT_FIT = const(8)
DIANA_WAITING = const(9)
TOO_FEW_DICE = const(10)
ENOUGH_DICE = const(11)
