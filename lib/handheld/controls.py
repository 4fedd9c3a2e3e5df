"""Turns the buttons and the stick into one key at a time."""

from keypad import Event
from micropython import const

from handheld.board import Board
from handheld.keys import DOWN, FIRST_DIRECTION, LEFT, RIGHT, UP

# The centre is never measured, so a stick held at power-on spoils nothing. The gap between the two
# distances keeps a trembling thumb from pressing twice, and the smaller clears a centre 10% off.
_CENTRE = const(32768)
_PUSHED = const(16000)
_RELEASED = const(10000)
_REBOUND_MS = const(40)  # A flicked stick springs past the centre.

_BOUNCE_MS = const(12)  # A button pressed again this soon after its release has only bounced.
_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(130)


class Controls:
    def __init__(self, board: Board) -> None:
        self.buttons = board.buttons  # Scanning stops if this is collected.
        self.events = board.buttons.events
        self.keys = board.keys
        self.stick = board.stick
        self.event = Event()
        self._held = self.released = self._released_at = 0
        self.wait = 0
        self._leaning = 0
        self._leaning = self._read_stick()

    def poll(self, elapsed: int, repeats: bool) -> int:
        """The next key pressed, or 0. If it `repeats`, a held direction presses itself again."""
        if self.wait > 0:
            self.wait -= elapsed
        event = self.event
        while self.events.get_into(event):
            key = self.keys[event.key_number]
            if event.pressed:
                self._hold(key)
                since_release = event.timestamp - self._released_at
                if key != self.released or not 0 <= since_release < _BOUNCE_MS:
                    return key
            else:
                self.released = key
                self._released_at = event.timestamp
                if key == self._held:
                    self._held = 0
        if self.events.overflowed:  # The release of the held key may be what was lost.
            self.events.clear()
            self._held = 0

        leaning = self._read_stick()
        if leaning != self._leaning:
            if not leaning:
                self._leaning = self._held = 0
                self.wait = _REBOUND_MS
            elif self.wait <= 0:
                self._leaning = leaning
                return self._hold(leaning)

        if repeats and self._held and self.wait <= 0:
            self.wait = _REPEAT_MS
            return self._held
        return 0

    def is_still(self) -> bool:
        """Whether `poll` has nothing to do, which this finds out in a fraction of the time."""
        return not (self.events or self._held or self._read_stick() != self._leaning)

    def stop_repeating(self) -> None:
        self._held = 0

    def _hold(self, key: int) -> int:
        if key >= FIRST_DIRECTION:
            self._held = key
            self.wait = _FIRST_REPEAT_MS
        return key

    def _read_stick(self) -> int:
        """The way the stick leans. It keeps its direction until it comes back near the centre."""
        if not self.stick:
            return 0
        across = self.stick[0].value - _CENTRE
        down = self.stick[1].value - _CENTRE
        leaning = self._leaning
        if leaning:
            reach = across if leaning in (LEFT, RIGHT) else down
            return leaning if (-reach if leaning in (LEFT, UP) else reach) > _RELEASED else 0
        if abs(across) > abs(down):
            return RIGHT if across > _PUSHED else LEFT if across < -_PUSHED else 0
        return DOWN if down > _PUSHED else UP if down < -_PUSHED else 0
