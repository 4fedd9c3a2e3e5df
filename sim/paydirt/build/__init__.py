"""The game as it is shipped: lib/ compiled to bytecode, everything else as it is."""

from collections.abc import Collection
from pathlib import Path

from paydirt.contents import START_FILES, game_files, is_adafruit, is_bare_package, library_sources
from paydirt.errors import UserError


def compiled_files(levels: Path | None = None) -> dict[str, bytes]:
    """Every file of the board build, by its path on the drive."""
    return compile_game(game_files(levels))


def compile_game(files: dict[str, bytes], as_source: Collection[str] = ()) -> dict[str, bytes]:
    """`files` with their modules compiled, but for those whose paths are in `as_source`."""
    # Here, so that a flash with nothing to build need not load them.
    from paydirt.build.compiler import compile_modules
    from paydirt.build.constants import inline_constants

    ours = {p: text for p, text in files.items() if p.endswith(".py") and not is_adafruit(p)}
    modules = [path for path in library_sources(files) if path not in as_source]
    try:
        sources = {path: files[path] for path in modules if is_adafruit(path)}
        sources |= inline_constants(ours, {*START_FILES, *as_source})
        needed = [p for p in modules if p in sources and not is_bare_package(p, files[p])]
        bytecode = compile_modules({path: sources[path] for path in needed})
    except SyntaxError as error:
        raise UserError(f"{error.filename}:{error.lineno}: {error.msg}") from None
    return {path: data for path, data in files.items() if path not in modules} | bytecode


def for_small_drive(build: dict[str, bytes]) -> dict[str, bytes]:
    """With pictures compressed, to fit 1 MB. Unpacking them needs more RAM than a PyGamer has."""
    from paydirt.assets.packing import PICTURES_FILE, compress_pictures

    return {
        path: compress_pictures(data) if path == PICTURES_FILE else data
        for path, data in build.items()
    }
