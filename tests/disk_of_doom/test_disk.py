"""The three parts of the Disk are never lost, and that never keeps a game from ending."""

import pytest

from disk_of_doom.cards import DISK_PART, UNKNOWN
from disk_of_doom.deeds import BURIED
from disk_of_doom.game import Game
from disk_of_doom.position import BY_SOIL, NOBODY, ONLOOKER, PERSON, SQUARES, TILE_MASK
from disk_of_doom.verbs import END_TURN


def buried_parts(game):
    return [
        (square, depth)
        for square in range(SQUARES)
        for depth in range(game.heights[square])
        if game.soil[game.place(square, depth)] & TILE_MASK == DISK_PART
    ]


@pytest.mark.parametrize("sale", ["sell disk", "play collector disk"])
def test_a_sold_part_takes_the_place_of_a_tile_that_nobody_has_seen(table, sale):
    setup = "soil none; stack c3 gold trash ring; seen 2 c3 1; has 1 disk collector; events lift"
    before, places = table(setup), set()
    for seed in range(12):
        game = table(f"seed {seed}; {setup}; {sale}")
        places.update(buried_parts(game))
        assert (game.log.news()[-1].outcomes[-2].kind, game.holders) == (BURIED, [NOBODY] * 3)
        assert not game.can_undo()
        for seat in (0, 1, ONLOOKER):
            view = game.view(seat)
            assert (view.soil[48:52], view.heights) == (
                before.view(seat).soil[48:52],
                before.heights,
            )
    assert places == {(12, 1), (12, 2)}


def test_when_every_tile_has_been_seen_nobody_learns_which_one_the_part_replaced(table):
    game = table(
        "soil none; stack c3 gold trash; seen all c3 1 2; has 1 disk; events lift; sell disk"
    )
    assert len(buried_parts(game)) == 1
    assert [game.view(0).tile(12, depth) for depth in (0, 1)] == [UNKNOWN] * 2


def test_a_part_washed_away_comes_back_while_any_soil_remains(table):
    game = table("soil none; stack c3 disk disk; stack d3 disk; events downpour downpour")
    assert (len(buried_parts(game)), game.over) == (3, False)
    game.apply(END_TURN)
    assert game.ending == BY_SOIL


def test_each_part_is_followed_from_hand_to_hand(table):
    lines = "stack a1 disk gold; stack e5 disk; events call-of-the-disk lift; dig; dig; end; dig"
    game = table(lines)
    assert (game.view(ONLOOKER).holders, game.log.news()[0].deed.amount) == ([0, 1, NOBODY], 1)
    assert table(lines + "; seat 1 play call-of-the-disk 2 gold").holders == [0, 0, NOBODY]


@pytest.mark.parametrize("seed", range(9))
def test_a_game_in_which_everyone_passes_ends_with_the_parts_there_to_the_last(seed):
    game = Game(seed, [PERSON] * (2 + seed % 3))
    while not game.over:
        assert len(buried_parts(game)) == 3 and len(game.moves) < 500
        game.apply(END_TURN)
    assert game.ending == BY_SOIL
