"""The review: each round as it was played, and as Petey would have. It opens on the costliest."""

from __future__ import annotations

from micropython import const

from eureka.layers import LAYERS, SPACES, dice_in, die_on
from eureka.mine import Mine
from eureka.moves import END
from eureka.screens.views.mine_view import MineView
from eureka.screens.views.sprites import CAPTION_Y, NEW_DIE, TICK_SPACE, TRAY_Y
from eureka.session import GameSession
from handheld.app import App
from handheld.colours import GOLD, INK, LEAF, ORANGE, PEACH, SAND
from handheld.keys import LEFT, RIGHT, SELECT, A, B
from handheld.layout import WIDTH
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import phrase, words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.advisor.review import Round

_WORDS = words("eureka/review/rounds")
_ROLL_Y = TRAY_Y + 2
_ROLL_PITCH = const(10)
_LABEL_X = const(57)


class Review(Scene):
    """The round's dice are gold, and a layer that it scored keeps its dice and has a tick."""

    session: GameSession
    drawn: MineView
    can_pause = False
    repeats = False

    def __init__(self, app: App, rounds: list[Round]) -> None:
        super().__init__(app)
        self.rounds = rounds
        self.mine = Mine(self.session.game.mine.setup)
        costs = [each.cost for each in rounds]
        self.index = costs.index(max(costs))
        self.shows_better = False

    def paint(self) -> None:
        self.drawn = MineView(self.canvas, self.mine)
        self.drawn.paint(self.session.scenery)
        self.paint_footer()

    def update(self) -> None:
        shown = self.rounds[self.index]
        moves = shown.better if self.shows_better else shown.played
        self.say(_WORDS["round"].format(self.index + 1, len(self.rounds)), 2, 0, GOLD)
        self.replay(shown.start, moves)
        whose, ink = ("petey", LEAF) if self.shows_better else ("you", PEACH)
        end = self.say(_WORDS[whose], _LABEL_X, _ROLL_Y, ink)
        self.canvas.text(_WORDS["ends"] if END in list(moves) else "", end + 3, _ROLL_Y, SAND)
        if self.shows_better:
            self.say(_why_better(shown), 2, CAPTION_Y - 1, LEAF)
        elif shown.cost:
            self.say(_WORDS["cost"].format(shown.cost), 2, CAPTION_Y - 1, ORANGE)
        else:
            self.say(_WORDS["no-cost"], 2, CAPTION_Y - 1, SAND)
        other = _WORDS["yours" if self.shows_better else "better"] if shown.cost else ""
        self.show_hints(other, BUTTON_WORDS["back"], "" if self.session.run else _WORDS["retry"])

    def say(self, text: str, x: int, y: int, ink: int) -> int:
        self.canvas.wipe_text(x, y, WIDTH, INK)
        return self.canvas.text(text, x, y, ink)

    def press(self, key: int) -> None:
        if key == B and self.session.run:
            self.stage.switch("eureka.screens.deep_dig.outcome.Outcome", True)
        elif key == B:
            self.stage.close()
        elif key in (LEFT, RIGHT):
            self.index = (self.index + (1 if key == RIGHT else -1)) % len(self.rounds)
            self.shows_better = False
            self.sound.play("handheld/tick")
        elif key == A and self.rounds[self.index].cost:
            self.shows_better = not self.shows_better
            self.sound.play("eureka/hint" if self.shows_better else "handheld/tick")
        elif key == SELECT and not self.session.run:
            from eureka.screens.starts import replay_from

            replay_from(self.session, self.index + 1)

    def replay(self, start: bytes, moves: bytes) -> None:
        mine, board = self.mine, self.drawn
        mine.restore(start)
        self.canvas.flush()
        for slot, face in enumerate(mine.tray):
            board.stamp(NEW_DIE + face, 2 + slot * _ROLL_PITCH, _ROLL_Y)
        before, was_scored = list(mine.piles), mine.scored
        for move in moves:
            if move != END:
                mine.play(move)
        board.update(mine.scored)
        for layer in range(LAYERS):
            pile = mine.piles[layer]
            is_closed = (mine.scored ^ was_scored) >> layer & 1
            if pile != before[layer] or is_closed:
                self.canvas.flush()
                board.forget(layer)
                for space in range(dice_in(pile)):
                    face = die_on(pile, space)
                    is_new = space >= dice_in(before[layer])
                    board.show_space(layer, space, NEW_DIE + face if is_new else face)
                if is_closed and dice_in(pile) < SPACES[layer]:
                    board.show_space(layer, dice_in(pile), TICK_SPACE)


def _why_better(shown: Round) -> str:
    fields = dict(shown.fields)
    if "layer" in fields:
        fields["layer"] = phrase("eureka/play/layers", "names").split(" | ")[fields["layer"]]
    return phrase("eureka/advice/better", shown.key).format(**fields)
