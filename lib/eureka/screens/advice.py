"""Petey plays the same dice as a finished game, and then looks over how it was played.

That takes seconds. The diary remembers which games he owes, so leaving early only puts it off.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from eureka.advisor.search import Advisor
    from eureka.game import Game
    from eureka.levels import Campaign
    from eureka.session import GameSession
    from eureka.setup import Setup
    from handheld.app import App
    from handheld.saves import Saves

    Plans = dict[bytes, tuple[bytes, int]]

WEIGHTS_PATH = const("/assets/advisor.bin")
_ADVISOR_MODULES = ("eureka.advisor", "eureka.advisor.network", "eureka.advisor.search")


def load_advisor(setup: Setup, plans: Plans | None = None) -> Generator[None, None, Advisor]:
    """For a borrowed job. Each module is imported in a frame of its own, or that would be late."""
    for name in _ADVISOR_MODULES:
        __import__(name)
        yield
    from eureka.advisor.search import Advisor

    return Advisor(open(WEIGHTS_PATH, "rb"), setup, plans)  # The file closes when it is collected.


def compete(app: App, player: int, game: Game, plans: Plans) -> Generator[None, None, int]:
    """Find his score on a game's dice, and count the win or loss if the diary awaits that."""
    advisor = yield from load_advisor(game.mine.setup, plans)
    from eureka.advisor.search import peteys_game

    score = (yield from peteys_game(game, advisor)).score
    from eureka.progress.diary import Diary
    from handheld.wins import Wins

    diary = Diary(app.saves, player)
    dig = diary.find(game)
    if dig:
        if dig.is_pending:
            Wins(app.saves).compare(f"{game.level}-{game.seed}", player, "petey", dig.score - score)
        dig.petey = score
        dig.is_pending = False
        diary.save()
    return score


def study(session: GameSession) -> Generator[None, None, None]:
    """Do the slow part of the review before it is asked for."""
    advisor = yield from load_advisor(session.game.mine.setup, session.plans)
    from eureka.advisor.search import look_back

    yield from look_back(session.game, advisor, session.hindsight)


def catch_up(app: App, player: int, levels: Campaign) -> Generator[None, None, bool]:
    """Play the games that he owes, and say whether there were any."""
    if game := _owed(app.saves, player, levels):
        yield from app.stage.borrow(compete, app, player, game, {})
        return True
    return False


def _owed(saves: Saves, player: int, levels: Campaign) -> Game | None:
    from eureka.progress.diary import Diary

    for dig in Diary(saves, player).digs:
        if dig.is_pending and dig.level_set == levels.level_set:
            from eureka.game import Game  # A player's page has no rules loaded.

            return Game(levels.level(dig.level).setup, dig.seed, dig.level, dig.level_set)
    return None
