import pytest

from handheld.players import read_roster
from handheld.wins import Wins
from paydirt.check.limits import HEAP_BYTES
from paydirt.saves import Records, summary
from pilots import (
    choose,
    disk_of_doom,
    eureka,
    go_home,
    labels,
    pick,
    plant,
    point_at,
    screen,
    type_in,
)


def roster(machine):
    return [tuple(player) for player in read_roster(eureka.records_of(machine))[1]]


def add(machine, name):
    pick(machine, "New")
    machine.keys("a" if screen(machine) == "Dialog" else "")
    type_in(machine, name)
    machine.keys("select a")


def erase(machine, name):
    """From the title screen, and back."""
    machine.keys("select")
    pick(machine, name)
    machine.keys("select")
    choose(machine, "Erase")
    choose(machine, "Yes")
    machine.keys("b")


def test_a_newcomer_rolls_within_five_presses_and_later_picks_themselves_in_one(machine):
    machine.keys("a down a a")
    assert eureka.game_on(machine).mine.round == 1
    go_home(machine)
    machine.keys("down a")
    assert screen(machine) == "Crew"
    machine.keys("a")
    assert screen(machine) == "MineMap"


def test_there_is_room_for_six_with_different_names_and_faces(simulator, says):
    simulator.keys("select")
    for name in ("AL", "B C", "DDDDDDDDD", "E", "G"):
        add(simulator, name)
    pick(simulator, "New")
    simulator.keys("select")
    assert "at least one letter" in says(simulator)
    type_in(simulator, "AL")
    simulator.keys("select")
    assert "Someone else" in says(simulator)
    type_in(simulator, "F")
    simulator.keys("select a")
    simulator.power_cycle()
    simulator.keys("select")
    assert simulator.app.scene.labels == ["Al", "B C", "Dddddddd", "E", "G", "Alf"]
    simulator.keys("start b")  # Words are watched only from here on.
    assert "Full: 6 of 6" in says(simulator)
    assert len({face for _, _, face in roster(simulator)}) == 6


def test_the_first_player_can_take_a_name_later_and_keep_their_game(machine):
    machine.keys("a down a a")
    go_home(machine)
    machine.keys("down a right a")
    choose(machine, "Yes")
    machine.keys("a select a")
    assert roster(machine) == [(0, "A", "player1")] and screen(machine) == "MineMap"
    assert machine.evaluate("app.scene.captions[0][1][1]") == "begun"


def test_a_name_and_a_face_can_be_changed(machine):
    machine.keys("select a select a")
    type_in(machine, "ZOX")
    machine.keys("b")
    type_in(machine, "E")
    machine.keys("start select down a left up a")
    machine.power_cycle()
    assert roster(machine) == [(0, "Zoe", "player12")]


def test_renaming_starts_from_the_name_and_refuses_the_word_on_the_button(simulator, says):
    simulator.keys("select")
    add(simulator, "NED")
    simulator.keys("a select a")
    assert "Ned" in says(simulator)
    simulator.keys("b")
    type_in(simulator, "W")
    simulator.keys("select")
    assert "name of a button" in says(simulator)
    type_in(simulator, "T")
    simulator.keys("select")
    assert roster(simulator) == [(0, "Newt", "player1")]


def test_naming_a_player_over_a_games_screen_fits_in_memory(make_wasm):
    machine = make_wasm()
    machine.shortest_sleep_ms = 200
    machine.power_on()
    disk_of_doom.open_setup(machine)
    point_at(machine, labels(machine).index("") + 1)  # The second seat.
    machine.keys("a a a select")
    assert screen(machine) == "Faces" and machine.heap() <= HEAP_BYTES


def test_going_back_from_the_faces_finds_the_name_still_there(machine):
    machine.keys("select")
    pick(machine, "New")
    type_in(machine, "AD")
    machine.keys("select b")
    type_in(machine, "A")
    machine.keys("select right a")
    assert roster(machine) == [(0, "Ada", "player2")] and screen(machine) == "PlayerPicker"


def test_a_second_person_does_not_take_over_the_first_ones_disk_of_doom(simulator, says):
    disk_of_doom.open_setup(simulator)
    disk_of_doom.start(simulator, (0, 1))
    plant(simulator, {"players": b"", "disk_of_doom/album0": b"\1"})  # As release 2.0.0 left it.
    simulator.keys("select")
    pick(simulator, "New")
    assert "Were you Player 1?" in says(simulator)
    simulator.keys("a a select a")
    assert [name for _, name, _ in roster(simulator)] == ["Player 1", "A"]


@pytest.mark.parametrize("record", ["eureka/game0", "eureka/game-deep0"])
def test_the_widest_name_fits_the_continue_bar(simulator, record):
    plant(simulator, {"players": b"0\n0 player1 Wwwwwwww", record: b"a game"})
    label = simulator.app.scene.label
    assert "Wwwwwwww's" in label and simulator.app.canvas.text_width(label) <= 128


def test_continue_names_whose_game_it_is(simulator, says):
    eureka.plant_booklet(simulator, levels_won=0, open_chapters=1)
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    simulator.keys("a start")
    choose(simulator, "Mine map")
    simulator.keys("select right a")
    simulator.power_cycle()
    simulator.keys("start b")  # Words are watched only from here on.
    assert "Continue Ada's Eureka!" in says(simulator)
    simulator.keys("a")
    assert "Welcome back, Ada" in says(simulator)


def test_each_player_is_offered_the_lesson_once(simulator, says):
    simulator.keys("a")
    assert "Teach me" in says(simulator)
    simulator.keys("b select")
    add(simulator, "B")
    assert "Teach me" in says(simulator)
    simulator.keys("b")
    simulator.power_cycle()
    simulator.keys("a a")
    assert screen(simulator) == "MineMap" and "B's mine" in says(simulator)


def test_erasing_takes_one_players_all_and_nothing_of_anothers(simulator):
    eureka.plant_booklet(simulator, levels_won=7, open_chapters=2)
    records = Records({f"disk_of_doom/album{player}": b"\1" for player in range(3)})
    Wins(records).count("a", [0], [1, 2, "petey"])
    plant(simulator, records)
    before = eureka.records_of(simulator)
    simulator.keys("select right a select up a a a b b b")
    assert eureka.records_of(simulator) == before, "mashing A erases nobody"
    simulator.power_cycle()
    erase(simulator, "Mwwwwwww")
    simulator.power_cycle()
    after = eureka.records_of(simulator)
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    assert changed == {"players", "wins"} | {name for name in before if name.endswith("1")}
    assert not any(name.endswith("1") for name in after)
    assert [Wins(after).between(0, side) for side in (1, 2, "petey")] == [0, 1, 1]
    assert [player["name"] for player in summary(after)["players"]] == ["Ada", "Z 9"]
    simulator.keys("select")
    add(simulator, "NED")
    assert simulator.app.scene.labels[simulator.app.scene.cursor] == "Ned"
    assert summary(eureka.records_of(simulator))["players"][1]["best"] == {}


def test_erasing_the_only_player_from_the_map_leaves_a_fresh_one(simulator):
    simulator.keys("a down a a start")
    choose(simulator, "Mine map")
    simulator.keys("select select select up a down a b a a")
    assert "Teach me" in labels(simulator)[0] + labels(simulator)[-1]
    assert not simulator.app.saves.read("eureka/game0")


def test_a_game_is_counted_once_and_only_for_people():
    records = Records()
    for key in ("one", "two", "one"):
        Wins(records).count(key, [3, "magpie"], [0, "dozy"])
    pairs = [(3, 0), (3, "dozy"), ("magpie", 0), ("magpie", "dozy"), (0, 3)]
    assert [Wins(records).between(*pair) for pair in pairs] == [2, 2, 2, 0, 0]


def test_the_page_shows_wins_both_ways(simulator, says):
    eureka.plant_booklet(simulator, levels_won=0, open_chapters=1)
    records = Records()
    for key, lead in enumerate((5, 9, -1, 0)):
        Wins(records).compare(str(key), 0, 2, lead)
    plant(simulator, records)
    simulator.keys("select a left")
    assert "Z 9 You: 2 Them: 1" in says(simulator) and "Mwww" not in says(simulator)
