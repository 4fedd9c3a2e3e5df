"""The Rally's fields, the long game, and what a finished game counts for."""

import re
from collections import Counter

import pytest

from disk_of_doom import cards
from disk_of_doom.dealing import deal, lengthen, twist
from disk_of_doom.effects import shuffle_pile
from disk_of_doom.game import Game
from disk_of_doom.position import GRADES, HARD, TILE_MASK
from disk_of_doom.progress.album import find_of
from disk_of_doom.progress.fields import FIELDS
from disk_of_doom.progress.results import figures, is_starred, junk_left
from paydirt.autoplay.disk_of_doom import play_game, run, run_field
from paydirt.records.disk_of_doom import record_text, summary
from paydirt.records.disk_of_doom.fields import field_row

EVERY_FIELD = range(1, FIELDS + 1)
WON = "has 1 gold gold gold gold gold gold; stack a1 ring; events coffee"


def dealt(field, seed=1, first=0):
    row = field_row(field)
    game = deal(seed, [5, *map(GRADES.index, row["grades"].split())], first)
    twist(game, field, row)
    return game


def tiles_in(game):
    return Counter(place & TILE_MASK for place in game.soil)


@pytest.mark.parametrize("field", EVERY_FIELD)
def test_a_field_keeps_the_rule_texts_totals_and_gives_each_pawn_its_own_start(field):
    row, starts = field_row(field), []
    for first in range(len(row["grades"].split()) + 1):
        game = dealt(field, first=first)
        assert (sum(game.heights), len(game.pile), tiles_in(game)[cards.DISK_PART]) == (100, 40, 3)
        assert not game.is_long() and Game.from_bytes(game.to_bytes()).field == field
        players = sorted(game.players, key=lambda player: game.pawn(game.players.index(player)))
        starts.append([(p.grade, p.head_start, p.gear, p.shovel.card) for p in players])
        assert [str(player.head_start) for player in players] == row["head-starts"].split()
    assert all(start == starts[0] for start in starts)
    said = dict(re.findall(r"(\w+) \+(\d)", row["about-head-starts"]))
    names = ["you", *row["rivals"].split()]
    assert [said.get(name, "0") for name in names] == row["head-starts"].split()
    assert len(row["rivals"].split()) == len(game.players) - 1
    assert row["feat"].split()[0] in figures(game, 0) and row["feat"].split()[1] in ("<=", ">=")


def test_a_twist_changes_the_soil_the_weather_and_the_tools():
    island, beach, peak = dealt(8), dealt(2), dealt(6)
    assert (tiles_in(island)[cards.GOLD], tiles_in(island)[cards.BOMB]) == (15, 7)
    assert [player.gear for player in island.players] == [[cards.RUBBISH_SACK], []]
    assert {cards.CARDS[card].key for card in beach.pile[-6:]} == {"sunny-day"}
    assert [player.shovel.depth for player in peak.players] == [3, 3]


def test_swapped_tiles_lie_no_nearer_to_one_corner():
    halves = [0, 0]
    for seed in range(60):
        for place, tile in enumerate(dealt(8, seed).soil):
            halves[place // 50] += tile == cards.BOMB
    assert min(halves) > 0.4 * sum(halves)


def test_the_ladder_climbs():
    """A rough guard. `make balance` plays enough games to measure."""
    first, last = (run_field(field, 40, 0) for field in (1, FIELDS))
    assert first["wins"][0] >= 28 and last["wins"][0] <= 17
    assert 0 < first["stars"] < first["wins"][0]


def test_a_star_takes_a_win_and_the_feat(table):
    game = table(f"{WON}; scan; dig")
    assert is_starred(game, 0, "scans <= 1") and not is_starred(game, 0, "scans <= 0")
    assert is_starred(game, 0, "treasure >= 16") and not is_starred(game, 0, "treasure >= 17")
    assert not is_starred(game, 1, "scans <= 1")


def test_only_junk_that_a_seat_saw_and_left_counts_as_left(table):
    game = table(
        "stack a1 trash; stack b1 bomb gold empty; stack c1 trash; seen 1 b1 1 2; seen 2 c1 1;"
        "events coffee; scan; dig"
    )
    assert junk_left(game, 0) == [find_of(cards.BOMB, 0)]
    assert junk_left(game, 1) == [find_of(cards.TRASH, game.variety(game.place(2)))]


@pytest.mark.parametrize(("count", "goal"), [(2, 12), (3, 10), (4, 8)])
def test_a_long_game_has_a_higher_goal_and_never_calls_the_disk(count, goal):
    game = deal(1, [HARD] * count, 0)
    assert cards.CALL_OF_THE_DISK in game.pile and not game.is_long()
    lengthen(game)
    assert len(game.pile) == 37
    game = Game.from_bytes(game.to_bytes())
    shuffle_pile(game)
    assert game.goal == goal and cards.CALL_OF_THE_DISK not in game.pile


def test_a_long_game_lasts_about_twice_the_rounds():
    usual, long = (run(["normal"] * 4, 12, 0, is_long=is_long) for is_long in (False, True))
    assert 1.6 < long["rounds"] / usual["rounds"] < 2.4


@pytest.mark.parametrize("field", [0, 3, 5])
@pytest.mark.parametrize("first", [0, 1])
def test_a_long_game_and_a_field_replay_from_their_records(table, field, first):
    players = ["normal"] * len(dealt(field or 1).players)
    arrange = (lambda game: twist(game, field, field_row(field))) if field else lengthen
    game = play_game(players, 7, first, arrange=arrange)
    twin = table(record_text(game).partition("\n")[2])
    assert summary(twin) == summary(game) and (twin.soil, twin.goal) == (game.soil, game.goal)
