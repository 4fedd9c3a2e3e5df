"""The advisor plays runs of the Deep Dig."""

import statistics
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from eureka.deep_dig import RICH, SAFE, Run
from eureka.game import Game
from paydirt.autoplay.eureka import SEEDS, play_out
from paydirt.autoplay.folder import write_record
from paydirt.records.eureka import record_text
from paydirt.records.eureka.hints import expected_score, load_advisor

#: The advisor goes for a gift while that shaft's target is at most this share of what it expects.
ADVISOR_NERVE = 0.72


def pick_shaft(run: Run, nerve: float) -> int:
    rich = run.shaft(RICH)
    return RICH if rich.target <= nerve * expected_score(rich.setup) else SAFE


def play_run(seed: int, pick: Callable[[Run], int], play: Callable[[Game], int]) -> Run:
    """`pick` chooses each shaft, and `play` gives each dig's result."""
    run = Run(seed)
    while not run.over:
        deque(run.survey(expected_score), maxlen=0)
        run.finish(play(run.choose(pick(run))))
    return run


def run(runs: int, seed: int, records: Path | None = None) -> dict[str, Any]:
    """The runs have the seeds `seed`, `seed` + 1 and so on. A run's record is of its last dig."""
    last_dig: deque[Game] = deque(maxlen=1)

    def play(game: Game) -> int:
        last_dig.append(play_out(game, load_advisor(game.mine.setup)))
        return game.score

    depths = []
    for number in tqdm(range(runs), unit="run", disable=None, leave=False):
        ended = play_run((seed + number) % SEEDS, lambda run: pick_shaft(run, ADVISOR_NERVE), play)
        depths.append(ended.depth)
        if records is not None:
            write_record(records, "deep-dig", number, runs, record_text(last_dig[0]))
    return {"runs": runs, "seed": seed, **measure(depths)}


def measure(depths: Sequence[int]) -> dict[str, float]:
    return {
        "median": statistics.median(depths),
        "mean": statistics.fmean(depths),
        "lowest": min(depths),
        "highest": max(depths),
    }


def report(result: dict[str, Any]) -> str:
    return (
        "The Deep Dig, {runs} runs from seed {seed}\n"
        "Digs cleared: median {median:g}, mean {mean:.1f}, from {lowest} to {highest}"
    ).format(**result)
