"""MicroPython's WebAssembly build, and the files that make it a handheld."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from paydirt import INSTALLED_ROOT
from paydirt.build.compiler import compile_modules
from paydirt.errors import UserError
from paydirt.folders import data_folder

_PAYDIRT = Path(__file__).parents[1]
_INTERPRETER = "@micropython/micropython-webassembly-pyscript"
_VERSIONS = json.loads((INSTALLED_ROOT / "package.json").read_bytes())["dependencies"]
# Enough of `typing` and `__future__` for the stand-ins to be imported, and none of the desktop.
_SHIMS = {
    "lib/typing.py": b"TYPE_CHECKING = False\nAny = None\n",
    "lib/__future__.py": b"annotations = True\n",
    "lib/paydirt/__init__.py": b"",
}


def system_files(main: Path, *more: str) -> dict[str, bytes]:
    """What the interpreter imports: the stand-ins, the machine, `main`, and `more` paths."""
    patterns = ["web/guest/machine.py", "standins/*.py", *more]
    paths = [path for pattern in patterns for path in sorted(_PAYDIRT.glob(pattern))]
    sources = {f"lib/paydirt/{p.relative_to(_PAYDIRT).as_posix()}": p.read_bytes() for p in paths}
    return compile_modules(sources | {f"lib/{main.name}": main.read_bytes()}) | _SHIMS


def for_micropython(files: dict[str, bytes]) -> dict[str, bytes]:
    """CircuitPython's .mpy differs from MicroPython's only in its first byte."""
    return {
        path: b"M" + data[1:] if path.endswith(".mpy") else data for path, data in files.items()
    }


def installed_package(root: Path, name: str = _INTERPRETER) -> Path | None:
    """That package's folder, if npm has put the right version under `root`."""
    folder = root / "node_modules" / name
    try:
        version = json.loads((folder / "package.json").read_bytes())["version"]
    except (OSError, ValueError):
        return None
    return folder if version == _VERSIONS[name] else None


def find_package(name: str = _INTERPRETER) -> Path:
    """The checkout's copy of a package, or else one that npm fetches the first time."""
    root = data_folder() / "web"
    if folder := installed_package(INSTALLED_ROOT, name) or installed_package(root, name):
        return folder
    npm = shutil.which("npm")
    if npm is None:
        raise UserError(f"paydirt web needs npm, to fetch {name}: install Node.js, which has it")
    print(f"Fetching {name} with npm.", file=sys.stderr)
    root.mkdir(parents=True, exist_ok=True)
    wanted = f"{name}@{_VERSIONS[name]}"
    flags = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts")
    subprocess.run([npm, "install", "--prefix", root, *flags, wanted], capture_output=True)
    if folder := installed_package(root, name):
        return folder
    raise UserError(f'npm failed; to see why, run: npm install --prefix "{root}" {wanted}')
