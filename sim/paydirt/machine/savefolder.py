"""Keeps the handheld's save file in a folder on the computer."""

import sys
from pathlib import Path
from tempfile import TemporaryFile

from paydirt.contents import NVM_FILE, SAVE_FILE
from paydirt.errors import UserError
from paydirt.standins.hardware import Hardware

_SET_ASIDE = "warning: {} could not be read whole, so saves may be missing. It is kept as {}"


class SaveFolderError(UserError):
    def __init__(self, folder: Path, error: OSError) -> None:
        super().__init__(
            f"cannot keep saves in {folder}: {error.strerror}. Name another folder with --save-dir"
        )


class SaveFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
            paths = (folder / SAVE_FILE, folder / NVM_FILE)
            self._kept = {path.name: path.read_bytes() for path in paths if path.exists()}
        except OSError as error:
            raise SaveFolderError(folder, error) from error

    def files(self) -> dict[str, bytes]:
        """What goes on the drive. If only 1.0.0's nvm is kept, the game makes its own file."""
        return {name: data for name, data in self._kept.items() if name == SAVE_FILE}

    def is_empty(self) -> bool:
        return not self._kept

    def follow(self, hardware: Hardware) -> None:
        """From now on, store whatever reaches the flash."""
        nvm = hardware.nvm.data
        kept = self._kept.get(NVM_FILE, b"")[: len(nvm)]
        nvm[: len(kept)] = kept

        def store() -> None:
            for name in hardware.drive.paths():
                if name.startswith(f"{SAVE_FILE}.") and name not in self._kept:
                    self._store(name, hardware.drive.get(name))
                    print(_SET_ASIDE.format(self._folder / SAVE_FILE, name), file=sys.stderr)
            if hardware.drive.size(SAVE_FILE) is not None:
                self._store(SAVE_FILE, hardware.drive.get(SAVE_FILE))
            if kept:
                self._store(NVM_FILE, bytes(nvm))

        hardware.on_write = store

    def _store(self, name: str, data: bytes) -> None:
        """Whole or not at all. The game hears of a failure as an OSError from its own write."""
        if data != self._kept.get(name):
            draft = self._folder / f"{name}.tmp"
            draft.write_bytes(data)
            draft.replace(self._folder / name)
            self._kept[name] = data
