"""What the forecast's trainer learns must be what the handheld reads."""

from io import BytesIO

import numpy as np

from eureka.advisor.forecast import START_ROWS, start_rows
from eureka.advisor.forecast import forecast as forecasting
from paydirt.records.eureka.hints import outcome_of
from training import forecast, weights


def test_no_two_things_in_a_set_up_share_a_row():
    for setup in forecast.draw_setups(np.random.default_rng(1), 500):
        rows = [row for row, _ in start_rows(setup)]
        assert len(set(rows) & set(range(START_ROWS))) == len(rows)


def test_the_handheld_expects_the_results_that_were_taught_booms_and_all():
    random = np.random.default_rng(2)
    setups = forecast.draw_setups(random, 7)
    results = np.array([[100 + 30 * at] * 3 + [0 if at % 2 else 200] for at in range(len(setups))])
    seen = forecast.sights(setups)
    rows = forecast.learn(seen.repeat(400, axis=0), results.repeat(400, axis=0), random)
    file = BytesIO(weights.to_bytes(weights.shipped()) + weights.narrow_bytes(rows))
    expected = [outcome_of(forecasting(file, setup)) for setup in setups]
    assert abs(expected - results.mean(axis=1)).max() < 5
