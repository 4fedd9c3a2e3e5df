"""What each command does. Each imports only what it needs, to start quickly."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from types import ModuleType

from paydirt import games
from paydirt.errors import UserError
from paydirt.records.statements import Statement, read_statements


def play(options: Namespace) -> None:
    from paydirt.play.launch import launch

    launch(options)


def flash(options: Namespace) -> None:
    from paydirt.flash.command import run

    for warning in run(options):
        print(f"warning: {warning}", file=sys.stderr)


def build(options: Namespace) -> None:
    from paydirt.build import compile_game
    from paydirt.build.output import FOLDER_NAME, ZIP_NAME, write_build
    from paydirt.contents import game_files

    files = compile_game(game_files(options.levels))
    write_build(files, options.output)
    kilobytes = sum(map(len, files.values())) // 1000
    print(f"Built {options.output / FOLDER_NAME} and {options.output / ZIP_NAME} ({kilobytes} KB).")


def web(options: Namespace) -> None:
    from paydirt.web.command import run

    run(options.output, options.port, options.levels)


def saves(options: Namespace) -> None:
    from paydirt.saves import read_saves, report, summary

    records = read_saves(options.place)
    saved = summary(records)
    print(json.dumps(saved) if options.json else report(saved))
    if records.fault:
        raise UserError(records.fault)


def replay(options: Namespace) -> None:
    entry, statements = _read_record(options.file)
    game = entry.replay(statements, options.levels)
    print(json.dumps(entry.summary(game)) if options.json else entry.drawing(game))


def hint(options: Namespace) -> None:
    entry, statements = _read_record(options.file)
    if not hasattr(entry, "hint_lines"):
        raise statements[0].error("the advisor gives no hints for this game")
    for line in entry.hint_lines(entry.replay(statements, options.levels)):
        print(line)


def autoplay(options: Namespace) -> None:
    result = options.entry.autoplay(options)
    print(json.dumps(result) if options.json else options.entry.report(result))


def _read_record(path: Path) -> tuple[ModuleType, list[Statement]]:
    """Which game the record at `path` is of, and all its statements."""
    statements = read_statements(path)
    opening = "a record starts with " + " or ".join(f"'game {name}'" for name in games.NAMES)
    if not statements:
        raise UserError(f"{path}:1: the file is empty; {opening}")
    match statements[0].words:
        case ("game", name) if entry := games.find(name):
            return entry, statements
    raise statements[0].error(opening)
