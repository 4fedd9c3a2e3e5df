"""Pig's two screens: the game against the computer, and its result."""

from handheld.art import Sheet
from handheld.canvas import Canvas, Caption
from handheld.colours import CAVE, GOLD, PEACH
from handheld.keys import A, B
from handheld.layout import CENTRED, MIDDLE
from handheld.scene import Scene
from handheld.text import words
from pig.opponent import choose_move
from pig.rules import COMPUTER, GOAL, HOLD, PERSON, ROLL
from pig.session import GameSession
from tabletop.types import Animation, Task

_WORDS = words("pig/play")
_SEATS = (words("pig/person"), words("pig/computer"))
_DIE_SIZE = 32


class Felt:
    """All that Play draws with."""

    def __init__(self, canvas: Canvas) -> None:
        self.scores = [Caption(canvas, x, 20, CAVE) for x in (8, 96)]
        self.news = Caption(canvas, 8, 84, CAVE)
        self.die = canvas.add_sprite(Sheet("pig/dice", _DIE_SIZE), 0, MIDDLE - _DIE_SIZE // 2, 42)


class Play(Scene):
    session: GameSession
    drawn: Felt

    def paint(self) -> None:
        self.paint_page(words("pig/title")["name"])
        self.canvas.text(_WORDS["goal"].format(goal=GOAL), MIDDLE, 104, PEACH, CENTRED)
        self.drawn = Felt(self.canvas)

    def update(self) -> None:
        game = self.session.game
        self.drawn.die[0] = game.die
        for seat, caption in enumerate(self.drawn.scores):
            score = _SEATS[seat]["score"].format(score=game.scores[seat])
            caption.show(score, GOLD if seat == game.turn else PEACH)
        news = "won" if game.over else "pot" if game.pot else "bust" if game.die == 1 else "turn"
        self.drawn.news.show(_SEATS[game.turn][news].format(pot=game.pot))
        if game.turn == PERSON and not game.over:
            self.show_hints(_WORDS["roll"], _WORDS["hold"] if game.pot else "")
        else:
            self.show_hints()

    def press(self, key: int) -> None:
        game = self.session.game
        move = ROLL if key == A else HOLD
        if key in (A, B) and game.turn == PERSON and not game.refusal(move):
            self.make(move)
            self.perform(self.think())

    def think(self) -> Task:
        """The computer's turn, if it is that, and then the result, if there is one."""
        game = self.session.game
        while game.turn == COMPUTER and not game.over:
            self.make(choose_move(game))
            yield  # Until the move has been shown.
        if game.over:
            self.session.show_game()

    def make(self, move: int) -> None:
        is_watching = self.session.game.turn == COMPUTER
        self.session.apply(move)
        self.stage.animate(self.show(move), guards=is_watching)

    def show(self, move: int) -> Animation:
        game = self.session.game
        for face in (3, 5, 2) if move == ROLL else ():
            self.drawn.die[0] = face
            yield 70
        self.update()
        self.sound.play("handheld/refuse" if move == ROLL and game.die == 1 else "handheld/choose")
        if game.turn == COMPUTER or game.over:
            yield 600


class Result(Scene):
    session: GameSession
    guard_ms = 600  # An A that was meant for the game must not skip this.

    def paint(self) -> None:
        game = self.session.game
        self.paint_page(words("pig/title")["name"])
        self.canvas.text(_SEATS[game.turn]["won"], MIDDLE, 36, GOLD, CENTRED)
        for seat, score in enumerate(game.scores):
            line = _SEATS[seat]["score"].format(score=score)
            self.canvas.text(line, MIDDLE, 60 + 12 * seat, PEACH, CENTRED)
        self.show_hints(_WORDS["again"], _WORDS["leave"])

    def think(self) -> Task:
        if self.session.game.turn == PERSON:
            self.sound.play("handheld/win")
        yield

    def press(self, key: int) -> None:
        if key == A:
            self.session.restart()
        elif key == B:
            self.session.finish()
