"""The NeoPixels: a colour that runs along the row and fades."""

from micropython import const
from neopixel_write import neopixel_write

from handheld.board import Board

# In the order the lights want: green, red, blue.
GOLDEN = const(0xA0FF00)
FIERY = const(0x20FF00)
ICY = const(0xA020FF)

_STEP_MS = const(70)
_FADE_STEPS = const(4)


class Lights:
    def __init__(self, board: Board) -> None:
        self.level = 0
        self.pin = board.lights
        self.channels = bytearray(3 * board.light_count)
        self.colour = 0
        self.steps_left = 0
        self.wait = 0
        self._show()  # They keep their colour through a reset.

    def sparkle(self, colour: int, steps: int = 9) -> None:
        if self.level:
            self.colour = colour
            self.steps_left = steps
            self.wait = 0

    def update(self, elapsed: int) -> None:
        if not self.steps_left:
            return
        self.wait -= elapsed
        if self.wait > 0:
            return
        self.wait = _STEP_MS
        self.steps_left -= 1
        channels = self.channels
        for index in range(len(channels)):
            strength = min((self.steps_left + index // 3) % _FADE_STEPS + 1, self.steps_left)
            full = self.colour >> 16 - index % 3 * 8 & 0xFF
            channels[index] = full * strength * self.level * self.level >> 7
        self._show()

    def _show(self) -> None:
        if self.pin:
            neopixel_write(self.pin, self.channels)
