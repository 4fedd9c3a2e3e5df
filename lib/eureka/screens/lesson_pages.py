"""The lesson: three rounds in a mine that Petey has half dug out, and what he says about them."""

from micropython import const

from eureka.game import Game
from eureka.layers import LAYERS, SHORT_RAIL, SIXES, THREE_KIND, with_die
from eureka.session import GameSession
from eureka.setup import Setup
from handheld.app import App
from handheld.colours import GOLD
from handheld.keys import SELECT, A, B
from handheld.layout import FOOTER_Y, HEADER_HEIGHT, MIDDLE, WIDTH
from handheld.lesson import Lesson
from handheld.prose import Prose, paint_box
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import phrase

_DICE = const(10)  # Few enough to run short after two rolls.
_ROLLS = (1, 2, 6, 6, 6, 3, 4, 5, 5, 6, 5, 5, 5, 6, 6)
_FIVES = SIXES - 1

_FACE_ROOM = const(31)
# Where Petey's words may go, as x, y, width and height. The first that is clear is taken.
_PLACES = (
    (0, 0, WIDTH, 46),
    (0, FOOTER_Y - 48, WIDTH, 48),
    (MIDDLE, HEADER_HEIGHT, MIDDLE, FOOTER_Y - HEADER_HEIGHT),
)


def _half_dug(setup: Setup) -> Game:
    """With no home left for a spare die, so that some can be lost, and a bonus within reach."""
    # The level's points, without any sidekick that someone's own levels might add.
    plain = Setup.plain(_DICE)
    plain.upper, plain.bonus = setup.upper, setup.bonus
    game = Game(plain, level=0)
    game.rolls.extend(bytes(_ROLLS))
    mine = game.mine
    for layer in range(LAYERS):
        if layer < _FIVES:
            mine.piles[layer] = with_die(0, layer + 1)
        elif layer >= THREE_KIND and layer != SHORT_RAIL:
            for face in range(2, 7):  # Nobody sees which dice they were.
                mine.piles[layer] = with_die(mine.piles[layer], face)
            mine.score(layer)
    mine.supply = _DICE
    return game


def teach(session: GameSession) -> None:
    """Its play screen reads the steps from the book, one at a time."""
    from eureka.screens.starts import take_up

    level = session.campaign().level(1)
    scene, teller = "eureka.screens.lesson.LessonPlay", "eureka.screens.lesson_pages.Bubble"
    lesson = Lesson(session.app, scene, "eureka/lesson", (), session.end_lesson, teller)
    take_up(session, _half_dug(level.setup), level.targets, lesson=lesson)


class Bubble(Scene):
    """Petey's words over the play screen's picture, clear of their subject, which is ringed."""

    can_pause = False
    is_box = True
    guard_ms = 300

    def __init__(self, app: App, page: str) -> None:
        super().__init__(app)
        self.page = page
        self.subject = [int(each) for each in phrase("eureka/lesson/subjects", page).split()]
        x, y, width, height = self.subject
        for left, top, across, down in _PLACES:
            if not (x - across < left < x + width and y - down < top < y + height):
                break
        self.place = (left, top, across, down)

    def paint(self) -> None:
        canvas = self.canvas
        x, y, width, height = self.subject
        canvas.outline(x, y, width, height, GOLD)
        canvas.flush(at_once=True)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["next"], "", BUTTON_WORDS["skip"])
        canvas.flush(at_once=True)
        self.say(*self.place)

    def say(self, x: int, y: int, width: int, height: int) -> None:
        canvas = self.canvas
        paint_box(canvas, x, y, width, height)
        is_wide = width > height
        canvas.picture("faces/petey", x + 5, y + (11 if is_wide else 5))
        left, top = (_FACE_ROOM, 0) if is_wide else (5, _FACE_ROOM - 4)
        text = phrase("eureka/lesson/pages", self.page)
        prose = Prose(canvas, text, width - left - 3, height - top - 5)
        prose.paint(x + left, y + top + (height - top - prose.height) // 2)

    def press(self, key: int) -> None:
        if key == SELECT and self.session and self.session.lesson:
            self.session.lesson.finish()
        elif key in (A, B):
            self.stage.close()
