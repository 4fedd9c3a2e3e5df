"""The window's loop: take events, run a frame, wait for the real clock, and show the result."""

import os
import sys
import time

import pygame
from pygame.event import Event

from paydirt.errors import UserError
from paydirt.play import LARGEST_ZOOM, case
from paydirt.play.captures import Captures
from paydirt.play.driver import Driver
from paydirt.play.hands import Hands
from paydirt.play.inputs import Inputs
from paydirt.play.presses import BOARD_SPEED, POWER, USB
from paydirt.play.reloading import Reloader, summary_of
from paydirt.play.speaker import Speaker
from paydirt.play.view import Screen, Tools, View, default_zoom, size_for

_SWITCH_KEYS = {pygame.K_F5: POWER, pygame.K_F6: USB, pygame.K_F8: BOARD_SPEED}
_MESSAGE_SECONDS = 4
_MOST_CATCH_UP_SECONDS = 0.05


class Window:
    def __init__(self, driver: Driver, zoom: int | None, reloader: Reloader | None = None) -> None:
        self._driver = driver
        self._reloader = reloader
        self._error = self._traceback = ""
        self._hardware = driver.machine.hardware
        self._captures = Captures(driver.machine)
        self._shows_redraws = False
        self._redrawn: tuple[tuple[int, int, int, int], ...] = ()
        self._pixels_at_press = 0
        self._rgb = bytes(driver.machine.rgb())
        self._message, self._message_ends = "", 0.0
        _open_display()
        self._hands = Hands(driver)
        self._is_full_screen = False
        self._zoom = zoom or default_zoom()  # Of the window, when it does not fill the screen.
        self._set_mode()
        self._show()
        # Finding sound cards and controllers can be slow, so the picture comes first.
        self._inputs = Inputs()
        self._speaker = Speaker()

    def run(self) -> None:
        """Until the window is closed."""
        due = time.monotonic()
        try:
            while self._take_events():
                self._follow_edits()
                self._hands.type_on()
                hurry = (
                    self._driver.has_unseen_input and BOARD_SPEED not in self._driver.switched_on
                )
                seconds = self._run_frame() / 1000
                now = time.monotonic()
                due = now if hurry else max(due + seconds, now - _MOST_CATCH_UP_SECONDS)
                time.sleep(max(0, due - now))
                self._show()
        finally:
            if self._captures.gif:
                self._captures.toggle_gif()
            self._speaker.cut()

    def _follow_edits(self) -> None:
        """An error covers the picture until the next press, or until the files are put right."""
        try:
            if self._reloader and self._reloader.look():
                self._error = self._traceback = ""
                self._rgb = bytes(self._driver.machine.rgb())
                self._speaker.cut()
                self._say("Reloaded")
        except UserError as error:
            self._error = str(error)
            print(f"error: {error}", file=sys.stderr)
        if self._driver.error is not self._traceback:
            self._traceback = self._driver.error
            self._error = self._traceback and summary_of(self._traceback)

    def _run_frame(self) -> int:
        hardware = self._hardware
        sent, powered = hardware.pixels_sent, hardware.powered
        milliseconds = self._driver.frame()
        if hardware.pixels_sent != sent or hardware.powered != powered:
            self._rgb = bytes(self._driver.machine.rgb())
            self._redrawn = tuple(hardware.tally.areas)
        self._speaker.play(hardware.notes)
        hardware.notes.clear()
        if not hardware.powered:
            self._speaker.cut()
        self._say(self._captures.film(milliseconds))
        return milliseconds

    def _take_events(self) -> bool:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if self._hands.take_typing(event):
                continue
            if event.type == pygame.KEYDOWN:
                self._use_tool(event.key)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._use_tool(self._view.tool_at(event.pos))
            elif event.type == pygame.WINDOWEXPOSED:
                pygame.display.flip()
            self._use_buttons(event)
        return True

    def _use_buttons(self, event: Event) -> None:
        before = self._inputs.held
        pointer = self._view.on_case(getattr(event, "pos", (0, 0)))
        self._hands.take_mouse(event, pointer)
        self._inputs.take(event, pointer)
        for button in sorted(before - self._inputs.held):
            self._driver.request(button, False)
        for button in self._inputs.held - before:
            self._driver.request(button, True)
            self._pixels_at_press = self._hardware.pixels_sent
            self._error = ""

    def _use_tool(self, key: int | None) -> None:
        match key:
            case pygame.K_F2:
                self._say(self._captures.picture())
            case pygame.K_F3:
                self._say(self._captures.toggle_gif())
            case pygame.K_F4:
                self._say(self._captures.record())
            case pygame.K_F7:
                self._shows_redraws = not self._shows_redraws
            case pygame.K_F11:
                self._is_full_screen = not self._is_full_screen
                self._set_mode()
            case pygame.K_MINUS | pygame.K_KP_MINUS:
                self._zoom_to(self._view.zoom - 1)
            case pygame.K_EQUALS | pygame.K_PLUS | pygame.K_KP_PLUS:
                self._zoom_to(self._view.zoom + 1)
            case int() if key in _SWITCH_KEYS:
                switch = _SWITCH_KEYS[key]
                self._driver.request(switch, switch not in self._driver.switched_on)

    def _zoom_to(self, zoom: int) -> None:
        if 1 <= zoom <= LARGEST_ZOOM:
            self._zoom, self._is_full_screen = zoom, False
            self._set_mode()

    def _set_mode(self) -> None:
        if self._is_full_screen:
            window = pygame.display.set_mode(flags=pygame.FULLSCREEN)
        else:
            window = pygame.display.set_mode(size_for(self._zoom), pygame.RESIZABLE)
        self._view = View(window.size, self._hardware)

    def _say(self, message: str) -> None:
        if message:
            self._message, self._message_ends = message, time.monotonic() + _MESSAGE_SECONDS

    def _show(self) -> None:
        hardware = self._hardware
        lit = {key: switch in self._driver.switched_on for key, switch in _SWITCH_KEYS.items()}
        lit |= {pygame.K_F3: bool(self._captures.gif), pygame.K_F7: self._shows_redraws}
        lit[pygame.K_F11] = self._is_full_screen
        window = pygame.display.get_surface()
        assert window
        if window.size != self._view.size:
            self._view = View(window.size, hardware)
        lit_keys = frozenset(key for key in lit if lit[key])
        self._view.show(
            window,
            Tools(lit_keys, self._status(), self._hands.pointed_out, self._error),
            Screen(self._rgb, hardware.brightness, self._redrawn if self._shows_redraws else ()),
        )

    def _status(self) -> str:
        if time.monotonic() < self._message_ends:
            return self._message
        if self._shows_redraws:
            last = sum(width * height for _, _, width, height in self._redrawn)
            since = self._hardware.pixels_sent - self._pixels_at_press
            return f"{last:,} pixels in the last redraw, {since:,} since the last press"
        if self._driver.is_playing_back:
            return "Playing back presses"
        if not self._hardware.powered:
            return "Switched off; F5 switches on"
        if self._driver.machine.app is None:
            return "The game has stopped; the terminal says why. Saving a file starts it again"
        return ""


def _open_display() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"cannot open a window ({error}); --headless needs none") from None
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise UserError("cannot open a window (there is no display); --headless needs none")
    pygame.display.set_caption("Paydirt")
    pygame.display.set_icon(case.icon())
