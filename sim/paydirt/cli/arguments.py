"""What can be typed after `paydirt`, and the help for it."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from paydirt import games
from paydirt.cli import commands
from paydirt.cli.options import add_json, add_levels, names, number
from paydirt.errors import UserError
from paydirt.play import LARGEST_SEED, LARGEST_ZOOM
from paydirt.standins.models import MODELS

_MOST_GAMES = 1_000_000
_LONGEST_WAIT_SECONDS = 3600


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:  # noqa: ANN401
        # Otherwise `play --level 3` would be taken as short for --levels.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{self.prog}: {message} (see '{self.prog} --help')")


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the function that carries them out as `run`, and all as `typed`."""
    parser = _Parser(
        prog="paydirt",
        description="Eureka! and Disk of Doom, for CircuitPython handhelds.",
        epilog="With no command, paydirt plays. 'paydirt COMMAND --help' tells more about each.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    group = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["play", *arguments]
    for name, summary, describe in _COMMANDS:
        command = group.add_parser(name, help=summary)
        if name == arguments[0]:  # Describing a command may import its games.
            describe(command)
    return parser.parse_args(arguments, argparse.Namespace(typed=arguments))


class _ShowVersion(argparse.Action):
    """Unlike argparse's own, this looks the version up only when asked, which takes a moment."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print("paydirt", version("paydirt-handheld"))
        parser.exit()


def _board(text: str) -> str | Path:
    if text.lower() in MODELS:
        return text.lower()
    if text.lower().endswith(".py") or Path(text).is_file():
        return Path(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a .py file, nor one of {', '.join(MODELS)}")


def _play(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.play)
    parser.description = "Run the handheld's own code in a simulator. The window shows its keys."
    parser.epilog = 'Example: paydirt play --headless --keys "a down a" --screenshot shot.png'
    add = parser.add_argument
    add(
        "--board",
        type=_board,
        metavar="NAME",
        help=f"one of {', '.join(MODELS)} (default: pygamer), or the file of a board of your own",
    )
    add("--scale", type=number(1, LARGEST_ZOOM), metavar="N", help="zoom (default: what fits)")
    add("--usb", action="store_true", help="start plugged into a computer")
    add("--board-speed", action="store_true", help="run as slowly as the model of the board does")
    add_levels(parser)
    add = parser.add_argument_group(
        "saves",
        "Saves go to your user data folder. With --seed, --headless, --record or --presses the "
        "handheld starts blank and keeps nothing, unless you give --save-dir.",
    ).add_argument
    add("--save-dir", type=Path, metavar="DIR", help="keep saves in this folder")
    add("--seed", type=number(0, LARGEST_SEED), metavar="N", help="fix everything random")
    add = parser.add_argument_group("scripts and bug reports").add_argument
    add("--headless", action="store_true", help="no window or sound; ends as a power cut would")
    add(
        "--keys",
        default="",
        help="tap these first, letting the screen settle after each: "
        "a b start select up down left right, or wait to let a second pass",
    )
    add("--screenshot", type=Path, metavar="FILE.png", help="write the 160x128 screen at the end")
    add("--sound", type=Path, metavar="FILE.wav", help="write all that the speaker played")
    add("--record", type=Path, metavar="FILE", help="write every press to FILE, with its timing")
    add("--presses", type=Path, metavar="FILE", help="play back a file made by --record")


def _flash(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.flash)
    parser.description = (
        "Install on a PyGamer, PyBadge, Sprig or home-made Pico with CircuitPython 9 or later. "
        "Switch the board on with Select held, so that its drive appears. "
        "Saves are kept, and any file of yours that must be replaced is backed up first. "
        "If an install is interrupted, run it again."
    )
    add = parser.add_argument
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="the CIRCUITPY drive (default: found)")
    add("--board", type=Path, metavar="FILE", help="a board of your own; see docs/makers/boards.md")
    add_levels(parser)
    add(
        "--source", action="store_true", help="install .py files to tinker with, if they fit in RAM"
    )
    add(
        "--only",
        type=names,
        metavar="MODULES",
        help="as --source, for these modules or packages alone, as in eureka.game,tabletop",
    )
    add(
        "--backup-dir",
        type=Path,
        metavar="DIR",
        help="for copies of your files (default: in your user data folder)",
    )
    add(
        "--wait",
        type=number(0, _LONGEST_WAIT_SECONDS),
        metavar="SECONDS",
        help="for the drive to appear (default: 120, or 10 in a script, or 0 if it is named)",
    )
    add(
        "--undo",
        action="store_true",
        help="remove Paydirt, back up its saves, and put back the files that it replaced",
    )


def _build(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.build)
    parser.description = (
        "Write the board's files as DIR/CIRCUITPY, and as DIR/paydirt.zip, whose contents can be "
        "dragged onto the drive with no Python at all."
    )
    parser.add_argument(
        "--output", type=Path, default=Path("build"), metavar="DIR", help="default: build"
    )
    add_levels(parser)


def _check(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.check)
    parser.description = (
        "Say whether the project will run on a board and fit it, with a line for each fault. "
        "It reads the code and the assets, and then plays every game by pressing buttons at random."
    )
    add = parser.add_argument
    add("--game", metavar="PACKAGE", help="play only this game, which is quicker")
    add(
        "--presses",
        type=number(4, _MOST_GAMES),
        default=300,
        metavar="N",
        help="on the shipped bytecode of each game (default: 300)",
    )
    add("--seed", type=number(0, LARGEST_SEED), default=1, metavar="N", help="for other presses")
    add("--board", type=Path, metavar="FILE", help="also try a board of your own")
    add_levels(parser)
    add("--accept", action="store_true", help="list the present assets as those that are needed")


def _web(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.web)
    parser.description = "Serve the game to this computer's browser, or write it out to share."
    add = parser.add_argument
    add("--output", type=Path, metavar="PATH", help="write one .html file, or a site's folder")
    add(
        "--port",
        type=number(0, 65535),
        default=8160,
        metavar="N",
        help="a browser keeps separate saves for each (default: 8160)",
    )
    add_levels(parser)


def _saves(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.saves)
    parser.description = (
        "Show the players' best results, and each game in progress as a record. Nothing is changed."
    )
    parser.add_argument(
        "place", type=Path, metavar="PLACE", help="a paydirt.sav, or a folder or drive with one"
    )
    add_json(parser)


def _replay(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.replay)
    parser.description = "Check a record of either game, and show the position that it reaches."
    parser.epilog = (
        "A record has one statement a line, for example: 'game eureka', 'roll 6 6 1 2 2', "
        "'place 6 sixes'; or 'game disk-of-doom', 'players 2', 'seed 7', 'scan', 'dig', 'end'. "
        "F4 in the simulator writes one."
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="the record")
    add_json(parser)
    add_levels(parser)


def _hint(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.hint)
    parser.description = (
        "Print the advisor's moves for the rest of the round that a Eureka! record stops in, "
        "as lines that can be added to the record."
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="the record")
    add_levels(parser)


def _autoplay(parser: argparse.ArgumentParser) -> None:
    parser.description = "Have the computer play many games, and report how they went."
    group = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for name in games.NAMES:
        entry = games.find(name)
        assert entry
        game = group.add_parser(name, help=entry.AUTOPLAY_HELP)
        game.set_defaults(run=commands.autoplay, entry=entry)
        entry.add_autoplay_options(game)
        add = game.add_argument
        add(
            "--games",
            type=number(1, _MOST_GAMES),
            default=100,
            metavar="N",
            help="how many to play (default: 100)",
        )
        add(
            "--seed",
            type=number(0, LARGEST_SEED),
            default=1,
            metavar="N",
            help="of the first game (default: 1)",
        )
        add("--records", type=Path, metavar="DIR", help="write a record of each game there")
        add_json(game)


_COMMANDS = (
    ("play", "play in the simulator", _play),
    ("web", "play in a browser, or write the game as one file or a web site", _web),
    ("check", "say whether your changes will run on a board, and fit it", _check),
    ("flash", "install on a handheld", _flash),
    ("build", "write the handheld's files as a folder and a zip", _build),
    ("saves", "show what is saved in a backup, a save folder or a drive", _saves),
    ("replay", "check a game record and show its position", _replay),
    ("hint", "ask the Eureka! advisor how to finish a round", _hint),
    ("autoplay", "have the computer play many games", _autoplay),
)
