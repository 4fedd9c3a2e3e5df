import configparser
import random
from itertools import islice

import pytest

from eureka.advisor.hints import plan_hints
from eureka.advisor.review import review, why_better
from eureka.advisor.search import look_back, peteys_game
from eureka.codes import read_code
from eureka.game import HINTED, Game
from eureka.layers import CHANCE, EUREKA, LAYERS, SPACES, dice_in, pips, suits, with_die
from eureka.mine import position_after
from eureka.moves import PER_FACE, ROLL
from paydirt import GAME_ROOT
from paydirt.autoplay.eureka import play_out
from paydirt.levels import load_levels, plain_setup
from paydirt.records.eureka.hints import load_advisor, outcome_of
from pilots.eureka import hasty

THREES = 2


def review_of(game):
    return outcome_of(review(game, load_advisor(game.mine.setup), []))


@pytest.mark.parametrize("flags", [0, HINTED])
@pytest.mark.parametrize("slices", [0, 40, 10_000])
def test_a_review_is_the_same_however_much_was_done_beforehand(flags, slices):
    game = Game(plain_setup(), 5)
    chance = random.Random(5)
    while not game.over:
        game.apply(chance.choice(game.legal_moves()))
    game.flags = flags
    advisor, hindsight = load_advisor(game.mine.setup), []
    list(islice(look_back(game, advisor, hindsight), slices))
    assert bool(hindsight) == bool(slices)
    assert outcome_of(review(game, advisor, hindsight)) == review_of(game)


def is_over(mine):
    return mine.scored == 2**LAYERS - 1


def owed_to_diana(mine):
    reach = [mine.dianas(n).bit_length() - dice_in(mine.piles[n]) for n in range(LAYERS)]
    return sum(max(0, dice) for dice in reach)


def can_reach(least, layer, pile):
    if dice_in(pile) == SPACES[layer]:
        return pips(pile) >= least
    faces = (face for face in range(6, 0, -1) if suits(layer, pile, face))
    return any(can_reach(least, layer, with_die(pile, face)) for face in faces)


def pleases_larry(mine, layer):
    return can_reach(mine.setup.larry[layer], layer, mine.piles[layer])


def top_bonus(mine):
    return mine.setup.bonus[mine.lowest_upper(mine.scored)]


def pays(mine, layer):
    return mine.points(layer, mine.piles[layer])


def held(mine, layer):
    return dice_in(mine.piles[layer])


#: Each is given the ends of the round as played, and as it might have been.
CLAIMS = {
    "result": lambda was, best, points: is_over(best) and best.result() == points,
    "go-on": lambda was, best: is_over(was) and not is_over(best) and best.supply >= 5,
    "diana": lambda was, best: owed_to_diana(best) < owed_to_diana(was),
    "lost": lambda was, best, dice: was.lost - best.lost == dice > 0,
    "bonus": lambda was, best, points: top_bonus(best) == points > top_bonus(was),
    "pays": lambda was, best, layer, points: (
        best.scored >> layer & 1 and pays(best, layer) == points > pays(was, layer)
    ),
    "dig": lambda was, best, layer, points: best.is_open(layer + 1) and not was.is_open(layer + 1),
    "open": lambda was, best, layer, points: (was.scored & ~best.scored) >> layer & 1,
    "larry": lambda was, best, layer, points: (
        pleases_larry(best, layer) and not pleases_larry(was, layer)
    ),
    "build": lambda was, best, layer, points: (
        held(best, layer) > held(was, layer) and pleases_larry(best, layer)
    ),
    "clear": lambda was, best, layer, points: (
        best.is_open(layer) and held(best, layer) < held(was, layer)
    ),
    "supply": lambda was, best, dice: best.supply - was.supply == dice > 0,
    "odds": lambda was, best: not is_over(best) and best.piles != was.piles,
}


def test_random_games_add_up_and_each_reason_is_true(wander, after):
    met = set()
    for seed in range(50):
        *_, game = wander(seed % 25 + 1, seed)
        found = review_of(game)
        assert len(found) == game.mine.round
        if found[-1].key == "result":
            assert found[-1].fields["points"] - found[-1].cost == game.score
        for each in found:
            assert bool(each.cost) == bool(each.key) == (each.played != each.better)
            ends = []
            for line in (each.played, each.better):
                again = Game(game.mine.setup)
                again.mine.restore(each.start)
                for move in line:
                    again.apply(move)
                ends.append(position_after(game.mine.setup, each.start, line))
            if each.cost:
                assert CLAIMS[each.key](*ends, **each.fields), each
                met.add(each.key)
    spread = "1 chance" + "; place 4 fours" * 4
    for played, better, key in [
        ("4 full-house", "4 fours", "build"),
        ("1 full-house", "1 chance", "clear"),
        ("1 chance", "1 ones", "odds"),
        (spread, f"{spread}; score chance", "supply"),
    ]:
        ends = [after(f"roll 1 4 4 4 4; place {move}").mine for move in (played, better)]
        found, fields = why_better(*ends)
        assert found == key and CLAIMS[key](*ends, **fields)
        met.add(key)
    book = configparser.ConfigParser(interpolation=None)
    book.read(GAME_ROOT / "assets/text/eureka/advice.txt")
    assert met == set(CLAIMS) == set(book["better"])


@pytest.mark.parametrize("code", ["HL333M", "4F333W", "73HMFW"])
def test_following_every_hint_costs_nothing_and_is_peteys_game(code):
    """Even when each hint is asked for afresh, with nothing remembered."""
    level, seed, *_ = read_code(code, 0)
    game = Game(load_levels()[level - 1].setup, seed)
    game.flags = HINTED
    while not game.over:
        game.apply(outcome_of(plan_hints(game, load_advisor(game.mine.setup)))[0].move)
    assert not any(each.cost for each in review_of(game))
    petey = outcome_of(peteys_game(Game(game.mine.setup, seed), load_advisor(game.mine.setup)))
    assert petey.moves == game.moves


def test_peteys_game_is_the_same_whoever_played_the_dice(wander):
    *_, game = wander(7, seed=3)
    game.flags = HINTED
    advisor = load_advisor(game.mine.setup)
    outcome_of(review(game, advisor, []))
    fresh = play_out(Game(game.mine.setup, game.seed), load_advisor(game.mine.setup))
    assert outcome_of(peteys_game(game, advisor)).moves == fresh.moves


def test_a_blunder_is_shown_beside_the_better_move(after):
    game = play_out(after("roll 3 3 3 3 3;" + "place 3 chance;" * 5), load_advisor(plain_setup()))
    first = review_of(game)[0]
    assert first.start == after("roll 3 3 3 3 3").mine.snapshot()
    assert first.played == bytes([3 * PER_FACE + CHANCE] * 5 + [ROLL])
    assert first.better in [bytes([3 * PER_FACE + n] * 5 + [ROLL]) for n in (THREES, EUREKA)]
    assert first.cost > 5
    assert first.key == "pays"


def test_a_game_that_its_last_roll_ends_is_reviewed(after):
    closed = (
        "ones twos threes fours fives three-kind four-kind full-house short-rail long-rail eureka"
    )
    lines = "flood sixes 2; roll 1 2 3 4 5;" + "".join(f"place {n} chance;" for n in range(1, 6))
    game = after(lines + "".join(f"score {name};" for name in closed.split()) + "roll 1 1 1 1 1")
    assert game.over
    assert [(each.played, each.cost) for each in review_of(game)][1:] == [(b"", 0)]


@pytest.mark.parametrize("code", ["TXC33H", "66333D", "K9333X", "7H3334"])
def test_the_review_and_a_hint_give_one_answer(code):
    level, seed, _ = read_code(code, 0)
    game = Game(load_levels()[level - 1].setup, seed)
    hinted = []
    while not game.over:
        game.apply(hasty(game)[0])
        if game.moves[-1] == ROLL and not game.over:
            hints = outcome_of(plan_hints(game, load_advisor(game.mine.setup)))
            hinted.append(bytes(hint.move for hint in hints))
    costly = [(at, each.better) for at, each in enumerate(review_of(game)) if each.cost]
    assert len(costly) >= 2 and all(better == hinted[at] for at, better in costly)


def test_a_digs_review_stops_before_the_round_that_reached_the_flag(after):
    game = after("flag 60")
    play_out(game, load_advisor(game.mine.setup))
    rounds = review_of(game)
    assert len(rounds) < game.mine.round
    assert not position_after(game.mine.setup, rounds[-1].start, rounds[-1].played).is_past_flag()
    assert all(not each.cost for each in rounds)
