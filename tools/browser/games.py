"""Whole games, played on the simulator by the pilots and noted down for a browser to repeat."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha1
from typing import Any

from browser import SEED
from disk_of_doom.position import EASY, PERSON
from paydirt.contents import SAVE_FILE
from paydirt.machine import Machine
from paydirt.web.page import browser_files
from pilots import disk_of_doom, eureka

_files = cache(browser_files)


@dataclass
class Press:
    key: str
    #: Of the picture once it was at rest again, unless another press came first.
    digest: str = ""


def digest_of(machine: Machine) -> str:
    return sha1(machine.picture().convert("RGBA").tobytes()).hexdigest()


class Recorder(Machine):
    """The page's handheld, switched on."""

    def __init__(self, save: bytes = b"", code: str = "") -> None:
        super().__init__("pybadge", SEED, _files() | ({SAVE_FILE: save} if save else {}))
        self.presses: list[Press] = []
        self.shortest_sleep_ms = 100
        if code:
            self.hardware.drive.settings["PAYDIRT_CODE"] = code
        self.power_on()
        self.settle()

    def tap(self, key: str) -> None:
        super().tap(key)
        self.presses.append(Press(key))

    def settle(self, *patience: Any, **named: Any) -> None:
        super().settle(*patience, **named)
        if self.presses:
            self.presses[-1].digest = digest_of(self)


def save_of(machine: Machine) -> bytes:
    return machine.hardware.drive.get(SAVE_FILE)


def continuing(save: bytes) -> Recorder:
    """A simulator that has been switched on with this save file, and continued its game."""
    recorder = Recorder(save)
    recorder.keys("a")
    return recorder


def eureka_game() -> Recorder:
    recorder = Recorder()
    eureka.open_map(recorder)
    eureka.start_level(recorder, 1)
    eureka.play(recorder)
    return recorder


def disk_of_doom_game() -> Recorder:
    recorder = Recorder()
    disk_of_doom.open_setup(recorder)
    disk_of_doom.start(recorder, [PERSON, EASY])
    disk_of_doom.play(recorder)
    return recorder
