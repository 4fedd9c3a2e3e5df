"""Ways into a game. They are scenes, never seen, so that what they import is given back at once."""

from __future__ import annotations

from struct import unpack_from

from micropython import const

from eureka.game import FROM_CODE
from eureka.loading import load_game
from eureka.screens.progress import Progress
from eureka.screens.session import GAME_RECORD, MAP, TARGETS_BYTES, TARGETS_LAYOUT
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.screens.session import GameSession
    from handheld.app import App


class Resume(Scene):
    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app)
        record = app.saves.read(GAME_RECORD % session.player)
        session.greeting = b"Welcome back, " + Progress(session).initials(session.player)
        session.play(load_game(record[TARGETS_BYTES:]), unpack_from(TARGETS_LAYOUT, record))


class Again(Scene):
    """The level in hand, from the start."""

    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app)
        game = session.game
        assert game
        progress = Progress(session)
        if game.level_set != progress.levels.level_set:  # Other levels were flashed meanwhile.
            session.go_to(MAP)
        else:
            progress.start(game.level, game.seed if game.flags & FROM_CODE else -1)
