"""Smooth shapes and lettering, measured in pixels of the handheld's screen whatever the zoom."""

from collections.abc import Sequence
from functools import cache, lru_cache

import pygame
from PIL import Image
from pygame import Color, FRect, Surface

from handheld.colours import COLOUR_COUNT
from paydirt import GAME_ROOT

Point = tuple[float, float]

_SMALLEST_TEXT = 8
_OVERSIZE = 3


@cache
def colour(index: int) -> Color:
    """One of the game's own colours, as named in `handheld.colours`."""
    with Image.open(GAME_ROOT / "assets/art/palette.bmp") as picture:
        values = (picture.getpalette() or [])[: COLOUR_COUNT * 3]
    return Color(values[index * 3 : index * 3 + 3])


@lru_cache(maxsize=256)
def lettering(words: str, pixels: int, ink: tuple[int, ...]) -> Surface:
    """`words` about `pixels` high, but never too small to read."""
    # Drawn large and shrunk, because at small sizes this font's spacing is uneven.
    large = _font(max(pixels, _SMALLEST_TEXT) * _OVERSIZE).render(words, True, ink)
    return pygame.transform.smoothscale_by(large, 1 / _OVERSIZE)


def paragraph(words: str, pixels: int, ink: Color, width: int) -> Surface:
    """`words` broken into lines of at most `width` pixels."""
    font = _font(max(pixels, _SMALLEST_TEXT) * _OVERSIZE)
    large = font.render(words, True, ink, wraplength=width * _OVERSIZE)
    return pygame.transform.smoothscale_by(large, 1 / _OVERSIZE)


@cache
def _font(pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(pygame.font.get_default_font(), pixels)


class Brush:
    def __init__(self, surface: Surface, zoom: int) -> None:
        self.surface = surface
        self.zoom = zoom

    def pixels(self, area: FRect) -> pygame.Rect:
        return pygame.Rect([round(side * self.zoom) for side in area])

    def disc(self, ink: Color, centre: Point, radius: float) -> None:
        pygame.draw.aacircle(self.surface, ink, self._point(centre), round(radius * self.zoom))

    def box(self, ink: Color, area: FRect, rounding: float = 0) -> None:
        whole = self.pixels(area)
        radius = min(round(rounding * self.zoom), (min(whole.size) - 1) // 2)
        inner = whole.inflate(-2 * radius, -2 * radius)
        if radius:
            for x in (inner.left, inner.right - 1):
                for y in (inner.top, inner.bottom - 1):
                    pygame.draw.aacircle(self.surface, ink, (x, y), radius)
        self.surface.fill(ink, whole.inflate(-2 * radius, 0).clip(self.surface.get_rect()))
        self.surface.fill(ink, whole.inflate(0, -2 * radius).clip(self.surface.get_rect()))

    def polygon(self, ink: Color, corners: Sequence[Point]) -> None:
        points = [self._point(corner) for corner in corners]
        pygame.draw.aalines(self.surface, ink, True, points)
        pygame.draw.polygon(self.surface, ink, points)

    def text(self, ink: Color, words: str, centre: Point, height: float) -> None:
        letters = lettering(words, round(height * self.zoom), tuple(ink))
        self.surface.blit(letters, letters.get_rect(center=self._point(centre)))

    def _point(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.zoom), round(point[1] * self.zoom)
