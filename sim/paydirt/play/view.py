"""Paints the window, and only those parts of it that have changed."""

from typing import NamedTuple

import pygame
from pygame import Color, Vector2

from paydirt.play import case
from paydirt.play.brush import Brush
from paydirt.play.toolbar import Toolbar
from paydirt.standins.hardware import Hardware

_OUTLINE = Color("magenta")
_LARGEST_DEFAULT_ZOOM = 5
_SHARE_OF_DESKTOP = 0.9
_TOOLBAR_HEIGHT = 22


class Tools(NamedTuple):
    lit: frozenset[int]
    status: str


class Screen(NamedTuple):
    rgb: bytes
    backlight: float
    outlines: tuple[tuple[int, int, int, int], ...]


def fitting_zoom() -> int:
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / case.SIZE[0], height / (case.SIZE[1] + _TOOLBAR_HEIGHT))
    return max(1, min(int(room * _SHARE_OF_DESKTOP), _LARGEST_DEFAULT_ZOOM))


class View:
    def __init__(self, zoom: int, hardware: Hardware) -> None:
        self.zoom = zoom
        self.toolbar = Toolbar(zoom)
        self._hardware = hardware
        self._surface = pygame.display.set_mode(Vector2(self.toolbar.status_area.bottomright))
        self._brush = Brush(self._surface, zoom)
        case.draw_body(self._brush)
        self._backdrop = self._surface.copy()
        self._outside: object = None
        self._screen: Screen | None = None

    def tool_at(self, position: tuple[int, int]) -> int | None:
        """The key of the tool under `position`. The switch and the plug count as theirs."""
        sockets = {pygame.K_F5: case.SWITCH, pygame.K_F6: case.PLUG}
        for key, area in sockets.items():
            if self._brush.pixels(area.inflate(4, 14)).collidepoint(position):
                return key
        tools = self.toolbar.areas
        return next((key for key in tools if tools[key].collidepoint(position)), None)

    def show(self, tools: Tools, screen: Screen) -> None:
        hardware = self._hardware
        outside = (tools, frozenset(hardware.held), tuple(hardware.lights), hardware.powered)
        if outside != self._outside:
            self._surface.blit(self._backdrop)
            case.draw_moving_parts(self._brush, hardware)
            self.toolbar.draw(self._surface, tools.lit)
            self.toolbar.draw_status(self._surface, tools.status)
            self._paint_screen(screen)
            pygame.display.flip()
        elif screen != self._screen:
            self._paint_screen(screen)
            pygame.display.update(self._brush.pixels(case.SCREEN))
        self._outside, self._screen = outside, screen

    def _paint_screen(self, screen: Screen) -> None:
        glass = case.draw_screen(self._brush, screen.rgb, screen.backlight)
        for outline in screen.outlines:
            edges = [side * self.zoom for side in outline]
            pygame.draw.rect(glass, _OUTLINE, edges, width=(self.zoom + 1) // 2)
