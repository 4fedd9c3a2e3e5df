"""The row of keys under the handheld, which can also be clicked, and the status line below it."""

from collections.abc import Collection

import pygame
from pygame import FRect, Surface

from handheld.colours import CREAM, GOLD, INK, STONE
from paydirt.play import case
from paydirt.play.brush import Brush, colour, lettering

TOOLS = {
    pygame.K_F2: "Picture",
    pygame.K_F3: "GIF",
    pygame.K_F4: "Game record",
    pygame.K_F5: "Power",
    pygame.K_F6: "USB",
    pygame.K_F7: "Redraws",
    pygame.K_F8: "Board speed",
    pygame.K_F11: "Full screen",
    pygame.K_MINUS: "Smaller",
    pygame.K_EQUALS: "Larger",
}


class Toolbar:
    """Measured in the window's own pixels, since its lettering stops shrinking at small zooms."""

    def __init__(self, zoom: int) -> None:
        self._letters = max(10, 4 + 3 * zoom)
        self._gap = self._letters // 2
        self._width = case.SIZE[0] * zoom
        self.areas: dict[int, FRect] = {}
        top = case.SIZE[1] * zoom + self._gap
        for row in self._rows():
            left = (self._width - self._row_width(row)) // 2
            for key in row:
                self.areas[key] = FRect(left, top, self._tool_width(key), 2 * self._letters)
                left += self._tool_width(key) + self._gap
            top += 2 * self._letters + self._gap
        self.status_area = FRect(0, top, self._width, self._letters + 2 * self._gap)

    def draw(self, surface: Surface, lit: Collection[int]) -> None:
        brush = Brush(surface, 1)
        for key, area in self.areas.items():
            brush.box(colour(GOLD if key in lit else INK), area, self._gap)
            left = area.x + self._gap
            for words in self._labels(key, key in lit):
                surface.blit(words, words.get_rect(midleft=(left, area.centery + 1)))
                left += words.width

    def draw_status(self, surface: Surface, status: str) -> None:
        centre = (self.status_area.centerx, self.status_area.y + self._letters * 0.75)
        Brush(surface, 1).text(colour(CREAM), status, centre, self._letters)

    def _labels(self, key: int, lit: bool = False) -> list[Surface]:
        name = pygame.key.name(key).upper().replace("=", "+")
        parts = ((f"{name} ", GOLD), (TOOLS[key], STONE))
        return [
            lettering(words, self._letters, tuple(colour(INK if lit else ink)))
            for words, ink in parts
        ]

    def _tool_width(self, key: int) -> int:
        return sum(words.width for words in self._labels(key)) + 2 * self._gap

    def _row_width(self, row: list[int]) -> int:
        return sum(self._tool_width(key) + self._gap for key in row) - self._gap

    def _rows(self) -> list[list[int]]:
        rows: list[list[int]] = [[]]
        for key in TOOLS:
            if self._row_width([*rows[-1], key]) > self._width - 2 * self._gap:
                rows.append([])
            rows[-1].append(key)
        return rows
