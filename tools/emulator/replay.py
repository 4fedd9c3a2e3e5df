"""Makes a recorded scene's presses on the firmware, where they must give the same pictures."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from emulator.board import Board
from emulator.figures import Reading
from emulator.hardware import NVM_ADDRESS, EmulatorError
from emulator.script import Sitting, Step
from handheld.savefile import BLOCK
from handheld.survey import Survey
from paydirt.contents import SAVE_FILE
from paydirt.machine.picture import to_rgb

_EVIDENCE = Path(__file__).parents[2] / "build/emulator"
_CATCHING_UP_MS = 6000
# Presses are put off by these steps in turn, so that they land all over the scan of the buttons.
_STAGGER_MS = 7
_SCAN_MS = 23


def replay(board: Board, sittings: Sequence[Sitting]) -> Iterator[Reading]:
    """The board keeps its own save between sittings, unless the scene planted one."""
    board.boot()  # The first power-on of all only prepares the save file.
    for sitting in sittings:
        if sitting.save and (sitting.is_planted or sitting is sittings[0]):
            _plant(board, sitting.save)
            board.flash[NVM_ADDRESS : NVM_ADDRESS + len(sitting.nvm)] = sitting.nvm
        for number, step in enumerate(sitting.steps):
            if step.key:
                board.run(number * _STAGGER_MS % _SCAN_MS)
            yield _take(board, step)


def _plant(board: Board, save: bytes) -> None:
    """Into the board's own file, moved so that its slots still line up with the sectors."""
    own = board.files()[SAVE_FILE]
    start = bytes(board.drive).index(own)
    shift = (Survey(io.BytesIO(save)).first - Survey(io.BytesIO(own)).first) * BLOCK
    board.drive[start : start + len(own)] = save[shift:] + save[:shift]


def _take(board: Board, step: Step) -> Reading:
    board.set_battery(step.battery_volts)
    began, first_frame = board.ms, board.count("frame_count")
    if step.key:
        board.tap(step.key)
    elif step.wait_ms:
        board.run(step.wait_ms)
    else:
        board.power_on()
    board.settle()
    _compare(board, step)
    return Reading(step, began, board.frames(first_frame), board.heap(), board.names())


def _compare(board: Board, step: Step) -> None:
    """What goes by the clock, such as a warning about the battery, may come later on the board."""
    wanted, end = step.rgb, board.ms + _CATCHING_UP_MS
    while to_rgb(board.panel()) != wanted and board.ms < end:
        board.settle()
    printed = board.console()
    if to_rgb(board.panel()) != wanted or "Traceback" in printed:
        picture = board.picture()
        picture.save(_EVIDENCE / "firmware.png")
        Image.frombytes("RGB", picture.size, wanted).save(_EVIDENCE / "simulator.png")
        raise EmulatorError(
            f"{printed}\nThe firmware did not follow the simulator to {step.screen}, after "
            f"{step.key or 'no press'}. Both screens are in {_EVIDENCE}"
        )
