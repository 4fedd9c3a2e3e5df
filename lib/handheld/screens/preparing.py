"""The first screen when the save file is missing, old, scattered or damaged. It makes another."""

from supervisor import reload

from handheld.colours import CREAM, GOLD, PEACH
from handheld.layout import CENTRED, MIDDLE, WIDTH
from handheld.new_file import aside_path, replace_file
from handheld.prose import paint_box
from handheld.scene import Scene
from handheld.text import words
from tabletop.types import Task


class Preparing(Scene):
    can_pause = False

    def paint(self) -> None:
        self.canvas.backdrop("title")

    def think(self) -> Task:
        saves = self.app.saves
        aside = aside_path(saves.reader)
        if aside:
            section = "damaged-file" if saves.places else "foreign-file"
            self.stage.ask(words("handheld/" + section, file=aside.lstrip("/")))
            yield
        self.paint_warning()
        yield
        try:
            replace_file(saves, aside)
            reload()  # To take up the new file, and forget the names of all this code.
        except OSError:
            self.stage.leave()

    def paint_warning(self) -> None:
        canvas = self.canvas
        page = words("handheld/preparing")
        paint_box(canvas, 8, 66, WIDTH - 16, 50)
        canvas.text(page["doing"], MIDDLE, 73, CREAM, CENTRED)
        canvas.text(page["warning"], MIDDLE, 86, GOLD, CENTRED)
        canvas.text(page["time"], MIDDLE, 99, PEACH, CENTRED)
