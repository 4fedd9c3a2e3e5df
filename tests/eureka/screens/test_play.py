import random
import re
from configparser import ConfigParser

import pytest

from eureka.codes import read_code
from eureka.game import HINTED, Game, medal
from eureka.layers import CHANCE, EUREKA, LAYERS, SIXES, THREE_KIND
from eureka.moves import END, PER_FACE, ROLL
from eureka.screens.cursor import Cursor
from eureka.screens.views.mine_view import left_of, top_of
from eureka.screens.views.sprites import CAPTION_Y
from handheld.keys import DOWN, LEFT, RIGHT, UP
from handheld.layout import GLYPH_TICK
from paydirt import GAME_ROOT
from paydirt.levels import load_levels
from paydirt.levels.setups import SetupBuilder
from pilots import choose, eureka, screen

LESSON = ConfigParser(interpolation=None)
LESSON.read(GAME_ROOT / "assets/text/eureka/lesson.txt")


def level(number, rolls=b"", dice=None):
    setup = SetupBuilder(load_levels()[number - 1].setup).build()
    setup.dice = dice or setup.dice
    game = Game(setup, seed=5, level=number)
    game.rolls.extend(rolls)
    return game


def line(simulator, top, left=0, right=160):
    """The texts that start on one row of pixels, from left to right."""
    texts = sorted(box for box in simulator.app.canvas.texts if box[1] == top)
    read, end = "", None
    for box in texts:
        if left <= box[0] < right:
            read += (" " if end is not None and box[0] > end + 1 else "") + box[4]
            end = box[2]
    return read


def caption(simulator):
    return line(simulator, CAPTION_Y + 1)


def pay(simulator, layer):
    left = left_of(layer, 5) - 2
    return line(simulator, top_of(layer) + 1, left, left + 26)


def from_code(code):
    number, seed = read_code(code, 0)[:2]
    return Game(load_levels()[number - 1].setup, seed, number)


def after(game, *moves):
    for move in moves:
        game.apply(move)
    return game


def test_the_same_seed_and_presses_end_alike_on_both_interpreters(make_simulator, make_wasm):
    ends = []
    for machine in (make_simulator(seed=7), make_wasm(seed=7)):
        machine.shortest_sleep_ms = 100
        machine.power_on()
        machine.keys("a down a")
        while not eureka.game_on(machine).over:
            eureka.follow_hint(machine)
        eureka.open_review(machine)
        ends.append((eureka.game_on(machine).to_bytes(), bytes(machine.rgb())))
    assert ends[0] == ends[1]


@pytest.mark.parametrize("number", range(1, 26, 3))
def test_the_cursor_reaches_every_legal_move_and_rests_on_little_else(number):
    game = level(number)
    chance = random.Random(number)
    while not game.over:
        cursor = Cursor(game.mine)
        reached = {cursor.move()}
        for _ in range(400):
            cursor.step(chance.choice((UP, DOWN, DOWN, DOWN, LEFT, RIGHT)))
            reached.add(cursor.move())
        legal = set(game.legal_moves())
        assert legal <= reached
        assert all(move < LAYERS and game.mine.dianas(move) for move in reached - legal)
        game.apply(chance.choice(sorted(legal)[-6:]))


def test_a_round_can_be_played_in_six_presses(simulator):
    eureka.resume(simulator, level(1))
    simulator.keys("a " * 6)
    game = eureka.game_on(simulator)
    assert not game.mine.waiting and simulator.app.scene.cursor.move() == ROLL


def test_undo_goes_back_to_the_roll_and_no_further(simulator):
    eureka.resume(simulator, after(level(1), ROLL))
    simulator.keys("b")
    before = bytes(simulator.rgb())
    simulator.keys("a a a a a" + " b" * 7)
    assert eureka.game_on(simulator).moves == bytes([ROLL]) and simulator.rgb() == before


def test_only_scoring_for_nothing_asks_first(simulator, says):
    sixes = 6 * PER_FACE + SIXES
    game = after(level(1, b"\6" * 5), ROLL, *[sixes] * 4, 6 * PER_FACE + CHANCE)
    eureka.resume(simulator, game)
    simulator.keys("right")
    assert "pays 0, frees 1 die" in caption(simulator)
    before = bytes(simulator.rgb())
    simulator.keys("a")
    assert screen(simulator) == "Dialog"
    simulator.keys("a")
    assert simulator.rgb() == before and not eureka.game_on(simulator).mine.scored
    simulator.keys("left")
    assert caption(simulator) == "Sixes pays 24, frees 4 dice"
    simulator.keys("a")
    assert screen(simulator) == "Play" and eureka.game_on(simulator).score == 24


@pytest.mark.parametrize(("number", "warning"), [(1, "End the game?"), (3, "BOOM")])
def test_mashing_a_never_ends_a_game_that_could_go_on(simulator, says, number, warning):
    game = after(level(number, b"\6" * 5, dice=6), ROLL, *[6 * PER_FACE + CHANCE] * 4)
    eureka.resume(simulator, after(game, game.legal_moves()[0]))
    assert simulator.app.scene.cursor.move() < LAYERS
    simulator.keys(" ".join([*eureka.route_to(simulator, game, END), "a"]))
    assert warning in says(simulator)
    for _ in range(30):
        simulator.tap("a")
    assert END not in eureka.game_on(simulator).moves


def test_mashing_or_holding_a_never_skips_the_result(machine):
    game = after(
        level(1, b"\1\2\3\5\6", dice=5), ROLL, *[f * PER_FACE + f - 1 for f in (1, 2, 3, 5, 6)]
    )
    eureka.resume(machine, game)
    machine.keys(" ".join([*eureka.route_to(machine, game, END), "a down"]))
    for _ in range(40):
        machine.tap("a")
        machine.wait(200)
    machine.hold("a")
    machine.wait(3000)
    machine.release("a")
    assert screen(machine) == "Result"
    machine.wait(100)
    machine.keys("a")
    assert screen(machine) == "Play" and not eureka.game_on(machine).moves


def test_sidekicks_hide_no_payout(simulator):
    eureka.resume(simulator, from_code("F4333K"))
    assert [pay(simulator, layer) for layer in (SIXES, THREE_KIND, CHANCE)] == ["30", "30", "20"]
    for number in (10, 19, 22, 24):
        game = level(number)
        eureka.resume(simulator, game)
        full = [str(game.mine.full_points(layer, 0)) for layer in range(LAYERS)]
        assert [pay(simulator, layer) for layer in range(LAYERS)] == full


def crowded(seed):
    """A level with large points, and as many sidekicks on a few layers as will stand there."""
    chance = random.Random(seed)
    builder = SetupBuilder(load_levels()[0].setup)
    builder.points("sixes", [9, 20, 15, 60, 99])
    builder.points("bonus", [3, 9, 20, 40, 80, 99])
    for layer in (SIXES, EUREKA, chance.randrange(1, 5), chance.randrange(7, 11)):
        builder.larry(layer, chance.randrange(4, 11))
        builder.flood(layer, chance.randrange(4, 15))
        builder.diana(layer, chance.randrange(1, 5) if seed % 2 else 1)
        for mark in ("double", "magpie", "rock")[: 2 + seed % 2]:
            builder.mark(layer, mark)
    return Game(builder.build(), seed, 1)


@pytest.mark.parametrize("game", [level(1), level(10), level(25), crowded(1), crowded(2)])
def test_the_header_and_the_board_show_what_the_rules_would_pay(simulator, game):
    targets = load_levels()[game.level - 1].targets
    chance = random.Random(1)
    eureka.resume(simulator, game)
    while True:
        mine = game.mine
        move = chance.choice(game.legal_moves()) if chance.random() < 0.1 else None
        move = eureka.advised(game)[0] if move in (None, END) else move
        eureka.make(simulator, game, move)
        if game.over:
            break
        ended = Game.from_bytes(game.to_bytes())
        ended.mine.end()
        header = line(simulator, 1)
        assert header.startswith(f"Round {mine.round} ")
        assert ("Fuse lit" in header) == mine.would_boom()
        earned = medal(ended.score, targets)
        total = ended.mine.banked + mine.bonus()
        assert re.split(" +", header)[-2:] == [str(total), str((*targets, chr(GLYPH_TICK))[earned])]
        for layer in range(LAYERS):
            now = mine.points(layer, mine.piles[layer])
            if now or mine.scored >> layer & 1:
                assert re.split("[/ ]", pay(simulator, layer))[0] == str(now)
        if len(game.moves) % 8 == 0:  # Redrawing only what differs leaves nothing stale.
            before = bytes(simulator.rgb())
            simulator.app.stage.repaint()
            simulator.settle()
            assert simulator.rgb() == before


def test_a_score_to_beat_is_the_only_goal(simulator):
    eureka.resume(simulator, level(1))
    simulator.app.session.to_beat = 123
    simulator.app.stage.repaint()
    simulator.settle()
    assert line(simulator, 1).endswith(" 0 124")


def test_a_boom_that_undo_could_avoid_asks_first(simulator, says):
    builder = SetupBuilder(level(1, dice=5).mine.setup)
    builder.diana(SIXES, 1)
    builder.mark(CHANCE, "magpie")
    game = Game(builder.build())
    game.rolls.extend([6] * 5)
    eureka.resume(simulator, after(game, ROLL, *[6 * PER_FACE + CHANCE] * 5))
    simulator.keys("a")
    assert "BOOM" in says(simulator) and screen(simulator) == "Dialog"
    choose(simulator, "Undo")
    assert eureka.game_on(simulator).moves == bytes([ROLL])


@pytest.mark.parametrize(("roll", "shouts"), [(b"\4" * 5, True), (b"\4\4\4\4\5", False)])
def test_five_alike_gets_its_eureka(simulator, roll, shouts):
    eureka.resume(simulator, level(1, roll))
    simulator.tap("a")
    seen = set()
    while simulator.busy:
        simulator.frame()
        seen.add(screen(simulator))
    assert ("FiveAlike" in seen) == shouts and screen(simulator) == "Play"


def test_a_hint_warns_once_then_points_gives_a_reason_and_marks_the_game(simulator, says):
    game = after(level(1), ROLL)
    eureka.resume(simulator, game)
    simulator.keys("select")
    assert "gets a little *" in says(simulator)
    simulator.keys("a")
    assert not eureka.game_on(simulator).flags
    simulator.keys("select down a")
    move, reason, _ = simulator.app.scene.hints[0]
    assert simulator.app.scene.cursor.move() == move == eureka.advised(game)[0]
    assert caption(simulator) == reason
    simulator.power_cycle()
    simulator.keys("a select")
    assert screen(simulator) == "Play" and eureka.game_on(simulator).flags == HINTED


def test_the_screen_stays_true_through_a_game_of_hints(simulator):
    game = level(23)
    game.flags = HINTED
    eureka.resume(simulator, game)
    while eureka.game_on(simulator).mine.round < 6:
        eureka.follow_hint(simulator)
        simulator.keys("down select")
        before = bytes(simulator.rgb())
        simulator.app.stage.repaint()
        simulator.settle()
        assert simulator.rgb() == before


def test_being_told_to_roll_is_no_advice_and_costs_no_mark(simulator):
    eureka.resume(simulator, level(1))
    simulator.keys("select")
    assert "roll" in caption(simulator).lower() and screen(simulator) == "Play"
    assert not eureka.game_on(simulator).flags


@pytest.mark.parametrize("code", ["H6333N", "CK333E", "LE333D"])
def test_the_last_hints_are_never_gainsaid_by_a_dialog(simulator, code):
    game = from_code(code)
    while not game.over:
        resumed = game.to_bytes()
        for move in eureka.advised(game):
            game.apply(move)
    game = Game.from_bytes(resumed)
    game.flags = HINTED
    eureka.resume(simulator, game)
    while not simulator.app.session.game.over:
        simulator.keys("select a")
        assert screen(simulator) != "Dialog"


def test_petey_does_not_question_his_own_advice_to_score_nothing(simulator):
    game = from_code("CK333E")
    game.flags = HINTED
    mine = game.mine
    while (move := eureka.advised(game)[0]) >= LAYERS or mine.points(move, mine.piles[move]):
        game.apply(move)
    eureka.resume(simulator, game)
    simulator.keys("select a")
    assert eureka.game_on(simulator).moves[len(game.moves) :] == bytes([move])


def test_a_press_while_the_advisor_thinks_stops_him_and_costs_no_mark(machine):
    eureka.resume(machine, after(level(1), ROLL))
    machine.keys("down")
    before = bytes(machine.rgb())
    machine.tap("select")
    machine.keys("b")
    assert machine.rgb() == before and not eureka.game_on(machine).flags


def test_the_review_opens_on_the_costliest_round_and_shows_both_ways_on_the_board(simulator, says):
    eureka.resume(simulator, level(1))
    game = eureka.play(simulator, eureka.hasty)
    eureka.open_review(simulator)
    rounds = simulator.app.scene.rounds
    assert f"about {max(each.cost for each in rounds)} better" in says(simulator)
    for _ in rounds:
        index = simulator.app.scene.index
        cost = rounds[index].cost
        assert f"Round {index + 1} of {game.mine.round}" in says(simulator)
        assert (f"about {cost} better" in says(simulator)) == (cost > 0)
        yours = simulator.picture().crop((0, 10, 160, 94))
        simulator.keys("a")
        assert ("Petey's way" in says(simulator)) == (cost > 0)
        assert (simulator.picture().crop((0, 10, 160, 94)) != yours) == (cost > 0)
        simulator.keys("a")
        assert simulator.picture().crop((0, 10, 160, 94)) == yours
        simulator.keys("right")


def test_help_opens_on_the_sidekick_under_the_cursor(simulator, says):
    game = after(level(2), ROLL)
    eureka.resume(simulator, game)
    move = next(move for move in game.legal_moves() if move % PER_FACE == CHANCE)
    simulator.keys(" ".join(eureka.route_to(simulator, game, move)))
    simulator.keys("start")
    choose(simulator, "Help")
    assert "Larry Lantwin" in says(simulator)


def test_the_lesson_takes_only_its_own_moves_and_covers_nothing_it_speaks_of(simulator, says):
    eureka.open_map(simulator)
    eureka.open_sign(simulator, "lesson")
    game = simulator.app.session.game
    told = []
    while simulator.app.session.lesson:
        if screen(simulator) == "Bubble":
            page = simulator.app.scene.page
            told.append(page)
            assert " ".join(LESSON["pages"][page].split()[-2:]) in says(simulator)
            x, y, width, height = simulator.app.scene.subject
            inside = (x + 1, y + 1, x + width - 1, y + height - 1)
            shown = simulator.picture().crop(inside)
            simulator.app.stage.close()
            simulator.frame()
            simulator.app.canvas.remove_sprites()
            assert simulator.picture().crop(inside) == shown
            simulator.settle()
            continue
        for move in game.legal_moves():
            count = len(game.moves)
            simulator.keys(" ".join([*eureka.route_to(simulator, game, move), "a"]))
            if len(game.moves) > count:
                break
    assert told == [page for page in LESSON["pages"] if "width" not in page]
    assert (game.mine.bonus(), game.mine.lost, game.mine.is_open(SIXES)) == (5, 2, False)
    assert screen(simulator) == "Play" and eureka.game_on(simulator).level == 1
