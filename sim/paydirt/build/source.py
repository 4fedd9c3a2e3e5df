"""A build for tinkering, with modules as .py files that can be edited on the drive."""

from paydirt.build import compile_game
from paydirt.build.compiler import compiles_within
from paydirt.contents import is_adafruit, library_sources, module_name
from paydirt.errors import UserError

# Once loaded, a module takes the same RAM either way. What source adds is the room to compile it,
# which must be there even when the game is at its budget.
_BOARD_HEAP = 140_000
_GAME_BUDGET = 95_000


def source_build(
    files: dict[str, bytes], only: list[str] | None
) -> tuple[dict[str, bytes], list[str]]:
    """The build with our modules, or `only` some, as source; and a warning for each too big."""
    ours = [path for path in library_sources(files) if not is_adafruit(path)]
    chosen = {path for name in only for path in _paths_in(name, ours)} if only else set(ours)
    build = compile_game(files, chosen)
    chosen &= build.keys()
    if not chosen:
        raise UserError("--only names nothing but constants, which are built into their users")
    room = _BOARD_HEAP - _GAME_BUDGET
    too_big = {path for path in chosen if not compiles_within(path, build[path], room)}
    if too_big:
        build = compile_game(files, chosen - too_big)
    return build, [
        f"{path} stays compiled: the board has too little memory to compile it"
        for path in sorted(too_big)
    ]


def _paths_in(name: str, paths: list[str]) -> list[str]:
    found = [path for path in paths if f"{module_name(path)}.".startswith(f"{name}.")]
    if not found:
        packages = ", ".join(sorted({module_name(path).partition(".")[0] for path in paths}))
        raise UserError(f"lib/ has no module {name!r}; its packages are {packages}")
    return found
