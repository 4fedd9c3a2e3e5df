"""A game's root: it lies under that game's scenes, unseen, and holds what they share."""

from __future__ import annotations

from os import urandom

from micropython import const

from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_SEED_MASK = const((1 << 30) - 1)


class Session(Scene):
    """Each game has one, at `<package>.screens.session.GameSession`.

    It is made with the name of the saved game to resume, or with b"" to start afresh. A game in
    progress is saved under a name that begins `<package>/game`.
    """

    package = ""

    def fresh_seed(self) -> int:
        return int.from_bytes(urandom(4), "little") & _SEED_MASK

    def pause_items(self) -> list[tuple[bytes, Callable[[], None]]]:
        """What the pause menu offers in this game just now, restarting included."""
        return []
