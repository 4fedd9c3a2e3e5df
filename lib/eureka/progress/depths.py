"""How deep a player has been in the Deep Dig."""

from __future__ import annotations

import struct

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.saves import Saves

NO_RUN = const(-1)
_LAYOUT = "<2Hh8s"


class Depths:
    """The deepest `unaided` and `hinted`, and the depth and code of the `last` run to end."""

    def __init__(self, saves: Saves, player: int) -> None:
        self.saves = saves
        self.record = f"eureka/deepest{player}"
        saved = saves.read(self.record)
        is_sound = len(saved) == struct.calcsize(_LAYOUT)
        fields = struct.unpack(_LAYOUT, saved) if is_sound else (0, 0, NO_RUN, b"-" * 8)
        self.unaided, self.hinted, self.last, self.code = fields

    def save(self) -> None:
        saved = struct.pack(_LAYOUT, self.unaided, self.hinted, self.last, self.code)
        if saved != self.saves.read(self.record):
            self.saves.write(self.record, saved)
