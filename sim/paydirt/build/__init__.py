"""The game as it is shipped: lib/ compiled to bytecode, everything else as it is."""

from pathlib import Path

from paydirt.build.compiler import compile_modules
from paydirt.build.constants import inline_constants
from paydirt.contents import game_files, library_sources
from paydirt.errors import UserError


def compiled_files(levels: Path | None = None) -> dict[str, bytes]:
    """Every file of the board build, by its path on the drive."""
    return compile_game(game_files(levels))


def compile_game(files: dict[str, bytes]) -> dict[str, bytes]:
    sources = library_sources(files)
    ours = {path: text for path, text in sources.items() if not path.startswith("lib/adafruit_")}
    theirs = {path: text for path, text in sources.items() if path not in ours}
    try:
        compiled = compile_modules(inline_constants(ours) | theirs)
    except SyntaxError as error:
        raise UserError(f"{error.filename}:{error.lineno}: {error.msg}") from None
    return {path: data for path, data in files.items() if path not in sources} | compiled
