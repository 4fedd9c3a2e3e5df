"""How a dig went, and after a miss, how the whole run did."""

from micropython import const

from eureka.game import FROM_CODE, HINTED, marked
from eureka.progress.deep_run import Depths
from eureka.screens.deep_dig import scenery
from eureka.screens.deep_dig.entry import go_on, load_run, save_run
from eureka.screens.deep_dig.scenery import FLOOR_Y, GROUND_Y, ROCK_WIDTH
from eureka.screens.views.scores import BigNumber, count_up, shower
from eureka.screens.views.sprites import CAPTION_Y, ICON_FLAG, ICON_WIDTH
from eureka.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, ORANGE, PEACH, SAND
from handheld.keys import SELECT, A, B
from handheld.layout import CENTRED, FLUSH_RIGHT, FOOTER_Y, HEADER_HEIGHT, WIDTH
from handheld.lights import FIERY, GOLDEN
from handheld.scene import Scene
from handheld.text import words
from tabletop.types import Animation, Task

_SHAFT_X = const(12)
_GALLERY_X = const(42)
_GALLERY_WIDTH = const(104)
_MIDDLE = _GALLERY_X + _GALLERY_WIDTH // 2
_BAR_X = _GALLERY_X + 8
_BAR_Y = const(62)
_BAR_WIDTH = const(88)
_FLAG_AT = const(62)  # Along the bar.
_BOULDER_SIZE = const(10)
_BOULDERS_X = (113, 121, 129)  # Along the part of the bar that is past the flag.
_BOULDER_Y = _BAR_Y - 1
_FALL = (52, 48, 40, 28, 14, 0, 3, 0)  # A boulder's height above the bar, step by step.
_MOST_GEMS_THROWN = const(6)
_VERDICT_Y = const(73)
_ENDING_X = const(100)  # The middle of its words.
_KIT_WIDTH = const(112)
_TRIUMPHS = ("deepest", "beat-friend")


class Outcome(Scene):
    session: GameSession
    drawn: BigNumber
    guard_ms = 300
    topic = "deep-dig"

    def __init__(self, app: App, is_seen: bool = False) -> None:
        super().__init__(app)
        self.is_seen = is_seen
        self.game = self.session.game
        self.target = self.session.targets[0]
        self.saved = saved = load_run(self.session)
        self.depth = saved.run.depth
        # The run itself goes on only in memory, until the player moves on.
        self.has_won = saved.finish(self.game, Depths(app.saves, self.session.player.number))
        app.saves.hurry()

    def paint(self) -> None:
        canvas = self.canvas
        canvas.clear(INK)
        canvas.text(self.session.title(), 3, 0, GOLD)
        scenery.paint_rock(canvas, self.depth, HEADER_HEIGHT, FLOOR_Y)
        scenery.paint_lift(canvas, self.session.player.face, _SHAFT_X)
        scenery.paint_gallery(canvas, _GALLERY_X, 25, _GALLERY_WIDTH, 64)
        canvas.fill(_BAR_X, _BAR_Y, _BAR_WIDTH, 6, CAVE)
        x = _BAR_X + _FLAG_AT
        canvas.stamp(Sheet("eureka/icons", ICON_WIDTH), ICON_FLAG, x - 1, _BAR_Y - 9)
        canvas.number(self.target, x + ICON_WIDTH, _BAR_Y - 10, PEACH)
        self.paint_footer()
        self.drawn = BigNumber(canvas, _MIDDLE, 32, INK)
        if self.is_seen:
            self.show_verdict()

    def think(self) -> Task:
        if not self.is_seen:
            self.is_seen = True
            self.stage.animate(count_up(self.app, self.game.score, self.show_score), guards=True)
            yield
            if self.game.mine.has_rockfall(self.game.round_start):
                self.stage.animate(self.rockfall(), guards=True)
                yield
            self.sound.play("eureka/dig-won" if self.has_won else "eureka/dig-lost")
            self.app.lights.sparkle(GOLDEN if self.has_won else FIERY, 20)
            self.show_verdict()
            if self.has_won:
                count = min(self.saved.run.chest, _MOST_GEMS_THROWN)
                self.stage.animate(shower(self.canvas, _MIDDLE, _BAR_Y, count))

    def rockfall(self) -> Animation:
        """Boulders drop onto the points past the flag, whose gems they have buried."""
        sheet = Sheet("eureka/deep/boulder", _BOULDER_SIZE)
        for x in _BOULDERS_X:
            sprite = self.canvas.add_sprite(sheet, 0, x, 0)
            for height in _FALL:
                sprite.y = _BOULDER_Y - height
                yield 30
            self.sound.play("eureka/lost-dice")
        yield 300

    def show_score(self, score: int) -> None:
        self.drawn.show(score)
        width = min(_BAR_WIDTH, _FLAG_AT * score // self.target)
        self.canvas.patch(_BAR_X, _BAR_Y, width, 6, LEAF if score >= self.target else ORANGE)

    def show_verdict(self) -> None:
        canvas, game, run = self.canvas, self.game, self.saved.run
        dug = game.mine.gems(game.round_start)
        facts = {"chest": run.chest, "dug": dug, "gems": run.chest + dug}
        depth = marked(run.depth, self.saved.flags)
        page = words("eureka/deep/outcome", short=self.target - game.score, depth=depth, **facts)
        verdict, standing, news = self.keys(dug)
        self.show_score(game.score)
        for x in _BOULDERS_X if news == "rockfall" else ():
            canvas.picture("eureka/deep/boulder", x, _BOULDER_Y)
        if self.has_won:
            x = canvas.text(page[verdict], _MIDDLE - 5, _VERDICT_Y, LEAF, CENTRED)
            canvas.picture("eureka/deep/gem", x + 1, _VERDICT_Y + 1)
            scenery.show_gems(canvas, run.gems)
        else:
            canvas.text(page[verdict], _MIDDLE, _VERDICT_Y, ORANGE, CENTRED)
        canvas.flush()
        canvas.text(page[standing], 3, FLOOR_Y + 1, CREAM)
        canvas.text(page[news], 3, CAPTION_Y - 1, LEAF if dug else PEACH)
        if self.has_won:
            self.show_hints(page["down"], page["map"], page["review"])
        else:
            self.show_hints(page["up"], "", page["review"])

    def keys(self, dug: int) -> tuple[str, str, str]:
        """For the verdict, how the run stands, and where the gems came from."""
        saved, game = self.saved, self.game
        if not self.has_won:
            return "boom" if game.mine.would_boom() else "short", "over", "missed"
        news = "rockfall" if game.mine.has_rockfall(game.round_start) else "dug" if dug else "chest"
        if saved.flags & FROM_CODE:
            return "cleared", "beyond" if saved.run.depth > saved.to_beat > 0 else "depth", news
        is_deepest = saved.run.depth > saved.best and not saved.flags & HINTED
        return "cleared", "deepest" if is_deepest else "depth", news

    def press(self, key: int) -> None:
        session = self.session
        if key == SELECT:
            self.stage.switch("eureka.screens.hint.Studying")
        elif key == A and not self.has_won:
            session.go_to("eureka.screens.deep_dig.outcome.RunEnding")
        elif key == A:
            save_run(session, self.saved)
            go_on(session, self.saved)
        elif key == B and self.has_won:
            session.show_map()


class RunEnding(Scene):
    """The run's depth and kit, beside a slice of all the rock that it went through."""

    session: GameSession
    music = "eureka/theme"
    guard_ms = 300
    topic = "deep-dig"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved = saved = load_run(self.session)
        self.depths = Depths(app.saves, self.session.player.number)
        if saved.game:
            saved.finish(saved.game, self.depths)

    def standing(self) -> str:
        """A key of eureka/deep/ending."""
        saved, best = self.saved, self.depths.unaided
        depth = saved.run.depth
        if saved.flags & FROM_CODE:
            if not saved.to_beat or saved.flags & HINTED:
                return "for-fun"
            lead = depth - saved.to_beat
            return "beat-friend" if lead > 0 else "lost-to-friend" if lead else "tied-friend"
        if saved.best < depth == best:
            return "deepest"
        if saved.flags & HINTED and depth > best:
            return "hinted"
        return "best" if best else "none"

    def paint(self) -> None:
        canvas = self.canvas
        depth, player = self.saved.run.depth, self.session.player
        facts = {"best": self.depths.unaided, "friend": self.saved.to_beat}
        page = words("eureka/deep/ending", stratum=scenery.stratum_name(depth), **facts)
        canvas.clear(INK)
        canvas.text(page["title" if scenery.stratum_at(depth) == depth else "beyond"], 3, 0, GOLD)
        canvas.picture("eureka/deep/pithead", 0, HEADER_HEIGHT)
        height = FOOTER_Y - GROUND_Y
        count = min(depth + 1, height // 3)
        for index in range(count):
            top = GROUND_Y + height * index // count
            bottom = GROUND_Y + height * (index + 1) // count
            scenery.paint_rock(canvas, depth + 1 - count + index, top, bottom, ROCK_WIDTH)
        scenery.paint_gallery(canvas, ROCK_WIDTH, GROUND_Y, WIDTH - ROCK_WIDTH, height)
        canvas.picture("faces/" + player.face, ROCK_WIDTH + 6, GROUND_Y + 4)
        canvas.text(page["depth"], ROCK_WIDTH + 36, GROUND_Y + 12, PEACH)
        BigNumber(canvas, _ENDING_X + 26, GROUND_Y + 7, INK).show(marked(depth, self.saved.flags))
        scenery.paint_kit(canvas, self.saved.run.kit, ROCK_WIDTH + 4, GROUND_Y + 30, _KIT_WIDTH)
        ink = GOLD if self.standing() in _TRIUMPHS else CREAM
        canvas.text(page[self.standing()], _ENDING_X, GROUND_Y + 52, ink, CENTRED)
        canvas.text(page["code"], _ENDING_X - 10, GROUND_Y + 63, SAND, FLUSH_RIGHT)
        canvas.text(self.saved.code(), _ENDING_X - 6, GROUND_Y + 63, CREAM)
        self.paint_footer()
        self.show_hints(page["table"], page["map"])

    def think(self) -> Task:
        if self.standing() in _TRIUMPHS:
            self.sound.play("eureka/deepest")
            self.app.lights.sparkle(GOLDEN, 30)
        yield

    def press(self, key: int) -> None:
        if key in (A, B):  # Until now, switching off has only brought the outcome back.
            self.app.saves.write(self.session.run_record(), b"")
        if key == A:
            self.session.go_to("eureka.screens.deep_dig.pithead.Pithead")
        elif key == B:
            self.session.show_map()
