"""The deal, undo and saves. tests/test_contract.py checks the last two again in random play."""

import random
from collections import Counter
from pathlib import Path

import pytest

from disk_of_doom.cards import BICYCLE, COFFEE, GOLD, LIFT, OLD_MAP, RING, SPADE, UNKNOWN
from disk_of_doom.deeds import BURIED, MOVED
from disk_of_doom.game import MOST_MOVES_KEPT, Game
from disk_of_doom.position import DOWN, EASY, HARD, NOBODY, PERSON, UP
from disk_of_doom.rules import aimed
from disk_of_doom.verbs import END_TURN, STEP
from paydirt.records.disk_of_doom import drawing, record_text, summary

GRADES = [PERSON, HARD, EASY]
SETUP = "stack a1 ring gold; events lift flat-battery coffee finders-reward; dig; end; end"


def test_the_seed_deals_the_soil_whoever_sits_where():
    assert Game(1, GRADES).soil == Game(1, [PERSON] * 3, 0).soil != Game(2, GRADES).soil


def test_who_sits_first_is_drawn_fairly():
    firsts = Counter(Game(seed, GRADES).players[0].grade for seed in range(600))
    assert all(160 < firsts[grade] < 240 for grade in GRADES)


def test_a_rematch_moves_everyone_up_a_seat():
    game = Game(5, GRADES, 2)
    assert [player.grade for player in game.players] == [EASY, PERSON, HARD]
    assert [player.grade for player in Game(6, GRADES, game.first + 1).players] == GRADES


def test_undo_goes_back_to_the_last_revelation_even_after_a_resume(table):
    moves = ["sell ring", "buy spade", "play coffee", "play lift c3", "move up", "move left"]
    game = Game.from_bytes(table("; ".join([SETUP, *moves])).to_bytes())
    while moves:
        moves.pop()
        game.undo()
        assert game.to_bytes() == table("; ".join([SETUP, *moves])).to_bytes()
    assert not game.can_undo()


@pytest.mark.parametrize(
    "move", ["scan", "dig", "dig-by-hand", "end", "sell ring; draw", "seat 2 repair detector"]
)
def test_what_cannot_be_taken_back(table, move):
    assert not table(f"{SETUP}; play coffee; {move}").can_undo()


def test_a_scan_that_shows_nothing_new_can_be_taken_back(table):
    assert table(f"{SETUP}; scan; scan").can_undo()


def test_cash_is_not_limited_to_a_byte(table):
    game = table(f"events {'finders-reward ' * 200}" + "; end" * 199)
    assert Game.from_bytes(game.to_bytes()).players[0].cash == 611


def test_an_absurdly_long_game_loses_its_log_but_never_its_position():
    game = Game(1, [PERSON] * 4)
    chance = random.Random(1)
    largest = played = 0
    while not game.over:
        # Everything but digging, so that only the rain can end it.
        pacing = [move for move in (aimed(STEP, UP), aimed(STEP, DOWN)) if not game.refusal(move)]
        game.apply(chance.choice(pacing or [END_TURN]))
        played += 1
        if played == 100:
            game.moves *= 8  # as if it had already gone on for far longer
        largest = max(largest, len(game.to_bytes()))
        assert Game.from_bytes(game.to_bytes()).to_bytes() == game.to_bytes()
    assert game.moves_lost
    assert 2 * MOST_MOVES_KEPT < largest
    # Every possible sale, purchase, repair, card and step within one turn comes to under 120 moves.
    assert largest + 2 * 120 < 3300


def test_a_game_saved_by_release_1_opens_whole():
    """Seat 1 has just sold a disk part and a ring, bought two cards and stepped right."""
    game = Game.from_bytes((Path(__file__).parent / "release-1.game").read_bytes())
    rows = [
        (player["vp"], player["cash"], player["square"], player["shovel"], player["trash"])
        for player in summary(game)["players"]
    ]
    assert rows == [(0, 6, "b1", 10, 1), (1, 4, "e1", 7, 0), (0, 9, "e5", 8, 0)]
    assert (game.round, game.turn, game.ap, sum(game.heights)) == (3, 0, 2, 93)
    assert (game.players[0].shovel.card, game.players[0].gear) == (SPADE, [BICYCLE])
    assert (game.hands[1][0], game.view(1).tile(4), game.view(0).tile(4)) == (
        LIFT,
        GOLD,
        UNKNOWN,
    )
    assert (MOVED, 1) in [(deed.kind, deed.square) for deed, _ in game.log.news()]
    assert not game.can_undo()  # That would redo its purchases at other prices.
    before = game.to_bytes()
    game.apply(aimed(STEP, DOWN))
    game.undo()
    assert game.to_bytes() == before


def test_a_game_saved_by_release_2_opens_whole_and_can_still_be_undone():
    """Three players. Seat 1 has sold a ring and stepped right, after a Lift in the round before."""
    game = Game.from_bytes((Path(__file__).parent / "release-2.game").read_bytes())
    first = game.players[0]
    assert (game.goal, game.field, game.round, first.square, first.cash) == (6, 0, 2, 13, 31)
    assert game.hands == [[], [COFFEE], [OLD_MAP]]
    game.undo()
    game.undo()
    assert (first.square, first.cash, first.treasures) == (12, 15, [RING])


def test_a_part_that_release_1_lost_is_buried_again(table):
    game = Game.from_bytes((Path(__file__).parent / "release-1-lost-part.game").read_bytes())
    assert game.log.news()[-1].outcomes[-1].kind == BURIED
    assert record_text(game).split().count("disk") == 3 and game.holders.count(NOBODY) == 2
    assert drawing(table(record_text(game).partition("\n")[2])) == drawing(game)


def test_what_the_screens_choose_at_set_up_is_saved_and_seen():
    game = Game(1, GRADES, begin=False)
    game.open_table, game.players[1].profile, game.players[1].head_start = True, 300, 2
    game.begin()
    view = Game.from_bytes(game.to_bytes()).view(0)
    assert (view.open_table, view.players[1].profile, view.players[1].score()) == (True, 300, 2)
    assert "head-start 2 2" in record_text(game)
