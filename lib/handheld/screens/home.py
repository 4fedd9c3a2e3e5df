"""The title screen: continue, pick a game, or look at the players."""

from micropython import const

from handheld.app import App
from handheld.colours import CAVE, CREAM, GOLD, INK, PEACH, SAND, SOIL
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A
from handheld.layout import CENTRED, GLYPH_LEFT, GLYPH_RIGHT, MIDDLE, WIDTH
from handheld.players import Players
from handheld.scene import BUTTON_WORDS, Chooser
from handheld.text import words

_CONTINUE = const(-1)  # The cursor is here or on a game's card.
_BAR_X = const(14)
_BAR_Y = const(52)
_BAR_WIDTH = WIDTH - 2 * _BAR_X
_BAR_HEIGHT = const(13)
_CARD_Y = const(68)
_CARD_WIDTH = const(74)
_CARD_HEIGHT = const(49)
_CARD_PITCH = const(78)
_CARDS_SHOWN = const(2)
_ARROW_WIDTH = const(9)


class Home(Chooser):
    """A game's card is the [title] of its book, and its picture in assets/art/cards."""

    music = "handheld/title"

    def __init__(self, app: App, starts_on_continue: bool = True) -> None:
        super().__init__(app)
        self.page = words("handheld/players/home")
        self.record = self.package = self.label = ""
        for record in app.saves.names():
            package = record.partition("/game")[0]
            if package in app.games:
                self.record, self.package = record, package
                self._name_saved_game()
                break
        self.cursor = _CONTINUE if self.record and starts_on_continue else 0
        self.first = 0  # The leftmost card in sight.

    def _name_saved_game(self) -> None:
        title = words(self.package + "/title")
        # A record such as "eureka/game-deep0" is of a mode, which has a name of its own.
        game = title.get(self.record.partition("/game-")[2].rstrip("0123456789"), title["name"])
        owner = Players(self.app.saves).owner_of(self.record)
        if not owner:
            self.label = self.page["continue"].format(game=game)
            return
        self.label = self.page["continue-own"].format(player=owner.name, game=game)
        if self.canvas.text_width(self.label) > _BAR_WIDTH - 4:
            self.label = self.page["continue-short"].format(player=owner.name, game=game)

    def paint(self) -> None:
        self.canvas.backdrop("title")
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["play"], "", self.page["players"])
        games = self.app.games
        end = min(self.first + _CARDS_SHOWN, len(games))
        for index in range(self.first, end):
            self._paint_card(index)
        for has_more, glyph, x in (
            (self.first, GLYPH_LEFT, 4),
            (end < len(games), GLYPH_RIGHT, WIDTH - 4 - _ARROW_WIDTH),
        ):
            if has_more:
                self.canvas.fill(x, _BAR_Y + 2, _ARROW_WIDTH, _BAR_HEIGHT - 1, INK)
                self.canvas.glyph(glyph, x + 3, _BAR_Y + 3, GOLD)
        if self.record:
            self.draw_cursor(_CONTINUE, False)

    def press(self, key: int) -> None:
        if key == A:
            self.sound.play("handheld/start")
            if self.cursor == _CONTINUE:
                self.stage.enter(self.package, self.record)
            else:
                self.stage.enter(self.app.games[self.cursor])
        elif key == SELECT:
            title = self.page["title"]
            self.stage.switch(
                "handheld.screens.player_picker.PlayerPicker", title, None, (), self.stage.leave
            )
        elif key == UP and self.record:
            self.cursor = _CONTINUE
            self.sound.play("handheld/tick")
        elif key in (LEFT, RIGHT, UP, DOWN):
            if self.cursor == _CONTINUE:
                self.point_at(self.first + 1 if key == RIGHT else self.first)
            else:
                self.point_at(self.cursor + (1 if key in (RIGHT, DOWN) else -1))
            self.sound.play("handheld/tick")

    def point_at(self, card: int) -> None:
        """Move the cursor, and scroll if that card is out of sight."""
        self.cursor = card = max(0, min(card, len(self.app.games) - 1))
        first = min(card, max(self.first, card - _CARDS_SHOWN + 1))
        if first != self.first:
            self.first = first
            self.stage.repaint()

    def _x_of(self, index: int) -> int:
        return 4 + (index - self.first) * _CARD_PITCH

    def _paint_card(self, index: int) -> None:
        canvas = self.canvas
        package = self.app.games[index]
        title = words(package + "/title")
        x = self._x_of(index)
        canvas.fill(x + 1, _CARD_Y + 1, _CARD_WIDTH - 2, _CARD_HEIGHT - 2, INK)
        canvas.picture("cards/" + package, x + 2, _CARD_Y + 2)
        canvas.text(title["name"], x + _CARD_WIDTH // 2 + 1, _CARD_Y + 27, CREAM, CENTRED)
        canvas.text(title["blurb"], x + _CARD_WIDTH // 2 + 1, _CARD_Y + 37, SAND, CENTRED)
        self.draw_cursor(index, False)

    def draw_cursor(self, place: int, is_lit: bool) -> None:
        canvas = self.canvas
        if place == _CONTINUE:
            canvas.fill(
                _BAR_X + 1, _BAR_Y + 1, _BAR_WIDTH - 2, _BAR_HEIGHT - 2, GOLD if is_lit else CAVE
            )
            canvas.outline(_BAR_X, _BAR_Y, _BAR_WIDTH, _BAR_HEIGHT, CREAM if is_lit else INK)
            canvas.text(self.label, MIDDLE + 1, _BAR_Y + 2, INK if is_lit else PEACH, CENTRED)
            return
        x = self._x_of(place)
        canvas.outline(x, _CARD_Y, _CARD_WIDTH, _CARD_HEIGHT, GOLD if is_lit else SOIL)
        canvas.outline(
            x + 1, _CARD_Y + 1, _CARD_WIDTH - 2, _CARD_HEIGHT - 2, GOLD if is_lit else INK
        )
