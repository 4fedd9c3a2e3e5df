"""A build for tinkering, with modules as .py files that can be edited on the drive."""

import re

from paydirt.build import compile_game
from paydirt.build.compiler import compiles_within
from paydirt.build.constants import inline_constants
from paydirt.contents import START_FILES, is_adafruit, library_sources, module_name
from paydirt.errors import UserError

# The board compiles a module as it loads it, in what the game leaves free.
_ROOM_ANYWHERE = 14_000
_ROOM_AT_BEST = 35_000
# A constant that can be edited cannot be inlined, so it costs memory in every module that uses it.
_SHARED_CONSTANT = re.compile(rb"(?m)^(?!TYPE_CHECKING)[A-Z]\w* = const")

_SPARE_FOLDER = "lib-source"
_FALL_BACK = f"""import sys

try:
    import tabletop.chance
except ValueError:  # This CircuitPython cannot load the .mpy files.
    sys.modules.pop("tabletop", None)
    sys.modules.pop("tabletop.chance", None)
    sys.path.insert(0, "/{_SPARE_FOLDER}")

""".encode()


def with_spare_source(build: dict[str, bytes], files: dict[str, bytes]) -> dict[str, bytes]:
    """`build`, and the source in `files` for firmware that turns out to refuse its bytecode.

    Source alone would be no surer: the board may lack the memory to compile it.
    """
    ours = {p: text for p, text in files.items() if p.endswith(".py") and not is_adafruit(p)}
    sources = library_sources(files | inline_constants(ours, set(START_FILES)))
    spare = {_SPARE_FOLDER + path.removeprefix("lib"): text for path, text in sources.items()}
    return build | spare | {"code.py": _FALL_BACK + build["code.py"]}


def source_build(
    files: dict[str, bytes], only: list[str] | None
) -> tuple[dict[str, bytes], list[str]]:
    """The build with our modules as source where they fit, or `only` some; and warnings."""
    ours = [path for path in library_sources(files) if not is_adafruit(path)]
    chosen = {path for name in only for path in _paths_in(name, ours)} if only else set(ours)
    large = {path for path in chosen if not compiles_within(path, files[path], _ROOM_ANYWHERE)}
    huge = {path for path in large if not compiles_within(path, files[path], _ROOM_AT_BEST)}
    large |= {path for path in chosen if _SHARED_CONSTANT.search(files[path])}
    if huge == chosen:
        raise UserError(f"the board has too little memory to compile {_listed(huge)}")
    if only:
        risk = "the board may run out of memory in mid-game with these as source"
    else:
        risk = "these stay compiled to save memory, unless named with --only"
    problems = (
        (risk, large - huge),
        ("these stay compiled, since the board has too little memory to compile them", huge),
    )
    warnings = [f"{problem}: {_listed(paths)}" for problem, paths in problems if paths]
    return compile_game(files, chosen - (huge if only else large)), warnings


def _listed(paths: set[str]) -> str:
    return ", ".join(sorted(map(module_name, paths)))


def _paths_in(name: str, paths: list[str]) -> list[str]:
    found = [path for path in paths if f"{module_name(path)}.".startswith(f"{name}.")]
    if not found:
        packages = ", ".join(sorted({module_name(path).partition(".")[0] for path in paths}))
        raise UserError(f"lib/ has no module {name!r}; its packages are {packages}")
    return found
