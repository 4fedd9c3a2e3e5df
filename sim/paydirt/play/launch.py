"""Starts a simulator as the command line asks, and writes out what it leaves behind."""

import random
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from paydirt.contents import SAVE_FILE, game_files, read_board_file
from paydirt.errors import UserError
from paydirt.machine import Machine
from paydirt.machine.own_board import OwnBoard
from paydirt.machine.savefolder import SaveFolderError
from paydirt.play import LARGEST_SEED
from paydirt.play.driver import Driver
from paydirt.play.presses import BOARD_SPEED, Recording, parse_keys, read_recording
from paydirt.play.reloading import Reloader
from paydirt.play.samples import Tape
from paydirt.standins.models import Model


def launch(options: Namespace) -> None:
    playback = _playback(options)
    own_board, files = _board_and_files(options)
    board = own_board or playback.board
    for output in filter(None, (options.screenshot, options.sound, options.record)):
        if output.is_dir() or not output.parent.is_dir():
            raise UserError(f"{output}: name a file in a folder that exists")
    if options.record and options.record.exists():
        raise UserError(f"{options.record} already exists; give --record a new name")
    saves = _save_folder(options)
    with ExitStack() as locks:
        try:
            if saves:
                locks.enter_context(_sole_use(saves))
            machine = Machine(board, playback.seed, files, saves)
        except SaveFolderError as error:
            if options.save_dir:
                raise
            print(f"warning: {error}. Until then, nothing is kept", file=sys.stderr)
            machine = Machine(board, playback.seed, files | _left_in(saves))
        if options.sound:
            machine.hardware.tape = Tape(machine.hardware)
        driver = Driver(machine, playback)
        if options.board_speed:
            driver.request(BOARD_SPEED, True)
        try:
            _run(driver, options, files)
        finally:
            _write_outputs(driver, options)
            if not options.headless:
                driver.finish_saving()
    if driver.saw_error:
        raise SystemExit(1)


def _board_and_files(options: Namespace) -> tuple[Model | None, dict[str, bytes]]:
    """The model is only for a board of the user's own."""
    files = game_files(options.levels)
    if not isinstance(options.board, Path):
        return None, files
    if options.record:
        raise UserError("a file of presses cannot hold a board of your own; leave out --record")
    own = OwnBoard(options.board, read_board_file(options.board), files)
    return own.model, own.files


def _playback(options: Namespace) -> Recording:
    if not options.presses:
        seed = random.randint(0, LARGEST_SEED) if options.seed is None else options.seed
        board = str(options.board or "pygamer")
        return Recording(board, seed, parse_keys(options.keys), options.usb)
    chosen = options.board or options.keys or options.usb or options.board_speed
    if chosen or options.seed is not None:
        raise UserError(
            "a file of presses sets --board, --seed, --keys, --usb and --board-speed itself"
        )
    return read_recording(options.presses)


def _save_folder(options: Namespace) -> Path | None:
    """A run that is meant to be repeatable neither reads nor changes the player's own saves."""
    repeatable = options.headless or options.seed is not None or options.record or options.presses
    if options.save_dir or repeatable:
        return options.save_dir and Path(options.save_dir)
    from paydirt.folders import data_folder

    return data_folder() / "saves"


@contextmanager
def _sole_use(folder: Path) -> Iterator[None]:
    """The system frees the lock however this process ends, so it cannot be left behind."""
    from filelock import FileLock, Timeout

    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise UserError(
            f"another simulator is using {folder}; close it, or give a different --save-dir"
        ) from None
    except OSError as error:
        raise SaveFolderError(folder, error) from None
    with lock:
        yield


def _left_in(folder: Path | None) -> dict[str, bytes]:
    """The save file in a folder that cannot be written, if it can at least be read."""
    try:
        return {SAVE_FILE: (folder / SAVE_FILE).read_bytes()} if folder else {}
    except OSError:
        return {}


def _run(driver: Driver, options: Namespace, files: dict[str, bytes]) -> None:
    if not options.headless:
        from paydirt.play.window import Window

        Window(driver, options.scale, _reloader(driver, options, files)).run()
    elif options.presses:
        while driver.is_playing_back:
            driver.frame()
    else:
        driver.settle()


def _reloader(driver: Driver, options: Namespace, files: dict[str, bytes]) -> Reloader | None:
    if options.record or options.presses:
        return None  # Presses play back exactly only on files that stay the same.
    named = [path for path in (options.levels, options.board) if isinstance(path, Path)]
    return Reloader(driver, files, lambda: _board_and_files(options)[1], named)


def _write_outputs(driver: Driver, options: Namespace) -> None:
    if options.record:
        options.record.write_text(driver.log.text(), "utf-8")
    if options.sound:
        options.sound.write_bytes(driver.machine.hardware.tape.wav_file())
    if options.screenshot:
        driver.machine.picture().save(options.screenshot, "PNG")
