"""The mouse on the picture, and typing on the game's keyboard, by way of `paydirt.outside`."""

import time
import unicodedata

import pygame
from pygame import Vector2
from pygame.event import Event

from paydirt.outside import touch
from paydirt.outside.typist import Typist
from paydirt.play import case
from paydirt.play.driver import Driver
from paydirt.play.inputs import SHORTCUT

_KEY_NAMES = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
}
_POINTING_SECONDS = 1.2


class Hands:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._typist = Typist()
        self._stroke_start: tuple[int, int] | None = None
        self._suggestion: touch.Hint | None = None
        self._pointing_ends = 0.0

    @property
    def pointed_out(self) -> touch.Hint | None:
        """The button to show to someone whose click did nothing."""
        return self._suggestion if time.monotonic() < self._pointing_ends else None

    def take_typing(self, event: Event) -> bool:
        """Whether the event is typing, and so neither a button nor a tool."""
        if event.type != pygame.KEYDOWN or event.mod & SHORTCUT or self._driver.is_playing_back:
            return False
        unaccented = unicodedata.normalize("NFD", getattr(event, "unicode", ""))[:1]
        key = _KEY_NAMES.get(event.key, unaccented)
        return self._typist.take(self._driver.machine.app, key)

    def type_on(self) -> None:
        """Make the next of the presses that typing needs. Call this before each frame."""
        if not self._driver.has_unseen_input:
            self._tap(self._typist.next_key(self._driver.machine.app))

    def take_mouse(self, event: Event, pointer: Vector2) -> None:
        """`pointer` is where the mouse is on the case."""
        if getattr(event, "button", None) != pygame.BUTTON_LEFT:
            return
        x, y = map(int, pointer - case.SCREEN.topleft)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._stroke_start = (x, y) if case.on_glass(pointer) else None
        elif event.type == pygame.MOUSEBUTTONUP and self._stroke_start:
            app = self._driver.machine.app
            key = touch.key_for(app, self._stroke_start, (x, y))
            self._tap(key)
            self._suggestion = None if key else touch.suggestion(app)
            self._pointing_ends = time.monotonic() + _POINTING_SECONDS
            self._stroke_start = None

    def _tap(self, key: str) -> None:
        if key:
            self._driver.request(key, True)
            self._driver.request(key, False)
