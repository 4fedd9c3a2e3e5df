"""The Rally by its buttons: the map, the cards, stars, the ending, and whose progress it is."""

from disk_of_doom.progress.fields import FIELDS
from paydirt.records.disk_of_doom.fields import field_row
from pilots import choose, disk_of_doom, go_home, pick, plant, point_at, screen
from pilots.disk_of_doom import game_on, open_rally, open_setup
from pilots.rally_tour import LAST_DIG, plant_rally

PLAYERS = b"0\n0 player1 Ann\n3 player5 MMMMMMMM"
ONE_DIG = "field 1 seat 1; has 1 gold gold gold gold gold; events coffee coffee coffee coffee"


def marks(machine, number=0):
    return list(machine.evaluate(f"app.saves.read('disk_of_doom/rally{number}')"))[:2]


def test_the_first_field_is_played_and_its_win_opens_only_the_second(machine):
    open_setup(machine)
    open_rally(machine)
    machine.keys("right up a a")
    assert game_on(machine).field == 1
    while (game := disk_of_doom.play(machine)).pawn(game.winners[0]):
        machine.keys("select")
    machine.keys("b right right a a")
    assert game_on(machine).field == 2 and marks(machine)[0] and not marks(machine)[1]


def test_a_star_is_earned_by_the_feat_and_never_lost(simulator, says):
    dirty = "stack a1 trash trash ring; has 1 rubbish-sack; dig; dig; end; end"
    for before, lines, after, words in (
        (b"", dirty, 1, "a star still to earn"),
        (b"\1", "stack a1 ring", 2, "You earned the star!"),
        (b"\2", dirty, 2, "Mind my molehills."),
    ):
        plant_rally(simulator, before, f"{ONE_DIG}; {lines}")
        simulator.keys("a a")
        assert words in says(simulator) and marks(simulator) == [after, 0]


def test_a_loss_opens_nothing_and_offers_the_same_field_again(simulator, says):
    lines = "field 2 seat 2; has 1 gold gold gold gold gold gold; stack a1 ring; seen 1 a1 1"
    plant_rally(simulator, b"\1", lines)
    simulator.keys("a")
    assert "Barnacle wins!" in says(simulator) and marks(simulator) == [1]
    simulator.keys("left a")
    assert game_on(simulator).field == 2 and not game_on(simulator).over
    assert [sitter.name for sitter in simulator.app.session.seats] == ["Player 1", "Barnacle"]


def test_the_ending_comes_back_after_a_switch_off_and_counts_the_stars(simulator, says):
    for before, words in ((b"\1" * 9, "You have 1 of the 10 stars."), (b"\2" * 9, "all 10 stars")):
        plant_rally(simulator, before, LAST_DIG)
        simulator.keys("a a")
        simulator.power_cycle()
        simulator.settle()
        simulator.keys("a a")
        assert screen(simulator) == "Champion"
        simulator.keys("a a")
        assert words in says(simulator)
        simulator.keys("a b")
        assert screen(simulator) == "RallyMap"
        assert not simulator.app.saves.read("disk_of_doom/game-rally0")


def test_every_field_has_a_card_that_fits_a_look_and_last_words(simulator, says):
    plant(simulator, {"players": PLAYERS, "disk_of_doom/rally0": b"\2" * FIELDS})
    open_setup(simulator)
    open_rally(simulator)
    looks, width = set(), simulator.app.canvas.text_width
    for field in range(FIELDS, 0, -1):
        row = field_row(field)
        simulator.keys("a")
        assert row["twist"] in says(simulator) and row["rivals"].split()[0] in says(simulator)
        assert all(
            width(f'{row["rivals"].split()[0]}: "{row[key]}"') <= 160 for key in ("win", "lose")
        )
        looks.add(simulator.picture().crop((30, 10, 160, 64)).tobytes())
        simulator.keys("b left")
    assert len(looks) == FIELDS


def test_each_player_has_their_own_rally_beside_the_familys_game(simulator, says):
    plant(simulator, {"players": PLAYERS, "disk_of_doom/rally0": b"\2\1"})
    open_setup(simulator)
    choose(simulator, "Start")
    go_home(simulator)
    family = simulator.app.saves.read("disk_of_doom/game")
    for name, field in (("Ann", 3), ("MMMMMMMM", 1)):
        simulator.keys("down right a")
        point_at(simulator, 0)
        simulator.keys("a")
        pick(simulator, name)
        simulator.keys("a a")
        assert game_on(simulator).field == field
        assert name in [sitter.name for sitter in simulator.app.session.seats]
        while screen(simulator) != "Play":
            simulator.keys("a")
        go_home(simulator)
    saves = simulator.app.saves
    assert saves.read("disk_of_doom/game") == family
    assert saves.read("disk_of_doom/game-rally0") and saves.read("disk_of_doom/game-rally3")


def test_an_unfinished_field_is_offered_before_another_replaces_it(simulator, says):
    game = plant_rally(simulator, b"\1", f"{ONE_DIG}; scan")
    simulator.keys("down")
    open_setup(simulator)
    open_rally(simulator)
    simulator.keys("a a")
    assert "Back Garden" in says(simulator)
    simulator.keys("a start")
    choose(simulator, "This field's star")
    assert "1 trash at most So far: 0" in says(simulator)
    assert game_on(simulator).to_bytes() == game.to_bytes()


def test_a_players_page_shows_their_rally(simulator, says):
    plant(simulator, {"players": PLAYERS, "disk_of_doom/rally0": b"\2\1\1"})
    simulator.keys("select a")
    titles = []
    for _ in range(simulator.app.scene.count):
        titles.append(says(simulator))
        simulator.keys("right")
    assert any("Rally: 3 of 10 won" in title for title in titles)


def test_every_way_to_deal_and_to_finish_fits_the_boards_stack(make_wasm):
    machine = make_wasm()
    machine.power_on()
    plant(machine, {"players": PLAYERS})
    plant_rally(machine, b"\1" * 9, LAST_DIG)
    machine.keys("a a a a a a select")
    assert game_on(machine).field == FIELDS and not game_on(machine).over
    for row, keys in ((0, "a a a a"), (1, "a"), (1, "a")):
        plant(machine, {})
        machine.keys("down")
        open_setup(machine)
        point_at(machine, row)
        machine.keys(keys)
        if screen(machine) == "Dialog":
            choose(machine, "Drop")
        while screen(machine) != "Play":
            machine.keys("a")
        seed = game_on(machine).seed
        machine.keys("start")
        choose(machine, "Restart")
        choose(machine, "Yes")
        assert game_on(machine).seed != seed and game_on(machine).field == (0 if row else FIELDS)
