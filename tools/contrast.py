"""Holds text to the contrast of WCAG 2 level AA, against the pixels that really surround it."""

from functools import cache
from typing import Any

from handheld.layout import HEIGHT, LETTER_HEIGHT, WIDTH
from paydirt.machine.renderer import _cut

LEAST_CONTRAST = 4.5


@cache
def luminance(shade: int) -> float:
    channels = [value / 255 for value in shade.to_bytes(3, "big")]
    red, green, blue = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    ]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(canvas: Any, ink: int, paper: int) -> float:  # noqa: ANN401
    """Between two colours, in the shades that the canvas has for them now."""
    darker, lighter = sorted(luminance(canvas.palette[colour]) for colour in (ink, paper))
    return (lighter + 0.05) / (darker + 0.05)


def check_contrast(canvas: Any, words: str, x: int, y: int, ink: int) -> None:  # noqa: ANN401
    """For the text that `canvas` has just painted, with its top left pixel at x and y."""
    width = min(canvas.text_width(words), WIDTH - x)
    left, top = max(0, x - 1), max(0, y - 1)
    right, bottom = min(WIDTH, x + width + 1), min(HEIGHT, y + LETTER_HEIGHT + 1)
    around = _pixels(canvas.bitmap, left, top, right, bottom)
    stencil = _pixels(canvas._stencil, 0, 0, width, LETTER_HEIGHT)
    is_all_its_own = around.count(ink) == stencil.count(ink)
    if is_all_its_own and all(
        contrast(canvas, ink, c) >= LEAST_CONTRAST for c in set(around) - {ink}
    ):
        return  # The quick way, and by far the commonest.
    strokes = {(x + at % width, y + at // width) for at, colour in enumerate(stencil) if colour}
    beside = {
        (sx + dx, sy + dy) for sx, sy in strokes for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
    }
    for bx, by in beside - strokes:
        if left <= bx < right and top <= by < bottom:
            paper = around[(by - top) * (right - left) + bx - left]
            ratio = contrast(canvas, ink, paper)
            assert ratio >= LEAST_CONTRAST, (
                f"{words} is faint at {bx},{by}: colour {ink} on {paper} is {ratio:.1f} to 1"
            )


def _pixels(bitmap: Any, left: int, top: int, right: int, bottom: int) -> bytes:  # noqa: ANN401
    """From behind the stand-in, which would charge the game for every pixel read."""
    return _cut(bitmap._core, left, top, right - left, bottom - top)
