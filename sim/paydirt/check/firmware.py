"""What each board's CircuitPython offers, as Adafruit's published stubs list it."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import NamedTuple

_ON_EVERY_BOARD = {"__future__", "gc", "micropython"}  # The stubs leave these out.


class Firmware(NamedTuple):
    board_id: str
    modules: set[str]
    board_names: list[str]  # All that is in the module `board`.


@cache
def firmware_of(board_id: str) -> Firmware | None:
    spec = find_spec("board_definitions")
    assert spec and spec.submodule_search_locations
    stub = Path(spec.submodule_search_locations[0], re.sub("[.-]", "_", board_id), "__init__.pyi")
    if not stub.is_file():
        return None
    text = stub.read_text("utf-8")
    listed = ", ".join(re.findall(r"(?:Included modules|Frozen libraries): (.*)", text))
    names = re.findall(r"(?m)^(?:def )?(\w+)[:(]", text)
    return Firmware(board_id, set(listed.split(", ")) | _ON_EVERY_BOARD, names)


def is_board_file(path: str) -> bool:
    return path.startswith("lib/boards/") and not path.endswith("/__init__.py")


def firmware_for(path: str) -> Firmware | None:
    """Of the board whose file this is. All other code must run on a PyGamer, which has least."""
    return firmware_of(PurePosixPath(path).stem if is_board_file(path) else "pygamer")
