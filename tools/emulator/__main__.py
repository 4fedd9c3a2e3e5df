"""Plays a scene on CircuitPython's own firmware, checks every picture, and prints the figures."""

import argparse
import json
import sys
from array import array
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from bench.scenes import SCENES
from emulator import figures
from emulator.board import Board
from emulator.hardware import EmulatorError
from emulator.replay import replay
from emulator.script import Recorder, Sitting
from paydirt.build import compile_game
from paydirt.build.manifest import listed
from paydirt.contents import game_files
from paydirt.errors import UserError
from paydirt.play.samples import wav_file
from pilots import Handheld, eureka, go_home
from pilots.tour import tour

_LAST_STOP = "battery-low"  # What follows in the tour is staged from inside the simulator.
_BALLAST = "_ballast = [bytes(480) for _ in range({})]  # With its object, each takes 512 bytes.\n"


def between_games(handheld: Handheld) -> None:
    """Into one game and then the other, which restarts a board."""
    eureka.open_map(handheld)
    eureka.start_level(handheld, 1)
    handheld.keys("a a")
    go_home(handheld)
    handheld.keys("down right a")


_SCENES: dict[str, Callable[[Handheld], None]] = {
    scene.__name__: scene for scene in (*SCENES, between_games)
}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make emulate", description=__doc__)
    add = parser.add_argument
    add("firmware", type=Path, help="a PyGamer's firmware.elf, with its symbols")
    add("scene", nargs="?", default="tour", choices=["tour", *_SCENES])
    add("--keys", help='instead of a scene, these presses on a new handheld, as in "a down a"')
    add("--from", dest="first", metavar="STOP", help="join the tour at the power-on before this")
    add("--to", dest="last", metavar="STOP", default=_LAST_STOP, help="leave the tour here")
    add("--seed", type=int, default=77, choices=range(1, 256), metavar="1-255")
    add("--ballast", type=int, default=12, metavar="KB", help="heap to take away (default: 12)")
    add("--screens", action="store_true", help="also give the figures of each screen")
    add("--profile", action="store_true", help="also list the firmware's busiest functions")
    add("--sound", type=Path, metavar="FILE.wav", help="write what the speaker was given")
    add("--json", type=Path, metavar="FILE", help="write the figures")
    return parser.parse_args()


def _record(options: argparse.Namespace, files: dict[str, bytes]) -> list[Sitting]:
    recorder = Recorder(files, options.seed)
    if options.keys:
        recorder.keys(options.keys)
    elif options.scene == "tour":
        return _record_tour(recorder, options.first, options.last)
    else:
        _SCENES[options.scene](recorder)
    return recorder.sittings


def _record_tour(recorder: Recorder, first: str | None, last: str) -> list[Sitting]:
    sitting_of = {}
    for stop in tour(recorder):
        sitting_of[stop] = len(recorder.sittings) - 1
        if stop in (last, _LAST_STOP):
            break
    for stop in filter(None, (first, last)):
        if stop not in sitting_of:
            raise UserError(f"{stop} is not on the way; the stops are {', '.join(sitting_of)}")
    return recorder.sittings[sitting_of[first] if first else 0 :]


def _emulate(options: argparse.Namespace) -> None:
    board, source = Board(options.firmware), game_files()
    sittings = _record(options, source)
    build = compile_game(source)
    build["code.py"] = _BALLAST.format(2 * options.ballast).encode() + build["code.py"]
    board.put_files(listed(build))
    board.fix_random(options.seed)
    steps = sum(len(sitting.steps) for sitting in sittings)
    readings = list(tqdm(replay(board, sittings), total=steps, leave=False, disable=None))
    results = figures.summarise(readings, board.count("repeated_blocks"))
    if options.screens:
        print(figures.by_screen(readings), end="\n\n")
    if options.profile:
        for function, count in board.profile().most_common(20):
            print(f"{function:48}{count / board.count('instructions'):6.1%}")
    print(f"{steps} steps gave the simulator's pixels, with {options.ballast} KB taken away.")
    print(figures.table(results))
    if options.sound:
        sample_rate = board.count("sample_rate") or 11025
        options.sound.write_bytes(wav_file(array("h", board.sound()), sample_rate))
    if options.json:
        options.json.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")


def main() -> int:
    try:
        _emulate(_options())
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    except EmulatorError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
