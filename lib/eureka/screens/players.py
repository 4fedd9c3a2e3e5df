"""Behind the map: the three players, a friend's code, and the lesson."""

from __future__ import annotations

from micropython import const

from eureka.booklet import PLAYERS
from eureka.codes import ALPHABET, CODE_LENGTH, read_code
from eureka.screens.progress import Progress
from eureka.screens.session import MAP
from eureka.screens.sprites import ICON_WIDTH
from handheld.art import Sheet
from handheld.colours import CREAM, LEAF, PEACH
from handheld.keys import SELECT
from handheld.layout import GLYPH_TICK, HEADER_HEIGHT, WIDTH
from handheld.menu import Menu
from handheld.pages import read_page

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.screens.session import GameSession
    from handheld.app import App

_LETTERS = b" ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_SPINNER = "handheld.spinner.Spinner"
_MEDALS = const(3)
_MEDALS_X = const(66)
_MEDALS_PITCH = const(30)


class Players(Menu):
    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app, 4, HEADER_HEIGHT + 8, WIDTH - 8)
        self._session = session
        self._progress = Progress(session)
        self._icons = Sheet("eureka/icons", ICON_WIDTH)
        self.cursor = session.player

    def paint(self) -> None:
        super().paint()
        progress = self._progress
        self.items = [(progress.initials(player), self._choose) for player in range(PLAYERS)]
        self.items.append((b"Enter a friend's code", self._ask_for_code))
        self.items.append((b"Take the lesson", self._take_lesson))
        self._medals = []
        for player in range(PLAYERS):
            progress.booklet.player = player
            levels = range(1, progress.levels.level_count + 1)
            self._medals.append([progress.medal_on(number) for number in levels])
        progress.booklet.player = self._session.player
        self.paint_page(b"Who is digging?")
        self.canvas.picture("eureka/crew", 0, 86)

    def decorate(self, index: int, y: int) -> None:
        if index >= PLAYERS:
            return
        if index == self._session.player:
            self.canvas.glyph(GLYPH_TICK, 40, y, LEAF)
        for rank in range(1, _MEDALS + 1):
            x = _MEDALS_X + (rank - 1) * _MEDALS_PITCH
            self.canvas.stamp(self._icons, rank, x, y)
            count = self._medals[index].count(rank)
            self.canvas.number(count, x + ICON_WIDTH + 2, y, CREAM if count else PEACH)

    def describe(self) -> None:
        self.show_hints(b"Choose", b"Map", b"Edit" if self.cursor < PLAYERS else b"")

    def topic(self) -> str:
        return "codes"

    def back(self) -> None:
        self._session.go_to(MAP)

    def press(self, key: int) -> None:
        if key == SELECT and self.cursor < PLAYERS:
            self.app.ask("eureka/edit-player", self._ask_for_initials, self._ask_to_erase)
        else:
            super().press(key)

    def _choose(self) -> None:
        self._progress.choose(self.cursor)
        self.back()

    def _take_lesson(self) -> None:
        self._session.go_to("eureka.screens.lesson.Lesson")

    def _ask_for_initials(self) -> None:
        words = (b"Rename", b"Spell your initials")
        self.app.open(_SPINNER, words, _LETTERS, self._progress.initials(self.cursor), self._rename)

    def _rename(self, initials: bytes) -> bytes:
        if not initials.strip():
            return b"Pick at least one letter"
        self._progress.rename(self.cursor, initials)
        self.app.close()
        return b""

    def _ask_to_erase(self) -> None:
        fields, text = read_page("eureka/erase-player")
        fields[0] %= self._progress.initials(self.cursor).decode().strip()
        self.app.ask((fields, text), None, lambda: self._progress.erase(self.cursor))

    def _ask_for_code(self) -> None:
        words = (b"A friend's code", b"Play the very same dice")
        self.app.open(_SPINNER, words, ALPHABET, ALPHABET[:1] * CODE_LENGTH, self._play_code)

    def _play_code(self, code: bytes) -> bytes:
        levels = self._progress.levels
        found = read_code(code, levels.level_set)
        if not found or found[0] > levels.level_count:
            return b"No such code. Check each letter"
        self.app.close()
        self._progress.offer_start(found[0], found[1])
        return b""
