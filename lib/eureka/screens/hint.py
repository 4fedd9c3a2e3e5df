"""Petey at work, in another screen's place and over its picture: on hints, or a dig's review."""

from __future__ import annotations

from micropython import const

from eureka.game import HINTED
from eureka.screens.advice import load_advisor, review_game
from eureka.screens.views.sprites import CAPTION_Y
from eureka.session import GameSession
from handheld.app import App
from handheld.colours import INK, LEAF
from handheld.keys import B
from handheld.layout import WIDTH
from handheld.scene import Scene
from handheld.text import phrase
from tabletop.types import Job, Task

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Advice = tuple[int, str, bool]  # The move, why, and whether there was a choice to advise on.


class Pondering(Scene):
    """Only real advice marks the game, and the player is asked before it does."""

    session: GameSession
    can_pause = False

    def __init__(self, app: App, move: int) -> None:
        super().__init__(app)
        self.move = move  # Where the cursor was.

    def paint(self) -> None:
        self.say(phrase("eureka/play/screen", "thinking"))

    def think(self) -> Task:
        session = self.session
        hints = yield from self.stage.borrow(find_hints, session)
        _, reason, is_advice = hints[0]
        if is_advice and not session.game.flags & HINTED:
            self.say("")
            page = "eureka/deep/first-hint" if session.run else "eureka/play/first-hint"
            self.stage.ask(page, None, self.accept)
            yield
            wanted = hints if session.game.flags & HINTED else None
            self.stage.switch("eureka.screens.play.Play", self.move, wanted)
        else:
            self.say(reason)  # Something to read while the play screen loads.
            self.canvas.flush()
            self.stage.switch("eureka.screens.play.Play", self.move, hints, True)

    def press(self, key: int) -> None:
        self.stage.switch("eureka.screens.play.Play", self.move)

    def accept(self) -> None:
        self.session.game.flags |= HINTED
        self.session.save()

    def say(self, message: str) -> None:
        self.canvas.wipe_text(0, CAPTION_Y, WIDTH, INK)
        self.canvas.text(message, 2, CAPTION_Y, LEAF)


def find_hints(session: GameSession) -> Job[list[Advice]]:
    if session.game.round_start not in session.plans:
        session.plans = {}
    advisor = yield from load_advisor(session.game.mine.setup, session.plans)
    from eureka.advisor.hints import plan_hints

    found = []
    for hint in (yield from plan_hints(session.game, advisor)):
        reason = phrase("eureka/advice/hint", hint.key).format(**hint.fields)
        found.append((hint.move, reason, hint.is_advice))
    return found


class Studying(Scene):
    session: GameSession
    can_pause = False

    def paint(self) -> None:
        self.canvas.wipe_text(0, CAPTION_Y - 1, WIDTH, INK)
        self.canvas.text(phrase("eureka/campaign/actions", "wait"), 3, CAPTION_Y - 1, LEAF)

    def think(self) -> Task:
        rounds = yield from self.stage.borrow(review_game, self.session, [])
        self.stage.switch("eureka.screens.review.Review", rounds)

    def press(self, key: int) -> None:
        if key == B:
            self.stage.switch("eureka.screens.deep_dig.outcome.Outcome", True)
