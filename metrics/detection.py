"""The chance that a scar is detected, against its size."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Flags, Floats

_LEAST_OF_EACH = 5
_STEPS = 30
# Keeps the slope finite where size alone parts the detected from the missed.
_RIDGE = 1e-3


@dataclass(frozen=True)
class Detection:
    """The log odds of detection are intercept + slope × log10(hectares)."""

    intercept: float
    slope: float
    smallest_ha: float
    largest_ha: float
    even_odds_ha: float | None  # None where that lies beyond the scars' sizes

    def chance(self, hectares: Floats) -> Floats:
        return 1 / (1 + np.exp(-self.intercept - self.slope * np.log10(hectares)))


def detection_by_size(hectares: Floats, detected: Flags) -> Detection | None:
    """A logistic regression. None with too few scars of either fate, or with all of one size."""
    if min(detected.sum(), (~detected).sum()) < _LEAST_OF_EACH or hectares.max() < 2 * hectares.min():
        return None
    sizes = np.column_stack([np.ones(len(hectares)), np.log10(hectares)])
    terms = np.zeros(2)
    for _ in range(_STEPS):
        chances = 1 / (1 + np.exp(-np.clip(sizes @ terms, -30, 30)))
        curvature = (sizes.T * chances * (1 - chances)) @ sizes + _RIDGE * np.eye(2)
        step = np.linalg.solve(curvature, sizes.T @ (detected - chances) - _RIDGE * terms)
        terms += step
        if np.abs(step).max() < 1e-9:
            break
    intercept, slope = terms.tolist()
    is_reached = slope > 0 and sizes[:, 1].min() <= -intercept / slope <= sizes[:, 1].max()
    even = 10 ** (-intercept / slope) if is_reached else None
    return Detection(intercept, slope, float(hectares.min()), float(hectares.max()), even)
