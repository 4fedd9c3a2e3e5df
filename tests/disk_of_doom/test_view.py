import random

import pytest

from disk_of_doom.cards import CARDS, COFFEE, DUCT_TAPE, LIFT, OLD_MAP, RING, UNKNOWN
from disk_of_doom.deeds import DREW, DUG, FINED, GAINED_POINT, KEPT, TURN_BEGAN
from disk_of_doom.game import Game
from disk_of_doom.position import ONLOOKER, PERSON, RIGHT, Position
from disk_of_doom.refusals import POINTLESS, WORN_OUT
from disk_of_doom.rules import aimed
from disk_of_doom.verbs import END_TURN, REPAIR, SCAN


def everything_in(thing):
    if isinstance(thing, list | tuple):
        return [everything_in(item) for item in thing]
    if hasattr(thing, "__dict__"):
        return {name: everything_in(value) for name, value in vars(thing).items()}
    return thing


def story(reports):
    return [tuple(entry) for deed, outcomes in reports for entry in (deed, *outcomes)]


def test_only_the_scanner_sees_the_tile_but_all_see_that_it_was_scanned(table):
    game = table("stack a1 ring; events lift; scan")
    views = [game.view(seat) for seat in (0, 1, ONLOOKER)]
    assert [view.tile(0, 0) for view in views] == [RING, UNKNOWN, UNKNOWN]
    assert all(view.is_scanned(0) for view in views)


def test_only_its_owner_sees_a_kept_card(table):
    game = table("events coffee")
    for seat, hand in ((0, [COFFEE]), (1, [UNKNOWN]), (ONLOOKER, [UNKNOWN])):
        view = game.view(seat)
        assert (view.hands[0], story(view.log.reports(1))) == (hand, [(KEPT, 0, 0, 0, 0)])


def test_a_move_tells_what_it_did_and_a_recap_covers_the_turns_between(table):
    view = table("stack e5 ring; events lift coffee park-warden; end; dig-by-hand; end").view(0)
    recap = story(reversed(list(view.log.reports(view.log.count - view.players[0].caught_up))))
    assert recap == [
        (TURN_BEGAN, 1, 0, 0, 0),
        (KEPT, 1, 0, 0, 0),
        (DUG, 1, RING, 24, recap[2][-1]),
        (GAINED_POINT, 1, 0, 0, 0),
        (TURN_BEGAN, 0, 0, 0, 0),
        (DREW, 0, [card.key for card in CARDS].index("park-warden"), 0, 0),
        (FINED, 1, 0, 0, 3),
    ]
    assert story(view.log.news()) == recap[-3:]


def test_a_view_has_all_that_is_public_and_nothing_else(table):
    game = table("stack a1 ring bomb; events finders-reward; buy rubbish-sack; dig; dig; end")
    seen, everything = everything_in(game.view(0)), everything_in(game)
    own = {"seat", "sees", "soil", "hand", "hands"}
    assert seen.keys() == vars(Position(2)).keys() | own
    assert all(seen[name] == everything[name] for name in seen.keys() - own)


def test_what_lay_under_the_field_shows_once_the_game_is_over(table):
    lines = "has 1 disk disk; stack a1 disk; stack c3 ring; events lift"
    assert [table(lines + end).view(1).tile(12) for end in ("", "; dig")] == [UNKNOWN, RING]


def test_the_old_map_can_be_played_when_a1_is_bare(table):
    view = table("stack a1 empty; events old-map; dig").view(0)
    assert view.ways_to(OLD_MAP) == [aimed(OLD_MAP, square) for square in range(1, 25)]


def test_a_move_that_would_gain_nothing_meets_an_objection(table):
    setup = "stack a1 ring; has 1 wide-coil old-map lift duct-tape; events sunny-day"
    assert table(setup).view(0).objection(SCAN) == 0
    view = table(f"{setup}; counters 1 1 8; scan").view(0)
    moves = [SCAN, aimed(OLD_MAP, 0), aimed(LIFT, 0), aimed(DUCT_TAPE, 1)]
    assert [view.objection(move) for move in moves] == [POINTLESS] * 4
    moves = [aimed(SCAN, RIGHT), aimed(OLD_MAP, 1), aimed(LIFT, 1), aimed(DUCT_TAPE, 0)]
    assert [view.objection(move) for move in moves] == [WORN_OUT, 0, 0, 0]


def test_a_seat_can_make_its_own_moves_out_of_turn(table):
    game = table("events flat-battery lift; end")
    game.apply(game.view(0).own(REPAIR))
    assert game.players[0].detector.counters == 7
    assert game.view(1).own(END_TURN) == END_TURN


@pytest.mark.parametrize("count", [2, 3, 4])
def test_redealing_what_a_seat_cannot_see_changes_nothing_in_its_view(redeal, count):
    game = Game(count, [PERSON] * count)
    chance = random.Random(count)
    reused = game.view(0)
    hands_changed = soil_changed = 0
    for step in range(150):
        seat = chance.choice([*range(count), ONLOOKER])
        twin = redeal(game, seat, step)
        reused.refresh(game, seat)
        assert everything_in(reused) == everything_in(twin.view(seat))
        hands_changed += twin.hands != game.hands
        soil_changed += twin.soil != game.soil
        legal = game.legal_moves()
        if seat != ONLOOKER:
            own = [reused.own(move) for move in range(1 << 11)]
            assert {move for move in own if not reused.refusal(move)} == set(own) & set(legal)
        game.apply(chance.choice(legal))
        if game.over:
            break
    assert hands_changed > 20 and soil_changed > 20
