"""Measures every Eureka! level, prints a table and checks the targets."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

import paydirt  # noqa: F401  (puts lib/ on the path)
from eureka.game import dice_for
from eureka.setup import MOST_ROUNDS
from paydirt.autoplay.eureka import measure
from paydirt.errors import UserError
from paydirt.levels import load_chapters
from paydirt.levels.parsing import LevelEntry
from training import plain_player, search, weights
from training.tables import tabulate

_LEAST_PLAIN_BRONZE = 0.2
_LEAST_GOLD, _MOST_GOLD = 0.35, 0.65
_MOST_BOOM = 0.1
_HEADING = (
    "| Level | Dice | Targets | Advisor mean | Bronze | Silver | Gold | BOOM"
    " | Plain mean | Plain bronze |\n|---|" + "--:|" * 9
)


@dataclass(frozen=True)
class Measurement:
    number: int
    level: LevelEntry
    advisor: dict[str, float]
    plain: dict[str, float]
    boom: float

    def row(self) -> str:
        cells = [
            f"{self.number} {self.level.name}",
            str(self.level.setup.dice),
            " / ".join(map(str, self.level.targets)),
            "{mean:.1f} +/- {margin:.1f} | {bronze:.0%} | {silver:.0%} | {gold:.0%}".format(
                **self.advisor
            ),
            f"{self.boom:.1%}",
            "{mean:.0f} | {bronze:.0%}".format(**self.plain),
        ]
        return f"| {' | '.join(cells)} |"

    def faults(self, before: "Measurement | None") -> Iterator[str]:
        gold = self.advisor["gold"]
        if self.plain["bronze"] < _LEAST_PLAIN_BRONZE:
            yield "bronze is out of the plain player's reach"
        if not _LEAST_GOLD <= gold <= _MOST_GOLD:
            yield f"the advisor takes gold in {gold:.0%} of games"
        if before and gold >= before.advisor["gold"]:
            yield "gold is no harder than on the level before"
        if self.boom >= _MOST_BOOM:
            yield "the advisor ends in BOOM too often"


def rolls_of(seeds: range) -> np.ndarray:
    """The dice that the handheld rolls for these seeds, by game, round and die."""
    return np.array([[sorted(dice_for(s, n)) for n in range(MOST_ROUNDS)] for s in seeds], "u1")


def measure_level(number: int, level: LevelEntry, seeds: range, rolls: np.ndarray) -> Measurement:
    scores = search.play_games(weights.shipped(), tabulate([level.setup])[0], rolls).tolist()
    plain = [plain_player.play(level.setup, seed) for seed in seeds]
    results = (measure(scores, level.targets), measure(plain, level.targets))
    return Measurement(number, level, *results, scores.count(0) / len(seeds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each level and player")
    parser.add_argument("--seed", type=int, default=1, help="the first game's seed")
    parser.add_argument("--levels", type=Path, metavar="FILE", help="your own levels")
    options = parser.parse_args()
    try:
        chapters = load_chapters(options.levels)
    except UserError as error:
        parser.exit(2, f"{error}\n")
    seeds = range(options.seed, options.seed + options.games)
    rolls = rolls_of(seeds)
    levels = [
        (level, level is chapter.levels[0]) for chapter in chapters for level in chapter.levels
    ]
    measured: list[Measurement] = []
    faults = []
    for number, (level, opens_chapter) in enumerate(tqdm(levels, unit="level"), start=1):
        before = None if opens_chapter else measured[-1]
        measured.append(measure_level(number, level, seeds, rolls))
        faults += [f"Level {number}: {fault}" for fault in measured[-1].faults(before)]
    print(_HEADING, *(each.row() for each in measured), sep="\n")
    print(*faults or ["Every level meets its aims."], sep="\n", file=sys.stderr)


if __name__ == "__main__":
    main()
