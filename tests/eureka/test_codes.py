import random
from itertools import combinations

import pytest

from eureka.codes import (
    ALPHABET,
    CODE_LENGTH,
    SEEDS,
    bare,
    code_for,
    code_for_run,
    read_code,
    read_run_code,
)


def test_a_code_gives_back_its_level_and_seed():
    for level in (1, 13, 25):
        for seed in (0, 1, SEEDS - 1, *random.Random(level).sample(range(SEEDS), 100)):
            code = code_for(level, seed, 0)
            assert len(code) == CODE_LENGTH
            assert read_code(code, 0) == (level, seed, 0)


def test_a_code_of_release_1_means_what_it_did():
    assert code_for(1, 0, 0) == "333334" and read_code("PM9WRN", 0) == (17, 200123, 0)


def test_a_code_can_carry_any_score_and_still_starts_with_its_dice():
    for score in range(1, 1000):
        code = code_for(7, 1234, 0, score)
        assert read_code(code, 0) == (7, 1234, score)
        assert code.startswith(code_for(7, 1234, 0) + "-") and len(code) == 10 + (score > 528)


@pytest.mark.parametrize("style", [str.lower, " {} \r\n".format, " ".join, bare])
def test_case_spaces_and_the_hyphen_make_no_difference(style):
    assert read_code(style(code_for(2, 77, 0, 201)), 0) == (2, 77, 201)


@pytest.mark.parametrize("score", [0, 23, 279, 640])
def test_any_one_wrong_character_or_swap_is_refused(score):
    for seed in random.Random(1).sample(range(SEEDS), 10):
        code = bare(code_for(seed % 25 + 1, seed, 0, score))
        places = range(len(code))
        typos = {code[:at] + other + code[at + 1 :] for at in places for other in ALPHABET}
        for one, other in combinations(places, 2):
            swapped = list(code)
            swapped[one], swapped[other] = code[other], code[one]
            typos.add("".join(swapped))
        assert [typo for typo in typos if read_code(typo, 0)] == [code]


@pytest.mark.parametrize("text", ["", "33333", "3333343", "33333433", "BOSS10", "ÉÉÉÉÉÉ", "3" * 64])
def test_other_text_is_no_code(text):
    assert read_code(text, 0) is None


def test_a_code_from_other_levels_is_refused():
    assert read_code(code_for(3, 99, 1234), 0) is None


def test_holding_one_button_does_not_enter_a_code():
    assert read_code(ALPHABET[:1] * CODE_LENGTH, 0) is None


def test_a_runs_code_refuses_any_one_wrong_letter_and_is_no_levels_code():
    for seed, depth in ((0, 0), (SEEDS - 1, 49), (4321, 7)):
        code = code_for_run(seed, depth)
        assert read_run_code(code.lower()) == (seed, depth)
        assert read_code(code, 0) is None
        for place in (0, 1, 2, 3, 4, 5, 7):
            for letter in ALPHABET.replace(code[place], ""):
                assert read_run_code(code[:place] + letter + code[place + 1 :]) is None
    assert [read_run_code(text) for text in ("", "333333", "OOOOOOO", "3" * 64)] == [None] * 4


def test_a_runs_code_of_release_2_means_what_it_did():
    assert (read_run_code("DWR4HNL"), read_run_code("4CA743-3")) == ((172809, 7), (555, 1))


def test_a_letter_too_many_or_too_few_is_refused_and_seldom_makes_the_other_kind():
    assert read_code("P9CN3J", 0) and not read_run_code("P9CN33J")
    passed_as_runs = slips = 0
    for seed in random.Random(1).sample(range(SEEDS), 300):
        code, run = code_for(seed % 25 + 1, seed, 0), bare(code_for_run(seed, seed % 15))
        for at in range(CODE_LENGTH):
            assert not read_code(code[:at] + code[at + 1 :], 0)
            assert not read_code(code[: at + 1] + code[at:], 0)
            assert not read_run_code(run[:at] + run[at + 1 :])
            assert not read_run_code(run[: at + 1] + run[at:])
            passed_as_runs += bool(read_run_code(code[: at + 1] + code[at:]))
            slips += 1
    assert passed_as_runs < slips / 100  # And only in a link, which does not say its kind.
