"""Turns the options of `paydirt flash` into a drive, a build for it, and an install."""

import sys
from argparse import Namespace
from pathlib import Path

from paydirt import folders
from paydirt.build.cache import Build, cached
from paydirt.errors import UserError
from paydirt.flash.drive import Drive, find_drive, open_drive
from paydirt.flash.install import install
from paydirt.flash.undo import undo

_WAIT_FOR_A_PERSON_SECONDS = 120
_WAIT_IN_A_SCRIPT_SECONDS = 10


def run(options: Namespace) -> list[str]:
    """Returns warnings."""
    backup_folder = options.backup_dir or folders.data_folder() / "backups"
    if options.undo:
        if options.board or options.levels or options.source or options.only:
            raise UserError("--undo takes none of --board, --levels, --source and --only")
        return undo(find_drive(options.drive, _wait_seconds(options)), backup_folder)
    drive = open_drive(options.drive, bool(options.board), _wait_seconds(options))
    named: list[Path | None] = [options.levels, options.board]
    choices = (drive.board, drive.is_small, drive.takes_source, options.source, options.only)
    build, warnings = cached(lambda: _build_for(drive, options), named, choices)
    return warnings + install(drive, build, backup_folder) + drive.warnings()


def _wait_seconds(options: Namespace) -> int:
    if options.wait is not None or options.drive:
        return options.wait or 0
    return _WAIT_FOR_A_PERSON_SECONDS if sys.stdout.isatty() else _WAIT_IN_A_SCRIPT_SECONDS


def _build_for(drive: Drive, options: Namespace) -> Build:
    from paydirt.build import compile_game, for_small_drive
    from paydirt.build.source import source_build, with_spare_source
    from paydirt.check.quick import refuse_faults
    from paydirt.contents import board_path, game_files, read_board_file, source_files

    path = board_path(drive.board)
    own = {path: read_board_file(options.board)} if options.board else {}
    try:
        refuse_faults(source_files() | own)
    except UserError as error:
        raise UserError(str(error).replace(path, str(options.board or path))) from None
    files = game_files(options.levels) | own
    if options.source or options.only:
        build, warnings = source_build(files, options.only)
    else:
        build, warnings = compile_game(files), []
    if drive.is_small:
        build = for_small_drive(build)
    if drive.takes_source:
        build = with_spare_source(build, files)
    return build, warnings
