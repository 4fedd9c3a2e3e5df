"""What the benchmark plays. A scene starts on a new PyGamer, at rest on its first screen.

The 32-bit interpreter keeps every name through a power cycle. So a scene of one game's screens is
the worst that one power-on can hold, and no scene plays both games, between which a board restarts.
"""

from collections import deque

from bench import doom_scenes, eureka_scenes
from bench.doom_scenes import doom_duel, doom_four_players, doom_longest, doom_three_people
from bench.eureka_scenes import eureka_deep_dig, eureka_heaviest, eureka_hints, eureka_level_1
from bench.probe import Probe
from pilots import choose, doom_tour, eureka, tour

HOME_SCREEN = "handheld.screens.home.Home"
PLAY_SCREENS = (eureka_scenes.PLAY_SCREEN, doom_scenes.PLAY_SCREEN)
ARROWS_MAKE_MOVES = eureka_scenes.ARROWS_MAKE_MOVES + doom_scenes.ARROWS_MAKE_MOVES
#: Left and right turn the page here, or change who sits in a seat.
NO_CURSOR_SIDEWAYS = (
    "handheld.screens.player_page.PlayerPage",
    "disk_of_doom.screens.setup.TableSetup",
)


def home(handheld: Probe) -> None:
    handheld.keys("right left start down down up b")
    handheld.wait(70_000)  # Past the dimming of the screen and the wrap of the clock.


def every_games_page(handheld: Probe) -> None:
    """A player's page before any game is played, when it holds the sheets of both."""
    eureka.plant_booklet(handheld, levels_won=25, open_chapters=5)
    handheld.keys("select a a a a a a a a select")
    choose(handheld, "Erase")
    handheld.keys("down a b")


def eureka_screens(handheld: Probe) -> None:
    """Every screen but Disk of Doom's, and then the most that is ever open at once."""
    deque(tour.up_to_doom(handheld), maxlen=0)
    handheld.power_cycle()
    eureka.open_map(handheld)
    eureka.start_level(handheld, 16)
    handheld.keys("a select down a a start")
    choose(handheld, "Restart")
    handheld.keys("b b")
    _warn(handheld)


def doom_screens(handheld: Probe) -> None:
    """Every screen of Disk of Doom and a player's page, and then the most that is ever open."""
    deque(doom_tour.tour(handheld), maxlen=0)
    handheld.keys("select select right right right b b")
    doom_scenes.open_the_most(handheld)
    handheld.keys("a a")
    _warn(handheld)


def _warn(handheld: Probe) -> None:
    healthy, handheld.hardware.battery_volts = handheld.hardware.battery_volts, 3.45
    for _ in range(24):
        if not handheld.screen.endswith("Dialog"):
            handheld.wait(250)
    # Reading a low battery takes a float, which allocates on this interpreter and not on a board.
    handheld.hardware.battery_volts = healthy
    handheld.settle()


SCENES = (
    home,
    every_games_page,
    eureka_level_1,
    eureka_heaviest,
    eureka_hints,
    eureka_deep_dig,
    eureka_screens,
    doom_duel,
    doom_three_people,
    doom_four_players,
    doom_scenes.doom_rally,
    doom_longest,
    doom_screens,
)
