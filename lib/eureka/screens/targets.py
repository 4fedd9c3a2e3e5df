"""A row of medals, each with the score that earns it."""

from __future__ import annotations

from micropython import const

from eureka.screens.sprites import ICON_WIDTH
from handheld.art import Sheet
from handheld.colours import LEAF, PEACH
from handheld.layout import GLYPH_TICK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.canvas import Canvas


def paint_targets(
    canvas: Canvas, targets: tuple[int, ...], score: int, x: int, y: int, pitch: int
) -> None:
    icons = Sheet("eureka/icons", ICON_WIDTH)
    for index, target in enumerate(targets):
        left = x + index * pitch
        canvas.stamp(icons, index + 1, left, y)
        end = canvas.number(target, left + ICON_WIDTH + 1, y, LEAF if score >= target else PEACH)
        if score >= target:
            canvas.glyph(GLYPH_TICK, end, y, LEAF)
