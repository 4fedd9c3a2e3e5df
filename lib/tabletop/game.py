"""What every game's rules offer, so that people, opponents, records and tests treat all alike."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Self


class IllegalMoveError(ValueError):
    """The rules refuse a move, and nothing has changed. Its argument is the game's reason."""


class Game:
    """A game in progress. A move is a small integer, whose meaning is the game's own."""

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        """Take back the last move, or raise IllegalMoveError."""
        raise IllegalMoveError

    def view(self, seat: int) -> object:
        """All that one seat may know. A game without secrets is its own view."""
        return self

    if TYPE_CHECKING:  # Every game writes these for itself, so a board need not hold them twice.

        @property
        def over(self) -> bool: ...

        def refusal(self, move: int) -> int:
            """0 if the move is legal, or else one of the game's own reasons."""

        def legal_moves(self) -> list[int]: ...

        def apply(self, move: int) -> None:
            """Make a move, or raise IllegalMoveError."""

        def to_bytes(self) -> bytes: ...

        @classmethod
        def from_bytes(cls, data: bytes) -> Self:
            """The game that `to_bytes` gave. Raises ValueError for anything else."""
