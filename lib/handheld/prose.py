"""Sets paragraphs. Only scenes that open on request import this, for the library is large."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_pixels
from micropython import const

from handheld.colours import CREAM
from handheld.layout import LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.canvas import Canvas

LEADING = const(LINE + 1)


class _Ruler:
    """As much of a font as line breaking needs. It is its own glyph, so measuring is free."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.shift_x = 0

    def get_glyph(self, code: int) -> _Ruler:
        self.shift_x = self._canvas.glyph_width(code)
        return self


def break_lines(canvas: Canvas, text: str, width: int) -> list[str]:
    lines: list[str] = wrap_text_to_pixels(text, width, _Ruler(canvas))  # type: ignore[arg-type]
    return lines


def paint_lines(canvas: Canvas, lines: list[str], x: int, y: int, ink: int = CREAM) -> None:
    for line in lines:
        canvas.text(line.encode(), x, y, ink)
        y += LEADING
