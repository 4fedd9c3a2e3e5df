"""The first screen when the save file is missing, old, scattered or damaged. It makes another."""

from __future__ import annotations

from micropython import const
from supervisor import reload

from handheld.colours import CREAM, GOLD, PEACH
from handheld.drive import UNPREPARED, has_reloaded_itself
from handheld.layout import CENTRED, MIDDLE, WIDTH
from handheld.new_file import aside_path, replace_file
from handheld.prose import paint_box
from handheld.scene import Scene
from handheld.survey import Survey
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator


class Preparing(Scene):
    can_pause = False

    def paint(self) -> None:
        self.canvas.backdrop("title")

    def think(self) -> Iterator[None]:
        saves = self.app.saves
        fault = Survey(saves.reader).fault if saves.reader else ""
        aside = aside_path(saves.reader) if saves.reader and fault else ""
        if aside:
            section = "foreign-file" if fault == "foreign" else "damaged-file"
            self.stage.ask(words("handheld/" + section, file=aside.lstrip("/")))
            yield
        self.paint_warning()
        yield
        saves.trouble = self.prepare(aside)
        self.stage.leave()

    def paint_warning(self) -> None:
        canvas = self.canvas
        page = words("handheld/preparing")
        paint_box(canvas, 8, 66, WIDTH - 16, 50)
        canvas.text(page["doing"], MIDDLE, 73, CREAM, CENTRED)
        canvas.text(page["warning"], MIDDLE, 86, GOLD, CENTRED)
        canvas.text(page["time"], MIDDLE, 99, PEACH, CENTRED)

    def prepare(self, aside: str) -> str:
        """Reload, which gives back all that this has loaded, or else say what the trouble is."""
        if has_reloaded_itself():
            return UNPREPARED  # It has just been tried, and must not be tried for ever.
        if not self.app.power.is_safe_to_write():
            return "too-flat-to-prepare"
        try:
            if replace_file(self.app.saves, aside):
                reload()
        except OSError:
            return UNPREPARED
        return "no-room"
