"""Two maps judged on one sample."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .accuracy import mapped_strata
from .arrays import Array, Flags, Ints
from .design import Design
from .distributions import beta_cdf, normal_p
from .estimator import Estimator
from .figure import Figure
from .intervals import Formula, figures
from .moments import Moments, of_kinds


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


# A unit's kind says which of the first map, the second and the reference lack a class: one bit each.
_FIRST, _SECOND, _TRUTH = ([kind for kind in range(8) if not kind >> bit & 1] for bit in range(3))


def _difference(base: Callable[[list[int]], list[int]], credit: float = 1) -> Formula:
    """Of each map's hits as a share of the kinds in its `base`."""

    def value(*shares: Array) -> Any:
        first, second = (
            credit * sum(shares[k] for k in own if k in _TRUTH) / sum(shares[k] for k in base(own))
            for own in (_FIRST, _SECOND)
        )
        return first - second

    return Formula(value, base(_FIRST) + base(_SECOND), least=-1)


_BY_CLASS = [
    _difference(lambda own: own),
    _difference(lambda _: _TRUTH),
    _difference(lambda own: own + _TRUTH, 2),
]
_GAIN = Formula(lambda first, second, alike: (first - second) / (first + second + alike), range(3), least=-1)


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

    gains = ((first == truth).astype(float) - (second == truth)) * inside
    # Only the first map is right, only the second is, or they are alike.
    outcome = [(np.zeros(len(gains), np.int64), np.select([gains > 0, gains < 0], [0, 1], -1))]
    anywhere = np.ones((1, len(design.sizes), 3), bool)
    parts = [
        inside,
        *([] if regions is None else (inside & (regions[members] == r) for r in range(regions.max() + 1))),
    ]
    overall, *by_region = (
        figures(of_kinds(estimator, outcome, anywhere, part), [_GAIN])[0][0] for part in parts
    )
    users, producers, f1 = figures(
        _class_moments(estimator, classes, [first, second, truth], inside), _BY_CLASS
    )
    never_differ = overall.se == 0 and abs(overall.estimate) < 1e-12
    only_first, only_second = (int(estimator.counts @ (gains == sign)) for sign in (1, -1))
    return Comparison(
        difference=overall,
        p_value=1.0 if never_differ else estimator.p_value(overall),
        users_difference=users,
        producers_difference=producers,
        f1_difference=f1,
        region_differences=by_region,
        mcnemar=mcnemar(only_first, only_second) if weighs_alike else None,
    )


def _class_moments(estimator: Estimator, classes: int, columns: list[Ints], inside: Flags) -> Moments:
    members = []
    for place, own in enumerate(columns):
        kinds = sum((other != own) << bit for bit, other in enumerate(columns))
        is_listed = np.any([np.zeros(len(own), bool), *(other == own for other in columns[:place])], axis=0)
        members.append((own, np.where(is_listed, -1, kinds)))
    shown, hidden = mapped_strata(estimator.design, classes)
    return of_kinds(estimator, members, np.stack([shown, hidden] * 4, axis=2), inside)
