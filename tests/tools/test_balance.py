import balance
from paydirt.autoplay.disk_of_doom import share


def test_each_row_holds_what_autoplay_measures_and_says_whether_its_target_is_met():
    results = {table: balance.play(table, 2, 0) for table in balance.TABLES}
    results["hard,scanner"]["wins"][0], results["hard,normal"]["wins"][0] = 1, 2
    results[balance.DUEL] |= {"seat_wins": [1, 1], "bought_in": {"spade": 1, "bicycle": 2}}
    results[balance.THREE]["passed_turns"] = 1
    results["field 1"] |= {"games": 100, "wins": [85, 15]}
    results["field 2"] |= {"games": 100, "wins": [85, 15]}
    results[balance.LONG[0]]["rounds"] = 2 * results[balance.DUEL]["rounds"]
    results[balance.LONG[1]]["rounds"] = results[balance.THREE]["rounds"]
    rows = {figure: rest for figure, *rest in balance.rows(results)}
    assert rows["hard beats scanner"] == [share(1, 2), "85% or more", False]
    assert rows["hard beats normal"][-1] and not rows["Usable turns passed"][-1]
    bought = [rows[f"Duels with `{card}` bought"][-1] for card in ("draw", "spade", "bicycle")]
    assert bought == [False, True, False]
    assert [rows[f"Wins by seat with {count} hard, %"][-1] for count in (2, 4)] == [True, False]
    assert [rows[f"Field {field} won"][-1] for field in (1, 2)] == [True, False]
    assert not rows["Fields no harder than the one before"][-1]
    assert [rows[f"Rounds in a long game of {n} hard"][-1] for n in (2, 3)] == [True, False]


def test_the_margin_is_that_of_a_95_percent_interval():
    assert share(1500, 2000) == "75.0% +/- 1.9"
