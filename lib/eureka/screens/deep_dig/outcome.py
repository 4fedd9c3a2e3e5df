"""How a dig went, and after a miss, how the whole run did."""

from __future__ import annotations

from micropython import const

from eureka.deep_dig import NO_GIFT, SPARE_DIE
from eureka.game import FROM_CODE, HINTED
from eureka.progress.deep_run import SavedRun
from eureka.progress.depths import Depths
from eureka.screens.deep_dig import scenery
from eureka.screens.deep_dig.entry import go_on, save_run
from eureka.screens.deep_dig.scenery import FLOOR_Y, GROUND_Y, ROCK_WIDTH
from eureka.screens.views.scores import BigNumber, count_up
from eureka.screens.views.sprites import CAPTION_Y, ICON_FLAG, ICON_WIDTH
from handheld.art import Sheet
from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, ORANGE, PEACH, SAND
from handheld.keys import SELECT, A, B
from handheld.layout import CENTRED, FLUSH_RIGHT, FOOTER_Y, HEADER_HEIGHT, WIDTH
from handheld.lights import FIERY, GOLDEN
from handheld.scene import Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from eureka.session import GameSession
    from handheld.app import App

_WORDS = words("eureka/deep/outcome")
_SHAFT_X = const(12)
_GALLERY_X = const(42)
_GALLERY_WIDTH = const(104)
_MIDDLE = _GALLERY_X + _GALLERY_WIDTH // 2
_BAR_X = _GALLERY_X + 8
_BAR_Y = const(62)
_BAR_WIDTH = const(88)
_FLAG_AT = const(62)  # Along the bar.
_VERDICT_Y = const(73)
_ENDING_X = const(100)  # The middle of its words.
_TRIUMPHS = ("deepest", "beat-friend")


class Outcome(Scene):
    session: GameSession
    drawn: BigNumber
    guard_ms = 300

    def __init__(self, app: App, is_seen: bool = False) -> None:
        super().__init__(app)
        self.is_seen = is_seen
        self.game = self.session.game
        self.target = self.session.targets[0]
        self.saved = saved = SavedRun.from_bytes(self.session.run)
        self.depth = saved.run.depth
        self.gift = saved.run.shaft(saved.run.chosen).gift
        # The run itself goes on only in memory, until the player moves on.
        saved.finish(self.game, Depths(app.saves, self.session.player.number))
        app.saves.hurry()
        self.has_won = not saved.run.over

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

    def think(self) -> Iterator[None]:
        if not self.is_seen:
            self.is_seen = True
            self.stage.animate(count_up(self.app, self.game.score, self.show_score), guards=True)
            yield
            self.sound.play("eureka/dig-won" if self.has_won else "eureka/dig-lost")
            self.app.lights.sparkle(GOLDEN if self.has_won else FIERY, 20)
            self.show_verdict()

    def show_score(self, score: int) -> None:
        self.drawn.show(score)
        width = min(_BAR_WIDTH, _FLAG_AT * score // self.target)
        self.canvas.patch(_BAR_X, _BAR_Y, width, 6, LEAF if score >= self.target else ORANGE)

    def show_verdict(self) -> None:
        canvas = self.canvas
        self.show_score(self.game.score)
        key = "cleared" if self.has_won else "boom" if self.game.mine.would_boom() else "short"
        verdict = _WORDS[key].format(self.target - self.game.score)
        has_gift = self.has_won and self.gift != NO_GIFT
        x = _MIDDLE - 6 if has_gift else _MIDDLE
        x = canvas.text(verdict, x, _VERDICT_Y, LEAF if self.has_won else ORANGE, CENTRED)
        if has_gift:
            gifts = Sheet("eureka/deep/gifts", scenery.GIFT_WIDTH)
            canvas.stamp(gifts, 0 if self.gift == SPARE_DIE else 1, x + 3, _VERDICT_Y)
        canvas.flush()
        standing, news = self.captions()
        canvas.text(standing, 3, FLOOR_Y + 1, CREAM)
        canvas.text(news, 3, CAPTION_Y - 1, LEAF if has_gift else PEACH)
        if self.has_won:
            self.show_hints(_WORDS["down"], _WORDS["map"], _WORDS["review"])
        else:
            self.show_hints(_WORDS["up"], "", _WORDS["review"])

    def captions(self) -> tuple[str, str]:
        if not self.has_won:
            return _WORDS["over"], _WORDS["missed"]
        saved = self.saved
        depth = saved.run.depth
        if saved.flags & HINTED:
            key = "hinted"
        elif saved.flags & FROM_CODE:
            key = "beyond" if depth > saved.to_beat > 0 else "depth"
        else:
            key = "deepest" if depth > saved.best else "depth"
        if self.gift == NO_GIFT:
            news = _WORDS["no-gift"].format(scenery.stratum_name(depth))
        elif self.gift == SPARE_DIE:
            news = _WORDS["die"]
        else:
            news = _WORDS["double"].format(scenery.layer_name(self.gift))
        return _WORDS[key].format(depth=depth), news

    def help_topic(self) -> str:
        return "deep-dig"

    def press(self, key: int) -> None:
        session = self.session
        if key == SELECT:
            self.stage.switch("eureka.screens.hint.Studying")
        elif key == A and not self.has_won:
            session.go_to("eureka.screens.deep_dig.outcome.RunEnding", self.saved)
        elif key in (A, B) and self.has_won:
            save_run(session, self.saved)
            go_on(session, self.saved if key == A else None)


class RunEnding(Scene):
    """The run's depth, beside a slice of all the rock that it went through."""

    session: GameSession
    guard_ms = 300

    def __init__(self, app: App, saved: SavedRun) -> None:
        super().__init__(app)
        self.saved = saved
        app.saves.write(self.session.run_record(), b"")  # A cut only brings the outcome back.
        self.depths = Depths(app.saves, self.session.player.number)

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
        best, friend = self.depths.unaided, self.saved.to_beat
        page = words("eureka/deep/ending", player=player.name, best=best, friend=friend)
        canvas.clear(INK)
        canvas.text(page["title"], 3, 0, GOLD)
        canvas.picture("eureka/deep/pithead", 0, HEADER_HEIGHT)
        height = FOOTER_Y - GROUND_Y
        count = min(depth + 1, height // 3)
        for index in range(count):
            top = GROUND_Y + height * index // count
            bottom = GROUND_Y + height * (index + 1) // count
            scenery.paint_rock(canvas, depth + 1 - count + index, top, bottom, ROCK_WIDTH)
        scenery.paint_gallery(canvas, ROCK_WIDTH, GROUND_Y, WIDTH - ROCK_WIDTH, height)
        canvas.picture("faces/" + player.face, ROCK_WIDTH + 10, GROUND_Y + 7)
        canvas.text(page["depth"], _ENDING_X + 16, GROUND_Y + 4, PEACH, CENTRED)
        BigNumber(canvas, _ENDING_X + 16, GROUND_Y + 16, INK).show(depth)
        reached = page["reached"] + " " + scenery.stratum_name(depth)
        canvas.text(reached, _ENDING_X, GROUND_Y + 38, PEACH, CENTRED)
        ink = GOLD if self.standing() in _TRIUMPHS else CREAM
        canvas.text(page[self.standing()], _ENDING_X, GROUND_Y + 49, ink, CENTRED)
        canvas.text(page["code"], _ENDING_X - 10, GROUND_Y + 62, SAND, FLUSH_RIGHT)
        canvas.text(self.depths.code.decode(), _ENDING_X - 6, GROUND_Y + 62, CREAM)
        self.paint_footer()
        self.show_hints(page["table"], page["map"])

    def think(self) -> Iterator[None]:
        if self.standing() in _TRIUMPHS:
            self.sound.play("eureka/deepest")
            self.app.lights.sparkle(GOLDEN, 30)
        yield

    def help_topic(self) -> str:
        return "deep-dig"

    def press(self, key: int) -> None:
        if key == A:
            self.session.go_to("eureka.screens.deep_dig.pithead.Pithead")
        elif key == B:
            self.session.show_map()
