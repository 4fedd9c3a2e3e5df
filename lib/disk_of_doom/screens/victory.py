"""Someone has won."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import DISK_PARTS
from disk_of_doom.position import BY_DISK, BY_POINTS
from disk_of_doom.screens.disk import DISK_X, DISK_Y, fly_in
from disk_of_doom.screens.sprites import FACE_SIZE
from disk_of_doom.session import remark
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, PEACH
from handheld.keys import A, B
from handheld.layout import CENTRED, LINE, MIDDLE
from handheld.lights import GOLDEN
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.app import App

_TEXT_Y = const(86)
_FACE_Y = const(42)
_CONFETTI = const(12)
_CONFETTI_SIZE = const(3)
_FALL = const(68)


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
            canvas.picture("disk_of_doom/disk/socket", DISK_X, DISK_Y)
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
            self.canvas.picture("disk_of_doom/disk/whole", DISK_X, DISK_Y)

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
