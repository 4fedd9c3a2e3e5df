"""How a game ended: Diana's blast, or what each layer paid."""

from micropython import const

from eureka.game import marked
from eureka.screens.views.scores import breakdown, paint_targets, shower
from eureka.screens.views.sprites import CAPTION_Y, TRAY_Y
from eureka.session import GameSession
from handheld.colours import CREAM, GOLD, PEACH
from handheld.keys import SELECT, A, B
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, MIDDLE
from handheld.lights import FIERY
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import phrase, words
from tabletop.types import Task

_BLAST_Y = const(40)


class _Sight(Scene):
    """Only to be looked at."""

    session: GameSession
    can_pause = False

    def press(self, key: int) -> None:
        if key in (A, B, SELECT):
            self.stage.close()
            self.stage.guard()


class Blast(_Sight):
    can_pause = True

    def paint(self) -> None:
        self.canvas.backdrop("eureka/boom")
        self.paint_footer()
        self.show_hints(phrase("eureka/campaign/board", "oops"))

    def think(self) -> Task:
        """The blast scatters all the gems that were dug."""
        self.sound.play("eureka/boom")
        self.app.lights.sparkle(FIERY, 30)
        self.stage.animate(shower(self.canvas, MIDDLE - 4, _BLAST_Y, 8))
        yield


class FinishedBoard(_Sight):
    def paint(self) -> None:
        from eureka.screens.views.mine_view import MineView

        canvas = self.canvas
        game = self.session.game
        MineView(canvas, game.mine).paint(self.session.scenery)
        canvas.text(words("eureka/campaign/board")["title"], 3, 0, GOLD)
        canvas.text(marked(game.score, game.flags), BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        canvas.text(breakdown(game.mine), MIDDLE, TRAY_Y + 2, PEACH, CENTRED)
        paint_targets(canvas, self.session.targets, game.score, 14, CAPTION_Y - 2, 50)
        self.paint_footer()
        self.show_hints("", BUTTON_WORDS["back"])
