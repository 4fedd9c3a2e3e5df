import json
import random
from collections import deque

import pytest

from eureka.deep_dig import NO_GIFT, RICH, SAFE, SPARE_DIE, UNDECIDED, Run
from eureka.layers import LAYERS
from paydirt.cli import main
from paydirt.levels import load_levels
from paydirt.levels.parsing import _check_layers
from paydirt.levels.setups import MOST_DIANAS, MOST_LARRYS, sidekicks
from paydirt.records.eureka.hints import expected_score


def surveyed(run):
    deque(run.survey(expected_score), maxlen=0)
    return run


def forks(seed, digs):
    """A run that clears every dig, at each of its choices."""
    choose = random.Random(seed)
    run = Run(seed)
    for _ in range(digs):
        yield surveyed(run)
        run.choose(choose.choice((SAFE, RICH)))
        assert run.finish(999)


def names_on(setup, layer):
    return set(setup.sidekicks_on(layer))


def test_every_shaft_is_a_legal_level_with_a_target_that_petey_expects_to_reach():
    for seed in range(12):
        for run in forks(seed, 30):
            for shaft in (run.shaft(SAFE), run.shaft(RICH)):
                _check_layers(shaft.setup)
                names = [name for n in range(LAYERS) for name, _ in sidekicks(shaft.setup, n)]
                assert names.count("larry") <= MOST_LARRYS and names.count("diana") <= MOST_DIANAS
                assert set(shaft.pair) <= names_on(shaft.setup, shaft.layer)
                assert 0 < shaft.target <= expected_score(shaft.setup)


def test_sidekicks_share_layers_as_they_never_do_in_the_campaign():
    shown = [names_on(level.setup, n) for level in load_levels() for n in range(LAYERS)]
    pairs = {frozenset(Run(seed).shaft(SAFE).pair) for seed in range(200)}
    assert len(pairs) == 15
    assert sum(not any(pair <= names for names in shown) for pair in pairs) >= 5


def test_a_gift_is_carried_down_and_leaves_the_targets_alone():
    gifts = set()
    for seed in range(20):
        safe, rich = surveyed(Run(seed)), surveyed(Run(seed))
        gift = rich.shaft(RICH).gift
        gifts.add(gift)
        assert safe.shaft(SAFE).gift == NO_GIFT
        assert safe.choose(SAFE).seed == rich.choose(RICH).seed
        for run in (safe, rich):
            assert run.finish(run.targets[run.chosen])
            assert (run.depth, run.chosen) == (1, UNDECIDED)
        without, carrying = surveyed(safe).shaft(SAFE), surveyed(rich).shaft(SAFE)
        if gift == SPARE_DIE:
            assert carrying.setup.dice == without.setup.dice + 1
            assert carrying.target == without.target
        else:
            assert carrying.setup.dottie[gift]
    assert SPARE_DIE in gifts and len(gifts) > 3


def test_the_first_miss_ends_the_run():
    run = surveyed(Run(5))
    game = run.choose(RICH)
    assert game.mine.setup == run.shaft(RICH).setup
    assert not run.finish(run.shaft(RICH).target - 1)
    assert (run.over, run.depth, run.spare_dice, run.dotties) == (True, 0, 0, 0)


def test_a_saved_run_comes_back_the_same():
    for run in forks(2**30 - 1, 12):
        again = Run.from_bytes(run.to_bytes())
        assert vars(again) == vars(run)
        assert again.shaft(RICH) == run.shaft(RICH)


def test_a_damaged_save_is_refused_or_playable():
    *_, run = forks(1, 4)
    saved = run.to_bytes()
    with pytest.raises(ValueError, match="not a saved run"):
        Run.from_bytes(saved[:-1])
    refused = 0
    for at in range(len(saved)):
        for value in (0, 3, 0x1F, 0xFF):
            try:
                damaged = Run.from_bytes(saved[:at] + bytes([value]) + saved[at + 1 :])
            except ValueError:
                refused += 1
            else:
                assert surveyed(damaged).choose(SAFE).legal_moves()
    assert refused > 10


def test_autoplay_plays_runs_and_writes_records_that_replay(capsys, tmp_path):
    main([*"autoplay eureka --deep-dig --games 2 --json --records".split(), str(tmp_path)])
    result = json.loads(capsys.readouterr().out)
    assert result["runs"] == 2 and result["highest"] >= 3
    for record in tmp_path.iterdir():
        assert not main(["replay", str(record)])
