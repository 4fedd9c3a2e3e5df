import json
import random
import struct
import zlib
from statistics import fmean

import pytest

from eureka import refusals
from eureka.deep_dig import HELP, RICH, SAFE, Run, carried, equip, make_level, partners
from eureka.game import HINTED, Game
from eureka.layers import FOUR_KIND, LAYERS, LONG_RAIL, ONES, SIXES
from eureka.moves import END, ROLL
from eureka.progress.deep_run import SavedRun
from eureka.setup import MOST_DICE, Setup
from paydirt.autoplay.deep_dig import kit_score, play_dig
from paydirt.cli import main
from paydirt.levels import load_levels
from paydirt.levels.parsing import _check_layers, top_score
from paydirt.levels.setups import LAYER_NAMES, MOST_DIANAS, MOST_LARRYS, MOST_POINTS
from paydirt.records.eureka import hint_lines, record_text
from paydirt.records.eureka.hints import expected_score
from tabletop.chance import Chance

NAMES = [kind.name for kind in HELP]
#: Sixes and Chance are full, and pay 40.
PAST_THE_FLAG = "flag 15; roll 6 6 6 6 6;" + "place 6 sixes;" * 5
PAST_THE_FLAG += "roll 1 2 3 4 5;" + "".join(f"place {face} chance;" for face in range(1, 6))
#: Then only Ones and Twos are open.
NEARLY_FULL = PAST_THE_FLAG + "".join(
    f"score {name};" for name in LAYER_NAMES[2:-1] if name != "sixes"
)


def kit_of(*names):
    return sum(1 << NAMES.index(name) for name in names)


def shaft(run, kind):
    return run.shaft(kind, expected_score)


def shopping(seed, digs):
    """A run that clears every dig and trades at random, in each of its shops."""
    choose, run = random.Random(seed), Run(seed)
    for _ in range(digs):
        run.dig(shaft(run, choose.choice((SAFE, RICH))))
        run.finish(choose.randrange(30))
        for number in choose.choices(carried(run.wares), k=3) if run.wares else ():
            if run.can_trade(number):
                run.trade(number)
        yield run


def test_every_level_is_legal_and_sidekicks_share_layers_as_they_never_do_in_the_campaign():
    pairs = set()
    for seed in range(300):
        setup, pair = make_level(Chance(seed, 0), seed % 12)
        _check_layers(setup)
        assert LAYERS - setup.larry.count(0) <= MOST_LARRYS
        assert LAYERS - setup.diana.count(0) <= MOST_DIANAS
        assert any(set(pair) <= set(setup.sidekicks_on(layer)) for layer in range(LAYERS))
        pairs.add(frozenset(pair))
    shown = [set(level.setup.sidekicks_on(n)) for level in load_levels() for n in range(LAYERS)]
    assert len(pairs) == 15
    assert sum(not any(pair <= names for names in shown) for pair in pairs) >= 5


def test_a_seed_has_the_shafts_and_dice_that_it_had_in_release_2():
    seen = b""
    for seed in range(20):
        run = Run(seed)
        for run.depth in range(10):
            for each in (shaft(run, SAFE), shaft(run, RICH)):
                seen += each.setup.to_bytes() + str(run.dig(each).seed).encode()
    assert zlib.crc32(seen) == 2362612006  # Taken from that release.


def test_past_the_flag_the_dig_may_end_with_a_gem_for_each_ten_points(after):
    assert after("flag 41;" + PAST_THE_FLAG.partition(";")[2]).refusal(END) == refusals.ENOUGH_DICE
    assert after("diana ones 1;" + PAST_THE_FLAG).refusal(END) == refusals.ENOUGH_DICE
    game = after(PAST_THE_FLAG + "end")
    assert game.over and (game.score, game.mine.gems(game.round_start)) == (40, 2)
    assert record_text(after(record_text(game).partition("\n")[2])) == record_text(game)


def test_a_die_lost_past_the_flag_buries_the_gems_but_the_dig_is_still_cleared(after):
    game = after(NEARLY_FULL + "roll 1 1 2 2 6;" + "place 1 ones; place 2 twos;" * 2)
    assert game.mine.has_rockfall(game.round_start) and not game.mine.gems(game.round_start)
    assert game.refusal(ROLL) == refusals.ROCKFALL and hint_lines(game) == ["end"]
    game.apply(END)
    assert game.mine.is_past_flag() and not game.mine.gems(game.round_start)


def test_a_die_lost_on_the_way_to_the_flag_buries_nothing(after):
    lines = NEARLY_FULL.replace("flag 15", "flag 41") + "roll 2 2 2 2 6;" + "place 2 twos;" * 4
    game = after(lines)
    assert game.mine.is_past_flag() and not game.refusal(ROLL)


def test_the_advisor_digs_on_under_a_sound_roof_and_goes_down_before_it_falls(after):
    roomy, tight = after(PAST_THE_FLAG), after(NEARLY_FULL)
    assert (roomy.mine.roof(), hint_lines(roomy)) == ("sound", [])
    assert (tight.mine.roof(), hint_lines(tight)) == ("crumbling", ["end"])


def test_help_changes_the_set_up_as_its_row_says_and_in_order():
    setup = Setup.plain(12)
    setup.flo[FOUR_KIND] = 5
    setup.maggie[ONES] = setup.maggie[SIXES] = 1
    names = ("flos-rubber-duck", "big-umbrella", "maggies-bird-seed", "tall-scarecrow")
    equip(setup, kit_of(*names, "golden-pickaxe", "shiny-trophy", "dotties-piggy-bank"))
    assert [setup.sidekicks_on(n) for n in (ONES, FOUR_KIND)] == [[], ["dottie"]]
    assert setup.dice == 12 + 2 * 3 + 3  # For the Maggies, then the duck, piggy bank and umbrella.
    assert list(setup.upper[SIXES]) == [10, 20, 30, 40, 50]
    assert list(setup.bonus) == [0, 14, 28, 47, 71, 95]


def test_the_whole_kit_stays_within_what_the_screen_and_a_record_can_show():
    for seed in range(40):
        run = Run(seed)
        run.depth, run.kit, run.gift_dice = 9, 2 ** len(HELP) - 1, 6
        setup = shaft(run, RICH).setup
        assert setup.dice <= MOST_DICE and top_score(setup) <= 999
        assert max(b"".join(setup.upper) + setup.bonus) <= MOST_POINTS


def test_every_kind_helps_and_partners_are_worth_more_together():
    assert len(HELP) >= 10 and {kind.partner for kind in HELP} <= {"", *NAMES}
    for number in range(len(HELP)):
        alone = kit_score(1 << number) - kit_score(0)
        assert alone > 5
        for other in partners(number):
            assert kit_score(1 << number | 1 << other) - kit_score(1 << other) > alone + 2


def test_a_kit_leaves_the_flags_alone():
    bare, equipped = Run(3), Run(3)
    equipped.kit = kit_of("steam-engine", "bigger-cart")
    without, carrying = shaft(bare, SAFE).setup, shaft(equipped, SAFE).setup
    assert carrying.flag == without.flag and carrying.dice == without.dice + 3
    assert carrying.dottie[LONG_RAIL]


def test_the_shop_offers_what_is_lacking_and_gives_back_what_it_took():
    kits = set()
    for seed in range(8):
        carried_in = 0
        for run in shopping(seed, 25):
            assert len(carried(run.wares)) == min(3, len(HELP) - carried_in.bit_count())
            assert run.kit & ~run.wares == carried_in and run.gems >= 0
            for number in filter(run.can_trade, carried(run.wares)):
                before = dict(vars(run))
                run.trade(number)
                run.trade(number)
                assert vars(run) == before
            carried_in = run.kit
            if run.depth == 6:
                kits.add(run.kit)
    assert len(kits) == 8


def test_a_saved_run_comes_back_the_same():
    for run in shopping(257_452, 12):
        saved = SavedRun(run, HINTED, 4, 7)
        game = run.dig(shaft(run, RICH))
        again = SavedRun.from_bytes(saved.to_bytes() + game.to_bytes())
        assert vars(again.run) == vars(run)
        assert (again.flags, again.to_beat, again.best) == (HINTED, 4, 7)
        assert again.game.mine.setup.flag == game.mine.setup.flag > 0


def test_a_damaged_save_is_refused_or_playable():
    *_, run = shopping(1, 4)
    saved = SavedRun(run).to_bytes()
    with pytest.raises(ValueError, match="not a saved run"):
        SavedRun.from_bytes(saved[:-1])
    refused = 0
    for at in range(len(saved)):
        for value in (0, 3, 0x1F, 0xFF):
            try:
                damaged = SavedRun.from_bytes(saved[:at] + bytes([value]) + saved[at + 1 :]).run
            except ValueError:
                refused += 1
            else:
                assert damaged.dig(shaft(damaged, SAFE)).legal_moves()
    assert refused > 10


def release_2_run(chosen, flags):
    """At depth 5 of seed 12, with two spare dice and Dottie on the Long Rail."""
    run = struct.pack("<BIHBH2B2H", 1, 12, 5, 2, 1 << LONG_RAIL, chosen, 0, *flags)
    return struct.pack("<4s16sB2H", b"DEEP", run, HINTED, 0, 3)


def test_a_run_of_release_2_keeps_its_depth_and_gifts_and_opens_on_a_shop():
    saved = SavedRun.from_bytes(SavedRun.from_bytes(release_2_run(2, (0, 0))).to_bytes())
    run, plain = saved.run, Run(12)
    plain.depth = 5
    assert (run.seed, run.depth, run.gems, saved.flags, saved.best) == (12, 5, 30, HINTED, 3)
    assert len(carried(run.wares)) == 3
    assert shaft(run, SAFE).setup.dice == shaft(plain, SAFE).setup.dice + 2
    assert shaft(run, SAFE).setup.dottie[LONG_RAIL]


def test_a_dig_of_release_2_goes_on_to_the_flag_that_it_had():
    game = Game(Setup.plain(15), 9, 6)
    game.apply(ROLL)
    saved = SavedRun.from_bytes(release_2_run(RICH, (150, 205)) + game.to_bytes())
    assert saved.game.mine.setup.flag == 205 and saved.game.rolls == game.rolls
    assert play_dig(saved.game) > 0 and saved.run.chest == 12


def test_autoplay_tells_what_it_bought_and_writes_records_that_replay(capsys, tmp_path):
    main([*"autoplay eureka --deep-dig --games 3 --json --records".split(), str(tmp_path)])
    result = json.loads(capsys.readouterr().out)
    assert result["runs"] == 3 and result["highest"] >= 3
    assert list(result["bought"]) == NAMES and 0.1 < fmean(result["bought"].values()) < 0.7
    for record in tmp_path.iterdir():
        assert "flag" in record.read_text() and not main(["replay", str(record)])
