"""A recording of everything done to the handheld, by frame, so that it plays back exactly."""

from dataclasses import dataclass, field
from pathlib import Path

from paydirt.errors import UserError
from paydirt.play import LARGEST_SEED
from paydirt.records.statements import Statement, quoted, read_statements
from paydirt.standins.hardware import KEYS
from paydirt.standins.models import MODELS

#: What can be pressed and released, or switched on and off.
POWER, USB, BOARD_SPEED = SWITCHES = ("power", "usb", "board-speed")
#: Among the keys to be tapped, this lets a second pass.
WAIT = "wait"
_TAPS = (*KEYS, WAIT)
_CONTROLS = KEYS + SWITCHES
_STATES = ("off", "on")
_MOST_FRAMES = 10_000_000

#: A control, and whether it goes on or off.
Change = tuple[str, bool]


@dataclass
class Recording:
    board: str
    seed: int
    #: Tapped before the first frame is counted.
    keys: list[str]
    usb: bool = False  # Whether it starts plugged into a computer.
    changes: dict[int, list[Change]] = field(default_factory=dict)
    frames: int = 0

    def add(self, frame: int, change: Change) -> None:
        self.changes.setdefault(frame, []).append(change)

    def text(self) -> str:
        lines = [
            "# Play back with: paydirt --presses FILE",
            f"board {self.board}" + " usb" * self.usb,
        ]
        lines += [f"seed {self.seed}", " ".join(["keys", *self.keys])]
        for frame, changes in self.changes.items():
            lines += [f"{frame} {control} {_STATES[on]}" for control, on in changes]
        return "\n".join([*lines, f"{self.frames} end\n"])


def parse_keys(text: str) -> list[str]:
    keys = text.replace(",", " ").lower().split()
    for key in keys:
        if key not in _TAPS:
            raise UserError(f"--keys: {quoted(key)} is not a key; use: {' '.join(sorted(_TAPS))}")
    return keys


def read_recording(path: Path) -> Recording:
    statements = read_statements(path)
    match [statement.words for statement in statements[:3]]:
        case [("board", board, *usb), ("seed", seed), ("keys", *keys)] if usb in ([], [USB]):
            statements[0].choice(board, "board", list(MODELS))
            for key in keys:
                statements[2].choice(key, "key", _TAPS)
            recording = Recording(board, statements[1].number(seed, "seed", 0, LARGEST_SEED), keys)
            recording.usb = bool(usb)
        case _:
            raise UserError(f"{path}:1: a file of presses starts with board, seed and keys lines")
    for statement in statements[3:]:
        _read_change(statement, recording)
    return recording


def _read_change(statement: Statement, recording: Recording) -> None:
    frame = statement.number(statement.words[0], "the frame", recording.frames, _MOST_FRAMES)
    match statement.words[1:]:
        case (control, state):
            statement.choice(control, "control", _CONTROLS)
            recording.add(frame, (control, bool(statement.choice(state, "state", _STATES))))
        case ("end",):
            pass
        case _:
            raise statement.error("expected a line like '120 a on', '124 a off' or '300 end'")
    recording.frames = frame
