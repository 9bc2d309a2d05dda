"""How far the points that have no label could move an estimate."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .accuracy import Accuracy
from .arrays import Flags, Floats, Ints
from .design import Design
from .figure import Figure


@dataclass(frozen=True)
class Reach:
    """`least` and `most` are the estimate if they all fell one way. `low` and `high` add sampling error."""

    least: float
    most: float
    low: float
    high: float


@dataclass(frozen=True)
class Bounds:
    points: int
    overall_accuracy: Reach
    area_proportion: list[Reach]


def missing_bounds(
    design: Design,
    mapped: Ints,
    reference: Ints,
    inside: Flags,
    missing: Floats,
    strays: int,
    estimates: Accuracy,
) -> Bounds:
    """`missing` are by stratum. The stratum of the `strays` is unknown, so each allows for them all."""
    weights = design.unit_weights() * inside
    weights /= weights.sum()
    used = np.bincount(design.strata, inside)
    known = weights * (used / np.maximum(used + missing + strays, 1))[design.strata]
    unknown = 1 - float(known.sum())

    def reach(least: float, figure: Figure) -> Reach:
        most = least + unknown
        low = least - (figure.estimate - figure.low)
        high = most + (figure.high - figure.estimate)
        return Reach(least, most, float(np.clip(low, 0, 1)), float(np.clip(high, 0, 1)))

    shares = np.bincount(reference, known, len(estimates.area_proportion)).tolist()
    return Bounds(
        int(missing.sum()) + strays,
        reach(float(known @ (mapped == reference)), estimates.overall_accuracy),
        list(map(reach, shares, estimates.area_proportion)),
    )
