import io
import re

import pytest

from bench.figures import BUDGETS
from eureka.levels import Campaign
from eureka.progress.booklet import Booklet
from paydirt import GAME_ROOT
from paydirt.levels import compile_levels, load_levels
from paydirt.saves import Records
from pilots import eureka, go_home, plant, screen

booklet = eureka.booklet_of


def install(machine, tmp_path, edit):
    path = tmp_path / "levels.toml"
    path.write_text(edit((GAME_ROOT / "assets/levels.toml").read_text()))
    machine.hardware.drive.put("assets/levels.bin", compile_levels(path))
    machine.power_cycle()


def fewer_dice(text):
    return text.replace("dice = 17", "dice = 12")


@pytest.mark.parametrize("chapter", range(5))
def test_every_level_is_played_to_its_end_on_the_32_bit_interpreter(make_wasm, chapter):
    machine = make_wasm(seed=chapter)
    machine.shortest_sleep_ms = 500
    machine.power_on()
    eureka.plant_booklet(machine, levels_won=0, open_chapters=5)
    eureka.open_map(machine)
    for number in range(5 * chapter + 1, 5 * chapter + 6):
        eureka.start_level(machine, number)
        for game in eureka.playing(machine):
            if len(game.moves) % 20 == 0 and not game.over:
                assert machine.heap() <= BUDGETS["live_heap"].must
        assert eureka.game_on(machine).to_bytes() == game.to_bytes()
        assert machine.heap() <= BUDGETS["peak_heap"].must
        machine.keys("up")  # At this pace the screen may have dimmed while Petey thought.
        machine.keys("b b" if game.mine.would_boom() else "b")
        assert (screen(machine), game.level) == ("MineMap", number)
        assert booklet(machine).best(number) == game.score


def win(machine, number):
    eureka.start_level(machine, number)
    while (game := eureka.finish(machine)).score < load_levels()[number - 1].targets[0]:
        machine.keys("b" if game.mine.would_boom() else "")
        eureka.act(machine, "new-dice")


def test_a_chapter_opens_only_after_a_medal_on_all_of_the_last(simulator, says):
    eureka.plant_booklet(simulator, levels_won=4, open_chapters=1)
    eureka.open_map(simulator)
    simulator.keys("down right a")
    assert screen(simulator) == "MineMap" and "Needs a medal" in says(simulator)
    win(simulator, 5)
    assert "A letter for you" in says(simulator)
    simulator.keys("a")
    assert "Dottie" in says(simulator)
    simulator.keys("a a a")
    assert eureka.game_on(simulator).level == 6
    assert [booklet(simulator, player).open_chapters() for player in range(3)] == [2, 1, 1]


def test_the_result_adds_up_and_the_next_level_is_one_press_away(simulator, says):
    eureka.plant_booklet(simulator, levels_won=1, open_chapters=1)
    eureka.open_map(simulator)
    before = booklet(simulator).best(1)
    eureka.start_level(simulator, 1)
    game = eureka.finish(simulator)
    parts = re.search(r"Left (\d+) \+ right (\d+) \+ bonus (\d+)", says(simulator))
    assert sum(map(int, parts.groups())) == game.score and int(parts[3]) == game.mine.bonus()
    standing = "New best! It was" if game.score > before else "Your best is"
    assert f"{standing} {before}" in says(simulator)
    simulator.keys("select")
    assert screen(simulator) == "FinishedBoard" and parts[0] in says(simulator)
    simulator.keys("b a")
    assert eureka.game_on(simulator).level == 2 and "Larry Lantwin" in says(simulator)


def test_the_last_medal_brings_the_ending_once_even_through_a_power_cut(simulator, says):
    eureka.plant_booklet(simulator, levels_won=24, open_chapters=5, has_seen_ending=False)
    eureka.open_map(simulator)
    win(simulator, 25)
    simulator.keys("a")
    assert "Eureka, Ada!" in says(simulator)
    simulator.power_cycle()
    eureka.open_map(simulator)
    assert screen(simulator) == "Ending"
    simulator.keys("a b")
    eureka.open_map(simulator)
    assert screen(simulator) == "MineMap"


def test_every_letter_and_card_fits_with_a_full_booklet(simulator, says):
    eureka.plant_booklet(simulator, levels_won=25, open_chapters=5)
    eureka.open_map(simulator)
    simulator.keys("left")
    for chapter in range(5):
        simulator.keys("a")
        total = sum(booklet(simulator).best(5 * chapter + level) for level in range(1, 6))
        assert f"Your total: {total}" in says(simulator)
        simulator.keys("b")
        for level in load_levels()[5 * chapter : 5 * chapter + 5]:
            simulator.keys("a")
            assert level.name in says(simulator) and str(level.targets[2]) in says(simulator)
            simulator.keys("b right")
        simulator.keys("left " * 5 + "down")


def test_starting_another_level_asks_before_giving_up_a_game(simulator):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    simulator.keys("a")
    go_home(simulator)
    simulator.keys("left a a right a a a a a a")
    simulator.power_cycle()
    simulator.keys("a")
    game = eureka.game_on(simulator)
    assert (game.level, game.mine.round) == (1, 1)


def test_results_on_your_own_levels_stay_out_of_the_campaign(simulator, says, tmp_path):
    eureka.plant_booklet(simulator, levels_won=1, open_chapters=1)
    before = booklet(simulator).best(1)
    install(simulator, tmp_path, fewer_dice)
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    game = eureka.finish(simulator)
    simulator.keys("b left left left left left right")
    assert game.mine.setup.dice == 12 and f"First Dig {game.score}" in says(simulator)
    assert booklet(simulator).best(1) == before != game.score


def test_a_saved_game_survives_a_change_to_its_level(simulator, tmp_path):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    simulator.keys("a a a")
    install(simulator, tmp_path, fewer_dice)
    simulator.keys("a")
    game = eureka.finish(simulator)
    assert game.mine.setup.dice == 17 and booklet(simulator).best(1) == game.score
    eureka.act(simulator, "new-dice")
    assert screen(simulator) == "MineMap"


@pytest.mark.parametrize(
    ("edit", "is_begun"),
    [(fewer_dice, False), (lambda text: text.replace("dice = 14", "dice = 12"), True)],
)
def test_a_level_is_begun_only_if_the_saved_game_has_its_set_up(
    simulator, says, tmp_path, edit, is_begun
):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    simulator.keys("a a a")
    install(simulator, tmp_path, edit)
    eureka.open_map(simulator)
    assert ("begun" in says(simulator)) == is_begun
    eureka.start_level(simulator, 1)
    assert bool(eureka.game_on(simulator).moves) == is_begun


def test_the_longest_names_and_largest_numbers_fit(simulator, says, tmp_path):
    def extreme(text):
        text = re.sub(r'name = ".*"', f'name = "{"W" * 20}"', text)
        return re.sub(r'note = ".*"', f'note = "{"WWWWW " * 19}W"', text)

    install(simulator, tmp_path, extreme)
    levels = Campaign(io.BytesIO(compile_levels(tmp_path / "levels.toml")))
    results = Booklet(records := Records(), 0, levels)
    for number in range(1, 26):
        for seed, score in enumerate((998, 999)):
            results.enter(results.key_of(number, levels.level_set, b""), seed, score, bool(seed))
    plant(simulator, records | {"players": b"0\n0 player1 Wwwwwwww"})
    eureka.open_map(simulator)
    simulator.keys("a select a b left a")
    assert "4995" in says(simulator)
    simulator.keys("b select select a a a")
    assert screen(simulator) == "PlayerPage"
