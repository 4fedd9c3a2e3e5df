"""The page on which the house rules are changed."""

from micropython import const

from disk_of_doom import position
from disk_of_doom.position import FEWEST_PLAYERS
from disk_of_doom.progress.line_up import LineUp
from disk_of_doom.screens import sprites
from handheld import keys, layout
from handheld.app import App
from handheld.colours import GOLD, INK, PEACH
from handheld.layout import FLUSH_RIGHT, LINE, WIDTH
from handheld.scene import BUTTON_WORDS
from handheld.screens.menu import Menu
from handheld.text import words

_SWITCHES = const(2)  # The rules that come before the head starts.


class HouseRules(Menu):
    def __init__(self, app: App, line_up: LineUp, names: list[str]) -> None:
        super().__init__(app, 2, layout.HEADER_HEIGHT + 4, WIDTH - 4)
        self.line_up = line_up
        self.pawns = line_up.pawns()
        self.words = text = words("disk_of_doom/house-rules")
        self.items = [(text["long-game"], self.back), (text["open-table"], self.back)]
        for pawn in self.pawns:
            self.items.append((text["head-start"].format(name=names[pawn]), self.back))
        self.labels = text["head-start-values"].split(" | ")
        goal = position.LONG_GOALS[len(self.pawns) - FEWEST_PLAYERS]
        about = (text["about-the-length"], text["about-the-table"], text["about-head-starts"])
        self.lines = [line.format(goal=goal).split(" | ") for line in about]

    def paint(self) -> None:
        self.paint_page(self.words["title"])
        self.show_hints(BUTTON_WORDS["change"], BUTTON_WORDS["back"])

    def decorate(self, index: int, y: int) -> None:
        line_up = self.line_up
        if index >= _SWITCHES:
            text = self.labels[line_up.head_starts[self.pawns[index - _SWITCHES]]]
        else:
            is_on = line_up.open_table if index else line_up.is_long
            text = self.words["yes" if is_on else "no"]
        self.canvas.text(text, WIDTH - 6, y, GOLD, FLUSH_RIGHT)

    def describe(self) -> None:
        first, second = self.lines[min(self.cursor, _SWITCHES)]
        self.canvas.patch(0, sprites.CAPTION_Y - 1, WIDTH, 2 * LINE + 1, INK)
        self.canvas.text(first, 2, sprites.CAPTION_Y, PEACH)
        self.canvas.text(second, 2, sprites.CAPTION_Y + LINE, PEACH)

    def press(self, key: int) -> None:
        line_up = self.line_up
        if key not in (keys.A, keys.LEFT, keys.RIGHT):
            super().press(key)
            return
        if self.cursor >= _SWITCHES:
            pawn = self.pawns[self.cursor - _SWITCHES]
            count = line_up.head_starts[pawn] + (-1 if key == keys.LEFT else 1)
            line_up.head_starts[pawn] = count % (position.MOST_HEAD_START + 1)
        elif self.cursor:
            line_up.open_table = not line_up.open_table
        else:
            line_up.is_long = not line_up.is_long
        line_up.save()
        self.sound.play("handheld/choose")
        self.draw_row(self.cursor)
