"""What the caption promises of a move is what the rules then do."""

from collections import Counter
from configparser import ConfigParser
from itertools import product

from eureka.layers import (
    LAYERS,
    SPACES,
    THREE_KIND,
    dice_in,
    only_face,
    pips,
    suits,
    with_die,
)
from eureka.mine import Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.screens.cursor import Cursor, Promise
from paydirt import GAME_ROOT

BOOK = ConfigParser(interpolation=None)
BOOK.read(GAME_ROOT / "assets/text/eureka/play.txt")


def played(mine, move):
    after = Mine(mine.setup)
    after.restore(mine.snapshot())
    after.play(move)
    return after


def total(mine):
    return mine.bonus() + sum(mine.points(layer, pile) for layer, pile in enumerate(mine.piles))


def completions(layer, pile):
    piles = {pile}
    for _ in range(SPACES[layer] - dice_in(pile)):
        piles = {with_die(p, face) for p in piles for face in range(1, 7) if suits(layer, p, face)}
    return piles


def holds_for_scoring(mine, layer, key, first, second):
    if key == "diana":
        return mine.dianas(layer).bit_length() - dice_in(mine.piles[layer]) == first
    after = played(mine, layer)
    paid, freed = after.banked - mine.banked, after.supply - mine.supply
    is_last = not any(after.is_open(other) for other in range(LAYERS))
    digs = any(after.is_open(other) and not mine.is_open(other) for other in range(LAYERS))
    claims = {
        "frees": freed == second > 1,
        "frees-one": freed == second == 1,
        "kept": freed == 0 and after.lost > mine.lost,
        "closes": not freed and not digs,
        "digs": digs,
        "ends": is_last,
    }
    return paid == first and claims[key] and is_last == (key == "ends")


def holds_for_placing(mine, move, key, first, second):
    layer = move % PER_FACE
    after = played(mine, move)
    pile = after.piles[layer]
    gain = total(after) - total(mine)
    free = SPACES[layer] - dice_in(pile)
    least = mine.setup.larry[layer]
    if key == "builds":
        pays = {mine.points(layer, full) for full in completions(layer, pile)}
        return not gain and free == first and pays == {second}
    if key in ("larry", "too-low"):
        can_reach = max(map(pips, completions(layer, pile))) >= least
        is_true = can_reach and least - pips(pile) == first if key == "larry" else not can_reach
        return not gain and is_true
    defuses = after.dianas(layer) != mine.dianas(layer)
    returned = mine.setup.dice_returned(layer, pile)
    claims = {
        "gains": after.bonus() == mine.bonus(),
        "gains-bonus": after.bonus() > mine.bonus(),
        "fills": not free and returned == second,
        "fills-nest": not free and not returned,
        "defuses": defuses,
        "defuses-and-gains": defuses,
    }
    return gain == first and claims[key]


def test_every_kind_of_promise_is_kept(wander):
    seen = Counter()
    for level, seed in product((1, 4, 10, 14, 20, 23, 25), range(2)):
        for game in wander(level, seed):
            mine = game.mine
            promise = Promise(mine)
            moves = [move for move in game.legal_moves() if move not in (ROLL, END)]
            if mine.round and not mine.waiting:
                moves = [layer for layer in range(LAYERS) if mine.is_open(layer)]
            for move in moves:
                promise.consider(move)
                holds = holds_for_scoring if move < LAYERS else holds_for_placing
                assert holds(mine, move, promise.key, *promise.numbers), (level, move, promise.key)
                seen[promise.key] += 1
    assert set(seen) == set(BOOK["promises"]) - {"loses"}


def test_a_die_that_lowers_the_score_says_so(after):
    promise = Promise(after("points ones 9 2 3 4 5; roll 1 1 2 3 4; place 1 ones").mine)
    promise.consider(1 * PER_FACE)
    assert (promise.key, promise.numbers[0]) == ("loses", 7)


def test_larry_is_in_reach_if_the_best_dice_are_not_the_highest_first(after):
    """After 1 1 5, a 6 leaves room only for a 1, but two more 5s make 17."""
    mine = after("larry three-kind 17; roll 1 1 5 6 6;" + "place 1 three-kind;" * 2).mine
    promise = Promise(mine)
    promise.consider(5 * PER_FACE + THREE_KIND)
    assert (promise.key, promise.numbers[0]) == ("larry", 10)
    assert mine.full_points(THREE_KIND, with_die(mine.piles[THREE_KIND], 5)) == 15


def test_the_pay_when_full_and_the_face_wanted_are_those_of_the_best_completion(wander):
    for game in wander(4, seed=3):
        mine = game.mine
        for layer, pile in enumerate(mine.piles):
            if pile and dice_in(pile) < SPACES[layer]:
                fulls = completions(layer, pile)
                assert mine.full_points(layer, pile) == max(mine.points(layer, f) for f in fulls)
                faces = [face for face in range(1, 7) if suits(layer, pile, face)]
                assert only_face(layer, pile) == (0 if faces[1:] else faces[0])


def test_short_of_dice_the_cursor_rests_on_a_layer_that_frees_some(wander):
    rests = 0
    for level, seed in product(range(1, 26, 2), range(3)):
        for game in wander(level, seed):
            if not game.refusal(END) and game.mine.could_go_on():
                move = Cursor(game.mine).move()
                assert move < LAYERS and played(game.mine, move).supply > game.mine.supply
                rests += 1
    assert rests > 100
