"""The player's settings, each a small level."""

from collections import namedtuple

from micropython import const

from handheld.power import FULL_BRIGHTNESS
from handheld.saves import Saves

LOUDEST = const(4)

Setting = namedtuple("Setting", ("name", "lowest", "highest", "usual"))

SETTINGS = (
    Setting("volume", 0, LOUDEST, 2),
    Setting("music", 0, LOUDEST, 3),  # As a share of the volume.
    Setting("brightness", 1, FULL_BRIGHTNESS, 4),  # A dark screen could not be turned up again.
    Setting("lights", 0, 3, 1),
    Setting("speed", 0, 2, 1),
)
_SAVED = ("volume", "brightness", "lights", "speed", "music")  # A byte each. New ones go last.
_RECORD = "settings"


class Settings:
    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        self.levels: dict[str, int] = {}
        saved = saves.read(_RECORD)
        for setting in SETTINGS:
            index = _SAVED.index(setting.name)
            level = saved[index] if index < len(saved) else setting.usual
            self.levels[setting.name] = max(setting.lowest, min(level, setting.highest))

    def change(self, name: str, level: int) -> None:
        self.levels[name] = level
        self.saves.write(_RECORD, bytes(self.levels[each] for each in _SAVED))
