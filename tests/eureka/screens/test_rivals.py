"""Duels, the mark on a helped score, whose dice they are, and meeting the sidekicks."""

import struct

import pytest

from eureka.codes import code_for
from eureka.game import HINTED, SECOND_TRY, Game, marked
from eureka.moves import ROLL
from eureka.progress.diary import Diary
from handheld.wins import Wins
from paydirt.levels import load_levels
from paydirt.saves import Records
from pilots import choose, deep_dig, eureka, go_home, pick, screen

ADA, ZED = 0, 2


def host_plays(machine, player=eureka.advised, flags=0):
    eureka.plant_booklet(machine, levels_won=1, open_chapters=1)
    game = Game(load_levels()[0].setup, 5, 1)
    game.flags = flags
    eureka.resume(machine, game)
    return eureka.finish(machine, player)


def hand_over(machine):
    eureka.act(machine, "duel")
    pick(machine, "Z 9")
    eureka.hear_out(machine)


def wins(machine):
    wins = Wins(eureka.records_of(machine))
    return wins.between(ADA, ZED), wins.between(ZED, ADA)


def follow_link(machine, code):
    machine.hardware.drive.settings["PAYDIRT_CODE"] = code
    machine.power_cycle()
    machine.settle()
    machine.keys("a" if screen(machine) == "Crew" else "")


def leave_for_the_map(machine):
    machine.keys("start")
    choose(machine, "Mine map")


@pytest.mark.parametrize(("flags", "shown"), [(0, "7"), (HINTED, "7*"), (SECOND_TRY, "7*")])
def test_hints_and_a_second_try_earn_the_same_mark(flags, shown):
    assert marked(7, flags) == shown


def test_a_duel_starts_on_the_map_and_leads_to_the_choice_of_a_rival(simulator, says):
    assert "duel" in says(simulator)
    eureka.plant_booklet(simulator, levels_won=0, open_chapters=1)
    eureka.open_map(simulator)
    eureka.open_sign(simulator, "duel")
    choose(simulator, "First Dig")
    simulator.power_cycle()
    simulator.keys("a")
    game = eureka.finish(simulator)
    simulator.keys("a")
    assert screen(simulator) == "PlayerPicker" and f"Who can beat {game.score}?" in says(simulator)


def test_a_rematch_has_the_guest_go_first_on_new_dice(simulator, says):
    host = host_plays(simulator)
    hand_over(simulator)
    eureka.finish(simulator, eureka.hasty)
    simulator.keys("a")
    assert "Rematch" in says(simulator)
    simulator.keys("a")
    assert "You go first" in says(simulator) and eureka.game_on(simulator).seed != host.seed
    assert simulator.app.session.player.name == "Z 9"


def test_the_guest_sees_what_the_host_had_after_each_round(simulator, says):
    host = host_plays(simulator, eureka.hasty)
    replay, totals = Game(host.mine.setup, host.seed), []
    for move in host.moves:
        if move == ROLL and replay.moves:
            totals.append(replay.mine.result())
        replay.apply(move)
    hand_over(simulator)
    simulator.power_cycle()
    simulator.keys("a")
    assert f"Duel! Beat Ada's {host.score}" in says(simulator) and "vs Ada" in says(simulator)
    seen = set()
    for game in eureka.playing(simulator):
        mine = game.mine
        if not game.over and simulator.app.scene.cursor.move() == ROLL:
            seen.add(mine.round)
            if mine.round > len(totals):
                assert f"Ada ended on {host.score}" in says(simulator)
                break
            assert f"Ada had {totals[mine.round - 1]}" in says(simulator)
            assert ("You lead" in says(simulator)) == (mine.result() > totals[mine.round - 1])
    assert len(seen) > len(totals) > 3


def test_a_result_and_a_side_by_side_come_back_until_they_are_left(simulator, says):
    host_plays(simulator)
    result = bytes(simulator.rgb())
    assert "New best" in says(simulator)
    simulator.power_cycle()
    simulator.keys("a")
    assert simulator.rgb() == result
    hand_over(simulator)
    eureka.finish(simulator, eureka.hasty)
    both = bytes(simulator.rgb())
    others = Wins(simulator.app.saves)
    for number in range(20):  # So many that the wins no longer remember this duel.
        others.count(f"other-{number}", [1], ["petey"])
    simulator.app.saves.flush()
    simulator.power_cycle()
    simulator.keys("a")
    assert screen(simulator) == "SideBySide" and simulator.rgb() == both
    assert "Ada has won 1 and lost 0" in says(simulator) and wins(simulator) == (1, 0)
    simulator.keys("a b b")
    assert not [name for name in simulator.app.saves.names() if "/game" in name]


@pytest.mark.parametrize("way", ["restart", "another level"])
def test_leaving_a_duel_after_a_roll_gives_the_rival_one_win(simulator, says, way):
    host_plays(simulator)
    hand_over(simulator)
    simulator.keys("a")
    if way == "restart":
        simulator.keys("start")
        choose(simulator, "Restart")
    else:
        leave_for_the_map(simulator)
        assert "Your duel is waiting" in says(simulator)
        eureka.go_to_stop(simulator, 0, 2)
        simulator.keys("a a")
    assert "duel" in says(simulator) and wins(simulator) == (0, 0)
    choose(simulator, "Yes")
    eureka.finish(simulator, eureka.hasty)
    assert wins(simulator) == (1, 0)


def test_a_helped_score_wears_its_mark_wherever_it_stands(simulator, says):
    score = f"{host_plays(simulator, flags=HINTED).score}*"
    simulator.keys("select")
    assert score in says(simulator)
    simulator.keys("b")
    eureka.act(simulator, "duel")
    assert score in says(simulator)
    pick(simulator, "Z 9")
    assert f"who made {score}" in says(simulator)
    simulator.keys("a")
    assert f"Ada's {score}" in says(simulator)
    eureka.finish(simulator, eureka.hasty)
    assert "just for fun" in says(simulator) and wins(simulator) == (0, 0)
    simulator.keys("a b")
    pick(simulator, "Ada")
    assert score in says(simulator)  # The chapter's total.
    eureka.go_to_stop(simulator, 0, 0)
    simulator.keys("a")
    assert f"Your total: {score}" in says(simulator)
    simulator.keys("b")
    eureka.start_level(simulator, 1)
    eureka.finish(simulator, eureka.hasty)
    assert f"Your best is {score}" in says(simulator)
    eureka.act(simulator, "same-dice")
    assert " 0* " in says(simulator)


def test_beating_a_friend_with_a_hint_says_so_and_draws_the_mark(simulator, says):
    follow_link(simulator, code_for(1, 5, 0, 100))
    assert "A friend's dice: beat their 100!" in says(simulator)
    simulator.keys("a")
    eureka.follow_hint(simulator)
    eureka.finish(simulator)
    assert "With help, you beat their 100" in says(simulator)
    helped = simulator.picture().crop((103, 20, 110, 27))
    simulator.app.session.game.flags &= ~HINTED
    simulator.app.stage.repaint()
    simulator.settle()
    assert simulator.picture().crop((103, 20, 110, 27)) != helped


def test_the_map_shows_an_unfinished_game_on_a_sealed_level(simulator, says):
    follow_link(simulator, code_for(13, 5, 0, 200))
    eureka.hear_out(simulator)
    simulator.keys("a")
    leave_for_the_map(simulator)
    assert "Your game on level 13 is waiting" in says(simulator)
    simulator.keys("a a")
    assert eureka.game_on(simulator).mine.round == 1 and "their 200" in says(simulator)


@pytest.mark.parametrize(("keys", "flag"), [("", 0), ("a", SECOND_TRY)])
def test_a_link_is_a_first_try_until_it_is_rolled(simulator, keys, flag):
    for seed in (5, 6, 5):
        follow_link(simulator, code_for(1, seed, 0))
        if screen(simulator) == "Dialog":
            choose(simulator, "Yes")
        simulator.keys(keys)
    assert eureka.game_on(simulator).flags & SECOND_TRY == flag


def test_a_second_press_on_the_last_die_does_not_roll(simulator):
    eureka.resume(simulator, Game(load_levels()[0].setup, 5, 1))
    simulator.keys("a " * 5)
    simulator.shortest_sleep_ms = 0
    simulator.tap("a")
    simulator.wait(90)
    simulator.keys("a")
    assert (eureka.game_on(simulator).mine.round, eureka.game_on(simulator).mine.waiting) == (1, 0)
    simulator.keys("a")
    assert eureka.game_on(simulator).mine.round == 2


def test_each_sidekick_greets_each_player_once_in_a_duel_too(simulator, says):
    def greetings():
        heard = []
        while screen(simulator) == "Dialog":
            heard.append(simulator.app.scene.face)
            simulator.keys("a")
        return heard

    eureka.plant_booklet(simulator, levels_won=0, open_chapters=1)
    eureka.open_map(simulator)
    eureka.go_to_stop(simulator, 0, 4)
    simulator.keys("a a a")
    simulator.power_cycle()
    simulator.keys("a")
    assert greetings() == ["diana"]
    game = eureka.finish(simulator)
    simulator.keys("a" if game.mine.would_boom() else "")
    eureka.act(simulator, "same-dice")
    assert greetings() == []
    eureka.finish(simulator)
    eureka.act(simulator, "duel")
    pick(simulator, "Z 9")
    assert screen(simulator) == "HandOver"
    simulator.keys("a")
    assert greetings() == ["larry", "diana"]


def test_a_dig_of_the_deep_introduces_its_sidekicks(simulator):
    deep_dig.plant_run(simulator, deep_dig.run_at(7, 6))
    simulator.app.saves.write("eureka/diary0", b"")
    simulator.keys("a")
    deep_dig.point_at_lift(simulator)
    simulator.keys("a a")
    setup = eureka.game_on(simulator).mine.setup
    assert any(map(setup.sidekicks_on, range(13))) and screen(simulator) == "Dialog"
    eureka.hear_out(simulator)
    assert (
        Diary(eureka.records_of(simulator), 0).strangers(eureka.game_on(simulator).mine.setup) == []
    )


def test_a_lesson_cut_short_is_offered_again_and_a_veteran_skips_to_the_map(simulator, says):
    simulator.keys("a a")
    simulator.power_cycle()
    simulator.keys("a a" if simulator.app.saves.read("players") else "a")
    assert "Teach me" in says(simulator)
    simulator.keys("b")
    go_home(simulator)
    eureka.plant_booklet(simulator, levels_won=3, open_chapters=1)
    eureka.open_map(simulator)
    eureka.open_sign(simulator, "lesson")
    simulator.keys("select")
    assert screen(simulator) == "MineMap"


def test_following_the_lessons_arrow_gets_through_it(simulator):
    eureka.open_map(simulator)
    eureka.open_sign(simulator, "lesson")
    pressed = set()
    for _ in range(120):
        if not simulator.app.session.lesson:
            break
        arrow = getattr(simulator.app.scene, "arrow", None)
        key = ("right", "down", "up", "left")[arrow[0] - 1] if arrow and arrow.x < 160 else "a"
        pressed.add(key)
        simulator.keys(key)
    assert screen(simulator) == "Play" and pressed >= {"a", "right", "down"}


def test_a_diary_from_release_2_is_read_whole():
    heading = struct.pack("<BBbB65s", True, True, 3, HINTED, b"board")
    dig = struct.pack("<HBIhhhBB", 0, 7, 99, 201, 150, 230, True, False)
    records = Records({"eureka/diary0": heading + dig})
    for _ in range(2):
        diary = Diary(records, 0)
        assert (diary.was_offered_lesson, diary.has_seen_ending, diary.rival) == (1, 1, 3)
        assert (diary.flags, diary.snapshot[:5], diary.met) == (HINTED, b"board", 0)
        assert [each.to_bytes() for each in diary.digs] == [dig]
        diary.save()
