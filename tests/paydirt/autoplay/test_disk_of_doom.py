from collections import Counter

import pytest

from disk_of_doom.position import PERSON
from disk_of_doom.verbs import BUY, DIG, DRAW, END_TURN, SCAN, SELL, VERB_MASK
from paydirt.autoplay.baselines import scanner
from paydirt.autoplay.disk_of_doom import PLAYERS, play_game, report, run
from paydirt.errors import UserError
from paydirt.records.disk_of_doom import replay, summary
from paydirt.records.statements import read_statements


@pytest.mark.parametrize(
    ("players", "least"),
    [
        ("hard,scanner", 0.78),
        ("hard,scanner,scanner,scanner", 0.38),
        ("hard,normal", 0.55),
        ("normal,easy", 0.60),
        ("scanner,blind", 0.55),
    ],
)
def test_the_stronger_player_wins(players, least):
    """A rough guard. `make balance` plays enough games to measure."""
    result = run(players.split(","), 120, 0)
    assert result["wins"][0] >= least * 120
    assert "scanner" in players or result["passed_turns"] == result["missed_wins"] == 0


def test_passed_turns_and_missed_wins_are_noticed(monkeypatch):
    def dither(view):
        move, player = scanner(view), view.players[view.seat]
        return END_TURN if move == DIG and player.score() == view.goal - 1 else move

    monkeypatch.setitem(PLAYERS, "scanner", (PERSON, dither))
    result = run(["scanner", "scanner"], 2, 0)
    assert result["passed_turns"] > 0 and result["missed_wins"] > 0


def test_the_baselines_never_shop_and_the_blind_one_never_scans():
    for name, shunned in (("blind", {SCAN, SELL, BUY, DRAW}), ("scanner", {SELL, BUY, DRAW})):
        for seed in range(5):
            assert not shunned & {move & VERB_MASK for move in play_game([name] * 2, seed, 0).moves}


def test_seats_rotate_and_the_records_replay_to_the_wins_reported(tmp_path):
    players = ["easy", "hard", "blind"]
    result = run(players, 12, 2**30 - 3, tmp_path / "new")
    wins, firsts = Counter(), []
    for path in sorted((tmp_path / "new").iterdir()):
        seats = path.read_text().splitlines()[0].removeprefix("# By seat: ").split(", ")
        firsts.append(seats[0])
        wins.update(seats[seat - 1] for seat in summary(replay(read_statements(path)))["winners"])
    assert firsts == players * 4
    assert result["wins"] == [wins[name] for name in players]
    assert result == run(players, 12, 2**30 - 3)
    assert f"hard    {wins['hard']:7} wins" in report(result)


@pytest.mark.parametrize(
    ("players", "message"),
    [(["hard"], "2 to 4 names"), (["easy"] * 5, "2 to 4 names"), (["hard", "bob"], "'bob' is not")],
)
def test_a_wrong_table_is_refused(players, message):
    with pytest.raises(UserError, match=message):
        run(players, 1, 0)


def test_a_records_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="file"):
        run(["easy", "easy"], 1, 0, tmp_path / "file")
