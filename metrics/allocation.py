"""Sharing a sample among strata."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, Ints

_PRECISION = 1e-14


def customary_minimum(classes: int) -> int:
    """Congalton's rule for the points that a class needs."""
    return 50 if classes <= 12 else 75


def affordable_minimum(size: int, areas: Floats, pixels: Ints) -> int:
    """The customary minimum, lowered until the largest class keeps half of its share of the points.

    >>> affordable_minimum(500, np.array([85.0] + [0.5] * 30), np.full(31, 10_000))
    9
    """
    quotas = size * areas / areas.sum() / 2
    floors = np.arange(1, customary_minimum(len(areas)) + 1)
    needs = np.minimum(np.maximum(floors[:, None], quotas), pixels).sum(axis=1)
    return int(floors[needs <= size].max(initial=1))


def apportion(size: int, weights: ArrayLike, *, least: ArrayLike = 0, most: ArrayLike = np.inf) -> Ints:
    """Share `size` in proportion to `weights`, within bounds, by largest remainder.

    What one stratum cannot take goes to the others. Where the bounds cannot add up to `size`, they win.

    >>> apportion(641, [0.02, 0.015, 0.32, 0.645], least=50).tolist()
    [50, 50, 179, 362]
    """
    shares = np.asarray(weights, float)
    shares = np.maximum(shares / (shares.sum() or 1), 1e-18)
    ceiling = np.broadcast_to(np.asarray(most, float), shares.shape)
    floor = np.minimum(np.asarray(least, float), ceiling)
    size = int(np.clip(size, floor.sum(), ceiling.sum()))
    # The scale of the quotas may lie anywhere over many powers of ten.
    low = 1e-9
    high = max(size / shares.min(), low)
    while high - low > _PRECISION * high:
        middle = (low * high) ** 0.5
        is_short = np.minimum(np.maximum(middle * shares, floor), ceiling).sum() < size
        low, high = (middle, high) if is_short else (low, middle)
    quotas = np.round(np.clip(high * shares, floor, ceiling), 7)
    whole = np.floor(quotas).astype(np.int64)
    whole[np.argsort(whole - quotas, kind="stable")[: size - whole.sum()]] += 1
    return whole


def neyman_weights(areas: Floats, proportions: Floats) -> Floats:
    """Area times standard deviation: the allocation that estimates a proportion most precisely."""
    return areas * np.sqrt(proportions * (1 - proportions))
