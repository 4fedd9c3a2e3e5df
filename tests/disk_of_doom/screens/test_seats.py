"""Who sits down, the house rules, and what players keep: albums and wins."""

from disk_of_doom.position import EASY, HARD, PERSON
from pilots import choose, disk_of_doom, go_home, plant, screen
from pilots.disk_of_doom import game_on, position

PLAYERS = b"0\n0 player1 Ann\n3 player5 Bo"
ANN, BO = 5, 8  # As the record of seats has them.


def names_in(simulator):
    return [sitter.name for sitter in simulator.app.session.seats]


def seat(simulator, lines, choices):
    """Resume a duel between these two."""
    game = position(lines, [choice if choice <= HARD else PERSON for choice in choices])
    game.open_table = True
    for player, choice in zip(game.players, choices, strict=True):
        player.profile = choice
    seats = bytes([*choices, 4, 4, 0, 0, 0, 0, 1])
    records = {"disk_of_doom/seats": seats, "disk_of_doom/game": game.to_bytes()}
    plant(simulator, {"players": PLAYERS} | records)
    simulator.keys("a")


def test_opponents_of_one_grade_have_their_own_names_and_keep_them_at_a_rematch(simulator):
    disk_of_doom.open_setup(simulator)
    disk_of_doom.start(simulator, (PERSON, HARD, HARD, HARD))
    names = names_in(simulator)
    assert sorted(names) == ["Jay", "Magpie", "Player 1", "Robin"]
    simulator.execute("app.session.restart()")
    simulator.frame()
    assert names_in(simulator) == names[1:] + names[:1]


def test_house_rules_give_an_open_table_and_a_head_start(simulator):
    disk_of_doom.open_setup(simulator)
    choose(simulator, "House rules")
    simulator.keys("down a down right right b")
    disk_of_doom.start(simulator, (PERSON, PERSON))
    for _ in range(2):
        assert screen(simulator) == "Play"
        assert simulator.app.session.view.seat == game_on(simulator).turn
        simulator.keys("select left a")
    scores = zip(names_in(simulator), game_on(simulator).players, strict=True)
    assert {name: player.score() for name, player in scores} == {"Player 1": 2, "Guest 2": 0}


def test_treasure_goes_into_its_finders_album_once_and_dug_junk_never(simulator, says):
    for tile, is_new in (("bomb", False), ("ring", True), ("ring", False)):
        seat(simulator, f"stack e5 {tile}; events coffee coffee coffee; end", (ANN, BO))
        simulator.keys("a")
        assert simulator.app.session.is_new_find == is_new
    saves = simulator.app.saves
    assert len(saves.read("disk_of_doom/album3")) == 1 and not saves.read("disk_of_doom/album0")


def test_junk_that_was_scanned_and_left_goes_into_the_album_at_the_end(simulator, says):
    won = "has 1 ring ring gold gold gold gold; stack b1 copper"
    seat(simulator, f"{won}; stack a1 bomb; events sunny-day; scan; move right", (BO, EASY))
    assert not simulator.app.saves.read("disk_of_doom/album3")
    simulator.keys("a a a")
    assert "goes in Bo's album" in says(simulator) and "The Bomb" in says(simulator)
    simulator.keys("b")
    choose(simulator, "Albums")
    assert "Whose album?" in says(simulator) and "\x13 Play" not in says(simulator)
    simulator.keys("right a up right right")
    assert "Scan it, and leave it buried." in says(simulator)
    simulator.keys("right")
    assert all(text in says(simulator) for text in ("Bo's album", "2/32", "The Bomb"))


def test_a_win_by_way_of_a_question_fills_both_albums_within_the_boards_stack(machine):
    junk = "stack b1 trash; stack c1 bomb; seen 1 b1 1; seen 2 c1 1"
    won = "has 2 ring ring gold gold gold gold; counters 2 8 0; stack e5 copper"
    seat(machine, f"{junk}; {won}; events coffee coffee; end", (ANN, BO))
    plant(
        machine, {"wins": b"\n0 3 1", "disk_of_doom/album0": b"\0", "disk_of_doom/album3": b"\x10"}
    )
    machine.keys("a a a")
    assert screen(machine) == "Result"
    albums = [machine.evaluate(f"app.saves.read('disk_of_doom/album{n}')") for n in (0, 3)]
    assert [len(album) for album in albums] == [2, 3]


def test_seats_and_house_rules_are_kept_through_the_lesson_and_a_switch_off(simulator):
    disk_of_doom.open_setup(simulator)
    simulator.keys("down down down left")
    choose(simulator, "House rules")
    simulator.keys("a down a down right b")
    before = simulator.picture().crop((0, 0, 160, 30))
    simulator.keys("select start")
    choose(simulator, "Skip")
    assert simulator.picture().crop((0, 0, 160, 30)) == before
    plant(simulator, {})
    disk_of_doom.open_setup(simulator)
    choose(simulator, "Start")
    for _ in range(2):
        game = game_on(simulator)
        assert (game.goal, game.open_table, game.players[-game.first].head_start) == (10, True, 1)
        simulator.execute("app.session.restart()")


def test_a_saved_game_says_that_it_keeps_its_own_seats_and_rules(simulator, says):
    seat(simulator, "events coffee", (BO, ANN))
    go_home(simulator)
    simulator.keys("down")
    disk_of_doom.open_setup(simulator)
    simulator.keys("down right")
    choose(simulator, "House rules")
    simulator.keys("a down a b")
    choose(simulator, "Start")
    assert "its own seats and rules: \x1d Open table" in says(simulator)
    assert "Long game" not in says(simulator)
    simulator.keys("a")
    assert names_in(simulator) == ["Bo", "Ann"] and game_on(simulator).goal == 7


def test_a_win_is_counted_once_even_if_its_last_move_is_made_again(simulator, says):
    for _ in range(2):
        seat(simulator, "has 1 ring ring gold gold gold gold; stack a1 copper", (BO, EASY))
        simulator.keys("a")
        assert screen(simulator) == "Result" and "Wins against Dozy: 1 to 0" in says(simulator)


def test_an_erased_players_seat_goes_to_a_guest_and_not_to_a_newcomer(simulator):
    seat(simulator, "events coffee", (BO, ANN))
    go_home(simulator)
    simulator.keys("select right a select")
    choose(simulator, "Erase")
    choose(simulator, "Yes")
    plant(simulator, {"players": PLAYERS.replace(b"Bo", b"Cy")})
    simulator.keys("a")
    assert names_in(simulator) == ["Guest 1", "Ann"]


def test_the_seats_saved_by_the_first_release_are_kept(simulator):
    plant(simulator, {"disk_of_doom/seats": bytes([3, 0, 0, 4])})
    disk_of_doom.open_setup(simulator)
    assert simulator.app.scene.names == ["Magpie", "Player 1", "Guest 3", "Empty seat"]
