"""News that stops the game: a part of the Disk changes hands, or a win is near."""

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.position import NOBODY, Entry
from disk_of_doom.screens import sprites
from disk_of_doom.screens.sprites import DISK_X, DISK_Y
from disk_of_doom.screens.wording import card_name, remark
from disk_of_doom.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, PEACH, SAND
from handheld.keys import A, B
from handheld.layout import CENTRED, LINE, MIDDLE
from handheld.lights import GOLDEN, ICY
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words
from tabletop.types import Animation

_TEXT_Y = const(86)
_STARS_WIDTH = const(96)
# By part: its place in the Disk, its middle there, its width, and the way it flies in from.
_PLACES = ((DISK_X, DISK_Y), (DISK_X + 26, DISK_Y), (DISK_X + 3, DISK_Y + 26))
_MIDDLES = ((12, 15), (36, 15), (24, 35))
_WIDTHS = (28, 28, 48)
_WAYS = ((-2, 0), (2, 0), (0, 1))
_SEMITONES = (0, 4, 7)
_FLIGHT = (12, 11, 9, 6, 3, -1, 1)  # Never 0: it must not look landed while A would only skip.


def _paint_part(scene: Scene, part: int) -> None:
    scene.canvas.picture(f"disk_of_doom/disk/part{part + 1}", *_PLACES[part])


def fly_in(scene: Scene, part: int) -> Animation:
    canvas = scene.canvas
    x, y = _PLACES[part]
    across, down = _WAYS[part]
    sprite = canvas.add_sprite(Sheet(f"disk_of_doom/disk/part{part + 1}", _WIDTHS[part]), 0, 0, 0)
    for distance in _FLIGHT:
        sprite.x = x + across * distance
        sprite.y = y + down * distance
        yield 50
    scene.sound.play("disk_of_doom/part", _SEMITONES[part])
    scene.app.lights.sparkle(ICY)
    _paint_part(scene, part)
    canvas.remove_sprites(len(canvas.sprites) - 1)
    yield 50


class Alert(Scene):
    """`seat` has done what `entry` reports."""

    session: GameSession
    guard_ms = 400
    can_pause = False

    def __init__(self, app: App, seat: int, entry: Entry) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.seat = seat
        self.entry = entry
        self.face = self.session.seats[seat].face
        self.is_of_disk = entry.kind != deeds.NEAR_GOAL
        if self.is_of_disk:
            self.stage.animate(fly_in(self, entry.amount), guards=True)
            return
        if seat in self.session.people:
            self.sound.play("disk_of_doom/alert")
        else:
            self.sound.play("disk_of_doom/rivals/" + self.face)
        app.lights.sparkle(GOLDEN)

    def paint(self) -> None:
        canvas, seats, entry = self.canvas, self.session.seats, self.entry
        held = self.view.players[self.seat].parts()
        canvas.backdrop("disk_of_doom/omen")
        if self.is_of_disk:
            key = "robbed" if entry.kind == deeds.ROBBED else "near-the-disk" if held > 1 else "dig"
            self._paint_disk()
        else:
            key = "near-the-goal"
            self._paint_stars()
        text = words("disk_of_doom/alerts")
        title, *lines = text[key].split(" | ")
        if entry.kind == deeds.DUG:
            lines.append(text[f"parts-held-{held}"])
        canvas.text(title, MIDDLE, 1, GOLD, CENTRED)
        name, other, card = seats[self.seat].name, seats[entry.seat].name, card_name(entry.card)
        for index, line in enumerate(lines):
            line = line.format(name=name, other=other, card=card, goal=self.view.goal)
            canvas.text(line, MIDDLE, _TEXT_Y + index * (LINE + 1), CREAM, CENTRED)
        self._paint_remark(text["remark"])
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["ok"])

    def update(self) -> None:
        if self.is_of_disk:
            _paint_part(self, self.entry.amount)

    def press(self, key: int) -> None:
        if key in (A, B):
            self.session.carry_on()

    def _paint_remark(self, text: str) -> None:
        """A computer player has its say: of its own news, or else of a person's."""
        seats = self.session.seats
        computers = [seat for seat in range(len(seats)) if seat not in self.session.people]
        if not computers:
            return
        if self.seat in computers:
            speaker, mood = self.seat, "disk" if self.is_of_disk else "near-the-goal"
        else:
            speaker, mood = computers[0], "other"
            self.canvas.picture("faces/" + seats[speaker].face, 130, 56)
        text = text.format(name=seats[speaker].name, text=remark(self.view, speaker, mood))
        self.canvas.text(text, MIDDLE, _TEXT_Y + 2 * LINE + 3, PEACH, CENTRED)

    def _paint_stars(self) -> None:
        canvas = self.canvas
        goal = self.view.goal
        stars = Sheet("disk_of_doom/stars", sprites.STAR_SIZE)
        canvas.picture("faces/" + self.face, MIDDLE - 12, 24)
        pitch = min(sprites.STAR_SIZE + 1, _STARS_WIDTH // goal)
        for star in range(goal):
            x = MIDDLE + (2 * star - goal) * pitch // 2
            canvas.stamp(stars, sprites.LIT_STAR if star < goal - 1 else sprites.DIM_STAR, x, 54)

    def _paint_disk(self) -> None:
        """This player's parts are in their places. The others show who holds them, if anyone."""
        canvas = self.canvas
        view = self.view
        things = Sheet("disk_of_doom/things", sprites.THING_SIZE)
        canvas.picture("faces/" + self.face, 6, 34)
        canvas.picture("disk_of_doom/disk/socket", DISK_X, DISK_Y)
        for part, holder in enumerate(view.holders):
            x, y = _MIDDLES[part]
            if holder == NOBODY:
                canvas.glyph(ord("?"), DISK_X + x + 1, DISK_Y + y, SAND)
            elif holder != self.seat:
                canvas.stamp(things, sprites.TOKEN + view.pawn(holder), DISK_X + x, DISK_Y + y)
            elif part != self.entry.amount:
                _paint_part(self, part)
