"""Whether points lie as a random sample would."""

from __future__ import annotations

import numpy as np

from .arrays import Floats
from .distributions import chi_square_p

# Cells that expect fewer points are pooled, or the chi-square distribution would not hold.
_LEAST_EXPECTED = 4
SIGNIFICANCE = 0.001
# Cohen's w. A huge sample would otherwise fail for a departure too slight to move any figure.
_LEAST_EFFECT = 0.1


def departure(sample: Floats, population: Floats) -> float:
    """The p-value that a sample's counts, by stratum (rows) and kind (columns), follow the population's.

    Strata are tested each by itself, which sees one that is odd, and together, which sees a shared
    leaning. The population may be a large sample too.

    >>> departure(np.array([[48, 52]]), np.array([[5000, 5000]])) > 0.5
    True
    >>> departure(np.array([[10, 90]]), np.array([[5000, 5000]])) < 0.001
    True
    """
    seen = (sample.sum(axis=1) > 0) & (population.sum(axis=1) > 0)
    sample = sample[seen]
    points = sample.sum(axis=1)
    sizes = population[seen].sum(axis=1)
    expected = population[seen] * (points / sizes)[:, None]
    inflation = 1 + points / sizes
    each = np.array([_chi_square(*row) for row in zip(sample, expected, inflation)]).reshape(-1, 2)
    together = _chi_square(
        sample.sum(axis=0), expected.sum(axis=0), float(inflation @ points) / max(float(points.sum()), 1)
    )
    tests = [(*each.sum(axis=0), points.sum()), (*together, points.sum())]
    tests += [(*test, count) for test, count in zip(each, points)]
    # The chance of a false alarm goes a third to each of those two tests, and to the strata by size.
    shares = [3, 3, *(3 * points.sum() / points)]
    return min(
        1.0,
        *(
            share * chi_square_p(float(statistic), int(degrees))
            if statistic - degrees > _LEAST_EFFECT**2 * count
            else 1.0
            for share, (statistic, degrees, count) in zip(shares, tests)
        ),
    )


def _chi_square(observed: Floats, expected: Floats, inflation: float) -> tuple[float, int]:
    """The likelihood-ratio statistic with Williams's correction, and its degrees of freedom."""
    groups = np.zeros(len(expected), np.int64)
    group = 0
    held = 0.0
    for cell in np.argsort(expected, kind="stable"):
        if held >= _LEAST_EXPECTED:
            group += 1
            held = 0.0
        groups[cell] = group
        held += expected[cell]
    groups = np.minimum(groups, group - (held < _LEAST_EXPECTED))
    if groups.max() < 1:
        return 0.0, 0
    found, due = (np.bincount(groups, counts) for counts in (observed, expected))
    degrees = len(due) - 1
    correction = 1 + (np.sum(1 / due) - 1 / due.sum()) / (6 * degrees)
    return float(2 * found @ np.log(np.maximum(found, 1) / due) / correction / inflation), degrees
