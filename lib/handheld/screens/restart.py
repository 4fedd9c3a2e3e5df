"""Restarts on the way from one game to another, which alone frees the first one's names."""

from handheld.app import App
from handheld.drive import restart
from handheld.layout import DIALOG_TEXT_WIDTH, HEIGHT
from handheld.prose import Prose
from handheld.scene import Scene
from handheld.text import words
from tabletop.types import Task


class Restart(Scene):
    can_pause = False

    def __init__(self, app: App, package: str, record: str) -> None:
        super().__init__(app)
        self.package = package
        self.record = record

    def paint(self) -> None:
        page = words("handheld/restart")
        self.paint_page(page["title"])
        Prose(self.canvas, page["text"], DIALOG_TEXT_WIDTH, HEIGHT).paint(8, 48)

    def think(self) -> Task:
        restart(self.app.saves, f"{self.package} {self.record}")
        self.stage.enter(self.package, self.record)
        yield
