"""The code that is on the screen, and the dig of the day.

A code is noticed as it is painted, so a screen that shows one need do nothing more.
"""

from __future__ import annotations

from collections import namedtuple
from typing import Any

# A code, the place of a row of pixels through its middle, and those pixels as they were painted.
_Sighting = namedtuple("_Sighting", ("code", "xs", "y", "pixels"))

_HALF_A_LINE = 4
_SHORTEST_CODE = 6
_DAILY_LEVELS = 10  # A newcomer can play any of the first ten.
_DAILY_SEEDS = 257_453  # Each of these has a code.
_DAILY_STRIDE = 104_729  # A prime, to spread the dates over the seeds.


class Sharing:
    """Make one once the game's modules can be imported. `levels` is the open levels.bin."""

    def __init__(self, levels: Any) -> None:
        from eureka import codes
        from eureka.game import marked
        from eureka.levels import Campaign

        self._codes, self._marked = codes, marked
        campaign = Campaign(levels)
        self._level_set, self._level_count = campaign.level_set, campaign.level_count
        self._sightings: list[_Sighting] = []

    def watch(self, canvas_class: Any) -> None:
        """From now on, look at all the text that the game paints."""
        paint = canvas_class.text

        def paint_and_look(
            canvas: Any, text: Any, x: int, y: int, *style: int, **named: int
        ) -> Any:
            end = paint(canvas, text, x, y, *style, **named)
            if code := self._code_in(text):
                xs = range(max(0, end - canvas.text_width(text)), min(end, canvas.bitmap.width))
                row = y + _HALF_A_LINE
                self._sightings.append(_Sighting(code, xs, row, _pixels(canvas, xs, row)))
            return end

        canvas_class.text = paint_and_look

    def on_screen(self, app: Any, date: str) -> dict[str, str] | None:
        """The newest `code` that is still there, with `date` and `score` if it is the day's."""
        while app and self._sightings:
            code, xs, y, pixels = self._sightings[-1]
            if _pixels(app.canvas, xs, y) == pixels:
                score = self._score_of_the_day(app, code, date)
                return {"code": code, "date": date, "score": score} if score else {"code": code}
            self._sightings.pop()
        return None

    def code_of_the_day(self, date: str) -> str:
        """`date` is written as 2027-01-31."""
        return self._codes.code_for(*self._dice_of_the_day(date), self._level_set)

    def _dice_of_the_day(self, date: str) -> tuple[int, int]:
        number = int(date.replace("-", ""))
        level = 1 + number % min(self._level_count, _DAILY_LEVELS)
        return level, number * _DAILY_STRIDE % _DAILY_SEEDS

    def _score_of_the_day(self, app: Any, code: str, date: str) -> str:
        """As the game marks it, if the code and the game that has just ended are both the day's."""
        dice = self._dice_of_the_day(date)
        in_code = self._codes.read_code(code, self._level_set)
        game = app.session and app.session.game
        if (
            in_code
            and in_code[:2] == dice
            and game
            and game.over
            and (game.level, game.seed) == dice
        ):
            return self._marked(game.score, game.flags)
        return ""

    def _code_in(self, text: object) -> str:
        codes = self._codes
        for word in text.split() if isinstance(text, str) else ():
            is_likely = len(word) >= _SHORTEST_CODE and word == word.upper()
            if is_likely and (codes.read_code(word, self._level_set) or codes.read_run_code(word)):
                return word
        return ""


def _pixels(canvas: Any, xs: range, y: int) -> list[int]:
    return [canvas.bitmap[x, y] for x in xs]
