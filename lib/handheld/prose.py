"""Sets paragraphs, and the boxes for them. The build has broken most into lines already."""

from micropython import const

from handheld.canvas import Canvas
from handheld.colours import CAVE, CREAM, INK, SAND
from handheld.layout import LINE, LINE_BREAK, PARAGRAPH_BREAK

_LEADING = LINE + 1
_PARAGRAPH_GAP = const(3)


def paint_box(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    for top in (y, y + height - 2):
        canvas.fill(x, top, width, 2, INK)
    for left in (x, x + width - 1):
        canvas.fill(left, y, 1, height, INK)
    canvas.fill(x + 2, y + 2, width - 4, height - 4, CAVE)
    canvas.outline(x + 1, y + 1, width - 2, height - 2, SAND)


class Prose:
    """A text broken into lines, as many of them as fit in `room` pixels of height."""

    def __init__(self, canvas: Canvas, text: str, width: int, room: int) -> None:
        self.height = 0
        self.canvas = canvas
        self.lines: list[tuple[str, int]] = []
        for paragraph in text.split(PARAGRAPH_BREAK):
            self.height += _PARAGRAPH_GAP if self.lines else 0
            lines = paragraph.split(LINE_BREAK)
            if max(map(canvas.text_width, lines)) > width:  # A long name has been filled in.
                lines = self._break_again(" ".join(lines), width)
            for line in lines:
                if self.height + LINE <= room:
                    self.lines.append((line, self.height))
                    self.height += _LEADING

    def _break_again(self, paragraph: str, width: int) -> list[str]:
        """Adafruit's wrapper, which the build uses, would cost the board 85 names."""
        lines: list[str] = []
        for word in paragraph.split():
            if lines and self.canvas.text_width(lines[-1] + " " + word) <= width:
                lines[-1] += " " + word
            else:
                lines.append(word)
        return lines

    def paint(self, x: int, y: int, ink: int = CREAM) -> None:
        for line, offset in self.lines:
            self.canvas.text(line, x, y + offset, ink)
