"""The handheld as the page works it: by the real clock, with a report after every frame."""

from __future__ import annotations

import gc
import io
import json
from typing import Any

import uctypes

from paydirt.outside import touch
from paydirt.outside.sharing import Sharing
from paydirt.outside.typist import Typist
from paydirt.standins.audio import describe
from paydirt.web.guest.examining import examine
from paydirt.web.guest.loading import Preloader, quicken_imports
from paydirt.web.guest.machine import WasmHandheld, host_file

_BOARD = "pybadge"  # Its directions are buttons, so the quickest tap on one is queued, not missed.
_SAVE_FILE = "paydirt.sav"
_LEVELS_FILE = "assets/levels.bin"
_SCAN_MS = 20
_GARBAGE_BETWEEN_COLLECTIONS = 400_000  # The interpreter's own choice collects every few frames.


class PageHandheld(WasmHandheld):
    """Its drive is what the page holds when it is made. Reports are JSON: see web/page/loop.js."""

    def __init__(self, seed: int, code: str, date: str) -> None:
        super().__init__(_BOARD, seed)
        self.expect_errors = True  # The game has a screen for them.
        self.hardware.real_time = True
        if code:
            self.hardware.drive.settings["PAYDIRT_CODE"] = code
        self._date = date
        self._typist = Typist()
        self._preloader = Preloader()
        self._has_garbage = False
        self._ahead_ms = self._writes_reported = 0
        self._save = b""

    def switch_on(self) -> str:
        self.power_on()
        return self._report()

    def _run_file(self, path: str) -> None:
        if path == "code.py":
            from handheld.canvas import Canvas

            self._sharing = Sharing(io.BytesIO(self.hardware.drive.get(_LEVELS_FILE)))
            self._sharing.watch(Canvas)
        super()._run_file(path)

    def set_key(self, key: str, pressed: bool) -> None:
        """Borrows from the future, so that the next frame need not wait for the buttons' scan."""
        self.hardware.set_key(key, pressed)
        self.hardware.pass_time(_SCAN_MS)
        self._ahead_ms = _SCAN_MS
        self._has_garbage |= pressed

    def _press_briefly(self, key: str) -> None:
        self.set_key(key, True)
        self.set_key(key, False)

    def stroke(self, start_x: int, start_y: int, end_x: int, end_y: int) -> str:
        """Answer a finger on the picture. Says which key it `pressed`, or which is `suggested`."""
        key = touch.key_for(self.app, (start_x, start_y), (end_x, end_y))
        if key:
            self._press_briefly(key)
            return json.dumps({"pressed": key})
        hint = touch.suggestion(self.app)
        return json.dumps({"suggested": hint and {"key": hint.key, "box": hint.box}})

    def type_key(self, key: str) -> bool:
        """Whether the game's keyboard takes it. If not, it may be one of the buttons."""
        return self._typist.take(self.app, key.replace("arrow", ""))

    def code_of_the_day(self, date: str) -> str:
        return self._sharing.code_of_the_day(date)

    def advance(self, ms: int) -> str:
        """Let that much time pass, and run one frame."""
        self.hardware.pass_time(max(0, ms - self._ahead_ms))
        self._ahead_ms = max(0, self._ahead_ms - ms)
        if key := self._typist.next_key(self.app):
            self._press_briefly(key)
        self._preloader.attach(self.app, self.hardware.drive)
        self.step()
        if not self.busy and (self._typist.is_busy or self._use_quiet_moment()):
            self._sleep_ms = 0
        return self._report()

    def _use_quiet_moment(self) -> bool:
        """Do work that would otherwise fall within a press. Says whether there was any."""
        if self.hardware.tally.pixels:  # The picture is not kept waiting.
            return False
        if self._preloader.load_one():
            self._has_garbage = True
        elif self._has_garbage:
            self._has_garbage = False
            gc.collect()
        else:
            return False
        return True

    def save_now(self) -> str:
        """The game waits for a quiet moment to save, which a closing tab will not have."""
        if self.app is not None:
            self._guard(self.app.saves.flush)
        self.hardware.drive.sync()
        return self._report()

    def _report(self) -> str:
        hardware = self.hardware
        report: dict[str, Any] = {
            "sleep": self._sleep_ms,
            "busy": self.busy or self._typist.is_busy,
            "drew": bool(hardware.tally.pixels),
            "backlight": hardware.brightness,
            "lights": hardware.lights,
            "notes": [describe(note) for note in hardware.notes],
            "printed": hardware.serial,
        }
        if report["drew"]:
            report["shareable"] = self._sharing.on_screen(self.app, self._date)
        hardware.notes, hardware.serial = [], ""
        # The file is missing for a moment while the game replaces an old or damaged one.
        if hardware.writes != self._writes_reported and hardware.drive.size(_SAVE_FILE):
            self._writes_reported = hardware.writes
            self._save = hardware.drive.get(_SAVE_FILE)
            report["save"] = (uctypes.addressof(self._save), len(self._save))
            report["rescued"] = self._take_set_aside()
        return json.dumps(report)

    def _take_set_aside(self) -> bool:
        """Whether the game has just set a damaged file aside. The page has its own copy to keep."""
        drive = self.hardware.drive
        found = [path for path in drive.entries if path.startswith(_SAVE_FILE + ".")]
        for path in found:
            drive.delete(path)
        return bool(found)


def examine_save_file() -> str:
    """Of the one that the page has put among the drive's files for this."""
    return json.dumps(examine(host_file(_SAVE_FILE)))


quicken_imports()
gc.threshold(_GARBAGE_BETWEEN_COLLECTIONS)  # type: ignore[attr-defined]
