"""A walk past every screen of a new handheld. It yields a name wherever there is one to see."""

from collections.abc import Iterator

from pilots import Handheld, deep_dig, doom_tour, eureka_tour, help_pages, players_tour, rally_tour


def up_to_doom(handheld: Handheld) -> Iterator[str]:
    yield "home"
    handheld.keys("start")
    yield "settings"
    yield from help_pages(handheld, "help")
    yield from eureka_tour.tour(handheld)
    yield from players_tour.tour(handheld)
    yield from deep_dig.tour(handheld)


def tour(handheld: Handheld) -> Iterator[str]:
    yield from up_to_doom(handheld)
    handheld.power_cycle()  # As changing games does, which a processor emulator may not model.
    handheld.settle()
    yield from doom_tour.tour(handheld)
    yield "home-continue"
    yield from rally_tour.tour(handheld)
    yield from players_tour.whole_page(handheld)
    handheld.hardware.battery_volts = 3.45
    handheld.wait(6000)
    handheld.settle()
    yield "battery-low"
    handheld.execute("app.stage.leave('handheld.screens.crash.Crash', MemoryError)")
    handheld.keys("up")
    yield "error"
