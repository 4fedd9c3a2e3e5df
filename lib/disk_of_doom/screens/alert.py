"""News that stops the game: a part of the Disk changes hands, or a win is near."""

from __future__ import annotations

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import DISK_PARTS
from disk_of_doom.position import NOBODY, Entry
from disk_of_doom.screens.disk import DISK_X, DISK_Y, fly_in, paint_part
from disk_of_doom.screens.sprites import THING_SIZE, TOKEN
from disk_of_doom.session import card_words, remark
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, PEACH, SAND
from handheld.keys import A, B
from handheld.layout import CENTRED, LINE, MIDDLE
from handheld.lights import GOLDEN
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App

_TEXT_Y = const(86)
_MIDDLES = ((12, 15), (36, 15), (24, 35))
_STAR_SIZE = const(11)


class Alert(Scene):
    guard_ms = 400
    can_pause = False

    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.entry = entry
        self.seat = entry.amount if entry.kind == deeds.ROBBED else entry.seat
        self.parts = [part for part in range(DISK_PARTS) if self.view.holders[part] == self.seat]

    def paint(self) -> None:
        canvas = self.canvas
        session = self.session
        entry = self.entry
        canvas.backdrop("disk_of_doom/omen")
        if entry.kind == deeds.NEAR_GOAL:
            key = "near-the-goal"
            self.parts = []
            self._paint_stars()
        else:
            key = (
                "robbed"
                if entry.kind == deeds.ROBBED
                else "near-the-disk"
                if self.parts[1:]
                else "dig"
            )
            self._paint_disk()
        rivals = [
            seat for seat in range(len(session.names)) if seat not in session.people + [self.seat]
        ]
        speaker = self.seat if self.seat not in session.people or not rivals else rivals[0]
        if speaker != self.seat:
            canvas.picture("faces/" + session.faces[speaker], 130, 56)
        text = words("disk_of_doom/alerts")
        title, *lines = text[key].split(" | ")
        if self.parts:
            lines.append(text[f"parts-held-{len(self.parts)}"])
        canvas.text(title, MIDDLE, 1, GOLD, CENTRED)
        for index, line in enumerate(lines):
            name, other = session.names[self.seat], session.names[entry.seat]
            line = line.format(
                name=name, other=other, card=card_words(entry.card)[0], goal=self.view.goal
            )
            canvas.text(line, MIDDLE, _TEXT_Y + index * (LINE + 1), CREAM, CENTRED)
        mood = "other" if speaker != self.seat else "disk" if self.parts else "near-the-goal"
        quote = remark(self.view, speaker, mood)
        if quote:
            quote = text["remark"].format(name=session.names[speaker], text=quote)
            canvas.text(quote, MIDDLE, _TEXT_Y + 2 * LINE + 3, PEACH, CENTRED)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["ok"])

    def update(self) -> None:
        for part in self.parts:
            paint_part(self, part)

    def press(self, key: int) -> None:
        if key in (A, B):
            self.session.carry_on()

    def _paint_stars(self) -> None:
        canvas = self.canvas
        goal = self.view.goal
        stars = Sheet("disk_of_doom/stars", _STAR_SIZE)
        canvas.picture("faces/" + self.session.faces[self.seat], MIDDLE - 12, 24)
        for star in range(goal):
            canvas.stamp(
                stars, star < goal - 1, MIDDLE + (2 * star - goal) * (_STAR_SIZE + 1) // 2, 54
            )
        self.sound.play("disk_of_doom/alert")
        self.app.lights.sparkle(GOLDEN)

    def _paint_disk(self) -> None:
        """This player's parts are in their places. The others show who holds them, if anyone."""
        canvas = self.canvas
        view = self.view
        things = Sheet("disk_of_doom/things", THING_SIZE)
        canvas.picture("faces/" + self.session.faces[self.seat], 6, 34)
        canvas.picture("disk_of_doom/disk/socket", DISK_X, DISK_Y)
        newest = self.entry.amount if self.entry.kind == deeds.DUG else self.parts[-1]
        for part, holder in enumerate(view.holders):
            x, y = _MIDDLES[part]
            if holder == NOBODY:
                canvas.glyph(ord("?"), DISK_X + x + 1, DISK_Y + y, SAND)
            elif holder != self.seat:
                canvas.stamp(
                    things,
                    TOKEN + (view.first + holder) % len(view.players),
                    DISK_X + x,
                    DISK_Y + y,
                )
            elif part != newest:
                paint_part(self, part)
        self.stage.animate(fly_in(self, newest), guards=True)
