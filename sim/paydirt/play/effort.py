"""Estimates how long the board would spend running the game's Python, by counting its lines."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

#: Half of the 6.5 microseconds that the model gives one pass of a plain two-line loop.
_LINE_MICROSECONDS = 3.25
_DEVICE_FILES = "CIRCUITPY/"


def board_microseconds(action: Callable[[], None]) -> float:
    """Run `action`. Each call and return in the device's files counts as a line too."""
    lines = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:  # noqa: ANN401
        nonlocal lines
        if event == "call" and not frame.f_code.co_filename.startswith(_DEVICE_FILES):
            return None
        lines += 1
        return count

    debugger = sys.gettrace()
    sys.settrace(count)
    try:
        action()
    finally:
        sys.settrace(debugger)
    return lines * _LINE_MICROSECONDS
