"""The computer's player."""

from pig.rules import GOAL, HOLD, ROLL, Pig

_ENOUGH = 20  # With this much in the pot, one more roll loses as much as it wins, on average.


def choose_move(game: Pig) -> int:
    would_win = game.scores[game.turn] + game.pot >= GOAL
    return HOLD if would_win or game.pot >= _ENOUGH else ROLL
