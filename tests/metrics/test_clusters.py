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
    result, known = case
    overall = result.estimates.overall_accuracy
    assert (overall.high - overall.low) / 2 == pytest.approx(known["t"] * known["share"][1], rel=0.25)
