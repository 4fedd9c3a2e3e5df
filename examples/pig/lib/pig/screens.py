"""Pig's one screen. Two people share the handheld: A rolls and B holds."""

from handheld.art import Sheet
from handheld.canvas import Caption
from handheld.colours import CAVE, GOLD, PEACH
from handheld.keys import A, B
from handheld.layout import CENTRED, MIDDLE
from handheld.scene import Scene
from handheld.text import words
from pig.rules import GOAL, HOLD, ROLL

_WORDS = words("pig/play")
_DIE_SIZE = 32


class Play(Scene):
    def paint(self) -> None:
        canvas = self.canvas
        self.paint_page(words("pig/title")["name"])
        canvas.text(_WORDS["goal"].format(goal=GOAL), MIDDLE, 104, PEACH, CENTRED)
        self._scores = [Caption(canvas, x, 20, CAVE) for x in (8, 88)]
        self._news = Caption(canvas, 8, 84, CAVE)
        self._die = canvas.add_sprite(Sheet("pig/dice", _DIE_SIZE), 0, MIDDLE - _DIE_SIZE // 2, 42)

    def update(self) -> None:
        game = self.session.game
        self._die[0] = game.die
        for seat, caption in enumerate(self._scores):
            score = _WORDS["score"].format(player=seat + 1, score=game.scores[seat])
            caption.show(score, GOLD if seat == game.turn else PEACH)
        news = "won" if game.over else "pot" if game.pot else "bust" if game.die == 1 else "turn"
        self._news.show(_WORDS[news].format(player=game.turn + 1, pot=game.pot))
        self.show_hints(_WORDS["again" if game.over else "roll"], _WORDS["hold"] * (game.pot > 0))

    def press(self, key: int) -> None:
        game = self.session.game
        if key == A and game.over:
            self.session.restart()
        elif key == A:
            self.session.apply(ROLL)
            self.sound.play("handheld/choose" if game.pot else "handheld/refuse")
            if not game.pot:
                self.stage.guard()  # One A too many must not roll for the other player.
        elif key == B and not game.refusal(HOLD):
            self.session.apply(HOLD)
            self.sound.play("handheld/win" if game.over else "handheld/start")
