"""Measures the Deep Dig: how deep each way of choosing gets, and which shaft is the right one."""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from functools import partial
from statistics import fmean

import numpy as np
from tqdm import tqdm

import paydirt  # noqa: F401  (puts lib/ on the path)
from calibrate_levels import rolls_of
from eureka.advisor.hints import mind_the_roof
from eureka.codes import SEEDS
from eureka.deep_dig import HELP, RICH, SAFE, Run, carried
from eureka.game import Game
from eureka.moves import ROLL
from paydirt.autoplay.deep_dig import Digger, best_basket, best_shaft, kit_score, measure
from paydirt.records.eureka.hints import expected_score
from training import learning, plain_player, weights
from training.digs import dig_out

_PLAIN_SKILL = 0.8  # the share of a forecast that the plain player scores
_TRIES = 200  # games down each shaft, to find its odds and its gems
_EXTRA_GEMS = 10  # given to a run, to find what a gem is worth
_DIGS_IN_A_BAND = 3
_NETWORK = weights.shipped()


def advisor_plays(game: Game) -> int | None:
    return dig_out(_NETWORK, game.mine.setup, rolls_of(range(game.seed, game.seed + 1)))[0]


def plain_player_plays(game: Game) -> int | None:
    while not game.over:
        move = plain_player.choose(game.mine)
        game.apply(mind_the_roof(game, bytes([move]))[0] if move == ROLL else move)
    return game.mine.gems(game.round_start) if game.mine.is_past_flag() else None


def affordable(run: Run, wanted: Iterable[int]) -> list[int]:
    """The wares that are `wanted`, in that order, for as long as the gems last."""
    basket, gems = [], run.gems
    for number in wanted:
        if run.wares >> number & 1 and run.price(number) <= gems:
            basket.append(number)
            gems -= run.price(number)
    return basket


def at_random(run: Run) -> list[int]:
    return affordable(run, random.sample(range(len(HELP)), len(HELP)))


def buying_orders() -> dict[str, list[int]]:
    """Lists to buy from, whatever the kit: each adds the best kind so far, from each first kind."""
    orders = {}
    for first, kind in enumerate(HELP):
        order, kit = [first], 1 << first
        while len(order) < len(HELP) // 2:
            gains = {n: kit_score(kit | 1 << n) - kit_score(kit) for n in carried(~kit)}
            order.append(max(gains, key=lambda n: gains[n] / (HELP[n].price + len(order))))
            kit |= 1 << order[-1]
        orders[kind.name] = order
    return orders


def show_depths(name: str, digger: Digger, seeds: range) -> list[Run]:
    runs = [digger.play_run(Run(seed)) for seed in tqdm(seeds, name, disable=None, leave=False)]
    depths = [run.depth for run in runs]
    margin = 1.96 * np.std(depths) / len(depths) ** 0.5
    print(f"{name}:", "median {median:g}, mean {mean:.1f}".format(**measure(depths)), end=" ")
    print(f"+/- {margin:.1f}", flush=True)
    return runs


def digs_to_come(fork: Run, gems: int, seed: int) -> int:
    """With this dig cleared for so many gems, how many more the advisor clears on another seed."""
    onward = copy(fork)
    onward.seed, onward.chest = seed, 0
    onward.finish(gems)
    return Digger(advisor_plays).play_run(onward).depth - fork.depth - 1


def shaft_worth(digs: float, gem: float, run: Run, kind: int, rolls: np.ndarray) -> float:
    """Summed over the `rolls`, where clearing it is worth so many `digs`, and each `gem` more."""
    shaft = run.shaft(kind, expected_score)
    won = [gems for gems in dig_out(_NETWORK, shaft.setup, rolls) if gems is not None]
    return sum(digs + gem * (shaft.chest + gems) for gems in won)


def judge_shafts(forks: Sequence[Run]) -> None:
    """A cleared shaft is worth itself, the digs to come, and what its gems add to those.

    The last two are averaged over forks of like depth, since a player cannot see what is to come.
    """
    bands = defaultdict(list)
    for fork in forks:
        bands[min(fork.depth // _DIGS_IN_A_BAND, 4)].append(fork)
    dice = np.random.default_rng(0)
    for band, runs in sorted(bands.items()):
        onward = [(run, random.randrange(SEEDS)) for run in runs for _ in range(4)]
        poor, rich = (
            fmean(digs_to_come(run, gems, seed) for run, seed in onward)
            for gems in (0, _EXTRA_GEMS)
        )
        worth = partial(shaft_worth, 1 + poor, (rich - poor) / _EXTRA_GEMS)
        tries = [(run, learning.random_rolls(dice, _TRIES)) for run in runs]
        share = fmean(worth(run, RICH, rolls) > worth(run, SAFE, rolls) for run, rolls in tries)
        first = _DIGS_IN_A_BAND * band + 1
        print(f"From dig {first} the big chest is right at {share:.0%} of {len(runs)} forks")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="for each way to choose")
    parser.add_argument("--seed", type=int, default=1, help="the first run's seed")
    parser.add_argument("--forks", type=int, default=600, help="choices of shaft to judge")
    parser.add_argument("--orders", action="store_true", help="try fixed buying orders too")
    options = parser.parse_args()
    random.seed(options.seed)
    seeds = range(options.seed, options.seed + options.runs)
    forks: list[Run] = []

    def shop_and_note(run: Run) -> Sequence[int]:
        basket, fork = best_basket(run), copy(run)
        for number in basket:
            fork.trade(number)
        forks.append(fork)
        return basket

    advisor = Digger(advisor_plays, shop=shop_and_note)
    kits = [run.kit for run in show_depths("Choosing well", advisor, seeds)]
    print(f"  {len(set(kits))} different kits, of {fmean(map(int.bit_count, kits)):.1f} things")
    print("  bought:", ", ".join(f"{name} {share:.0%}" for name, share in advisor.shares().items()))
    others = {
        "Choosing at random": Digger(advisor_plays, random.choice, at_random),
        "Only buying at random": Digger(advisor_plays, shop=at_random),
        "Buying nothing": Digger(advisor_plays, shop=lambda _: []),
        "Plain player": Digger(plain_player_plays, partial(best_shaft, skill=_PLAIN_SKILL)),
    }
    for name, order in buying_orders().items() if options.orders else ():
        others[f"Order from {name}"] = Digger(advisor_plays, shop=partial(affordable, wanted=order))
    for name, digger in others.items():
        show_depths(name, digger, seeds)
    judge_shafts(random.sample(forks, min(options.forks, len(forks))))


if __name__ == "__main__":
    main()
