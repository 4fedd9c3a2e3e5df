"""Pimoroni PicoSystem. X is Start and Y is Select."""

import board
from audiopwmio import PWMAudioOut

from handheld.board import Board, switches
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


def connect() -> Board:
    pad = (board.SW_UP, board.SW_DOWN, board.SW_LEFT, board.SW_RIGHT)
    buttons = (board.SW_A, board.SW_B, board.SW_X, board.SW_Y)
    return Board(
        board.DISPLAY,
        switches(pad + buttons),
        (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT),
        speaker=lambda: PWMAudioOut(board.AUDIO),
    )
