"""Petey's score, second tries, duels and codes. Only a first try is ever counted."""

import re
from functools import cache

import pytest

from eureka.codes import code_for
from eureka.game import HINTED, Game
from eureka.progress.booklet import UNPLAYED
from handheld.wins import Wins
from paydirt.contents import SAVE_FILE
from paydirt.levels import load_levels
from pilots import choose, eureka, go_home, pick, screen, type_in

LEVEL = 2
SEED = 5


def wayward(game):
    """Follows Petey after a careless first round, which now and then turns out better."""
    return eureka.hasty(game) if game.mine.round <= 1 else eureka.advised(game)


@cache
def score_of(player, seed):
    game = Game(load_levels()[LEVEL - 1].setup, seed, LEVEL)
    while not game.over:
        for move in player(game):
            game.apply(move)
    return game.score


def begin(machine, seed=SEED, flags=0):
    """Ada's first try, among three players."""
    eureka.plant_booklet(machine, levels_won=0, open_chapters=1)
    game = Game(load_levels()[LEVEL - 1].setup, seed, LEVEL)
    game.flags = flags
    eureka.resume(machine, game)


def counts(machine, player=0, rival="petey"):
    """Games in the booklet and their sum, then wins and losses against `rival`."""
    wins = Wins(eureka.records_of(machine))
    entry = eureka.booklet_of(machine, player).entry(LEVEL)
    return entry.games, entry.total, wins.between(player, rival), wins.between(rival, player)


def last_press(machine, game, move):
    """Make the last move without waiting for anything."""
    for key in [*eureka.route_to(machine, game, move), "a"]:
        machine.tap(key)
    if machine.hardware.powered and screen(machine) == "Dialog":
        machine.settle()
        machine.tap("down")
        machine.tap("a")
    game.apply(move)


@pytest.mark.parametrize("flags", [0, HINTED])
def test_beating_petey_is_counted_unless_he_helped(simulator, says, flags):
    seed = next(n for n in range(99) if score_of(wayward, n) > score_of(eureka.advised, n))
    begin(simulator, seed, flags)
    game = eureka.finish(simulator, wayward)
    his = score_of(eureka.advised, seed)
    assert game.score > his
    assert (f"Petey scored {his}" if flags else f"You beat Petey's {his}! Win 1") in says(simulator)
    assert counts(simulator) == ((0, 0, 0, 0) if flags else (1, game.score, 1, 0))


def test_petey_is_still_counted_after_leaving_at_once(simulator):
    begin(simulator)
    game, move = eureka.hurry(simulator, eureka.hasty)
    last_press(simulator, game, move)
    for _ in range(200):
        if not simulator.app.stage.job:
            simulator.frame()
    assert screen(simulator) == "Result" and simulator.app.stage.job
    simulator.app.saves.flush()
    simulator.power_cycle()
    assert counts(simulator) == (1, game.score, 0, 0)
    simulator.keys("a a")
    assert counts(simulator) == (1, game.score, 0, 1)


def test_second_tries_change_nothing_whatever_comes_between(simulator, says):
    begin(simulator)
    first = eureka.finish(simulator, eureka.hasty)
    eureka.point_at_button(simulator, "rewind")
    number = int(re.search(r"round (\d+): it cost", says(simulator))[1])
    simulator.keys("a")
    game = eureka.game_on(simulator)
    assert (game.mine.round, game.can_undo()) == (number, False)
    assert first.moves.startswith(game.moves)
    simulator.keys("start")
    choose(simulator, "Restart")
    choose(simulator, "Yes")
    simulator.power_cycle()
    simulator.keys("a")
    second = eureka.finish(simulator)
    assert second.score > first.score and second.rolls[:10] == first.rolls[:10]
    assert f"Your first try made {first.score}" in says(simulator)
    eureka.act(simulator, "same-dice")
    assert eureka.finish(simulator).score == second.score
    assert counts(simulator) == (1, first.score, 0, 1)


def test_a_second_try_can_be_dropped_for_new_dice(simulator):
    begin(simulator)
    eureka.finish(simulator, eureka.hasty)
    eureka.act(simulator, "same-dice")
    simulator.keys("start")
    choose(simulator, "Mine map")
    simulator.keys("a a")
    choose(simulator, "Start with new dice")
    game = eureka.game_on(simulator)
    assert (game.level, game.flags) == (LEVEL, 0) and game.seed != SEED


def hand_over(machine, name="Z 9"):
    eureka.act(machine, "duel")
    pick(machine, name)
    eureka.hear_out(machine)


def test_someone_who_began_with_a_duel_is_still_offered_the_lesson(simulator, says):
    begin(simulator)
    eureka.finish(simulator, eureka.hasty)
    simulator.app.saves.write("eureka/diary2", b"")
    hand_over(simulator)
    eureka.finish(simulator)
    simulator.keys("a b a")
    assert simulator.app.session.player.name == "Z 9" and "Teach me" in says(simulator)


def test_a_duel_ends_side_by_side_and_passing_it_back_is_not_counted(simulator, says):
    begin(simulator)
    host = eureka.finish(simulator, eureka.hasty)
    hand_over(simulator)
    assert f"Beat Ada's {host.score}" in says(simulator)
    simulator.power_cycle()
    simulator.keys("a")
    guest = eureka.finish(simulator)
    assert f"Z 9 wins by {guest.score - host.score}!" in says(simulator)
    simulator.keys("a")
    hand_over(simulator, "Ada")
    eureka.finish(simulator)
    assert screen(simulator) == "SideBySide" and "A dead heat" in says(simulator)
    assert counts(simulator, 0, 2) == (1, host.score, 0, 1)
    assert counts(simulator, 2, 0) == (1, guest.score, 1, 0)


@pytest.mark.parametrize("cheat", ["restart", "hints"])
def test_a_duel_won_by_a_restart_or_with_hints_is_not_counted(simulator, says, cheat):
    begin(simulator)
    eureka.finish(simulator, eureka.hasty)
    hand_over(simulator)
    simulator.keys("a")
    if cheat == "hints":
        eureka.follow_hint(simulator)
    else:
        simulator.keys("start")
        choose(simulator, "Restart")
        choose(simulator, "Yes")
    eureka.finish(simulator)
    assert "just for fun" in says(simulator)
    assert counts(simulator, 2, 0) == (0, 0, 0, 1 if cheat == "restart" else 0)


def test_a_duel_asks_before_ending_the_guests_game_and_outlives_its_host(simulator, says):
    begin(simulator)
    game = eureka.game_on(simulator)
    game.apply(eureka.hasty(game)[0])
    simulator.app.saves.write("eureka/game2", bytes(6) + game.to_bytes())
    eureka.finish(simulator, eureka.hasty)
    hand_over(simulator)
    assert "Give up Z 9's game?" in says(simulator)
    choose(simulator, "Yes")
    eureka.hear_out(simulator)
    go_home(simulator)
    simulator.keys("select left left a select up a down a b a")
    eureka.finish(simulator, eureka.hasty)
    assert screen(simulator) == "Result" and counts(simulator, 2, 0)[2:] == (0, 0)


@pytest.mark.parametrize("progress", [None, 0.1, 0.3])
def test_a_power_cut_at_any_write_of_a_duels_result_counts_it_exactly_once(simulator, progress):
    begin(simulator)
    host = eureka.finish(simulator)
    hand_over(simulator)
    game, move = eureka.hurry(simulator, eureka.hasty)
    image = simulator.hardware.drive.get(SAVE_FILE)
    for write in range(1, 20):
        simulator.power_off()
        simulator.hardware.drive.put(SAVE_FILE, image)
        simulator.power_on()
        simulator.keys("a")
        guest = Game.from_bytes(game.to_bytes())
        simulator.hardware.cut_power_at_write(write, progress)
        last_press(simulator, guest, move)
        simulator.keys("a")
        was_cut = not simulator.hardware.powered
        simulator.hardware.cut_power_at_write(0)
        simulator.power_cycle()
        has_game = simulator.app.saves.read("eureka/game2")
        simulator.keys("a" if has_game else "a a")
        if screen(simulator) == "Play":
            eureka.finish(simulator, eureka.hasty)
        simulator.keys("a" if screen(simulator) == "SideBySide" else "")
        assert counts(simulator, 2, 0) == (1, guest.score, 0, 1)
        assert counts(simulator, 2) == (1, guest.score, 0, 1)
        assert counts(simulator) == (1, host.score, 0, 0)
        if not was_cut:
            break
    assert 2 < write < 19  # At least the finished game was cut, and then its result.


def test_a_code_carries_the_score_wins_no_medal_and_is_kept(simulator, says):
    begin(simulator)
    first = eureka.finish(simulator, eureka.hasty)
    code = code_for(LEVEL, SEED, 0, first.score)
    assert code in says(simulator)
    simulator.keys("b select right a")
    eureka.open_sign(simulator, "codes")
    simulator.keys("a")
    type_in(simulator, code[:-1])
    simulator.keys("select")
    assert "No such code" in says(simulator)
    type_in(simulator, code[-1])
    simulator.keys("select")
    second = eureka.finish(simulator)
    assert second.rolls[:10] == first.rolls[:10]
    assert f"You beat your friend's {first.score}!" in says(simulator)
    assert eureka.booklet_of(simulator, 1).best(LEVEL) == UNPLAYED
    simulator.power_cycle()
    eureka.open_map(simulator)
    eureka.open_sign(simulator, "codes")
    assert code_for(LEVEL, SEED, 0, second.score) in says(simulator)


def test_a_code_does_not_open_a_sealed_level(simulator, says):
    simulator.hardware.drive.settings["PAYDIRT_CODE"] = code_for(6, SEED, 0)
    simulator.power_cycle()
    simulator.settle()
    eureka.finish(simulator, eureka.hasty)
    eureka.act(simulator, "new-dice")
    eureka.finish(simulator, eureka.hasty)
    assert "No medal till" in says(simulator) and eureka.booklet_of(simulator).best(6) == UNPLAYED


def test_a_link_opens_on_its_dice_but_asks_before_ending_a_game(machine):
    def follow(text):
        machine.hardware.drive.settings = {"PAYDIRT_CODE": text}
        machine.power_cycle()
        machine.settle()
        if screen(machine) == "Crew":
            machine.keys("a")

    follow(code_for(3, 99, 0, 150).lower())
    eureka.hear_out(machine)
    machine.keys("a")
    follow(code_for(3, 99, 0))
    game = eureka.game_on(machine)
    assert (game.level, game.seed, game.mine.round) == (3, 99, 1)
    assert machine.evaluate("app.session.to_beat") == 150
    for text in (code_for(4, 1, 0), "no such code ☃"):
        follow(text)
        assert screen(machine) == "Dialog"
        machine.keys("a")
        assert eureka.records_of(machine)["eureka/game0"].endswith(game.to_bytes())
