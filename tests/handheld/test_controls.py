import pytest

from pilots import screen


@pytest.fixture
def menu(machine):
    """The settings menu, whose cursor counts the steps that it is given."""
    machine.keys("start")
    return machine


def cursor(machine):
    return machine.evaluate("app.scene.cursor")


def lean(machine, x, y, ms):
    machine.hardware.stick = (x, y)
    machine.wait(ms)


@pytest.mark.parametrize("rest", [(0.2, 0.2), (-0.2, 0.2), (0.2, -0.2)])
def test_a_noisy_stick_resting_a_tenth_of_its_range_off_centre_is_still(menu, rest):
    menu.hardware.stick_noise = 2000
    lean(menu, *rest, 1500)
    assert cursor(menu) == 0
    lean(menu, rest[0], 1, 60)
    lean(menu, *rest, 600)
    assert cursor(menu) == 1


def test_a_flick_that_springs_back_past_the_centre_is_one_step(menu):
    for y, ms in [(1, 60), (0, 10), (-0.7, 20), (0, 300)]:
        lean(menu, 0, y, ms)
    assert cursor(menu) == 1


def test_a_thumb_trembling_at_the_threshold_is_one_step(menu):
    for y in (0.55, 0.42, 0.55, 0.42, 0.55):
        lean(menu, 0, y, 50)
    assert cursor(menu) == 1


def test_a_weak_diagonal_goes_the_stronger_way(menu):
    lean(menu, 0.55, 0.6, 60)
    lean(menu, 0, 0, 100)
    assert cursor(menu) == 1


def test_a_stick_held_at_power_on_spoils_nothing(make_machine):
    machine = make_machine()
    machine.hardware.stick = (1, 0)
    machine.power_on()
    machine.wait(1000)
    lean(machine, 0, 0, 200)
    assert cursor(machine) == 0
    machine.keys("right")
    assert cursor(machine) == 1


@pytest.mark.parametrize("board", ["pygamer", "pybadge", "sprig", "pico"])
def test_a_held_direction_repeats_in_a_menu_but_a_held_button_does_not(make_machine, board):
    machine = make_machine(board)
    machine.power_on()
    machine.keys("start")
    machine.hold("down")
    machine.wait(300)
    assert cursor(machine) == 1
    machine.wait(300)
    machine.release("down")
    machine.wait(500)
    assert cursor(machine) == 3
    machine.hold("a")
    machine.wait(2000)
    assert machine.evaluate("app.settings['music']") == 4  # One up from the usual.


def test_a_40_ms_tap_during_a_redraw_counts(machine):
    machine.hardware.set_key("start", True)
    machine.hardware.set_key("start", False, 30)
    machine.hardware.set_key("b", True, 40)
    machine.hardware.set_key("b", False, 80)
    machine.hardware.pass_time(20)
    machine.step()
    assert screen(machine) == "Settings" and not machine.hardware.held
    machine.wait(50)
    assert screen(machine) == "Home"


def test_a_release_lost_to_a_full_queue_leaves_nothing_repeating(make_simulator):
    machine = make_simulator("pybadge")
    machine.power_on()
    machine.keys("start")
    hardware = machine.hardware
    machine.hold("down")
    machine.wait(60)
    while not hardware.scanner.overflowed:  # As while a long frame keeps Python busy.
        hardware.set_key("select", "select" not in hardware.held)
        hardware.pass_time(40)
    machine.release("down")
    hardware.pass_time(40)
    machine.wait(1000)
    stopped_at = cursor(machine)
    machine.wait(200)
    assert cursor(machine) == stopped_at


def test_a_flick_is_seen_wherever_a_save_falls_in_it(simulator):
    simulator.shortest_sleep_ms = 1
    simulator.keys("start")
    for delay in range(0, 80, 10):
        before = cursor(simulator)
        simulator.app.saves.write("game", bytes([delay]))
        simulator.hardware.set_key("down", True, 1 + delay)
        simulator.hardware.set_key("down", False, 71 + delay)
        simulator.wait(600)
        assert cursor(simulator) != before


def test_a_button_that_bounces_is_one_press(make_machine):
    machine = make_machine("pybadge")
    machine.power_on()
    machine.keys("start")
    for is_down, ms in [(1, 3), (0, 3), (1, 80), (0, 3), (1, 3), (0, 600)]:
        machine.hardware.set_key("down", is_down)
        machine.hardware.pass_time(ms)
        machine.step()
    machine.wait(600)
    assert cursor(machine) == 1


def test_a_dimmed_handheld_sleeps_longer_and_a_flick_still_wakes_it(machine):
    awake = machine.step()
    machine.hardware.pass_time(61_000)
    assert machine.step() > 3 * awake
    dim = machine.hardware.brightness
    lean(machine, 1, 0, 40)
    assert machine.hardware.brightness > dim
