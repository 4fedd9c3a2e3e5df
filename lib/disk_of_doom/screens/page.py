"""Disk of Doom's part of a player's page: their Rally and their album."""

from micropython import const

from disk_of_doom.position import MOST_PLAYERS
from disk_of_doom.progress.album import ALBUM
from disk_of_doom.progress.fields import FIELDS, STARRED, read_marks
from disk_of_doom.progress.line_up import CHOSEN, DEALT, FIRST_PLAYER, GUEST
from disk_of_doom.screens.album import FINDS, paint_finds
from handheld.app import App
from handheld.canvas import Canvas
from handheld.colours import CREAM, GOLD, INK, SKY, SOIL
from handheld.layout import CENTRED, GLYPH_STAR, GLYPH_TICK, WIDTH
from handheld.players import Player
from handheld.saves import Saves
from handheld.text import words

MAP_COLUMNS = const(5)
MAP_HEIGHT = const(80)
SIGN_X = const(9)
SIGN_Y = const(68)
SIGN_PITCH = const(32)
SIGN_RISE = const(38)  # The trail climbs from the lower row to the upper.
_SHEET_Y = const(38)
_SIGN_WIDTH = const(22)
_SIGN_HEIGHT = const(11)


def paint_map(canvas: Canvas, marks: list[int], top: int) -> None:
    """Each open field has a sign: its number, with a tick once it is won, or its star."""
    canvas.fill(0, top, WIDTH, MAP_HEIGHT, SKY)
    canvas.picture("disk_of_doom/rally/map", 0, top)
    for place, mark in enumerate(marks):
        if place == 0 or marks[place - 1]:
            x = SIGN_X + place % MAP_COLUMNS * SIGN_PITCH
            y = top + SIGN_Y - place // MAP_COLUMNS * SIGN_RISE
            canvas.fill(x + 1, y + 1, _SIGN_WIDTH - 2, _SIGN_HEIGHT - 2, INK)
            canvas.outline(x, y, _SIGN_WIDTH, _SIGN_HEIGHT, SOIL if mark else CREAM)
            x = canvas.number(place + 1, x + (8 if mark else 12), y + 1, CREAM, CENTRED)
            if mark:
                canvas.glyph(GLYPH_STAR if mark == STARRED else GLYPH_TICK, x, y + 1, GOLD)


def rally(app: App, player: Player) -> str:
    marks = read_marks(app.saves, player.number)
    paint_map(app.canvas, marks, _SHEET_Y)
    return words("disk_of_doom/sheets/rally", count=FIELDS - marks.count(0), amount=FIELDS)["title"]


def album(app: App, player: Player) -> str:
    finds = list(app.saves.read(ALBUM.format(player.number)))
    paint_finds(app.canvas, finds, _SHEET_Y)
    return words("disk_of_doom/sheets/album", count=len(finds), amount=len(FINDS))["title"]


def forget(saves: Saves, number: int) -> None:
    """A guest takes over the erased player's seat."""
    for record in (DEALT, CHOSEN):
        saved, erased = saves.read(record), FIRST_PLAYER + number
        choices = [GUEST if choice == erased else choice for choice in saved[:MOST_PLAYERS]]
        saves.write(record, bytes(choices) + saved[MOST_PLAYERS:])
