"""Actions, equipment and endings, each as a short record.

Flat Battery and Stony Ground stand in for "no event": they change only a tool's counters.
"""

import pytest

from disk_of_doom.deeds import DUG, GAINED_POINT, NEAR_DISK, NEAR_GOAL, TURN_MISSED
from paydirt.errors import UserError
from paydirt.records.disk_of_doom import summary

QUIET = "events" + " flat-battery" * 30
QUIET_FOR_SCANS = "events" + " stony-ground" * 30


@pytest.fixture
def rich(table):
    """Seat 1 has $44 and may still shop."""
    return lambda moves, setup="": table(f"cash 1 44; stack a1; {QUIET}; {setup}; {moves}")


def seat(game, number=1):
    return summary(game)["players"][number - 1]


@pytest.mark.parametrize(
    ("count", "squares", "cash", "goal"),
    [
        (2, "a1 e5", [11, 14], 7),
        (3, "a1 e1 e5", [11, 14, 16], 6),
        (4, "a1 e1 e5 a5", [11, 14, 16, 18], 5),
    ],
)
def test_the_opening_position(table, count, squares, cash, goal):
    game = table(f"players {count}; events sunny-day")
    players = summary(game)["players"]
    assert [player["square"] for player in players] == squares.split()
    assert [player["cash"] for player in players] == cash
    assert {(player["shovel"], player["detector"], player["vp"]) for player in players} == {
        (8, 8, 0)
    }
    assert (game.goal, list(game.heights)) == (goal, [4] * 25)


@pytest.mark.parametrize(
    ("action", "shovel", "detector"), [("move right", 8, 6), ("scan", 8, 5), ("dig", 7, 6)]
)
def test_an_action_costs_one_ap_and_wears_its_tool(table, action, shovel, detector):
    game = table(f"{QUIET}; {action}")
    assert (game.ap, seat(game)["shovel"], seat(game)["detector"]) == (1, shovel, detector)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("move up", "off the edge"),
        ("move left", "off the edge"),
        ("end; move right", "off the edge"),
        ("end; move down", "off the edge"),
        ("scan; scan; scan", "too few action points"),
        ("scan; scan; dig", "too few action points"),
        ("scan; scan; move down", "too few action points"),
        ("end; end; scan; scan; scan", "too few action points"),
        ("scan; dig-by-hand", "too few action points"),
        ("stack a1; scan", "no soil"),
        ("stack a1; dig", "no soil"),
        ("stack a1; dig-by-hand", "no soil"),
        ("dig; deeper", "reaches no deeper"),
        ("scan right", "Wide Coil"),
        ("end; end; end; end; end; end; scan", "worn out"),
        ("sell ring", "no such treasure"),
        ("buy spade", "too little cash"),
        ("draw", "too little cash"),
        ("buy small-shovel", "already has that"),
        ("repair shovel", "printed counters"),
        ("end; repair detector 3", "printed counters"),
        ("scan; repair detector 3", "too little cash"),
        ("seat 2 dig", "out of turn"),
        ("seat 2 end", "out of turn"),
        ("seat 2 draw", "out of turn"),
        ("play recycling", "does not hold"),
    ],
)
def test_refusals(poor, lines, reason):
    with pytest.raises(UserError, match=reason):
        poor(f"{QUIET}; {lines}")


def test_a_bare_square_can_be_walked_on(table):
    assert seat(table(f"{QUIET}; stack b1; move right; move down"))["square"] == "b2"


@pytest.mark.parametrize(
    ("tiles", "vp"),
    [
        ("copper disk empty", 2),
        ("trash empty empty", 0),
        ("trash trash trash", -1),
        ("gold trash bomb", 0),
    ],
)
def test_points_are_treasures_less_pairs_of_trash(table, tiles, vp):
    assert seat(table(f"events sunny-day; stack a1 {tiles}; dig; dig; dig"))["vp"] == vp


@pytest.mark.parametrize(
    ("tile", "price"), [("copper", 5), ("silver", 8), ("gold", 12), ("ring", 16), ("disk", 10)]
)
def test_a_sale_pays_and_gives_up_the_point_but_stays_among_the_finds(poor, tile, price):
    game = poor(f"{QUIET}; stack a1 {tile}; dig; end; end; sell {tile}")
    assert (seat(game)["cash"], seat(game)["vp"]) == (2 + price, 0)
    assert sum(game.players[0].found) == 1


def test_the_bomb_lets_this_turn_finish_and_takes_the_next_with_its_event(poor):
    setup = "stack a1 bomb gold; events sunny-day coffee finders-reward pocket-change"
    game = poor(f"{setup}; dig; dig; end; end")
    assert (game.turn, seat(game)["vp"], seat(game)["cash"]) == (1, 1, 2)
    assert seat(game, 2)["cash"] == 10
    missed = game.log.news()[0].deed
    assert (missed.kind, missed.seat) == (TURN_MISSED, 0)
    assert seat(poor(f"{setup}; dig; dig; end; end; end"))["cash"] == 6


def test_everyone_can_miss_a_turn_at_once(table):
    game = table(f"{QUIET}; stack a1 bomb; stack e5 bomb; dig; end; dig; end")
    assert (summary(game)["turn"], summary(game)["round"]) == (1, 3)


@pytest.mark.parametrize("trade", ["sell copper", "buy spade", "draw"])
@pytest.mark.parametrize("action", ["move right", "scan", "dig", "dig-by-hand"])
def test_the_first_action_closes_the_shop(table, action, trade):
    with pytest.raises(UserError, match="shop closes"):
        table(f"{QUIET}; {action}; {trade}")


def test_repairs_cost_a_dollar_each_no_ap_and_leave_the_shop_open(poor):
    game = poor(f"{QUIET}; repair detector 2; buy work-gloves")
    assert (seat(game)["detector"], seat(game)["cash"], game.ap) == (8, 0, 2)


def test_a_repair_may_be_made_on_another_turn(poor):
    game = poor(f"{QUIET}; end; scan; seat 1 repair detector")
    assert (seat(game)["detector"], seat(game)["cash"], seat(game, 2)["cash"]) == (7, 1, 4)


def test_gloves_dig_for_two_ap_with_a_worn_out_shovel(poor):
    lines = f"{QUIET_FOR_SCANS}; stack a1 gold; {'end; ' * 6}"
    with pytest.raises(UserError, match="worn out"):
        poor(lines + "dig")
    game = poor(lines + "dig-by-hand")
    assert (seat(game)["vp"], seat(game)["cash"], game.ap) == (1, 2, 0)
    assert "work-gloves" in seat(game)["equipment"]


@pytest.mark.parametrize(
    ("card", "price"),
    [
        ("advanced-detector", 8),
        ("expert-detector", 11),
        ("spade", 7),
        ("big-shovel", 10),
        ("work-gloves", 0),
        ("pinpointer", 11),
        ("rubbish-sack", 6),
        ("wide-coil", 11),
        ("bicycle", 12),
        ("thermos", 13),
    ],
)
def test_each_card_is_bought_once_at_its_price(rich, card, price):
    game = rich(f"buy {card}")
    assert seat(game)["cash"] == 44 - price
    assert card in seat(game)["equipment"]
    assert card not in seat(game, 2)["equipment"]
    with pytest.raises(UserError, match="already has that"):
        rich(f"buy {card}; buy {card}")


def test_a_lesser_tool_cannot_be_bought(rich):
    with pytest.raises(UserError, match="a better one"):
        rich("buy big-shovel; buy spade")


@pytest.mark.parametrize(
    ("card", "depth", "counters"), [("advanced-detector", 2, 10), ("expert-detector", 3, 12)]
)
def test_better_detectors_arrive_full_and_see_deeper(rich, card, depth, counters):
    game = rich(f"buy {card}; move right; scan", "stack b1 copper silver gold ring")
    assert [game.view(0).tile(1, layer) for layer in range(4)] == [*range(depth), 8, 8][:4]
    assert seat(game)["detector"] == counters - 1


@pytest.mark.parametrize(("card", "depth", "counters"), [("spade", 2, 10), ("big-shovel", 3, 12)])
def test_better_shovels_dig_deeper_for_one_ap_and_counter(rich, card, depth, counters):
    moves = f"buy {card}; move right; dig" + "; deeper" * (depth - 1)
    game = rich(moves, "stack b1 gold gold gold gold")
    assert (seat(game)["vp"], seat(game)["shovel"], game.ap) == (depth, counters - 1, 0)
    with pytest.raises(UserError, match="reaches no deeper"):
        rich(moves + "; deeper")


@pytest.mark.parametrize("between", ["repair shovel", "end; end"])
def test_a_dig_that_was_stopped_cannot_go_on(rich, between):
    with pytest.raises(UserError, match="no dig is under way"):
        rich(f"buy spade; move right; dig; {between}; deeper")


def test_a_rival_cannot_stop_a_dig(rich):
    game = rich(
        "buy spade; move right; dig; seat 2 repair detector; deeper",
        "stack b1 gold gold; counters 2 7 8",
    )
    assert seat(game)["vp"] == 2


@pytest.mark.parametrize(
    ("top", "moves", "ap"),
    [
        ("gold", "scan; dig", 1),
        ("gold", "dig", 1),
        ("trash", "scan; dig", 0),
        ("gold", "scan; end; end; dig-by-hand", 0),
    ],
)
def test_the_pinpointer_frees_only_a_shovel_dig_of_known_treasure(rich, top, moves, ap):
    assert rich(f"buy pinpointer; move right; end; end; {moves}", f"stack b1 {top}").ap == ap


def test_the_pinpointer_digs_known_treasure_with_no_ap_left(rich):
    start = "buy pinpointer; buy spade; buy advanced-detector; move right; scan"
    game = rich(f"{start}; dig; deeper", "stack b1 gold gold")
    reports = [(deed.kind, [each.kind for each in rest]) for deed, rest in game.log.reports(4)]
    assert reports == [(DUG, [GAINED_POINT])] * 2
    assert (game.ap, seat(game)["vp"], seat(game)["shovel"]) == (0, 2, 9)
    with pytest.raises(UserError, match="too few action points"):
        rich(f"{start}; dig; dig", "stack b1 gold trash")


@pytest.mark.parametrize(("trash", "vp"), [(1, 0), (3, 0), (4, -1)])
def test_the_rubbish_sack_hides_two_pieces(rich, trash, vp):
    moves = "buy rubbish-sack; move right" + "; end; end; dig" * trash
    assert seat(rich(moves, "stack b1 trash trash trash trash"))["vp"] == vp


def test_the_wide_coil_also_shows_the_top_of_one_neighbour(rich):
    start, setup = "buy wide-coil; buy expert-detector; move right", "stack b2 ring gold"
    view = rich(f"{start}; scan down", setup).view(0)
    assert (view.tile(6, 0), view.tile(6, 1), view.tile(2, 0)) == (3, 8, 8)
    assert rich(f"{start}; scan", setup).view(0).tile(6, 0) == 8
    for direction, reason in (("up", "off the edge"), ("left", "no soil")):
        with pytest.raises(UserError, match=reason):
            rich(f"{start}; scan {direction}")


def test_the_bicycle_makes_the_first_step_of_each_turn_free(rich):
    assert rich("buy bicycle; move right; move right").ap == 1
    game = rich("buy bicycle; move right; end; end; dig; dig; move down", "stack b1 gold gold")
    assert (seat(game)["square"], game.ap) == ("b2", 0)


def test_the_thermos_adds_an_ap_from_the_next_turn(rich):
    assert [rich("buy thermos" + "; end" * turns).ap for turns in range(3)] == [2, 2, 3]


def digging_out(count, tiles):
    """Set-up and moves by which seat 1 digs up `tiles`, one a turn, along the top row."""
    names = tiles.split()
    setup = (
        f"players {count}; {QUIET}; stack a1 {' '.join(names[:4])}; stack b1 {' '.join(names[4:])}"
    )
    turns = ["move right; dig" if index == 4 else "dig" for index in range(len(names))]
    return f"{setup}; " + f"; {'end; ' * count}".join(turns)


@pytest.mark.parametrize(("count", "goal"), [(2, 7), (3, 6), (4, 5)])
def test_reaching_the_goal_wins_at_once(table, count, goal):
    assert not table(digging_out(count, "copper " * (goal - 1))).over
    result = summary(table(digging_out(count, "copper " * goal)))
    assert (result["over"], result["winners"], result["ending"]) == (True, [1], "points")
    with pytest.raises(UserError, match="the game is over"):
        table(digging_out(count, "copper " * goal) + "; end")


def test_three_disk_parts_win_whatever_the_score(table):
    result = summary(table(digging_out(2, "trash trash disk disk disk")))
    assert (result["winners"], result["ending"]) == ([1], "disk")


def test_a_head_start_counts_towards_the_goal_and_the_figures_add_up(table):
    lines = "head-start 1 3; has 1 gold gold gold gold trash trash trash; stack a1 ring; " + QUIET
    player = table(lines).players[0]
    assert (player.score(), player.head_start, len(player.treasures), player.penalty()) == (
        6,
        3,
        4,
        1,
    )
    assert table(lines + "; dig").winners == [0]


def test_coming_near_either_win_is_announced_once(table, news):
    lines = f"has 1 disk gold gold gold gold; stack a1 disk empty; {QUIET}; dig"
    assert [entry.kind for entry in news(table(lines))] == [DUG, GAINED_POINT, NEAR_DISK, NEAR_GOAL]
    assert [entry.kind for entry in news(table(lines + "; dig"))] == [DUG]


def test_the_awards_figures_are_counted(rich):
    player = rich("buy spade; repair detector; move right; scan").players[0]
    assert (player.steps, player.scans, player.spent) == (1, 1, 8)


def test_each_tile_dug_has_a_variety_that_does_not_depend_on_the_dice(table):
    games = [table(f"seed {seed}; stack a1 trash; {QUIET}; dig") for seed in range(60)]
    assert {game.log.news()[0].deed.amount % 6 for game in games} == set(range(6))
    assert games[0].chance.state == table(f"seed 0; {QUIET}").chance.state


def test_buying_the_sack_can_win(table):
    lines = digging_out(4, "trash trash gold gold gold gold gold") + "; end" * 4
    lines = lines.replace(QUIET, f"events finders-reward; {QUIET}")
    assert not table(lines).over
    assert summary(table(lines + "; buy rubbish-sack"))["winners"] == [1]


def test_recycling_out_of_turn_can_win(table):
    lines = digging_out(4, "trash trash gold gold gold gold gold") + "; end"
    game = table(lines.replace(QUIET, f"events recycling; {QUIET}") + "; seat 1 play recycling")
    assert (summary(game)["winners"], summary(game)["turn"]) == ([1], 2)


@pytest.mark.parametrize(
    ("first", "second", "cash", "winners"),
    [
        ("copper copper", "ring empty", 2, [1]),  # most VP
        ("silver empty", "copper empty", 2, [1]),  # $2 + $8 beats $4 + $5
        ("copper empty", "copper trash", 2, [2]),  # richer, though with more trash
        ("copper empty", "copper trash", 4, [1]),  # as rich, with less trash
        ("copper trash", "copper trash", 4, [1, 2]),
    ],
)
def test_when_the_soil_runs_out(poor, first, second, cash, winners):
    setup = f"soil none; stack a1 {first}; stack e5 {second}; cash 1 {cash}; {QUIET}"
    result = summary(poor(f"{setup}; dig; dig; end; dig; dig"))
    assert (result["ending"], result["winners"]) == ("soil", winners)
