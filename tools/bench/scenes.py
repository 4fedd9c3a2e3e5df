"""What the benchmark plays. A scene starts on a new PyGamer, at rest on its first screen."""

from bench.probe import Probe

HOME_SCREEN = "handheld.home.Home"
PLAY_SCREENS = ("eureka.screens.play.Play",)


def home(handheld: Probe) -> None:
    handheld.keys("down up start down down up b")
    handheld.wait(70_000)  # Past the dimming of the screen and the wrap of the clock.


def eureka_opening(handheld: Probe) -> None:
    while handheld.screen not in PLAY_SCREENS:
        handheld.keys("b" if handheld.screen == "handheld.dialog.Dialog" else "a")
    handheld.keys("a right left down up a " * 4)
    with handheld.timed("boot_ms"):
        handheld.power_cycle()
        handheld.keys("a")


SCENES = (home, eureka_opening)
