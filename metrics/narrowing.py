"""Sharing a sample so that one class's area is precise, and the interval quoted for it narrow."""

from __future__ import annotations

import numpy as np

from .allocation import apportion
from .arrays import Floats, Ints
from .sizes import expected_interval

# A stratum that shows no error may still hide some. Each of these is tried as the least spread of any.
_HEDGES = np.geomspace(0.005, 0.4, 24)
# Unseen errors widen an interval most on a good map, so it is judged at this share of the expected ones.
_FEW_ERRORS = 0.3
# A zone is worth a stratum of its own if it would get this many points.
_WORTH_A_STRATUM = 3
_FIRST_ERRORS = 2


def hedged_allocation(
    size: int,
    areas: Floats,
    proportions: Floats,
    least: Ints,
    pixels: Ints,
    confidence: float = 0.95,
    *,
    for_margin: bool = False,
) -> Ints:
    """Neyman's allocation for those expected proportions, hedged against the points that it would not find.

    The standard error alone would starve the large strata, whose unseen errors then widen the interval. The
    interval alone would spread the points evenly over them. So the hedge makes their product least, unless
    the points are `for_margin`, which only the interval has to meet.
    """
    spreads = np.sqrt(proportions * (1 - proportions))
    larger = np.maximum(proportions, 1 - proportions)
    certain = np.round(proportions)
    judged = proportions if for_margin else certain + _FEW_ERRORS * (proportions - certain)

    def cost(points: Ints) -> tuple[float, float]:
        points = np.maximum(points, 1)
        figure = expected_interval(areas, judged, points, (points >= pixels).astype(float), confidence)
        width = figure.high - figure.low
        error = float(np.sum((areas * spreads) ** 2 / points)) ** 0.5
        return width if for_margin else width * error, width

    weights = (areas * np.maximum(spreads, hedge * larger) for hedge in _HEDGES)
    allocations = (apportion(size, each, least=least, most=pixels) for each in weights)
    return min({points.tobytes(): points for points in allocations}.values(), key=cost)


def join_zones(quotas: Floats) -> Ints:
    """Numbers runs of neighbouring zones that together earn a stratum, starting from the lighter end.

    >>> join_zones(np.array([2, 2, 9, 40])).tolist(), join_zones(np.array([90, 2, 2, 0])).tolist()
    ([0, 0, 1, 2], [1, 0, 0, 0])
    """
    way = -1 if quotas[0] > quotas[-1] else 1
    groups = []
    group = 0
    held = 0.0
    for quota in quotas[::way].tolist():
        groups.append(group)
        held += quota
        if held >= _WORTH_A_STRATUM:
            group += 1
            held = 0.0
    return np.minimum(groups, max(group - 1, 0))[::way]


def error_rates(total: float, areas: Floats, zones: Ints, zone_shares: Floats) -> Floats:
    """By cell: the share that is wrong, if that `total` area of errors falls in the zones in those shares."""
    by_zone = np.bincount(zones, areas, len(zone_shares))
    shares = zone_shares * (by_zone > 0)
    rates = total * shares[zones] / shares.sum() / by_zone[zones]
    # Past a half, a cell would seem to grow more certain again.
    return np.minimum(rates, np.clip(total / areas.sum(), 0.5, 1))


def updated(expected: Floats, hits: Floats, labelled: Floats) -> Floats:
    """Expected proportions after some labels, which scale the errors of all the strata on each side together.

    A stratum's own labels count only past its first errors. More points for a lucky find would dilute it,
    and none would make up for a miss, which biases the area low.

    >>> updated(*np.array([[0.01, 0.01, 0.9], [0, 8, 45], [100, 100, 45]])).round(3).tolist()
    [0.03, 0.06, 0.982]
    """
    is_mostly = expected > 0.5
    rates = np.minimum(expected, 1 - expected)
    errors = np.where(is_mostly, labelled - hits, hits)
    for side in (is_mostly, ~is_mostly):
        rates[side] *= (errors[side].sum() + 1) / (rates[side] @ labelled[side] + 1)
    rates = np.maximum(np.minimum(rates, 0.5), (errors - _FIRST_ERRORS) / np.maximum(labelled, 1))
    return np.where(is_mostly, 1 - rates, rates)
