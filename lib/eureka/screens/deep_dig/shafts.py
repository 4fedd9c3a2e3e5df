"""Before each dig the lift goes down, and the player picks one of two shafts."""

from __future__ import annotations

from micropython import const

from eureka.deep_dig import NO_GIFT, RICH, SAFE, SPARE_DIE
from eureka.game import HINTED
from eureka.layers import LAYERS
from eureka.mine import Mine
from eureka.screens.advice import WEIGHTS_PATH
from eureka.screens.deep_dig import scenery
from eureka.screens.deep_dig.entry import go_on
from eureka.screens.deep_dig.scenery import FACE_SIZE, FLOOR_Y, GIFT_WIDTH
from eureka.screens.views import sprites
from handheld.art import Sheet
from handheld.colours import CLAY, CREAM, GOLD, INK, LEAF, SAND
from handheld.keys import LEFT, RIGHT, SELECT, A, B
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, GLYPH_LEFT, HEADER_HEIGHT, MIDDLE, WIDTH
from handheld.scene import BUTTON_WORDS, Chooser
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from eureka.deep_dig import Run, Shaft
    from eureka.progress.deep_run import SavedRun
    from eureka.session import GameSession
    from handheld.app import App

_WORDS = words("eureka/deep/shafts")
_NAMES = (_WORDS["safe"], _WORDS["rich"])
_SHAFT_X = MIDDLE - scenery.SHAFT_WIDTH // 2
_GALLERY_X = (3, 95)
_GALLERY_Y = const(25)
_GALLERY_WIDTH = const(62)
_GALLERY_HEIGHT = const(69)
_SIGN_Y = const(80)  # In the shaft, under the lift.
_ROOM = const(57)  # For the row of sidekicks.
_SIDEKICK_SPRITES = {
    "diana": sprites.DYNAMITE,
    "rocky": sprites.BOULDER,
    "larry": sprites.LANTERN_SPACE,
    "maggie": sprites.BIRD_SPACE,
    "dottie": sprites.GEM + 5,
    "flo": sprites.WATER,
}


class Shafts(Chooser):
    session: GameSession
    guard_ms = 300

    def __init__(self, app: App, saved: SavedRun) -> None:
        super().__init__(app)
        self.saved = saved
        self.run = saved.run
        self.is_looking = False  # At the board of the shaft under the cursor.
        self.shafts: list[Shaft] = []
        self.odds: list[str] = []
        self.gifts: list[str] = []

    def think(self) -> Iterator[None]:
        for shaft, score in (yield from self.stage.borrow(survey, self.run)):
            self.shafts.append(shaft)
            self.odds.append(_WORDS["expects"].format(target=shaft.target, score=score))
            self.gifts.append(describe(shaft.gift))
        self.sound.play("eureka/lift")
        lift = scenery.lower_lift(self.canvas, self.session.player.face, _SHAFT_X)
        self.stage.animate(lift, guards=True)

    def paint(self) -> None:
        canvas = self.canvas
        depth = self.run.depth
        if self.is_looking:
            from eureka.screens.views.mine_view import MineView

            MineView(canvas, Mine(self.shafts[self.cursor].setup)).paint()
            canvas.text(_NAMES[self.cursor], 34, 0, CREAM)
        else:
            canvas.clear(INK)
            scenery.paint_rock(canvas, max(0, depth - 1), HEADER_HEIGHT, HEADER_HEIGHT + 1)
            scenery.paint_rock(canvas, depth, HEADER_HEIGHT + scenery.ROCK_HEIGHT, FLOOR_Y)
            scenery.paint_rock(canvas, depth, HEADER_HEIGHT + 5, HEADER_HEIGHT + 6)
            scenery.paint_shaft(canvas, _SHAFT_X, HEADER_HEIGHT, FLOOR_Y, HEADER_HEIGHT)
        canvas.text(_WORDS["title"].format(depth + 1), 3, 0, GOLD)
        self.paint_gifts()
        self.paint_footer()
        if not self.shafts:
            canvas.text(_WORDS["going-down"].format(scenery.stratum_name(depth)), 3, FLOOR_Y + 1)

    def paint_gifts(self) -> None:
        """Those carried down, which are already part of both shafts."""
        canvas, run = self.canvas, self.run
        x = BADGE_X - 1
        for index, count in ((1, bin(run.dotties).count("1")), (0, run.spare_dice)):
            if count:
                x -= GIFT_WIDTH
                canvas.stamp(Sheet("eureka/deep/gifts", GIFT_WIDTH), index, x, 0)
                canvas.number(count, x, 0, CREAM, FLUSH_RIGHT)
                x -= canvas.text_width(str(count)) + 4
        label = "carrying" if run.dotties or run.spare_dice else "no-gifts"
        canvas.text(_WORDS[label], x, 0, SAND, FLUSH_RIGHT)

    def paint_gallery(self, kind: int) -> None:
        canvas = self.canvas
        shaft = self.shafts[kind]
        x, y = _GALLERY_X[kind], _GALLERY_Y
        middle = x + _GALLERY_WIDTH // 2
        scenery.paint_gallery(canvas, x, y, _GALLERY_WIDTH, _GALLERY_HEIGHT)
        for index, name in enumerate(shaft.pair):
            canvas.picture(
                "faces/" + name, middle - FACE_SIZE - 1 + index * (FACE_SIZE + 2), y + 12
            )
        self.paint_sidekicks(shaft, middle, y + 37)
        icons = Sheet("eureka/icons", sprites.ICON_WIDTH)
        canvas.stamp(icons, sprites.ICON_FLAG, x + 5, y + 48)
        canvas.number(shaft.target, x + 15, y + 48, GOLD)
        canvas.stamp(icons, sprites.ICON_CART, x + 36, y + 48)
        canvas.number(shaft.setup.dice, x + 47, y + 48, CREAM)
        if shaft.gift == NO_GIFT:
            canvas.text(_WORDS["no-gift"], middle, y + 58, SAND, CENTRED)
        else:
            left = canvas.text(_WORDS["gift"], middle - 6, y + 58, LEAF, CENTRED) + 2
            gifts = Sheet("eureka/deep/gifts", GIFT_WIDTH)
            canvas.stamp(gifts, 0 if shaft.gift == SPARE_DIE else 1, left, y + 58)
        self.draw_cursor(kind, False)

    def paint_sidekicks(self, shaft: Shaft, middle: int, y: int) -> None:
        """A sprite for each, but for the Dotties that were carried down. They may overlap."""
        row = sorted(
            _SIDEKICK_SPRITES[name]
            for layer in range(LAYERS)
            for name in shaft.setup.sidekicks_on(layer)
            if name != "dottie" or not self.run.dotties >> layer & 1
        )
        width = sprites.SPACE_WIDTH
        sheet = Sheet("eureka/spaces", width)
        pitch = min(width + 1, (_ROOM - width) // (len(row) - 1))
        left = middle - (pitch * (len(row) - 1) + width) // 2
        for index, sprite in enumerate(row):
            self.canvas.fill(left + index * pitch - 1, y, width, 10, INK)
            self.canvas.stamp(sheet, sprite, left + index * pitch, y)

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
        colour = GOLD if is_lit else CLAY
        canvas.patch(x, y, _GALLERY_WIDTH, 11, colour)
        canvas.text(
            _NAMES[place], x + _GALLERY_WIDTH // 2, y + 1, INK if is_lit else CREAM, CENTRED
        )
        canvas.patch(x, y, 2, _GALLERY_HEIGHT, colour)
        canvas.patch(x + _GALLERY_WIDTH - 2, y, 2, _GALLERY_HEIGHT, colour)
        canvas.patch(x, y + _GALLERY_HEIGHT - 1, _GALLERY_WIDTH, 1, colour)
        canvas.wipe_text(MIDDLE - 4, _SIGN_Y, 8, INK)
        canvas.glyph(GLYPH_LEFT + place, MIDDLE - 2, _SIGN_Y, GOLD)

    def describe(self) -> None:
        canvas = self.canvas
        canvas.patch(0, FLOOR_Y + 1, WIDTH, 19, INK)
        canvas.text(self.odds[self.cursor], 3, FLOOR_Y + 1)
        canvas.text(self.gifts[self.cursor], 3, FLOOR_Y + 11, LEAF if self.cursor else SAND)
        if self.is_looking:
            self.show_hints(_WORDS["dig"], BUTTON_WORDS["back"], _WORDS["other"])
        else:
            self.show_hints(_WORDS["dig"], _WORDS["map"], _WORDS["look"])

    def help_topic(self) -> str:
        return "deep-dig"

    def press(self, key: int) -> None:
        if not self.shafts:
            return
        if key == A:
            self.sound.play("handheld/start")
            self.saved.game = game = self.run.choose(self.cursor)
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


def survey(run: Run) -> Generator[None, None, list[tuple[Shaft, int]]]:
    """Both shafts and Petey's forecasts. They follow from the run, so nothing need be saved yet."""
    from eureka.advisor.forecast import forecast
    from eureka.advisor.network import Weights

    weights = Weights(open(WEIGHTS_PATH, "rb"))  # The file closes when it is collected.
    yield from run.survey(lambda setup: forecast(weights, setup))
    shafts = []
    for kind in (SAFE, RICH):
        shaft = run.shaft(kind)
        yield
        shafts.append((shaft, forecast(weights, shaft.setup)))
        yield
    return shafts


def describe(gift: int) -> str:
    if gift < LAYERS:
        return _WORDS["about-double"].format(scenery.layer_name(gift))
    return _WORDS["about-die" if gift == SPARE_DIE else "about-no-gift"]
