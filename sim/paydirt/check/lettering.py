"""Watches the simulator paint, and notices words that do not fit their place."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from handheld.colours import CREAM
from handheld.layout import FOOTER_Y, HEIGHT, LINE, LINE_BREAK, PARAGRAPH_BREAK, WIDTH
from paydirt.machine import Machine

_BREAKS = re.compile(f"[ {LINE_BREAK}{PARAGRAPH_BREAK}]+")


class Text(NamedTuple):
    """Words on the screen, and the box of their ink."""

    left: int
    top: int
    right: int
    bottom: int
    words: str

    def overlaps(self, x: int, y: int, width: int, height: int) -> bool:
        return (
            self.left < x + width and x < self.right and self.top < y + height and y < self.bottom
        )


class Misfit(NamedTuple):
    words: str
    trouble: str
    neighbour: str = ""  # The other words, if it overlaps some.


class WatchedMachine(Machine):
    """Its canvas keeps the `texts` that are on the screen, in the order painted."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.misfits: list[Misfit] = []
        self.on_misfit: Callable[[Misfit], None] = self.misfits.append
        #: Called with the canvas, each Text as it is painted, and its ink.
        self.on_text: Callable[[Any, Text, int], None] | None = None

    def _fresh_globals(self, modules: dict[str, Any]) -> dict[str, Any]:
        namespace = super()._fresh_globals(modules)
        self._importer.on_load["handheld.canvas"] = self._watch_canvas
        self._importer.on_load["handheld.prose"] = self._watch_prose
        return namespace

    def _watch_canvas(self, module: Any) -> None:
        module.Canvas = _watched_canvas(module.Canvas, self)

    def _watch_prose(self, module: Any) -> None:
        set_out = module.Prose.__init__

        def watched(prose: Any, canvas: Any, text: str, *room: int) -> None:
            set_out(prose, canvas, text, *room)
            shown = " ".join(line for line, _ in prose.lines)
            lost = _BREAKS.split(text.strip())[len(_BREAKS.split(shown.strip())) :]
            if lost:
                self.on_misfit(Misfit(text, f'loses its last words, from "{" ".join(lost[:4])}"'))

        module.Prose.__init__ = watched


def _watched_canvas(plain: Any, machine: WatchedMachine) -> type:
    class Canvas(plain):  # type: ignore[misc]
        texts: list[Text] = []

        def _cover(self, *area: int) -> None:
            self.texts = [text for text in self.texts if not text.overlaps(*area)]

        def clear(self, colour: int) -> None:
            self._cover(0, 0, WIDTH, HEIGHT)
            super().clear(colour)

        def backdrop(self, name: str) -> None:
            self._cover(0, 0, WIDTH, HEIGHT)
            super().backdrop(name)

        def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
            self._cover(x, y, width, height)
            super().fill(x, y, width, height, colour)

        def patch(self, x: int, y: int, width: int, height: int, colour: int) -> None:
            # Each hint wipes its own place first, which must not hide that another runs into it.
            intruders = [text for text in self.texts if text.top > FOOTER_Y and text.left < x]
            super().patch(x, y, width, height, colour)
            self.texts += [text for text in intruders if text not in self.texts]

        def stamp(self, sheet: Any, index: int, x: int, y: int) -> None:
            self._cover(x, y, sheet.width, sheet.bitmap.height)
            super().stamp(sheet, index, x, y)

        def text(self, text: Any, x: int, y: int, ink: int = CREAM, align: int = 0) -> int:
            end: int = super().text(text, x, y, ink, align)
            width = self.text_width(text)
            if width > 1:  # The last column is the gap before the next letter.
                words = text if isinstance(text, str) else text.partition(b"\0")[0].decode()
                is_whole = x >= width * align // 2 and end <= WIDTH + 1 and y + LINE <= HEIGHT
                self._note(Text(end - width, y + 1, end - 1, y + LINE - 1, words), is_whole, ink)
            return end

        def _note(self, new: Text, is_whole: bool, ink: int) -> None:
            area = (new.left, new.top, new.right - new.left, new.bottom - new.top)
            under = [text.words for text in self.texts if text.overlaps(*area)]
            if not is_whole:
                machine.on_misfit(Misfit(new.words, "runs off the screen"))
            elif under not in ([], [new.words]):
                machine.on_misfit(Misfit(new.words, "overlaps", under[0]))
            if machine.on_text:
                machine.on_text(self, new, ink)
            if not under:
                self.texts = [*self.texts, new]

    return Canvas
