"""The advisor plays one level of Eureka!, with the code and weights that the handheld has."""

import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from eureka.advisor.search import Advisor
from eureka.game import Game
from paydirt.autoplay.folder import write_record
from paydirt.errors import UserError
from paydirt.levels import load_levels
from paydirt.records.eureka import record_text
from paydirt.records.eureka.hints import advise, expected_score, load_advisor

SEEDS = 2**30
_MEDALS = ("bronze", "silver", "gold")


def play_out(game: Game, advisor: Advisor) -> Game:
    while not game.over:
        for move in advise(game, advisor):
            game.apply(move)
    return game


def run(
    level: int, games: int, seed: int, records: Path | None = None, levels: Path | None = None
) -> dict[str, Any]:
    """The games have the seeds `seed`, `seed` + 1 and so on."""
    entries = load_levels(levels)
    if not 1 <= level <= len(entries):
        raise UserError(f"--level must be from 1 to {len(entries)}, not {level}")
    entry = entries[level - 1]
    advisor = load_advisor(entry.setup)
    scores = []
    booms = 0
    for number in tqdm(range(games), unit="game", disable=None, leave=False):
        game = play_out(Game(entry.setup, (seed + number) % SEEDS, level), advisor)
        scores.append(game.score)
        booms += game.mine.would_boom()
        if records is not None:
            write_record(records, "eureka", number, games, record_text(game))
    return {
        "level": level,
        "games": games,
        "seed": seed,
        **measure(scores, entry.targets),
        "boom": booms / games,
        "expected": expected_score(entry.setup),
        "approximate": False,  # part of the format, though one advisor now knows every set-up
    }


def measure(scores: Sequence[int], targets: Sequence[int]) -> dict[str, float]:
    """The mean with its 95% margin, the spread, and the share of games that reach each medal."""
    deviation = statistics.stdev(scores) if len(scores) > 1 else 0.0
    return {
        "mean": statistics.fmean(scores),
        "median": statistics.median(scores),
        "margin": 1.96 * deviation / len(scores) ** 0.5,
        "deviation": deviation,
        "lowest": min(scores),
        "highest": max(scores),
        **{
            medal: sum(score >= target for score in scores) / len(scores)
            for medal, target in zip(_MEDALS, targets, strict=True)
        },
    }


def report(result: dict[str, Any]) -> str:
    lines = [
        "Level {level}, {games} games from seed {seed}",
        "Mean {mean:.1f} +/- {margin:.1f}, deviation {deviation:.1f}, from {lowest} to {highest}",
        "Median {median:g}",
        "Bronze {bronze:.0%}, silver {silver:.0%}, gold {gold:.0%}, BOOM {boom:.1%}",
    ]
    return "\n".join(lines).format(**result)
