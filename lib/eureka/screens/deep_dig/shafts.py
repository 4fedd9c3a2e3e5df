"""Before each dig the lift goes down, and the player picks one of two shafts."""

from micropython import const

from eureka.deep_dig import RICH, SAFE, Run, Shaft, make_level
from eureka.game import FROM_CODE, HINTED
from eureka.mine import Mine
from eureka.screens.deep_dig import scenery
from eureka.screens.deep_dig.entry import go_on, load_run
from eureka.screens.deep_dig.scenery import FACE_SIZE, FLOOR_Y
from eureka.screens.views.sprites import ICON_CART, ICON_FLAG, ICON_WIDTH, SPACE_WIDTH
from eureka.session import GameSession
from eureka.setup import SIDEKICKS
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CLAY, CREAM, GOLD, INK, LEAF, PEACH
from handheld.keys import LEFT, RIGHT, SELECT, A, B
from handheld.layout import CENTRED, GLYPH_LEFT, HEADER_HEIGHT, MIDDLE, WIDTH
from handheld.scene import BUTTON_WORDS, Chooser
from handheld.text import words
from tabletop.types import Job, Task

_WORDS = words("eureka/deep/shafts")
_NAMES = (_WORDS["safe"], _WORDS["rich"])
_SHAFT_X = MIDDLE - scenery.SHAFT_WIDTH // 2
_GALLERY_X = (3, 95)
_GALLERY_Y = const(25)
_GALLERY_WIDTH = const(62)
_GALLERY_HEIGHT = const(69)
_TOKEN_PITCH = const(10)
_SIGN_Y = const(80)  # In the shaft, under the lift.


class Shafts(Chooser):
    session: GameSession
    guard_ms = 300
    music = "eureka/shop"
    topic = "deep-dig"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved = load_run(self.session)
        self.run = self.saved.run
        self.is_looking = False  # At the board of the shaft under the cursor.
        self.shafts: list[Shaft] = []
        self.captions: list[tuple[str, str]] = []

    def think(self) -> Task:
        if self.saved.flags & FROM_CODE and not self.run.depth:
            to_beat = self.saved.to_beat
            page = "eureka/deep/friend" if to_beat else "eureka/deep/for-fun"
            self.stage.ask(words(page, depth=to_beat))
            yield
        for shaft, score in (yield from self.stage.borrow(survey, self.run)):
            odds = _WORDS["expects"].format(target=shaft.setup.flag, score=score)
            gain = score - shaft.score_without_kit
            prize = _WORDS["kit-adds" if gain > 0 else "chest"].format(gain=gain, gems=shaft.chest)
            self.shafts.append(shaft)
            self.captions.append((odds, prize))
        self.sound.play("eureka/lift")
        lift = scenery.lower_lift(self.canvas, self.session.player.face, _SHAFT_X)
        self.stage.animate(lift, guards=True)

    def paint(self) -> None:
        canvas = self.canvas
        depth = self.run.depth
        if self.is_looking:
            from eureka.screens.views.mine_view import MineView

            stratum = f"stratum{scenery.stratum_at(depth)}"
            MineView(canvas, Mine(self.shafts[self.cursor].setup)).paint(stratum)
            canvas.text(_NAMES[self.cursor], 34, 0, CREAM)
        else:
            canvas.clear(INK)
            if self.saved.to_beat:
                canvas.text(_WORDS["to-beat"].format(self.saved.to_beat), 42, 0, PEACH)
            scenery.paint_rock(canvas, max(0, depth - 1), HEADER_HEIGHT, HEADER_HEIGHT + 1)
            scenery.paint_rock(canvas, depth, HEADER_HEIGHT + scenery.ROCK_HEIGHT, FLOOR_Y)
            scenery.paint_rock(canvas, depth, HEADER_HEIGHT + 5, HEADER_HEIGHT + 6)
            scenery.paint_shaft(canvas, _SHAFT_X, 0)
        canvas.text(_WORDS["title"].format(depth + 1), 3, 0, GOLD)
        scenery.show_gems(canvas, self.run.gems)
        self.paint_footer()
        if not self.shafts:
            canvas.text(_WORDS["going-down"].format(scenery.stratum_name(depth)), 3, FLOOR_Y + 1)

    def paint_gallery(self, kind: int) -> None:
        canvas = self.canvas
        shaft = self.shafts[kind]
        x, y = _GALLERY_X[kind], _GALLERY_Y
        middle = x + _GALLERY_WIDTH // 2
        scenery.paint_gallery(canvas, x, y, _GALLERY_WIDTH, _GALLERY_HEIGHT)
        present = [name for name in SIDEKICKS if any(getattr(shaft.setup, name))]
        faces = [name for name in shaft.pair if name in present] or ["petey"]
        left = middle - len(faces) * (FACE_SIZE + 2) // 2 + 1
        for index, name in enumerate(faces):  # The kit may have sent some away.
            canvas.picture("faces/" + name, left + index * (FACE_SIZE + 2), y + 12)
        others = [name for name in present if name not in faces]
        if others:  # There is no room for their faces, so each is shown by a token.
            tokens = Sheet("eureka/deep/tokens", SPACE_WIDTH)
            left = canvas.text("+", middle - 3 - len(others) * _TOKEN_PITCH // 2, y + 36, PEACH)
            for index, name in enumerate(others):
                canvas.stamp(tokens, SIDEKICKS.index(name), left + 1 + index * _TOKEN_PITCH, y + 36)
        icons = Sheet("eureka/icons", ICON_WIDTH)
        canvas.stamp(icons, ICON_FLAG, x + 5, y + 47)
        canvas.number(shaft.setup.flag, x + 15, y + 47, GOLD)
        canvas.stamp(icons, ICON_CART, x + 36, y + 47)
        canvas.number(shaft.setup.dice, x + 47, y + 47, CREAM)
        canvas.picture("eureka/deep/gem", middle - 10, y + 58)
        canvas.number(shaft.chest, middle + 2, y + 57, CREAM)
        self.draw_cursor(kind, False)

    def update(self) -> None:
        if not self.shafts:
            return
        if self.drawn_cursor is None and not self.is_looking:
            scenery.paint_lift(self.canvas, self.session.player.face, _SHAFT_X)
            self.paint_gallery(SAFE)
            self.paint_gallery(RICH)
        super().update()

    def draw_cursor(self, place: int, is_lit: bool) -> None:
        """A side at a time, as sending all that lies within would be slow."""
        if self.is_looking:
            return
        canvas = self.canvas
        x, y = _GALLERY_X[place], _GALLERY_Y
        colour, ink = (GOLD, INK) if is_lit else (CLAY, CREAM)
        canvas.patch(x, y, _GALLERY_WIDTH, 11, colour)
        canvas.text(_NAMES[place], x + _GALLERY_WIDTH // 2, y + 1, ink, CENTRED)
        canvas.patch(x, y, 2, _GALLERY_HEIGHT, colour)
        canvas.patch(x + _GALLERY_WIDTH - 2, y, 2, _GALLERY_HEIGHT, colour)
        canvas.patch(x, y + _GALLERY_HEIGHT - 1, _GALLERY_WIDTH, 1, colour)
        canvas.wipe_text(MIDDLE - 4, _SIGN_Y, 8, INK)
        canvas.glyph(GLYPH_LEFT + place, MIDDLE - 2, _SIGN_Y, GOLD)

    def describe(self) -> None:
        canvas = self.canvas
        canvas.patch(0, FLOOR_Y + 1, WIDTH, 19, INK)
        odds, prize = self.captions[self.cursor]
        canvas.text(odds, 3, FLOOR_Y + 1)
        canvas.text(prize, 3, FLOOR_Y + 11, LEAF)
        if self.is_looking:
            self.show_hints(_WORDS["dig"], BUTTON_WORDS["back"], _WORDS["other"])
        else:
            self.show_hints(_WORDS["dig"], _WORDS["map"], _WORDS["look"])

    def press(self, key: int) -> None:
        if not self.shafts:
            return
        if key == A:
            self.sound.play("handheld/start")
            self.saved.game = game = self.run.dig(self.shafts[self.cursor])
            game.flags = self.saved.flags & HINTED
            go_on(self.session, self.saved)
        elif key == B and not self.is_looking:
            self.session.show_map()
        elif key == B or key == SELECT and not self.is_looking:
            self.is_looking = key == SELECT
            self.stage.repaint()
        elif key in (LEFT, RIGHT, SELECT):
            self.cursor = RICH if key == RIGHT or key == SELECT and self.cursor == SAFE else SAFE
            self.sound.play("handheld/tick")
            if self.is_looking:
                self.stage.repaint()


def survey(run: Run) -> Job[list[tuple[Shaft, int]]]:
    """Both shafts and Petey's forecasts. They follow from the run, so nothing need be saved yet."""
    from eureka.advisor.forecast import forecast
    from eureka.advisor.weights import WEIGHTS_PATH

    weights = open(WEIGHTS_PATH, "rb")  # It closes when it is collected.
    shafts = []
    for kind in (SAFE, RICH):
        yield
        without_kit = yield from forecast(weights, make_level(run.chance(kind), run.depth)[0])
        shaft = run.shaft(kind, lambda _: without_kit)  # noqa: B023 - It is called at once.
        shafts.append((shaft, (yield from forecast(weights, shaft.setup))))
    return shafts
