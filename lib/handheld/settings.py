"""The player's settings: each is a small level in `app.settings`, and is saved."""

from collections import namedtuple

from handheld.app import App
from handheld.power import FULL_BRIGHTNESS
from handheld.sound import LOUDEST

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
_PAUSE_PERCENT_BY_SPEED = (175, 100, 50)


def restore(app: App) -> None:
    saved = app.saves.read(_RECORD)
    for setting in SETTINGS:
        index = _SAVED.index(setting.name)
        level = saved[index] if index < len(saved) else setting.usual
        app.settings[setting.name] = max(setting.lowest, min(level, setting.highest))
    apply(app)


def change(app: App, name: str, level: int) -> None:
    app.settings[name] = level
    app.saves.write(_RECORD, bytes(app.settings[each] for each in _SAVED))
    apply(app)


def apply(app: App) -> None:
    """Pass each level to the part that it governs."""
    levels = app.settings
    app.sound.set_volume(levels["volume"], levels["music"])
    app.power.set_brightness(levels["brightness"])
    app.lights.level = levels["lights"]
    app.stage.pause_percent = _PAUSE_PERCENT_BY_SPEED[levels["speed"]]
