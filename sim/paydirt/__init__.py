"""Paydirt on the desktop: the simulator, game records, the board build and the installer."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "game"

#: The environment variable that names a copy of the project to use instead of the installed one.
PROJECT_VARIABLE = "PAYDIRT_PROJECT"


def is_project(folder: Path) -> bool:
    """A board's drive has neither the source of lib/ nor the art as it is edited."""
    return all(
        os.path.exists(folder / path)
        for path in ("code.py", "lib/handheld", "assets/art", "assets/levels.toml")
    )


#: Holds web/ and the games as they came: a copy inside an installed wheel, or else the checkout.
INSTALLED_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
#: Holds the code.py, lib/ and assets/ that are in use.
GAME_ROOT = Path(os.environ.get(PROJECT_VARIABLE) or INSTALLED_ROOT).resolve()
if not is_project(GAME_ROOT) and GAME_ROOT != INSTALLED_ROOT:
    print(f"{PROJECT_VARIABLE}: {GAME_ROOT} is not a copy of the project", file=sys.stderr)
    sys.exit(2)

# The desktop uses the board's own rules. GAME_ROOT itself stays off the path, because its code.py
# would hide the standard module of that name.
sys.path.append(str(GAME_ROOT / "lib"))
