import pytest

from eureka import refusals
from eureka.layers import SIXES
from eureka.moves import PER_FACE

FOURS = 3


def fours(count):
    """A round with `count` dice on Fours and the rest on Ones."""
    return f"roll {'4 ' * count}{'1 ' * (5 - count)};" + (
        "place 4 fours;" * count + "place 1 ones;" * (5 - count)
    )


@pytest.mark.parametrize(("least", "points"), [(20, 10), (21, 0), (30, 0)])
def test_larry_pays_from_his_sum_up_and_the_dice_return_anyway(after, least, points):
    lines = f"larry chance {least}; roll 2 3 4 5 6;"
    game = after(lines + "".join(f"place {face} chance;" for face in "23456"))
    assert (game.score, game.mine.supply) == (points, 17)


def test_an_upper_layer_short_of_larrys_sum_has_no_dice_for_the_bonus(after):
    for least, counted in ((12, 3), (13, 0)):
        mine = after(f"larry fours {least};" + fours(3) + "score fours").mine
        assert (mine.banked, mine.lowest_upper(mine.scored)) == (4 * counted, counted)


def test_diana_holds_her_layer_until_her_space_is_covered(after):
    setup = "diana fours 1; diana fours 3;"
    game = after(setup + fours(2))
    assert game.mine.dianas(FOURS) == 0b100
    assert game.refusal(FOURS) == refusals.DIANA_WAITING
    assert after(setup + fours(3) + "score fours").score == 12


def test_a_diana_left_at_the_end_makes_the_result_nothing(after):
    assert after("dice 5; diana fours 3;" + fours(2) + "end").score == 0
    assert after("dice 5; diana fours 2;" + fours(2) + "end").score == 11


def test_dottie_doubles_only_a_full_layer(after):
    assert after("double fours;" + fours(4) + "score fours").score == 16
    assert after("double fours;" + fours(5)).score == 40


def test_rocky_moves_when_the_layer_above_is_scored(after):
    game = after("rock fives; rock sixes; roll 5 6 4 4 4")
    assert game.refusal(6 * PER_FACE + SIXES) == refusals.BURIED
    game = after("rock fives; rock sixes;" + fours(4) + "score fours; roll 5 5 5 6 6")
    assert game.mine.fits(5, SIXES - 1)
    assert not game.mine.fits(6, SIXES)


def test_a_buried_layer_cannot_be_scored(after):
    assert after("rock sixes;" + fours(4)).refusal(SIXES) == refusals.BURIED


def test_filling_a_layer_does_not_dig_out_the_next_in_the_same_round(after):
    lines = "rock fives;" + fours(4) + "roll 4 5 5 5 5; place 4 fours"
    assert not after(lines).mine.fits(5, FOURS + 1)


def test_maggie_pays_and_keeps_the_dice(after):
    game = after("magpie fours;" + fours(3) + "score fours")
    assert (game.score, game.mine.supply, game.mine.lost) == (12, 12, 3)


def test_flo_scores_her_layer_once_her_rounds_dice_are_placed(after):
    game = after("flood fours 2;" + fours(2))
    assert game.mine.is_open(FOURS)
    game = after(
        "flood fours 2;" + fours(2) + "roll 4 6 6 6 6; place 4 fours;" + "place 6 sixes;" * 4
    )
    assert (game.mine.is_open(FOURS), game.score, game.mine.supply) == (False, 12, 10)


def test_flo_waits_for_diana(after):
    lines = "flood fours 1; diana fours 4;" + fours(3)
    assert after(lines).score == 0
    assert after(lines + "roll 4 6 6 6 6; place 4 fours;" + "place 6 sixes;" * 4).score == 16
