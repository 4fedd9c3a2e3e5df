import random
from statistics import median

import pytest

from pilots import disk_of_doom, eureka, screen

BOARDS = ["pygamer", "pybadge-lc", "sprig", "pico"]
KEYS = ["a"] * 6 + ["down", "up", "left", "right"] * 2 + ["b", "b", "select"]


def find_the_way_home(machine):
    """Only B, Start and the pause menu's last item: what a lost player would try."""
    trail = []
    while screen(machine) != "Home":
        trail.append(screen(machine))
        assert len(trail) < 20, trail  # B takes a typed code back a letter at a time.
        if screen(machine) == "Pause" and machine.evaluate("app.session is not None"):
            machine.keys("b start up a")
        else:
            can_pause = machine.evaluate("app.scene.can_pause and app.session is not None")
            machine.keys("start" if can_pause else "b")


def press_at_random(machine, seed, presses, at_rest=lambda: None):
    chance = random.Random(seed)
    screens = set()
    for count in range(presses):
        machine.tap("start" if chance.random() < 0.01 else chance.choice(KEYS))
        if chance.random() < 0.3:
            machine.wait(chance.choice([300, 700]))
        if count % 25 == 24:
            screens.add(screen(machine))
            at_rest()
        if count % 500 == 499:
            machine.wait(1000)
            find_the_way_home(machine)
            machine.keys("left" if count % 1000 == 499 else "right")
        elif chance.random() < 0.001:
            machine.power_cycle()
    return screens


@pytest.mark.parametrize(("interpreter", "presses"), [("simulator", 4000), ("wasm", 1500)])
@pytest.mark.parametrize("number", range(len(BOARDS)), ids=BOARDS)
def test_random_presses_never_crash_or_strand_the_player(request, number, interpreter, presses):
    """Each board is tried both new and plugged in, and well played on its battery.

    More presses would not fit the eight minutes that all the tests may take, and would mostly come
    back to the same screens. For a longer trial, run `paydirt check --presses 20000`, which tries
    every key on each screen that it reaches.
    """
    is_new = (number + (interpreter == "wasm")) % 2 == 0
    machine = request.getfixturevalue(f"make_{interpreter}")(BOARDS[number], number, usb=is_new)
    machine.shortest_sleep_ms = 350
    machine.power_on()
    if not is_new:
        eureka.plant_booklet(machine, levels_won=20, open_chapters=4)
    assert len(press_at_random(machine, f"{number}{interpreter}", presses)) >= 6


@pytest.mark.parametrize("seed", range(2))
def test_small_redraws_add_up_to_the_picture_that_a_repaint_gives(simulator, seed):
    compared = []

    def compare():
        if screen(simulator) in (
            "Play",
            "Pause",
            "MineMap",
            "PlayerPicker",
            "Crew",
            "Result",
            "Keyboard",
            "Naming",
            "Codes",
        ):
            simulator.settle()
            patched = simulator.picture()
            showing = screen(simulator)
            simulator.app.stage.repaint()
            simulator.frame()
            if screen(simulator) == showing != "Dialog":
                compared.append(showing)
                assert simulator.picture().tobytes() == patched.tobytes(), showing

    simulator.shortest_sleep_ms = 350
    eureka.plant_booklet(simulator, levels_won=20, open_chapters=4)
    press_at_random(simulator, seed, 2000, compare)
    assert compared.count("Play") > 20


def test_two_hundred_switches_between_the_games_leak_nothing(make_wasm):
    """On a board with the memory for both, since a restart between them would hide a leak."""
    machine = make_wasm()
    machine.shortest_sleep_ms = 500
    machine.hardware.heap_bytes = 200_000
    machine.power_on()
    machine.execute("app.is_first_run = True")
    machine.settle()
    eureka.open_map(machine)
    eureka.start_level(machine, 1)
    machine.keys("a start up a")
    disk_of_doom.open_setup(machine)
    disk_of_doom.start(machine, (0, 3))
    saved = sorted(name for name in machine.evaluate("app.saves.names()") if "/game" in name)
    heaps = []
    for record in saved * 100:
        machine.keys("start up a")
        machine.execute(f"app.stage.enter({record.partition('/')[0]!r}, {record!r})")
        machine.settle()
        assert screen(machine) == "Play"
        heaps.append(machine.heap())
    assert len(heaps) == 200 and machine.evaluate("app.is_first_run")
    # Medians, since a lone high reading is only the collector taking some number for a pointer.
    for of_one_game in (heaps[::2], heaps[1::2]):
        assert median(of_one_game[-20:]) <= median(of_one_game[2:22])
