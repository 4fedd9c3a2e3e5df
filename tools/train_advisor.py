"""Trains the Eureka! advisor and writes assets/advisor.bin. The same options give the same file."""

import argparse
import binascii
from typing import NoReturn

import numpy as np
from tqdm import tqdm

import paydirt  # noqa: F401  (puts lib/ on the path)
from eureka.layers import LAYERS, LONG_RAIL, ONES, SHORT_RAIL, SIXES, SPACES, THREE_KIND
from paydirt.levels import load_levels, plain_setup
from paydirt.levels.setups import MOST_DIANAS, MOST_LARRYS, SetupBuilder
from paydirt.records.eureka.hints import ADVISOR_FILE
from training import learning, search, weights
from training.tables import tabulate

_RANDOM_SETUPS = 300
_LARRY_LAYERS = [layer for layer in range(LAYERS) if layer not in (SHORT_RAIL, LONG_RAIL)]
_DIANA_SHARE = 0.6
_GENERAL_SHARES = 3  # that table has more to learn, and gets this many times the games
_DEEPEST_DIANA = 4
_ROCK_SHARE = 0.15
_TRIAL_GAMES = 10_000


def random_setup(random: np.random.Generator) -> bytes:
    """One of the set-ups that the table for untrained levels learns from."""
    builder = SetupBuilder(plain_setup())
    builder.dice(int(random.integers(9, 20)))
    for layer in random.choice(_LARRY_LAYERS, size=random.integers(MOST_LARRYS)):
        upper_sum = (layer + 1) * random.integers(2, 5)
        builder.larry(layer, int(upper_sum if layer <= SIXES else random.integers(10, 26)))
    dianas = random.integers(MOST_DIANAS + 1) if random.random() < _DIANA_SHARE else 0
    for layer in random.integers(LAYERS, size=dianas):
        builder.diana(layer, int(random.integers(min(SPACES[layer], _DEEPEST_DIANA))) + 1)
        if layer not in (ONES, THREE_KIND) and random.random() < _ROCK_SHARE:
            builder.mark(layer, "rock")
    return builder.build()


def best_table(setups: list[bytes], games: int, tries: int, progress: "tqdm[NoReturn]") -> bytes:
    """Train afresh several times, as luck matters by a point or two, and keep the strongest."""
    rules = np.concatenate([tabulate(setup) for setup in setups])
    seed = binascii.crc32(setups[0])
    trial = learning.random_rolls(np.random.default_rng([seed, 1]), _TRIAL_GAMES)
    shares = np.array_split(trial, len(setups))

    def strength(table: bytes) -> int:
        network = weights.from_table(table)
        results = (
            search.play_games(network, rules[n:], rolls, premium=0)
            for n, rolls in enumerate(shares)
        )
        return sum(int(scores.sum()) for scores in results)

    networks = (learning.train(rules, games, seed ^ n, progress.update) for n in range(tries))
    return max(map(weights.to_table, networks), key=strength)


def general_table(games: int, tries: int, progress: "tqdm[NoReturn]") -> bytes:
    random = np.random.default_rng(0)
    setups = [random_setup(random) for _ in range(_RANDOM_SETUPS)]
    return best_table(setups, games * _GENERAL_SHARES, tries, progress)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120_000, help="games in each try")
    parser.add_argument("--tries", type=int, default=2, help="tries for each table")
    parser.add_argument("--changed", action="store_true", help="only levels that have no table")
    options = parser.parse_args()

    kept, general = weights.unpack(ADVISOR_FILE.read_bytes()) if options.changed else ({}, b"")
    setups = list(dict.fromkeys(level.setup for level in load_levels()))
    games, tries = options.games, options.tries
    shares = sum(setup not in kept for setup in setups) + (0 if general else _GENERAL_SHARES)
    with tqdm(total=shares * games * tries, unit="game", unit_scale=True) as progress:
        tables = {s: kept.get(s) or best_table([s], games, tries, progress) for s in setups}
        general = general or general_table(games, tries, progress)
    ADVISOR_FILE.write_bytes(weights.pack(tables, general))


if __name__ == "__main__":
    main()
