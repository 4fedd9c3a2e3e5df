"""Plays any game with no knowledge of it, by pressing buttons as a curious child would."""

import _thread
import re
import signal
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from traceback import format_exc
from typing import Any

from paydirt.standins.handheld import DeviceError
from paydirt.standins.hardware import KEYS

HOME = "handheld.screens.home.Home"

_SLEEP_MS = 150  # Longer than the game asks for, which spares the frames that only wait.
_MOST_FRAMES = 300  # After a press. A scene may animate for ever, and is then pressed regardless.
_PATIENCE_SECONDS = 20
_TRIES_OF_EACH_KEY = 2
# Mostly A, which gets on with a game.
_HABITS = {"a": 56, "up": 6, "down": 9, "left": 7, "right": 9, "b": 6, "select": 6, "start": 1}
_SHARE_CONTINUED = 0.75  # Of visits to a game that has one saved.
_PRESSES_A_SITTING = 170
_SHARED_CODE = ("boot.py", "code.py", "lib/handheld/", "lib/tabletop/")
_STATE = "type(app.scene).__module__ + '.' + type(app.scene).__name__, bool(app.busy)"
_LINE = re.compile(r'File "(?:CIRCUITPY)?/?((?:lib/)?[\w/]+)\.m?py", line (\d+)')


class StuckError(Exception):
    """The game's code ran on and on without ending a frame."""


class Wanderer:
    """`machine` is of either interpreter, and switched off. `game` is "" for the shared screens."""

    def __init__(self, machine: Any, game: str, seed: int) -> None:
        self.faults: list[str] = []
        self.screens: set[str] = set()
        self.screen = "start-up"
        self._machine, self._game = machine, game
        self._is_busy = False
        self._random = Random(seed)
        self._tried: Counter[tuple[str, str]] = Counter()
        machine.shortest_sleep_ms = _SLEEP_MS

    def wander(self, presses: int) -> Iterator[None]:
        """Yields after each frame."""
        for count in range(presses):
            try:
                if count % _PRESSES_A_SITTING == 0:  # Which also resumes whatever was saved.
                    self._machine.power_cycle()
                    if not self._is_running():
                        self.faults.append("code.py: it ends without running `app`")
                        return
                elif self.screen == HOME and self._game:
                    self._enter_game()
                else:
                    self._machine.tap(self._next_key())
                yield from self._until_rest()
            except DeviceError as error:
                self.faults.append(self.describe(str(error)))
                if not self._is_running():
                    return
                self._note_screen()

    def _is_running(self) -> bool:
        return bool(self._machine.evaluate("'app' in globals()"))

    def _note_screen(self) -> None:
        self.screen, self._is_busy = self._machine.evaluate(_STATE)
        self.screens.add(self.screen)

    def _enter_game(self) -> None:
        saved = f"[name for name in app.saves.names() if name.startswith('{self._game}/game')]"
        records = self._machine.evaluate(saved)
        record = records[0] if records and self._random.random() < _SHARE_CONTINUED else ""
        self._machine.execute(f"app.stage.enter({self._game!r}, {record!r})")
        self._machine.frame()

    def _next_key(self) -> str:
        key = self._random.choices(list(_HABITS), list(_HABITS.values()))[0]
        untried = [each for each in KEYS if self._tried[self.screen, each] < _TRIES_OF_EACH_KEY]
        if self.screen == HOME:  # Each game has a wanderer of its own.
            key = self._random.choice(("start", "select"))
        elif untried and self._random.random() < 0.5:
            key = self._random.choice(untried)
        self._tried[self.screen, key] += 1
        return key

    def _until_rest(self) -> Iterator[None]:
        for _ in range(_MOST_FRAMES):
            self._note_screen()
            yield
            if not self._is_busy:
                return
            self._machine.frame()

    def describe(self, traceback: str) -> str:
        """One line: the innermost place, in a game's code if any, the error, and the screen."""
        places = [f"{path}.py:{line}" for path, line in _LINE.findall(traceback) if _is_ours(path)]
        in_games = [place for place in places if not place.startswith(_SHARED_CODE)]
        place = (in_games or places or ["code.py"])[-1]
        return f"{place}: {traceback.strip().splitlines()[-1]}; seen on {self.screen}"


def _is_ours(path: str) -> bool:
    return path in ("boot", "code") or path.startswith("lib/") and "/paydirt/" not in path


@contextmanager
def watchdog() -> Iterator[threading.Event]:
    """Raises StuckError, with the traceback, if the event is not set every so often."""
    is_alive, is_done, has_barked = threading.Event(), threading.Event(), threading.Event()

    def watch() -> None:
        while not is_done.wait(_PATIENCE_SECONDS):
            if not is_alive.is_set():
                has_barked.set()
                _thread.interrupt_main()
                return
            is_alive.clear()

    # A program that a shell started in the background would ignore the interruption.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=watch, daemon=True).start()
    try:
        yield is_alive
    except KeyboardInterrupt:
        if not has_barked.is_set():
            raise
        raise StuckError(f"{format_exc()}this runs on and on, and never ends its frame") from None
    finally:
        is_done.set()
        signal.signal(signal.SIGINT, handler)
