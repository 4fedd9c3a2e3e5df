"""Paydirt without any game that a maker has added, so that adding one changes no reference."""

import re

from paydirt.contents import game_files

_GAMES = ("eureka", "disk_of_doom")
_PACKAGES = ("boards", "handheld", "tabletop", *_GAMES)


def stock_files() -> dict[str, bytes]:
    files = {
        path: data
        for path, data in game_files().items()
        if not path.startswith("lib/") or path.split("/")[1] in _PACKAGES
    }
    games = f"GAMES = {_GAMES}".encode()
    return files | {"code.py": re.sub(rb"(?m)^GAMES = .*", games, files["code.py"])}
