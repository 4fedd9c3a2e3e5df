"""Turns the keyboard, the mouse and game controllers into the handheld's eight buttons."""

from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from paydirt.play import case

_KEYBOARD = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_x: "a",
    pygame.K_a: "a",
    pygame.K_SPACE: "a",
    pygame.K_z: "b",
    pygame.K_b: "b",
    pygame.K_ESCAPE: "b",
    pygame.K_RETURN: "start",
    pygame.K_KP_ENTER: "start",
    pygame.K_TAB: "select",
    pygame.K_BACKSPACE: "select",
}
# For alphabets that have none of those letters: the keys that an English keyboard has them on.
_BY_POSITION = {
    pygame.KSCAN_X: "a",
    pygame.KSCAN_A: "a",
    pygame.KSCAN_Z: "b",
    pygame.KSCAN_B: "b",
}
_CONTROLLER = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
# Out of 32768. The gap keeps a stick that trembles at the edge from pressing again and again.
_AXIS_PRESS, _AXIS_RELEASE = 18_000, 12_000
# With one of these down, a key is meant for the desktop, as in Alt+Tab.
SHORTCUT = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI
_MOUSE, _STICK = "mouse", "stick"


class Inputs:
    def __init__(self) -> None:
        controller.init()
        self._controllers: list[controller.Controller] = []
        self._stick = pygame.Vector2()
        #: The button that each key, stick and so on is holding. Two may hold the same one.
        self._holders: dict[Hashable, str] = {}

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._holders.values())

    def take(self, event: Event, pointer: pygame.Vector2) -> None:
        """`pointer` is where the mouse is on the case."""
        match event.type:
            case pygame.KEYDOWN if not event.mod & SHORTCUT:
                is_latin = ord("a") <= event.key <= ord("z")
                by_position = None if is_latin else _BY_POSITION.get(getattr(event, "scancode", 0))
                self._hold(_key_in(event), _KEYBOARD.get(event.key, by_position))
            case pygame.KEYUP:
                self._hold(_key_in(event), None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._hold(_MOUSE, case.button_at(pointer))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._hold(_MOUSE, None)
            case pygame.MOUSEMOTION if self._holders.get(_MOUSE) in case.DIRECTIONS:
                self._hold(_MOUSE, case.nearest_direction(pointer - case.STEERING))
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold((event.instance_id, event.button), _CONTROLLER.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._stick[_AXES.index(event.axis)] = event.value
                self._lean()
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(RuntimeError):  # It has dropped out again already.
                    self._controllers.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._holders.clear()
                self._stick.update(0, 0)

    def _lean(self) -> None:
        leaning = self._holders.get(_STICK)
        if leaning and self._stick.dot(case.DIRECTIONS[leaning]) <= _AXIS_RELEASE:
            self._hold(_STICK, None)
        elif not leaning and max(map(abs, self._stick)) > _AXIS_PRESS:
            self._hold(_STICK, case.nearest_direction(self._stick))

    def _hold(self, holder: Hashable, button: str | None) -> None:
        if button in case.DIRECTIONS:
            # Fingers overlap on arrow keys, but a stick leans one way at a time: the newest wins.
            others = case.DIRECTIONS.keys() - {button}
            self._holders = {key: held for key, held in self._holders.items() if held not in others}
        if button:
            self._holders[holder] = button
        else:
            self._holders.pop(holder, None)


def _key_in(event: Event) -> Hashable:
    """The key itself, whose letter changes if the layout is switched while it is down."""
    return getattr(event, "scancode", 0) or ("key", event.key)
