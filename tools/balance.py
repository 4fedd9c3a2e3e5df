"""Measures Disk of Doom's balance and its computer players: the tables in docs/opponents.md."""

import argparse
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from tqdm import tqdm

from paydirt.autoplay.disk_of_doom import run, share

CONTESTS = (
    "hard,scanner",
    "hard,scanner,scanner,scanner",
    "hard,normal",
    "normal,easy",
    "normal,scanner",
    "easy,scanner",
    "scanner,blind",
)
MIRRORS = tuple(",".join([name] * count) for name in ("scanner", "hard") for count in (2, 3, 4))

Result = dict[str, Any]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="for each row (default: 3000)")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of each row's first game")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    tables = [table.split(",") for table in CONTESTS + MIRRORS]
    with ProcessPoolExecutor(options.jobs) as pool:
        rows = pool.map(partial(run, games=options.games, seed=options.seed), tables)
        results = list(tqdm(rows, total=len(tables), unit="row", disable=None, leave=False))
    contests, mirrors = results[: len(CONTESTS)], results[len(CONTESTS) :]
    print(f"{options.games} games a row from seed {options.seed}, with 95% intervals\n")
    print(strength_table(contests), balance_table(mirrors), shop_table(mirrors), sep="\n\n")


def strength_table(results: list[Result]) -> str:
    rows = [
        (
            result["players"][0],
            ", ".join(result["players"][1:]),
            share(result["wins"][0], result["games"]),
        )
        for result in results
    ]
    return _markdown(("Player", "Against", "Wins"), rows)


def balance_table(results: list[Result]) -> str:
    heading = (
        "Table",
        "Rounds (10th to 90th percentile)",
        "Wins by seat, %",
        "Ends by VP / disk / soil, %",
    )
    rows = [
        (
            _table_name(result),
            "{rounds:.1f} ({rounds_p10} to {rounds_p90})".format(**result),
            _percentages(result["seat_wins"], result["games"]),
            _percentages(result["endings"].values(), result["games"]),
        )
        for result in results
    ]
    return _markdown(heading, rows)


def shop_table(results: list[Result]) -> str:
    """How often each card is bought, at the tables that buy anything."""
    results = [result for result in results if result["purchases"]]
    cards = dict.fromkeys(card for result in results for card in result["purchases"])
    rows = [(card, *(_per_hundred_players(result, card) for result in results)) for card in cards]
    return _markdown(("Bought, for each 100 players", *map(_table_name, results)), rows)


def _per_hundred_players(result: Result, card: str) -> str:
    return _percentages(
        [result["purchases"].get(card, 0)], result["games"] * len(result["players"])
    )


def _table_name(result: Result) -> str:
    return f"{len(result['players'])} {result['players'][0]}"


def _percentages(counts: Iterable[int], total: int) -> str:
    return " / ".join(f"{100 * count / total:.1f}" for count in counts)


def _markdown(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ("---",) * len(heading), *rows))


if __name__ == "__main__":
    main()
