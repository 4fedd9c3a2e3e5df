"""Playing by the buttons: every move can be made, and a slip spends nothing."""

import random
import statistics

import pytest

from disk_of_doom.cards import BICYCLE, EVENTS, GOLD, OLD_MAP, WORK_GLOVES
from disk_of_doom.game import Game
from disk_of_doom.position import EASY, HARD, NORMAL, PERSON
from disk_of_doom.rules import aimed
from disk_of_doom.verbs import BUY, DIG_BY_HAND, SEAT_SHIFT, SELL, VERB_MASK
from handheld.keys import RIGHT, A
from pilots import choose, disk_of_doom, plant, screen
from pilots.disk_of_doom import game_on, pick, position, resume

SPENT = "events pocket-change pocket-change pocket-change; move right; move right"


def alone(lines, rival=EASY):
    """A duel against the computer."""
    return position(lines, (PERSON, rival))


def test_whole_games_end_alike_on_both_interpreters(make_simulator, make_wasm):
    grades = (PERSON, HARD, PERSON)
    ends = []
    for machine in (make_simulator(seed=3), make_wasm(seed=3)):
        machine.shortest_sleep_ms = 500
        machine.power_on()
        disk_of_doom.open_setup(machine)
        disk_of_doom.start(machine, grades)
        game = disk_of_doom.play(machine)
        machine.keys("a" if game.players[game.winners[0]].parts() == 3 else "")
        machine.keys("a a a")
        ends.append((game.to_bytes(), bytes(machine.rgb())))
        machine.keys("a")
        assert game.over and game_on(machine).first == (game.first + 1) % len(grades)
    assert ends[0] == ends[1]


@pytest.mark.parametrize("seed", range(2))
def test_every_kind_of_move_can_be_made_by_the_buttons(simulator, seed):
    kept = " ".join(event.key for event in EVENTS if event.aim)
    goods = "".join(f"has {seat} disk gold trash; counters {seat} 3 2; " for seat in (1, 2))
    game = position(f"seed {seed}; cash 1 150; {goods}has 1 {kept}")
    resume(simulator, game)
    chance = random.Random(seed)
    made = []
    while len(made) < 50 and not game.over:
        while screen(simulator) in ("Cover", "Alert"):
            disk_of_doom.lift(simulator)
        moves = [move for move in game.legal_moves() if is_offered(game, move)]
        chance.shuffle(moves)
        move = min(moves, key=lambda m: made.count(m & VERB_MASK) + 2 * (m & VERB_MASK < SELL))
        disk_of_doom.make(simulator, game, move)
        game.apply(move)
        made.append(move & VERB_MASK)
        assert game_on(simulator).to_bytes() == game.to_bytes()
    assert len(set(made)) >= 13


def is_offered(game, move):
    """The screens leave out a few moves that are legal but can only do harm."""
    if move == DIG_BY_HAND:
        return not game.players[game.turn].shovel.counters
    is_pointless = move == aimed(BUY, WORK_GLOVES) or game.view(game.turn).objection(move)
    return not move >> SEAT_SHIFT and not is_pointless


def test_a_computers_turn_takes_about_three_seconds_of_the_handhelds_clock(simulator):
    """Most turns have a find, and two of those seconds are for reading it."""
    lengths = []
    for seed in (1, 2, 3):  # One game's median can be a second from another's.
        plant(simulator, {"disk_of_doom/game": Game(seed, (HARD, NORMAL, EASY)).to_bytes()})
        simulator.shortest_sleep_ms = 10
        simulator.tap("a")
        began, turn = [], None
        while not simulator.app.session.view.over:
            simulator.frame()
            if simulator.app.session.view.turn != turn:
                turn = simulator.app.session.view.turn
                began.append(simulator.hardware.ms)
        lengths += [b - a for a, b in zip(began, began[1:], strict=False)]
    assert 2000 < statistics.median(lengths) < 3000


def test_hurrying_changes_no_move_and_leaves_a_summary(simulator, says):
    ends = []
    for hurry in ("", "select"):
        resume(simulator, alone("stack e5 gold; seen 2 e5 1; " + SPENT, HARD))
        start = simulator.hardware.ms
        for key in ["a", *hurry.split()]:
            simulator.tap(key)
        simulator.settle()
        ends.append((simulator.hardware.ms - start, game_on(simulator).to_bytes()))
    assert ends[0][1] == ends[1][1] and ends[1][0] < ends[0][0] / 2
    assert screen(simulator) == "Recap" and "dug up Gold Coin at e5" in says(simulator)
    simulator.keys("a")  # Even a very late tap only puts the summary away.
    assert "Pocket Change!" in says(simulator) and game_on(simulator).to_bytes() == ends[0][1]


def test_a_turn_missed_while_hurrying_is_in_the_summary(simulator, says):
    resume(simulator, alone("stack a1 bomb; events coffee coffee coffee coffee; dig; move right"))
    simulator.tap("a")
    simulator.keys("select")
    assert "lost a turn to the bomb" in says(simulator)


def test_mashing_through_the_end_of_a_turn_commits_nothing_more(machine):
    for game in (position(SPENT), alone(SPENT)):
        resume(machine, game)
        machine.keys("a" if screen(machine) == "Cover" else "")
        for _ in range(30):
            machine.tap("a")
            machine.wait(100)
        machine.settle()
        after = game_on(machine)
        assert after.ap == 2 and (screen(machine) == "Cover" or after.round == 2)


def test_the_stick_moves_nothing_in_a_computers_turn(simulator):
    resume(simulator, alone(SPENT))
    simulator.shortest_sleep_ms = 1
    simulator.tap("a")
    while game_on(simulator).turn and simulator.hardware.ms < 120_000:
        simulator.tap("down")
    simulator.tap("down")
    simulator.tap("down")
    assert game_on(simulator).ap == 2
    simulator.wait(600)
    simulator.keys("down")
    assert game_on(simulator).ap == 1


def test_any_number_of_backs_out_of_the_shop_scans_nothing(simulator, says):
    game = alone("events pocket-change")
    for count in (3, 4):
        resume(simulator, game)
        simulator.keys("select a" + " b" * count)
        assert game_on(simulator).to_bytes() == game.to_bytes()
    resume(simulator, game)
    simulator.keys("select b b")
    assert "Scan here?" in says(simulator)
    simulator.keys("a")
    assert game_on(simulator).ap == 1


def test_a_known_tile_is_not_scanned_again(simulator, says):
    game = alone("events pocket-change; scan")
    resume(simulator, game)
    simulator.keys("b")
    assert "seen that already" in says(simulator)
    assert game_on(simulator).to_bytes() == game.to_bytes()


def test_a_pinpointer_digs_known_treasure_with_no_ap_left(simulator, says):
    resume(simulator, alone("has 1 pinpointer; stack b1 gold; events coffee; move right; scan"))
    assert "Dig" in says(simulator) and "End turn" not in says(simulator)
    simulator.keys("a")
    assert game_on(simulator).players[0].treasures == [GOLD]


def test_known_trash_asks_first_and_a_bomb_says_why_a_turn_is_missed(simulator, says):
    resume(simulator, position("stack a1 bomb; events pocket-change pocket-change; scan"))
    simulator.keys("a a a a select a b")
    assert not game_on(simulator).players[0].trash
    simulator.keys("a right a")
    assert "costs the next turn" in says(simulator)
    simulator.keys("a a select left a")
    assert screen(simulator) == "Cover" and "lost a turn to the bomb" in says(simulator)


def test_keys_in_successive_frames_answer_a_question_that_is_yet_to_show(simulator):
    resume(simulator, alone("stack a1 trash; events pocket-change; scan"))
    for key in (A, RIGHT, A):
        simulator.app.stage.press(key)
    assert game_on(simulator).players[0].trash == 1


@pytest.mark.parametrize(("key", "cash", "ap"), [("a", 3, 1), ("right a", 4, 0)])
def test_a_worn_out_shovel_is_dealt_with_on_the_spot(simulator, key, cash, ap):
    resume(simulator, alone("cash 1 4; counters 1 8 0; stack a1 gold; events coffee"))
    simulator.keys("a " + key)
    game = game_on(simulator)
    assert game.players[0].treasures == [GOLD] and (game.players[0].cash, game.ap) == (cash, ap)


def test_a_step_can_be_undone_until_something_is_revealed(simulator, says):
    game = alone("events sunny-day")
    resume(simulator, game)
    simulator.keys("right select")
    pick(simulator, "undo")
    assert game_on(simulator).to_bytes() == game.to_bytes()
    assert "Taken back: Guest 1 went to b1." in says(simulator)
    simulator.keys("right b select")
    pick(simulator, "undo")
    assert screen(simulator) == "Pack" and len(game_on(simulator).moves) == 2


def test_an_old_map_can_be_aimed_when_the_first_square_is_bare(simulator):
    resume(simulator, alone("stack a1 empty; events old-map; dig"))
    simulator.keys("select")
    pick(simulator, "old-map")
    simulator.keys("a right a")
    assert screen(simulator) == "Play" and game_on(simulator).moves[-1] == aimed(OLD_MAP, 1)


def test_the_shop_is_flagged_only_when_something_is_affordable(simulator, says):
    resume(simulator, alone("cash 1 0; events sunny-day"))
    assert "Shop!" not in says(simulator)
    resume(simulator, alone("cash 1 30; events sunny-day"))
    assert "Shop!" in says(simulator) and screen(simulator) == "Play"
    simulator.keys("right")
    assert "Shop!" not in says(simulator)


def test_selling_a_ring_to_buy_a_bicycle_takes_a_few_presses_there_and_back(simulator, says):
    resume(simulator, alone("cash 1 0; has 1 copper ring gold; events coffee"))
    simulator.keys("select a up left left")
    assert "\x13 Sell" in says(simulator)
    simulator.keys("a")
    assert "Sold: +$16, and -1 VP." in says(simulator)
    simulator.keys("up")
    assert "Buy" in says(simulator).partition("Bicycle")[2]
    simulator.keys("a select")
    player = game_on(simulator).players[0]
    assert screen(simulator) == "Play" and player.gear == [BICYCLE] and player.score() == 2


def test_nothing_is_sold_by_a_habit_of_pressing_a_and_a_double_tap_trades_once(simulator):
    resume(simulator, alone("cash 1 0; has 1 ring ring; events coffee"))
    simulator.keys("select a a a a")
    assert game_on(simulator).players[0].score() == 2
    simulator.keys("up left left")
    simulator.tap("a")
    simulator.tap("a")
    assert game_on(simulator).players[0].score() == 1


@pytest.mark.parametrize(("cell", "keys"), [("shop", "up left"), ("collector", "")])
def test_parting_with_a_disk_part_asks_each_time(simulator, cell, keys):
    resume(simulator, alone("has 1 disk collector; events coffee"))
    simulator.keys("select")
    pick(simulator, cell)
    simulator.keys(keys)
    for answer in ("a", "b"):
        simulator.keys("a")
        assert screen(simulator) == "Dialog"
        simulator.keys(answer + " right left")
        assert game_on(simulator).players[0].parts() == 1
    simulator.keys("a down a")
    assert game_on(simulator).players[0].parts() == 0


def test_a_dig_that_is_stopped_stays_stopped(simulator, says):
    resume(
        simulator, alone("has 1 spade; stack b1 gold gold; seen 1 b1 2; events lift; move right")
    )
    simulator.keys("a b select right a")
    assert "dig here" not in says(simulator) and "End turn" in says(simulator)
    simulator.power_cycle()
    simulator.settle()
    simulator.keys("a")
    assert "Deeper" not in says(simulator) and "End turn" in says(simulator)


def test_a_tool_goes_dim_once_it_is_mended(simulator):
    pictures = []
    for lines, keys in (("cash 1 5; counters 1 7 8", "a"), ("cash 1 4", "")):
        resume(simulator, alone(lines + "; events coffee"))
        simulator.keys("select right right " + keys)
        pictures.append(simulator.picture().crop((40, 65, 60, 83)).tobytes())
    assert pictures[0] == pictures[1]


def test_everyones_goods_are_one_press_away(simulator, says):
    resume(simulator, position("players 4; cash 4 37; counters 3 7 6", (PERSON, EASY, EASY, HARD)))
    simulator.keys("select")
    assert all(
        word in says(simulator) for word in ("Guest 1 \x1c", "Dozy", "Nod", "Magpie", "$37", "7 6")
    )


def test_sniffer_says_what_to_do_and_why(simulator, says):
    game = alone("cash 1 0; stack b1 gold; seen 1 b1 1; events sunny-day")
    resume(simulator, game)
    simulator.keys("select right a")
    assert "head for b1" in says(simulator) and "Gold Coin" in says(simulator)
    assert game_on(simulator).to_bytes() == game.to_bytes()


def test_the_lesson_goes_through_the_shop_and_leaves_a_saved_game_alone(simulator, says):
    resume(simulator, Game(1, (PERSON, EASY), 0))
    saved = simulator.app.saves.read("disk_of_doom/game")
    simulator.keys("start")
    choose(simulator, "Leave")
    simulator.keys("right a a")
    assert "Two ways to win" in says(simulator)
    for keys in ("b", "a", "a", "select a up left left a up a", "right", "b", "down", "a", "a"):
        while screen(simulator) in ("LessonPage", "Alert"):
            simulator.keys("a")
        simulator.keys("left " + keys)  # A wrong key does nothing.
    player = game_on(simulator).players[0]
    assert player.gear == [BICYCLE] and player.parts() == 1 and screen(simulator) == "Alert"
    simulator.keys("a a a")
    assert screen(simulator) == "TableSetup" and "continue" in says(simulator)
    assert simulator.app.saves.read("disk_of_doom/game") == saved
