"""The compiled advisor plays a dig of the Deep Dig, and goes down when the real one would."""

import numpy as np

from eureka.advisor.hints import is_worth_a_roll
from eureka.advisor.search import BANKED_PREMIUM, BEAM_WIDTH, FINALISTS
from eureka.mine import ALL_LAYERS, POINTS_PER_GEM, Mine
from eureka.setup import MOST_ROUNDS, Setup
from training import position
from training.position import PLACE, PLAY, Record, compiled
from training.search import leaves_a_die, plan
from training.tables import PILE_OF, tabulate

_ROUND = np.dtype([("place", PLACE), ("result", "i2"), ("has_rockfall", "?")])
_PLAY = np.zeros(1, PLAY)[0]
_PLAY["premium"] = BANKED_PREMIUM


@compiled
def _dig(
    play: Record, net: Record, rules: Record, rolls: np.ndarray, flag: int, rounds: np.ndarray
) -> int:
    """Play to the very end, noting how each round left things, and give their number."""
    position.new_game(play, rules)
    play.is_careful = False
    while play.start.scored != ALL_LAYERS:
        position.roll(play, rolls)
        plan(play, net, rules, BEAM_WIDTH, FINALISTS)
        position.copy_place(play.start, play.best)
        noted = rounds[play.round - 1]
        position.copy_place(noted.place, play.start)
        noted.result = position.result(play.start, rules)
        noted.has_rockfall = play.is_careful and leaves_a_die(play.best_path)
        play.is_careful = noted.result >= flag
    return int(play.round)


def dig_out(network: np.ndarray, setup: Setup, rolls: np.ndarray) -> list[int | None]:
    """For each game's `rolls`, the gems dug out past the flag, or None for a miss."""
    rules, rounds = tabulate([setup])[0], np.zeros(MOST_ROUNDS, _ROUND)
    return [
        _gems(setup, rounds[: _dig(_PLAY, network[0], rules, each, setup.flag, rounds)])
        for each in rolls
    ]


def _gems(setup: Setup, rounds: np.ndarray) -> int | None:
    gems = None
    for noted in rounds[rounds["result"] >= setup.flag]:
        if noted["has_rockfall"]:
            return 0
        gems = (int(noted["result"]) - setup.flag) // POINTS_PER_GEM
        mine = Mine(setup)
        mine.piles = [PILE_OF[state] for state in noted["place"]["states"].tolist()]
        mine.scored = int(noted["place"]["scored"])
        if not is_worth_a_roll(mine, gems):
            break
    return gems
