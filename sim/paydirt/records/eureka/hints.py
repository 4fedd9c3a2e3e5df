"""The advisor on the desktop, and its advice as record lines."""

from collections.abc import Generator
from functools import cache
from io import BytesIO
from typing import TypeVar

from eureka.advisor.forecast import forecast
from eureka.advisor.hints import mind_the_roof
from eureka.advisor.search import Advisor
from eureka.game import Game
from eureka.moves import ROLL
from eureka.setup import Setup
from paydirt import GAME_ROOT
from paydirt.records.eureka.writing import move_line

ADVISOR_FILE = GAME_ROOT / "assets" / "advisor.bin"
_Outcome = TypeVar("_Outcome")


@cache
def _weights() -> bytes:
    return ADVISOR_FILE.read_bytes()


def advisor_file() -> BytesIO:
    return BytesIO(_weights())


def load_advisor(setup: Setup) -> Advisor:
    return Advisor(advisor_file(), setup)


def expected_score(setup: Setup) -> int:
    return outcome_of(forecast(advisor_file(), setup))


def outcome_of(thinking: Generator[None, None, _Outcome]) -> _Outcome:
    """Think to the end, with no pauses."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            outcome: _Outcome = stop.value
            return outcome


def advise(game: Game, advisor: Advisor) -> bytes:
    """The moves for the rest of the round."""
    return mind_the_roof(game, outcome_of(advisor.search(game.mine.snapshot()))[0])


def hint_lines(game: Game) -> list[str]:
    """The rest of the round. Nothing when it is time to roll, or the game is over."""
    if game.over:
        return []
    advisor = load_advisor(game.mine.setup)
    # Go through the round as it was played, planning afresh only where it left the plan, so that
    # advice half followed stays the same.
    again = Game.from_bytes(game.to_bytes())
    while again.can_undo():
        again.undo()
    plan = list(advise(again, advisor))
    for move in game.moves[game.rolled_at :]:
        again.apply(move)
        if move in plan:
            plan.remove(move)
        else:
            plan = list(advise(again, advisor))
    return [move_line(move) for move in plan if move != ROLL]
