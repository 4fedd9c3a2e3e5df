"""What each command does. Each imports only what it needs, to start quickly."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from types import ModuleType

from paydirt import GAME_ROOT, PROJECT_VARIABLE, games, is_project
from paydirt.errors import UserError
from paydirt.records.statements import Statement, read_statements


def play(options: Namespace) -> None:
    from paydirt.play.launch import launch

    _mention_other_copy("play")
    launch(options)


def flash(options: Namespace) -> None:
    from paydirt.flash.command import run

    for warning in run(options):
        print(f"warning: {warning}", file=sys.stderr)
    if not options.undo:
        _mention_other_copy("flash")


def build(options: Namespace) -> None:
    from paydirt.build import compile_game
    from paydirt.build.output import FOLDER_NAME, ZIP_NAME, write_build
    from paydirt.check.quick import refuse_faults
    from paydirt.contents import game_files, source_files

    refuse_faults(source_files())
    files = compile_game(game_files(options.levels))
    write_build(files, options.output)
    kilobytes = sum(map(len, files.values())) // 1000
    outputs = f"{options.output / FOLDER_NAME} and {options.output / ZIP_NAME}"
    print(f"Built {outputs} ({kilobytes} KB) from {GAME_ROOT}.")
    _mention_other_copy("build")


def check(options: Namespace) -> None:
    if copy := _other_copy():  # This process has already imported some of its own game.
        import subprocess

        command = [sys.executable, "-P", "-m", "paydirt", *options.typed]
        status = subprocess.call(command, env=os.environ | {PROJECT_VARIABLE: str(copy)})
        if status:
            raise SystemExit(status)
    else:
        from paydirt.check.command import run

        run(options)


def _other_copy() -> Path | None:
    """A copy of the project that the user is in, if this Paydirt's games come from elsewhere."""
    here = Path.cwd().resolve()
    copy = next(filter(is_project, (here, *here.parents)), None)
    return None if copy == GAME_ROOT or os.environ.get(PROJECT_VARIABLE) else copy


def _mention_other_copy(command: str) -> None:
    if copy := _other_copy():
        print(
            f"warning: these are the games in {GAME_ROOT}, not your copy in {copy}. For that, run "
            f"'make {command}' there, or set {PROJECT_VARIABLE} to its folder",
            file=sys.stderr,
        )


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
