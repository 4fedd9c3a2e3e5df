"""Edit and see: starts the game again whenever one of its files is saved, and finds its errors."""

import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from paydirt import GAME_ROOT
from paydirt.contents import START_FILES, library_sources
from paydirt.errors import UserError
from paydirt.play.driver import Driver

_LOOK_SECONDS = 0.5
_PLACE = re.compile(r'File "CIRCUITPY/(?P<path>[^"]+)", line (?P<line>\d+)')


class Reloader:
    """`files` are what `build` gave for the drive. `also_watched` are outside lib and assets."""

    def __init__(
        self,
        driver: Driver,
        files: dict[str, bytes],
        build: Callable[[], dict[str, bytes]],
        also_watched: Iterable[Path],
    ) -> None:
        self._driver = driver
        self._build = build
        self._also_watched = list(also_watched)
        self._files = files
        self._stamps = self._stamp_files()
        self._next_look = 0.0
        self._package = self._record = ""

    def look(self) -> bool:
        """Call this often. Says if it has reloaded; a UserError leaves the old game running."""
        if time.monotonic() < self._next_look:
            return False
        self._next_look = time.monotonic() + _LOOK_SECONDS
        self._note_game()
        stamps = self._stamp_files()
        if stamps == self._stamps:
            return False
        self._stamps = stamps
        try:
            files = self._build()
        except OSError as error:  # An editor may be half way through saving; it will be seen again.
            raise UserError(f"{error.filename}: {error.strerror}") from None
        changed = {path: data for path, data in files.items() if data != self._files.get(path)}
        _check_syntax(changed)
        self._driver.reload(changed, self._files.keys() - files.keys(), self._package, self._record)
        self._files = files
        return True

    def _note_game(self) -> None:
        """The one to go back to. After an error, that is the one in which it happened."""
        app = self._driver.machine.app
        if app and app.session:
            self._package = app.session.package
            self._record = app.session.record_in_hand() if app.session.game else ""
        elif not self._driver.error:
            self._package = self._record = ""
        elif app and app.stage.played not in ("", self._package):
            self._package, self._record = app.stage.played, ""

    def _stamp_files(self) -> dict[Path, tuple[int, int]]:
        paths = [*self._also_watched, *(GAME_ROOT / name for name in START_FILES)]
        paths += [*GAME_ROOT.glob("lib/**/[!.]*.py"), *GAME_ROOT.glob("assets/**/[!.]*.*")]
        stamps = {}
        for path in paths:
            with suppress(OSError):  # It has just been deleted.
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps


def _check_syntax(files: dict[str, bytes]) -> None:
    """The game itself would find such a mistake only on reaching that screen."""
    for path in [*library_sources(files), *files.keys() & START_FILES]:
        try:
            compile(files[path], path, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise UserError(f"{path}:{error.lineno or 1}: {error.msg}") from None


def summary_of(traceback: str) -> str:
    """The error, after its file and line. If that is in the shared code, a game's own line too."""
    places = [f"{found['path']}:{found['line']}" for found in _PLACE.finditer(traceback)]
    message = traceback.strip().splitlines()[-1]
    if not places:
        return message
    in_games = [p for p in places if p.startswith("lib/") and not p.startswith("lib/handheld/")]
    caller = f"\nCalled from {in_games[-1]}" if in_games and in_games[-1] != places[-1] else ""
    return f"{places[-1]}: {message}{caller}"
