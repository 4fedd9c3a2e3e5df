"""Claims the board's parts. This is the only module that touches `board`."""

import board
from analogio import AnalogIn
from audioio import AudioOut
from digitalio import DigitalInOut
from keypad import ShiftRegisterKeys

from handheld.boards import PROFILES


class Hardware:
    """The parts of a PyGamer or PyBadge, ready to be handed to whatever uses them."""

    def __init__(self) -> None:
        profile = PROFILES[board.board_id]
        try:
            board.I2C().deinit()
        except RuntimeError:
            profile = PROFILES.get(board.board_id + " without I2C", profile)

        self.display = board.DISPLAY
        self.buttons = ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=profile.key_count,
            value_when_pressed=True,
            max_events=16,
        )
        self.stick = None
        if profile.has_stick:
            self.stick = (AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y))
        self.battery = AnalogIn(board.A6)
        self.light_count = profile.light_count
        self.light_pin = DigitalInOut(board.NEOPIXEL)
        self.light_pin.switch_to_output()
        self.amplifier = DigitalInOut(board.SPEAKER_ENABLE)
        self.amplifier.switch_to_output()
        try:
            self.speaker: AudioOut | None = AudioOut(board.SPEAKER)
        except (RuntimeError, ValueError, OSError):
            self.speaker = None
