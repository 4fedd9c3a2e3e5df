"""Times the simulator's real window: start-up, key to frame, and idle load.

`measure()` starts `paydirt play` in a new process, with a thread beside it that types and watches.
SDL draws into memory unless SDL_VIDEODRIVER names a real display.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import threading
import time

_KEYS = 40
_IDLE_SECONDS = 3
_SETTLE_SECONDS = 1.5
_PATIENCE_SECONDS = 5


def measure() -> dict[str, float]:
    """The keys are `start_ms`, `key_ms_median`, `key_ms_worst` and `idle_percent` of one core."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, __file__, repr(time.time())]
    output = subprocess.check_output(command, env=quiet | dict(os.environ))
    return dict(json.loads(output))


class _Observer:
    """Notes when each new picture has been handed to the display."""

    def __init__(self, started: float) -> None:
        from pygame import Surface

        from paydirt.play.view import Screen, Tools, View

        self.figures: dict[str, float] = {}
        self._changed = threading.Event()
        self._changed_at = 0.0
        self._started = started
        self._rgb = b""
        show = View.show

        def watched_show(view: View, window: Surface, tools: Tools, screen: Screen) -> None:
            show(view, window, tools, screen)
            if screen.rgb != self._rgb:
                self._rgb, self._changed_at = screen.rgb, time.time()
                self._changed.set()

        View.show = watched_show  # type: ignore[method-assign, assignment]

    def play(self) -> None:
        import pygame

        try:
            self.figures["start_ms"] = self._ms_until_change(self._started)
            time.sleep(_SETTLE_SECONDS)
            # The home screen has a card for each game, and the cursor goes to and fro between them.
            delays = [self._tap(key) for key in (pygame.K_RIGHT, pygame.K_LEFT) * (_KEYS // 4)]
            # Start and B open and close a menu over the whole screen, which is the slowest redraw.
            delays += [self._tap(key) for key in (pygame.K_RETURN, pygame.K_z) * (_KEYS // 4)]
            self.figures["key_ms_median"] = statistics.median(delays)
            self.figures["key_ms_worst"] = max(delays)
            self.figures["idle_percent"] = _idle_percent()
        finally:
            pygame.event.post(pygame.Event(pygame.QUIT))

    def _tap(self, key: int) -> float:
        import pygame

        self._changed.clear()
        pressed = time.time()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        delay = self._ms_until_change(pressed)
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=0))
        time.sleep(random.uniform(0.15, 0.17))  # so as not to keep step with the frames
        return delay

    def _ms_until_change(self, since: float) -> float:
        if not self._changed.wait(_PATIENCE_SECONDS):
            raise TimeoutError("the screen did not change")
        return round((self._changed_at - since) * 1000, 1)


def _idle_percent() -> float:
    time.sleep(_SETTLE_SECONDS)
    before = time.process_time()
    time.sleep(_IDLE_SECONDS)
    return round((time.process_time() - before) / _IDLE_SECONDS * 100, 1)


def _play_and_report(started: float) -> None:
    import tempfile

    from paydirt.cli import main

    observer = _Observer(started)
    threading.Thread(target=observer.play, daemon=True).start()
    with tempfile.TemporaryDirectory() as saves:
        if (
            main(["play", "--scale", "3", "--save-dir", saves])
            or "idle_percent" not in observer.figures
        ):
            sys.exit("the window could not be timed")
    print(json.dumps(observer.figures))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        _play_and_report(float(sys.argv[1]))
    else:
        print(json.dumps(measure()))
