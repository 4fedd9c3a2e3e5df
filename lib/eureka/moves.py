"""A move is a small integer: `face * PER_FACE + layer` places a die, and a bare layer scores it."""

from micropython import const

ROLL = const(13)
END = const(14)
PER_FACE = const(16)
MOVE_LIMIT = const(112)
