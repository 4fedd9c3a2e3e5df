"""Makes every check in turn, and prints what it finds."""

from argparse import Namespace
from collections.abc import Iterator

from tqdm import tqdm

from paydirt import GAME_ROOT
from paydirt.build import compile_game
from paydirt.check import running
from paydirt.check.boards import faults_in_boards, unsimulated
from paydirt.check.needs import list_of_needs
from paydirt.check.project import Project
from paydirt.check.quick import each_once, quick_faults
from paydirt.check.typed import wrong_calls
from paydirt.check.wandering import StuckError
from paydirt.contents import NEEDS_FILE, game_files, source_files
from paydirt.errors import UserError

_SIMULATOR_SPEED = 5  # It plays so much faster than the bytecode that it is given more presses.


def run(options: Namespace) -> None:
    print(f"Checking {GAME_ROOT}", flush=True)
    project = Project(source_files())
    if options.accept and not project.unreadable:
        (GAME_ROOT / NEEDS_FILE).write_text(list_of_needs(project), "utf-8", newline="\n")
        print(f"Wrote {NEEDS_FILE}")
        return
    if options.game and options.game not in project.games:
        raise UserError(f"--game: code.py's GAMES has only {', '.join(project.games)}")
    faults = quick_faults(project)
    if not project.unreadable:
        try:
            faults += _slow_faults(project, options)
        except (UserError, StuckError) as error:
            faults.append(str(error))
    if faults:
        raise UserError("\n".join(each_once(faults)))
    print("No faults found.")


def _slow_faults(project: Project, options: Namespace) -> Iterator[str]:
    yield from unsimulated(project)
    files = game_files(options.levels)
    build = compile_game(files)
    yield from wrong_calls(project)
    games = [options.game] if options.game else ["", *project.games]
    for game in tqdm(games, unit="game", leave=False, disable=None):
        yield from _play(project, files, build, game, options)
    yield from running.faults_in_words(project, files)
    yield from faults_in_boards(files, options.board)


def _play(
    project: Project,
    files: dict[str, bytes],
    build: dict[str, bytes],
    game: str,
    options: Namespace,
) -> Iterator[str]:
    presses = options.presses if game else options.presses // 4
    more = presses * _SIMULATOR_SPEED
    faults, screens = running.play_source(project, files, game, options.seed, more)
    yield from faults
    weighing = running.play_bytecode(build, game, options.seed, presses)
    yield from weighing.faults
    count = len(screens | weighing.screens)
    tqdm.write(f"{game or 'handheld'}: {presses + more} presses reached {count} screens")
    for line, fits in weighing.lines():
        if fits:
            tqdm.write(line)
        else:
            yield line
