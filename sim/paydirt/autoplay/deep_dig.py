"""The advisor plays runs of the Deep Dig. It chooses shafts and help by its forecasts alone."""

import statistics
from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from tqdm import tqdm

from eureka.codes import SEEDS
from eureka.deep_dig import HELP, RICH, SAFE, Run, Shaft, carried, equip, make_level
from eureka.game import Game
from eureka.mine import POINTS_PER_GEM
from paydirt.autoplay.eureka import play_out
from paydirt.autoplay.folder import write_record
from paydirt.records.eureka import record_text
from paydirt.records.eureka.hints import expected_score, load_advisor
from tabletop.chance import Chance

_SAMPLE_LEVELS = 16  # the same for every kit and every run
_SAMPLE_DEPTH = 6
_DEARER_LATER = 10  # the gems that one more thing in the kit will add to later prices
_DEVIATION = 0.13  # of a score, as a share of the forecast
_RUN_IN_GEMS = 50  # what staying in the run is worth, beside a dig's own gems
_POINTS_LEFT = 30  # by going down before the roof falls


@cache
def kit_score(kit: int) -> float:
    """What the advisor expects to score with a kit, on levels like those to come."""
    setups = [make_level(Chance(0, n), _SAMPLE_DEPTH)[0] for n in range(_SAMPLE_LEVELS)]
    for setup in setups:
        equip(setup, kit)
    return statistics.fmean(map(expected_score, setups))


def best_basket(run: Run) -> Sequence[int]:
    """Of those that it can afford. A gem is well spent if it adds a point to every dig."""

    def cost(basket: Sequence[int]) -> int:
        return sum(map(run.price, basket))

    def profit(basket: Sequence[int]) -> float:
        kit = run.kit | sum(1 << number for number in basket)
        return kit_score(kit) - cost(basket) - _DEARER_LATER * len(basket)

    wares = carried(run.wares)
    baskets = [basket for size in range(len(wares) + 1) for basket in combinations(wares, size)]
    return max((basket for basket in baskets if cost(basket) <= run.gems), key=profit)


def best_shaft(shafts: Sequence[Shaft], skill: float = 1) -> Shaft:
    """By the odds of its flag and the gems in it, for one who scores that share of a forecast."""

    def worth(shaft: Shaft) -> float:
        score = skill * expected_score(shaft.setup)
        odds = 1 - statistics.NormalDist(score, 1 + _DEVIATION * score).cdf(shaft.setup.flag)
        dug_out = max(0, score - shaft.setup.flag - _POINTS_LEFT) / POINTS_PER_GEM
        return float(odds * (_RUN_IN_GEMS + shaft.chest + dug_out))

    return max(shafts, key=worth)


def play_dig(game: Game) -> int | None:
    """The gems dug out past the flag, or None for a miss."""
    mine = play_out(game, load_advisor(game.mine.setup)).mine
    return mine.gems(game.round_start) if mine.is_past_flag() else None


@dataclass
class Digger:
    """A way to play runs, and its tally of the help that it was offered and bought."""

    play: Callable[[Game], int | None] = play_dig
    pick: Callable[[Sequence[Shaft]], Shaft] = best_shaft
    shop: Callable[[Run], Sequence[int]] = best_basket
    offered: Counter[int] = field(default_factory=Counter)
    bought: Counter[int] = field(default_factory=Counter)

    def play_run(self, run: Run) -> Run:
        """From where the run stands, to its first miss."""
        while True:
            self.offered.update(carried(run.wares))
            for number in self.shop(run):
                run.trade(number)
                self.bought[number] += 1
            shafts = [run.shaft(kind, expected_score) for kind in (SAFE, RICH)]
            gems = self.play(run.dig(self.pick(shafts)))
            if gems is None:
                return run
            run.finish(gems)

    def shares(self) -> dict[str, float]:
        """For each kind of help, the share of its offers that were taken."""
        return {kind.name: self.bought[n] / (self.offered[n] or 1) for n, kind in enumerate(HELP)}


def run(runs: int, seed: int, records: Path | None = None) -> dict[str, Any]:
    """The runs have the seeds `seed`, `seed` + 1 and so on. A run's record is of its last dig."""
    last_dig: deque[Game] = deque(maxlen=1)

    def play(game: Game) -> int | None:
        last_dig.append(game)
        return play_dig(game)

    digger, depths = Digger(play), []
    for number in tqdm(range(runs), unit="run", disable=None, leave=False):
        depths.append(digger.play_run(Run((seed + number) % SEEDS)).depth)
        if records is not None:
            write_record(records, "deep-dig", number, runs, record_text(last_dig[0]))
    return {"runs": runs, "seed": seed, **measure(depths), "bought": digger.shares()}


def measure(depths: Sequence[int]) -> dict[str, float]:
    return {
        "median": statistics.median(depths),
        "mean": statistics.fmean(depths),
        "lowest": min(depths),
        "highest": max(depths),
    }


def report(result: dict[str, Any]) -> str:
    summary = (
        "The Deep Dig, {runs} runs from seed {seed}\n"
        "Digs cleared: median {median:g}, mean {mean:.1f}, from {lowest} to {highest}\n"
        "Help bought, as a share of its offers:"
    ).format(**result)
    return "\n".join(
        [summary, *(f"{share:6.0%} {name}" for name, share in result["bought"].items())]
    )
