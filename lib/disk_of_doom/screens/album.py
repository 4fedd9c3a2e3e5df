"""A player's album: every find there is, shown once they have made it."""

from micropython import const

from disk_of_doom.cards import TRASH
from disk_of_doom.progress.album import ALBUM, VARIETIES, find_of, key_of
from disk_of_doom.screens.sprites import CAPTION_Y
from disk_of_doom.session import GameSession
from handheld.app import App
from handheld.canvas import Canvas
from handheld.colours import CAVE, CREAM, GOLD, INK, PEACH, SOIL
from handheld.layout import BADGE_X, FLUSH_RIGHT, LINE, WIDTH
from handheld.players import Player
from handheld.scene import BUTTON_WORDS, Chooser
from handheld.text import phrase, words

FINDS = [find_of(tile, index) for tile, count in enumerate(VARIETIES) for index in range(count)]
_COLUMNS = const(8)
_PITCH = const(20)
_TOP = const(15)


def paint_finds(canvas: Canvas, album: list[int], top: int) -> None:
    for index, find in enumerate(FINDS):
        x, y = index % _COLUMNS * _PITCH, top + index // _COLUMNS * _PITCH
        canvas.fill(x + 1, y + 1, _PITCH - 2, _PITCH - 2, SOIL if find in album else INK)
        key = key_of(find) if find in album else "missing"
        canvas.picture("disk_of_doom/finds/" + key, x + 2, y + 2)


class Album(Chooser):
    """It takes the place of the set-up screen, since the words of a full one leave no room."""

    session: GameSession
    music = "disk_of_doom/theme"

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app, len(FINDS), _COLUMNS)
        self.album = list(app.saves.read(ALBUM.format(player.number)))
        self.words = words(
            "disk_of_doom/finds/album", player=player.name, count=len(self.album), amount=len(FINDS)
        )
        self.lines = []
        for find in FINDS:
            hint = self.words["missing-treasure" if find < find_of(TRASH, 0) else "missing-junk"]
            text = phrase("disk_of_doom/finds/finds", key_of(find)) if find in self.album else hint
            self.lines.append(text.split(" | "))

    def paint(self) -> None:
        self.paint_page(self.words["title"])
        self.canvas.text(self.words["count"], BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        paint_finds(self.canvas, self.album, _TOP)
        self.show_hints("", BUTTON_WORDS["back"])

    def draw_cursor(self, place: int, is_lit: bool) -> None:
        x, y = place % _COLUMNS * _PITCH, _TOP + place // _COLUMNS * _PITCH
        self.canvas.outline(x, y, _PITCH, _PITCH, GOLD if is_lit else CAVE)

    def describe(self) -> None:
        name, line = self.lines[self.cursor]
        self.canvas.patch(0, CAPTION_Y - 1, WIDTH, 2 * LINE + 1, INK)
        self.canvas.text(name, 2, CAPTION_Y, GOLD)
        self.canvas.text(line, 2, CAPTION_Y + LINE, PEACH)

    def back(self) -> None:
        self.session.leave()
