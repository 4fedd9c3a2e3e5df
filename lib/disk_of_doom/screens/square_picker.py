"""A cursor on the field: to look at stacks, or to aim an Old Map or a Lift."""

from disk_of_doom.cards import CARDS
from disk_of_doom.position import NOWHERE, beside
from disk_of_doom.rules import aimed
from disk_of_doom.screens.play_area import PlayArea, direction_of
from disk_of_doom.screens.wording import Message
from disk_of_doom.session import GameSession
from handheld.app import App
from handheld.keys import A, B
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import phrase


class SquarePicker(Scene):
    """`card` is the card being aimed, or 0 just to look."""

    session: GameSession
    drawn: PlayArea
    topic = "field"

    def __init__(self, app: App, card: int) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.card = card
        self.square = self.view.players[self.view.seat].square
        self._say(CARDS[card].key if card else "look")

    def paint(self) -> None:
        self.drawn = PlayArea(self.session, has_cursor=True)
        self.paint_footer()

    def update(self) -> None:
        self.message.square = self.square
        self.drawn.update(self.view.seat, self.message)
        self.show_hints(BUTTON_WORDS["choose" if self.card else "done"], BUTTON_WORDS["back"])

    def press(self, key: int) -> None:
        move = aimed(self.card, self.square)
        if direction_of(key):
            square = beside(self.square, direction_of(key))
            self.square = self.square if square == NOWHERE else square
            self.sound.play("handheld/tick")
        elif key == B:
            self.session.open_pack()
        elif key == A and not self.card:
            self.session.close_pack()
        elif key == A and self.view.objection(move):
            self.sound.play("handheld/refuse")
            self._say(CARDS[self.card].key + "-refused")
        elif key == A:
            self.session.play(move)

    def _say(self, key: str) -> None:
        self.message = Message(phrase("disk_of_doom/questions/picker", key))
