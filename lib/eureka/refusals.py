"""Why a move is refused."""

from micropython import const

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
ROCKFALL = const(12)
