"""The handheld on MicroPython, for the page and the 32-bit tests.

Importing this makes the interpreter the board's: `open`, `print` and `import` go to the stand-ins.
`host` comes from web/runtime/interpreter.js.
"""

from __future__ import annotations

import builtins
import io
import json
import sys
from typing import Any

import host
import uctypes
import vfs

from paydirt.standins import files, flash, native
from paydirt.standins.handheld import Handheld
from paydirt.standins.hardware import Hardware
from paydirt.standins.system import print_line


class Renderer:
    """web/runtime/renderer.js, with Python on top where more than numbers must cross."""

    def __init__(self, core: Any) -> None:
        for name in host.renderer_methods.split():
            if not hasattr(self, name):
                setattr(self, name, getattr(core, name))
        self._refresh, self._unpack = core.refresh, core.unpack

    def refresh(self) -> list[tuple[int, ...]]:
        areas = self._refresh()
        return [tuple(area) for area in json.loads(areas)] if areas else []

    def unpack(self, bitmap: object, data: bytes, *form: int) -> None:
        self._unpack(bitmap, uctypes.addressof(data), len(data), *form)

    def copy_bytes(self, buffer: bytearray, data: bytes) -> None:
        uctypes.bytearray_at(uctypes.addressof(buffer), len(data))[:] = data


class ImportDrive:
    """The simulated drive as a MicroPython file system, for `import` to read."""

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        with native.firmware:
            return files.stat(path)

    def open(self, path: str, mode: str) -> io.BytesIO:
        with native.firmware as hardware:
            native_bytes = hardware.tally.native_bytes
            data: Any = files.open_file(path, "rb").read()
            hardware.tally.native_bytes = native_bytes
            hardware.tally.collections += 1  # As after every import on the board.
            return io.BytesIO(data)


class WasmHandheld(Handheld):
    def __init__(self, board: str, seed: int, usb: bool = False) -> None:
        drive = {path: host_file(path) for path in host.drive_paths().split("\n") if path}
        renderer = Renderer(host.renderer)
        super().__init__(Hardware(board, seed, drive, renderer), usb)
        native.firmware.hardware = self.hardware

    def _fresh_globals(self, modules: dict[str, Any]) -> dict[str, Any]:
        sys.modules.clear()
        sys.modules.update(modules)
        return {"__name__": "__main__"}

    def _run_file(self, path: str) -> None:
        self._run_code(compile(self.hardware.drive.get(path).decode(), path, "exec"))

    def _run_code(self, code: Any) -> None:
        exec(code, self.globals)

    def _describe(self, error: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        return text.getvalue()


def host_file(path: str) -> bytes:
    data = bytearray(host.file_size(path))
    host.read_file(path, uctypes.addressof(data))
    return bytes(data)


def _outside_heap(size: int) -> bytearray:
    # The collector would take some of the files' bytes for pointers, and keep garbage alive.
    return uctypes.bytearray_at(host.allocate(size), size)  # type: ignore[no-any-return]


def _become_the_board() -> None:
    flash.blank_memory = _outside_heap
    setattr(builtins, "open", files.open_file)  # noqa: B010
    setattr(builtins, "print", print_line)  # noqa: B010
    vfs.umount("/")
    vfs.mount(ImportDrive(), "/")
    sys.path[:] = ["", "/", "/lib"]


_become_the_board()
