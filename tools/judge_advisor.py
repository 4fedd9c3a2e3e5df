"""Measures the advisor on set-ups that it has never seen, and how much a wider search would add."""

import argparse
from collections import deque
from collections.abc import Iterator
from itertools import repeat

import numpy as np

import paydirt  # noqa: F401  (puts lib/ on the path)
from calibrate_levels import rolls_of
from eureka.advisor.search import BEAM_WIDTH, FINALISTS
from eureka.setup import Setup
from paydirt.levels import load_levels, plain_setup
from paydirt.records.eureka.hints import expected_score
from training import learning, search, weights
from training.position import WIDEST_BEAM
from training.setups import random_setup
from training.tables import tabulate

_SPECIALIST_STAGES = 12
_SPECIALIST_RATE = learning.RATE / 5


def unseen_setups(random: np.random.Generator, count: int) -> Iterator[Setup]:
    """Those with no sidekick are few enough for training to have met them, so they are skipped."""
    seen = {level.setup.to_bytes()[1:] for level in load_levels()}
    while count:
        setup = random_setup(random)
        if setup.to_bytes()[1:] not in seen:
            count -= 1
            yield setup


def judge_estimates(random: np.random.Generator, count: int, games: int) -> None:
    network = weights.shipped()
    errors = np.array(
        [
            expected_score(setup) - search.play_games(network, tabulate([setup])[0], rolls).mean()
            for setup in unseen_setups(random, count)
            for rolls in [learning.random_rolls(random, games)]
        ]
    )
    print(
        f"Expected less mean score, {count} set-ups: off by {abs(errors).mean():.1f} on average,"
        f" {errors.mean():+.1f} with signs, {abs(errors).max():.0f} at worst"
    )


def judge_against_specialists(random: np.random.Generator, count: int, games: int) -> None:
    """A specialist is the shipped network, trained further on the one set-up."""
    shares = []
    for setup in unseen_setups(random, count):
        specialist = weights.shipped()
        only = repeat(setup).__next__
        practice = learning.train(specialist, only, random, _SPECIALIST_STAGES, _SPECIALIST_RATE)
        deque(practice, maxlen=0)
        rules, rolls = tabulate([setup])[0], learning.random_rolls(random, games)
        general, best = (
            search.play_games(network, rules, rolls).mean()
            for network in (weights.shipped(), specialist)
        )
        shares.append(general / best)
        print(f"  {general:.1f} against a specialist's {best:.1f}")
    print(f"Share of a specialist's score: {np.mean(shares):.1%}, {min(shares):.1%} at worst")


def judge_search(games: int) -> None:
    rolls = rolls_of(range(1_000_000, 1_000_000 + games))
    for effort in ((BEAM_WIDTH, FINALISTS), (WIDEST_BEAM, WIDEST_BEAM // 4)):
        scores = search.play_games(weights.shipped(), tabulate([plain_setup()])[0], rolls, effort)
        print("Level 1, {} ways and {} finished: {:.1f}".format(*effort, scores.mean()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027, help="for drawing set-ups and dice")
    parser.add_argument("--setups", type=int, default=200, help="on which to check the estimate")
    parser.add_argument("--specialists", type=int, default=10, help="set-ups to train one for")
    options = parser.parse_args()
    judge_estimates(np.random.default_rng([options.seed, 1]), options.setups, 1000)
    judge_against_specialists(np.random.default_rng([options.seed, 2]), options.specialists, 5000)
    judge_search(5000)


if __name__ == "__main__":
    main()
