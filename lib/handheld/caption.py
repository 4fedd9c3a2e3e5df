"""Pieces of a screen that remember what they show, and redraw only when it changes."""

from __future__ import annotations

from micropython import const

from handheld.colours import CREAM, INK, SAND

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.canvas import Canvas

_GAP = const(3)


class Caption:
    """A short text or a number, on the dark background. Make a new one after painting over it."""

    def __init__(self, canvas: Canvas, x: int, y: int) -> None:
        self._canvas = canvas
        self._x = self._end = x
        self._y = y
        self._shown: bytes | int | None = None
        self._note = b""
        self._ink = CREAM

    def show(
        self, shown: bytes | int, ink: int = CREAM, note: bytes = b"", note_ink: int = SAND
    ) -> None:
        """Show a text, with a quieter `note` after it, or a number with `note` hard against it."""
        if ink == self._ink and note == self._note and shown == self._shown:
            return
        self._shown = shown
        self._ink = ink
        self._note = note
        canvas = self._canvas
        canvas.wipe_text(self._x, self._y, self._end - self._x, INK)
        if isinstance(shown, int):
            self._end = canvas.text(note, canvas.number(shown, self._x, self._y, ink), self._y, ink)
        else:
            self._end = canvas.text(shown, self._x, self._y, ink)
            if note:
                self._end = canvas.text(note, self._end + _GAP, self._y, note_ink)
