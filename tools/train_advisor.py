"""Trains the Eureka! advisor and writes assets/advisor.bin."""

import argparse
from collections.abc import Callable

import numpy as np
from tqdm import tqdm

import paydirt  # noqa: F401  (puts lib/ on the path)
from eureka.setup import Setup
from paydirt.levels import load_levels
from paydirt.records.eureka.hints import ADVISOR_FILE
from training import forecast, learning, weights
from training.setups import random_setup

_LEVEL_1_SHARE = 0.2
_CAMPAIGN_SHARE = 0.2
_MORE_RATE = 0.4  # the full learning rate would first undo what is there


def syllabus(random: np.random.Generator) -> Callable[[], Setup]:
    """Mostly random set-ups, with extra practice on the ones that are played most."""
    campaign = [level.setup for level in load_levels()]

    def draw() -> Setup:
        share = random.random()
        if share < _LEVEL_1_SHARE:
            return campaign[0]
        if share < _LEVEL_1_SHARE + _CAMPAIGN_SHARE:
            return campaign[random.integers(len(campaign))]
        return random_setup(random)

    return draw


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6_000_000, help="of self-play")
    parser.add_argument("--more", action="store_true", help="go on from the present weights")
    parser.add_argument("--setups", type=int, default=500_000, help="to learn the forecast from")
    options = parser.parse_args()
    stages = max(1, options.games // learning.STAGE_GAMES)
    random = np.random.default_rng(stages)
    network = weights.shipped() if options.more else learning.untrained(random)
    rate = learning.RATE * (_MORE_RATE if options.more else 1)
    for _ in tqdm(learning.train(network, syllabus(random), random, stages, rate), total=stages):
        pass
    playing = weights.to_bytes(network)
    setups = forecast.draw_setups(random, options.setups)
    results = forecast.play(weights.from_bytes(playing), tqdm(setups), random)
    rows = forecast.learn(forecast.sights(setups), results, random)
    ADVISOR_FILE.write_bytes(playing + weights.narrow_bytes(rows))


if __name__ == "__main__":
    main()
