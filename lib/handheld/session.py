"""A game's root: it lies under that game's scenes, unseen, and holds what they share."""

from os import urandom

from micropython import const

from handheld.scene import Scene

_SEED_MASK = const((1 << 30) - 1)


class Session(Scene):
    """Each game has one, at `<package>.screens.session.GameSession`.

    It is made with the name of the saved game to resume, or with b"" to start afresh. A game in
    progress is saved under a name that begins `<package>/game`. What the pause menu
    offers in the game comes from `<package>.screens.options.pause_items`.
    """

    package = ""

    def fresh_seed(self) -> int:
        return int.from_bytes(urandom(4), "little") & _SEED_MASK
