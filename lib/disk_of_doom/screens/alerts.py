"""News that stops the game: a part of the Disk changes hands, a win is near, or someone has won."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import DISK_PARTS
from disk_of_doom.position import BY_DISK, BY_POINTS, DUG, NEAR_GOAL, NOBODY, ROBBED, Entry
from disk_of_doom.screens.sprites import FACE_SIZE, THING_SIZE, TOKEN
from disk_of_doom.session import card_words, remark
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, PEACH, SAND
from handheld.keys import A, B
from handheld.layout import CENTRED, LINE, MIDDLE
from handheld.lights import GOLDEN, ICY
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.app import App

_DISK_X = const(53)
_DISK_Y = const(19)
_TEXT_Y = const(86)
# Each part's place in the Disk, its width, and the way it flies in from.
_PARTS = ((0, 0, 28, -2, 0), (26, 0, 28, 2, 0), (3, 26, 48, 0, 1))
_MIDDLES = ((12, 15), (36, 15), (24, 35))
_FLIGHT = (12, 11, 9, 6, 3, -1, 1)  # Never 0: it must not look landed while A would only skip.
_STAR_SIZE = const(11)

_FACE_Y = const(42)
_CONFETTI = const(12)
_CONFETTI_SIZE = const(3)
_FALL = const(68)


def paint_part(scene: Scene, part: int) -> None:
    x, y = _PARTS[part][:2]
    scene.canvas.picture(f"disk_of_doom/disk/part{part + 1}", _DISK_X + x, _DISK_Y + y)


def fly_in(scene: Scene, part: int) -> Iterator[int]:
    canvas = scene.canvas
    x, y, width, across, down = _PARTS[part]
    sprite = canvas.add_sprite(Sheet(f"disk_of_doom/disk/part{part + 1}", width), 0, 0, 0)
    for distance in _FLIGHT:
        sprite.x = _DISK_X + x + across * distance
        sprite.y = _DISK_Y + y + down * distance
        yield 50
    scene.sound.play(("disk_of_doom/part1", "disk_of_doom/part2", "disk_of_doom/part3")[part])
    scene.app.lights.sparkle(ICY)
    paint_part(scene, part)
    canvas.remove_sprites(len(canvas.sprites) - 1)
    yield 50


class Alert(Scene):
    guard_ms = 400
    can_pause = False

    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.entry = entry
        self.seat = entry.amount if entry.kind == ROBBED else entry.seat
        self.parts = [part for part in range(DISK_PARTS) if self.view.holders[part] == self.seat]

    def paint(self) -> None:
        canvas = self.canvas
        session = self.session
        entry = self.entry
        canvas.backdrop("disk_of_doom/omen")
        if entry.kind == NEAR_GOAL:
            key = "near-the-goal"
            self.parts = []
            self._paint_stars()
        else:
            key = "robbed" if entry.kind == ROBBED else "near-the-disk" if self.parts[1:] else "dig"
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
        canvas.picture("disk_of_doom/disk/socket", _DISK_X, _DISK_Y)
        newest = self.entry.amount if self.entry.kind == DUG else self.parts[-1]
        for part, holder in enumerate(view.holders):
            x, y = _MIDDLES[part]
            if holder == NOBODY:
                canvas.glyph(ord("?"), _DISK_X + x + 1, _DISK_Y + y, SAND)
            elif holder != self.seat:
                canvas.stamp(
                    things,
                    TOKEN + (view.first + holder) % len(view.players),
                    _DISK_X + x,
                    _DISK_Y + y,
                )
            elif part != newest:
                paint_part(self, part)
        self.stage.animate(fly_in(self, newest), guards=True)


class Victory(Scene):
    guard_ms = 900

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.words = words("disk_of_doom/ending/ending")
        self.shows_disk = self.view.ending == BY_DISK

    def paint(self) -> None:
        canvas = self.canvas
        session = self.session
        winners = self.view.winners
        name = session.names[winners[0]]
        if self.shows_disk:
            canvas.backdrop("disk_of_doom/omen")
            canvas.picture("disk_of_doom/disk/socket", _DISK_X, _DISK_Y)
            canvas.picture("faces/" + session.faces[winners[0]], 6, 34)
            title, *lines = self.words["disk"].format(name=name).split(" | ")
            self.stage.animate(self._assemble(), guards=True)
        else:
            canvas.backdrop("disk_of_doom/glory")
            for index, seat in enumerate(winners):
                x = MIDDLE + (2 * index - len(winners)) * (FACE_SIZE + 2) // 2 + 1
                canvas.picture("faces/" + session.faces[seat], x, _FACE_Y)
                canvas.picture("disk_of_doom/crown", x + 1, _FACE_Y - 12)
            title = self.words["shared-win" if winners[1:] else "win"].format(name=name)
            lines = [self.reason(), self._tally(), self._last_word()]
            self.stage.animate(self._cheer(), guards=True)
        canvas.text(title, MIDDLE, 1, GOLD, CENTRED)
        for index, line in enumerate([line for line in lines if line]):
            canvas.text(
                line, MIDDLE, _TEXT_Y + index * (LINE + 1), PEACH if index else CREAM, CENTRED
            )
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["next"])

    def update(self) -> None:
        if self.shows_disk:
            self.canvas.picture("disk_of_doom/disk/whole", _DISK_X, _DISK_Y)

    def press(self, key: int) -> None:
        if key in (A, B) and self.shows_disk:
            self.shows_disk = False
            self.stage.repaint()
        elif key in (A, B):
            self.stage.switch("disk_of_doom.screens.result.Result")

    def _assemble(self) -> Iterator[int]:
        for part in range(DISK_PARTS):
            yield from fly_in(self, part)
        self.sound.play("disk_of_doom/disk")

    def _cheer(self) -> Iterator[int]:
        self.sound.play("disk_of_doom/victory")
        self.app.lights.sparkle(GOLDEN, 30)
        sheet = Sheet("disk_of_doom/confetti", _CONFETTI_SIZE)
        sprites = [self.canvas.add_sprite(sheet, 0, 0, 0) for _ in range(_CONFETTI)]
        for step in range(_FALL // 2):
            for index, sprite in enumerate(sprites):
                sway = (step // 3 + index) % 2
                sprite[0] = index % 4 * 2 + sway
                sprite.x = 6 + index * 13 + sway
                sprite.y = 11 + (index * 29 + step * 3) % _FALL
            yield 55

    def reason(self) -> str:
        view = self.view
        scores = [player.score() for player in view.players]
        if view.ending in (BY_DISK, BY_POINTS):
            key = "by-the-disk" if view.ending == BY_DISK else "by-the-points"
        else:
            key = (
                "by-a-tie-break" if scores.count(max(scores)) > len(view.winners) else "by-the-soil"
            )
        return self.words[key].format(goal=view.goal)

    def _tally(self) -> str:
        """After a duel, how often each has now beaten the other."""
        sides = self.session.sides
        if len(sides) > 2 or None in sides or not self.session.people:
            return ""
        from handheld.wins import Wins

        wins = Wins(self.app.saves)
        seat = self.view.winners[0]
        return self.words["tally-of-wins"].format(
            other=self.session.names[1 - seat],
            count=wins.between(sides[seat], sides[1 - seat]),
            amount=wins.between(sides[1 - seat], sides[seat]),
        )

    def _last_word(self) -> str:
        view = self.view
        for seat in view.winners + list(range(len(view.players))):
            text = remark(view, seat, "win" if seat in view.winners else "lose")
            if text:
                return words("disk_of_doom/alerts")["remark"].format(
                    name=self.session.names[seat], text=text
                )
        return ""
