"""The shipped bytecode on a 32-bit MicroPython, behind the same methods as the simulator's."""

from __future__ import annotations

import os
import re
from collections.abc import Container, Iterable
from functools import cache
from typing import Any

from PIL.Image import Image, frombytes

from paydirt.build import compiled_files
from paydirt.contents import module_name
from paydirt.harness.link import Link, Remote, why_unavailable
from paydirt.saves import with_blank_save
from paydirt.standins.hardware import HEIGHT, WIDTH

__all__ = ["WasmMachine", "shipped_files", "why_unavailable"]

_FIRST_POOL_NAMES = 20
_POOL_HEADER_BYTES = 32
_POOL_BYTES_A_NAME = 6
_FOLLOWED_BY_A_RELOAD = ("handheld.new_file", "handheld.screens.preparing")  # Which frees names.

shipped_files = cache(compiled_files)


def name_pool_bytes(names: int) -> int:
    """What the firmware's tables of interned names take. Each is twice the size of the last."""
    total, size = 0, _FIRST_POOL_NAMES
    while names > 0:
        total += _POOL_HEADER_BYTES + size * _POOL_BYTES_A_NAME
        names -= size
        size *= 2
    return total


class WasmMachine(Remote):
    """Like `paydirt.machine.Machine`, but `files` are compiled, and data comes back as copies."""

    _empty: tuple[int, int]

    def __init__(
        self,
        board: str = "pygamer",
        seed: int | None = None,
        files: dict[str, bytes] | None = None,
        usb: bool = False,
        for_timing: bool = False,
    ) -> None:
        seed = int.from_bytes(os.urandom(8)) if seed is None else seed
        link = Link(with_blank_save(shipped_files() if files is None else files, board), for_timing)
        super().__init__(link, "machine")
        link.run(f"machine = Machine({board!a}, {seed}, {usb})")
        self.stand_by()
        self.power_off()
        self.stand_by()  # Only the second time is what start-up left behind gone.
        vars(self).update(hardware=Remote(link, "machine.hardware"), _empty=self._memory())
        self.power_off()

    def close(self) -> None:
        self._link.close()

    # These spare the commonest calls a second trip, in which Remote would look them up.
    def tap(self, key: str) -> None:
        self._link.get(f"machine.tap({key!a})")

    def frame(self) -> None:
        self._link.get("machine.frame()")

    def evaluate(self, expression: str) -> Any:
        return self._link.get(f"machine.evaluate({expression!a})")

    def keys(self, names: str) -> None:
        for key in names.split():  # One by one, since garbage is collected only between requests.
            self._link.get(f"machine.keys({key!a})")

    def rgb(self) -> bytearray:
        return bytearray(self.picture().tobytes())

    def picture(self) -> Image:
        return frombytes("RGBA", (WIDTH, HEIGHT), self._link.rgba()).convert("RGB")

    def _memory(self) -> tuple[int, int]:
        """Bytes held, apart from the tables of interned names, and the number of those names."""
        self._link.get("machine.collect()")
        held, report = self._link.get("machine.memory()")
        _, names, text_bytes, all_bytes = map(int, re.findall(r"\d+", report))
        return held - (all_bytes - text_bytes), names

    def names(self) -> int:
        """How many names the game has interned. They last until the process ends."""
        return self._memory()[1] - self._empty[1]

    def load_all(self, files: Iterable[str], packages: Container[str]) -> None:
        """Every module of these packages that play could load, so that `names` gives the worst."""
        for path in files:
            if path.endswith(".mpy") and path.split("/")[1] in packages:
                if module_name(path) not in _FOLLOWED_BY_A_RELOAD:
                    self.load(module_name(path))

    def heap(self) -> int:
        """Bytes held by the game, its libraries and native objects. Empties `hardware.notes`."""
        held, names = self._memory()
        return held - self._empty[0] + name_pool_bytes(names - self._empty[1])
