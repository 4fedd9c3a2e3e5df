"""Eureka! on the desktop."""

import io
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any, cast

from eureka.game import Game
from eureka.levels import MOST_LEVELS, Campaign
from eureka.progress.booklet import UNPLAYED, Booklet, Entry
from eureka.progress.deep_run import MARK, Depths, SavedRun
from handheld.players import read_roster
from paydirt.autoplay import deep_dig, eureka
from paydirt.cli.options import add_levels
from paydirt.errors import UserError
from paydirt.levels import compile_levels
from paydirt.records.eureka import drawing, hint_lines, record_text, replay, summary
from paydirt.saves import Records

if TYPE_CHECKING:
    from handheld.saves import Saves

__all__ = ["drawing", "hint_lines", "record_text", "replay", "summary"]

AUTOPLAY_HELP = "the advisor plays one level, or the Deep Dig"
_TARGETS_BYTES = 6  # A saved game follows its medal targets.


def add_autoplay_options(parser: ArgumentParser) -> None:
    parser.add_argument("--level", type=int, default=1, metavar="N", help="1 to 25 (default: 1)")
    add_levels(parser)
    parser.add_argument("--deep-dig", action="store_true", help="each game is a whole run of it")


def autoplay(options: Namespace) -> dict[str, Any]:
    if not options.deep_dig:
        return eureka.run(
            options.level, options.games, options.seed, options.records, options.levels
        )
    if options.level != 1 or options.levels:
        raise UserError("the Deep Dig makes its own levels: leave out --level and --levels")
    return deep_dig.run(options.games, options.seed, options.records)


def report(result: dict[str, Any]) -> str:
    return deep_dig.report(result) if "runs" in result else eureka.report(result)


def from_save(payload: bytes) -> Game:
    """For a run of the Deep Dig, its dig. Between digs there is none, which is a ValueError."""
    if not payload.startswith(MARK):
        return Game.from_bytes(payload[_TARGETS_BYTES:])
    game = SavedRun.from_bytes(payload).game
    if not game:
        raise ValueError("the run is between digs")
    game.level = 1  # A record's level is the campaign's, so it cannot number a dig.
    return game


def players(records: Records) -> list[dict[str, Any]]:
    """Each player's name and best scores. `best` is on the campaign, and unaided wherever one is.

    A save does not say which of one's own levels is which, so those are listed newest first.
    """
    levels = Campaign(io.BytesIO(compile_levels()))
    saves = cast("Saves", records)
    found = []
    for player in read_roster(saves)[1]:
        booklet = Booklet(records, player.number, levels)
        entries = {number: booklet.entry(number) for number in range(1, levels.level_count + 1)}
        unaided = {n: entry.unaided for n, entry in entries.items() if entry.unaided != UNPLAYED}
        hinted = {n: entry.hinted for n, entry in entries.items() if entry.hinted != UNPLAYED}
        own = [booklet.get(key) for key in booklet.kept if key > MOST_LEVELS]
        log = Depths(saves, player.number)
        found.append(
            {
                "name": player.name,
                "best": dict(sorted((hinted | unaided).items())),
                "unaided": unaided,
                "hinted": hinted,
                "own_levels": [bests for entry in own if (bests := _bests(entry, UNPLAYED))],
                "deepest": _bests(log, 0),
            }
        )
    return found


def _bests(results: Entry | Depths, none: int) -> dict[str, int]:
    bests = {"unaided": results.unaided, "hinted": results.hinted}
    return {kind: best for kind, best in bests.items() if best != none}
