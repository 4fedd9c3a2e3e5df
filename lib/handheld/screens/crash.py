"""The screens after an unexpected error."""

from handheld.app import App
from handheld.colours import CREAM, ORANGE, PEACH
from handheld.keys import A
from handheld.layout import CENTRED, MIDDLE
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words
from tabletop.types import Task


class Crash(Scene):
    can_pause = False
    guard_ms = 600

    def __init__(self, app: App, kind: type[Exception]) -> None:
        super().__init__(app)
        self.kind = kind

    def paint(self) -> None:
        canvas = self.canvas
        page = words("handheld/crash")
        self.paint_page(page["title"])
        is_missing = issubclass(self.kind, (ImportError, OSError, EOFError))
        canvas.text(page["missing" if is_missing else "error"], MIDDLE, 28, CREAM, CENTRED)
        canvas.text(page["kept"], MIDDLE, 40, CREAM, CENTRED)
        canvas.text(self.kind.__name__, MIDDLE, 64, ORANGE, CENTRED)
        canvas.text(page["details"], MIDDLE, 82, PEACH, CENTRED)
        canvas.text(page["console"], MIDDLE, 92, PEACH, CENTRED)
        self.show_hints(BUTTON_WORDS["home"])

    def press(self, key: int) -> None:
        if key == A:
            # Not on Continue, which may be what went wrong.
            self.stage.leave("handheld.screens.home.Home", False)


class Unreadable(Scene):
    """For a saved game that failed as it was resumed."""

    can_pause = False

    def __init__(self, app: App, package: str, record: str) -> None:
        super().__init__(app)
        self.package = package
        self.record = record

    def paint(self) -> None:
        self.canvas.backdrop("title")

    def think(self) -> Task:
        self.stage.ask("handheld/unreadable-game", None, self.start_afresh)
        yield
        self.stage.leave("handheld.screens.home.Home", False)

    def start_afresh(self) -> None:
        self.app.saves.set_aside(self.record)
        self.stage.enter(self.package)
