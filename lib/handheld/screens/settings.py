"""The page of settings. Outside a game it is the pause menu, so there it offers help too."""

from micropython import const

from handheld.app import App
from handheld.colours import CREAM, GOLD, INK, PEACH
from handheld.keys import LEFT, RIGHT, A
from handheld.layout import GLYPH_LEFT, GLYPH_RIGHT
from handheld.lights import GOLDEN
from handheld.scene import BUTTON_WORDS
from handheld.screens.pause import Pause
from handheld.settings import SETTINGS, Setting, change
from handheld.text import words

_WORDS = words("handheld/pause")
_SPEEDS = ("slow", "normal", "fast")
_VALUE_X = const(108)
_VALUE_WIDTH = const(36)


class Settings(Pause):
    title = _WORDS["settings"]

    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app, topic)
        self.items = [(BUTTON_WORDS["back"], self.back)]
        if not self.session:
            self.items.append((_WORDS["help"], self.open_help))
        self.items += [(_WORDS[setting.name], self.back) for setting in SETTINGS]

    def describe(self) -> None:
        action = "change" if self._setting_at(self.cursor) else "choose"
        self.show_hints(BUTTON_WORDS[action], BUTTON_WORDS["back"])

    def decorate(self, index: int, y: int) -> None:
        setting = self._setting_at(index)
        if not setting:
            return
        canvas = self.canvas
        level = self.app.settings[setting.name]
        if index == self.cursor:
            canvas.glyph(GLYPH_LEFT, _VALUE_X - 7, y, GOLD)
            canvas.glyph(GLYPH_RIGHT, _VALUE_X + _VALUE_WIDTH + 2, y, GOLD)
        if setting.name == "speed" or not level:
            name = _WORDS[_SPEEDS[level] if setting.name == "speed" else "off"]
            canvas.text(name, _VALUE_X, y, CREAM if index == self.cursor else PEACH)
            return
        pitch = _VALUE_WIDTH // setting.highest
        for step in range(setting.highest):
            canvas.fill(_VALUE_X + step * pitch, y + 1, pitch - 1, 7, GOLD if step < level else INK)

    def press(self, key: int) -> None:
        setting = self._setting_at(self.cursor)
        if setting and key in (A, LEFT, RIGHT):
            self.change(setting, key)
        else:
            super().press(key)

    def _setting_at(self, index: int) -> Setting | None:
        index -= len(self.items) - len(SETTINGS)
        return SETTINGS[index] if index >= 0 else None

    def change(self, setting: Setting, key: int) -> None:
        level = self.app.settings[setting.name] + (-1 if key == LEFT else 1)
        if key == A and level > setting.highest:
            level = setting.lowest
        if setting.lowest <= level <= setting.highest:
            change(self.app, setting.name, level)
            self.sound.play("handheld/choose")
            if setting.name == "lights":
                self.app.lights.sparkle(GOLDEN)
            self.draw_row(self.cursor)
