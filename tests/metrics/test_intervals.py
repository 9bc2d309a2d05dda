"""The limits of figures that span strata. benchmarks/intervals.py measures their coverage in full."""

import numpy as np
import pytest

from mapproof.metrics import assess, assess_matrix
from mapproof.metrics.comparison import compare
from mapproof.metrics.design import Design
from mapproof.metrics.roc import roc


# R's qgamma(0.025, x) and qgamma(0.975, x + 0.5).
@pytest.mark.parametrize(
    ("found", "low", "high"), [(0, 0, 2.511943), (3, 0.618672, 8.006382), (20, 12.21652, 30.28029)]
)
def test_rare_omissions_get_the_limits_of_a_gamma(found, low, high):
    counts = [[10**5, 0, 0], [found, 10**5 - found, 0], [0, 0, 10**5]]
    area = assess_matrix(counts, areas=[1e-9, 10**5, 10**5]).estimates.area_ha[0]
    assert (area.low, area.high) == pytest.approx((low, high), rel=0.025, abs=0.03)


def test_a_ratio_of_large_counts_gets_fiellers_limits():
    counts, weights = np.array([[30_000, 20_000], [4000, 46_000]]), np.array([0.2, 0.8])
    producers = assess_matrix(counts, areas=weights).estimates.producers_accuracy[0]
    shares = counts[:, 0] / 50_000
    (hit, missed), variances = weights * shares, weights**2 * shares * (1 - shares) / 49_999
    for limit in (producers.low, producers.high):
        z = abs((1 - limit) * hit - limit * missed) / np.sqrt(variances @ [(1 - limit) ** 2, limit**2])
        assert z == pytest.approx(1.96, abs=0.02)


def holds(figure, truth):
    return figure.low <= truth <= figure.high


def test_kappa_and_differences_hold_for_a_rare_class():
    """Most samples find no omission in the large stratum, so the conventional interval mostly fails."""
    rng, weights = np.random.default_rng(0), np.array([0.005, 0.995])
    rates = np.array([[0.9, 0.1], [0.002, 0.998]])
    cells = weights[:, None] * rates
    chance = cells.sum(axis=0) @ weights
    outcomes = []
    for _ in range(150):
        counts = np.array([rng.multinomial(size, row) for size, row in zip((60, 300), rates)])
        kappa = assess_matrix(counts, areas=weights).estimates.kappa
        mapped, true = np.nonzero(counts)
        design = Design(
            mapped, weights, repeats=counts[mapped, true].astype(float), stratum_classes=np.arange(2)
        )
        # The second map is perfect.
        gap = compare(design, 2, mapped, true, true).producers_difference[0]
        outcomes.append(
            [
                holds(kappa, (np.trace(cells) - chance) / (1 - chance)),
                holds(gap, cells[0, 0] / cells[:, 0].sum() - 1),
            ]
        )
    assert (np.mean(outcomes, axis=0) >= 0.9).all()


def test_one_large_cluster_does_not_pass_for_many_points():
    rng, sizes = np.random.default_rng(0), [300, *[10] * 15]
    clusters = np.repeat(np.arange(16), sizes)
    outcomes = []
    for _ in range(100):
        right = rng.random(450) < rng.beta(3.2, 0.8, 16)[clusters]
        outcomes.append(holds(assess(np.ones(450), right, clusters=clusters).estimates.overall_accuracy, 0.8))
    assert np.mean(outcomes) >= 0.9


def test_a_perfect_ranking_of_few_points_is_not_certain():
    auc = roc(np.arange(20, 40), np.arange(20)).auc
    assert (auc.estimate, auc.high) == (1, 1)
    assert 0.8 < auc.low < 0.97
