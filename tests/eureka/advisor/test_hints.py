"""Every kind of reason is checked against the board after that one move, by the real rules."""

import configparser
import random
from string import Formatter

import pytest

from eureka.advisor.hints import explain, plan_hints
from eureka.codes import read_code
from eureka.deep_dig import SAFE, Run
from eureka.game import Game
from eureka.layers import LAYERS, SPACES, dice_in, die_on, pips, suits, with_die
from eureka.moves import END, PER_FACE, ROLL
from paydirt import GAME_ROOT
from paydirt.levels import load_levels
from paydirt.records.eureka.hints import expected_score, load_advisor, outcome_of

BOOK = configparser.ConfigParser(interpolation=None)
BOOK.read(GAME_ROOT / "assets/text/eureka/advice.txt")
FACES = range(1, 7)


def endings(layer, pile):
    """Every full pile that this one could become."""
    if dice_in(pile) == SPACES[layer]:
        return [pile]
    more = [with_die(pile, face) for face in FACES if suits(layer, pile, face)]
    return [full for each in more for full in endings(layer, each)]


class Facts:
    """One hint's move, the game just before it, and the board just after it."""

    def __init__(self, move, game):
        self.game, self.before = game, game.mine
        self.face, self.layer = divmod(move, PER_FACE)
        if move not in (ROLL, END):
            moved = Game.from_bytes(game.to_bytes())
            moved.apply(move)
            self.after = after = moved.mine
            layer, setup = self.layer, after.setup
            self.pile = after.piles[layer]
            self.dice = [die_on(self.pile, space) for space in range(dice_in(self.pile))]
            self.free = SPACES[layer] - len(self.dice)
            self.pays = after.points(layer, self.pile)
            self.is_last = moved.over
            self.is_scored = bool(after.scored >> layer & 1)
            self.returned = 0 if setup.maggie[layer] else len(self.dice)
            self.larry, self.flood = setup.larry[layer], setup.flo[layer]

    def can_pay(self, points, to_go=None):
        payouts = {self.after.points(self.layer, full) for full in endings(self.layer, self.pile)}
        return not self.is_scored and payouts == {points} and to_go in (None, self.free)

    def can_please_larry(self):
        return any(pips(full) >= self.larry for full in endings(self.layer, self.pile))

    def faces_to_come(self):
        spaces = range(len(self.dice), SPACES[self.layer])
        return [{die_on(full, at) for full in endings(self.layer, self.pile)} for at in spaces]

    def has_rockfall(self):
        return self.before.has_rockfall(self.game.round_start)


CLAIMS = {
    "defuse": lambda f: f.before.dianas(f.layer) and not f.after.dianas(f.layer),
    "fuse": lambda f, dice: (
        not f.is_last and f.after.dianas(f.layer).bit_length() == len(f.dice) + dice
    ),
    "pays": lambda f, points, dice: not f.free and (f.pays, f.returned) == (points, dice) > (1, 0),
    "maggie": lambda f, points: (f.is_scored or not f.free) and f.pays == points > 0 == f.returned,
    "scores": lambda f, points: f.is_scored and f.pays == points > 0,
    "larry": lambda f, pips: (
        not f.is_scored and f.larry - sum(f.dice) == pips > 0 and f.can_please_larry()
    ),
    "flo": lambda f, dice, points: f.flood > f.after.round and f.can_pay(points, dice),
    "rail": lambda f, face, points: f.faces_to_come()[0] == {face} and f.can_pay(points),
    "any": lambda f, dice, points: (
        len(endings(f.layer, f.pile)) == 6**dice and f.can_pay(points, dice)
    ),
    "alike": lambda f, dice, face, points: (
        f.faces_to_come() == [{face}] * dice and f.can_pay(points, dice)
    ),
    "fill": lambda f, dice, points: f.can_pay(points, dice),
    "dottie": lambda f, dice, points: f.after.setup.dottie[f.layer] and f.can_pay(points, dice),
    "bonus": lambda f, dice, points: (
        len(f.dice) == dice <= f.after.lowest_upper(f.after.scored)
        and f.after.setup.bonus[dice] == points
    ),
    "grow": lambda f, points, full: f.pays == points and f.can_pay(full),
    "only": lambda f: sum(move // PER_FACE == f.face for move in f.game.legal_moves()) == 1,
    "dump": lambda f: not f.pays or f.after.would_boom(),
    "hopeless": lambda f: not f.can_please_larry(),
    "short": lambda f, needed, dice: (
        f.before.supply + needed == 5 and f.after.supply == f.before.supply + dice
    ),
    "dig": lambda f: not f.before.is_open(f.layer + 1) and f.after.is_open(f.layer + 1),
    "spare": lambda f, dice: f.after.supply - dice == f.before.supply >= 5 and dice > 0,
    "begin": lambda f: not f.game.moves,
    "roll": lambda f: f.game.moves and not f.game.refusal(ROLL),
    "end": lambda f: not f.before.could_go_on(),
    "dig-on": lambda f: f.before.is_past_flag() and not f.game.refusal(ROLL),
    "go-down": lambda f: f.before.is_past_flag() and not f.has_rockfall(),
    "rockfall": lambda f: f.has_rockfall(),
}


def check(game, hints):
    """Play the hints out on a copy of the game, and give the kinds of reason met."""
    game = Game.from_bytes(game.to_bytes())
    for hint in hints:
        assert CLAIMS[hint.key](Facts(hint.move, game), **hint.fields), hint
        if hint.move in (ROLL, END):
            assert hint is hints[-1]
            assert hint.is_advice == (hint.key in ("dig-on", "go-down"))
        else:
            assert hint.is_advice == (len(game.legal_moves()) > 1)
        game.apply(hint.move)
    assert game.over or hints[-1].move == ROLL
    return {hint.key for hint in hints}


def hints_of(code):
    """Every hint, by round, in a game that follows them."""
    level, seed, _ = read_code(code, 0)
    game = Game(load_levels()[level - 1].setup, seed)
    rounds = []
    while not game.over:
        rounds.append(outcome_of(plan_hints(game, load_advisor(game.mine.setup))))
        check(game, rounds[-1])
        for hint in rounds[-1]:
            game.apply(hint.move)
    return rounds


def test_every_kind_of_reason_is_true(after):
    """Over games that follow the hints, with a random move now and then."""
    choose = random.Random(1)
    trap = after("dice 9; magpie chance; larry chance 28; flood chance 3; flood sixes 2")
    setups = [level.setup for level in load_levels()] + [trap.mine.setup] * 3
    for seed in range(12):
        run = Run(seed)
        run.depth, run.kit = seed // 2, choose.getrandbits(16) & choose.getrandbits(16)
        setups.append(run.shaft(SAFE, expected_score).setup)
    met = set()
    for seed, setup in enumerate(setups):
        game, advisor = Game(setup, seed), load_advisor(setup)
        while not game.over:
            saved = game.to_bytes()
            hints = outcome_of(plan_hints(game, advisor))
            assert game.to_bytes() == saved
            met |= check(game, hints)
            for hint in hints:
                if choose.random() < 0.04:
                    game.apply(choose.choice(game.legal_moves()))
                    break
                game.apply(hint.move)
    # The kinds that good play seldom needs.
    on_chance = [PER_FACE + LAYERS - 1] * 5
    for lines, moves in [
        ("magpie chance; larry chance 20; roll 1 1 1 1 1", [*on_chance, ROLL]),
        ("dice 5; magpie chance; larry chance 20; roll 1 1 1 1 1", [*on_chance, END]),
        ("flood ones 1; roll 1 2 2 2 2", [*[2 * PER_FACE + 1] * 4, PER_FACE, ROLL]),
        ("roll 1 1 1 1 2", [*[PER_FACE] * 4, 2 * PER_FACE + 1, 0, ROLL]),
    ]:
        game = after(lines)
        met |= check(game, outcome_of(explain(game, bytes(moves))))
    assert met == set(CLAIMS) == set(BOOK["hint"])


@pytest.mark.parametrize("code", ["66333D", "K9333X", "7H3334"])
def test_reasons_are_true_in_games_with_maggie_and_larry(code):
    assert len(hints_of(code)) > 5


def test_a_hint_counts_from_the_die_in_hand_and_not_from_the_end_of_the_plan():
    def first(hints, face, key):
        return next(h.fields for h in hints if h.move // PER_FACE == face and h.key == key)

    assert first(hints_of("J9333W")[2], 2, "fuse") == {"dice": 1}
    rounds = hints_of("CLWDRY")
    assert first(rounds[1], 1, "alike") == {"dice": 4, "face": 1, "points": 50}
    assert first(rounds[2], 6, "larry") == {"pips": 18}


@pytest.mark.parametrize(
    ("lines", "faces", "key"),
    [
        ("roll 1 1 2 2 3", (1, 1, 2, 2), "any"),
        ("larry chance 12; roll 1 1 2 2 3", (1, 1, 2, 2), "larry"),
        ("larry chance 13; roll 1 1 2 2 3", (1, 1, 2, 2), "hopeless"),
        ("larry chance 13; roll 1 1 2 2 3", (1, 1, 2, 2, 3), "hopeless"),
        ("magpie chance; roll 1 1 2 2 3", (1, 1, 2, 2, 3), "maggie"),
    ],
)
def test_dice_on_chance_are_explained_by_who_is_there(after, lines, faces, key):
    moves = bytes(face * PER_FACE + LAYERS - 1 for face in faces)
    assert outcome_of(explain(after(lines), moves))[-1].key == key


def test_being_told_to_roll_is_no_advice(after):
    game = after("level 1")
    (hint,) = outcome_of(plan_hints(game, load_advisor(game.mine.setup)))
    assert (hint.move, hint.key, hint.is_advice) == (ROLL, "begin", False)


def test_every_reason_fits_the_caption(simulator):
    widest = {"dice": 4, "face": 4, "needed": 4, "pips": 24, "points": 100, "full": 90}
    for section in ("hint", "better"):
        for key, words in BOOK[section].items():
            names = {name for _, name, _, _ in Formatter().parse(words)}
            fields = widest | ({"points": 99} if key == "bonus" else {})
            line = words.format(**fields, layer="3-of-a-Kind" if "layer" in names else "")
            assert simulator.app.canvas.text_width(line) <= 156, line
