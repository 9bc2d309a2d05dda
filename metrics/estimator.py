"""The one estimator: means, totals, ratios and contrasts with linearised variances, under any design."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from .arrays import Array, Flags, Floats, Ints, renumber
from .design import Design
from .distributions import normal_p, t_p, t_value, z_value
from .figure import Figure
from .intervals import jeffreys, ratio_floor, wilson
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
        self.everywhere: Flags = np.ones(len(design.sizes), bool)
        self._strata = design.strata
        self._clusters = None if design.clusters is None else renumber(design.clusters)
        self._squares = self.counts * design.squared_weights() / self.size**2
        self._shares = self._by_stratum(self.weights)
        # 1 but for rounding, which dividing by it takes out.
        self._total = self.weights @ np.ones(len(self.weights))
        self._unsampled = 1 - (0 * self._shares if design.sampled_shares is None else design.sampled_shares)
        self.degrees: int | None = None
        self._prepare_variance()
        self.critical = t_value(confidence, self.degrees) if self.degrees else z_value(confidence)

    def _prepare_variance(self) -> None:
        """Set each group's or cluster's n/(n - 1), and find the strata whose variance is unknown."""
        if self._clusters is None:
            draws = self._by_stratum(self.counts)
        else:
            pairs = np.unique(self._clusters * len(self._shares) + self._strata) % len(self._shares)
            draws = np.bincount(pairs).astype(float)
        self._lonely = (draws < 2) & (self._unsampled > 0)
        factors = self._unsampled * (1 if self.design.multinomial else draws / np.maximum(draws - 1, 1))
        if self._clusters is None:
            self._factors = factors[self._strata] * self._squares
            return
        count = int(self._clusters.max()) + 1
        if len(pairs) == count:
            self._factors = factors[pairs]
            self.degrees = max(count - len(draws), 1)
        else:
            # Clusters that cross strata were not drawn within them: these are post-strata.
            self._factors = np.full(count, count / max(count - 1, 1))
            self.degrees = max(count - 1, 1)

    def mean(self, values: Array, domain: Flags | None = None, strata: Flags | None = None) -> Linear:
        """Σ w y / Σ w. Units outside a `domain` score zero, and stay in the variance.

        `strata` are those in which the variable can be other than zero.
        """
        if domain is not None:
            return self.mean(values * domain, strata=strata) / self.mean(domain)
        scores = values.astype(float)
        value = float(self.weights @ scores / self._total)
        return Linear(value, scores, self.everywhere if strata is None else strata)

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
        if self._lonely[first.strata | second.strata].any():
            return math.nan
        return float(self._factors @ (self._residuals(first) * self._residuals(second)))

    def se(self, quantity: Linear) -> float:
        if math.isnan(quantity.value) or self._lonely[quantity.strata].any():
            return math.nan
        error = math.sqrt(self._factors @ self._residuals(quantity) ** 2)
        return error if error > _ROUNDING * max(abs(quantity.value), 1) else 0.0

    def figure(self, quantity: Linear, least: float = -math.inf, most: float = math.inf) -> Figure:
        """With the conventional interval, kept to the values that the quantity can take."""
        return Figure.symmetric(quantity.value, self.se(quantity), self.critical, least, most)

    def p_value(self, figure: Figure) -> float:
        """Two-sided, against zero."""
        return t_p(figure.z, self.degrees) if self.degrees else normal_p(figure.z)

    def proportion(self, share: Linear) -> Figure:
        """The share of the population where an event holds."""
        if self._clusters is not None:
            return self._clustered(share, self.weights > 0)
        return self._bounded(share, *self._limits(share))

    def rate(self, hits: Linear, misses: Linear) -> Figure:
        """hits / (hits + misses), for two events that exclude each other."""
        rate = hits / (hits + misses)
        if math.isnan(rate.value):
            return Figure()
        among = (hits.scores + misses.scores) > 0
        if self._clusters is not None:
            return self._clustered(rate, among)
        if rate.strata.sum() == 1:
            size = self._effective_sizes(among)[rate.strata][0]
            return self._bounded(rate, *jeffreys(rate.value, float(size), self.confidence))
        hits_low, hits_high = self._limits(hits)
        misses_low, misses_high = self._limits(misses)
        r = self._correlation(hits, misses)
        low = ratio_floor(hits.value, hits_low, misses.value, misses_high, r)
        return self._bounded(rate, low, 1 - ratio_floor(misses.value, misses_low, hits.value, hits_high, r))

    def _by_stratum(self, values: Array) -> Floats:
        return np.bincount(self._strata, values).astype(float, copy=False)

    def _residuals(self, quantity: Linear) -> Array:
        totals = self._by_stratum(self.weights * quantity.scores)
        if self.design.estimated_sizes:
            means = (totals / self._by_stratum(self.counts))[self._strata] * self.counts / self.weights
        else:
            means = (totals / self._shares)[self._strata]
        centred = quantity.scores - means
        return centred if self._clusters is None else np.bincount(self._clusters, self.weights * centred)

    def _correlation(self, first: Linear, second: Linear) -> float:
        a = self._residuals(first)
        b = self._residuals(second)
        spread = math.sqrt((self._factors @ a**2) * (self._factors @ b**2))
        return float(self._factors @ (a * b) / spread) if spread > 1e-30 else 0.0

    def _effective_sizes(self, among: Flags) -> Floats:
        """Kish's sample size in each stratum, raised by the finite population correction."""
        with np.errstate(divide="ignore", invalid="ignore"):
            squares = self._by_stratum(self._squares * among) * self._unsampled
            return self._by_stratum(self.weights * among) ** 2 / squares

    def _limits(self, share: Linear) -> tuple[float, float]:
        """MOVER: the strata's distances to their Jeffreys limits add like standard errors."""
        within = self._by_stratum(self.weights * share.scores) / self._shares
        sizes = self._effective_sizes(self.weights > 0)
        below = above = 0.0
        for weight, p, size in np.column_stack([self._shares, within, sizes])[share.strata].tolist():
            low, high = jeffreys(p, size, self.confidence)
            below += (weight * (p - low)) ** 2
            above += (weight * (high - p)) ** 2
        return share.value - math.sqrt(below), share.value + math.sqrt(above)

    def _clustered(self, rate: Linear, among: Flags) -> Figure:
        """Wilson's limits on the effective sample size."""
        se = self.se(rate)
        p = rate.value
        if math.isnan(se):
            return Figure(p)
        if se > 1e-12:
            size = min(p * (1 - p) / se**2, float(self.counts[among].sum()))
        else:
            # With no spread to learn from, each cluster counts as one observation.
            size = len(np.unique(np.asarray(self._clusters)[among]))
        return self._bounded(rate, *wilson(p, size, self.critical))

    def _bounded(self, rate: Linear, low: float, high: float) -> Figure:
        p = min(max(rate.value, 0.0), 1.0)
        return Figure(p, self.se(rate), min(max(low, 0.0), p), max(min(high, 1.0), p))
