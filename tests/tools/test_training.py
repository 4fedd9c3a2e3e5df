"""The compiled search must play the very games that the handheld's advisor plays."""

import numpy as np

import calibrate_levels
from eureka.game import Game
from paydirt.autoplay.eureka import play_out
from paydirt.levels import load_levels, plain_setup
from paydirt.records.eureka.hints import ADVISOR_FILE, load_advisor
from train_advisor import random_setup
from training import learning, plain_player, search, weights
from training.tables import tabulate


def test_the_compiled_search_gets_the_real_results_on_every_level():
    random = np.random.default_rng(1)
    setups = [level.setup for level in load_levels()] + [random_setup(random) for _ in range(5)]
    for number, setup in enumerate(setups):
        seeds = range(2 * number, 2 * number + 2)
        network, _ = weights.shipped(setup)
        fast = search.play_games(network, tabulate(setup), calibrate_levels.rolls_of(seeds))
        real = [play_out(Game(setup, seed), load_advisor(setup)).score for seed in seeds]
        assert fast.tolist() == real, f"set-up {number + 1}"


def test_the_tables_survive_being_read_and_written():
    tables, general = weights.unpack(ADVISOR_FILE.read_bytes())
    assert weights.pack(tables, general) == ADVISOR_FILE.read_bytes()
    assert weights.to_table(weights.from_table(general)) == general


def test_a_short_training_is_repeatable_and_beats_the_plain_player():
    rules = tabulate(plain_setup())
    first, second = (learning.train(rules, 4000, 1, lambda games: None) for _ in range(2))
    assert weights.to_table(first) == weights.to_table(second)
    trained = search.play_games(first, rules, calibrate_levels.rolls_of(range(100))).mean()
    assert trained > np.mean([plain_player.play(plain_setup(), seed) for seed in range(100)]) > 240


def test_calibration_reports_each_aim_that_a_level_misses():
    def faults(gold=0.5, plain_bronze=0.5, boom=0.0, before=None):
        shares = ({"gold": gold}, {"bronze": plain_bronze})
        level = calibrate_levels.Measurement(1, load_levels()[0], *shares, boom, trained=True)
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
