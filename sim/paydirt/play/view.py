"""Paints the window, and only those parts of it that have changed."""

from typing import NamedTuple

import pygame
from pygame import Color, Vector2

from handheld.colours import BLUE, INK
from paydirt.play import case
from paydirt.play.brush import Brush, colour
from paydirt.play.toolbar import Toolbar
from paydirt.standins.hardware import HEIGHT, WIDTH

_OUTLINE = Color("magenta")
_LARGEST_DEFAULT_ZOOM = 5
_SHARE_OF_DESKTOP = 0.9
_TOOLBAR_HEIGHT = 22


class Outside(NamedTuple):
    """The case and the toolbar."""

    held: frozenset[str]
    lights: tuple[tuple[int, int, int], ...]
    lit_tools: frozenset[int]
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
    def __init__(self, zoom: int, has_stick: bool) -> None:
        self.zoom = zoom
        self.toolbar = Toolbar(zoom)
        self._has_stick = has_stick
        self._surface = pygame.display.set_mode(Vector2(self.toolbar.status_area.bottomright))
        self._brush = Brush(self._surface, zoom)
        self._backdrop = self._paint_backdrop()
        self._outside: Outside | None = None
        self._screen: Screen | None = None

    def tool_at(self, position: tuple[int, int]) -> int | None:
        """The key of the tool under `position`. The switch and the plug count as theirs."""
        sockets = {pygame.K_F5: case.SWITCH, pygame.K_F6: case.PLUG}
        for key, area in sockets.items():
            if self._brush.pixels(area.inflate(4, 14)).collidepoint(position):
                return key
        tools = self.toolbar.areas
        return next((key for key in tools if tools[key].collidepoint(position)), None)

    def show(self, outside: Outside, screen: Screen) -> None:
        if outside != self._outside:
            self._paint_outside(outside)
            self._paint_screen(screen)
            pygame.display.flip()
        elif screen != self._screen:
            pygame.display.update(self._paint_screen(screen))
        self._outside, self._screen = outside, screen

    def _paint_backdrop(self) -> pygame.Surface:
        self._surface.fill(colour(BLUE).lerp(colour(INK), 0.72))
        case.draw_body(self._brush)
        return self._surface.copy()

    def _paint_outside(self, outside: Outside) -> None:
        self._surface.blit(self._backdrop)
        lit = outside.lit_tools
        case.draw_sockets(self._brush, powered=pygame.K_F5 in lit, plugged_in=pygame.K_F6 in lit)
        case.draw_controls(self._brush, outside.held, self._has_stick)
        case.draw_lights(self._brush, outside.lights)
        self.toolbar.draw(self._surface, lit)
        self.toolbar.draw_status(self._surface, outside.status)

    def _paint_screen(self, screen: Screen) -> pygame.Rect:
        picture = pygame.image.frombytes(screen.rgb, (WIDTH, HEIGHT), "RGB").convert()
        # The eye adapts: a backlight at a quarter of its power looks far more than a quarter lit.
        level = round(255 * screen.backlight**0.3)
        picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        area = self._brush.pixels(case.SCREEN)
        glass = self._surface.subsurface(area)
        pygame.transform.scale(picture, area.size, glass)
        for outline in screen.outlines:
            edges = [side * self.zoom for side in outline]
            pygame.draw.rect(glass, _OUTLINE, edges, width=(self.zoom + 1) // 2)
        return area
