"""What the benchmark plays of Disk of Doom."""

from collections import deque
from itertools import islice

from bench.probe import Probe, resume
from disk_of_doom.cards import BICYCLE, THERMOS
from disk_of_doom.game import Game
from disk_of_doom.position import EASY, HARD, LEFT, NORMAL, PERSON, RIGHT
from disk_of_doom.rules import aimed
from disk_of_doom.verbs import END_TURN, STEP
from pilots import choose, disk_of_doom, go_home, plant, rally_tour

PLAY_SCREEN = "disk_of_doom.screens.play.Play"
ARROWS_MAKE_MOVES = (PLAY_SCREEN, "disk_of_doom.screens.lesson.LessonPlay")

_PACING = (aimed(STEP, LEFT), aimed(STEP, RIGHT), END_TURN)


def doom_duel(handheld: Probe) -> None:
    """Against the hardest opponent, twice."""
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, HARD))
    for _ in range(2):
        while not handheld.screen.endswith("Result"):
            if handheld.screen != PLAY_SCREEN:
                handheld.keys("a")
                continue
            game = disk_of_doom.game_on(handheld)
            move = disk_of_doom.clever_move(game)
            if move == END_TURN and not game.ap:
                with handheld.timed("bot_turn_ms_p95"):
                    disk_of_doom.make(handheld, game, move)
            else:
                disk_of_doom.make(handheld, game, move)
        handheld.keys("select")
    resume(handheld)


def doom_three_people(handheld: Probe) -> None:
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, PERSON, PERSON))
    disk_of_doom.play(handheld)


def doom_four_players(handheld: Probe) -> None:
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, EASY, NORMAL, HARD))
    disk_of_doom.play(handheld)


def doom_rally(handheld: Probe) -> None:
    """A field with two rivals, then the top one and the ending."""
    plant(handheld, {"disk_of_doom/rally0": bytes([1] * 8)})
    disk_of_doom.open_setup(handheld)
    disk_of_doom.open_rally(handheld)
    handheld.keys("left right a a")
    disk_of_doom.play(handheld)
    handheld.keys("b")
    deque(rally_tour.tour(handheld), maxlen=0)


def doom_longest(handheld: Probe) -> None:
    """Four people, plugged in, who only pace about until the rain has all but bared the field."""
    game = Game(1, (PERSON,) * 4)
    for player in game.players:
        player.gear = [BICYCLE, THERMOS]
    while sum(game.heights) > 8:
        game.apply(next(move for move in _PACING if not game.refusal(move)))
    disk_of_doom.resume(handheld, game)
    deque(islice(disk_of_doom.playing(handheld), 4), maxlen=0)
    resume(handheld)


def open_the_most(handheld: Probe) -> None:
    """From the home screen and back, by way of the most that is ever open at once."""
    disk_of_doom.open_setup(handheld)
    disk_of_doom.start(handheld, (PERSON, PERSON, HARD, HARD))
    for game in disk_of_doom.playing(handheld):
        if game.round >= 4:
            break
    handheld.keys("select right a start")
    choose(handheld, "Help")
    handheld.keys("b select a start")
    choose(handheld, "Help")
    handheld.keys("b")
    go_home(handheld)
