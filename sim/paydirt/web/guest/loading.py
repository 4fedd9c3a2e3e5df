"""Makes changes of screen quick in a browser, where code loads slowly and memory is plentiful."""

from __future__ import annotations

import errno
import sys
from typing import Any

import vfs

from paydirt.standins import native
from paydirt.web.guest.machine import ImportDrive


class _QuickImportDrive(ImportDrive):
    def stat(self, path: str) -> tuple[int, ...]:
        # Most names that an import tries are missing, and each function that an exception leaves
        # costs a throw in JavaScript. So it is raised here, and not deep in the stand-ins.
        drive, name = native.firmware.hardware.drive, path.strip("/")
        if drive.size(name) is None and not drive.is_folder(name):
            raise OSError(errno.ENOENT)
        return super().stat(path)


def quicken_imports() -> None:
    vfs.umount("/")
    vfs.mount(_QuickImportDrive(), "/")
    sys.path[:] = ["/lib"]


class Preloader:
    """Loads the screens ahead of need. The stage keeps them, and both games, with no restart."""

    def __init__(self) -> None:
        self._app: Any = None
        self._waiting: list[str] = []

    def attach(self, app: Any, drive: Any) -> None:
        """Call this before each frame, since the game may have started again."""
        if app is self._app or app is None:
            return
        self._app = app
        app.stage.unload = lambda: None
        app.stage.admits = lambda package: True
        folders = [f"lib/{game}/" for game in app.games] + ["lib/handheld/screens/"]
        paths = [path for path in drive.paths() if "__init__" not in path]
        self._waiting = [
            path[len("lib/") : -len(".mpy")].replace("/", ".")
            for folder in folders
            for path in paths
            if path.startswith(folder)
        ]

    def load_one(self) -> bool:
        """Says whether there was one left."""
        if not self._waiting:
            return False
        try:
            __import__(self._waiting.pop(0))
        except Exception:
            pass  # The game will meet the same error if it needs that module, and show it.
        return True
