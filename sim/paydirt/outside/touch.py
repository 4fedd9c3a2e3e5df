"""What a finger or the mouse means on the picture. Places are in the game's pixels."""

from __future__ import annotations

from collections import namedtuple
from typing import Any

from paydirt.standins.hardware import HEIGHT, WIDTH

#: A key, and the x, y, width and height of the hint that says what it does.
Hint = namedtuple("Hint", ("key", "box"))

# As handheld.scene paints them. The build inlines its constants, so they cannot be read from there.
_FOOTER_Y = 119
_HINT_X = (("a", 1), ("b", 48), ("select", 89))
_START_X = 133
_GLYPH_A = 19

_SHORTEST_SWIPE = 10
_SLACK = 3  # A finger this far to the side of a hint still counts.
_RIM = 14  # So does one this far below the picture. One above it may be meant for something else.


def hints(app: Any) -> list[Hint]:
    """Those along the bottom of the picture."""
    scene = app and app.scene
    if not scene:
        return []
    spans = [
        (key, x, app.canvas.glyph_width(_GLYPH_A + place) + app.canvas.text_width(words))
        for place, ((key, x), words) in enumerate(zip(_HINT_X, scene._hints))  # noqa: B905
        if words
    ]
    if scene.can_pause:
        spans.append(("start", _START_X, WIDTH - _START_X))
    return [Hint(key, (x, _FOOTER_Y, width, HEIGHT - _FOOTER_Y)) for key, x, width in spans]


def key_for(app: Any, start: tuple[int, int], end: tuple[int, int]) -> str:
    """A direction for a swipe, a button for a tap on its hint, and otherwise ""."""
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) >= max(abs(down), _SHORTEST_SWIPE):
        return "right" if across > 0 else "left"
    if abs(down) >= _SHORTEST_SWIPE:
        return "down" if down > 0 else "up"
    x, y = start
    if _FOOTER_Y <= y < HEIGHT + _RIM:
        for slack in (0, _SLACK):
            for key, (left, _, width, _) in hints(app):
                if left - slack <= x < left + width + slack:
                    return str(key)
    return ""


def suggestion(app: Any) -> Hint | None:
    """What to point out to someone whose tap did nothing."""
    if getattr(app and app.scene, "is_latched", False):
        # A cover that no tapping may lift. Its footer is a sentence that asks for Up.
        return Hint("up", (1, _FOOTER_Y, _START_X - 2, HEIGHT - _FOOTER_Y))
    shown = hints(app)
    return shown[0] if shown else None
