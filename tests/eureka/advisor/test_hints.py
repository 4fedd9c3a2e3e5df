"""Every kind of reason is checked against what the plan then does, by the real rules."""

import configparser
import random
from string import Formatter

import pytest

from eureka.advisor.hints import explain, plan_hints
from eureka.codes import read_code
from eureka.game import Game
from eureka.layers import LAYERS, SPACES, dice_in, die_on, pips, suits, with_die
from eureka.moves import END, PER_FACE, ROLL
from paydirt import GAME_ROOT
from paydirt.levels import load_levels
from paydirt.records.eureka.hints import load_advisor, outcome_of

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
    """One hint's move, the game just before it, and the position at the end of the plan."""

    def __init__(self, move, game, end):
        self.game, self.before, self.end = game, game.mine, end
        self.face, self.layer = divmod(move, PER_FACE)
        if move not in (ROLL, END):
            layer, setup = self.layer, end.setup
            self.pile = end.piles[layer]
            self.dice = [die_on(self.pile, space) for space in range(dice_in(self.pile))]
            self.free = SPACES[layer] - len(self.dice)
            self.pays = end.points(layer, self.pile)
            self.is_last = end.scored == 2**LAYERS - 1
            self.is_scored = bool(end.scored >> layer & 1)
            self.returned = 0 if setup.maggie[layer] else len(self.dice)
            self.larry, self.flood = setup.larry[layer], setup.flo[layer]
            self.is_doubled = setup.dottie[layer]

    def can_pay(self, points, to_go=None):
        payouts = {self.end.points(self.layer, full) for full in endings(self.layer, self.pile)}
        return not self.is_scored and payouts == {points} and to_go in (None, self.free)

    def can_please_larry(self):
        return any(pips(full) >= self.larry for full in endings(self.layer, self.pile))

    def takes(self):
        return [face for face in FACES if suits(self.layer, self.pile, face)]

    def then(self):
        game = Game.from_bytes(self.game.to_bytes())
        game.apply(self.layer)
        return game.mine


CLAIMS = {
    "defuse": lambda f: f.before.dianas(f.layer) and not f.end.dianas(f.layer),
    "fuse": lambda f, dice: (
        not f.is_last and f.end.dianas(f.layer).bit_length() == len(f.dice) + dice
    ),
    "pays": lambda f, points, dice: f.is_scored and (f.pays, f.returned) == (points, dice),
    "maggie": lambda f, points: f.is_scored and f.pays == points > 0 == f.returned,
    "flooded": lambda f, points: f.is_scored and 0 < f.flood <= f.end.round and f.pays == points,
    "last": lambda f, points: f.is_last and f.end.result() >= f.pays == points > 0,
    "larry": lambda f, pips: (
        not f.is_scored and f.larry - sum(f.dice) == pips > 0 and f.can_please_larry()
    ),
    "flo": lambda f, dice, points: f.flood > f.end.round and f.can_pay(points, dice),
    "rail": lambda f, face, points: f.takes() == [face] and f.can_pay(points),
    "any": lambda f, dice, points: (
        len(endings(f.layer, f.pile)) == 6**dice and f.can_pay(points, dice)
    ),
    "alike": lambda f, dice, face, points: f.takes() == [face] and f.can_pay(points, dice),
    "odd": lambda f, points: f.dice.count(f.face) == 1 < len(f.dice) and f.can_pay(points),
    "fill": lambda f, dice, points: f.can_pay(points, dice),
    "dottie": lambda f, dice, points: f.is_doubled and f.can_pay(points, dice),
    "bonus": lambda f, dice, points: (
        len(f.dice) == dice <= f.end.lowest_upper(f.end.scored)
        and f.end.setup.bonus[dice] == points
    ),
    "grow": lambda f, points, full: f.pays == points and f.can_pay(full),
    "only": lambda f: sum(move // PER_FACE == f.face for move in f.game.legal_moves()) == 1,
    "back": lambda f: f.is_scored and not f.is_last and not f.pays and f.returned,
    "nest": lambda f: f.is_scored and not f.pays and not f.returned,
    "hopeless": lambda f: not f.can_please_larry(),
    "spent": lambda f: f.is_last and not (f.pays and f.end.result()),
    "short": lambda f, needed, dice: (
        f.before.supply + needed == 5 and f.then().supply == f.before.supply + dice
    ),
    "dig": lambda f: not f.before.is_open(f.layer + 1) and f.then().is_open(f.layer + 1),
    "spare": lambda f, dice: f.then().supply - dice == f.before.supply >= 5 and dice > 0,
    "roll": lambda f: not f.game.refusal(ROLL),
    "end": lambda f: not f.before.could_go_on(),
}


def check(game, hints):
    """Play the hints out on a copy of the game, and give the kinds of reason met."""
    ahead = Game.from_bytes(game.to_bytes())
    games = []
    for hint in hints:
        games.append(Game.from_bytes(ahead.to_bytes()))
        if hint.move == ROLL:
            assert hint is hints[-1]
        else:
            ahead.apply(hint.move)
    assert ahead.over or hints[-1].move == ROLL
    for hint, before in zip(hints, games, strict=True):
        assert CLAIMS[hint.key](Facts(hint.move, before, ahead.mine), **hint.fields), hint
        has_choice = len(before.legal_moves()) > 1
        assert hint.is_advice == (has_choice and hint.move not in (ROLL, END))
    return {hint.key for hint in hints}


def test_every_kind_of_reason_is_true(after):
    """Over games that follow the hints, with a random move now and then."""
    choose = random.Random(1)
    trap = after("dice 9; magpie chance; larry chance 28; flood chance 3; flood sixes 2")
    setups = [level.setup for level in load_levels()] + [trap.mine.setup] * 3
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
        ("roll 1 1 1 1 2", [*[PER_FACE] * 4, 2 * PER_FACE + 1, 0, ROLL]),
    ]:
        game = after(lines)
        met |= check(game, outcome_of(explain(game.mine, bytes(moves))))
    assert met == set(CLAIMS) == set(BOOK["hint"])


@pytest.mark.parametrize("code", ["66333D", "K9333X"])
def test_reasons_are_true_in_games_with_maggie_and_larry(code):
    level, seed, *_ = read_code(code, 0)
    game = Game(load_levels()[level - 1].setup, seed)
    advisor = load_advisor(game.mine.setup)
    while not game.over:
        hints = outcome_of(plan_hints(game, advisor))
        check(game, hints)
        for hint in hints:
            game.apply(hint.move)


@pytest.mark.parametrize(
    ("lines", "faces", "key"),
    [
        ("roll 1 1 2 2 3", (1, 1, 2, 2), "any"),
        ("larry chance 12; roll 1 1 2 2 3", (1, 1, 2, 2), "larry"),
        ("larry chance 13; roll 1 1 2 2 3", (1, 1, 2, 2), "hopeless"),
        ("larry chance 13; roll 1 1 2 2 3", (1, 1, 2, 2, 3), "back"),
        ("larry chance 13; magpie chance; roll 1 1 2 2 3", (1, 1, 2, 2, 3), "nest"),
        ("magpie chance; roll 1 1 2 2 3", (1, 1, 2, 2, 3), "maggie"),
    ],
)
def test_dice_on_chance_are_explained_by_who_is_there(after, lines, faces, key):
    moves = bytes(face * PER_FACE + LAYERS - 1 for face in faces)
    assert outcome_of(explain(after(lines).mine, moves))[0].key == key


def test_being_told_to_roll_is_no_advice(after):
    game = after("level 1")
    (hint,) = outcome_of(plan_hints(game, load_advisor(game.mine.setup)))
    assert (hint.move, hint.is_advice) == (ROLL, False)


def test_every_reason_fits_the_caption(simulator):
    widest = {"dice": 4, "face": 4, "needed": 4, "pips": 24, "points": 100, "full": 44}
    for section in ("hint", "better"):
        for key, words in BOOK[section].items():
            names = {name for _, name, _, _ in Formatter().parse(words)}
            fields = widest | ({"points": 99} if key == "bonus" else {})
            line = words.format(**fields, layer="3-of-a-Kind" if "layer" in names else "")
            assert simulator.app.canvas.text_width(line) <= 156, line
