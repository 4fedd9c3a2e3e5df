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
    simulator.keys("a down right right b")
    disk_of_doom.start(simulator, (PERSON, PERSON))
    for _ in range(2):
        assert screen(simulator) == "Play"
        assert simulator.app.session.view.seat == game_on(simulator).turn
        simulator.keys("select left a")
    scores = zip(names_in(simulator), game_on(simulator).players, strict=True)
    assert {name: player.score() for name, player in scores} == {"Player 1": 2, "Guest 2": 0}


def test_a_find_goes_into_its_finders_album_once(simulator, says):
    lines = "stack a1 bomb; stack e5 bomb; events coffee coffee coffee; end"
    for is_new in (True, False):
        seat(simulator, lines, (ANN, BO))
        simulator.keys("a")
        assert ("New! The Bomb" in says(simulator)) == is_new
    saves = simulator.app.saves
    assert len(saves.read("disk_of_doom/album3")) == 1 and not saves.read("disk_of_doom/album0")
    go_home(simulator)
    disk_of_doom.open_setup(simulator)
    choose(simulator, "Albums")
    simulator.keys("right a up right right right")
    assert all(text in says(simulator) for text in ("Bo's album", "1/32", "The Bomb"))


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
