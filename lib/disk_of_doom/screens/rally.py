"""The Rally: its map, and the card that introduces a field."""

from displayio import TileGrid
from micropython import const

from disk_of_doom.progress.fields import FIELDS, STARRED, field_row, read_marks
from disk_of_doom.progress.line_up import FIRST_PLAYER, next_game, offer_saved_game
from disk_of_doom.screens import page, sprites
from disk_of_doom.session import GameSession
from handheld import keys
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, INK, PEACH, SKY
from handheld.layout import BADGE_X, FLUSH_RIGHT, FOOTER_Y, HEADER_HEIGHT, LINE, WIDTH
from handheld.players import Player, Players
from handheld.scene import BUTTON_WORDS, Chooser, Scene
from handheld.text import words
from tabletop.types import Task

_WORDS = words("disk_of_doom/rally/rally")
_CAPTION_Y = HEADER_HEIGHT + page.MAP_HEIGHT
_PAWN_Y = HEADER_HEIGHT + page.SIGN_Y - 5
_STEPS = (1, -page.MAP_COLUMNS, page.MAP_COLUMNS, -1)  # For right, down, up and left.
_SPEECH_X = const(28)


class RallyMap(Chooser):
    """The cursor is the player's pawn. It starts on `field`, or else on the last that is open."""

    session: GameSession
    drawn: TileGrid
    music = "disk_of_doom/rally"
    topic = "rally"

    def __init__(self, app: App, player: Player, field: int = FIELDS) -> None:
        self.marks = read_marks(app.saves, player.number)
        super().__init__(app, min(FIELDS, FIELDS - self.marks.count(0) + 1), page.MAP_COLUMNS)
        Players(app.saves).choose(player)
        self.player = player
        self.cursor = min(field, self.count) - 1
        self.lines = []
        for place in range(self.count):
            row = field_row(place + 1)
            star = _WORDS["star-earned" if self.marks[place] == STARRED else "star-to-earn"]
            self.lines.append((row["name"], row["twist"], star.format(text=row["star"])))

    def paint(self) -> None:
        self.paint_page(_WORDS["title"].format(name=self.player.name))
        text = _WORDS["count"].format(count=self.marks.count(STARRED), amount=FIELDS)
        self.canvas.text(text, BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
        page.paint_map(self.canvas, self.marks, HEADER_HEIGHT)
        self.drawn = self.canvas.add_sprite(Sheet("disk_of_doom/pawns/0-1", page.SIGN_X), 0, 0, 0)
        self.show_hints(BUTTON_WORDS["choose"], BUTTON_WORDS["back"])

    def draw_cursor(self, place: int, is_lit: bool) -> None:
        self.drawn.x = place % self.columns * page.SIGN_PITCH
        self.drawn.y = _PAWN_Y - place // self.columns * page.SIGN_RISE

    def describe(self) -> None:
        name, twist, star = self.lines[self.cursor]
        self.canvas.patch(0, _CAPTION_Y, WIDTH, FOOTER_Y - _CAPTION_Y, INK)
        self.canvas.text(name, 2, _CAPTION_Y + 1, GOLD)
        self.canvas.text(twist, 2, _CAPTION_Y + 1 + LINE, CREAM)
        self.canvas.text(star, 2, _CAPTION_Y + 1 + 2 * LINE, PEACH)

    def step(self, key: int) -> None:
        self.cursor = max(0, min(self.cursor + _STEPS[key - keys.FIRST_DIRECTION], self.count - 1))

    def choose(self) -> None:
        star = self.lines[self.cursor][-1]
        self.stage.open("disk_of_doom.screens.rally.FieldCard", self.player, self.cursor + 1, star)

    def back(self) -> None:
        self.session.leave()


class FieldCard(Scene):
    session: GameSession
    guard_ms = 300

    def __init__(self, app: App, player: Player, field: int, star: str) -> None:
        super().__init__(app)
        self.number, self.field, self.star = player.number, field, star
        self.row = field_row(field)
        self.rivals = self.row["rivals"].split()

    def think(self) -> Task:
        self.sound.play("disk_of_doom/rivals/" + self.rivals[0].lower())
        yield

    def paint(self) -> None:
        canvas, row, y = self.canvas, self.row, sprites.VIEW_BOTTOM
        self.paint_page(_WORDS["field-title"].format(count=self.field, name=row["name"]))
        canvas.fill(0, HEADER_HEIGHT, WIDTH, y - HEADER_HEIGHT, SKY)
        canvas.picture(f"disk_of_doom/views/{self.field}", 0, HEADER_HEIGHT)
        for index, name in enumerate(self.rivals):
            canvas.picture("faces/" + name.lower(), 2, y + 2 - index * (sprites.FACE_SIZE + 3))
        for index, line in enumerate([self.rivals[0]] + row["greeting"].split(" | ")):
            canvas.text(line, _SPEECH_X, y + index * LINE, PEACH if index else GOLD)
        canvas.fill(0, _CAPTION_Y + 2, WIDTH, 3 * LINE, INK)
        canvas.text(row["twist"], 2, _CAPTION_Y + 1, CREAM)
        canvas.text(row["about-head-starts"], 2, _CAPTION_Y + 1 + LINE, CREAM)
        canvas.text(self.star, 2, _CAPTION_Y + 1 + 2 * LINE, GOLD)
        self.show_hints(BUTTON_WORDS["play"], BUTTON_WORDS["back"])

    def press(self, key: int) -> None:
        record = f"disk_of_doom/game-rally{self.number}"
        if key == keys.A and not offer_saved_game(self.session, record, self.start):
            self.start()
        elif key == keys.B:
            self.stage.close()

    def start(self) -> None:
        self.session.start(next_game(self.app.saves, None, self.field, FIRST_PLAYER + self.number))
