"""What the benchmark plays. A scene starts on a new PyGamer, at rest on its first screen."""

from collections import deque
from itertools import islice

from bench.probe import Probe
from disk_of_doom.cards import BICYCLE, THERMOS, WORK_GLOVES
from disk_of_doom.deal import new_game
from disk_of_doom.facts import AP, EASY, GEAR, HARD, NORMAL, PERSON, ROUND
from disk_of_doom.moves import END_TURN, LEFT, RIGHT, STEP, aimed
from pilots import choose, disk_of_doom, eureka, go_home, point_at
from pilots.tour import tour

HOME_SCREEN = "handheld.home.Home"
PLAY_SCREENS = ("eureka.screens.play.Play", "disk_of_doom.screens.play.Play")
ARROWS_MAKE_MOVES = (PLAY_SCREENS[1], "disk_of_doom.screens.lesson.Lesson")

_HEAVIEST_LEVEL = 25
_PACING = (aimed(STEP, LEFT), aimed(STEP, RIGHT), END_TURN)


def home(handheld: Probe) -> None:
    handheld.keys("right left start down down up b")
    handheld.wait(70_000)  # Past the dimming of the screen and the wrap of the clock.


def eureka_level_1(handheld: Probe) -> None:
    eureka.open_map(handheld)
    eureka.start_level(handheld, 1)
    _play_eureka(handheld)


def eureka_heaviest(handheld: Probe) -> None:
    """With a full booklet."""
    eureka.plant_booklet(handheld, levels_won=25, open_chapters=5)
    eureka.open_map(handheld)
    eureka.start_level(handheld, _HEAVIEST_LEVEL)
    _play_eureka(handheld)


def eureka_hints(handheld: Probe) -> None:
    """Every move is asked for."""
    eureka.open_map(handheld)
    eureka.start_level(handheld, 5)
    while handheld.screen in PLAY_SCREENS:
        if handheld.evaluate("app.scene.hints"):
            handheld.keys("select")
        else:
            with handheld.timed("hint_ms_p95"):
                handheld.keys("select")
        handheld.keys("a")
        if handheld.screen.endswith("Dialog"):
            choose(handheld, "Yes")


def doom_duel(handheld: Probe) -> None:
    """Against the hardest opponent, twice."""
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, HARD))
    for _ in range(2):
        while handheld.screen in PLAY_SCREENS:
            game = disk_of_doom.game_on(handheld)
            move = disk_of_doom.clever_move(game)
            if move == END_TURN and not game.facts[AP]:
                with handheld.timed("bot_turn_ms_p95"):
                    disk_of_doom.make(handheld, game, move)
            else:
                disk_of_doom.make(handheld, game, move)
        handheld.keys("a")
    _resume(handheld)


def doom_three_people(handheld: Probe) -> None:
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, PERSON, PERSON))
    disk_of_doom.play(handheld)


def doom_four_players(handheld: Probe) -> None:
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, EASY, NORMAL, HARD))
    disk_of_doom.play(handheld)


def doom_longest(handheld: Probe) -> None:
    """Four people, plugged in, who only pace about until the rain has all but bared the field."""
    game = new_game(1, (PERSON,) * 4)
    for player in game.players:
        player[GEAR] = 1 << BICYCLE - WORK_GLOVES | 1 << THERMOS - WORK_GLOVES
    while sum(game.heights) > 8:
        game.apply(next(move for move in _PACING if not game.refusal(move)))
    handheld.hardware.plug_usb()
    disk_of_doom.resume(handheld, game)
    deque(islice(disk_of_doom.playing(handheld), 4), maxlen=0)
    _resume(handheld)


def every_screen(handheld: Probe) -> None:
    """Then both games, while the board still holds every name that it has ever loaded."""
    deque(tour(handheld), maxlen=0)
    handheld.hardware.plug_usb()  # Which keeps saves in memory too.
    handheld.power_cycle()
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, PERSON, HARD, HARD))
    for game in disk_of_doom.playing(handheld):
        if game.facts[ROUND] >= 4:
            break
    handheld.keys("select a start")
    choose(handheld, "Help")
    handheld.keys("b")
    go_home(handheld)
    eureka.open_map(handheld)
    eureka.start_level(handheld, 16)
    handheld.keys("a select a")
    doom_longest(handheld)


def _play_eureka(handheld: Probe) -> None:
    for game in eureka.playing(handheld):
        if game.mine.round == 10 and game.mine.waiting == 5:
            _resume(handheld)
    handheld.keys("a" if game.mine.would_boom() else "")
    point_at(handheld, 1)
    # The review is under way behind the result. This times all of it, with nothing to hide behind.
    handheld.execute("app.scene.review = None")
    with handheld.timed("review_ms"):
        handheld.keys("a")
    handheld.keys("a select b b")


def _resume(handheld: Probe) -> None:
    with handheld.timed("boot_ms"):
        handheld.power_cycle()
        handheld.tap("a")
    handheld.settle()


SCENES = (
    home,
    eureka_level_1,
    eureka_heaviest,
    eureka_hints,
    doom_duel,
    doom_three_people,
    doom_four_players,
    doom_longest,
    every_screen,
)
