"""For mypy: the PyGamer has every pin that the PyBadge has, and the stick's too."""

from board_definitions.pygamer import *  # noqa: F403
