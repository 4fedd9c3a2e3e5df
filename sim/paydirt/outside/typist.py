"""Types on the game's keyboard as a player would, by steering to each letter and pressing A."""

from __future__ import annotations

from typing import Any

_ARROWS = ("up", "down", "left", "right")
_BUTTON_KEYS = ("x", "z", " ")
_DELETE, _FINISH = "backspace", "enter"


class Typist:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        #: The keyboard that the player last steered on by the arrows, if they have not typed since.
        self._steered: object = None

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def take(self, app: Any, key: str) -> bool:
        """Whether a key of the computer's is for typing. It is one character, or a key's name.

        To someone who steers to the letters, X, Z and Space are still the buttons.
        """
        keyboard = _keyboard(app)
        if keyboard is None:
            return False
        if key in _ARROWS:
            self._steered = keyboard
        is_button = self._steered is keyboard and key.lower() in _BUTTON_KEYS
        is_character = len(key) == 1 and " " <= key <= "~"
        if is_button or not (is_character or key in (_DELETE, _FINISH)):
            return False
        if is_character:
            self._steered = None
            key = key.upper()
        # Others, such as the hyphen in a code, have no key, and are passed over.
        if key in (_DELETE, _FINISH) or key in keyboard.letters:
            self._waiting.append(key)
        return True

    def next_key(self, app: Any) -> str:
        """The button to tap now, or "". Ask again only once the game has seen that one."""
        if not self._waiting:
            return ""
        keyboard = _keyboard(app)
        if keyboard is None:
            self._waiting.clear()
            return ""
        if app.busy:
            return ""
        if app.power.is_dim:
            return "up"  # The press that lights the screen does nothing else.
        wanted = self._waiting[0]
        if wanted in keyboard.letters:
            if step := _step_towards(keyboard, keyboard.letters.index(wanted)):
                return step
        self._waiting.pop(0)
        if wanted == _DELETE:
            return "b" if keyboard.typed else ""  # With nothing to delete, B would leave.
        return "start" if wanted == _FINISH else "a"


def _keyboard(app: Any) -> Any:
    scene = app and app.scene
    return scene if type(scene).__name__ in ("Keyboard", "Naming") else None


def _step_towards(keyboard: Any, place: int) -> str:
    """Rows come first, since the last may be short."""
    row, column = divmod(keyboard.cursor, keyboard.columns)
    wanted_row, wanted_column = divmod(place, keyboard.columns)
    if row != wanted_row:
        return "down" if row < wanted_row else "up"
    if column != wanted_column:
        return "right" if column < wanted_column else "left"
    return ""
