"""What the pause menu offers in Disk of Doom."""

from __future__ import annotations

from micropython import const

from disk_of_doom.facts import TURN
from disk_of_doom.field import ONLOOKER
from disk_of_doom.screens.session import PLAY, REMATCH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.session import GameSession
    from handheld.menu import Item


def pause_items(session: GameSession) -> list[Item]:
    app = session.app
    if not session.game or session.view.over or session.play_scene != PLAY:
        return []

    def restart() -> None:
        app.ask("disk_of_doom/restart", None, lambda: app.switch(REMATCH, session))

    items: list[Item] = [(b"Restart", restart)]
    if waiting_people(session):
        items.append((b"Act out of turn", lambda: interrupt(session)))
    return items


def waiting_people(session: GameSession) -> list[int]:
    return [seat for seat in session.people if seat != session.view.facts[TURN]]


def interrupt(session: GameSession) -> None:
    """Let someone whose turn it is not open their pack."""
    if len(session.people) == 1:
        session.open_pack()
    else:
        session.hand_to(ONLOOKER)
        session.app.switch("disk_of_doom.screens.interrupt.Interrupt", session)
