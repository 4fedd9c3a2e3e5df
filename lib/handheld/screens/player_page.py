"""A player's page: a few sheets from each game, then their wins. They are edited here too.

A game takes part by having a book called `sheets`. Each section names a function in the game's
`screens.page`, which takes (app, player), paints below SHEET_Y and returns a title. That module
also has `forget(saves, number)`, to take an erased player out of shared records.

A small board has no room for one game's names beside another's. Once a game has been played, the
page holds that game's sheets alone, and a last one that restarts the board to show them all.
"""

from __future__ import annotations

import sys

from micropython import const

from handheld.app import App
from handheld.colours import CAVE, CREAM, LEAF, PEACH, SAND
from handheld.keys import LEFT, RIGHT, SELECT, A, B
from handheld.layout import CENTRED, FOOTER_Y, HEADER_HEIGHT, MIDDLE, WIDTH
from handheld.players import Player, Players
from handheld.scene import BUTTON_WORDS, Scene
from handheld.stage import EVERY_GAME
from handheld.text import sections, words
from handheld.wins import Wins
from tabletop.types import Task

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from types import ModuleType


SHEET_Y = const(38)
_WORDS = words("handheld/players/page")
_PART = ".screens.page"
_CARD_WIDTH = const(70)
_TO_ERASE = const("erase")
_RIVALS_SHOWN = const(6)
_RIVAL_WIDTH = const(79)
_RIVAL_HEIGHT = const(26)


class PlayerPage(Scene):
    drawn: ModuleType | None  # The part of the game whose sheet is showing.
    can_pause = False
    repeats = False

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.sheet = 0
        self.player = player
        self.games = [package for package in app.games if _sheets_of(package)]
        self.left_out: list[str] = []
        if not self.stage.admits(EVERY_GAME):
            self.left_out = [package for package in self.games if package != self.stage.played]
        shown = [package for package in self.games if package not in self.left_out]
        self.sheets = [(package, name) for package in shown for name in _sheets_of(package)]

    def _part(self, package: str) -> ModuleType:
        """One game's at a time, since two would not fit."""
        name = package + _PART
        if not (self.drawn and self.drawn.__name__ == name):
            self.drawn = None
            if name not in sys.modules:
                self.sound.rest()
                self.stage.unload()
                __import__(name)
            self.drawn = sys.modules[name]
        return self.drawn

    def paint(self) -> None:
        canvas = self.canvas
        self.met = self.rivals()
        self.count = len(self.sheets) + max(0, len(self.met) - 1) // _RIVALS_SHOWN + 1
        if self.left_out:
            self.count += 1
        self.paint_page("")
        canvas.picture("players/banner", 0, HEADER_HEIGHT)
        canvas.picture("faces/" + self.player.face, 4, HEADER_HEIGHT + 1)
        canvas.text(self.player.name, 61, HEADER_HEIGHT + 8, CREAM, CENTRED)
        self.paint_sheet()

    def paint_sheet(self) -> None:
        self.sound.rest()  # A sheet may import.
        if self.sheet < len(self.sheets):
            package, name = self.sheets[self.sheet]
            title = getattr(self._part(package), name)(self.app, self.player)
        elif self._offers_the_rest():
            title = self._paint_offer(self.left_out[0])
        else:
            title = _WORDS["wins"]
            first = (self.sheet - len(self.sheets)) * _RIVALS_SHOWN
            self._paint_wins(self.met[first : first + _RIVALS_SHOWN])
        self.number_page(title, self.sheet, self.count)
        action = _WORDS["show"] if self._offers_the_rest() else BUTTON_WORDS["next"]
        self.show_hints(action, BUTTON_WORDS["back"], _WORDS["edit"])

    def press(self, key: int) -> None:
        if key == B:
            self.back()
        elif key == SELECT:
            self.stage.ask(
                self.describe("edit"),
                lambda: self.stage.open("handheld.screens.naming.Naming", self.player, self.keep),
                lambda: self.stage.open("handheld.screens.naming.Faces", self.player, self.keep),
                self.offer_erasing,
            )
        elif key == A and self._offers_the_rest():
            self._restart_for(self.left_out[0])
        elif key in (A, LEFT, RIGHT):
            self.sheet = (self.sheet + (-1 if key == LEFT else 1)) % self.count
            self.canvas.fill(0, SHEET_Y, WIDTH, FOOTER_Y - SHEET_Y, CAVE)
            self.paint_sheet()
            if self._offers_the_rest():
                self.stage.guard()  # Or leafing through with A would restart the board.

    def back(self) -> None:
        self.stage.close()

    def _offers_the_rest(self) -> bool:
        return bool(self.left_out) and self.sheet == self.count - 1

    def _paint_offer(self, package: str) -> str:
        name = words(package + "/title")["name"]
        self.canvas.picture("cards/" + package, MIDDLE - _CARD_WIDTH // 2, SHEET_Y + 10)
        self.canvas.text(_WORDS["more"].format(game=name), MIDDLE, SHEET_Y + 44, CREAM, CENTRED)
        self.canvas.text(_WORDS["takes-a-moment"], MIDDLE, SHEET_Y + 56, SAND, CENTRED)
        return name

    def _restart_for(self, purpose: str) -> None:
        self.stage.enter(EVERY_GAME, purpose + str(self.player.number))

    def rivals(self) -> list[tuple[str, str, int, int]]:
        """The face and name of all whom this player has met, and the games won and lost."""
        me = self.player.number
        wins = Wins(self.app.saves)
        sides: list[tuple[int | str, str, str]] = [
            (player.number, player.face, player.name) for player in Players(self.app.saves).all
        ]
        sides += [(face, face, face[0].upper() + face[1:]) for face in wins.opponents()]
        rivals = []
        for side, face, name in sides:
            won, lost = wins.between(me, side), wins.between(side, me)
            if won or lost:
                rivals.append((face, name, won, lost))
        return rivals

    def _paint_wins(self, rivals: list[tuple[str, str, int, int]]) -> None:
        canvas = self.canvas
        if not rivals:
            canvas.text(_WORDS["no-wins"], MIDDLE, SHEET_Y + 24, PEACH, CENTRED)
            canvas.text(_WORDS["how-to-win"], MIDDLE, SHEET_Y + 36, SAND, CENTRED)
        for index, (face, name, won, lost) in enumerate(rivals):
            x = 2 + index % 2 * _RIVAL_WIDTH
            y = SHEET_Y + 1 + index // 2 * _RIVAL_HEIGHT
            canvas.picture("faces/" + face, x, y)
            canvas.text(name, x + 27, y - 1, CREAM)
            canvas.text(_WORDS["won"].format(count=won), x + 27, y + 8, LEAF if won else SAND)
            canvas.text(_WORDS["lost"].format(count=lost), x + 27, y + 16, SAND)

    def describe(self, section: str) -> dict[str, str]:
        return words("handheld/players/" + section, player=self.player.name, face=self.player.face)

    def keep(self, player: Player) -> None:
        self.player = player
        Players(self.app.saves).keep(player)

    def offer_erasing(self) -> None:
        if self.left_out:  # Every game has to forget the player.
            self._restart_for(_TO_ERASE)
        else:
            self.stage.ask(self.describe("erase"), None, self.erase)

    def erase(self) -> None:
        saves = self.app.saves
        for package in self.games:
            self._part(package).forget(saves, self.player.number)
        Wins(saves).forget(self.player.number)
        Players(saves).erase(self.player)
        self.back()


class WholePage(PlayerPage):
    """The page after a restart. The `note` is a game to show or _TO_ERASE, and whose page it is."""

    def __init__(self, app: App, note: str) -> None:
        players = Players(app.saves)
        super().__init__(app, players.owner_of(note) or players.current)
        self.purpose = note[:-1]
        if self.purpose in self.games:
            self.sheet = [package for package, _ in self.sheets].index(self.purpose)

    def think(self) -> Task:
        if self.purpose == _TO_ERASE:
            self.offer_erasing()
        yield

    def back(self) -> None:
        self.stage.leave()


def _sheets_of(package: str) -> list[str]:
    try:
        return sections(package + "/sheets")
    except KeyError:
        return []
