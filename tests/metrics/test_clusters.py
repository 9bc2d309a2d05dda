"""Intervals of cluster samples, from the standard error and degrees of freedom that R's survey gives."""

import numpy as np
import pytest

from mapproof.metrics import assess

from expected import REFERENCE, reference


@pytest.fixture
def case():
    units = np.genfromtxt(
        REFERENCE / "survey" / "numeric_variables.csv", delimiter=",", names=True, dtype=None
    )
    known = reference("survey/numeric_variables")
    areas = dict(enumerate(known["sizes"]))
    result = assess(
        [1] * len(units), units["hit"], areas=areas, strata=units["stratum"], clusters=units["cluster"]
    )
    return result, known["clustered"]


def test_stratified_clusters_lose_a_degree_of_freedom_a_stratum(case):
    result, known = case
    assert known["degrees"] == 20 - 3
    assert result.critical_value == pytest.approx(known["t"])


def test_limits_allow_for_the_design_effect(case):
    """At each of Wilson's limits the score test just passes, on the effective sample size."""
    result, known = case
    share, se = known["share"]
    effective = share * (1 - share) / se**2
    assert effective < 60
    overall = result.estimates.overall_accuracy
    for limit in (overall.low, overall.high):
        assert abs(share - limit) == pytest.approx(known["t"] * np.sqrt(limit * (1 - limit) / effective))
