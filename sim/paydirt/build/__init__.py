"""The game as it is shipped: lib/ compiled to bytecode, everything else as it is."""

from collections.abc import Collection
from pathlib import Path

from paydirt.build.compiler import compile_modules, compiled_path
from paydirt.build.constants import inline_constants
from paydirt.build.linker import Linker
from paydirt.build.names import shorten_names
from paydirt.build.public_names import public_names
from paydirt.contents import START_FILES, game_files, is_adafruit, library_sources
from paydirt.errors import UserError

LINE_INDEX = "lib/paydirt-lines.txt"
NAME_INDEX = "lib/paydirt-names.txt"


def compiled_files(levels: Path | None = None) -> dict[str, bytes]:
    """Every file of the board build, by its path on the drive."""
    return compile_game(game_files(levels))


def compile_game(files: dict[str, bytes], as_source: Collection[str] = ()) -> dict[str, bytes]:
    """`files` with their modules compiled, but for those whose paths are in `as_source`."""
    sources = library_sources(files)
    theirs = {path: text for path, text in sources.items() if is_adafruit(path)}
    try:
        ours = inline_constants(
            {p: text for p, text in sources.items() if p not in theirs}, as_source
        )
        index = {}
        if not as_source:  # A module that someone may edit needs the others as it knows them.
            linker = Linker(ours)
            outsiders = [data for path, data in files.items() if path in START_FILES]
            public = public_names(ours, [*outsiders, *theirs.values()])
            names = "".join(f"{short} = {name}\n" for name, short in public.items())
            index = {LINE_INDEX: linker.index(ours), NAME_INDEX: names.encode()}
            ours = linker.join(shorten_names(ours, linker.groups().values(), public))
        build = compile_modules(ours | theirs) | index
    except SyntaxError as error:
        raise UserError(f"{error.filename}:{error.lineno}: {error.msg}") from None
    for path in ours.keys() & set(as_source):
        del build[compiled_path(path)]
        build[path] = ours[path]
    return {path: data for path, data in files.items() if path not in sources} | build
