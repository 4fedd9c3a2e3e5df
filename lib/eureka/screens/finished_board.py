"""Boards as their games left them: one with what each layer paid, or a duel's two side by side."""

from __future__ import annotations

from micropython import const

from eureka.layers import MOST_SPACES, SIXES, SPACES, UPPER_LAYERS
from eureka.screens.views.scores import NUMERAL_WIDTH, breakdown, paint_score, paint_targets
from eureka.screens.views.sprites import CAPTION_Y, TRAY_Y
from handheld.art import Sheet
from handheld.colours import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    INK,
    LEAF,
    ORANGE,
    PEACH,
    PLUM,
    RED,
    SAND,
    SOIL,
)
from handheld.keys import SELECT, A, B
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, MIDDLE
from handheld.lights import GOLDEN
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.mine import Mine
    from handheld.app import App
    from handheld.canvas import Canvas

_SIDE_X = (0, 82)
_FACE_Y = const(10)
_BOARD_Y = const(34)
_NOTE_Y = const(110)

_COLUMN_WIDTH = const(39)
_ROW_PITCH = const(11)
_GEM_COLOURS = (RED, ORANGE, GOLD, LEAF, BLUE, PLUM, CREAM)  # By row, as on the board.


class FinishedBoard(Scene):
    can_pause = False

    def paint(self) -> None:
        from eureka.screens.views.mine_view import MineView

        canvas = self.canvas
        game = self.session.game
        MineView(canvas, game.mine).paint()
        canvas.text(words("eureka/campaign/board")["title"], 3, 0, GOLD)
        canvas.number(game.score, BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        canvas.text(breakdown(game.mine), MIDDLE, TRAY_Y + 2, PEACH, CENTRED)
        paint_targets(canvas, self.session.targets, game.score, 14, CAPTION_Y - 2, 50)
        self.paint_footer()
        self.show_hints("", BUTTON_WORDS["back"])

    def press(self, key: int) -> None:
        if key in (A, B, SELECT):
            self.stage.close()


class SideBySide(Scene):
    can_pause = False
    guard_ms = 600

    def __init__(self, app: App, rival: int, mine: Mine, reason: str) -> None:
        """`reason` is why the duel was not counted, or ""."""
        from handheld.players import Players
        from handheld.wins import Wins

        super().__init__(app)
        session = self.session
        player = Players(app.saves).get(rival)
        assert player  # Erasing a player ends their duels.
        self.players = ((player, mine), (session.player, session.game.mine))
        lead = session.game.score - mine.result()
        self.winner = int(lead > 0) if lead else None
        winner, loser = self.players[lead > 0][0], self.players[lead <= 0][0]
        wins = Wins(app.saves)
        page = words(
            "eureka/campaign/duel",
            player=winner.name,
            rival=loser.name,
            lead=abs(lead),
            won=wins.between(winner.number, loser.number),
            lost=wins.between(loser.number, winner.number),
        )
        self.title = page["wins" if lead else "tie"]
        self.note = page[reason or ("count" if lead else "tie-in-detail")]
        self.sound.play("eureka/duel")
        app.lights.sparkle(GOLDEN, 20)

    def paint(self) -> None:
        canvas = self.canvas
        canvas.clear(INK)
        canvas.text(self.title, MIDDLE, 0, GOLD, CENTRED)
        numerals = Sheet("eureka/numerals", NUMERAL_WIDTH)
        for index, (player, mine) in enumerate(self.players):
            x = _SIDE_X[index]
            paint_miniature(canvas, mine, x, _BOARD_Y)
            canvas.picture("faces/" + player.face, x, _FACE_Y)
            canvas.text(player.name, x + 27, _FACE_Y - 1, CREAM)
            paint_score(canvas, numerals, mine.result(), x + 43, _FACE_Y + 7)
            if index == self.winner:
                canvas.picture("eureka/cup", x + 62, _FACE_Y + 8)
        canvas.fill(MIDDLE - 1, _FACE_Y, 2, _NOTE_Y - _FACE_Y, CLAY)
        canvas.text(self.note, MIDDLE, _NOTE_Y, PEACH, CENTRED)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["next"])

    def press(self, key: int) -> None:
        if key in (A, B, SELECT):
            self.stage.close()
            self.stage.guard()


def paint_miniature(canvas: Canvas, mine: Mine, x: int, y: int) -> None:
    """It is 78 by 77 pixels, with each layer and the bonus where the real board has them."""

    def draw_row(column: int, row: int, spaces: int, count: int, points: int) -> None:
        left = x + column * _COLUMN_WIDTH
        top = y + row * _ROW_PITCH
        canvas.fill(left, top, _COLUMN_WIDTH - 1, _ROW_PITCH - 1, INK)
        gem = GOLD if row == UPPER_LAYERS and not column else _GEM_COLOURS[row]
        for space in range(spaces):
            colour = gem if space < count else SOIL
            canvas.fill(left + 2 + space * 4, top + 3, 3, 4, colour)
        canvas.number(points, left + _COLUMN_WIDTH - 2, top, CREAM if points else SAND, FLUSH_RIGHT)

    for layer, pile in enumerate(mine.piles):
        column = int(layer > SIXES)
        points = mine.points(layer, pile)
        count = mine.counted(layer, pile) if points else 0
        draw_row(column, layer - column * UPPER_LAYERS, SPACES[layer], count, points)
    draw_row(0, UPPER_LAYERS, MOST_SPACES, mine.lowest_upper(), mine.bonus())
