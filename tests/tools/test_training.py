"""The compiled search must play the very games that the handheld's advisor plays."""

from collections import deque

import numpy as np

import calibrate_deep_dig
import calibrate_levels
from eureka.advisor.network import NARROW_ROWS
from eureka.deep_dig import Run
from eureka.game import Game
from paydirt.autoplay.deep_dig import play_dig
from paydirt.autoplay.eureka import play_out
from paydirt.levels import load_levels, plain_setup
from paydirt.records.eureka.hints import expected_score, load_advisor
from training import learning, plain_player, search, weights
from training.setups import random_setup
from training.tables import tabulate


def test_the_compiled_search_gets_the_real_results_on_any_set_up():
    random = np.random.default_rng(1)
    setups = [level.setup for level in load_levels()] + [random_setup(random) for _ in range(35)]
    network = weights.shipped()
    for seed, (setup, rules) in enumerate(zip(setups, tabulate(setups), strict=True)):
        fast = search.play_games(network, rules, calibrate_levels.rolls_of(range(seed, seed + 1)))
        assert fast[0] == play_out(Game(setup, seed), load_advisor(setup)).score, seed


def test_it_expects_roughly_what_it_scores_on_set_ups_that_it_never_saw():
    """It is off by under 5 on average, where the playing network's own estimate is off by 9."""
    random = np.random.default_rng(2)
    setups = [random_setup(random) for _ in range(12)]
    network, rolls = weights.shipped(), learning.random_rolls(random, 400)
    errors = [
        expected_score(setup) - search.play_games(network, rules, rolls).mean()
        for setup, rules in zip(setups, tabulate(setups), strict=True)
    ]
    assert np.abs(errors).mean() < 5


def test_writing_the_weights_keeps_wide_rows_whole_and_narrow_ones_to_half_a_step():
    network = weights.shipped()
    written = network[0]["weights"]
    written[:] = np.random.default_rng(3).integers(-150, 151, written.shape)
    errors = abs(weights.from_bytes(weights.to_bytes(network))[0]["weights"] - written)
    assert (errors[:NARROW_ROWS].max(), errors[NARROW_ROWS:].max()) == (0, 5)


def test_a_short_training_is_repeatable_and_beats_the_plain_player():
    def trained():
        random = np.random.default_rng(1)
        network = learning.untrained(random)
        deque(learning.train(network, plain_setup, random, 1), maxlen=0)
        return network

    network = trained()
    assert weights.to_bytes(network) == weights.to_bytes(trained())
    rolls = calibrate_levels.rolls_of(range(100))
    mean = search.play_games(network, tabulate([plain_setup()])[0], rolls).mean()
    assert mean > np.mean([plain_player.play(plain_setup(), seed) for seed in range(100)]) > 240


def test_calibration_reports_each_aim_that_a_level_misses():
    def faults(gold=0.5, plain_bronze=0.5, boom=0.0, before=None):
        shares = ({"gold": gold}, {"bronze": plain_bronze})
        level = calibrate_levels.Measurement(1, load_levels()[0], *shares, boom)
        return level, len(list(level.faults(before)))

    fair, count = faults()
    assert count == 0
    for change in (
        {"gold": 0.3},
        {"gold": 0.7},
        {"plain_bronze": 0.1},
        {"boom": 0.1},
        {"before": fair},
    ):
        assert faults(**change)[1] == 1, change


def test_the_compiled_advisor_digs_out_the_real_ones_gems():
    outcomes = set()
    for seed in range(30):
        run = Run(seed)
        run.depth, run.kit = seed % 8, seed * 2197 % 2**16
        game = run.dig(run.shaft(seed % 2, expected_score))
        fast = calibrate_deep_dig.advisor_plays(game)
        assert fast == play_dig(game), seed
        outcomes.add(fast)
    assert None in outcomes and len(outcomes) > 8
