"""Jobs for the stage to borrow: Petey plays a finished game's dice, and looks over the game.

That takes seconds. The diary remembers which games he owes, so leaving early only puts it off.
"""

from __future__ import annotations

from micropython import const

from eureka.game import Game
from eureka.session import GameSession
from eureka.setup import Setup
from tabletop.types import Job

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.advisor.review import Round
    from eureka.advisor.search import Advisor, Plan

_ADVISOR_MODULES = ("eureka.advisor.weights", "eureka.advisor.network", "eureka.advisor.search")


def load_advisor(setup: Setup, plans: dict[bytes, Plan]) -> Job[Advisor]:
    """Each module is imported in a frame of its own, or the frame would be late."""
    for name in _ADVISOR_MODULES:
        __import__(name)
        yield
    from eureka.advisor.search import Advisor
    from eureka.advisor.weights import WEIGHTS_PATH

    return Advisor(open(WEIGHTS_PATH, "rb"), setup, plans)  # The file closes when it is collected.


def peteys_score(game: Game) -> Job[int]:
    advisor = yield from load_advisor(game.mine.setup, {})
    from eureka.advisor.search import peteys_game

    return (yield from peteys_game(game, advisor)).score


def review_game(session: GameSession, hindsight: list[Plan]) -> Job[list[Round]]:
    """`hindsight` gathers a plan for each round, so that a job begun again need not."""
    advisor = yield from load_advisor(session.game.mine.setup, {})
    from eureka.advisor.search import look_back

    yield from look_back(session.game, advisor, hindsight)
    from eureka.advisor.review import review

    return (yield from review(session.game, advisor, hindsight))


def compete(session: GameSession, game: Game) -> Job[int]:
    """For `think`: find his score on a game's dice, and count any win or loss that awaits it."""
    score = yield from session.stage.borrow(peteys_score, game)
    yield
    diary = session.diary()
    dig = diary.find(game)
    if dig:
        if dig.is_pending:
            diary.count_win(game, "petey", dig.score - score)
        dig.petey, dig.is_pending = score, False
        diary.save()
    return score
