"""The simulated handheld: the unchanged boot.py and code.py, running on CPython."""

import os
import traceback
from pathlib import Path
from typing import Any

from PIL.Image import Image, Resampling

from paydirt.contents import game_files
from paydirt.machine.importer import Importer
from paydirt.machine.picture import to_picture, to_rgb
from paydirt.machine.renderer import Renderer
from paydirt.machine.savefolder import SaveFolder
from paydirt.saves import with_blank_save
from paydirt.standins.handheld import DeviceError, Handheld
from paydirt.standins.hardware import HEIGHT, WIDTH, Hardware
from paydirt.standins.models import Model, model_of

__all__ = ["DeviceError", "Machine"]


class Machine(Handheld):
    """One handheld, switched off. Any number can exist at once.

    `files` is the drive, by default the game. `seed` fixes `os.urandom`. `save_dir` keeps the
    saves between runs, and `usb` plugs the handheld into a computer.
    """

    def __init__(
        self,
        board: str | Model = "pygamer",
        seed: int | None = None,
        files: dict[str, bytes] | None = None,
        save_dir: Path | None = None,
        usb: bool = False,
    ) -> None:
        seed = int.from_bytes(os.urandom(8)) if seed is None else seed
        files = game_files() if files is None else files
        saves = None if save_dir is None else SaveFolder(Path(save_dir))
        self._renderer = Renderer(model_of(board).screen_size)
        if saves and not saves.is_empty():
            files = files | saves.files()
        else:
            files = with_blank_save(files, board)
        hardware = Hardware(board, seed, files, self._renderer)
        if saves:
            saves.follow(hardware)
        super().__init__(hardware, usb)

    def _fresh_globals(self, modules: dict[str, Any]) -> dict[str, Any]:
        self._importer = Importer(self.hardware.drive, modules)
        return {"__name__": "__main__"}

    def _run_file(self, path: str) -> None:
        self._importer.run(path, self.globals)

    def _describe(self, error: BaseException) -> str:
        return "".join(traceback.format_exception(error))

    def rgb(self) -> bytearray:
        """The game's picture, three bytes a pixel, whatever the backlight is doing."""
        if self.hardware.model.screen_size == (WIDTH, HEIGHT):
            return to_rgb(self._renderer.panel.pixels)
        return bytearray(self.picture().tobytes())

    def picture(self) -> Image:
        """160x128, even where a larger screen shows it zoomed and with a border."""
        screen = self.whole_screen()
        zoom = max(1, min(screen.width // WIDTH, screen.height // HEIGHT))
        left, top = (screen.width - WIDTH * zoom) // 2, (screen.height - HEIGHT * zoom) // 2
        game = screen.crop((left, top, left + WIDTH * zoom, top + HEIGHT * zoom))
        return game.resize((WIDTH, HEIGHT), Resampling.NEAREST)

    def whole_screen(self) -> Image:
        return to_picture(self._renderer.panel.pixels, self.hardware.model.screen_size)
