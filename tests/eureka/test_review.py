from statistics import fmean

import pytest

from eureka.game import Game
from eureka.layers import CHANCE, EUREKA
from eureka.moves import PER_FACE, ROLL
from eureka.review import review
from paydirt.autoplay.eureka import play_out
from paydirt.levels import plain_setup
from paydirt.records.eureka.hints import load_advisor

THREES = 2


@pytest.fixture
def review_of(outcome_of):
    return lambda game: outcome_of(review(game, load_advisor(game.mine.setup)))


@pytest.mark.parametrize("level", [1, 5, 14, 25])
def test_a_random_game_adds_up_and_its_better_moves_are_legal(wander, review_of, level):
    *_, game = wander(level, seed=2)
    expected, luck, choices, decisions = review_of(game)
    assert len(expected) == game.mine.round + 1
    assert expected[0] + luck + choices == expected[-1] == game.score
    costs = [cost for cost, *_ in decisions]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert 0 < sum(costs) <= -choices
    for _, snapshot, played, better in decisions:
        assert played != better
        for line in (played, better):
            again = Game(game.mine.setup)
            again.mine.restore(snapshot)
            for move in line:
                again.apply(move)


def test_the_advisors_own_games_are_luck_which_evens_out(review_of):
    advisor = load_advisor(plain_setup())
    reviews = [review_of(play_out(Game(plain_setup(), seed), advisor)) for seed in range(25)]
    assert fmean(choices for _, _, choices, _ in reviews) > -0.5
    assert abs(fmean(luck for _, luck, _, _ in reviews)) < 15


def test_a_blunder_is_shown_beside_the_better_move(after, review_of):
    game = play_out(after("roll 3 3 3 3 3;" + "place 3 chance;" * 5), load_advisor(plain_setup()))
    *_, ((cost, snapshot, played, better), *_) = review_of(game)
    assert snapshot == after("roll 3 3 3 3 3").mine.snapshot()
    assert played == bytes([3 * PER_FACE + CHANCE] * 5 + [ROLL])
    assert better in [bytes([3 * PER_FACE + layer] * 5 + [ROLL]) for layer in (THREES, EUREKA)]
    assert cost > 5


def test_a_game_that_its_last_roll_ends_is_reviewed(after, review_of):
    closed = (
        "ones twos threes fours fives three-kind four-kind full-house short-rail long-rail eureka"
    )
    lines = "flood sixes 2; roll 1 2 3 4 5;" + "".join(f"place {n} chance;" for n in range(1, 6))
    game = after(lines + "".join(f"score {name};" for name in closed.split()) + "roll 1 1 1 1 1")
    expected, *_ = review_of(game)
    assert (game.over, len(expected), expected[-1]) == (True, 3, 10)
