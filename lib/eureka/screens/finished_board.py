"""How a game ended: Diana's blast, what each layer paid, or a duel's boards side by side."""

from micropython import const

from eureka.game import HELPED, marked
from eureka.layers import MOST_SPACES, SIXES, SPACES, UPPER_LAYERS
from eureka.mine import Mine
from eureka.screens.views.sprites import CAPTION_Y, TRAY_Y
from eureka.session import GameSession
from handheld import colours
from handheld.canvas import Canvas
from handheld.colours import BLUE, CREAM, GOLD, INK, LEAF, ORANGE, PLUM, RED
from handheld.keys import SELECT, A, B
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, MIDDLE
from handheld.lights import FIERY, GOLDEN
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import phrase, words

_RIGHT_X = const(82)
_FACE_Y = const(10)
_BOARD_Y = const(34)
_NOTE_Y = const(110)

_COLUMN_WIDTH = const(39)
_ROW_PITCH = const(11)
_GEM_COLOURS = (RED, ORANGE, GOLD, LEAF, BLUE, PLUM, CREAM)  # By row, as on the board.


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
        self.sound.play("eureka/boom")
        self.app.lights.sparkle(FIERY, 30)


class FinishedBoard(_Sight):
    def paint(self) -> None:
        from eureka.screens.views.mine_view import MineView
        from eureka.screens.views.scores import breakdown, paint_targets

        canvas = self.canvas
        game = self.session.game
        MineView(canvas, game.mine).paint(self.session.scenery)
        canvas.text(words("eureka/campaign/board")["title"], 3, 0, GOLD)
        canvas.text(marked(game.score, game.flags), BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        canvas.text(breakdown(game.mine), MIDDLE, TRAY_Y + 2, colours.PEACH, CENTRED)
        paint_targets(canvas, self.session.targets, game.score, 14, CAPTION_Y - 2, 50)
        self.paint_footer()
        self.show_hints("", BUTTON_WORDS["back"])


class SideBySide(_Sight):
    guard_ms = 600

    def paint(self) -> None:
        from eureka.screens.views.scores import paint_score
        from handheld.wins import Wins

        canvas, game, rival = self.canvas, self.session.game, self.session.rival
        assert rival
        host = rival.player, rival.flags, rival.mine
        guest = self.session.player, game.flags, game.mine
        lead = game.score - rival.mine.result()
        (winner, winners_flags, _), (loser, _, _) = (guest, host) if lead > 0 else (host, guest)
        wins = Wins(self.app.saves)
        won = wins.between(winner.number, loser.number)
        lost = wins.between(loser.number, winner.number)
        page = words("eureka/campaign/duel", player=winner.name, lead=abs(lead), won=won, lost=lost)
        canvas.clear(INK)
        canvas.text(page["wins" if lead else "tie"], MIDDLE, 0, GOLD, CENTRED)
        for x, (player, flags, mine) in ((0, host), (_RIGHT_X, guest)):
            paint_miniature(canvas, mine, x, _BOARD_Y)
            canvas.picture("faces/" + player.face, x, _FACE_Y)
            canvas.text(player.name, x + 27, _FACE_Y - 1, CREAM)
            paint_score(canvas, marked(mine.result(), flags), x + 43, _FACE_Y + 7)
            if lead and player == winner and not flags & HELPED:
                canvas.picture("eureka/cup", x + 62, _FACE_Y + 8)
        canvas.fill(MIDDLE - 1, _FACE_Y, 2, _NOTE_Y - _FACE_Y, colours.CLAY)
        note = "tie-in-detail" if not lead else "helped" if winners_flags & HELPED else "count"
        canvas.text(page[note], MIDDLE, _NOTE_Y, colours.PEACH, CENTRED)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["next"])
        self.sound.play("eureka/duel")
        self.app.lights.sparkle(GOLDEN, 20)


def paint_miniature(canvas: Canvas, mine: Mine, x: int, y: int) -> None:
    """It is 78 by 77 pixels, with each layer and the bonus where the real board has them."""

    def draw_row(column: int, row: int, spaces: int, count: int, points: int) -> None:
        left = x + column * _COLUMN_WIDTH
        top = y + row * _ROW_PITCH
        canvas.fill(left, top, _COLUMN_WIDTH - 1, _ROW_PITCH - 1, INK)
        gem = GOLD if row == UPPER_LAYERS and not column else _GEM_COLOURS[row]
        for space in range(spaces):
            colour = gem if space < count else colours.SOIL
            canvas.fill(left + 2 + space * 4, top + 3, 3, 4, colour)
        ink = CREAM if points else colours.SAND
        canvas.number(points, left + _COLUMN_WIDTH - 2, top, ink, FLUSH_RIGHT)

    for layer, pile in enumerate(mine.piles):
        points = mine.points(layer, pile)
        count = mine.counted(layer, pile) if points else 0
        column, row = (0, layer) if layer <= SIXES else (1, layer - UPPER_LAYERS)
        draw_row(column, row, SPACES[layer], count, points)
    draw_row(0, UPPER_LAYERS, MOST_SPACES, mine.lowest_upper(), mine.bonus())
