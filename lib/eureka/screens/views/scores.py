"""Scores and medals shown off: the pieces that many screens use, then the result's scorecard."""

from micropython import const

from eureka.game import marked
from eureka.layers import UPPER_LAYERS
from eureka.mine import Mine
from eureka.progress.diary import UNKNOWN
from eureka.progress.results import Verdict
from eureka.screens.views.sprites import ICON_WIDTH
from eureka.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.canvas import Canvas
from handheld.colours import CAVE, CREAM, GOLD, INK, LEAF, ORANGE, PEACH, SAND
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, GLYPH_TICK, WIDTH
from handheld.lights import GOLDEN
from handheld.text import phrase, words
from tabletop.types import Animation, Callable

_NUMERAL_WIDTH = const(11)
MEDAL_WIDTH = const(28)
_GEM_SIZE = const(9)
_GEM_COLOURS = const(6)
_THROWS = ((-3, 9), (3, 10), (-1, 12), (5, 7), (-6, 8), (1, 8), (7, 10), (-8, 6))  # Across and up.
_SHOWER_STEPS = const(18)

# The scorecard.
_SCORE_X = const(86)  # Its middle.
_SCORE_Y = const(20)
_SCORE_WIDTH = 4 * _NUMERAL_WIDTH
_SCORE_HEIGHT = const(17)
_VERDICT_Y = const(41)
_MEDAL_X = const(124)
_MEDAL_Y = const(16)
_LINES_X = const(14)  # After each line's little picture.
_SUM_Y = const(56)
_STANDING_Y = const(66)
_PETEY_Y = const(76)
_DOFF_WIDTH = const(30)
_DOFF_Y = const(55)
_STEPS = const(20)
_MEDAL_DROP = (44, 38, 29, 17, 0, 5, 7, 5, 0, 2, 0)  # Its height above the shelf, step by step.
_TRIUMPHS = ("better-than-best", "best-unaided", "beat-friend")
_FANFARES = ("eureka/no-medal", "eureka/bronze", "eureka/silver", "eureka/gold")


def paint_score(
    canvas: Canvas, score: int | str, x: int, y: int, numerals: Sheet | None = None
) -> None:
    """In large numerals, centred on `x`, with any mark after them."""
    numerals = numerals or Sheet("eureka/numerals", _NUMERAL_WIDTH)
    digits = str(score)
    x -= len(digits.rstrip("*")) * _NUMERAL_WIDTH // 2
    for index, digit in enumerate(digits):
        canvas.stamp(numerals, "0123456789*".index(digit), x + index * _NUMERAL_WIDTH, y)


def breakdown(mine: Mine) -> str:
    page = words("eureka/campaign/board")
    if mine.would_boom():
        return page["boom"].format(mine.total())
    left = sum(mine.points(layer, mine.piles[layer]) for layer in range(UPPER_LAYERS))
    return page["sum"].format(left, mine.total() - left - mine.bonus(), mine.bonus())


def paint_targets(
    canvas: Canvas, targets: tuple[int, ...], score: int, x: int, y: int, pitch: int
) -> None:
    """A row of medals, each with the score that earns it."""
    icons = Sheet("eureka/icons", ICON_WIDTH)
    for index, target in enumerate(targets):
        left = x + index * pitch
        canvas.stamp(icons, index + 1, left, y)
        end = canvas.number(target, left + ICON_WIDTH + 1, y, LEAF if score >= target else PEACH)
        if score >= target:
            canvas.glyph(GLYPH_TICK, end, y, LEAF)


class BigNumber:
    """A place for a score in large numerals, centred on `x`, over the colour `paper`."""

    def __init__(self, canvas: Canvas, x: int, y: int, paper: int) -> None:
        self.canvas = canvas
        self.numerals = Sheet("eureka/numerals", _NUMERAL_WIDTH)
        self.x = x
        self.y = y
        self.paper = paper

    def show(self, score: int | str) -> None:
        left = self.x - _SCORE_WIDTH // 2
        self.canvas.patch(left, self.y, _SCORE_WIDTH, _SCORE_HEIGHT, self.paper)
        paint_score(self.canvas, score, self.x, self.y, self.numerals)


def count_up(app: App, score: int, show: Callable[[int], None]) -> Animation:
    """An animation that has `show` draw each number on the way from 0 to the score."""
    if score:
        for step in range(_STEPS + 1):
            app.sound.play("handheld/count", step)
            show(score * step // _STEPS)
            yield 35


def shower(canvas: Canvas, x: int, y: int, count: int) -> Animation:
    """An animation in which up to eight gems leap from a point, and fall off the screen."""
    sheet = Sheet("eureka/confetti", _GEM_SIZE)
    gems = [canvas.add_sprite(sheet, index % _GEM_COLOURS, x, y) for index in range(count)]
    for step in range(_SHOWER_STEPS):
        for gem, (across, up) in zip(gems, _THROWS):  # noqa: B905 - The board has no `strict`.
            gem.x += across
            gem.y += 2 * step - up
        yield 45


def award(app: App, score: int, rank: int) -> Animation:
    canvas = app.canvas
    number = BigNumber(canvas, _SCORE_X, _SCORE_Y, CAVE)
    yield from count_up(app, score, number.show)
    app.sound.play(_FANFARES[rank])
    if rank:
        app.lights.sparkle(GOLDEN, 10 * rank)
        sprite = canvas.add_sprite(Sheet("eureka/medals", MEDAL_WIDTH), rank - 1, _MEDAL_X, 0)
        for height in _MEDAL_DROP:
            sprite.y = _MEDAL_Y - height
            yield 40
        yield from shower(canvas, _MEDAL_X + 10, _MEDAL_Y + 18, 3 * rank - 1)


def doff(app: App) -> Animation:
    """Petey has been beaten, and takes his hat off to the winner."""
    app.sound.play("eureka/beat-petey")
    app.lights.sparkle(GOLDEN, 20)
    petey = app.canvas.add_sprite(Sheet("eureka/doff", _DOFF_WIDTH), 0, WIDTH, _DOFF_Y)
    for petey.x in range(WIDTH - 6, WIDTH - _DOFF_WIDTH - 6, -6):
        yield 35
    for petey[0] in (0, 1, 2):
        yield 160
    yield from shower(app.canvas, petey.x + 10, _DOFF_Y + 8, 6)


def show_verdict(session: GameSession, verdict: Verdict) -> None:
    canvas, game = session.app.canvas, session.game
    code, rank = verdict.code, verdict.rank
    page = words("eureka/campaign/result")
    canvas.text(code, BADGE_X - 1, 0, CREAM, FLUSH_RIGHT)
    canvas.text(page["code"], BADGE_X - 4 - canvas.text_width(code), 0, SAND, FLUSH_RIGHT)
    BigNumber(canvas, _SCORE_X, _SCORE_Y, CAVE).show(marked(game.score, game.flags))
    key = "boom" if game.mine.would_boom() else "for-fun" if rank is None else f"medal-rank-{rank}"
    canvas.text(page[key], _SCORE_X, _VERDICT_Y, GOLD if rank else ORANGE, CENTRED)
    if rank:
        canvas.stamp(Sheet("eureka/medals", MEDAL_WIDTH), rank - 1, _MEDAL_X, _MEDAL_Y)
    canvas.flush()
    canvas.text(breakdown(game.mine), _LINES_X, _SUM_Y, PEACH)
    key, score = verdict.standing
    ink = GOLD if key in _TRIUMPHS else PEACH
    canvas.text(phrase("eureka/campaign/standing", key).format(score), _LINES_X, _STANDING_Y, ink)
    targets = session.targets
    if rank is not None and rank < len(targets):  # The next medal, and what it takes.
        canvas.stamp(Sheet("eureka/icons", ICON_WIDTH), rank + 1, WIDTH - 30, _STANDING_Y)
        canvas.number(targets[rank], WIDTH - 1, _STANDING_Y, SAND, FLUSH_RIGHT)


def show_petey(session: GameSession, petey: int, counts: bool) -> bool:
    """Say what he scored, and return whether that is a win to brag of."""
    app, lead = session.app, session.game.score - petey
    key, ink, count = "scored" if lead else "tie", CREAM, 0
    if petey == UNKNOWN:
        key, ink = "thinking", SAND
    elif lead > 0 and counts:
        from handheld.wins import Wins

        key, ink = "won", LEAF
        count = Wins(app.saves).between(session.player.number, "petey")
    app.canvas.wipe_text(_LINES_X, _PETEY_Y, WIDTH, INK)
    text = words("eureka/campaign/petey", score=petey, count=count)[key]
    app.canvas.text(text, _LINES_X, _PETEY_Y, ink)
    return key == "won"
