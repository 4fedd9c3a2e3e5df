import random
from collections import Counter

import pytest

from eureka import moves, refusals
from eureka.game import FROM_CODE, HINTED, Game, dice_for
from eureka.layers import CHANCE, LAYERS, ONES, SHORT_RAIL, SIXES, SPACES, dice_in
from eureka.moves import END, ROLL
from eureka.setup import MOST_DICE, MOST_ROUNDS
from paydirt.levels import plain_setup
from paydirt.levels.setups import LAYER_NAMES
from tabletop.game import IllegalMoveError


def round_on(layer, dice):
    return f"roll {' '.join(dice)};" + "".join(f"place {face} {layer};" for face in dice)


def score_all_but(*kept):
    return "".join(f"score {name};" for name in LAYER_NAMES if name not in kept)


def upper_round(face, count):
    """`count` dice on an upper layer, and any others lost, as every lower layer is closed."""
    return f"roll {f'{face} ' * count}{'1 ' * (5 - count)};" + (
        f"place {face} {LAYER_NAMES[face - 1]};" * count
    )


def test_the_rulebooks_round_and_scoring(after):
    first = "roll 6 6 1 2 2; place 6 sixes; place 6 sixes; place 1 short-rail; place 2 short-rail;"
    game = after(first + "place 2 chance")
    assert [dice_in(game.mine.piles[layer]) for layer in (SIXES, SHORT_RAIL, CHANCE)] == [2, 2, 1]
    assert (game.mine.supply, game.score) == (12, 0)
    second = "roll 6 6 3 3 3;" + "place 6 sixes;" * 2 + "place 3 threes;" * 3
    game = after(first + "place 2 chance;" + second + "score sixes")
    assert (game.mine.supply, game.score) == (11, 24)


@pytest.mark.parametrize(
    ("layer", "dice", "points"),
    [
        ("fours", "44444", 20),
        ("three-kind", "15535", 15),
        ("three-kind", "22222", 15),
        ("four-kind", "36333", 20),
        ("four-kind", "33333", 20),
        ("full-house", "14141", 25),
        ("long-rail", "23456", 40),
        ("eureka", "11111", 50),
        ("chance", "61425", 10),
    ],
)
def test_a_full_layer_scores_itself(after, layer, dice, points):
    game = after(round_on(layer, dice))
    assert (game.score, game.mine.supply) == (points, 17)


def test_a_full_layer_waits_for_the_tray_to_empty(after):
    game = after("roll 1 2 3 4 6;" + "".join(f"place {face} short-rail;" for face in "1234"))
    assert game.score == 0
    game.apply(6 * moves.PER_FACE + SIXES)
    assert (game.score, game.mine.supply) == (30, 16)


def test_a_part_filled_lower_layer_pays_nothing_and_frees_its_dice(after):
    game = after("roll 5 5 5 5 1;" + "place 5 eureka;" * 4 + "place 1 ones; score eureka")
    assert (game.score, game.mine.supply) == (0, 16)


def test_a_die_is_lost_only_once_nothing_in_the_tray_fits(after):
    opening = round_on("chance", "11111") + score_all_but("chance", "short-rail")
    game = after(opening + "roll 2 1 6 6 4; place 1 short-rail")
    assert (game.mine.waiting, game.mine.lost) == (4, 0)
    game.apply(2 * moves.PER_FACE + SHORT_RAIL)
    assert (game.mine.waiting, game.mine.lost, game.mine.supply) == (0, 3, 12)
    assert after(opening + "roll 2 2 3 4 5").mine.lost == 5


@pytest.mark.parametrize(("lowest", "bonus"), list(enumerate([0, 5, 10, 20, 35, 50])))
def test_the_bonus_follows_the_emptiest_upper_layer(after, lowest, bonus):
    lines = round_on("ones", "11111") + score_all_but(*LAYER_NAMES[:6])
    lines += "".join(upper_round(face, 5) for face in (2, 3, 4, 5))
    game = after(lines + upper_round(6, lowest) + "score sixes")
    assert game.over
    assert game.score == 75 + 6 * lowest + bonus


def test_a_perfect_game_scores_345(after):
    lines = "".join(round_on(LAYER_NAMES[face - 1], str(face) * 5) for face in range(1, 7))
    for layer in ("three-kind", "four-kind", "eureka", "chance"):
        lines += round_on(layer, "66666")
    lines += round_on("full-house", "22333") + round_on("long-rail", "23456") + "roll 1 2 3 4 4;"
    game = after(lines + "".join(f"place {face} short-rail;" for face in "1234"))
    assert (game.over, game.score, game.mine.lost) == (True, 345, 1)


def test_short_of_dice_the_player_frees_more_or_ends(after):
    lines = "dice 7; roll 6 6 6 1 1;" + "place 6 sixes;" * 3 + "place 1 eureka;" * 2
    game = after(lines)
    assert game.refusal(ROLL) == refusals.TOO_FEW_DICE
    assert game.mine.could_go_on()
    game.apply(SIXES)
    assert (game.refusal(ROLL), game.refusal(END)) == (0, refusals.ENOUGH_DICE)
    ended = after(lines + "end")
    assert (ended.over, ended.score) == (True, 18)


def test_scoring_the_last_layer_is_no_way_to_go_on(after):
    lines = "dice 5;" + round_on("ones", "11111") + score_all_but("ones", "sixes")
    assert not after(lines + upper_round(6, 4)).mine.could_go_on()


def test_undo_goes_back_to_the_roll_and_no_further(wander):
    for level in (1, 25):
        before = []
        for game in wander(level, seed=4):
            before = [*before, game.to_bytes()] if game.can_undo() else [game.to_bytes()]
            resumed = Game.from_bytes(before[-1])
            for earlier in reversed(before[:-1]):
                resumed.undo()
                assert resumed.to_bytes() == earlier
            with pytest.raises(IllegalMoveError):
                resumed.undo()


@pytest.mark.parametrize("level", range(1, 26))
def test_random_play_keeps_the_dice_and_the_score(wander, level):
    for game in wander(level, seed=level):
        mine = game.mine
        unscored = [layer for layer in range(LAYERS) if not mine.scored >> layer & 1]
        on_board = sum(dice_in(mine.piles[layer]) for layer in unscored)
        assert mine.supply + mine.waiting + on_board + mine.lost == mine.setup.dice
        paid = [mine.points(n, pile) for n, pile in enumerate(mine.piles) if n not in unscored]
        assert mine.banked == sum(paid)
        assert mine.waiting or all(dice_in(mine.piles[n]) < SPACES[n] for n in unscored)
        assert Game.from_bytes(game.to_bytes()).to_bytes() == game.to_bytes()
    assert game.score == (0 if mine.would_boom() else mine.banked + mine.bonus())


def test_the_longest_game_fits_the_limits():
    """Every space is filled as slowly as the dice allow."""
    assert (sum(SPACES) - 1 + MOST_DICE - 5) // 5 + 1 == MOST_ROUNDS


def test_a_save_keeps_where_the_game_came_from():
    game = Game(plain_setup(), seed=2**30 - 1, level=25, level_set=0xFFFF)
    game.flags = HINTED | FROM_CODE
    copy = Game.from_bytes(bytearray(game.to_bytes()))
    assert (copy.seed, copy.level, copy.level_set, copy.flags) == (2**30 - 1, 25, 0xFFFF, 3)


def test_a_save_brings_its_own_set_up(after):
    saved = after("level 2; dice 9; larry ones 4; roll 1 1 2 3 4; place 1 ones").to_bytes()
    mine = Game.from_bytes(saved).mine
    assert (mine.supply, mine.points(ONES, mine.piles[ONES])) == (4, 0)


def test_a_damaged_save_is_refused_or_can_be_played_to_the_end(wander):
    choose = random.Random(1)
    saves = [game.to_bytes() for game in wander(25, seed=3)]
    refused = 0
    for _ in range(400):
        data = bytearray(choose.choice(saves))
        data[choose.randrange(len(data))] = choose.randrange(256)
        try:
            game = Game.from_bytes(data[: choose.choice([None, None, None, 0, 100, -1])])
        except ValueError:
            refused += 1
            continue
        while not game.over:
            game.apply(game.legal_moves()[0])
    assert 200 < refused < 400


def test_the_dice_depend_only_on_the_seed_and_the_round(wander):
    *_, one = wander(1, seed=9)
    *_, other = wander(7, seed=9)
    shared = min(len(one.rolls), len(other.rolls))
    assert shared >= 20
    assert one.moves != other.moves
    assert one.rolls[:shared] == other.rolls[:shared]


@pytest.mark.parametrize(
    "pairs",
    [
        lambda seed: dice_for(seed, 0)[:2],
        lambda seed: (dice_for(seed, 0)[0], dice_for(seed + 1, 0)[0]),
        lambda seed: (dice_for(seed, 3)[0], dice_for(seed, 4)[0]),
    ],
    ids=["within a roll", "neighbouring seeds", "neighbouring rounds"],
)
def test_all_36_pairs_of_faces_are_equally_likely(pairs):
    counts = Counter(tuple(pairs(seed)) for seed in range(0, 14_400, 2))
    assert len(counts) == 36
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 66.6  # chi-square, p 0.001
