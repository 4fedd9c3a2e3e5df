"""Measures Disk of Doom's balance and its computer players, each figure beside its target."""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from typing import Any

from tqdm import tqdm

from disk_of_doom.cards import BEGINNERS_DETECTOR, PIECES
from disk_of_doom.progress.fields import FIELDS
from paydirt.autoplay.disk_of_doom import run, run_field, share

DUEL, THREE, FOUR = (",".join(["hard"] * count) for count in (2, 3, 4))
#: The least share of wins, in percent, for the first player named.
CONTESTS = {"hard,scanner": 85, "hard,normal": 60, "normal,easy": 60, "scanner,blind": 60}
LONG = tuple(f"long {table}" for table in (DUEL, THREE, FOUR))
RALLY = tuple(f"field {field + 1}" for field in range(FIELDS))
TABLES = (*CONTESTS, DUEL, THREE, FOUR, "scanner,scanner", *LONG, *RALLY)
#: The long game and the Rally have many tables, so each gets this part of the games.
SHARE_OF_GAMES = 3
FOR_SALE = [card.key for card in PIECES[BEGINNERS_DETECTOR:] if card.price] + ["draw"]

Result = dict[str, Any]
Row = tuple[str, str, str, bool]  # figure, measured, target, whether that is met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="at each table (default: 3000)")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of each table's first game")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    with ProcessPoolExecutor(options.jobs) as pool:
        runs = pool.map(partial(play, games=options.games, seed=options.seed), TABLES)
        results = list(tqdm(runs, total=len(TABLES), unit="table", disable=None, leave=False))
    print(f"{options.games} games a table from seed {options.seed}, with 95% intervals.")
    print(f"The long game and the Rally have 1 in {SHARE_OF_GAMES} of those.\n")
    print("| Figure | Measured | Target |\n|---|---|---|")
    for figure, measured, target, is_met in rows(dict(zip(TABLES, results, strict=True))):
        print(f"| {figure} | {measured} | {target}{'' if is_met else ': MISSED'} |")


def play(table: str, games: int, seed: int) -> Result:
    kind, _, who = table.rpartition(" ")
    games = -(-games // SHARE_OF_GAMES) if kind else games
    if kind == "field":
        return run_field(int(who), games, seed)
    return run(who.split(","), games, seed, is_long=kind == "long")


def rows(results: dict[str, Result]) -> Iterator[Row]:
    duel = results[DUEL]
    games = duel["games"]
    for table, least in CONTESTS.items():
        yield rate(table.replace(",", " beats "), results[table]["wins"][0], games, least)
    yield rate("The Disk ends a hard duel", duel["endings"]["disk"], games, 15, 30)
    yield rate("The Disk ends a game of four", results[FOUR]["endings"]["disk"], games, 8)
    blocks = f"{100 * duel['blocks'] / games:.0f}"
    yield "Blocks of a two-part rival, in 100 duels", blocks, "some", duel["blocks"] > 0
    for card in FOR_SALE:
        yield rate(f"Duels with `{card}` bought", duel["bought_in"].get(card, 0), games, 10, 80)
    draws, preferred = duel["purchases"].get("draw", 0), duel["draws_over_equipment"]
    figure = "$5 cards bought with equipment in reach"
    yield figure, f"{preferred:,} of {draws:,}", "some", preferred > 0
    for table in (DUEL, THREE, FOUR):
        yield seats(results[table])
    for name, result in (("scanner", results["scanner,scanner"]), ("hard", duel)):
        digging = result["digging_turns"] / result["turns"]
        yield f"Turns on which {name} digs", f"{digging:.1%}", "45% or more", digging >= 0.45
    graded = [results[table] for table in TABLES if "scanner" not in table and table not in LONG]
    turns = sum(result["turns"] for result in graded)
    for figure, key in (
        ("Usable turns passed", "passed_turns"),
        ("Sure wins missed", "missed_wins"),
    ):
        count = sum(result[key] for result in graded)
        yield figure, f"{count} in {turns:,} turns", "0", count == 0
    lengths = " / ".join(f"{results[table]['rounds']:.1f}" for table in (DUEL, THREE, FOUR))
    yield "Rounds with 2 / 3 / 4 hard", lengths, "", True
    yield from long_rows(results)
    yield from rally_rows([results[table] for table in RALLY])


def long_rows(results: dict[str, Result]) -> Iterator[Row]:
    for table in LONG:
        long, usual = results[table], results[table.removeprefix("long ")]
        times = long["rounds"] / usual["rounds"]
        figure = f"Rounds in a long game of {len(long['players'])} hard"
        yield (
            figure,
            f"{long['rounds']:.1f}, or {times:.2f} times",
            "1.7 to 2.3 times",
            1.7 <= times <= 2.3,
        )
        yield seats(long)
    duel = results[LONG[0]]
    # Once it has worked out that only trash is left, the hard grade waits for the rain.
    waited = f"{duel['passed_turns']:,} in {duel['turns']:,} turns"
    yield "Turns passed in a long hard duel", waited, "", True
    ended = share(duel["endings"]["soil"], duel["games"])
    yield "The soil runs out in a long hard duel", ended, "", True
    yield rate("The Disk ends a long hard duel", duel["endings"]["disk"], duel["games"], 15, 30)


def rally_rows(results: list[Result]) -> Iterator[Row]:
    """The normal opponent has the player's seat. It takes no trouble over stars."""
    for index, result in enumerate(results):
        aim = round(85 - 60 * index / (FIELDS - 1))
        games, stars = result["games"], result["stars"]
        figure, won, target, is_met = rate(
            f"Field {index + 1} won", result["wins"][0], games, aim - 5, aim + 5
        )
        yield figure, f"{won}; starred {stars / games:.1%}", target, is_met
    rises = sum(later["wins"][0] >= earlier["wins"][0] for earlier, later in pairwise(results))
    yield "Fields no harder than the one before", str(rises), "0", rises == 0


def rate(figure: str, count: int, games: int, least: int, most: int = 100) -> Row:
    target = f"{least}% or more" if most == 100 else f"{least} to {most}%"
    return figure, share(count, games), target, least * games <= 100 * count <= most * games


def seats(result: Result) -> Row:
    shares = [100 * wins / result["games"] for wins in result["seat_wins"]]
    is_fair = all(abs(won - 100 / len(shares)) <= 4 for won in shares)
    measured = " / ".join(f"{won:.1f}" for won in shares)
    figure = f"Wins by seat with {len(shares)} hard{' in a long game' if result['long'] else ''}, %"
    return figure, measured, "within 4 of fair", is_fair


if __name__ == "__main__":
    main()
