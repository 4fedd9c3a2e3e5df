"""What goes on the CIRCUITPY drive, as source."""

import ast
from codecs import BOM_UTF8
from fnmatch import fnmatchcase
from functools import cache
from importlib.util import resolve_name
from pathlib import Path, PurePosixPath
from symtable import symtable

from paydirt import GAME_ROOT
from paydirt.errors import UserError

START_FILES = ("boot.py", "code.py", "safemode.py")
SAVE_FILE = "paydirt.sav"
#: In the simulator's save folder: what release 1.0.0 kept in nvm. The game moves it to SAVE_FILE.
NVM_FILE = "nvm.bin"

#: The list of assets that `paydirt check` holds the project to. It stays off the drive.
NEEDS_FILE = "assets/needs.txt"

_LEVELS_SOURCE = "assets/levels.toml"
_LEVELS_COMPILED = "assets/levels.bin"
_ADAFRUIT_DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}


def game_files(levels: Path | None = None, overlay: Path | None = None) -> dict[str, bytes]:
    """Every file of the game by its path on the drive.

    `levels` replaces the campaign. `overlay` is a folder whose files count as copied over the game.
    """
    # Here, so that a flash with nothing to build need not load them.
    from paydirt.assets import convert_assets
    from paydirt.levels import compile_levels

    files = convert_assets(source_files(overlay))
    if any(b"adafruit_display_text" in source for source in library_sources(files).values()):
        files |= adafruit_files()  # For someone's own game that draws with its labels.
    del files[_LEVELS_SOURCE]
    files.pop(NEEDS_FILE, None)
    files[_LEVELS_COMPILED] = compile_levels(levels)
    return dict(sorted(files.items()))


def source_files(overlay: Path | None = None) -> dict[str, bytes]:
    """The game's files as they are edited, by their paths in the project."""
    return _read_game(GAME_ROOT) | (_read_game(overlay) if overlay else {})


def board_path(board_id: str) -> str:
    """Where `boards.connect` looks for that board's file."""
    return f"lib/boards/{board_id.replace('.', '_')}.py"


def read_board_file(file: Path) -> bytes:
    """Someone's own board, checked as far as a computer can."""
    source = file.read_bytes().removeprefix(BOM_UTF8)
    try:
        names = symtable(source.decode(), str(file), "exec").get_identifiers()
    except SyntaxError as error:
        raise UserError(f"{file}:{error.lineno or 1}: {error.msg}") from None
    except ValueError:
        raise UserError(f"{file}: this is not UTF-8; save the file as UTF-8") from None
    if "connect" not in names:
        raise UserError(
            f"{file}: a board's file needs a function connect(); see docs/makers/boards.md"
        )
    return source


def library_sources(files: dict[str, bytes]) -> dict[str, bytes]:
    """Those of `files` that can be compiled. The firmware runs START_FILES only as source."""
    return {path: data for path, data in files.items() if fnmatchcase(path, "lib/*.py")}


def is_adafruit(path: str) -> bool:
    return path.startswith("lib/adafruit_")


def is_bare_package(path: str, source: bytes) -> bool:
    """The board takes any folder for a package, and would spend a frame loading a docstring."""
    if not path.endswith("/__init__.py"):
        return False
    module = ast.parse(source, path)
    return len(module.body) == 1 and ast.get_docstring(module) is not None


def module_name(path: str) -> str:
    """`lib/eureka/rules.py` is `eureka.rules`, and `lib/eureka/__init__.py` is `eureka`."""
    stem = path.removeprefix("lib/").rpartition(".")[0]
    return stem.replace("/", ".").removesuffix(".__init__")


def imported_from(statement: ast.ImportFrom, path: str) -> str:
    """The full name of the module after `from`, in the file at `path`."""
    package = ".".join(PurePosixPath(path).parts[1:-1])
    return resolve_name("." * statement.level + (statement.module or ""), package)


@cache
def adafruit_files() -> dict[str, bytes]:
    """The libraries and their licences. Whole, since circup takes any part for all of it."""
    from importlib.metadata import files

    found = {}
    for library, distribution in _ADAFRUIT_DISTRIBUTIONS.items():
        for file in files(distribution) or ():
            if file.name == "LICENSE":
                found[f"lib/licenses/{library}.txt"] = file.read_binary()
            elif file.suffix == ".py":
                found[f"lib/{file.as_posix()}"] = file.read_binary()
    return found


def _read_game(root: Path) -> dict[str, bytes]:
    patterns = (*START_FILES, "lib/**/*.py", "assets/**/*")
    paths = (path for pattern in patterns for path in sorted(root.glob(pattern)))
    return {
        path.relative_to(root).as_posix(): path.read_bytes().removeprefix(BOM_UTF8)
        for path in paths
        if path.is_file() and not path.name.startswith(".")
    }
