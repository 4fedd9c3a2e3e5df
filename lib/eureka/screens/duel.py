"""A duel: the screen that hands the dice to a rival, and the two finished boards side by side."""

from micropython import const

from eureka.game import HELPED, marked
from eureka.layers import MOST_SPACES, SIXES, SPACES, UPPER_LAYERS
from eureka.mine import Mine
from eureka.screens.views.scores import paint_score
from eureka.session import GameSession
from handheld import colours
from handheld.canvas import Canvas
from handheld.colours import BLUE, CREAM, GOLD, INK, LEAF, ORANGE, PLUM, RED
from handheld.keys import SELECT, A, B
from handheld.layout import CENTRED, FLUSH_RIGHT, FOOTER_Y, MIDDLE, PAGE_TEXT_WIDTH
from handheld.lights import GOLDEN
from handheld.prose import Prose, paint_box
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words
from handheld.wins import Wins

_TEXT_Y = const(80)
_RIGHT_X = const(82)
_FACE_Y = const(10)
_BOARD_Y = const(34)
_NOTE_Y = const(110)

_COLUMN_WIDTH = const(39)
_ROW_PITCH = const(11)
_GEM_COLOURS = (RED, ORANGE, GOLD, LEAF, BLUE, PLUM, CREAM)  # By row, as on the board.


class HandOver(Scene):
    """Who is to take the handheld, and what they have to beat."""

    session: GameSession
    guard_ms = 300

    def paint(self) -> None:
        canvas, guest, rival = self.canvas, self.session.player, self.session.rival
        assert rival
        score = marked(rival.mine.result(), rival.flags)
        facts = {"player": guest.name, "rival": rival.player.name, "score": score}
        page = words("eureka/campaign/hand-over", **facts)
        self.paint_page(page["title"])
        for x, player in ((MIDDLE // 2, rival.player), (3 * MIDDLE // 2, guest)):
            paint_box(canvas, x - 30, 15, 60, 60)
            canvas.picture("faces/" + player.face, x - 12, 19)
            canvas.text(player.name, x + 1, 43, CREAM, CENTRED)
        paint_score(canvas, score, MIDDLE // 2, 53)
        canvas.text("?", 3 * MIDDLE // 2 + 1, 57, GOLD, CENTRED)
        Prose(canvas, page["text"], PAGE_TEXT_WIDTH, FOOTER_Y - _TEXT_Y).paint(4, _TEXT_Y)
        self.show_hints(page["dig"])

    def press(self, key: int) -> None:
        if key in (A, B):
            self.session.show_game()


class SideBySide(Scene):
    session: GameSession
    can_pause = False
    guard_ms = 600

    def paint(self) -> None:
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
