"""Adafruit PyBadge. The PyBadge LC and the EdgeBadge run the same firmware."""

import board
from audioio import AudioOut

from handheld.board import Board, shift_register
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


def connect() -> Board:
    keys = (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT)
    buttons = shift_register(board.BUTTON_CLOCK, board.BUTTON_OUT, board.BUTTON_LATCH, len(keys))
    return Board(
        board.DISPLAY,
        buttons,
        keys,
        speaker=lambda: AudioOut(board.SPEAKER),
        amplifier=board.SPEAKER_ENABLE,
        lights=board.NEOPIXEL,
        light_count=1 if _is_low_cost() else 5,
        battery=board.A6,
    )


def _is_low_cost() -> bool:
    """The PyBadge LC gives itself away by having nothing on its I2C bus."""
    try:
        board.I2C().deinit()
    except RuntimeError:
        return True
    return False
