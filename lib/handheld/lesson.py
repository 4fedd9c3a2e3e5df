"""Steps a player through a lesson, on a game's real play screen."""

from micropython import const

from handheld.app import App
from handheld.text import phrase
from tabletop.types import Action

READ_ONLY = const(-1)  # In place of a move, for a step that is only a page to read.


class Lesson:
    """Each step is a page to show first, a key in the book's [reminders], and the move awaited.

    The page and the key may be "". `scene` is the path of the screen that plays the lesson: it
    calls `think` whenever it is the learner's turn, and makes only moves that `accepts` lets by.
    A page is a dialog, unless the game names a scene of its own as `teller`, to open with its key.
    """

    def __init__(
        self,
        app: App,
        scene: str,
        book: str,
        steps: tuple[tuple[str, str, int], ...],
        finish: Action,
        teller: str = "",
    ) -> None:
        self.teller = teller
        self.scene = scene
        self.finish = finish
        self.reminder = ""
        self.move = READ_ONLY  # Nothing is accepted until its step has been told.
        self.is_astray = False  # Whether the last move tried was the wrong one.
        self.app = app
        self.book = book
        self.steps = iter(steps)

    def think(self) -> bool:
        """Go on to the next step unless a move is awaited, and say whether it did."""
        if self.move != READ_ONLY:
            return False
        for page, reminder, move in self.steps:  # One step.
            self.move = move
            self.reminder = phrase(self.book + "/reminders", reminder) if reminder else ""
            if page:
                self.tell(page)
            return True
        self.finish()
        return False

    def tell(self, page: str) -> None:
        if self.teller:
            self.app.stage.open(self.teller, page)
        else:
            self.app.stage.ask(self.book + "/" + page)

    def accepts(self, move: int) -> bool:
        self.is_astray = move != self.move
        if self.is_astray:
            self.app.sound.play("handheld/refuse")
        else:
            self.move = READ_ONLY
        return not self.is_astray
