"""Until a move that reveals something is in the flash, nothing tells how it came out.

Two handhelds get the same press in games that differ only in what is hidden.
"""

import io

import pytest

from eureka.game import Game
from handheld.survey import Survey
from paydirt.contents import SAVE_FILE
from paydirt.levels import load_levels
from pilots import disk_of_doom, eureka
from pilots.saves import switch_on


def first_roll(machine, seed):
    eureka.resume(machine, Game(load_levels()[0].setup, seed=seed, level=1))


def standing_on(machine, tile):
    disk_of_doom.resume(machine, disk_of_doom.position(f"stack a1 {tile} trash", (0, 1)))


def stored_age(machine):
    places = Survey(io.BytesIO(machine.hardware.drive.get(SAVE_FILE))).places
    return max(place.age for name, place in places.items() if "/game" in name)


def all_that_shows(machine):
    hardware = machine.hardware
    notes = [note.hertz for note in hardware.notes]
    return bytes(machine.rgb()), list(hardware.lights), notes


@pytest.mark.parametrize(
    ("set_up", "secrets", "key"),
    [
        (first_roll, (1, 2), "a"),
        (standing_on, ("bomb", "gold"), "a"),
        (standing_on, ("disk", "trash"), "a"),
        (standing_on, ("trash", "gold"), "b"),
    ],
    ids=["a roll", "a bomb", "a part", "a scan"],
)
def test_a_move_is_saved_before_its_outcome_is_shown(make_simulator, set_up, secrets, key):
    unsaved, outcomes = [], []
    for secret in secrets:
        machine = switch_on(make_simulator())
        set_up(machine, secret)
        machine.wait(1000)
        machine.hardware.notes.clear()
        age, shown = stored_age(machine), []
        machine.hold(key)
        while stored_age(machine) == age:
            assert len(shown) < 4, "the save was not hurried"
            shown.append(all_that_shows(machine))
            machine.frame()
        unsaved.append([*shown, all_that_shows(machine)])
        machine.release(key)
        machine.settle()
        outcomes.append(all_that_shows(machine))
    assert unsaved[0] == unsaved[1] and outcomes[0] != outcomes[1]
