"""A level's card: its board, dice and targets, before play."""

from eureka.game import KNOWN_DICE
from eureka.mine import Mine
from eureka.progress.booklet import UNPLAYED, Progress
from eureka.screens import starts
from eureka.screens.views.mine_view import MineView
from eureka.screens.views.scores import paint_targets
from eureka.screens.views.sprites import CAPTION_Y, ICON_CART, ICON_WIDTH, TRAY_Y
from eureka.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, PEACH
from handheld.keys import SELECT, A, B
from handheld.layout import FLUSH_RIGHT, WIDTH
from handheld.scene import Scene
from handheld.text import words
from tabletop.types import Task

_WORDS = words("eureka/campaign/card")


class LevelCard(Scene):
    session: GameSession
    music = "eureka/mine-map"

    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        session = self.session
        self.number = session.last_level = number
        self.progress = Progress(session.booklet())
        self.level = self.progress.levels.level(number)
        self.best = self.progress.bests[number]
        game = session.diary().unfinished(session.record, session.decode)
        is_begun = game and game.level == number and self.progress.has_level_of(game)
        self.begun = game if is_begun else None

    def paint(self) -> None:
        canvas = self.canvas
        level = self.level
        MineView(canvas, Mine(level.setup)).paint(starts.scenery_of(self.number))
        canvas.text(f"{self.number}  {level.name}", 3, 0, GOLD)
        canvas.stamp(Sheet("eureka/icons", ICON_WIDTH), ICON_CART, 4, TRAY_Y + 2)
        canvas.text(_WORDS["dice"].format(level.setup.dice), 16, TRAY_Y + 2, CREAM)
        if self.best != UNPLAYED:
            best = _WORDS["best"].format(self.progress.describe(self.number))
            canvas.text(best, WIDTH - 3, TRAY_Y + 2, PEACH, FLUSH_RIGHT)
        paint_targets(canvas, level.targets, self.best, 14, CAPTION_Y - 2, 50)
        self.paint_footer()
        action = _WORDS["go-on" if self.begun else "play"]
        self.show_hints(action, _WORDS["map"], _WORDS["about"] if level.note else "")

    def think(self) -> Task:
        if self.best == UNPLAYED and not self.begun:
            starts.introduce(self.session, self.number)
        yield

    def help_topic(self) -> str:
        host = self.level.host()
        return "" if host == "petey" else host

    def press(self, key: int) -> None:
        if key == B:
            self.session.show_map()
        elif key == SELECT:
            starts.introduce(self.session, self.number, True)
        elif key == A and not self.begun:
            starts.offer(self.session, self.session.player, self.start)
        elif key == A and self.begun and self.begun.flags & KNOWN_DICE:  # A restart keeps those.
            self.stage.ask("eureka/campaign/begun", self.session.resume, self.give_up)
        elif key == A:
            self.session.resume()

    def give_up(self) -> None:
        if self.begun:
            self.session.diary().give_up(self.begun)
        self.start()

    def start(self) -> None:
        starts.open_level(self.session, self.number)
