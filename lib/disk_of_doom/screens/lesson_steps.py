"""The first lesson: a few turns against Dozy on the real field, with Sniffer saying what to do.

The session keeps the lesson, and so this module. It must not import the screens that play it.
"""

from __future__ import annotations

from micropython import const

from disk_of_doom import verbs
from disk_of_doom.cards import BICYCLE, DISK_PART, POCKET_CHANGE, RING, TRASH
from disk_of_doom.game import Game
from disk_of_doom.position import DOWN, EASY, PERSON, RIGHT
from disk_of_doom.rules import aimed
from handheld.lesson import READ_ONLY, Lesson

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App

_PLANTED = ((0, RING), (1, TRASH), (6, DISK_PART))  # A square, and its top tile.


def start_lesson(app: App, profile: int) -> None:
    game = Game(0, (PERSON, EASY), first=0, begin=False)
    for square, tile in _PLANTED:
        game.soil[game.place(square)] = tile
    game.pile = [POCKET_CHANGE] * len(game.pile)  # No surprises while learning.
    game.players[0].cash = 0  # So that the Bicycle takes a sale.
    game.players[0].profile = profile
    game.begin()
    steps = (
        ("goal", "", READ_ONLY),
        ("scan", "first-scan", verbs.SCAN),
        ("dig", "dig", verbs.DIG),
        ("points", "end-turn", verbs.END_TURN),
        ("shop", "sell", aimed(verbs.SELL, RING)),
        ("", "buy", aimed(verbs.BUY, BICYCLE)),
        ("move", "right", aimed(verbs.STEP, RIGHT)),
        ("", "scan", verbs.SCAN),
        ("trash", "down", aimed(verbs.STEP, DOWN)),
        ("", "end-turn", verbs.END_TURN),
        ("gamble", "gamble", verbs.DIG),
        ("pack", "", READ_ONLY),
        ("done", "", READ_ONLY),
    )
    scene = "disk_of_doom.screens.lesson.LessonPlay"
    app.session.start(
        game, _SniffersLesson(app, scene, "disk_of_doom/lesson", steps, app.session.leave)
    )


class _SniffersLesson(Lesson):
    def tell(self, page: str) -> None:
        self.app.stage.open("disk_of_doom.screens.lesson.LessonPage", page)
