"""Disk of Doom on the desktop."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from disk_of_doom.game import Game
from disk_of_doom.progress.fields import FIELDS
from paydirt.autoplay.disk_of_doom import report, run, run_field
from paydirt.cli.options import names, number
from paydirt.errors import UserError
from paydirt.records import disk_of_doom as records
from paydirt.records.disk_of_doom import record_text
from paydirt.records.disk_of_doom.reading import OLDER_RULES
from paydirt.records.disk_of_doom.setup import RULES, ArrangedGame
from paydirt.records.statements import Statement

__all__ = ["drawing", "record_text", "report", "summary"]

AUTOPLAY_HELP = "computer players meet, taking each seat in turn"
from_save = Game.from_bytes


def add_autoplay_options(parser: ArgumentParser) -> None:
    table = parser.add_mutually_exclusive_group()
    table.add_argument(
        "--players",
        type=names,
        default="hard,scanner",
        metavar="A,B",
        help="two to four of easy, normal, hard, blind and scanner (default: hard,scanner)",
    )
    table.add_argument(
        "--field",
        type=number(1, FIELDS),
        metavar="N",
        help="the normal opponent takes the player's seat on that field of the Rally",
    )
    parser.add_argument("--long", action="store_true", help="play the long game")


def autoplay(options: Namespace) -> dict[str, Any]:
    if not options.field:
        return run(options.players, options.games, options.seed, options.records, options.long)
    if options.long:
        raise UserError("the Rally has no long game; leave out --long or --field")
    return run_field(options.field, options.games, options.seed, options.records)


def drawing(game: Game) -> str:
    return records.drawing(game) + (f"\n\n{OLDER_RULES}" if _may_be_older(game) else "")


def summary(game: Game) -> dict[str, Any]:
    return records.summary(game) | {"rules": None if _may_be_older(game) else RULES}


def _may_be_older(game: Game) -> bool:
    return isinstance(game, ArrangedGame) and game.may_be_older


def replay(statements: Sequence[Statement], levels: Path | None) -> Game:
    return records.replay(statements)
