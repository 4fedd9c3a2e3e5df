"""A level's card: its board, dice and targets, before play."""

from __future__ import annotations

from micropython import const

from eureka.game import KNOWN_DICE
from eureka.mine import Mine
from eureka.progress.booklet import UNPLAYED
from eureka.screens.lobby import offer
from eureka.screens.views.mine_view import MineView
from eureka.screens.views.scores import paint_targets
from eureka.screens.views.sprites import CAPTION_Y, ICON_CART, ICON_WIDTH, TRAY_Y
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, PEACH
from handheld.keys import SELECT, A, B
from handheld.layout import FLUSH_RIGHT, WIDTH
from handheld.scene import Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.app import App

_WORDS = words("eureka/campaign/card")


class LevelCard(Scene):
    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        session = self.session
        self.number = session.last_level = number
        self.level = session.levels.level(number)
        progress = session.progress()
        self.best = progress.bests[number]
        self.note = progress.describe(number)
        game = session.unfinished(session.player)
        self.begun = game and game.level == number and game.mine.setup == self.level.setup
        self.flags = game.flags if game else 0
        self.is_new = self.best == UNPLAYED and not self.begun

    def paint(self) -> None:
        canvas = self.canvas
        level = self.level
        MineView(canvas, Mine(level.setup)).paint()
        canvas.text(f"{self.number}  {level.name}", 3, 0, GOLD)
        canvas.stamp(Sheet("eureka/icons", ICON_WIDTH), ICON_CART, 4, TRAY_Y + 2)
        canvas.text(_WORDS["dice"].format(level.setup.dice), 16, TRAY_Y + 2, CREAM)
        if self.best != UNPLAYED:
            best = _WORDS["best"].format(self.note)
            canvas.text(best, WIDTH - 3, TRAY_Y + 2, PEACH, FLUSH_RIGHT)
        paint_targets(canvas, level.targets, self.best, 14, CAPTION_Y - 2, 50)
        self.paint_footer()
        action = _WORDS["go-on" if self.begun else "play"]
        self.show_hints(action, _WORDS["map"], _WORDS["about"] if level.note else "")

    def think(self) -> Iterator[None]:
        if self.is_new:
            self.press(SELECT)
        yield

    def help_topic(self) -> str:
        host = self.level.setup.host()
        return "" if host == "petey" else host

    def press(self, key: int) -> None:
        self.is_new = False
        if key == B:
            self.session.show_map()
        elif key == SELECT:
            self.session.introduce(self.number)
        elif key == A and not self.begun:
            offer(self.session, self.session.player, self.start)
        elif key == A and self.flags & KNOWN_DICE:  # Restarting that game would not bring new dice.
            self.stage.ask("eureka/campaign/begun", self.session.resume, self.start)
        elif key == A:
            self.session.resume()

    def start(self) -> None:
        self.session.start_level(self.number)
