"""What the player sees after an unexpected error. It reads no file, in case files are the cause."""

from __future__ import annotations

from micropython import const

from handheld.colours import CREAM, ORANGE, PEACH
from handheld.keys import A
from handheld.layout import CENTRED, MIDDLE
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App

_GUARD_MS = const(600)


class Crash(Scene):
    can_pause = False

    def __init__(self, app: App, kind: type[Exception]) -> None:
        super().__init__(app)
        self._kind = kind
        app.guard(_GUARD_MS)

    def paint(self) -> None:
        canvas = self.canvas
        self.paint_page(b"Cave-in!")
        is_missing = issubclass(self._kind, (ImportError, OSError, EOFError))
        cause = b"Paydirt is only partly installed." if is_missing else b"Something went wrong."
        canvas.text(cause, MIDDLE, 28, CREAM, CENTRED)
        canvas.text(b"Your saves have been kept.", MIDDLE, 40, CREAM, CENTRED)
        canvas.text(self._kind.__name__.encode(), MIDDLE, 64, ORANGE, CENTRED)
        canvas.text(b"The details are on the", MIDDLE, 82, PEACH, CENTRED)
        canvas.text(b"serial console.", MIDDLE, 92, PEACH, CENTRED)
        self.show_hints(b"Home")

    def press(self, key: int) -> None:
        if key == A:
            # Not on Continue, which may be what went wrong.
            self.app.leave("handheld.home.Home", False)
