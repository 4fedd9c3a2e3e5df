"""Simulates a board that only its own file describes.

Nothing else says how such a board is wired, so the file is run once on hardware that agrees to
whatever it claims. Its claims then become an ordinary model, on which the game runs as usual.
"""

import re
from pathlib import Path
from typing import Any

from handheld import keys as game_keys
from paydirt.check.firmware import firmware_of
from paydirt.contents import board_path
from paydirt.errors import UserError
from paydirt.machine import DeviceError, Machine
from paydirt.standins.hardware import HEIGHT, KEYS, WIDTH
from paydirt.standins.models import MODELS, RP2, Chip, Model

_CONNECT = b"from boards import connect\nfrom handheld.board import Board\nparts = connect()\n"
_NOT_PINS = ("DISPLAY", "I2C", "SPI", "UART", "board_id")
_SOUND_MODULES = ("audioio", "audiopwmio", "audiobusio")
_KEY_NAMES = {getattr(game_keys, name.upper()): name for name in KEYS}
_DIRECTIONS = ("right", "down", "up", "left")


class OwnBoard:
    """Its `model`, and the game's `files` with its file among them. A fault is a UserError."""

    def __init__(self, file: Path, source: bytes, files: dict[str, bytes]) -> None:
        self._file = file
        board_id = re.sub(r"\W", "_", file.stem)
        self._path = board_path(board_id)
        self.files = files | {self._path: source}
        blank = _blank_model(board_id, self._board_code(source))
        self._wiring = dict(blank.wiring)
        parts = self._connect(blank)
        size = tuple(map(int, self._wiring.get("screen size", "").split())) or blank.screen_size
        if size[0] < WIDTH or size[1] < HEIGHT:
            raise self._fault(f"the screen is {size[0]}x{size[1]}; Paydirt needs {WIDTH}x{HEIGHT}")
        self._wire_buttons(parts)
        self._wire_others(parts)
        self.model = blank._replace(
            pins=_with_stick(blank.pins, parts.stick or ()),
            wiring=self._wiring,
            has_stick=bool(parts.stick),
            light_count=parts.light_count,
            screen_size=size,
        )

    def _board_code(self, source: bytes) -> str:
        """With the files of any other boards that it builds on."""
        others = re.findall(r"\bboards\.(\w+)", source.decode())
        return b"\n".join([source, *(self.files.get(board_path(n), b"") for n in others)]).decode()

    def _fault(self, reason: str, line: str = "") -> UserError:
        return UserError(f"{self._file}:{line}: {reason}" if line else f"{self._file}: {reason}")

    def _agree(self, part: str, pins: list[str]) -> bool:
        self._wiring[part] = " ".join(pins)
        return True

    def _connect(self, model: Model) -> Any:
        machine = Machine(model, 0, self.files | {"boot.py": b"", "code.py": _CONNECT})
        machine.hardware.is_wired = self._agree  # type: ignore[method-assign]
        try:
            machine.power_on()
        except DeviceError as error:
            lines = re.findall(rf'{re.escape(self._path)}", line (\d+)', str(error))
            raise self._fault(str(error).strip().splitlines()[-1], "".join(lines[-1:])) from None
        if not machine.evaluate("isinstance(parts, Board)"):
            raise self._fault("connect() must return a Board")
        return machine.globals["parts"]

    def _wire_buttons(self, parts: Any) -> None:
        names = [_KEY_NAMES.get(key, "-") for key in parts.keys]
        count = len(parts.buttons.events._scanner.down)
        if len(names) < count:
            raise self._fault(f"it has {count} buttons, but says which key only {len(names)} are")
        names = names[:count]
        offered = [*names, *_DIRECTIONS] if parts.stick else names
        if missing := [key for key in KEYS if key not in offered]:
            raise self._fault(f"no button is {' or '.join(map(str.upper, missing))}")
        if "shift register" in self._wiring:
            self._wiring["shift order"] = " ".join(names)
        else:
            pin_of = dict(zip(names, parts.buttons._pins, strict=True))
            self._wiring["switches"] = " ".join(pin_of.get(key, "-") for key in KEYS)

    def _wire_others(self, parts: Any) -> None:
        for name in ("amplifier", "lights", "battery"):
            if part := getattr(parts, name):
                self._wiring[name] = part._pins[0]
        if parts.speaker:
            is_analog = type(parts.speaker).__name__ == "AudioOut"  # Only its left ear is heard.
            self._wiring["speaker"] = " ".join(parts.speaker._pins[: 1 if is_analog else None])


def _blank_model(board_id: str, code: str) -> Model:
    """If the file is named after a board that CircuitPython knows, it has only what that has."""
    firmware = firmware_of(board_id)
    names = firmware.board_names if firmware else re.findall(r"\bboard\.(\w+)", code)
    pins = " ".join(dict.fromkeys(name for name in names if name not in _NOT_PINS))
    sound = tuple(name for name in _SOUND_MODULES if not firmware or name in firmware.modules)
    wiring = {"built-in screen": "its-own"} if "DISPLAY" in names else {}
    if "SPI" in names:
        wiring["board SPI"] = ""
    sizes = [model.screen_size for model in MODELS.values() if model.board_id == board_id]
    size = sizes[0] if sizes else (WIDTH, HEIGHT)
    chip = Chip(sound, pins, RP2.nvm_bytes, RP2.reads_flush)
    return Model(board_id, chip, pins, wiring, False, 0, True, 0, size)


def _with_stick(pins: str, stick: tuple[Any, ...]) -> str:
    """The simulated stick is on a PyGamer's pins, so this board's become other names for those."""
    aliases = dict(
        zip((axis._pins[0] for axis in stick), ("JOYSTICK_X", "JOYSTICK_Y"), strict=False)
    )
    names = [f"{pin}={aliases[pin]}" if pin in aliases else pin for pin in pins.split()]
    return " ".join([*aliases.values(), *names])
