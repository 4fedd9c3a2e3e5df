"""The screens that anyone may look at, as the handheld changes hands. They hold no secrets."""

from micropython import const

from disk_of_doom.screens.recap import missed_by, paint_recap
from disk_of_doom.screens.sprites import NO_PART, PART, THING_SIZE, TOKEN
from disk_of_doom.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, INK, PEACH, SAND, SOIL
from handheld.keys import SELECT, UP, A, B
from handheld.layout import FOOTER_Y, GLYPH_STAR, LINE, WIDTH
from handheld.scene import BUTTON_WORDS, Scene
from handheld.screens.menu import Menu
from handheld.text import words

_WORDS = words("disk_of_doom/handover")
_TOP = const(31)  # Where the sky ends.
_TRACK_WIDTH = const(56)
_MOST_STARS = const(7)  # A longer track has room only for dots.


class Cover(Scene):
    """Names the next player, with the scores and what has happened since their last turn.

    After a computer's turn, someone may still be tapping through it, so Up has to come first.
    """

    session: GameSession
    guard_ms = 600  # The A that ended the last turn must not lift the cover too.

    def __init__(self, app: App, seat: int) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.seat = seat
        self.is_latched = self.session.follows_computer

    def paint(self) -> None:
        canvas = self.canvas
        view = self.view
        is_person = self.seat in self.session.people
        canvas.backdrop("disk_of_doom/camp")
        canvas.picture("faces/" + self.session.seats[self.seat].face, 3, 2)
        heading = _WORDS["person" if is_person else "other"]
        canvas.text(heading.format(name=self.session.seats[self.seat].name), 31, 3, INK)
        canvas.text(_WORDS["no-peeking" if is_person else "anyone-may-look"], 31, 3 + LINE, INK)
        paint_recap(self.session, missed_by(view, self.seat), self._paint_scores() + 4)
        self.paint_footer()
        if self.is_latched:
            canvas.text(_WORDS["unlatch"], 1, FOOTER_Y, GOLD)

    def update(self) -> None:
        if not self.is_latched:
            is_own_turn = self.seat == self.view.turn
            back = "" if is_own_turn else BUTTON_WORDS["back"]
            self.show_hints(_WORDS["ready"], back, _WORDS["interrupt"] if is_own_turn else "")

    def help_topic(self) -> str:
        return "secrets"

    def press(self, key: int) -> None:
        if self.is_latched:
            if key == UP:
                self.is_latched = False
                self.sound.play("handheld/tick")
                self.canvas.wipe_text(1, FOOTER_Y, self.canvas.text_width(_WORDS["unlatch"]), INK)
        elif key == A:
            self.session.hand_to(self.seat)
        elif key == B and self.seat != self.view.turn:
            self.session.hand_back()
        elif key == SELECT and self.seat == self.view.turn:
            self.session.cut_in()

    def _paint_scores(self) -> int:
        """Returns the y below them."""
        canvas = self.canvas
        view = self.view
        things = Sheet("disk_of_doom/things", THING_SIZE)
        y = _TOP
        canvas.fill(0, y - 1, WIDTH, LINE * len(view.players) + 3, INK)
        for seat, player in enumerate(view.players):
            canvas.stamp(things, TOKEN + view.pawn(seat), 3, y)
            canvas.text(self.session.seats[seat].name, 13, y, CREAM if seat == self.seat else PEACH)
            pitch = _TRACK_WIDTH // max(view.goal, _MOST_STARS)
            for point in range(view.goal):
                x, is_won = 76 + point * pitch, point < player.score()
                if is_won and view.goal <= _MOST_STARS:
                    canvas.glyph(GLYPH_STAR, x, y, GOLD)
                else:
                    canvas.fill(x + 2, y + 3, 3, 3, GOLD if is_won else SOIL)
            canvas.number(player.score(), 63, y, SAND if player.score() < 0 else CREAM)
            for part, holder in enumerate(view.holders):
                canvas.stamp(things, PART + part if holder == seat else NO_PART, 136 + part * 7, y)
            y += LINE
        return y


class CutIn(Menu):
    """Asks who wants to play a card or make a repair out of turn."""

    session: GameSession

    def __init__(self, app: App) -> None:
        super().__init__(app, 4, _TOP + 2 * LINE + 10, WIDTH - 8)
        session = self.session
        self.seats = [seat for seat in session.people if seat != session.view.turn]
        self.items = [(session.seats[seat].name, self.choose) for seat in self.seats]

    def paint(self) -> None:
        self.canvas.backdrop("disk_of_doom/camp")
        for line, text in enumerate(_WORDS["who-cuts-in"].split(" | ")):
            self.canvas.text(text, 6, _TOP + 4 + line * LINE, GOLD)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["choose"], BUTTON_WORDS["back"])

    def help_topic(self) -> str:
        return "cards"

    def back(self) -> None:
        self.session.hand_back()

    def choose(self) -> None:
        if self.session.has_covers:
            self.stage.switch("disk_of_doom.screens.cover.Cover", self.seats[self.cursor])
        else:
            self.session.hand_to(self.seats[self.cursor])
