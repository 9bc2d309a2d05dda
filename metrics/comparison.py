"""Two maps judged on one sample."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from .accuracy import outcomes
from .arrays import Flags, Ints
from .design import Design
from .distributions import beta_cdf, normal_p
from .estimator import Estimator
from .figure import Figure
from .linear import Linear


@dataclass(frozen=True)
class McNemar:
    only_first: int
    only_second: int
    chi2: float
    p: float
    chi2_corrected: float
    p_corrected: float
    p_exact: float


@dataclass(frozen=True)
class Comparison:
    """Each difference is the first map's figure less the second's."""

    difference: Figure
    p_value: float
    users_difference: list[Figure]
    producers_difference: list[Figure]
    f1_difference: list[Figure]
    region_differences: list[Figure]
    mcnemar: McNemar | None


def mcnemar(only_first: int, only_second: int) -> McNemar:
    """McNemar's test, from the units that just one of two maps got right.

    >>> round(mcnemar(10, 3).p_exact, 4)
    0.0923
    """
    total = only_first + only_second
    fewer = min(only_first, only_second)
    gap = total - 2 * fewer
    chi2 = gap**2 / max(total, 1)
    corrected = max(gap - 1, 0) ** 2 / max(total, 1)
    exact = min(2 * beta_cdf(0.5, total - fewer, fewer + 1), 1.0) if gap else 1.0
    p = normal_p(math.sqrt(chi2))
    p_corrected = normal_p(math.sqrt(corrected))
    return McNemar(only_first, only_second, chi2, p, corrected, p_corrected, exact)


def compare(
    design: Design,
    classes: int,
    first: Ints,
    second: Ints,
    reference: Ints,
    *,
    regions: Ints | None = None,
    inside: Flags | None = None,
    confidence: float = 0.95,
) -> Comparison:
    """The design-weighted paired differences, and McNemar's test where all weights are equal.

    Units that are not `inside` score zero.
    """
    inside = np.ones(len(first), bool) if inside is None else inside
    weights = design.unit_weights()[inside]
    weighs_alike = design.clusters is None and np.allclose(weights, weights[0], rtol=1e-9, atol=0)
    design, members = design.merged(
        first, second, reference, inside.astype(int), *([] if regions is None else [regions])
    )
    first, second, truth = (labels[members] for labels in (first, second, reference))
    inside = inside[members]
    estimator = Estimator(design, confidence)

    def difference(quantity: Linear) -> Figure:
        return estimator.figure(quantity, least=-1.0, most=1.0)

    gains = ((first == truth).astype(float) - (second == truth)) * inside
    overall = difference(estimator.mean(gains, inside))
    by_region = (
        [] if regions is None else estimator.by(np.where(inside, regions[members], -1), estimator.mean, gains)
    )
    pairs = [
        [outcomes(estimator, (mapped == k) & inside, (truth == k) & inside) for mapped in (first, second)]
        for k in range(classes)
    ]
    never_differ = overall.se == 0 and abs(overall.estimate) < 1e-12
    only_first, only_second = (int(estimator.counts @ (gains == sign)) for sign in (1, -1))
    return Comparison(
        difference=overall,
        p_value=1.0 if never_differ else estimator.p_value(overall),
        users_difference=[difference(one.users() - other.users()) for one, other in pairs],
        producers_difference=[difference(one.producers() - other.producers()) for one, other in pairs],
        f1_difference=[difference(one.f1() - other.f1()) for one, other in pairs],
        region_differences=list(map(difference, by_region)),
        mcnemar=mcnemar(only_first, only_second) if weighs_alike else None,
    )
