"""Paydirt on the desktop: the simulator, game records, the board build and the installer."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "game"

#: Holds code.py, lib/ and assets/: a copy inside an installed wheel, or else the checkout.
GAME_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]

# The desktop uses the board's own rules. GAME_ROOT itself stays off the path, because its code.py
# would hide the standard module of that name.
sys.path.append(str(GAME_ROOT / "lib"))
