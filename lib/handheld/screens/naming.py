"""Typing with the stick, and giving a player a name and a face."""

from micropython import const

from handheld.app import App
from handheld.canvas import Caption
from handheld.colours import CAVE, CLAY, CREAM, GOLD, INK, ORANGE, PEACH, SAND, SOIL
from handheld.keys import SELECT, START
from handheld.layout import CENTRED, MIDDLE
from handheld.players import FACES, NAME_LETTERS, Player, Players, unnamed
from handheld.scene import BUTTON_WORDS, Chooser
from handheld.text import phrase, words
from tabletop.types import Callable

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


class Keyboard(Chooser):
    """`page` has a `title` and a `prompt`. `letters` are plain ASCII, one for each key.

    `spell` gives the letters typed their written form, and `accept` is handed that.
    It returns a complaint, or else moves on and returns none.
    """

    can_pause = False

    def __init__(
        self,
        app: App,
        page: dict[str, str],
        letters: str,
        limit: int,
        spell: Callable[[str], str],
        accept: Callable[[str], str],
    ) -> None:
        super().__init__(app, len(letters) + 1, _KEY_COLUMNS)
        self.letters = letters
        self.codes = letters.replace(" ", "_").encode()  # To draw a key without making a str.
        self.page = page
        self.limit = limit
        self.spell = spell
        self.accept = accept
        self.typed = self.message = ""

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
        middle, ink = x + width // 2 + 1, INK if is_lit else CREAM
        if index < len(self.letters):
            code = self.codes[index]
            canvas.glyph(code, middle - canvas.glyph_width(code) // 2, y + 1, ink)
        else:
            canvas.text(BUTTON_WORDS["done"], middle, y + 1, ink, CENTRED)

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


class Naming(Keyboard):
    """Closes, and hands `action` the player, renamed but not yet kept. A new one picks a face."""

    def __init__(
        self, app: App, player: Player, action: Callable[[Player], object], is_new: bool = False
    ) -> None:
        page = words("handheld/players/naming")
        super().__init__(app, page, _LETTERS, NAME_LETTERS, _capitalised, self.take_name)
        self.player = player
        self.action = action
        self.is_new = is_new
        if player.name != unnamed(player.number):
            self.typed = player.name.upper()

    def take_name(self, name: str) -> str:
        player = Player(self.player.number, name.strip(), self.player.face)
        others = [other for other in Players(self.app.saves).all if other.number != player.number]
        if not player.name:
            return self.page["empty"]
        if player.name.upper() in [other.name.upper() for other in others]:
            return self.page["taken"]
        if player.name.upper() == phrase("handheld/players/picker", "new").upper():
            return self.page["reserved"]
        if self.is_new:  # Over the keyboard, so that going back finds the name still there.
            self.stage.open("handheld.screens.naming.Faces", player, self.keep)
        else:
            self.keep(player)
        return ""

    def keep(self, player: Player) -> None:
        self.stage.close(self.action, player)


def _capitalised(typed: str) -> str:
    return " ".join([word[:1] + word[1:].lower() for word in typed.split(" ")])


class Faces(Chooser):
    """Closes, and hands `action` the player, with the new face but not yet kept."""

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
        chosen = Player(self.player.number, self.player.name, FACES[self.cursor])
        self.stage.close(self.action, chosen)


def _x_of(index: int) -> int:
    return _FACES_X + index % _FACE_COLUMNS * _ACROSS


def _y_of(index: int) -> int:
    return _FACES_Y + index // _FACE_COLUMNS * _DOWN
