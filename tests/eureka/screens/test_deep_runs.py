"""Runs of the Deep Dig, by the buttons: what is shown, what is saved, and what counts."""

import struct

import pytest

from eureka.codes import code_for_run
from eureka.deep_dig import HELP, RICH, SAFE, Run, carried
from eureka.game import Game
from eureka.moves import END, ROLL
from eureka.progress.deep_run import SavedRun
from eureka.setup import SIDEKICKS, Setup
from handheld.colours import LEAF, STONE
from paydirt.assets import books_in, pictures_in
from paydirt.contents import SAVE_FILE, source_files
from paydirt.records.eureka.hints import expected_score
from paydirt.saves import summary
from pilots import choose, deep_dig, eureka, go_home, labels, plant, screen, type_in
from pilots.deep_dig import RECORD, depths_of, leave_shop, run_at

SEED = 12


def begin(machine, depth=0, gems=12):
    """As Ada: at the first choice of shafts, or deeper down, in the shop."""
    eureka.plant_booklet(machine, levels_won=0, open_chapters=1)
    deep_dig.plant_run(machine, run_at(depth, SEED, gems))
    machine.keys("a")


def saved(machine):
    return SavedRun.from_bytes(machine.app.saves.read(RECORD))


def to_the_flag(machine):
    """The game, at the first roll that the flag makes a choice."""
    games = eureka.playing(machine)
    return next(game for game in games if not game.refusal(ROLL) and game.mine.is_past_flag())


def type_code(machine, entry, code):
    choose(machine, entry)
    type_in(machine, code)
    machine.keys("select")


@pytest.mark.parametrize(("kind", "keys"), [(SAFE, "a"), (RICH, "right select a")])
def test_the_shaft_that_is_shown_is_the_one_played(simulator, says, kind, keys):
    begin(simulator, 3)
    leave_shop(simulator)
    setup, chest, *_ = run_at(3, SEED).shaft(kind, expected_score)
    assert f" {setup.flag} {setup.dice} {chest} " in says(simulator)
    simulator.keys(keys)
    played = eureka.game_on(simulator).mine.setup
    assert (played, played.flag, saved(simulator).run.chest) == (setup, setup.flag, chest)


@pytest.mark.parametrize("depth", [1, 3, 6])
def test_every_sidekick_in_a_shaft_is_on_its_card_by_face_or_by_token(simulator, depth):
    begin(simulator, depth)
    leave_shop(simulator)
    tokens = pictures_in(source_files())["eureka/deep/tokens"]
    bitmap = simulator.app.canvas.bitmap

    def is_shown(name, places):
        token = tokens.crop((8 * SIDEKICKS.index(name), 0, 8 * SIDEKICKS.index(name) + 8, 10))
        pixels = [(x, y, token.getpixel((x, y))) for x in range(8) for y in range(10)]
        return any(
            all(bitmap[left + x, 61 + y] == colour for x, y, colour in pixels if colour)
            for left in places
        )

    for kind, places in ((SAFE, range(3, 60)), (RICH, range(95, 150))):
        shaft = run_at(depth, SEED).shaft(kind, expected_score)
        present = {name for name in SIDEKICKS if any(getattr(shaft.setup, name))}
        assert {name for name in SIDEKICKS if is_shown(name, places)} == present - set(shaft.pair)


def test_the_shop_sells_at_its_prices_takes_things_back_and_outlasts_a_switch_off(simulator, says):
    begin(simulator, 1, gems=15)
    run = run_at(1, SEED, 15)
    ware = carried(run.wares)[simulator.app.scene.cursor]
    assert f" {run.price(ware)} " in says(simulator)
    simulator.keys("a")
    simulator.power_cycle()
    simulator.keys("a")
    assert screen(simulator) == "KitShop" and "Yours" in says(simulator)
    assert (saved(simulator).run.kit, saved(simulator).run.gems) == (
        1 << ware,
        15 - run.price(ware),
    )
    while simulator.app.scene.cursor != carried(run.wares).index(ware):
        simulator.keys("right")
    simulator.keys("a")
    assert (saved(simulator).run.kit, saved(simulator).run.gems) == (0, 15)
    leave_shop(simulator)
    simulator.power_cycle()
    simulator.keys("a")
    assert screen(simulator) == "Shafts"


def test_the_shop_says_how_many_gems_are_lacking_and_sells_nothing_then(simulator, says):
    begin(simulator, 1, gems=1)
    run = run_at(1, SEED, 1)
    simulator.keys("right")
    assert f"You need {run.price(carried(run.wares)[0]) - 1} more" in says(simulator)
    simulator.keys("a")
    assert vars(saved(simulator).run) == vars(run)


def test_each_kind_of_help_has_a_picture_and_words_that_fit_and_give_its_numbers(simulator):
    files = source_files()
    book, pictures = books_in(files)["eureka/kit"], pictures_in(files)
    assert list(book) == [kind.name for kind in HELP]
    for kind in HELP:
        assert pictures["eureka/kit/" + kind.name].size == (20, 20)
        lines = [book[kind.name][key] for key in ("first", "second")]
        assert ("{dice}" in "".join(lines), "{points}" in "".join(lines)) == (
            kind.dice > 0,
            kind.points > 0,
        )
        for line in lines:
            assert simulator.app.canvas.text_width(line.format(**kind._asdict())) <= 154


def test_past_the_flag_the_player_may_go_down_at_once_with_the_gems_shown(simulator, says):
    begin(simulator)
    simulator.keys("a")
    game = to_the_flag(simulator)
    gems = game.mine.gems(game.round_start)
    simulator.keys("a")
    assert f"Go down with {gems} extra" in labels(simulator)
    choose(simulator, "Go down")
    assert screen(simulator) == "Outcome" and f"Cleared! +{2 + gems}" in says(simulator)
    simulator.keys("a")
    assert (saved(simulator).run.depth, saved(simulator).run.gems) == (1, 2 + gems)


def test_digging_on_until_a_rockfall_leaves_only_the_chest(simulator, says):
    def greedy(game):
        move = eureka.advised(game)[0]
        return bytes([ROLL if move == END and not game.refusal(ROLL) else move])

    begin(simulator)
    simulator.keys("a")
    eureka.finish(simulator, greedy)
    assert "Rockfall! Just the chest's 2" in says(simulator)
    past_the_flag = [simulator.app.canvas.bitmap[x, 64] for x in range(113, 138)]
    assert STONE in past_the_flag and LEAF not in past_the_flag
    simulator.keys("a")
    assert (saved(simulator).run.depth, saved(simulator).run.gems) == (1, 2)


def test_a_run_that_was_missed_is_over_however_its_outcome_is_left(simulator, says):
    begin(simulator, 4)
    leave_shop(simulator)
    simulator.keys("right a")
    eureka.finish(simulator, eureka.hasty)
    simulator.keys("start")
    choose(simulator, "Mine map")
    eureka.open_sign(simulator, "deep")
    assert "waits" not in says(simulator) and not simulator.app.saves.read(RECORD)
    assert depths_of(simulator).last == 4


def test_a_dig_that_release_2_saved_is_played_on_from_continue(simulator, says):
    game = Game(Setup.plain(15), 9, 6)
    game.apply(ROLL)
    run = struct.pack("<BIHBH2B2H", 1, SEED, 5, 2, 1 << 10, RICH, 0, 150, 205)
    eureka.plant_booklet(simulator, levels_won=0, open_chapters=1)
    depths = struct.pack("<2Hh8s", 5, 8, 2, b"94L333-3")
    old = struct.pack("<4s16sB2H", b"DEEP", run, 0, 0, 3) + game.to_bytes()
    plant(simulator, {RECORD: old, "eureka/deepest0": depths})
    simulator.keys("a")
    assert "205" in says(simulator)
    eureka.finish(simulator)
    simulator.keys("a")
    assert screen(simulator) == "KitShop" and saved(simulator).run.gift_dice == 2
    assert (depths_of(simulator).unaided, depths_of(simulator).hinted) == (6, 8)


def test_a_run_offers_no_second_go_and_leaves_the_campaigns_game_alone(simulator):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 2)
    simulator.keys("a start")
    choose(simulator, "Mine map")
    before = simulator.app.saves.read("eureka/game0")
    eureka.open_sign(simulator, "deep")
    simulator.keys("a a a a start")
    assert "Mine map" in labels(simulator) and "Restart" not in labels(simulator)
    simulator.keys("b")
    eureka.finish(simulator, eureka.hasty)
    simulator.keys("select select")
    assert screen(simulator) == "Review"
    simulator.keys("b a b")
    assert simulator.app.saves.read("eureka/game0") == before
    assert not simulator.app.saves.read(RECORD)
    eureka.start_level(simulator, 2)
    eureka.finish(simulator, eureka.hasty)
    assert screen(simulator) == "Result"


def test_depths_after_a_hint_are_kept_apart_and_erased_with_the_player(simulator, says):
    begin(simulator)
    for depth in (1, 2, 3):
        simulator.keys("a")
        if depth == 2:
            simulator.keys("a")
            eureka.follow_hint(simulator)
        eureka.finish(simulator)
        simulator.keys("a")
        leave_shop(simulator)
    assert (depths_of(simulator).unaided, depths_of(simulator).hinted) == (1, 3)
    simulator.keys("b")
    eureka.open_sign(simulator, "deep")
    assert "Ada: 1 3*" in says(simulator)
    simulator.keys("a right a")
    eureka.finish(simulator, eureka.hasty)
    go_home(simulator)
    simulator.keys("select a right right")
    assert "With hints 3* Last run 3*" in says(simulator)
    simulator.keys("select")
    choose(simulator, "Erase")
    choose(simulator, "Yes")
    assert [name for name in simulator.app.saves.names() if "deep" in name] == []


def test_a_friends_run_says_what_to_beat_and_leaves_the_players_records_alone(simulator, says):
    begin(simulator, 2)
    simulator.keys("b")
    eureka.open_sign(simulator, "codes")
    type_code(simulator, "Type a Deep Dig", "4CA743-3")
    assert "Give up your run?" in says(simulator) and saved(simulator).run.seed == SEED
    choose(simulator, "Yes")
    assert "They got to depth 1" in says(simulator) and "for fun" in says(simulator)
    simulator.keys("a")
    assert "Beat depth 1" in says(simulator)
    simulator.keys("a")
    run = Run(555)
    assert eureka.game_on(simulator).seed == run.dig(run.shaft(SAFE, expected_score)).seed
    eureka.finish(simulator)
    simulator.keys("a")
    leave_shop(simulator)
    simulator.keys("right a")
    eureka.finish(simulator, lambda game: bytes(game.legal_moves()[:1]))
    simulator.keys("a")
    assert "A tie with your friend" in says(simulator) and "4CA743-3" in says(simulator)
    assert not simulator.app.saves.read("eureka/deepest0")


@pytest.mark.parametrize(
    ("entry", "slip"), [("Type a Deep Dig", "DWR4HN"), ("Type a level", "P9CN33J")]
)
def test_a_code_with_a_letter_too_few_or_too_many_is_no_code(simulator, says, entry, slip):
    eureka.open_map(simulator)
    eureka.open_sign(simulator, "codes")
    type_code(simulator, entry, slip)
    assert "No such code" in says(simulator)


def test_a_link_opens_its_run_and_never_starts_it_over(simulator):
    simulator.hardware.drive.settings["PAYDIRT_CODE"] = code_for_run(77, 0).lower()
    simulator.power_cycle()
    simulator.settle()
    eureka.meet_everyone(simulator)
    simulator.keys("a a a")
    simulator.wait(2000)
    simulator.power_cycle()
    simulator.settle()
    simulator.keys("a")
    assert screen(simulator) == "Play" and eureka.game_on(simulator).mine.round == 1


def test_paydirt_saves_gives_a_dig_as_a_record(simulator):
    begin(simulator)
    simulator.keys("a a")
    (game,) = summary(eureka.records_of(simulator))["games"]
    assert game["name"] == RECORD and "roll" in game["record"]


@pytest.mark.parametrize("player", [eureka.advised, eureka.hasty], ids=["cleared", "missed"])
def test_a_power_cut_at_any_write_between_digs_changes_no_outcome(simulator, player):
    begin(simulator, 3)
    leave_shop(simulator)
    simulator.keys("right a")
    game, move = eureka.hurry(simulator, player)
    cleared, ended = saved(simulator).run, Game.from_bytes(game.to_bytes())
    ended.apply(move)
    cleared.finish(ended.mine.gems(ended.round_start))
    simulator.app.saves.flush()
    image = simulator.hardware.drive.get(SAVE_FILE)
    for write in range(1, 20):
        simulator.power_off()
        simulator.hardware.drive.put(SAVE_FILE, image)
        simulator.power_on()
        simulator.keys("a")
        simulator.hardware.cut_power_at_write(write, 0.5)
        simulator.keys(" ".join([*eureka.route_to(simulator, game, move), "a"]))
        if simulator.hardware.powered and screen(simulator) == "Dialog":
            simulator.keys("a" if "Go down" in labels(simulator)[0] else "down a")
        was_seen = simulator.hardware.powered
        simulator.keys("a")
        was_cut = not simulator.hardware.powered
        simulator.hardware.cut_power_at_write(0)
        simulator.power_cycle()
        simulator.keys("a" if simulator.app.saves.read(RECORD) else "")
        if screen(simulator) == "Play":
            assert not was_seen
            eureka.make(simulator, Game.from_bytes(game.to_bytes()), move)
        simulator.keys("a" if screen(simulator) == "Outcome" else "")
        simulator.keys("a" if screen(simulator) == "RunEnding" else "")
        if player is eureka.advised:
            assert vars(saved(simulator).run) == vars(cleared)
            assert depths_of(simulator).unaided == 4
        else:
            assert not simulator.app.saves.read(RECORD) and depths_of(simulator).last == 3
        if not was_cut:
            break
    assert 2 < write < 19
