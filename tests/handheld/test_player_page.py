"""A player's page never brings one game's names in beside another's."""

import pytest

from pilots import choose, disk_of_doom, eureka, go_home, screen


def games_shown(machine):
    return set(machine.evaluate("[package for package, _ in app.stage.scenes[-1].sheets]"))


def mark(machine):
    """Returns a function that says whether the board has restarted since."""
    machine.execute("app.is_marked = True")
    return lambda: not machine.evaluate("hasattr(app, 'is_marked')")


def play_doom(machine):
    disk_of_doom.open_setup(machine)
    disk_of_doom.start(machine, (0, 3))
    go_home(machine)


def test_before_any_game_it_has_every_sheet_and_a_game_then_starts_afresh(machine):
    has_restarted = mark(machine)
    machine.keys("select a")
    assert games_shown(machine) == {"eureka", "disk_of_doom"} and not has_restarted()
    machine.keys("b b")
    eureka.open_map(machine)
    assert has_restarted()


def test_after_a_game_the_others_sheets_come_by_a_restart(simulator, says):
    play_doom(simulator)
    has_restarted = mark(simulator)
    simulator.keys("select a")
    for _ in range(simulator.app.scene.count - 1):
        simulator.keys("right")
        assert games_shown(simulator) == {"disk_of_doom"}
    assert "More from Eureka!" in says(simulator) and not has_restarted()
    simulator.keys("a")
    assert has_restarted() and screen(simulator) == "WholePage"
    assert simulator.app.scene.sheet == 0
    simulator.keys("b")
    assert screen(simulator) == "Home"


def test_leafing_through_with_a_restarts_nothing(simulator):
    play_doom(simulator)
    has_restarted = mark(simulator)
    simulator.keys("select a")
    for _ in range(12):
        simulator.tap("a")
    simulator.settle()
    assert not has_restarted()


def test_erasing_after_a_game_asks_once_every_game_can_forget(simulator, says):
    play_doom(simulator)
    simulator.keys("select a select")
    choose(simulator, "Erase")
    assert screen(simulator) == "Dialog" and "Erase" in says(simulator)
    simulator.keys("b")
    assert games_shown(simulator) == {"eureka", "disk_of_doom"}


@pytest.mark.parametrize("missing", ["eureka/levels", "disk_of_doom/progress/album"])
def test_a_page_whose_code_is_broken_is_not_passed_over(simulator, says, missing):
    simulator.hardware.drive.delete(f"lib/{missing}.py")
    simulator.expect_errors = True
    simulator.keys("select a left left")
    assert "partly installed" in says(simulator)
