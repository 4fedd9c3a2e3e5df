"""Between digs, gems buy help for the rest of the run. A purchase can be undone in the shop."""

from micropython import const

from eureka.deep_dig import HELP, carried, partners
from eureka.screens.deep_dig import scenery
from eureka.screens.deep_dig.entry import go_on, load_run, save_run
from eureka.screens.deep_dig.scenery import KIT_SIZE
from eureka.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, ORANGE, PEACH, SAND
from handheld.keys import LEFT, RIGHT, A, B
from handheld.layout import CENTRED, HEADER_HEIGHT, LINE, WIDTH
from handheld.scene import Chooser
from handheld.text import phrase, words
from tabletop.types import Animation

_WORDS = words("eureka/deep/shop")
_WARES_X = (12, 52, 92)
_LIFT_X = const(142)
_WARE_Y = const(19)
_TAG_Y = const(42)
_TAG_WIDTH = const(32)
_TEXT_Y = const(55)
_KIT_Y = const(96)
_FALL = (0, -3, -4, -3, 2, 10, 22, 38, 58, 77)  # From the counter into the kit.


class KitShop(Chooser):
    """The cursor's places are the wares, and then the lift."""

    session: GameSession
    drawn: Sheet  # The gem on the price tags.
    music = "eureka/shop"
    guard_ms = 300
    topic = "deep-shop"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved = load_run(self.session)
        self.run = self.saved.run
        self.wares = carried(self.run.wares)
        self.lift = len(self.wares)
        self.cursor = self.first_affordable()

    def first_affordable(self) -> int:
        """The place of a ware still to be bought, or else the lift's."""
        for place, number in enumerate(self.wares):
            if not self.run.has(number) and self.run.can_trade(number):
                return place
        return self.lift

    def paint(self) -> None:
        canvas = self.canvas
        canvas.clear(INK)
        canvas.text(_WORDS["title"], 3, 0, GOLD)
        canvas.picture("faces/" + self.session.player.face, _LIFT_X - 12, HEADER_HEIGHT + 7)
        canvas.picture("eureka/deep/cage", _LIFT_X - 14, HEADER_HEIGHT)
        self.paint_footer()

    def update(self) -> None:
        if self.drawn_cursor is None:
            self.show_stock()
        super().update()

    def show_stock(self) -> None:
        """Draw all that a trade changes, and word each place once for the cursor's sake."""
        canvas, run = self.canvas, self.run
        scenery.show_gems(canvas, run.gems)
        canvas.flush()
        canvas.picture("eureka/deep/stall", 0, HEADER_HEIGHT)
        self.drawn = Sheet("eureka/deep/gem", scenery.GEM_WIDTH)
        self.labels = [self.label(number) for number in self.wares] + [words("eureka/deep/lift")]
        self.prices = [run.price(number) for number in self.wares]
        for place, number in enumerate(self.wares):
            if not run.has(number):
                canvas.picture("eureka/kit/" + HELP[number].name, _WARES_X[place], _WARE_Y)
        for place in range(len(self.labels)):
            self.draw_cursor(place, False)
        canvas.patch(0, _KIT_Y - 1, WIDTH, KIT_SIZE + 2, CAVE)
        scenery.paint_kit(canvas, run.kit, 2, _KIT_Y, WIDTH - 4)
        if not run.kit:
            canvas.text(_WORDS["no-kit"], WIDTH // 2, _KIT_Y + 5, SAND, CENTRED)

    def label(self, number: int) -> dict[str, str]:
        run, kind = self.run, HELP[number]
        label = words("eureka/kit/" + kind.name, dice=kind.dice, points=kind.points)
        in_kit = [other for other in partners(number) if run.has(other)]
        for other in (in_kit or partners(number))[:1]:
            key = "match" if in_kit else "tip"
            label[key] = _WORDS[key].format(phrase("eureka/kit/" + HELP[other].name, "name"))
        if run.can_trade(number):
            label["action"] = _WORDS["put-back" if run.has(number) else "buy"]
        else:
            label["short"] = _WORDS["short"].format(run.price(number) - run.gems)
        return label

    def draw_cursor(self, place: int, is_lit: bool) -> None:
        canvas = self.canvas
        x = _LIFT_X if place == self.lift else _WARES_X[place] + KIT_SIZE // 2
        canvas.patch(x - _TAG_WIDTH // 2, _TAG_Y, _TAG_WIDTH, LINE + 1, GOLD if is_lit else CAVE)
        if place == self.lift or self.run.has(self.wares[place]):
            tag = _WORDS["down" if place == self.lift else "yours"]
            canvas.text(tag, x + 1, _TAG_Y, INK if is_lit else LEAF, CENTRED)
        else:
            ink = INK if is_lit else SAND if "short" in self.labels[place] else CREAM
            canvas.stamp(self.drawn, 0, x - 11, _TAG_Y + 1)
            canvas.number(self.prices[place], x + 1, _TAG_Y, ink)

    def describe(self) -> None:
        canvas, label = self.canvas, self.labels[self.cursor]
        canvas.patch(0, _TEXT_Y, WIDTH, _KIT_Y - 1 - _TEXT_Y, INK)
        x = canvas.text(label["name"], 3, _TEXT_Y, GOLD)
        canvas.text(label.get("short", ""), x + 6, _TEXT_Y, ORANGE)
        canvas.text(label["first"], 3, _TEXT_Y + 10, CREAM)
        canvas.text(label["second"], 3, _TEXT_Y + 19, CREAM)
        canvas.text(label.get("tip", ""), 3, _TEXT_Y + 29, PEACH)
        canvas.text(label.get("match", ""), 3, _TEXT_Y + 29, LEAF)
        self.show_hints(label.get("action", ""), _WORDS["map"])

    def press(self, key: int) -> None:
        if key in (LEFT, RIGHT):
            self.cursor = (self.cursor + (1 if key == RIGHT else -1)) % len(self.labels)
            self.sound.play("handheld/tick")
        elif key == B:
            self.session.show_map()
        elif key == A and self.cursor == self.lift:
            self.run.wares = 0
            save_run(self.session, self.saved)
            go_on(self.session, self.saved)
        elif key == A:
            self.trade(self.wares[self.cursor])

    def trade(self, number: int) -> None:
        if not self.run.can_trade(number):
            self.sound.play("handheld/refuse")
            return
        self.run.trade(number)
        save_run(self.session, self.saved)
        self.drawn_cursor = None
        if self.run.has(number):
            self.sound.play("eureka/buy")
            self.stage.animate(self.drop_in(number, _WARES_X[self.cursor]), guards=True)
            if self.first_affordable() == self.lift:
                self.cursor = self.lift
        else:
            self.sound.play("handheld/undo")

    def drop_in(self, number: int, x: int) -> Animation:
        sheet = Sheet("eureka/kit/" + HELP[number].name, KIT_SIZE)
        sprite = self.canvas.add_sprite(sheet, 0, x, _WARE_Y)
        for fall in _FALL:
            sprite.y = _WARE_Y + fall
            yield 35
