import random
from itertools import islice
from statistics import fmean

import pytest

from eureka.advisor.forecast import FORECAST_ROWS, START_ROWS
from eureka.advisor.network import NARROW_ROWS
from eureka.advisor.weights import ORIGIN, ROW_BYTES, TRIO_BYTES, UNITS, estimate
from eureka.codes import read_code
from eureka.game import Game
from eureka.layers import LAYERS, SPACES, dice_in, most_pips, pips, suits, with_die
from eureka.mine import position_after
from eureka.moves import END, ROLL
from paydirt.autoplay.eureka import play_out
from paydirt.levels import load_levels
from paydirt.levels.setups import LAYER_NAMES
from paydirt.records.eureka import hint_lines
from paydirt.records.eureka.hints import ADVISOR_FILE, advise, expected_score, load_advisor
from paydirt.records.eureka.writing import move_line

FIRST_ROUND = "roll 1 1 1 1 1;" + "place 1 ones;" * 5


def only_open(*kept):
    return FIRST_ROUND + "".join(f"score {name};" for name in LAYER_NAMES[1:] if name not in kept)


def mean_of(setup, games):
    advisor = load_advisor(setup)
    return fmean(play_out(Game(setup, seed), advisor).score for seed in range(games))


def test_it_plays_level_1_well():
    assert mean_of(load_levels()[0].setup, 60) > 298


@pytest.mark.parametrize(
    "setup",
    [
        "dice 5",
        "dice 40",
        "larry eureka 99; larry full-house 28; larry long-rail 21; larry ones 5",
        "diana eureka 5; diana long-rail 5; rock eureka; flood long-rail 1; magpie chance",
        "points sixes 99 0 99 0 99; points bonus 99 0 0 0 0 0; double sixes",
        "".join(f"flood {name} 1;" for name in LAYER_NAMES),
    ],
)
def test_odd_set_ups_are_played_to_the_end(after, setup):
    game = after(setup)
    assert play_out(game, load_advisor(game.mine.setup)).over


def test_it_takes_a_big_layer_that_is_rolled_outright(after):
    assert hint_lines(after("roll 2 3 4 5 6")) == [f"place {face} long-rail" for face in "23456"]
    for face in "123456":
        assert hint_lines(after("roll" + f" {face}" * 5)) == [f"place {face} eureka"] * 5


def test_it_loses_a_low_die_on_purpose(after):
    game = after(only_open("eureka") + "roll 1 5 5 5 5")
    assert hint_lines(game) == ["place 5 eureka"] * 4


def test_it_frees_dice_rather_than_end(after):
    lines = "dice 7; roll 6 6 6 6 2;" + "place 6 sixes;" * 4 + "place 2 long-rail"
    assert hint_lines(after(lines)) == ["score sixes"]


def test_it_ends_when_it_cannot_go_on(after):
    game = after("dice 5;" + only_open("sixes", "fives") + "roll 6 6 2 2 2;" + "place 6 sixes;" * 2)
    assert hint_lines(game) == ["end"]


def test_advice_does_not_depend_on_the_dice_to_come(after):
    games = [after("roll 6 6 1 2 2") for _ in range(5)]
    for seed, game in enumerate(games):
        game.seed = seed
        game.rolls.extend([seed + 1] * 5)
    assert len({tuple(hint_lines(game)) for game in games}) == 1


def test_a_hint_holds_while_it_is_followed_in_any_order(wander):
    choose = random.Random(1)
    for position in islice(wander(4, seed=1), 0, 40, 3):
        game = Game.from_bytes(position.to_bytes())
        rest = hint_lines(game)
        while moves := [
            m for m in game.legal_moves() if m not in (ROLL, END) and move_line(m) in rest
        ]:
            move = choose.choice(moves)
            game.apply(move)
            rest.remove(move_line(move))
            assert hint_lines(game) == rest
        assert rest in ([], ["end"])


@pytest.mark.parametrize("code", ["H6333N", "CK333E", "LE333D"])
def test_it_never_ends_a_game_that_could_go_on(code, wander):
    level, seed, *_ = read_code(code, 0)
    setup = load_levels()[level - 1].setup
    advisor = load_advisor(setup)
    last_round = Game(setup)
    last_round.mine.restore(play_out(Game(setup, seed), advisor).round_start)
    for game in (last_round, *(Game.from_bytes(g.to_bytes()) for g in wander(level, seed))):
        moves = b"" if game.over else advise(game, advisor)
        if moves.endswith(bytes([END])):
            assert not position_after(setup, game.mine.snapshot(), moves[:-1]).could_go_on()


def test_it_keeps_open_the_one_layer_that_it_can_afford_to(after):
    """Only scoring Ones and Twos leaves five dice and a layer to roll for."""
    lines = "dice 6; roll 6 6 6 6 6;" + "place 6 sixes;" * 5
    lines += "".join(f"score {name};" for name in LAYER_NAMES[3:] if name != "sixes")
    lines += "roll 1 1 2 2 3; place 1 ones; place 1 ones; place 2 twos; place 2 twos"
    assert sorted(hint_lines(after(lines))) == ["place 3 threes", "score ones", "score twos"]


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        ("dice 16", 1),
        ("double eureka", 1),
        ("points sixes 12 24 36 48 60", 1),
        ("points bonus 0 20 40 60 80 99", 1),
        ("larry eureka 26; larry full-house 26", -1),
        ("diana long-rail 5; diana eureka 5", -1),
        ("rock long-rail; rock eureka", -1),
        ("magpie sixes; magpie full-house", -1),
        ("flood long-rail 2", -1),
    ],
)
def test_it_sees_each_part_of_a_set_up_coming(after, change, sign):
    """Each change must truly be worth over 8. One Diana alone costs the advisor about 6."""
    plain, changed = (
        expected_score(after(lines).mine.setup)
        for lines in ("dice 13", change if "dice" in change else f"dice 13; {change}")
    )
    assert sign * (changed - plain) >= 8


def test_the_file_has_every_row():
    """If this fails after a change to what the network notices, run: make advisor"""
    trios = -((NARROW_ROWS - FORECAST_ROWS - START_ROWS) // 3)
    assert ADVISOR_FILE.stat().st_size == NARROW_ROWS * ROW_BYTES + trios * TRIO_BYTES


def test_an_estimate_is_the_even_units_above_zero_less_the_odd():
    choose = random.Random(1)
    for _ in range(200):
        units = [choose.randint(-1500, 1500) for _ in range(UNITS)]
        vector = ORIGIN + sum(unit << 16 * at for at, unit in enumerate(units))
        assert estimate(vector) == sum((-1) ** at * max(0, unit) for at, unit in enumerate(units))


@pytest.mark.parametrize("layer", range(LAYERS))
def test_most_pips_is_the_best_that_any_dice_could_do(layer):
    def best(pile):
        most = pips(pile)
        if dice_in(pile) < SPACES[layer]:
            most = max(best(with_die(pile, f)) for f in range(1, 7) if suits(layer, pile, f))
        assert most_pips(layer, pile) == most
        return most

    best(0)
