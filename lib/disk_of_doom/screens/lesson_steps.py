"""The first lesson: a few turns against Dozy on the real field, with Sniffer's pages between."""

from micropython import const

from disk_of_doom import verbs
from disk_of_doom.cards import BICYCLE, DISK_PART, POCKET_CHANGE, RING, TRASH
from disk_of_doom.game import Game
from disk_of_doom.position import DOWN, EASY, PERSON, RIGHT
from disk_of_doom.rules import aimed
from handheld.app import App
from handheld.keys import A, B
from handheld.layout import FACE_TEXT_WIDTH, FOOTER_Y, HEADER_HEIGHT
from handheld.lesson import READ_ONLY, Lesson
from handheld.prose import Prose
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words

_PLANTED = ((0, RING), (1, TRASH), (6, DISK_PART))  # A square, and its top tile.
_TEXT_Y = const(49)


def start_lesson(app: App, profile: int) -> None:
    game = Game(0, (PERSON, EASY), first=0, begin=False)
    for square, tile in _PLANTED:
        game.soil[game.place(square)] = tile
    game.pile = [POCKET_CHANGE] * len(game.pile)  # No surprises while learning.
    game.players[0].cash = 0  # So that the Bicycle takes a sale.
    game.players[0].profile = profile
    game.begin()
    steps = (
        ("goal", "", READ_ONLY),
        ("scan", "first-scan", verbs.SCAN),
        ("dig", "dig", verbs.DIG),
        ("points", "end-turn", verbs.END_TURN),
        ("shop", "sell", aimed(verbs.SELL, RING)),
        ("", "buy", aimed(verbs.BUY, BICYCLE)),
        ("move", "right", aimed(verbs.STEP, RIGHT)),
        ("", "scan", verbs.SCAN),
        ("trash", "down", aimed(verbs.STEP, DOWN)),
        ("", "end-turn", verbs.END_TURN),
        ("gamble", "gamble", verbs.DIG),
        ("pack", "", READ_ONLY),
        ("done", "", READ_ONLY),
    )
    scene = "disk_of_doom.screens.lesson.LessonPlay"
    teller = "disk_of_doom.screens.lesson_steps.LessonPage"
    lesson = Lesson(app, scene, "disk_of_doom/lesson", steps, app.session.leave, teller)
    app.session.start(game, lesson)


class LessonPage(Scene):
    """What Sniffer has to say, under a picture."""

    guard_ms = 300

    def __init__(self, app: App, page: str) -> None:
        super().__init__(app)
        self.page = page

    def paint(self) -> None:
        canvas = self.canvas
        page = words("disk_of_doom/lesson/" + self.page)
        self.paint_page(page["title"])
        canvas.picture(page["picture"], 0, HEADER_HEIGHT)
        canvas.picture("faces/" + page["face"], 4, _TEXT_Y + 2)
        Prose(canvas, page["text"], FACE_TEXT_WIDTH, FOOTER_Y - _TEXT_Y).paint(33, _TEXT_Y)
        self.show_hints(BUTTON_WORDS["next"])

    def press(self, key: int) -> None:
        if key in (A, B):
            self.stage.close()
