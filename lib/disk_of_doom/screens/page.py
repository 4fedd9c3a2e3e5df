"""Disk of Doom's part of a player's page: their album, and the opponents that they have met."""

from __future__ import annotations

from micropython import const

from disk_of_doom.position import MOST_PLAYERS
from disk_of_doom.progress.album import ALBUM
from disk_of_doom.progress.line_up import DEALT, FIRST_PLAYER, GUEST
from disk_of_doom.screens.album import FINDS, paint_finds
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App
    from handheld.players import Player
    from handheld.saves import Saves

_SHEET_Y = const(38)


def paint_album(app: App, player: Player) -> str:
    album = list(app.saves.read(ALBUM.format(player.number)))
    paint_finds(app.canvas, album, _SHEET_Y)
    return words("disk_of_doom/finds/album")["sheet"].format(count=len(album), amount=len(FINDS))


def forget(saves: Saves, number: int) -> None:
    """A guest takes over the erased player's seat."""
    saved = saves.read(DEALT)
    erased = FIRST_PLAYER + number
    choices = [GUEST if choice == erased else choice for choice in saved[:MOST_PLAYERS]]
    saves.write(DEALT, bytes(choices) + saved[MOST_PLAYERS:])


SHEETS = (paint_album,)
OPPONENTS = {
    name.lower(): name
    for grade, names in words("disk_of_doom/cast/names").items()
    if grade != "person"
    for name in names.split()
}
