"""A player's page: a few sheets from each game, then their wins. They are edited here too.

A game takes part by having a module `screens.page`, with any of these:

    SHEETS      functions of (app, player) that paint below SHEET_Y and return the sheet's title
    OPPONENTS   the names of the game's own opponents, by face
    think       a function of (app, player) that starts any task still owed, and says if it did
    forget      a function of (saves, number), to take an erased player out of shared records
"""

from __future__ import annotations

import sys

from micropython import const

from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, PEACH, SAND
from handheld.keys import LEFT, RIGHT, SELECT, A, B
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, FOOTER_Y, HEADER_HEIGHT, MIDDLE, WIDTH
from handheld.players import Players
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words
from handheld.wins import Wins

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import ModuleType

    from handheld.app import App
    from handheld.players import Player

SHEET_Y = const(38)
_WORDS = words("handheld/players/page")
_RIVALS_SHOWN = const(6)
_RIVAL_WIDTH = const(79)
_RIVAL_HEIGHT = const(26)


class PlayerPage(Scene):
    can_pause = False
    repeats = False

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.sheet = 0
        self.player = player
        self.parts: list[ModuleType] = []
        for package in app.games:
            name = package + ".screens.page"
            try:
                __import__(name)
                self.parts.append(sys.modules[name])
            except ImportError:
                pass  # That game keeps nothing about its players.
        self.sheets = [sheet for part in self.parts for sheet in getattr(part, "SHEETS", ())]

    def paint(self) -> None:
        canvas = self.canvas
        self.met = self.rivals()
        self.count = len(self.sheets) + max(0, len(self.met) - 1) // _RIVALS_SHOWN + 1
        self.paint_page("")
        canvas.picture("players/banner", 0, HEADER_HEIGHT)
        canvas.picture("faces/" + self.player.face, 4, HEADER_HEIGHT + 1)
        canvas.text(self.player.name, 61, HEADER_HEIGHT + 8, CREAM, CENTRED)
        self.show_hints(BUTTON_WORDS["next"], BUTTON_WORDS["back"], _WORDS["edit"])
        self.paint_sheet()

    def paint_sheet(self) -> None:
        canvas = self.canvas
        if self.sheet < len(self.sheets):
            title = self.sheets[self.sheet](self.app, self.player)
        else:
            title = _WORDS["wins"]
            first = (self.sheet - len(self.sheets)) * _RIVALS_SHOWN
            self._paint_wins(self.met[first : first + _RIVALS_SHOWN])
        canvas.wipe_text(0, 0, WIDTH, INK)
        canvas.text(title, 3, 0, GOLD)
        place = words("handheld/help", page=self.sheet + 1, pages=self.count)["place"]
        canvas.text(place, BADGE_X, 0, PEACH, FLUSH_RIGHT)

    def think(self) -> Iterator[None]:
        for part in self.parts:
            if hasattr(part, "think") and (yield from part.think(self.app, self.player)):
                self.stage.repaint()

    def press(self, key: int) -> None:
        if key == B:
            self.stage.close()
        elif key == SELECT:
            from handheld.screens.naming import ask_face, ask_name

            self.stage.ask(
                self.describe("edit"),
                lambda: ask_name(self.app, self.player, self.keep),
                lambda: ask_face(self.app, self.player, self.keep),
                lambda: self.stage.ask(self.describe("erase"), None, self.erase),
            )
        elif key in (A, LEFT, RIGHT):
            self.sheet = (self.sheet + (-1 if key == LEFT else 1)) % self.count
            self.canvas.fill(0, SHEET_Y, WIDTH, FOOTER_Y - SHEET_Y, CAVE)
            self.paint_sheet()

    def rivals(self) -> list[tuple[str, str, int, int]]:
        """The face and name of all whom this player has met, and the games won and lost."""
        me = self.player.number
        wins = Wins(self.app.saves)
        sides: list[tuple[int | str, str, str]] = [
            (player.number, player.face, player.name) for player in Players(self.app.saves).all
        ]
        for part in self.parts:
            opponents = getattr(part, "OPPONENTS", {})
            sides += [(face, face, opponents[face]) for face in sorted(opponents)]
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

    def erase(self) -> None:
        saves = self.app.saves
        for part in self.parts:
            if hasattr(part, "forget"):
                part.forget(saves, self.player.number)
        Wins(saves).forget(self.player.number)
        Players(saves).erase(self.player)
        self.stage.close()
