"""The review: a chart of the likely score, and each round as it was played and as Petey would."""

from __future__ import annotations

from micropython import const

from eureka.layers import LAYERS, SPACES, dice_in, die_on
from eureka.mine import Mine
from eureka.moves import END, ROLL
from eureka.screens.views.sprites import (
    CAPTION_Y,
    ICON_FLAG,
    ICON_WIDTH,
    NEW_DIE,
    TICK_SPACE,
    TRAY_Y,
)
from handheld.art import Sheet
from handheld.canvas import Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, ORANGE, PEACH, SAND, SOIL
from handheld.keys import LEFT, RIGHT, SELECT, A, B
from handheld.layout import FLUSH_RIGHT, GLYPH_UP, LINE, WIDTH
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.advisor.review import Review
    from handheld.app import App

_PLOT_X = const(22)
_PLOT_Y = const(14)
_PLOT_WIDTH = const(124)
_PLOT_HEIGHT = const(44)
_POINTER_Y = const(_PLOT_Y + _PLOT_HEIGHT + 2)
_ACCOUNT_Y = const(80)
_LEAST_SPAN = const(40)  # Points. A calm game should look calm.

_ROLL_Y = TRAY_Y + 2
_ROLL_PITCH = const(10)


class Chart(Scene):
    """The cursor starts on the round at `index`, or else on the costliest."""

    can_pause = False

    def __init__(self, app: App, review: Review, index: int | None = None) -> None:
        super().__init__(app)
        self.page = words("eureka/review/chart")
        self.review = review
        costs = [each.cost for each in review.rounds]
        self.cursor = costs.index(max(costs)) if index is None else index
        self.pitch = _PLOT_WIDTH // len(costs)
        self.captions = [
            self.page["cost" if cost else "no-cost"].format(number, cost)
            for number, cost in enumerate(costs, 1)
        ]

    def paint(self) -> None:
        review = self.review
        values = [review.expected] + [each.outlook for each in review.rounds]
        self.paint_page(self.page["title"])
        self.highest = max(*values, _LEAST_SPAN)
        self.lowest = min(*values, self.highest - _LEAST_SPAN)
        self._paint_scale()
        self._paint_line(values)
        self._paint_account(values[-1])
        self.caption = Caption(self.canvas, _PLOT_X - 2, _POINTER_Y + LINE - 1, CAVE)
        self._drawn_cursor = self.cursor
        self.show_hints(self.page["look"], BUTTON_WORDS["back"])

    def update(self) -> None:
        canvas = self.canvas
        canvas.wipe_text(self._x_of(self._drawn_cursor + 1) - 3, _POINTER_Y, 8, CAVE)
        canvas.flush()
        canvas.glyph(GLYPH_UP, self._x_of(self.cursor + 1) - 3, _POINTER_Y, GOLD)
        self._drawn_cursor = self.cursor
        is_costly = self.review.rounds[self.cursor].cost
        self.caption.show(self.captions[self.cursor], ORANGE if is_costly else LEAF)

    def press(self, key: int) -> None:
        if key == B:
            self.stage.close()
        elif key == A:
            self.stage.close()
            self.stage.open("eureka.screens.review.Rounds", self.review, self.cursor)
        elif key in (LEFT, RIGHT):
            self.cursor = (self.cursor + (1 if key == RIGHT else -1)) % len(self.captions)
            self.sound.play("handheld/tick")

    def _x_of(self, rounds: int) -> int:
        return _PLOT_X + rounds * self.pitch

    def _y_of(self, score: int) -> int:
        return (
            _PLOT_Y
            + 1
            + (_PLOT_HEIGHT - 2) * (self.highest - score) // (self.highest - self.lowest)
        )

    def _paint_scale(self) -> None:
        canvas = self.canvas
        canvas.fill(_PLOT_X - 2, _PLOT_Y - 2, _PLOT_WIDTH + 5, _PLOT_HEIGHT + 5, INK)
        canvas.number(self.highest, _PLOT_X - 3, _PLOT_Y - 3, SAND, FLUSH_RIGHT)
        canvas.number(self.lowest, _PLOT_X - 3, _PLOT_Y + _PLOT_HEIGHT - 6, SAND, FLUSH_RIGHT)
        icons = Sheet("eureka/icons", ICON_WIDTH)
        targets = self.session.targets
        for index, target in enumerate(targets):
            if self.lowest <= target <= self.highest:
                y = self._y_of(target)
                canvas.fill(_PLOT_X - 2, y, _PLOT_WIDTH + 5, 1, SOIL)
                icon = index + 1 if targets[1:] else ICON_FLAG
                canvas.stamp(icons, icon, WIDTH - ICON_WIDTH - 1, y - 4)

    def _paint_line(self, values: list[int]) -> None:
        """A round that cost points is orange, and ends in a larger dot."""
        canvas = self.canvas
        pitch = self.pitch
        for index, each in enumerate(self.review.rounds):
            x, y = self._x_of(index), self._y_of(values[index])
            fall = self._y_of(each.outlook) - y
            ink = ORANGE if each.cost else LEAF
            for step in range(pitch):
                top = y + fall * step // pitch
                bottom = y + fall * (step + 1) // pitch
                canvas.fill(x + step, min(top, bottom), 1, max(1, abs(bottom - top)), ink)
            reach = 2 if each.cost else 1
            size = 2 * reach + 1
            canvas.fill(x + pitch - reach, y + fall - reach, size, size, ink)

    def _paint_account(self, result: int) -> None:
        review = self.review
        lines = (
            ("start", review.expected, ""),
            ("rolls", review.rolls, "+"),
            ("choices" if review.choices else "flawless", review.choices, ""),
            ("result", result, ""),
        )
        for index, (key, points, sign) in enumerate(lines):
            y = CAPTION_Y - 1 if key == "result" else _ACCOUNT_Y + index * LINE
            ink = GOLD if key == "result" else CREAM
            self.canvas.text(self.page[key], _PLOT_X - 2, y, GOLD if key == "result" else PEACH)
            self.canvas.number(points, _PLOT_X + _PLOT_WIDTH + 3, y, ink, FLUSH_RIGHT, sign)
        self.canvas.fill(_PLOT_X - 2, CAPTION_Y - 2, _PLOT_WIDTH + 5, 1, SOIL)


class Rounds(Scene):
    """The round's dice are gold, and a layer that it scored keeps its dice and has a tick."""

    can_pause = False
    repeats = False

    def __init__(self, app: App, review: Review, index: int) -> None:
        from eureka.screens.views.mine_view import MineView

        super().__init__(app)
        self.page = words("eureka/review/rounds")
        self.review = review
        self.mine = Mine(self.session.game.mine.setup)
        self.board = MineView(self.canvas, self.mine)
        self.index = index
        self.shows_better = False

    def paint(self) -> None:
        self.board.paint()
        self.title = Caption(self.canvas, 2, 0)
        self.label = Caption(self.canvas, 57, _ROLL_Y)
        self.caption = Caption(self.canvas, 2, CAPTION_Y - 1)
        self.paint_footer()

    def update(self) -> None:
        each = self.review.rounds[self.index]
        self.mine.restore(each.start)
        self.title.show(self.page["round"].format(self.index + 1, len(self.review.rounds)), GOLD)
        self.canvas.flush()
        for slot, face in enumerate(self.mine.tray):
            self.canvas.stamp(self.board.spaces, NEW_DIE + face, 2 + slot * _ROLL_PITCH, _ROLL_Y)
        moves = each.better if self.shows_better else each.played
        self.play(moves)
        whose = self.page["petey" if self.shows_better else "you"]
        ending = self.page["ends"] if END in list(moves) else ""
        self.label.show(whose, LEAF if self.shows_better else PEACH, ending)
        if self.shows_better:
            self.caption.show(describe(each.key, each.fields), LEAF)
        elif each.cost:
            self.caption.show(self.page["cost"].format(each.cost), ORANGE)
        else:
            self.caption.show(self.page["no-cost"], SAND)
        other = self.page["yours" if self.shows_better else "better"] if each.cost else ""
        retry = self.page["retry"] if self.session.can_replay else ""
        self.show_hints(other, BUTTON_WORDS["back"], retry)

    def press(self, key: int) -> None:
        if key == B:
            self.stage.close()
            self.stage.open("eureka.screens.review.Chart", self.review, self.index)
        elif key in (LEFT, RIGHT):
            self.index = (self.index + (1 if key == RIGHT else -1)) % len(self.review.rounds)
            self.shows_better = False
            self.sound.play("handheld/tick")
        elif key == A and self.review.rounds[self.index].cost:
            self.shows_better = not self.shows_better
            self.sound.play("eureka/hint" if self.shows_better else "handheld/tick")
        elif key == SELECT and self.session.can_replay:
            self.session.replay_from(self.index + 1)

    def play(self, moves: bytes) -> None:
        mine = self.mine
        board = self.board
        before = list(mine.piles)
        was_scored = mine.scored
        for move in moves:
            if move not in (ROLL, END):
                mine.play(move)
        board.update(mine.scored)
        for layer in range(LAYERS):
            pile = mine.piles[layer]
            is_closed = (mine.scored ^ was_scored) >> layer & 1
            if pile != before[layer] or is_closed:
                self.canvas.flush()
                board.forget(layer)
                for space in range(dice_in(pile)):
                    is_new = space >= dice_in(before[layer])
                    board.show_space(layer, space, die_on(pile, space) + NEW_DIE * is_new)
                if is_closed and dice_in(pile) < SPACES[layer]:
                    board.show_space(layer, dice_in(pile), TICK_SPACE)


def describe(key: str, fields: dict[str, int]) -> str:
    named: dict[str, object] = dict(fields)
    if "layer" in fields:
        named["layer"] = words("eureka/play/layers")["names"].split("|")[fields["layer"]].strip()
    return words("eureka/advice/better")[key].format(**named)
