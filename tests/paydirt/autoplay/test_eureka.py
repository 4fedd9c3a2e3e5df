from statistics import fmean

import pytest

from paydirt.autoplay.eureka import measure, report, run
from paydirt.errors import UserError
from paydirt.records.eureka import replay
from paydirt.records.statements import read_statements


def test_its_records_replay_to_the_mean_that_it_reports(tmp_path):
    result = run(9, 4, 7, tmp_path / "new" / "folder")
    games = [replay(read_statements(path)) for path in tmp_path.rglob("*.txt")]
    assert [game.over for game in games] == [True] * 4
    assert fmean(game.score for game in games) == result["mean"]
    assert f"Mean {result['mean']:.1f}" in report(result)


def test_the_seed_fixes_the_games():
    assert run(1, 2, 2**30 - 1) == run(1, 2, 2**30 - 1)
    assert run(1, 2, 5)["mean"] != run(1, 2, 50)["mean"]


def test_the_measures():
    measured = measure([10, 20, 30, 40], (20, 30, 41))
    assert [measured[key] for key in ("mean", "bronze", "silver", "gold")] == [25, 0.75, 0.5, 0]
    assert measured["margin"] == pytest.approx(12.65, abs=0.01)


@pytest.mark.parametrize("level", [0, -1, 26])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(UserError, match="from 1 to 25"):
        run(level, 1, 1)


def test_a_file_in_the_way_of_the_records_is_reported(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(UserError, match="taken"):
        run(1, 1, 1, tmp_path / "taken")
