import balance
from paydirt.autoplay.disk_of_doom import run, share


def test_the_tables_hold_what_autoplay_measures():
    duel, mirror = run(["hard", "scanner"], 4, 0), run(["hard", "hard"], 4, 0)
    row = balance.strength_table([duel]).splitlines()[-1]
    assert row == f"| hard | scanner | {share(duel['wins'][0], 4)} |"
    seats = " / ".join(f"{25 * wins:.1f}" for wins in mirror["seat_wins"])
    assert f"| {seats} |" in balance.balance_table([mirror])
    pinpointers = 12.5 * mirror["purchases"]["pinpointer"]
    assert f"| pinpointer | {pinpointers:.1f} |" in balance.shop_table([mirror])


def test_the_margin_is_that_of_a_95_percent_interval():
    assert share(1500, 2000) == "75.0% +/- 1.9"
