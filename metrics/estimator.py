"""The one estimator: means, totals, ratios and contrasts with linearised variances, under any design."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from .arrays import Array, Flags, Floats, Ints, renumber
from .design import Design
from .distributions import normal_p, t_p, t_value, z_value
from .figure import Figure
from .linear import Linear

# What rounding leaves of an error that is truly zero, as a share of the estimate.
_ROUNDING = 1e-15


class Estimator:
    """Estimates from any numeric variable with one value a unit, as R's `survey` package does.

    Estimates are `Linear`, so any formula over them, such as a contrast, has its standard error too.

    >>> estimator = Estimator(Design(strata=np.array([0, 0, 1, 1]), sizes=np.array([10.0, 90.0])))
    >>> before, after = np.array([4, 6, 1, 3]), np.array([2, 6, 1, 1])
    >>> change = estimator.figure(estimator.total(after) - estimator.total(before))
    >>> round(change.estimate), round(change.se, 1)
    (-100, 90.6)
    """

    def __init__(self, design: Design, confidence: float = 0.95) -> None:
        self.design = design
        self.confidence = confidence
        self.size = float(design.sizes.sum())
        self.counts = design.counts()
        self.weights = self.counts * design.unit_weights() / self.size
        self.clusters = None if design.clusters is None else renumber(design.clusters)
        self.shares = self.by_stratum(self.weights)
        self.unsampled = 1 - (0 * self.shares if design.sampled_shares is None else design.sampled_shares)
        self._squares = self.counts * design.squared_weights() / self.size**2
        # 1 but for rounding, which dividing by it takes out.
        self._total = self.weights @ np.ones(len(self.weights))
        self.draws = self.by_stratum(self.counts)
        self.factors = self._corrections(self.draws)
        self.lonely = (self.draws < 2) & (self.unsampled > 0)
        self.degrees: int | None = None
        if self.clusters is not None:
            self._prepare_clusters(self.clusters)
        self.knows_variance = not self.lonely.all() or len(self.shares) > 1
        self.critical = t_value(confidence, self.degrees) if self.degrees else z_value(confidence)

    def _corrections(self, draws: Floats) -> Floats:
        """By stratum: n/(n - 1), and the finite population correction."""
        return self.unsampled * (1 if self.design.multinomial else draws / np.maximum(draws - 1, 1))

    def _prepare_clusters(self, clusters: Ints) -> None:
        strata = np.unique(clusters * len(self.shares) + self.design.strata) % len(self.shares)
        draws = np.bincount(strata).astype(float)
        self.lonely = (draws < 2) & (self.unsampled > 0)
        count = int(clusters.max()) + 1
        self.cluster_shares = np.bincount(clusters, self.weights)
        if len(strata) == count:
            self.cluster_factors = self._corrections(draws)[strata]
            self.cluster_shares /= np.where(self.lonely, 1, self.shares)[strata]
            self.degrees = max(count - len(draws), 1)
        else:
            # Clusters that cross strata were not drawn within them: these are post-strata.
            self.cluster_factors = np.full(count, count / max(count - 1, 1))
            self.degrees = max(count - 1, 1)

    def mean(self, values: Array, domain: Flags | None = None) -> Linear:
        """Σ w y / Σ w. Units outside a `domain` score zero, and stay in the variance."""
        if domain is not None:
            return self.mean(values * domain) / self.mean(domain)
        scores = values.astype(float)
        return Linear(float(self.weights @ scores / self._total), scores)

    def total(self, values: Array, domain: Flags | None = None) -> Linear:
        """Σ w y, in the unit of the strata's sizes."""
        return self.mean(values if domain is None else values * domain) * self.size

    def ratio(self, numerator: Array, denominator: Array, domain: Flags | None = None) -> Linear:
        return self.total(numerator, domain) / self.total(denominator, domain)

    def by(self, domains: Ints, statistic: Callable[[Array, Flags], Linear], values: Array) -> list[Linear]:
        """`self.mean` or `self.total` in each domain. Domains are numbered from 0."""
        return [statistic(values, domains == number) for number in range(domains.max() + 1)]

    def covariance(self, first: Linear, second: Linear) -> float:
        """Σ n/(n - 1) Σ w² e₁ e₂, over the strata and their units or clusters, with e the centred scores."""
        one, other = (self.residuals(quantity.scores) for quantity in (first, second))
        if not self.knows_variance:
            return math.nan
        if self.clusters is None:
            return float((self.factors[self.design.strata] * self._squares) @ (one * other))
        return float(
            self.cluster_factors
            @ np.prod([np.bincount(self.clusters, self.weights * e) for e in (one, other)], axis=0)
        )

    def se(self, quantity: Linear) -> float:
        error = math.sqrt(self.covariance(quantity, quantity))
        return 0.0 if error <= _ROUNDING * max(abs(quantity.value), 1) else error

    def figure(self, quantity: Linear, least: float = -math.inf, most: float = math.inf) -> Figure:
        """With the conventional interval, kept to the values that the quantity can take."""
        return Figure.symmetric(quantity.value, self.se(quantity), self.critical, least, most)

    def p_value(self, figure: Figure) -> float:
        """Two-sided, against zero."""
        return t_p(figure.z, self.degrees) if self.degrees else normal_p(figure.z)

    def by_stratum(self, values: Array) -> Floats:
        return np.bincount(self.design.strata, values).astype(float, copy=False)

    def weight_powers(self) -> tuple[Floats, Floats, Floats]:
        """By unit: the sums of the weights that it stands for, of their squares and of their cubes."""
        return (
            self.weights,
            self._squares,
            self._squares**2 / self.weights * self.unsampled[self.design.strata] ** 2,
        )

    def centres(self, totals: Floats) -> Floats:
        """Means from totals, with strata on the next to last axis.

        A stratum of one draw has no spread of its own, so it is centred on the overall mean.
        """
        overall = totals.sum(axis=-2, keepdims=True)
        return np.where(self.lonely[:, None], overall, totals / self.shares[:, None])

    def residuals(self, scores: Floats) -> Floats:
        strata = self.design.strata
        totals = self.by_stratum(self.weights * scores)
        if self.design.estimated_sizes:
            return scores - (totals / self.draws * ~self.lonely)[strata] * self.counts / self.weights
        return scores - self.centres(totals[:, None])[strata, 0]
