"""Codes: typing a friend's, and the player's own recent ones."""

from micropython import const

from eureka.codes import ALPHABET, LONGEST_CODE, hyphenated, read_code, read_run_code
from eureka.game import FROM_CODE, Game, marked
from eureka.progress.diary import RECENT, UNKNOWN, Dig
from eureka.screens import starts
from eureka.session import GameSession
from handheld.app import App
from handheld.canvas import Caption
from handheld.colours import CAVE, PEACH, SAND
from handheld.layout import FLUSH_RIGHT, HEADER_HEIGHT, WIDTH
from handheld.prose import Prose
from handheld.scene import BUTTON_WORDS
from handheld.screens.menu import Menu
from handheld.text import words
from tabletop.types import Task

_WORDS = words("eureka/campaign/codes")
_LIST_Y = const(41)
_ROWS = const(6)
_CAPTION_Y = const(109)
# A level's code and a run's are typed apart, as a slip of one letter can turn one into the other.
_TYPE_RUN = const(1)
_FIRST_RECENT = const(2)


class Codes(Menu):
    """A `link` is a code that came from outside, to be played at once."""

    session: GameSession
    drawn: Caption
    music = "eureka/theme"
    topic = "codes"

    def __init__(self, app: App, link: str | None = None, cursor: int = 0) -> None:
        super().__init__(app, 4, _LIST_Y, WIDTH - 8, _ROWS)
        self.link = link
        self.cursor = cursor
        self.levels = levels = self.session.campaign()
        recent = self.session.diary().digs[:RECENT]
        digs = [dig for dig in recent if dig.level_set == levels.level_set]
        self.items = [(_WORDS["type"], self.ask), (_WORDS["type-run"], self.ask)]
        self.items += [(dig.code(), self.play_again) for dig in digs]
        self.digs = digs
        self.labels = ["", ""] + [_WORDS["level"].format(dig.level) for dig in digs]
        self.captions = [_WORDS["about-typing"], _WORDS["about-typing-run"]]
        self.captions += [caption(dig) for dig in digs]

    def paint(self) -> None:
        canvas = self.canvas
        self.paint_page(_WORDS["title"])
        canvas.picture("eureka/post", 0, HEADER_HEIGHT)
        if not self.digs:
            Prose(canvas, _WORDS["none-yet"], WIDTH - 20, 45).paint(14, _LIST_Y + 28, PEACH)
        self.drawn = Caption(canvas, 4, _CAPTION_Y, CAVE)

    def decorate(self, index: int, y: int) -> None:
        self.canvas.text(self.labels[index], WIDTH - 7, y, PEACH, FLUSH_RIGHT)

    def describe(self) -> None:
        self.drawn.show(self.captions[self.cursor], SAND)
        action = _WORDS["play"] if self.cursor >= _FIRST_RECENT else BUTTON_WORDS["choose"]
        self.show_hints(action, _WORDS["map"])

    def think(self) -> Task:
        dice = self.read(self.link, True) or self.read(self.link, False) if self.link else None
        if dice:
            self.start(*dice)
        elif self.link is not None:
            self.stage.ask("eureka/campaign/bad-link")
        yield

    def back(self) -> None:
        self.session.show_map()

    def ask(self) -> None:
        is_run = self.cursor == _TYPE_RUN
        page = words("eureka/campaign/type-run" if is_run else "eureka/campaign/type-code")

        def accept(code: str) -> str:
            dice = self.read(code, is_run)
            if not dice:
                return page["no-such-code"]
            self.stage.close()
            self.start(*dice)
            return ""

        keys = (ALPHABET, LONGEST_CODE, hyphenated)
        self.stage.open("handheld.screens.naming.Keyboard", page, *keys, accept)

    def read(self, code: str, is_run: bool) -> tuple[int, int, int] | None:
        """The level, the seed and what to beat. A run of the Deep Dig has the level 0."""
        if is_run:
            run = read_run_code(code)
            return (0, run[0], run[1]) if run else None
        dice = read_code(code, self.levels.level_set)
        return dice if dice and dice[0] <= self.levels.level_count else None

    def play_again(self) -> None:
        dig = self.digs[self.cursor - _FIRST_RECENT]
        self.start(dig.level, dig.seed, dig.to_beat)

    def start(self, number: int, seed: int, to_beat: int) -> None:
        session = self.session
        if not number:
            from eureka.screens.deep_dig.entry import offer_run

            offer_run(session, seed, FROM_CODE, to_beat)
            return
        level = self.levels.level(number)
        game = Game(level.setup, seed, number, self.levels.level_set)
        game.flags = FROM_CODE
        begun = session.diary().unfinished(session.record, session.decode)
        if begun and (begun.level_set, begun.level, begun.seed) == (game.level_set, number, seed):
            session.resume()
        else:
            terms = (game, level.targets, to_beat)
            starts.offer(session, session.player, lambda: starts.challenge(session, *terms))


def caption(dig: Dig) -> str:
    if dig.score == UNKNOWN:
        return _WORDS["to-beat" if dig.to_beat else "unplayed"].format(score=dig.to_beat)
    score = marked(dig.score, dig.flags)
    line = _WORDS["yours" if dig.petey == UNKNOWN else "with-petey"]
    return line.format(score=score, petey=dig.petey)
