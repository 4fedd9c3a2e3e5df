"""Measures the Deep Dig: how deep each player gets, and how often each shaft is the right one."""

import argparse
from collections import defaultdict, deque
from collections.abc import Callable
from statistics import fmean

import numpy as np
from tqdm import tqdm

import paydirt  # noqa: F401  (puts lib/ on the path)
from calibrate_levels import rolls_of
from eureka.deep_dig import RICH, SAFE, Run
from eureka.game import Game
from paydirt.autoplay.deep_dig import ADVISOR_NERVE, measure, pick_shaft, play_run
from paydirt.records.eureka.hints import expected_score
from training import learning, plain_player, search, weights
from training.tables import tabulate

_PLAIN_NERVE = 0.55
_TRIES = 100  # games down each shaft, to find the odds of clearing it
_ONWARD_RUNS = 6
_NETWORK = weights.shipped()

Pick = Callable[[Run], int]


def advisor_plays(game: Game) -> int:
    rolls = rolls_of(range(game.seed, game.seed + 1))
    return int(search.play_games(_NETWORK, tabulate([game.mine.setup])[0], rolls)[0])


def plain_player_plays(game: Game) -> int:
    return plain_player.play(game.mine.setup, game.seed)


def odds(run: Run, kind: int, random: np.random.Generator) -> float:
    """The advisor's chance of clearing a shaft, on dice other than the run's own."""
    shaft = run.shaft(kind)
    rolls = learning.random_rolls(random, _TRIES)
    scores = search.play_games(_NETWORK, tabulate([shaft.setup])[0], rolls)
    return float((scores >= shaft.target).mean())


def digs_to_come(run: Run, kind: int, seed: int) -> int:
    """With that shaft cleared, how many more the advisor clears if the run goes on by `seed`."""
    onward = Run.from_bytes(run.to_bytes())
    onward.choose(kind)
    onward.finish(onward.targets[kind])
    onward.seed = seed
    while not onward.over:
        deque(onward.survey(expected_score), maxlen=0)
        onward.finish(advisor_plays(onward.choose(pick_shaft(onward, ADVISOR_NERVE))))
    return onward.depth - run.depth - 1


def judge_choices(forks: list[Run]) -> None:
    """A shaft is worth its odds times the digs that it leads to, itself included.

    Those are averaged over all forks of one depth, since a player cannot see the levels to come.
    """
    random = np.random.default_rng(0)
    onward: dict[tuple[int, int], list[int]] = defaultdict(list)
    chances = []
    for run in tqdm(forks, unit="fork", disable=None):
        chances.append([odds(run, kind, random) for kind in (SAFE, RICH)])
        for seed in random.integers(2**30, size=_ONWARD_RUNS):
            for kind in (SAFE, RICH):
                onward[run.depth, kind].append(digs_to_come(run, kind, int(seed)))
    digs = {key: 1 + fmean(found) for key, found in onward.items()}
    rich_is_right = defaultdict(list)
    for run, (safe, rich) in zip(forks, chances, strict=True):
        is_right = rich * digs[run.depth, RICH] > safe * digs[run.depth, SAFE]
        rich_is_right[min(run.depth // 3, 4)].append(is_right)
    share = fmean(each for found in rich_is_right.values() for each in found)
    print(f"The rich shaft is right at {share:.0%} of {len(forks)} forks")
    for band, found in sorted(rich_is_right.items()):
        print(f"  from dig {3 * band + 1}: {fmean(found):.0%} of {len(found)}")
    print(f"The hardest shaft was cleared in {np.min(chances):.0%} of {_TRIES} tries")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="for each player and way to choose")
    parser.add_argument("--seed", type=int, default=1, help="the first run's seed")
    parser.add_argument("--forks", type=int, default=600, help="choices to judge, drawn at random")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.runs)
    forks: list[Run] = []

    def advisor_picks(run: Run) -> int:
        forks.append(Run.from_bytes(run.to_bytes()))
        return pick_shaft(run, ADVISOR_NERVE)

    players: list[tuple[str, Callable[[Game], int], Pick]] = [
        ("Plain player", plain_player_plays, lambda run: pick_shaft(run, _PLAIN_NERVE)),
        ("Advisor", advisor_plays, advisor_picks),
    ]
    for name, play, choosing in players:
        picks: dict[str, Pick] = {"safe": lambda _: SAFE, "rich": lambda _: RICH}
        for how, pick in {"by the target": choosing, **picks}.items():
            depths = measure([play_run(seed, pick, play).depth for seed in seeds])
            print(f"{name}, {how}:", "median {median:g}, mean {mean:.1f}".format(**depths))
    drawn = np.random.default_rng(0).permutation(len(forks))[: options.forks]
    if options.forks:
        judge_choices([forks[number] for number in drawn])


if __name__ == "__main__":
    main()
