"""Typing with the stick, and giving a player a name and a face."""

from __future__ import annotations

from micropython import const

from handheld.canvas import Caption
from handheld.colours import CAVE, CLAY, CREAM, GOLD, INK, ORANGE, PEACH, SAND, SOIL
from handheld.keys import SELECT, START
from handheld.layout import CENTRED, MIDDLE
from handheld.players import FACES, NAME_LETTERS, Player, Players, unnamed
from handheld.scene import BUTTON_WORDS
from handheld.screens.grid import Grid
from handheld.text import phrase, words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.app import App

_WORDS = words("handheld/players/keyboard")
_KEY_COLUMNS = const(10)
_KEY_PITCH = const(15)
_KEY_SIZE = const(14)
_KEYS_X = const(5)
_KEYS_Y = const(57)
_DONE_WIDTH = const(44)
_PROMPT_Y = const(14)
_FIELD_X = const(40)
_FIELD_Y = const(26)
_FIELD_WIDTH = const(80)
_FIELD_HEIGHT = const(16)
_COMPLAINT_Y = const(45)
_GUARD_MS = const(300)

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 1234567890"
_FACE_COLUMNS = const(4)
_FACES_X = const(14)
_FACES_Y = const(28)
_ACROSS = const(36)
_DOWN = const(30)
_FACE_SIZE = const(24)


class Keyboard(Grid):
    """`page` has a `title` and a `prompt`. `keys` has a letter for each key.

    `spell` gives the letters typed their written form, and `accept` is handed that.
    It returns a complaint, or else moves on and returns none. `typed` is there from the start.
    """

    can_pause = False

    def __init__(
        self,
        app: App,
        page: dict[str, str],
        keys: str,
        limit: int,
        spell: Callable[[str], str],
        accept: Callable[[str], str],
        typed: str = "",
    ) -> None:
        super().__init__(app, len(keys) + 1, _KEY_COLUMNS)
        # Not a loop over the str, for which the board would remember each letter for good.
        self.letters = [keys[index : index + 1] for index in range(len(keys))]
        self.labels = ["_" if letter == " " else letter for letter in self.letters]
        self.labels.append(BUTTON_WORDS["done"])
        self.page = page
        self.limit = limit
        self.spell = spell
        self.accept = accept
        self.typed = typed
        self.message = ""

    def paint(self) -> None:
        canvas = self.canvas
        self.paint_page(self.page["title"])
        canvas.text(self.page["prompt"], MIDDLE, _PROMPT_Y, PEACH, CENTRED)
        canvas.outline(_FIELD_X - 1, _FIELD_Y - 1, _FIELD_WIDTH + 2, _FIELD_HEIGHT + 2, SAND)
        self.caption = Caption(canvas, _KEYS_X, _COMPLAINT_Y, CAVE)
        self.show(self.typed)
        for index in range(self.count):
            self.draw_cursor(index, False)

    def update(self) -> None:
        super().update()
        self.caption.show(self.message, ORANGE)
        action = _WORDS["type"] if self.cursor < len(self.letters) else BUTTON_WORDS["done"]
        back = _WORDS["delete"] if self.typed else BUTTON_WORDS["back"]
        self.show_hints(action, back, BUTTON_WORDS["done"])

    def draw_cursor(self, index: int, is_lit: bool) -> None:
        canvas = self.canvas
        x = _KEYS_X + index % _KEY_COLUMNS * _KEY_PITCH
        y = _KEYS_Y + index // _KEY_COLUMNS * _KEY_PITCH
        width = _KEY_SIZE if index < len(self.letters) else _DONE_WIDTH
        canvas.fill(x, y, width, _KEY_SIZE - 2, GOLD if is_lit else CLAY)
        canvas.fill(x, y + _KEY_SIZE - 2, width, 2, ORANGE if is_lit else SOIL)
        canvas.text(
            self.labels[index], x + width // 2 + 1, y + 1, INK if is_lit else CREAM, CENTRED
        )

    def press(self, key: int) -> None:
        if key in (SELECT, START):
            self.finish()
        else:
            super().press(key)

    def choose(self) -> None:
        if self.cursor == len(self.letters):
            self.finish()
        elif len(self.typed) < self.limit:
            self.show(self.typed + self.letters[self.cursor])
        else:
            self.sound.play("handheld/refuse")

    def back(self) -> None:
        if self.typed:
            self.show(self.typed[:-1])
            self.stage.guard(0 if self.typed else _GUARD_MS)  # One delete too many must not leave.
        else:
            self.stage.close()

    def show(self, typed: str) -> None:
        canvas = self.canvas
        if typed != self.typed:
            self.typed = typed
            self.message = ""
        canvas.patch(_FIELD_X, _FIELD_Y, _FIELD_WIDTH, _FIELD_HEIGHT, INK)
        end = canvas.text(self.spell(typed), MIDDLE - 2, _FIELD_Y + 3, CREAM, CENTRED)
        if len(typed) < self.limit:
            canvas.fill(end, _FIELD_Y + 11, 5, 1, GOLD)
        canvas.flush()

    def finish(self) -> None:
        self.message = self.accept(self.spell(self.typed))
        self.sound.play("handheld/refuse" if self.message else "handheld/start")


def welcome(app: App, shown: list[Player], action: Callable[[Player], object]) -> None:
    """Name a new player. But it may be the first one, who began before giving a name."""
    players = Players(app.saves)

    def ask(player: Player) -> None:
        # The faces open over the keyboard, so that going back finds the name still there.
        _open_keyboard(app, player, lambda named: ask_face(app, named, _closing(app, action)))

    first = players.all[0]
    if first not in shown or first.name != unnamed(first.number):
        ask(players.newcomer())
    elif any("/" in record for record in app.saves.names()):  # Some game has been played.
        page = words("handheld/players/are-you", player=first.name, face=first.face)
        app.stage.ask(page, lambda: ask(players.newcomer()), lambda: ask(first))
    else:
        ask(first)


def ask_name(app: App, player: Player, action: Callable[[Player], object]) -> None:
    """`action` is handed the player, renamed but not yet kept."""
    _open_keyboard(app, player, _closing(app, action))


def _closing(app: App, action: Callable[[Player], object]) -> Callable[[Player], None]:
    def close_and_act(player: Player) -> None:
        app.stage.close()
        action(player)

    return close_and_act


def _open_keyboard(app: App, player: Player, action: Callable[[Player], object]) -> None:
    page = words("handheld/players/naming")

    def accept(name: str) -> str:
        name = name.strip()
        others = [other for other in Players(app.saves).all if other.number != player.number]
        if not name:
            return page["empty"]
        if name.upper() in [other.name.upper() for other in others]:
            return page["taken"]
        if name.upper() == phrase("handheld/players/picker", "new").upper():
            return page["reserved"]
        action(Player(player.number, name, player.face))
        return ""

    typed = "" if player.name == unnamed(player.number) else player.name.upper()
    app.stage.open(
        "handheld.screens.naming.Keyboard",
        page,
        _LETTERS,
        NAME_LETTERS,
        _capitalised,
        accept,
        typed,
    )


def ask_face(app: App, player: Player, action: Callable[[Player], object]) -> None:
    """`action` is handed the player, with the new face but not yet kept."""
    app.stage.open("handheld.screens.naming.Faces", player, action)


def _capitalised(typed: str) -> str:
    return " ".join([word[:1] + word[1:].lower() for word in typed.split(" ")])


class Faces(Grid):
    can_pause = False

    def __init__(self, app: App, player: Player, action: Callable[[Player], object]) -> None:
        super().__init__(app, len(FACES), _FACE_COLUMNS)
        self.cursor = FACES.index(player.face)
        self.player = player
        self.action = action

    def paint(self) -> None:
        page = words("handheld/players/faces", player=self.player.name)
        self.paint_page(page["title"])
        self.canvas.text(page["prompt"], MIDDLE, 14, PEACH, CENTRED)
        for index, face in enumerate(FACES):
            self.canvas.picture("faces/" + face, _x_of(index), _y_of(index))
        self.show_hints(BUTTON_WORDS["choose"], BUTTON_WORDS["back"])

    def draw_cursor(self, index: int, is_lit: bool) -> None:
        for gap in (1, 2):
            size = _FACE_SIZE + 2 * gap
            x, y = _x_of(index) - gap, _y_of(index) - gap
            self.canvas.outline(x, y, size, size, GOLD if is_lit else CAVE)

    def choose(self) -> None:
        self.stage.close()
        self.action(Player(self.player.number, self.player.name, FACES[self.cursor]))


def _x_of(index: int) -> int:
    return _FACES_X + index % _FACE_COLUMNS * _ACROSS


def _y_of(index: int) -> int:
    return _FACES_Y + index // _FACE_COLUMNS * _DOWN
