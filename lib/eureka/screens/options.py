"""What the pause menu offers in Eureka!."""

from __future__ import annotations

from micropython import const

from eureka.screens.session import AGAIN, MAP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.screens.session import GameSession
    from handheld.menu import Item


def pause_items(session: GameSession) -> list[Item]:
    game = session.game
    app = session.app
    items: list[Item] = []
    if game and game.level and not game.over:
        items.append(
            (
                b"Restart",
                lambda: app.ask("eureka/restart", None, lambda: app.switch(AGAIN, session)),
            )
        )
    if game:
        items.append((b"Mine map", lambda: session.go_to(MAP)))
    return items
