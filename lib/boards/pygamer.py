"""Adafruit PyGamer."""

import board
from audioio import AudioOut

from handheld.board import Board, shift_register
from handheld.keys import SELECT, START, A, B


def connect() -> Board:
    keys = (B, A, START, SELECT)
    buttons = shift_register(board.BUTTON_CLOCK, board.BUTTON_OUT, board.BUTTON_LATCH, len(keys))
    return Board(
        board.DISPLAY,
        buttons,
        keys,
        stick=(board.JOYSTICK_X, board.JOYSTICK_Y),
        speaker=lambda: AudioOut(board.SPEAKER, right_channel=board.A1),
        channels=2,  # With one, headphones would play in the left ear alone.
        amplifier=board.SPEAKER_ENABLE,
        lights=board.NEOPIXEL,
        light_count=5,
        battery=board.A6,
    )
