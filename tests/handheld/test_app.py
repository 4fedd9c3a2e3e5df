import subprocess
import sys
from functools import reduce
from operator import or_

import pytest

from paydirt import GAME_ROOT
from paydirt.contents import game_files
from paydirt.standins.handheld import DeviceError
from pilots import choose, eureka, go_home, labels, point_at, screen


def begin(machine):
    eureka.open_map(machine)
    eureka.start_level(machine, 1)


def set_to(machine, label, keys):
    if "Settings" in labels(machine):
        point_at(machine, labels(machine).index("Settings"))
        machine.keys("a")
    point_at(machine, labels(machine).index(label))
    machine.keys(keys)


def test_settings_take_effect_and_last(machine):
    bright = machine.hardware.brightness
    machine.keys("start")
    set_to(machine, "Brightness", "left " * 6)
    assert 0.05 < machine.hardware.brightness < bright
    set_to(machine, "Volume", "left left")
    set_to(machine, "Lights", "left")
    machine.keys("b")
    dimmest = machine.hardware.brightness
    machine.power_cycle()
    machine.hardware.notes = []
    begin(machine)
    machine.shortest_sleep_ms = 100
    for _ in eureka.playing(machine):
        assert set(machine.hardware.lights) == {(0, 0, 0)}
    assert machine.hardware.brightness == dimmest and not machine.hardware.notes


def test_the_animation_setting_changes_how_long_dice_tumble(machine):
    lengths = []
    for keys in ("left", "right", "right"):
        machine.keys("start")
        set_to(machine, "Animation", keys + " b")
        begin(machine)
        start = machine.hardware.ms
        machine.tap("a")
        end = start
        while machine.busy:
            machine.frame()
            end = machine.hardware.ms if machine.hardware.tally.pixels else end
        lengths.append(end - start)
        machine.keys("start")
        choose(machine, "Restart")
        choose(machine, "Yes")
        machine.keys("start up a")
    assert lengths[0] > lengths[1] * 1.4 > lengths[2] * 2


def test_a_press_skips_an_animation_and_still_counts(machine):
    begin(machine)
    machine.tap("a")
    machine.tap("a")
    assert len(eureka.game_on(machine).moves) == 2


def test_the_screen_dims_and_the_waking_press_does_nothing_else(machine):
    bright = machine.hardware.brightness
    machine.shortest_sleep_ms = 500
    machine.wait(55_000)
    assert machine.hardware.brightness == bright
    machine.wait(6_000)
    assert 0 < machine.hardware.brightness < bright / 4
    machine.keys("a")
    assert machine.hardware.brightness == bright and screen(machine) == "Home"


def test_play_is_the_same_across_the_wrap_of_the_clock(make_machine):
    traces = []
    for roll_at in (20_000, 65_300):  # The clock wraps at 65,536.
        machine = make_machine()
        machine.power_on()
        begin(machine)
        machine.hardware.pass_time(roll_at - 10_000 - machine.hardware.ms)
        machine.frame()
        machine.keys("up")
        machine.hardware.pass_time(roll_at - machine.hardware.ms)
        machine.frame()
        machine.hardware.notes = []
        machine.keys("a")
        notes = [(note.ms - roll_at, note.hertz) for note in machine.hardware.notes]
        traces.append((notes, machine.hardware.ms - roll_at, machine.rgb()))
    assert traces[0] == traces[1] and traces[0][0]


def test_the_lights_are_dim_and_go_out(simulator):
    begin(simulator)
    brightest = 0
    eureka.play(simulator)
    simulator.keys("start")
    set_to(simulator, "Lights", "right")
    simulator.tap("left")
    for _ in range(30):
        simulator.frame()
        brightest = max(brightest, *map(max, simulator.hardware.lights))
    assert 0 < brightest <= 16, "dim by default"
    assert set(simulator.hardware.lights) == {(0, 0, 0)}


@pytest.mark.parametrize(
    "board", ["pygamer", "pybadge", "pybadge-lc", "edgebadge", "sprig", "pico"]
)
def test_a_whole_game_on_each_board_with_its_audio_broken(make_machine, board):
    machine = make_machine(board)
    machine.hardware.audio_fails = True
    machine.shortest_sleep_ms = 100
    machine.power_on()
    begin(machine)
    game = eureka.play(machine, eureka.hasty)
    assert screen(machine) == "Result" and eureka.game_on(machine).score == game.score > 0
    assert len(machine.hardware.lights) == {"pybadge-lc": 1, "sprig": 0, "pico": 0}.get(board, 5)


def test_seeds_are_small_integers_that_use_all_thirty_bits(simulator):
    simulator.execute("from handheld.session import fresh_seed")
    seeds = [simulator.evaluate("fresh_seed()") for _ in range(200)]
    assert reduce(or_, seeds) == 2**30 - 1


def test_a_low_battery_is_announced_once_however_it_wavers(machine):
    machine.shortest_sleep_ms = 500
    warnings = 0
    for volts in (3.45, 3.55, 3.45, 3.7, 3.45):
        machine.hardware.battery_volts = volts
        machine.wait(7000)
        warnings += screen(machine) == "Dialog"
        machine.keys("b")
    assert warnings == 1


def test_the_game_comes_back_after_a_brown_out(machine):
    begin(machine)
    machine.keys("a")
    machine.brown_out()
    machine.settle()
    machine.keys("a")
    assert eureka.game_on(machine).mine.round == 1


def test_an_error_shows_a_screen_prints_its_traceback_and_keeps_the_save(machine):
    begin(machine)
    machine.keys("a a")
    before = eureka.game_on(machine).to_bytes()
    machine.expect_errors = True
    machine.execute("app.scene.cursor = None")
    machine.keys("down")
    assert screen(machine) == "Crash"
    assert "Traceback" in machine.hardware.serial and "AttributeError" in machine.hardware.serial
    machine.keys("a up a")
    assert eureka.game_on(machine).to_bytes() == before


@pytest.mark.parametrize("missing", ["lib/handheld/app.py", "assets/pictures.bin"])
def test_a_half_copied_game_says_so_on_the_console(make_simulator, missing):
    machine = make_simulator(files={p: data for p, data in game_files().items() if p != missing})
    with pytest.raises(DeviceError):
        machine.power_on()
    assert "partly\ninstalled" in machine.hardware.serial


@pytest.mark.parametrize("kept", [0, 5, 20_000])
def test_a_half_copied_archive_says_so_on_the_console(make_simulator, kept):
    files = game_files()
    machine = make_simulator(files=files | {"assets/words.bin": files["assets/words.bin"][:kept]})
    with pytest.raises(DeviceError):
        machine.power_on()
    assert "partly\ninstalled" in machine.hardware.serial


@pytest.mark.parametrize("missing", ["lib/eureka/mine.py", "assets/levels.bin"])
def test_a_half_copied_game_says_so_on_the_screen(simulator, says, missing):
    simulator.hardware.drive.delete(missing)
    simulator.expect_errors = True
    simulator.keys("a")
    assert "partly installed" in says(simulator)


def test_importing_code_py_starts_nothing():
    script = "import code, sys; print(code.GAMES[0], 'handheld' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-S", "-B", "-c", script], cwd=GAME_ROOT)
    assert output.split() == [b"eureka", b"False"]


def test_what_a_function_imports_is_given_back_with_the_frame(machine):
    machine.execute("app.stage.ask({'title': '', 'text': ''})")
    machine.execute("import handheld.wins")
    machine.settle()
    loaded = machine.evaluate("list(__import__('sys').modules)")
    assert "handheld.screens.dialog" in loaded and "handheld.wins" not in loaded
    machine.keys("b")
    assert "handheld.screens.dialog" not in machine.evaluate("list(__import__('sys').modules)")


@pytest.mark.parametrize("volts", [4.0, 3.2])
def test_going_to_the_other_game_restarts_the_board_unless_that_would_lose_a_move(machine, volts):
    begin(machine)
    machine.shortest_sleep_ms = 200
    machine.execute("app.is_first_run = True")
    machine.hardware.battery_volts = volts
    machine.keys("a")
    before = eureka.game_on(machine).to_bytes()
    for _ in range(2):  # The warnings about the battery and about saving.
        machine.wait(6000)
        machine.keys("b")
    go_home(machine)
    machine.keys("right a")
    assert machine.evaluate("app.session.package") == "disk_of_doom"
    assert machine.evaluate("hasattr(app, 'is_first_run')") == (volts < 3.3)
    machine.hardware.battery_volts = 4.0
    machine.wait(3000)
    machine.power_cycle()
    assert screen(machine) == "Home"
    machine.keys("a")
    assert eureka.game_on(machine).to_bytes() == before
