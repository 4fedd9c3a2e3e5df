"""Types for annotations. A board has no `typing`, so there they are only stand-ins.

The build drops any import that serves only annotations, so these cost a board nothing.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import Any, BinaryIO, TypeVar

    Outcome = TypeVar("Outcome")

    Action = Callable[[], object]  # What a button or an answer does.
    Animation = Iterator[int]  # Draws a step, and yields how many milliseconds to show it.
    Task = Iterator[None]  # Yields after each slice of its work,
    Job = Generator[None, None, Outcome]  # and so does this, which ends by returning something.
else:
    Action = Animation = Any = BinaryIO = Task = object
    Callable = Iterator = Job = Sequence = list  # These are written with brackets.
