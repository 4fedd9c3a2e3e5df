"""Petey at work while the player waits: on a round's hints, or on the review of a game.

The picture of the screen before stays, but its code makes way: both would not fit in memory.
"""

from __future__ import annotations

from micropython import const

from eureka.game import HINTED
from eureka.screens import ADVISOR, WEIGHTS_PATH, preload
from eureka.screens.views.sprites import CAPTION_Y
from handheld.colours import INK, LEAF
from handheld.keys import B
from handheld.layout import WIDTH
from handheld.scene import Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from eureka.advisor.review import Review
    from eureka.session import GameSession
    from handheld.app import App

    Hint = tuple[int, str, bool]  # The move, why, and whether there was a choice to advise on.


class Coach(Scene):
    """Goes back to the play screen with the rest of the round's hints, or with none.

    Only real advice marks the game, and the player is asked before it does.
    """

    can_pause = False

    def __init__(self, app: App, move: int) -> None:
        super().__init__(app)
        self.hints: list[Hint] = []
        self.move = move  # Where the cursor was.
        self.has_asked = False
        self.is_shown = True

    def paint(self) -> None:
        self.say(words("eureka/play/screen")["thinking"])

    def think(self) -> Iterator[None]:
        self.hints = self.hints or (yield from self.stage.borrow(find_hints, self.session))
        if self.has_asked:  # And was turned down.
            self.press(0)
        elif self.hints[0][2] and not self.session.game.flags & HINTED:
            self.has_asked, self.is_shown = True, False
            self.say("")
            page = "eureka/deep/first-hint" if self.session.run else "eureka/play/first-hint"
            self.stage.ask(page, None, self.accept)
            yield
            self.perform(self.think())
        else:
            self.say(self.hints[0][1])  # Something to read while the play screen loads.
            self.canvas.send()
            self.stage.switch(self.session.play_scene, self.move, self.hints, self.is_shown)

    def press(self, key: int) -> None:
        self.stage.switch(self.session.play_scene, self.move, None, self.is_shown)

    def accept(self) -> None:
        self.has_asked = False
        self.session.game.flags |= HINTED
        self.session.save()

    def say(self, message: str) -> None:
        self.canvas.wipe_text(0, CAPTION_Y, WIDTH, INK)
        self.canvas.text(message, 2, CAPTION_Y, LEAF)


def find_hints(session: GameSession) -> Generator[None, None, list[Hint]]:
    yield from preload(*ADVISOR + ("eureka.advisor.hints",))
    from eureka.advisor.hints import plan_hints
    from eureka.advisor.search import Advisor

    game = session.game
    with open(WEIGHTS_PATH, "rb") as file:
        hints = yield from plan_hints(game, Advisor(file, game.mine.setup, session.plans))
    why = words("eureka/advice/hint")
    return [(hint.move, why[hint.key].format(**hint.fields), hint.is_advice) for hint in hints]


class Waiting(Scene):
    """Goes back to the result with the `arguments` that it was left with, and any review."""

    can_pause = False

    def __init__(self, app: App, *arguments: object) -> None:
        super().__init__(app)
        self.arguments = arguments

    def paint(self) -> None:
        self.canvas.wipe_text(0, CAPTION_Y - 1, WIDTH, INK)
        self.canvas.text(words("eureka/campaign/actions")["wait"], 3, CAPTION_Y - 1, LEAF)

    def think(self) -> Iterator[None]:
        self.finish((yield from self.stage.borrow(find_review, self.session)))

    def press(self, key: int) -> None:
        if key == B:
            self.finish(None)

    def finish(self, review: Review | None) -> None:
        self.stage.switch(self.session.result_scene, *(self.arguments + (review,)))


def find_review(session: GameSession) -> Generator[None, None, Review]:
    yield from preload(*ADVISOR + ("eureka.advisor.hints", "eureka.advisor.review"))
    from eureka.advisor.review import review
    from eureka.advisor.search import Advisor

    game = session.game
    with open(WEIGHTS_PATH, "rb") as file:
        advisor = Advisor(file, game.mine.setup, session.plans)
        return (yield from review(game, advisor, session.hindsight))
