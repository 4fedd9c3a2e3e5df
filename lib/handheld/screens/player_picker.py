"""The players' portraits on the wall of the hut: pick one, or hang a new one."""

from micropython import const

from handheld.app import App
from handheld.colours import CREAM, GOLD, INK, PEACH, SAND
from handheld.keys import SELECT
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT
from handheld.players import MOST_PLAYERS, Player, Players, unnamed
from handheld.scene import BUTTON_WORDS, Chooser
from handheld.text import words
from tabletop.types import Action, Callable

_WORDS = words("handheld/players/picker")
_COLUMNS = const(3)
_LEFT = const(1)
_TOP = const(15)
_PITCH = const(53)
_ROW_PITCH = const(50)
_PLATE_WIDTH = const(52)
_PLATE_Y = const(34)
_PLATE_HEIGHT = const(12)
_FRAME_X = const(10)
_FRAME_SIZE = const(32)


class PlayerPicker(Chooser):
    """Closes, and hands `action` a player whose number is not `taken`.

    Where the picker stands alone, `back` says where B leads, and the players' pages can be opened.
    With no `action`, that is all it does.
    """

    def __init__(
        self,
        app: App,
        title: str,
        action: Callable[[Player], object] | None,
        taken: tuple[int, ...] = (),
        back: Action | None = None,
    ) -> None:
        super().__init__(app, 0, _COLUMNS)
        self.title = title
        self.action = action
        self.taken = taken
        self.leave = back
        self.cursor = -1

    def paint(self) -> None:
        """The players are read afresh, since a page that was over this may have changed them."""
        canvas = self.canvas
        self.players = players = Players(self.app.saves)
        self.shown = [player for player in players.all if player.number not in self.taken]
        self.labels = [player.name for player in self.shown]
        faces = [player.face for player in self.shown]
        if len(players.all) < MOST_PLAYERS:
            self.labels.append(_WORDS["new"])
            faces.append("new")
        self.count = len(faces)
        if not 0 <= self.cursor < self.count:
            is_shown = players.current in self.shown
            self.cursor = self.shown.index(players.current) if is_shown else 0
        canvas.backdrop("players/hut")
        canvas.text(self.title, 3, 0, GOLD)
        if len(players.all) == MOST_PLAYERS:
            canvas.text(_WORDS["full"].format(most=MOST_PLAYERS), BADGE_X, 0, PEACH, FLUSH_RIGHT)
        self.paint_footer()
        for index, face in enumerate(faces):
            x, y = _x_of(index) + _FRAME_X, _y_of(index)
            canvas.picture("players/frame", x, y - 4)
            canvas.picture("faces/" + face, x + 4, y + 4)
            self.draw_cursor(index, False)

    def update(self) -> None:
        super().update()
        is_player = self.cursor < len(self.shown)
        if not is_player:
            action = _WORDS["add"]
        elif self.leave:
            action = _WORDS["pick" if self.action else "look"]
        else:
            action = BUTTON_WORDS["choose"]
        has_page = is_player and self.action and self.leave
        self.show_hints(action, BUTTON_WORDS["back"], _WORDS["page"] if has_page else "")

    def draw_cursor(self, index: int, is_lit: bool) -> None:
        canvas = self.canvas
        x, y = _x_of(index), _y_of(index)
        canvas.outline(x + _FRAME_X, y, _FRAME_SIZE, _FRAME_SIZE, CREAM if is_lit else INK)
        for inset in (1, 2):
            size = _FRAME_SIZE - 2 * inset
            canvas.outline(x + _FRAME_X + inset, y + inset, size, size, GOLD if is_lit else SAND)
        canvas.fill(x + 1, y + _PLATE_Y, _PLATE_WIDTH - 2, _PLATE_HEIGHT, GOLD if is_lit else INK)
        canvas.outline(x, y + _PLATE_Y, _PLATE_WIDTH, _PLATE_HEIGHT, CREAM if is_lit else INK)
        middle = x + _PLATE_WIDTH // 2 + 1
        canvas.text(self.labels[index], middle, y + _PLATE_Y + 1, INK if is_lit else PEACH, CENTRED)

    def press(self, key: int) -> None:
        if key == SELECT and self.leave and self.cursor < len(self.shown):
            self.look()
        else:
            super().press(key)

    def back(self) -> None:
        (self.leave or self.stage.close)()

    def choose(self) -> None:
        if self.cursor == len(self.shown):
            self.welcome()
        elif self.action:
            self.pick(self.shown[self.cursor])
        else:
            self.look()

    def welcome(self) -> None:
        """Name a new player. But it may be the first one, who began before giving a name."""
        first, newcomer = self.players.all[0], self.players.newcomer()
        if first not in self.shown or first.name != unnamed(first.number):
            self.name(newcomer)
        elif any("/" in record for record in self.app.saves.names()):  # A game has been played.
            page = words("handheld/players/are-you", player=first.name, face=first.face)
            self.stage.ask(page, lambda: self.name(newcomer), lambda: self.name(first))
        else:
            self.name(first)

    def name(self, player: Player) -> None:
        self.stage.open("handheld.screens.naming.Naming", player, self.keep, True)

    def keep(self, player: Player) -> None:
        self.players.keep(player)
        self.cursor = len([other for other in self.shown if other.number < player.number])
        self.pick(player)

    def pick(self, player: Player) -> None:
        if self.action:
            self.stage.close(self.action, player)

    def look(self) -> None:
        self.stage.open("handheld.screens.player_page.PlayerPage", self.shown[self.cursor])


def _x_of(index: int) -> int:
    return _LEFT + index % _COLUMNS * _PITCH


def _y_of(index: int) -> int:
    return _TOP + index // _COLUMNS * _ROW_PITCH
