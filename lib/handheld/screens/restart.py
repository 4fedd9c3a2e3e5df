"""Restarts the board on the way from one game to another, which alone frees the first one's names.

A soft reload would be quicker, but it closes the save file, and so rewrites the drive's directory.
A power cut just then could wipe the drive.
"""

from __future__ import annotations

from microcontroller import reset
from micropython import const

from handheld.app import NEXT_GAME, App
from handheld.layout import DIALOG_TEXT_WIDTH, HEIGHT
from handheld.prose import Prose
from handheld.scene import Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator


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

    def think(self) -> Iterator[None]:
        saves = self.app.saves
        if not saves.trouble:
            saves.write(NEXT_GAME, f"{self.package} {self.record}".encode())
            saves.flush()
        if not saves.trouble:  # Otherwise a restart would lose what is waiting to be saved.
            reset()
        saves.write(NEXT_GAME, b"")
        self.stage.enter(self.package, self.record)
        yield
