"""The pause menu: the same in every game, with the settings."""

from micropython import const

from handheld.app import App
from handheld.colours import CREAM, GOLD, INK, ORANGE, PEACH
from handheld.keys import LEFT, RIGHT, START, A
from handheld.layout import BADGE_X, FLUSH_RIGHT, GLYPH_LEFT, GLYPH_RIGHT, HEADER_HEIGHT, WIDTH
from handheld.lights import GOLDEN
from handheld.scene import BUTTON_WORDS
from handheld.screens.menu import Menu
from handheld.settings import SETTINGS, Setting, change
from handheld.text import words

_WORDS = words("handheld/pause")
_SPEEDS = ("slow", "normal", "fast")
_VALUE_X = const(108)
_VALUE_WIDTH = const(36)


class Pause(Menu):
    can_pause = False

    def __init__(self, app: App, topic: str, only_settings: bool = False) -> None:
        """A game's own items leave no room for the settings, so there they are a page deeper."""
        super().__init__(app, 4, HEADER_HEIGHT + 4, WIDTH - 8)
        self.topic = topic
        help_item = (_WORDS["help"], self._open_help)
        if self.session and not only_settings:
            self.title = _WORDS["paused"]
            self.items = [(_WORDS["resume"], self.back)]
            self.items += self.session.pause_items()
            self.items += [help_item, (_WORDS["settings"], self._open_settings)]
            self.items.append((_WORDS["leave"], self.stage.leave))
            self._first_setting = len(self.items)
        else:
            self.title = _WORDS["settings"]
            self.items = [(BUTTON_WORDS["back"], self.back)]
            if not only_settings:
                self.items.append(help_item)
            self._first_setting = len(self.items)
            self.items += [(_WORDS[setting.name], self.back) for setting in SETTINGS]

    def paint(self) -> None:
        self.paint_page(self.title)
        if self.app.saves.trouble:
            self.canvas.text(_WORDS["cannot-save"], BADGE_X - 1, 0, ORANGE, FLUSH_RIGHT)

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
        if key == START:
            self.back()
        elif setting and key in (A, LEFT, RIGHT):
            self.change(setting, key)
        else:
            super().press(key)

    def _setting_at(self, index: int) -> Setting | None:
        index -= self._first_setting
        return SETTINGS[index] if 0 <= index < len(SETTINGS) else None

    def change(self, setting: Setting, key: int) -> None:
        app = self.app
        level = app.settings[setting.name] + (-1 if key == LEFT else 1)
        if key == A and level > setting.highest:
            level = setting.lowest
        if setting.lowest <= level <= setting.highest:
            change(app, setting.name, level)
            self.sound.play("handheld/choose")
            if setting.name == "lights":
                app.lights.sparkle(GOLDEN)
            self.draw_row(self.cursor)

    def _open_settings(self) -> None:
        self.back()  # Closing them then goes straight back to the game.
        self.stage.open("handheld.screens.pause.Pause", self.topic, True)

    def _open_help(self) -> None:
        package = self.session.package if self.session else "handheld"
        self.back()  # Closing the help then goes straight back to the game.
        self.stage.open("handheld.screens.help.Help", package, self.topic)
