"""What clusters do to a figure: its variance between them, and the design effect of its limits."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .arrays import Floats
from .distributions import t_values
from .moments import Moments

# With few clusters, the data cannot say how alike their members are, and this is assumed.
_USUAL_CORRELATION = 0.25
# At this many degrees of freedom, the data and the assumption count equally.
_PRIOR_DEGREES = 3.0
_MOST_CELLS = 1_000_000  # of items or strata by clusters, in memory at once


class ClusterEffect(NamedTuple):
    """By formula and item."""

    variance: Floats  # as R's survey gives it
    inflation: Floats  # of the variance that independent units would have
    lump: Floats  # how many units an unseen cluster counts for
    critical: Floats  # z, or t


def cluster_effect(moments: Moments, gradients: Floats, among: Floats, independent: Floats) -> ClusterEffect:
    """`gradients` are by formula, item and variable. `among` marks the variables of each one's base."""
    estimator = moments.estimator
    if estimator.clusters is None:
        ones = np.ones_like(independent)
        return ClusterEffect(independent, ones, ones, ones * estimator.critical)
    bases = np.maximum(among @ moments.shares.T, 1e-300)
    variance, jackknife, fourth, crowding = np.zeros((4, *bases.shape))
    for clusters, totals, expected in _totals(moments):
        errors = np.einsum("fiq,icq->fic", gradients, totals - expected)
        held = np.einsum("fq,icq->fic", among, totals) / bases[..., None]
        variance += errors**2 @ estimator.cluster_factors[clusters]
        # Leaving out a cluster moves the figure more, the more of its stratum or of its base it is.
        pull = np.minimum(np.maximum(held, estimator.cluster_shares[clusters]), 0.99)
        squares = (errors / (1 - pull)) ** 2 / np.maximum(estimator.cluster_factors[clusters], 1)
        jackknife += squares.sum(axis=2)
        fourth += (squares**2).sum(axis=2)
        crowding += (held**2).sum(axis=2)
    with np.errstate(divide="ignore", invalid="ignore"):
        # Satterthwaite's degrees of freedom: a few large clusters, or a few odd ones, tell little.
        degrees = np.minimum(np.minimum(1 / crowding, 3 * jackknife**2 / fourth) - 1, estimator.degrees or 1)
        degrees = np.where((independent > 0) & (degrees > 0), degrees, 0)
        seen = np.where(degrees > 0, jackknife / independent, 0)
        unit = (
            estimator.weight_powers()[1].sum() / bases
            if moments.squares is None
            else among @ moments.squares.T / bases**2
        )
        size = np.nan_to_num(crowding / unit, nan=1, posinf=1)
    assumed = 1 + _USUAL_CORRELATION * np.maximum(size - 1, 0)
    trust = degrees**2 / (degrees**2 + _PRIOR_DEGREES**2)
    inflation = np.maximum(trust * seen + (1 - trust) * assumed, 1)
    return ClusterEffect(
        variance,
        inflation,
        np.maximum(inflation, assumed),
        t_values(estimator.confidence, degrees + _PRIOR_DEGREES),
    )


def _totals(moments: Moments) -> Iterator[tuple[slice, Floats, Floats]]:
    """For some clusters at a time: their totals by item and variable, and what the strata predict."""
    estimator = moments.estimator
    clusters = np.asarray(estimator.clusters)
    weights = estimator.weights
    entries = moments.entries
    items, strata, width = moments.centres.shape
    count = len(estimator.cluster_factors)
    step = max(_MOST_CELLS // max(items, strata), 1)
    for start in range(0, count, step):
        size = min(step, count - start)
        here = (clusters >= start) & (clusters < start + size)
        own = here[entries.units]
        units = entries.units[own]
        cells = (entries.items[own] * size + clusters[units] - start) * width + entries.variables[own]
        sums = np.bincount(cells, weights[units] * entries.values[own], items * size * width)
        totals = sums.reshape(items, size, width).astype(float)
        if moments.inside is not None:
            whole = np.bincount(clusters[here] - start, (weights * moments.inside)[here], size)
            totals[..., -1] = whole - totals.sum(axis=2)
        mix = np.bincount(
            (clusters[here] - start) * strata + estimator.design.strata[here], weights[here], size * strata
        )
        yield slice(start, start + size), totals, mix.reshape(size, strata) @ moments.centres
