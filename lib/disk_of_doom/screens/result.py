"""The end of a game: the whole Disk, the top of the Rally, and the result's pages."""

from micropython import const

from disk_of_doom import cards, position
from disk_of_doom.progress.fields import FIELDS, STARRED, field_row, read_marks
from disk_of_doom.progress.results import is_starred
from disk_of_doom.screens.sprites import DISK_X, DISK_Y
from disk_of_doom.session import GameSession
from handheld import keys
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, PEACH
from handheld.layout import CENTRED, HEADER_HEIGHT, LINE, MIDDLE, PARAGRAPH_BREAK
from handheld.lights import GOLDEN
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words
from tabletop.types import Animation, Task

_WORDS = words("disk_of_doom/ending/result")
_TEXT_Y = const(86)
_CONFETTI = const(12)
_CONFETTI_SIZE = const(3)
_FALL = const(50)


def cheer(scene: Scene) -> Animation:
    scene.app.lights.sparkle(GOLDEN, 30)
    sheet = Sheet("disk_of_doom/confetti", _CONFETTI_SIZE)
    confetti = [scene.canvas.add_sprite(sheet, 0, 0, 0) for _ in range(_CONFETTI)]
    for step in range(_FALL * 2 // 3):
        for index, sprite in enumerate(confetti):
            sway = (step // 3 + index) % 2
            sprite[0] = index % 4 * 2 + sway
            sprite.x = 6 + index * 13 + sway
            sprite.y = HEADER_HEIGHT + 1 + (index * 29 + step * 3) % _FALL
        yield 55


class Result(Scene):
    session: GameSession
    guard_ms = 900
    repeats = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.view = view = self.session.view
        self.page = 0
        self.is_won = any(seat in view.winners for seat in self.session.people)
        if self.is_won:
            self.music = "disk_of_doom/ending"
        if self.is_won and view.field == FIELDS:
            self.stage.open("disk_of_doom.screens.result.Champion")
        if view.ending == position.BY_DISK:
            self.stage.open("disk_of_doom.screens.result.WholeDisk")

    def think(self) -> Task:
        if self.is_won or not self.session.people:
            field, people = self.view.field, self.session.people
            has_star = field and is_starred(self.view, people[0], field_row(field)["feat"])
            self.sound.play("disk_of_doom/star" if has_star else "disk_of_doom/victory")
            self.stage.animate(cheer(self), guards=True)
        else:
            self.sound.play("disk_of_doom/defeat")
        yield

    def paint(self) -> None:
        from disk_of_doom.screens.result_pages import ResultPages

        pages = ResultPages(self.session).pages
        self.count = len(pages)
        self.paint_page("")
        self.number_page(pages[self.page](), self.page, self.count)
        back = _WORDS["map" if self.view.field else "seats"]
        if self.page + 1 < self.count:
            self.show_hints(BUTTON_WORDS["next"], back, _WORDS["again"])
        elif self.view.field and self.is_won:
            self.show_hints(back, "", _WORDS["again"])
        else:
            self.show_hints(_WORDS["rematch"], back)

    def press(self, key: int) -> None:
        is_done = key == keys.A and self.page + 1 == self.count
        if key == keys.B or is_done and self.view.field and self.is_won:
            self.leave()
        elif key == keys.SELECT or is_done:
            self.session.restart()
        elif key in (keys.A, keys.LEFT, keys.RIGHT):
            self.page = (self.page + (-1 if key == keys.LEFT else 1)) % self.count
            self.stage.guard()
            self.stage.repaint()

    def leave(self) -> None:
        """Until now the finished game stays saved, so that a switch-off comes back here."""
        session, field = self.session, self.view.field
        self.app.saves.write(session.record, b"")
        if field:
            from handheld.players import Players

            player = Players(self.app.saves).owner_of(session.record)
            onward = field + 1 if self.is_won else field
            session.go_to("disk_of_doom.screens.rally.RallyMap", player, onward)
        else:
            session.leave()


class Triumph(Scene):
    """It opens over the result, and tells `pages` that are each a title and a few lines."""

    session: GameSession
    pages: list[str]
    page = 0

    def paint(self) -> None:
        title, *lines = self.pages[self.page].split(" | ")
        self.canvas.text(title, MIDDLE, 1, GOLD, CENTRED)
        for index, line in enumerate(lines):
            y = _TEXT_Y + index * (LINE + 1)
            self.canvas.text(line, MIDDLE, y, PEACH if index else CREAM, CENTRED)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["next"])

    def press(self, key: int) -> None:
        if key in (keys.A, keys.B):
            self.stage.guard()
            self.page += 1
            if self.page < len(self.pages):
                self.stage.repaint()
            else:
                self.stage.close()


class WholeDisk(Triumph):
    def paint(self) -> None:
        winner = self.session.seats[self.session.view.winners[0]]
        self.pages = [_WORDS["disk"].format(name=winner.name)]
        self.canvas.backdrop("disk_of_doom/omen")
        self.canvas.picture("disk_of_doom/disk/socket", DISK_X, DISK_Y)
        self.canvas.picture("faces/" + winner.face, 6, 34)
        super().paint()
        self.stage.animate(self.assemble(), guards=True)

    def assemble(self) -> Animation:
        from disk_of_doom.screens.alert import fly_in

        for part in range(cards.DISK_PARTS):
            yield from fly_in(self, part)
        self.sound.play("disk_of_doom/disk")

    def update(self) -> None:
        self.canvas.picture("disk_of_doom/disk/whole", DISK_X, DISK_Y)


class Champion(Triumph):
    def think(self) -> Task:
        self.sound.play("disk_of_doom/champion")
        self.stage.animate(cheer(self), guards=True)
        yield

    def paint(self) -> None:
        winner = self.session.seats[self.session.people[0]]
        stars = read_marks(self.app.saves, winner.side).count(STARRED)
        text = words("disk_of_doom/rally/ending", player=winner.name, count=stars, amount=FIELDS)
        self.pages = text["story"].split(PARAGRAPH_BREAK)
        self.pages.append(text["with-every-star" if stars == FIELDS else "with-some-stars"])
        self.canvas.backdrop("disk_of_doom/rally/ending")
        self.canvas.picture("faces/" + winner.face, MIDDLE - 12, 23)
        self.canvas.picture("disk_of_doom/crown", MIDDLE - 11, 11)
        super().paint()
