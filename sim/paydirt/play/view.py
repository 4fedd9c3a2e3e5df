"""Paints the window, and only those parts of it that have changed."""

from typing import NamedTuple

import pygame
from pygame import Color, FRect, Surface, Vector2

from handheld.colours import CREAM, INK, RED
from paydirt.outside.touch import Hint
from paydirt.play import LARGEST_ZOOM, case
from paydirt.play.brush import Brush, colour, paragraph
from paydirt.play.toolbar import Toolbar
from paydirt.standins.hardware import Hardware

_OUTLINE = Color("magenta")
_LARGEST_DEFAULT_ZOOM = 5
_SHARE_OF_DESKTOP = 0.9


class Tools(NamedTuple):
    lit: frozenset[int]
    status: str
    pointed_out: Hint | None
    error: str


class Screen(NamedTuple):
    rgb: bytes
    backlight: float
    outlines: tuple[tuple[int, int, int, int], ...]


def size_for(zoom: int) -> Vector2:
    """Of a window that just holds the handheld and the tools."""
    return Vector2(Toolbar(zoom).status_area.bottomright)


def default_zoom() -> int:
    desktop = Vector2(pygame.display.get_desktop_sizes()[0])
    return min(_zoom_within(desktop * _SHARE_OF_DESKTOP), _LARGEST_DEFAULT_ZOOM)


def _zoom_within(room: Vector2) -> int:
    """A whole number, so that every one of the game's pixels is the same size."""
    zoom = max(1, min(int(room.x // case.SIZE[0]), LARGEST_ZOOM))
    while zoom > 1 and size_for(zoom).y > room.y:
        zoom -= 1
    return zoom


class View:
    """For the window at its present `size`, with the handheld as large as fits, in the middle."""

    def __init__(self, size: tuple[int, int], hardware: Hardware) -> None:
        self.size = size
        self.zoom = _zoom_within(Vector2(size))
        self.toolbar = Toolbar(self.zoom)
        self._hardware = hardware
        self._surface = Surface(size_for(self.zoom))
        self._corner = (Vector2(size) - self._surface.size) // 2
        self._brush = Brush(self._surface, self.zoom)
        case.draw_body(self._brush)
        self._backdrop = self._surface.copy()
        self._outside: object = None
        self._screen: Screen | None = None

    def on_case(self, position: tuple[int, int]) -> Vector2:
        return (position - self._corner) / self.zoom

    def tool_at(self, position: tuple[int, int]) -> int | None:
        """The key of the tool under `position`. The switch and the plug count as theirs."""
        sockets = {pygame.K_F5: case.SWITCH, pygame.K_F6: case.PLUG}
        for key, area in sockets.items():
            if area.inflate(4, 14).collidepoint(self.on_case(position)):
                return key
        tools = self.toolbar.areas
        return next((k for k in tools if tools[k].collidepoint(position - self._corner)), None)

    def show(self, window: Surface, tools: Tools, screen: Screen) -> None:
        hardware = self._hardware
        outside = (tools, frozenset(hardware.held), tuple(hardware.lights), hardware.powered)
        is_overlaid = bool(tools.pointed_out or tools.error)
        if outside != self._outside or is_overlaid and screen != self._screen:
            self._paint_all(tools, screen)
            window.fill(self._backdrop.get_at((0, 0)))
            window.blit(self._surface, self._corner)
            pygame.display.flip()
        elif screen != self._screen:
            self._paint_screen(screen)
            area = self._brush.pixels(case.SCREEN)
            pygame.display.update(window.blit(self._surface, self._corner + area.topleft, area))
        self._outside, self._screen = outside, screen

    def _paint_all(self, tools: Tools, screen: Screen) -> None:
        self._surface.blit(self._backdrop)
        case.draw_moving_parts(self._brush, self._hardware)
        self.toolbar.draw(self._surface, tools.lit)
        self.toolbar.draw_status(self._surface, tools.status)
        self._paint_screen(screen)
        if hint := tools.pointed_out:
            case.draw_ring(self._brush, hint.key)
            box = self._brush.pixels(FRect(hint.box).move(case.SCREEN.topleft).inflate(4, 4))
            pygame.draw.rect(self._surface, "white", box, self.zoom, 3 * self.zoom)
        if tools.error:
            self._paint_error(tools.error)

    def _paint_screen(self, screen: Screen) -> None:
        glass = case.draw_screen(self._brush, screen.rgb, screen.backlight)
        for outline in screen.outlines:
            edges = [side * self.zoom for side in outline]
            pygame.draw.rect(glass, _OUTLINE, edges, width=(self.zoom + 1) // 2)

    def _paint_error(self, error: str) -> None:
        margin = 6 * self.zoom
        words = paragraph(error, 7 * self.zoom, colour(CREAM), self._surface.width - 6 * margin)
        place = words.get_rect(center=Vector2(case.SCREEN.center) * self.zoom)
        panel = place.inflate(2 * margin, 2 * margin)
        pygame.draw.rect(self._surface, colour(INK), panel, 0, margin)
        pygame.draw.rect(self._surface, colour(RED), panel, 2 * self.zoom, margin)
        self._surface.blit(words, place)
