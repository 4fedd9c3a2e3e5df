"""What goes on the CIRCUITPY drive, as source."""

import ast
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from importlib.util import resolve_name
from pathlib import Path, PurePosixPath

from handheld.savefile import FILE_BYTES
from paydirt import GAME_ROOT
from paydirt.levels import compile_levels

START_FILES = ("boot.py", "code.py", "safemode.py")
SAVE_FILE = "paydirt.sav"
#: The game renames this to SAVE_FILE when there is none, so copying a build never replaces a save.
BLANK_SAVE_FILE = "paydirt.new"

_LEVELS_SOURCE = "assets/levels.toml"
_LEVELS_COMPILED = "assets/levels.bin"
_ADAFRUIT_DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}


def game_files(levels: Path | None = None) -> dict[str, bytes]:
    """Every file of the game by its path on the drive. `levels` replaces the campaign."""
    files = {name: (GAME_ROOT / name).read_bytes() for name in START_FILES}
    files |= _read_folder("lib", "*.py") | _read_folder("assets", "*")
    files |= adafruit_files(files)
    del files[_LEVELS_SOURCE]
    files[_LEVELS_COMPILED] = compile_levels(levels)
    files[BLANK_SAVE_FILE] = bytes(FILE_BYTES)
    return dict(sorted(files.items()))


def library_sources(files: dict[str, bytes]) -> dict[str, bytes]:
    """Those of `files` that can be compiled. The firmware runs START_FILES only as source."""
    return {path: data for path, data in files.items() if fnmatchcase(path, "lib/*.py")}


def is_adafruit(path: str) -> bool:
    return path.startswith("lib/adafruit_")


def module_name(path: str) -> str:
    """`lib/eureka/rules.py` is `eureka.rules`, and `lib/eureka/__init__.py` is `eureka`."""
    return ".".join(PurePosixPath(path).with_suffix("").parts[1:]).removesuffix(".__init__")


def imported_from(statement: ast.ImportFrom, path: str) -> str:
    """The full name of the module after `from`, in the file at `path`."""
    package = ".".join(PurePosixPath(path).parts[1:-1])
    return resolve_name("." * statement.level + (statement.module or ""), package)


def adafruit_files(ours: dict[str, bytes]) -> dict[str, bytes]:
    """The Adafruit modules that `ours` import, those that they import in turn, and the licences."""
    found: dict[str, bytes] = {}
    unread = [file for file in ours.items() if file[0].endswith(".py") and b"adafruit_" in file[1]]
    while unread:
        for module in _imported_modules(*unread.pop()):
            for path, data in _library_files(module).items():
                if path not in found and path.endswith(".py"):
                    unread.append((path, data))
                found[path] = data
    return found


def _read_folder(folder: str, pattern: str) -> dict[str, bytes]:
    paths = (path for path in (GAME_ROOT / folder).rglob(pattern) if path.is_file())
    return {
        path.relative_to(GAME_ROOT).as_posix(): path.read_bytes()
        for path in paths
        if not path.name.startswith(".")
    }


def _imported_modules(path: str, source: bytes) -> Iterator[str]:
    """Every name that may be a module: in `from a import b`, b may or may not be one."""
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = imported_from(node, path)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _library_files(module: str) -> dict[str, bytes]:
    """The files that importing `module` loads, if it is Adafruit's, and their licence."""
    library = module.partition(".")[0]
    files = _installed_library(library) if library in _ADAFRUIT_DISTRIBUTIONS else {}
    return {
        path: data
        for path, data in files.items()
        if not path.endswith(".py") or f"{module}.".startswith(f"{module_name(path)}.")
    }


@cache
def _installed_library(library: str) -> dict[str, bytes]:
    from importlib.metadata import files

    found = {}
    for file in files(_ADAFRUIT_DISTRIBUTIONS[library]) or ():
        if file.name == "LICENSE":
            found[f"lib/licenses/{library}.txt"] = file.read_binary()
        elif file.suffix == ".py":
            found[f"lib/{file.as_posix()}"] = file.read_binary()
    return found
