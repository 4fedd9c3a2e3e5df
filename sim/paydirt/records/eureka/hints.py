"""The advisor on the desktop, and its advice as record lines."""

import sys
from collections import deque

from eureka.advisor import Advisor
from eureka.game import Game
from eureka.moves import ROLL
from eureka.review import Review
from paydirt import GAME_ROOT
from paydirt.records.eureka.writing import move_line

ADVISOR_FILE = GAME_ROOT / "assets" / "advisor.bin"
APPROXIMATE = "The advisor was not trained on this set-up, so its play is approximate."


def load_advisor(setup: bytes) -> Advisor:
    with ADVISOR_FILE.open("rb") as file:
        return Advisor(file, setup)


def hint_lines(game: Game) -> list[str]:
    """The rest of the round. Nothing when it is time to roll, or the game is over."""
    if game.over:
        return []
    advisor = load_advisor(game.mine.setup)
    if advisor.approximate:
        print(APPROXIMATE, file=sys.stderr)
    # Ask again after each of the round's moves, so that advice half followed is not changed.
    again = Game.from_bytes(game.to_bytes())
    while again.can_undo():
        again.undo()
    review = Review(again, advisor)
    deque(review.hint(), maxlen=0)
    for move in game.moves[game.rolled_at :]:
        again.apply(move)
        deque(review.hint(), maxlen=0)
    return [move_line(move) for move in review.advice if move != ROLL]
