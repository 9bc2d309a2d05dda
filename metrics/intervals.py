"""Confidence limits for proportions, and for ratios of sums of them."""

from __future__ import annotations

import math

from .distributions import beta_quantile


def jeffreys(share: float, size: float, confidence: float) -> tuple[float, float]:
    """Limits from Beta(x + 1/2, n - x + 1/2). An infinite size is a census.

    >>> [round(limit, 4) for limit in jeffreys(0, 100, 0.95)]
    [0.0, 0.0247]
    """
    if math.isinf(size):
        return share, share
    # Rounding restores the whole counts that weights blurred.
    hits = round(share * size, 8)
    misses = round((1 - share) * size, 8)
    tail = (1 - confidence) / 2
    low = beta_quantile(tail, hits + 0.5, misses + 0.5) if hits > 0 else 0.0
    high = beta_quantile(1 - tail, hits + 0.5, misses + 0.5) if misses > 0 else 1.0
    return min(low, share), max(high, share)


def wilson(share: float, size: float, critical: float) -> tuple[float, float]:
    """Wilson's score limits."""
    pull = critical**2 / size
    centre = (share + pull / 2) / (1 + pull)
    half = math.sqrt(max(pull * share * (1 - share), 0) + pull**2 / 4) / (1 + pull)
    return centre - half, centre + half


def ratio_floor(a: float, a_low: float, b: float, b_high: float, correlation: float) -> float:
    """MOVER's lower limit of A / (A + B), from A's lower limit and B's upper one."""
    first = a_low * (2 * a - a_low)
    last = b_high * (2 * b - b_high)
    if first <= 0:
        return 0.0
    middle = a * b - correlation * (a - a_low) * (b_high - b)
    return first / max(first + middle + math.sqrt(max(middle**2 - first * last, 0)), first)
