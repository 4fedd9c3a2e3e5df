"""Starts the level in hand afresh. It is a scene so that its imports are given back at once."""

from __future__ import annotations

from micropython import const

from eureka.game import FROM_CODE
from eureka.screens.progress import Progress
from eureka.screens.session import MAP
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.screens.session import GameSession
    from handheld.app import App


class Again(Scene):
    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app)
        game = session.game
        assert game
        progress = Progress(session)
        if game.level_set != progress.levels.level_set:  # Other levels were flashed meanwhile.
            session.go_to(MAP)
        else:
            progress.start(game.level, game.seed if game.flags & FROM_CODE else -1)
