"""Invariants of the statistics, and checks against brute force and other tools."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from mapproof.metrics import apportion, assess, assess_matrix, roc
from mapproof.metrics.distributions import beta_cdf, beta_quantile, t_p, t_value
from mapproof.metrics.interpreters import agreement
from mapproof.metrics.intervals import jeffreys
from mapproof.metrics.narrowing import hedged_allocation
from mapproof.metrics.rings import group_into_fires
from mapproof.metrics.sizes import expected_interval

from expected import assert_close, parts, reference

BY_CLASS = (
    "users_accuracy",
    "producers_accuracy",
    "f1",
    "iou",
    "omission",
    "commission",
    "area_proportion",
    "area_ha",
    "conditional_kappa",
)
OVERALL = (
    "overall_accuracy",
    "kappa",
    "quantity_disagreement",
    "allocation_disagreement",
    "exchange",
    "shift",
)


def whole_numbers(shape, least, most):
    return arrays(int, shape, elements=st.integers(least, most), fill=st.nothing())


@st.composite
def samples(draw):
    """Any design: tiny, perfect, lonely strata, clusters and unequal pixels among them."""
    size = draw(st.integers(1, 80))
    mapped = draw(whole_numbers(size, 0, draw(st.integers(0, 4))))
    units = {
        "mapped": mapped,
        "reference": np.where(draw(arrays(bool, size)), draw(whole_numbers(size, 0, 5)), mapped),
    }
    extras = {
        "strata": whole_numbers(size, 0, 2),
        "clusters": whole_numbers(size, 0, 11),
        "unit_areas": arrays(float, size, elements=st.floats(1, 3)),
    }
    units |= draw(st.fixed_dictionaries({}, optional=extras))
    return units, {key: draw(st.floats(1, 1e4)) for key in np.unique(units.get("strata", mapped))}


def table_of(result, keys=BY_CLASS + OVERALL):
    estimates = vars(result.estimates)
    return {
        key: np.array([parts(estimates[key], part) for part in ("estimate", "se", "low", "high")])
        for key in keys
    }


@given(samples())
def test_the_order_of_points_changes_nothing(sample):
    units, areas = sample
    order = np.random.default_rng(0).permutation(len(units["mapped"]))
    first, second = (
        table_of(assess(**{k: v[rows] for k, v in units.items()}, areas=areas))
        for rows in (slice(None), order)
    )
    for key in first:
        assert_close(first[key], second[key], 1e-7)


@given(samples())
def test_relabelling_classes_only_reorders_them(sample):
    units, areas = sample
    first = table_of(assess(**units, areas=areas))
    flipped = {**units, "mapped": -units["mapped"], "reference": -units["reference"]}
    second = table_of(
        assess(**flipped, areas=areas if "strata" in units else {-key: area for key, area in areas.items()})
    )
    for key in first:
        assert_close(first[key], second[key][:, ::-1] if key in BY_CLASS else second[key], 1e-7)


@given(samples(), st.sampled_from([1e-3, 7, 1e6]))
def test_scaling_areas_scales_only_areas(sample, factor):
    units, areas = sample
    first, second = (
        table_of(assess(**units, areas={key: area * f for key, area in areas.items()})) for f in (1, factor)
    )
    for key in first:
        assert_close(first[key], second[key] / (factor if key == "area_ha" else 1), 1e-7)


@given(samples(), st.sampled_from([0.5, 0.95, 0.999]))
def test_areas_add_up_and_limits_hold_the_estimate(sample, confidence):
    units, areas = sample
    table = table_of(assess(**units, areas=areas, confidence=confidence))
    assert_close(table["area_ha"][0].sum(), sum(areas.values()))
    assert_close(
        table["overall_accuracy"][0]
        + table["quantity_disagreement"][0]
        + table["allocation_disagreement"][0],
        1,
    )
    for key, (estimate, _, low, high) in table.items():
        assert not np.any((low > estimate + 1e-12) | (estimate > high + 1e-12)), key
        assert not np.any(high > (sum(areas.values()) if key == "area_ha" else 1) * (1 + 1e-12)), key
        assert "kappa" in key or not np.any(low < -1e-12), key


@given(whole_numbers((4, 4), 1, 30))
def test_transposing_swaps_users_and_producers(matrix):
    first, second = (
        table_of(assess_matrix(matrix), BY_CLASS[:2] + OVERALL),
        table_of(assess_matrix(matrix.T), BY_CLASS[:2] + OVERALL),
    )
    assert_close(first["users_accuracy"], second["producers_accuracy"])
    assert_close([first[key] for key in OVERALL], [second[key] for key in OVERALL])


def test_a_stratum_of_one_point_is_centred_on_the_overall_mean():
    estimates = assess_matrix([[45, 5], [0, 1]], areas=[9, 1]).estimates
    assert estimates.overall_accuracy.se**2 == pytest.approx(0.81 * 0.9 * 0.1 / 49 + (0.1 * (1 - 0.91)) ** 2)
    assert math.isnan(estimates.users_accuracy[1].se)
    assert estimates.users_accuracy[0].se == pytest.approx(math.sqrt(0.9 * 0.1 / 49))


def test_a_class_never_confirmed_still_has_an_upper_limit():
    area = assess_matrix([[50, 0], [50, 0]], areas=[90, 10]).estimates.area_ha[1]
    assert (area.estimate, area.se, area.low) == (0, 0, 0)
    assert area.high > 1


@pytest.mark.parametrize("areas", [{"a": 1}, {"a": 1, "b": 1, "c": 1}])
def test_strata_and_areas_must_match(areas):
    with pytest.raises(ValueError, match="strata with no area"):
        assess("ab", "ab", areas=areas)


def test_jeffreys_limits_match_r():
    for case in reference("jeffreys_limits")["computed"]["jeffreys_limits"]:
        assert_close(jeffreys(case["x"] / case["n"], case["n"], 0.95), [case["lower"], case["upper"]])


def test_student_matches_tables():
    assert [round(t_value(0.95, degrees), 3) for degrees in (1, 2, 9, 120)] == [12.706, 4.303, 2.262, 1.980]
    assert t_p(2.262157, 9) == pytest.approx(0.05, abs=1e-6)


@given(st.integers(1, 60), st.integers(1, 60), st.floats(0.001, 0.999))
def test_the_beta_function_is_a_binomial_tail(a, b, x):
    n = a + b - 1
    assert_close(beta_cdf(x, a, b), sum(math.comb(n, k) * x**k * (1 - x) ** (n - k) for k in range(a, n + 1)))


@given(st.floats(0.5, 1e6), st.floats(0.5, 1e6), st.sampled_from([0.00005, 0.025, 0.25, 0.975]))
def test_the_beta_quantile_inverts_it(a, b, probability):
    assert beta_cdf(beta_quantile(probability, a, b), a, b) == pytest.approx(probability, rel=1e-3)


@given(
    st.lists(st.integers(0, 6), min_size=2, max_size=30), st.lists(st.integers(0, 6), min_size=2, max_size=30)
)
def test_auc_counts_pairs_and_its_variance_is_delongs(presence, absence):
    wins = np.array([[(p > a) + (p == a) / 2 for a in absence] for p in presence])
    curve = roc(presence, absence)
    assert_close(curve.auc.estimate, wins.mean())
    assert_close(
        curve.auc.se**2,
        wins.mean(axis=1).var(ddof=1) / len(presence) + wins.mean(axis=0).var(ddof=1) / len(absence),
    )
    best = max(np.mean(np.array(presence) >= t) + np.mean(np.array(absence) < t) for t in presence)
    assert_close(
        np.mean(np.array(presence) >= curve.threshold) + np.mean(np.array(absence) < curve.threshold), best
    )
    assert_close(curve.sensitivity + curve.specificity, best)


@given(
    arrays(float, 7, elements=st.floats(1e-6, 1e3)),
    whole_numbers(7, 1, 200),
    st.integers(1, 900),
    st.integers(0, 20),
)
def test_apportioning_keeps_the_total_and_the_bounds(weights, most, size, least):
    points = apportion(size, weights, least=least, most=most)
    assert points.sum() == np.clip(size, np.minimum(least, most).sum(), most.sum())
    assert np.all((np.minimum(least, most) <= points) & (points <= most))
    assert np.all(np.abs(apportion(size, weights) - size * weights / weights.sum()) < 1)


@given(whole_numbers((20, 4), 0, 2).filter(np.ptp))
def test_agreement_among_many_is_fleiss_kappa(votes):
    tallies = np.stack([(votes == k).sum(axis=1) for k in range(3)], axis=1)
    observed, chance = (
        np.mean((tallies * (tallies - 1)).sum(axis=1) / 12),
        np.sum((tallies.sum(axis=0) / 80) ** 2),
    )
    result = agreement(votes, 3)
    assert_close(
        [result.agreement.estimate, result.kappa.estimate], [observed, (observed - chance) / (1 - chance)]
    )


@given(whole_numbers((3, 60), -3500, 3500), whole_numbers(60, 0, 6))
def test_fires_are_chains_of_touching_cells(places, days):
    cells, names = np.vstack([np.floor(places / 1000), days]).T, list(range(60))
    for i, j in itertools.combinations(range(60), 2):
        if np.abs(cells[i] - cells[j]).max() <= 1:
            names = [names[i] if name == names[j] else name for name in names]
    fires = group_into_fires(places, days)
    assert np.array_equal(np.equal.outer(fires, fires), np.equal.outer(names, names))


@pytest.mark.parametrize("missed", [0.0001, 0.001, 0.01])
def test_an_allocation_for_a_margin_is_as_narrow_as_any(missed):
    areas, shares, pixels = np.array([0.01, 0.99]), np.array([0.8, missed]), np.array([10**6, 10**8])

    def width(points):
        figure = expected_interval(areas, shares, np.array(points), np.zeros(2), 0.95)
        return figure.high - figure.low

    points = hedged_allocation(500, areas, shares, np.array([2, 2]), pixels, for_margin=True)
    assert width(points) < 1.01 * min(width([n, 500 - n]) for n in range(2, 499))
