"""How many points a target precision takes, and the precision that a number of points gives."""

from __future__ import annotations

import math

import numpy as np

from .allocation import neyman_weights
from .arrays import Floats, Ints
from .distributions import z_value


def nearest_whole(size: float) -> int:
    return max(math.floor(size + 0.5), 1)


def binomial_size(
    proportion: float, margin: float, confidence: float, population: int | None = None
) -> float:
    """n = z² p (1 - p) / E², and for a finite population n / (1 + (n - 1) / N).

    >>> nearest_whole(binomial_size(0.85, 0.05, 0.95)), nearest_whole(binomial_size(0.5, 0.05, 0.95, 716))
    (196, 250)
    """
    size = z_value(confidence) ** 2 * proportion * (1 - proportion) / margin**2
    return size / (1 + (size - 1) / population) if population else size


def binomial_margin(proportion: float, size: int, confidence: float, population: int | None = None) -> float:
    """The inverse of binomial_size."""
    unsampled = (population - size) / max(population - 1, 1) if population else 1
    return z_value(confidence) * math.sqrt(proportion * (1 - proportion) / size * unsampled)


def simultaneous_confidence(confidence: float, classes: int) -> float:
    """The level for each class at which all hold together. It turns the binomial size into Tortora's."""
    return 1 - (1 - confidence) / classes


def stratified_size(weights: Floats, proportions: Floats, standard_error: float) -> float:
    """n = (sum of W S / SE)², equation 13 of Olofsson et al. (2014)."""
    return float(neyman_weights(weights, proportions).sum() / standard_error) ** 2


def expected_se(weights: Floats, proportions: Floats, points: Ints, pixels: Ints) -> float:
    """The standard error of a stratified proportion. NaN if a stratum has too few points to tell."""
    sampled = points < pixels
    if (points[sampled] < 2).any():
        return math.nan
    spreads = neyman_weights(weights, proportions)[sampled]
    return math.sqrt(np.sum(spreads**2 / (points[sampled] - 1)))


def class_proportions(weights: Floats, target: int, users: float, producers: float) -> Floats:
    """The share of each stratum that is truly the target class, with its omissions spread evenly."""
    omitted = weights[target] * users * (1 / producers - 1)
    proportions = np.full(len(weights), min(omitted / max(1 - weights[target], 1e-12), 1.0))
    proportions[target] = users
    return proportions
