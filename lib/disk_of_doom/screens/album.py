"""A player's album: every find there is, shown once they have dug it up."""

from __future__ import annotations

from micropython import const

from disk_of_doom.screens.finds import ALBUM, MOST_VARIETIES, VARIETIES, key_of
from disk_of_doom.screens.sprites import CAPTION_Y
from handheld.canvas import Canvas, Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, PEACH, SOIL
from handheld.layout import BADGE_X, FLUSH_RIGHT, LINE, WIDTH
from handheld.scene import BUTTON_WORDS
from handheld.screens.grid import Grid
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App
    from handheld.players import Player

FINDS = [
    tile * MOST_VARIETIES + index for tile, count in enumerate(VARIETIES) for index in range(count)
]
_COLUMNS = const(8)
_PITCH = const(20)
_TOP = const(15)


def paint_finds(canvas: Canvas, album: bytes, top: int) -> None:
    for index, find in enumerate(FINDS):
        x, y = index % _COLUMNS * _PITCH, top + index // _COLUMNS * _PITCH
        is_found = bytes([find]) in album
        canvas.fill(x + 1, y + 1, _PITCH - 2, _PITCH - 2, SOIL if is_found else INK)
        canvas.picture(
            "disk_of_doom/finds/" + (key_of(find) if is_found else "missing"), x + 2, y + 2
        )


class Album(Grid):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app, len(FINDS), _COLUMNS)
        self.album = app.saves.read(ALBUM.format(player.number))
        self.name = player.name
        self.words = words("disk_of_doom/finds/album")
        book = words("disk_of_doom/finds/finds")
        missing = self.words["missing"].split(" | ")
        self.lines = [
            book[key_of(find)].split(" | ") if bytes([find]) in self.album else missing
            for find in FINDS
        ]

    def paint(self) -> None:
        canvas = self.canvas
        self.paint_page(self.words["title"].format(name=self.name))
        text = self.words["count"].format(count=len(self.album), amount=len(FINDS))
        canvas.text(text, BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        paint_finds(canvas, self.album, _TOP)
        canvas.fill(0, CAPTION_Y - 1, WIDTH, 2 * LINE + 1, INK)
        self.captions = (Caption(canvas, 2, CAPTION_Y), Caption(canvas, 2, CAPTION_Y + LINE))
        self.show_hints("", BUTTON_WORDS["back"])

    def update(self) -> None:
        super().update()
        self.captions[0].show(self.lines[self.cursor][0], GOLD)
        self.captions[1].show(self.lines[self.cursor][1], PEACH)

    def draw_cursor(self, index: int, is_lit: bool) -> None:
        x, y = index % _COLUMNS * _PITCH, _TOP + index // _COLUMNS * _PITCH
        self.canvas.outline(x, y, _PITCH, _PITCH, GOLD if is_lit else CAVE)

    def choose(self) -> None:
        """There is nothing to do but look."""
