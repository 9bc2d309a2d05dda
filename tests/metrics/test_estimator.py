"""Means, totals, ratios and contrasts of numeric variables, against R's survey package."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapproof.metrics import Design, Estimator

from expected import REFERENCE, assert_close, reference


@pytest.mark.parametrize("kind", ["stratified", "clustered"])
def test_every_statistic_matches_survey(kind):
    units = np.genfromtxt(
        REFERENCE / "survey" / "numeric_variables.csv", delimiter=",", names=True, dtype=None
    )
    known = reference("survey/numeric_variables")
    clusters = units["cluster"] if kind == "clustered" else None
    estimator = Estimator(Design(units["stratum"], np.array(known["sizes"], float), clusters=clusters))
    before, after = units["before"], units["after"]
    outside, inside = estimator.by(units["domain"], estimator.mean, after)
    ours = {
        "mean": estimator.mean(after),
        "total": estimator.total(after),
        "ratio": estimator.ratio(before, after),
        "change": estimator.total(after) - estimator.total(before),
        "domain_mean": inside,
        "domain_total": estimator.total(after, units["domain"] == 1),
        "domain_gap": inside - outside,
    }
    for name, quantity in ours.items():
        figure = estimator.figure(quantity)
        assert_close([figure.estimate, figure.se], known[kind][name])
        assert_close(
            [figure.high - figure.estimate, figure.estimate - figure.low],
            [estimator.critical * figure.se] * 2,
        )
    assert_close(
        estimator.covariance(estimator.total(before), estimator.total(after)), known[kind]["covariance"]
    )


@given(st.lists(st.tuples(st.integers(0, 3), st.floats(1, 3)), min_size=4, max_size=40))
def test_merging_like_units_changes_nothing(units):
    keys, areas = map(np.array, zip(*units))
    design = Design(np.arange(len(keys)) % 2, np.array([3.0, 7.0]), areas)
    merged, members = design.merged(keys)
    whole, short = Estimator(design), Estimator(merged)
    first, second = whole.figure(whole.total(keys**2)), short.figure(short.total(keys[members] ** 2))
    assert_close([first.estimate, first.se], [second.estimate, second.se])
