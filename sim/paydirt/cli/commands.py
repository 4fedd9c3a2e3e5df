"""What each command does. Each imports only what it needs, to start quickly."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from paydirt.errors import UserError
from paydirt.records.statements import Statement, read_statements

_EUREKA = "eureka"
_GAMES = (_EUREKA, "disk-of-doom")


def play(options: Namespace) -> None:
    from paydirt.play.launch import launch

    launch(options)


def flash(options: Namespace) -> None:
    from paydirt.build.cache import cached_build
    from paydirt.build.source import source_build
    from paydirt.contents import game_files
    from paydirt.flash.drive import open_drive
    from paydirt.flash.install import install
    from paydirt.folders import cache_folder, data_folder

    drive = open_drive(options.drive)
    files = game_files(options.levels)
    if options.source or options.only:
        files, warnings = source_build(files, options.only)
    else:
        files, warnings = cached_build(files, cache_folder()), []
    warnings += install(drive, files, options.backup_dir or data_folder() / "backups")
    for warning in warnings + drive.warnings():
        print(f"warning: {warning}", file=sys.stderr)


def build(options: Namespace) -> None:
    from paydirt.build.cache import cached_build
    from paydirt.build.output import FOLDER_NAME, ZIP_NAME, write_build
    from paydirt.contents import game_files
    from paydirt.folders import cache_folder

    files = cached_build(game_files(options.levels), cache_folder())
    write_build(files, options.output)
    kilobytes = sum(map(len, files.values())) // 1000
    print(f"Built {options.output / FOLDER_NAME} and {options.output / ZIP_NAME} ({kilobytes} KB).")


def replay(options: Namespace) -> None:
    name, statements = _read_record(options.file)
    if name == _EUREKA:
        from paydirt.records import eureka

        game = eureka.replay(statements, options.levels)
        print(json.dumps(eureka.summary(game)) if options.json else eureka.drawing(game))
    else:
        from paydirt.records import disk_of_doom as doom

        hunt = doom.replay(statements)
        print(json.dumps(doom.summary(hunt)) if options.json else doom.drawing(hunt))


def hint(options: Namespace) -> None:
    from paydirt.records import eureka

    name, statements = _read_record(options.file)
    if name != _EUREKA:
        raise statements[0].error("the advisor gives hints for Eureka! only")
    for line in eureka.hint_lines(eureka.replay(statements, options.levels)):
        print(line)


def autoplay_eureka(options: Namespace) -> None:
    from paydirt.autoplay.eureka import report, run

    result = run(options.level, options.games, options.seed, options.records, options.levels)
    print(json.dumps(result) if options.json else report(result))


def autoplay_disk_of_doom(options: Namespace) -> None:
    from paydirt.autoplay.disk_of_doom import report, run

    result = run(options.players, options.games, options.seed, options.records)
    print(json.dumps(result) if options.json else report(result))


def _read_record(path: Path) -> tuple[str, list[Statement]]:
    """Which game the record at `path` is of, and all its statements."""
    statements = read_statements(path)
    opening = "a record starts with " + " or ".join(f"'game {name}'" for name in _GAMES)
    if not statements:
        raise UserError(f"{path}:1: the file is empty; {opening}")
    match statements[0].words:
        case ("game", name) if name in _GAMES:
            return name, statements
    raise statements[0].error(opening)
