"""Cuts the power in mid-save on CircuitPython's own firmware, and checks what is left."""

import argparse
import io
import random
import sys
from pathlib import Path
from types import ModuleType

from tqdm import tqdm

from emulator.board import Board
from emulator.hardware import EmulatorError
from handheld.savefile import FILE_BYTES
from handheld.survey import Survey
from paydirt.build import compiled_files
from paydirt.build.manifest import listed
from paydirt.contents import SAVE_FILE
from paydirt.errors import UserError
from paydirt.machine import Machine
from paydirt.standins.hardware import PowerCut
from pilots import disk_of_doom, eureka

_CUTS_A_DRIVE = 10
_ARRIVALS = ("made by the game", "copied into the holes", "copied on in one piece")


def backup() -> bytes:
    """A save file with three players' results."""
    machine = Machine(seed=1)
    machine.power_on()
    eureka.plant_booklet(machine, levels_won=7, open_chapters=2)
    return machine.hardware.drive.get(SAVE_FILE)


def fill_drive(board: Board, chance: random.Random, arrival: str, save: bytes) -> None:
    """Add small files with holes of 1 to 8 KB between them, and the save as `arrival` says."""
    if arrival == "copied on in one piece":
        board.put_files({"a note": bytes(1024 * chance.randint(1, 4)), SAVE_FILE: save})
    files = {}
    for number in range(chance.randint(15, 120)):
        files[f"{number:03}.bak"] = chance.randbytes(1024 * chance.randint(1, 8))
        files[f"{number:03}.txt"] = chance.randbytes(1024)
    board.put_files(files)  # In the order of their names.
    board.mtools("mdel", "::/*.bak")
    if arrival == "copied into the holes":
        board.put_files({SAVE_FILE: save})


class Trial:
    """A board with a game in progress, which `pilot` plays, and all else that is on its drive."""

    def __init__(self, board: Board, pilot: ModuleType) -> None:
        self.board = board
        self.pilot = pilot
        board.boot()
        if pilot is eureka:
            eureka.open_map(board)
            eureka.start_level(board, 1)
        else:
            disk_of_doom.open_setup(board)
            disk_of_doom.start(board, (0, 2, 1))
        self.start = bytes(board.drive).find(board.files()[SAVE_FILE])
        if self.start < 0:
            raise EmulatorError("the save file is not in one piece")
        self.others = self._other_bytes()
        self._continue()

    def _continue(self) -> None:
        self.board.boot()
        self.board.keys("a")

    def _other_bytes(self) -> tuple[bytes, bytes]:
        drive = self.board.drive
        return bytes(drive[: self.start]), bytes(drive[self.start + FILE_BYTES :])

    def _survey(self) -> Survey:
        return Survey(io.BytesIO(self.board.drive[self.start : self.start + FILE_BYTES]))

    def cut(self, erase: int) -> None:
        """Play on until the power is cut in that erase. Then switch on again, and look."""
        board = self.board
        moves, before = list(self.pilot.game_on(board).moves), self._survey().places
        board.cut_at_erase(erase)
        try:
            for game in self.pilot.playing(board):
                moves, before = list(game.moves), self._survey().places
            raise EmulatorError("the game ended with no cut")
        except PowerCut:
            after = self._survey()
        kept = {name: place.write for name, place in after.places.items()}
        if after.fault or any(kept.get(name, 0) < before[name].write for name in before):
            raise EmulatorError("a cut lost something that had been saved")
        self._continue()
        if list(self.pilot.game_on(board).moves)[: len(moves)] != moves:
            raise EmulatorError("a cut lost more than the last move")
        if board.evaluate("app.saves.trouble") or "Traceback" in board.console():
            raise EmulatorError("the game did not take up its saves after a cut")
        if self._other_bytes() != self.others:
            raise EmulatorError("the drive has changed outside the save file")


def run(firmware: Path, cuts: int, seed: int) -> None:
    board, chance = Board(firmware), random.Random(seed)
    board.put_files(listed(compiled_files()))
    installed, save = bytes(board.drive), backup()
    for number in tqdm(range(cuts), unit="cut", leave=False, disable=None):
        drive, cut = divmod(number, _CUTS_A_DRIVE)
        if not cut:
            board.power_off()
            board.drive[:] = installed
            fill_drive(board, chance, _ARRIVALS[drive % len(_ARRIVALS)], save)
            trial = Trial(board, eureka if drive % 2 else disk_of_doom)
        trial.cut(chance.randint(1, 3))
    print(f"{cuts} cuts lost at most the last move, and changed no byte outside the save.")


def main() -> int:
    parser = argparse.ArgumentParser(prog="make cuts", description=__doc__)
    parser.add_argument("firmware", type=Path, help="a PyGamer's firmware.elf, with its symbols")
    parser.add_argument("--cuts", type=int, default=100, metavar="N", help="(default: 100)")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    options = parser.parse_args()
    try:
        run(options.firmware, options.cuts, options.seed)
    except (UserError, EmulatorError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UserError) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
