"""The few distribution functions that intervals and tests need, without scipy."""

from __future__ import annotations

import math
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from .arrays import Floats

_TINY = 1e-300


def z_value(confidence: float) -> float:
    """The two-sided normal critical value.

    >>> round(z_value(0.95), 2)
    1.96
    """
    return NormalDist().inv_cdf(0.5 + confidence / 2)


def t_value(confidence: float, degrees: int) -> float:
    """Student's two-sided critical value."""
    share = beta_quantile(confidence, 0.5, degrees / 2)
    return math.sqrt(degrees * share / (1 - share))


def t_values(confidence: float, degrees: Floats) -> Floats:
    """Between whole degrees of freedom, linear in their inverse."""
    nodes = [10**6, 200, 60, 30, 20, 14, 10, 8, 6, 5, 4, 3, 2, 1]
    return np.interp(1 / degrees, 1 / np.array(nodes), [t_value(confidence, node) for node in nodes])


def normal_p(z: float) -> float:
    """The two-sided p-value of a normal score."""
    return math.erfc(abs(z) / math.sqrt(2))


def t_p(t: float, degrees: int) -> float:
    """The two-sided p-value of Student's t."""
    return math.nan if math.isnan(t) else beta_cdf(degrees / (degrees + t * t), degrees / 2, 0.5)


def chi_square_p(statistic: float, degrees: int) -> float:
    """The upper tail, by its finite series (Abramowitz and Stegun 26.4.4 and 26.4.5).

    >>> round(chi_square_p(16.92, 9), 3)
    0.05
    """
    half = statistic / 2
    if half <= 0 or degrees < 1:
        return 1.0
    powers = (k + degrees % 2 / 2 for k in range(degrees // 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(sum(terms) + degrees % 2 * math.erfc(math.sqrt(half)), 1.0)


def beta_cdf(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22)."""
    if x <= 0 or x >= 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - beta_cdf(1 - x, b, a)
    fraction = 1.0
    upper = 1.0
    lower = 0.0
    m = 0
    while True:
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        m += 1
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        for term in (odd, even):
            lower = 1 / (1 + term * lower or _TINY)
            upper = 1 + term / upper or _TINY
            fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-14:
            return _beta_density(x, a, b) * x * (1 - x) / (a * fraction)


@lru_cache(maxsize=1 << 16)
def beta_quantile(probability: float, a: float, b: float) -> float:
    """The inverse of beta_cdf: Newton's steps, kept inside a shrinking bracket."""
    if a > b:
        return 1 - beta_quantile(1 - probability, b, a)
    mean = a / (a + b)
    spread = math.sqrt(mean * (1 - mean) / (a + b + 1))
    x = min(max(mean + NormalDist().inv_cdf(probability) * spread, mean / 100), (1 + mean) / 2)
    low = 0.0
    high = 1.0
    for _ in range(200):
        excess = beta_cdf(x, a, b) - probability
        low, high = (low, x) if excess > 0 else (x, high)
        step = excess / (_beta_density(x, a, b) or _TINY)
        if abs(step) < 1e-8 * min(x, 1 - x):
            return x - step
        x = x - step if low < x - step < high else (low + high) / 2
    return x


def _beta_density(x: float, a: float, b: float) -> float:
    scale = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
    return math.exp(scale + (a - 1) * math.log(x) + (b - 1) * math.log1p(-x))
