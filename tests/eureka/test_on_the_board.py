"""The board's interpreters must roll, advise, save and review exactly as plain CPython does."""

import pytest

from paydirt import GAME_ROOT
from paydirt.levels import load_levels
from paydirt.records.eureka.hints import ADVISOR_FILE

TRIAL = b"""
from eureka.advisor.forecast import forecast
from eureka.advisor.hints import plan_hints
from eureka.advisor.review import review
from eureka.advisor.search import Advisor, peteys_game
from eureka.codes import code_for, read_code
from eureka.game import Game

def outcome_of(thinking):
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            return stop.value

def follow_the_hints(path, packed, seed):
    from eureka.setup import Setup
    setup = Setup(packed)
    with open(path, "rb") as file:
        return play(Advisor(file, setup), setup, seed)

def play(advisor, setup, seed):
    game = Game(setup, seed)
    hints = []
    while not game.over:
        for hint in outcome_of(plan_hints(game, advisor)):
            game.apply(hint[0])
            hints.append((hint.move, hint.key, sorted(hint.fields.items()), hint.is_advice))
        game = Game.from_bytes(game.to_bytes())
    code = code_for(25, seed, 7)
    costs = [each.cost for each in outcome_of(review(game, advisor, []))]
    petey = outcome_of(peteys_game(game, advisor)).score
    expected = outcome_of(forecast(advisor.network.file, setup))
    facts = (expected, hints, costs, petey, code, read_code(code, 7))
    return repr((list(game.to_bytes()), facts))
"""


@pytest.fixture
def board(make_machine, bare_drive):
    paths = [*GAME_ROOT.glob("lib/eureka/*.py"), *GAME_ROOT.glob("lib/eureka/advisor/*.py")]
    paths += [*GAME_ROOT.glob("lib/tabletop/*.py")]
    files = {path.relative_to(GAME_ROOT).as_posix(): path.read_bytes() for path in paths}
    files |= {"lib/eureka/trial.py": TRIAL, "advisor.bin": ADVISOR_FILE.read_bytes()}
    files["code.py"] = b"from eureka.trial import follow_the_hints\n" + bare_drive["code.py"]
    machine = make_machine(files=files)
    machine.power_on()
    return machine


def test_whole_games_come_out_the_same(board, after):
    desktop = {}
    exec(TRIAL, desktop)
    own_points = after("points sixes 1 2 3 4 5; points bonus 0 0 30 30 90 99").mine.setup
    for level, setup in enumerate([own_points, *(load_levels()[n].setup for n in (0, 14, 24))]):
        there = board.evaluate(f"follow_the_hints('/advisor.bin', {setup.to_bytes()!r}, {level})")
        assert there == desktop["follow_the_hints"](ADVISOR_FILE, setup.to_bytes(), level)
