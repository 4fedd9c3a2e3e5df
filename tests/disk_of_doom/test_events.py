"""Every event card, the pile, and $5 draws."""

import pytest

from disk_of_doom import cards
from disk_of_doom.cards import CARDS, GOLD, LIFT, RING, UNKNOWN
from disk_of_doom.deeds import NOTHING_SHOWN, SHOWN, WASHED
from disk_of_doom.effects import shuffle_pile
from disk_of_doom.position import ONLOOKER
from disk_of_doom.verbs import END_TURN, VERB_MASK
from paydirt.errors import UserError
from paydirt.records.disk_of_doom import summary
from paydirt.records.disk_of_doom.words import NAMES, SQUARE_NAMES


def of_players(game, key):
    return [player[key] for player in summary(game)["players"]]


def just_now(game, kind):
    """The tiles and squares in the last move's log entries of one kind."""
    entries = [entry for entry in game.view(ONLOOKER).log.news()[-1].outcomes if entry.kind == kind]
    return [(NAMES[entry.card], SQUARE_NAMES[entry.square]) for entry in entries]


def test_each_named_code_is_the_row_of_that_name():
    for code, key in enumerate(NAMES[: cards.POCKET_CHANGE + 1]):
        name = "DISK_PART" if key == "disk" else key.upper().replace("-", "_")
        assert getattr(cards, name) == code


def test_the_totals_are_the_rule_texts(table):
    game = table("seed 3")
    assert (sum(game.heights), len(game.pile) + 1) == (100, 40)
    assert sum(card.copies for card in CARDS[: cards.UNKNOWN]) == 100
    assert sum(card.copies for card in CARDS[cards.BEGINNERS_DETECTOR : cards.FIRST_EVENT]) == 12


def test_an_empty_pile_is_shuffled_again_without_the_cards_in_hands(table):
    game = table("seed 3" + "; end" * 39)
    kept = sum(event.copies for event in cards.EVENTS if event.aim)
    assert (game.pile, sum(of_players(game, "cards"))) == ([], kept)
    game.apply(END_TURN)
    assert len(game.pile) == 39 - kept
    assert not any(CARDS[card].aim for card in game.pile)


def test_a_played_card_returns_with_the_next_shuffle(table):
    game = table("seed 3" + "; end" * 39)
    game.apply(next(move for move in game.legal_moves() if move & VERB_MASK == LIFT))
    shuffle_pile(game)
    assert [card for card in game.pile if CARDS[card].aim] == [LIFT]


def test_five_dollars_draws_a_card_and_leaves_the_shop_open(poor):
    game = poor("events finders-reward finders-reward coffee; draw; draw")
    assert (of_players(game, "cash"), of_players(game, "cards")) == ([4, 4], [1, 0])


@pytest.mark.parametrize(("card", "cash"), [("pocket-change", 6), ("finders-reward", 8)])
def test_windfalls(poor, card, cash):
    assert of_players(poor(f"events {card}"), "cash") == [cash, 4]


@pytest.mark.parametrize(("trash", "paid"), [(0, 1), (1, 2), (3, 4), (4, 4)])
def test_the_scrap_dealer_pays_for_trash_up_to_four_dollars(poor, trash, paid):
    tiles = "trash " * trash + "empty " * (4 - trash)
    setup = f"stack a1 {tiles}; events lift lift lift lift scrap-dealer"
    game = poor(setup + "; dig; dig; end; end" * 2)
    assert (of_players(game, "cash")[0], of_players(game, "trash")[0]) == (2 + paid, trash)


def test_a_sunny_day_lasts_one_turn(table):
    lines = "events sunny-day lift lift"
    assert [table(lines + "; end" * turns).ap for turns in range(3)] == [3, 2, 2]


def test_a_downpour_takes_the_tops_of_the_four_tallest_in_sight_of_all(table):
    game = table(
        "soil none; stack a2 silver gold gold; stack b2 bomb gold gold gold; stack c2 ring gold;"
        "stack d2 empty gold; stack e2 gold; events downpour"
    )
    washed = {("silver", "a2"), ("bomb", "b2"), ("ring", "c2"), ("empty", "d2")}
    assert set(just_now(game, WASHED)) == washed
    assert list(game.heights[5:10]) == [2, 3, 1, 1, 1]


def test_a_downpour_draws_among_equally_tall_stacks(table):
    games = (table(f"seed {seed}; events downpour") for seed in range(60))
    assert {square for game in games for _, square in just_now(game, WASHED)} == set(SQUARE_NAMES)


def test_a_downpour_can_wash_away_the_last_soil(poor):
    result = summary(poor("soil none; stack c3 gold; events downpour"))
    assert (result["ending"], result["winners"]) == ("soil", [2])


def test_a_downpour_tells_who_knew_what_it_took(table):
    game = table("soil none; stack a1 gold ring; events lift downpour; scan; end")
    [washed] = game.log.news()[-1].outcomes
    assert (washed.card, washed.amount) == (GOLD, 0b01)  # Only the first seat had seen it.


@pytest.mark.parametrize(
    ("card", "tool"), [("stony-ground", "shovel"), ("flat-battery", "detector")]
)
def test_wear_takes_two_counters_and_stops_at_nothing(table, card, tool):
    assert of_players(table(f"events {card}"), tool) == [6, 8]
    lines = f"events {f'{card} lift ' * 5}; repair {tool}" + "; end; end" * 4
    assert of_players(table(lines), tool) == [0, 8]


def test_the_warden_fines_all_who_lead_down_to_nothing(poor):
    assert of_players(poor("players 3; events park-warden"), "cash") == [0, 1, 13]
    game = poor("players 3; stack e1 gold; events lift lift park-warden; end; dig; end")
    assert of_players(game, "cash") == [2, 1, 16]


@pytest.mark.parametrize(
    ("stacks", "shown"),
    [
        ("stack c3 gold; stack a4 ring", [("ring", "a4")]),
        ("stack a2 gold; stack b1 ring", [("ring", "b1")]),  # a tie goes by reading order
        ("stack a1 copper; stack b1 ring", [("copper", "a1")]),
        ("stack b1 disk; stack a2 trash ring; stack e5 gold", [("gold", "e5")]),
        ("stack b1 disk", []),
    ],
)
def test_the_farmer_shows_the_nearest_coin_or_ring_on_top(table, stacks, shown):
    assert just_now(table(f"soil none; {stacks}; events farmers-tip"), SHOWN) == shown


def test_the_farmer_passes_over_what_you_know(table):
    setup = "soil none; stack a1 gold; stack c3 ring; events lift lift farmers-tip"
    view = table(f"{setup}; scan; end; end").view(1)
    assert (view.tile(0, 0), view.tile(12, 0)) == (UNKNOWN, RING)


def test_the_disk_hums_from_any_depth_and_each_part_only_once(table):
    lines = "soil none; stack e4 gold gold disk; stack a1 disk; events lift" + " the-disk-hums" * 3
    told = [just_now(table(f"{lines}; scan" + "; end" * turns), SHOWN) for turns in (1, 2, 3)]
    assert told == [[("disk", "e4")], [("disk", "a1")], []]
    view = table(f"{lines}; end").view(ONLOOKER)
    assert [NAMES[view.tile(19, depth)] for depth in range(3)] == ["unknown", "unknown", "disk"]


def test_the_disk_hums_once_for_each_rival_and_says_when_it_finds_nothing(table):
    lines = "players 3; soil none; stack b1 disk disk; stack e4 disk; events" + " the-disk-hums" * 3
    assert just_now(table(lines), SHOWN) == [("disk", "b1")] * 2
    kinds = [table(lines + "; end" * turns).log.news()[-1].outcomes[-1].kind for turns in (1, 2)]
    assert kinds == [SHOWN, NOTHING_SHOWN]


def test_a_kept_card_waits_and_is_played_once(table):
    game = table("events coffee; scan; scan; play coffee")
    assert (game.ap, of_players(game, "cards")) == (1, [0, 0])
    assert table("events coffee").ap == 2


def test_the_old_map_shows_a_whole_stack_to_its_owner_alone(table):
    game = table("stack c3 gold gold gold gold; events old-map lift; end; seat 1 play old-map c3")
    for seat, seen in ((0, GOLD), (1, UNKNOWN)):
        assert [game.view(seat).tile(12, depth) for depth in range(4)] == [seen] * 4


def test_a_lift_is_free_and_leaves_the_shop_open(table):
    game = table("events lift; play lift e5; buy work-gloves")
    assert (of_players(game, "square"), game.ap) == (["e5", "e5"], 2)


@pytest.mark.parametrize(("wear", "counters"), [(1, 8), (3, 7)])
def test_duct_tape_adds_five_up_to_the_printed_number(table, wear, counters):
    lines = f"events duct-tape {'lift stony-ground ' * wear}" + "; end; end" * wear
    assert of_players(table(lines + "; play duct-tape shovel"), "shovel") == [counters, 8]


def test_recycling_removes_one_trash_but_not_a_bombs_missed_turn(table):
    game = table(
        "stack a1 trash bomb; events recycling lift lift; dig; dig; play recycling; end; end"
    )
    assert (of_players(game, "trash"), summary(game)["turn"]) == ([1, 0], 2)


def test_the_collector_pays_double_even_with_the_shop_closed(poor):
    game = poor("stack a1 ring; events collector; dig; play collector ring")
    assert (of_players(game, "cash"), of_players(game, "vp")) == ([34, 4], [0, 0])


CALL = "stack e5 disk; events call-of-the-disk lift lift lift; dig; dig; end; dig"


def test_the_call_of_the_disk_swaps_a_coin_for_a_part(table):
    game = table(f"stack a1 disk silver; {CALL}; seat 1 play call-of-the-disk 2 silver")
    assert of_players(game, "treasures") == [["disk", "disk"], ["silver"]]


def test_the_call_of_the_disk_can_win(table):
    game = table(f"stack a1 disk disk ring; {CALL}; end; dig; play call-of-the-disk 2 ring")
    assert (summary(game)["winners"], summary(game)["ending"]) == ([1], "disk")


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("events coffee lift; end; seat 1 play coffee", "out of turn"),
        ("events coffee; play coffee; play coffee", "does not hold"),
        ("events old-map; stack c3; play old-map c3", "no soil"),
        ("events recycling; play recycling", "no trash"),
        ("events collector; play collector gold", "no such treasure"),
        (f"stack a1 gold gold; {CALL}; end; play call-of-the-disk 2 gold", "holds no disk part"),
        (f"stack a1 disk gold; {CALL}; end; play call-of-the-disk 2 ring", "no such treasure"),
        (f"stack a1 disk gold; {CALL}; end; play call-of-the-disk 1 gold", "not an opponent"),
        (f"stack a1 disk gold; {CALL}; end; play call-of-the-disk 3 gold", "not an opponent"),
        (f"stack a1 disk gold; {CALL[:-3]} end; play call-of-the-disk 2 gold", "not an opponent"),
    ],
)
def test_refusals(table, lines, reason):
    with pytest.raises(UserError, match=reason):
        table(lines)
