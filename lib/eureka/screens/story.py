"""The campaign's story: the letter that opens each chapter, and the ocean of gems at its end."""

from micropython import const

from eureka.game import medal
from eureka.progress.booklet import Progress
from eureka.screens.views.scores import paint_targets, shower
from eureka.session import GameSession
from handheld.app import App
from handheld.colours import CLAY, CREAM, GOLD, INK, PEACH
from handheld.keys import A, B
from handheld.layout import FOOTER_Y, WIDTH
from handheld.lights import GOLDEN
from handheld.prose import Prose
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words
from tabletop.types import Animation

_LETTER = words("eureka/campaign/letter")
_PLATINUM = const(4)
_PAPER_Y = const(12)
_PAPER_HEIGHT = const(94)
_TEXT_Y = const(29)
_POSTSCRIPT_Y = const(85)
_ENVELOPE_X = const(56)
_ENVELOPE_Y = const(40)
_ENVELOPE_PICTURES = const(3)

# The ending.
_FACE_X = const(68)
_FACE_Y = const(23)
_SPEECH_Y = const(88)


class Letter(Scene):
    session: GameSession
    drawn: Prose
    music = "eureka/theme"
    topic = "medals"

    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        self.number = number
        self.progress = Progress(self.session.booklet())
        self.chapter = self.progress.levels.chapter(number)
        self.host = self.progress.levels.level(self.chapter.levels[0]).host()
        self.session.last_level = self.chapter.levels[0]
        if self.progress.ready == number:
            self.progress.booklet.open_next_chapter()
            self.stage.animate(self.open_the_envelope())
        elif medal(self.progress.total(self.chapter.levels), self.chapter.targets) == _PLATINUM:
            self.sound.play("eureka/platinum")
        else:
            self.sound.play("eureka/crew/" + self.host)

    def paint(self) -> None:
        self.paint_page(_LETTER["chapter"].format(self.number))

    def update(self) -> None:
        if self.drawn:
            return
        canvas, chapter = self.canvas, self.chapter
        total = self.progress.total(chapter.levels)
        canvas.fill(2, _PAPER_Y, WIDTH - 4, _PAPER_HEIGHT, CREAM)
        canvas.outline(1, _PAPER_Y - 1, WIDTH - 2, _PAPER_HEIGHT + 2, PEACH)
        canvas.picture("faces/" + self.host, 4, _PAPER_Y + 2)
        canvas.text(chapter.name, 32, _PAPER_Y + 3, INK)
        shown = self.progress.describe_total(chapter.levels)
        canvas.text(_LETTER["total"].format(shown), 32, _PAPER_Y + 14, CLAY)
        self.drawn = Prose(canvas, chapter.note, WIDTH - 8, _PAPER_HEIGHT - _TEXT_Y)
        self.drawn.paint(5, _PAPER_Y + _TEXT_Y, INK)
        if self.number == 1 and not self.progress.levels.level_set:
            postscript = Prose(canvas, _LETTER["platinum"], WIDTH - 8, _PAPER_HEIGHT)
            postscript.paint(5, _POSTSCRIPT_Y, CLAY)
        paint_targets(canvas, chapter.targets, total, 3, _PAPER_Y + _PAPER_HEIGHT + 2, 39)
        self.show_hints(_LETTER["dig"], _LETTER["map"])

    def press(self, key: int) -> None:
        if key == A:
            self.session.go_to("eureka.screens.level_card.LevelCard", self.chapter.levels[0])
        elif key == B:
            self.session.show_map()

    def open_the_envelope(self) -> Animation:
        self.sound.play("eureka/letter")
        self.app.lights.sparkle(GOLDEN, 20)
        for step in range(_ENVELOPE_PICTURES):
            self.canvas.picture(f"eureka/envelope{step}", _ENVELOPE_X, _ENVELOPE_Y)
            yield 450


class Ending(Scene):
    session: GameSession
    guard_ms = 1000
    music = "eureka/ending"

    def paint(self) -> None:
        canvas = self.canvas
        page = words("eureka/campaign/ending", player=self.session.player.name)
        canvas.backdrop("eureka/lode")
        canvas.text(page["title"], 3, 0, GOLD)
        canvas.picture("faces/" + self.session.player.face, _FACE_X, _FACE_Y)
        Prose(canvas, page["text"], WIDTH - 6, FOOTER_Y - _SPEECH_Y).paint(4, _SPEECH_Y)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["next"])
        self.stage.animate(self.sparkle(), guards=True)

    def press(self, key: int) -> None:
        if key in (A, B):
            diary = self.session.diary()
            diary.has_seen_ending = True
            diary.save()
            self.session.show_map()

    def sparkle(self) -> Animation:
        self.app.lights.sparkle(GOLDEN, 40)
        for x in (_FACE_X + 8, _FACE_X - 40, _FACE_X + 56):
            yield from shower(self.canvas, x, _FACE_Y + 20, 6)
