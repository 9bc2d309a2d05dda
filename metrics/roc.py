"""The receiver operating characteristic of a score."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, Floats, Ints
from .distributions import z_value
from .figure import Figure


@dataclass(frozen=True)
class Roc:
    """A score at or above `threshold` predicts presence. That threshold maximises Youden's J."""

    auc: Figure
    threshold: float
    sensitivity: float
    specificity: float
    false_positive_rate: Floats
    true_positive_rate: Floats


def roc(presence: ArrayLike, absence: ArrayLike, *, confidence: float = 0.95) -> Roc:
    """The curve, and the AUC with DeLong's interval. A tie counts a half.

    >>> roc([3, 2], [2, 1]).auc.estimate
    0.875
    """
    levels = np.unique(np.asarray(presence, float))
    absences = np.bincount(score_bins(levels, np.asarray(absence, float)), minlength=2 * len(levels) + 1)
    return roc_from_bins(presence, absences, sampled=True, confidence=confidence)


def score_bins(levels: Floats, scores: Array) -> Ints:
    """Bin 2i + 1 holds the scores equal to levels[i], and bin 2i those between it and the one before."""
    above = np.searchsorted(levels, scores)
    return 2 * above + (levels[np.minimum(above, len(levels) - 1)] == scores)


def roc_from_bins(presence: ArrayLike, absences: Array, *, sampled: bool, confidence: float = 0.95) -> Roc:
    """`absences` is the count or area in each of the score_bins of the distinct presence scores.

    A whole map as background is not `sampled`, and adds no variance.
    """
    levels, counts = np.unique(np.asarray(presence, float), return_counts=True)
    presences = np.zeros(len(absences))
    presences[1::2] = counts
    positive = presences / presences.sum()
    negative = absences / absences.sum()
    outranked = np.cumsum(negative) - negative / 2
    outranking = 1 - np.cumsum(positive) + positive / 2
    auc = float(positive @ outranked)

    def variance(shares: Floats, placements: Floats, size: float) -> float:
        return float(shares @ (placements - auc) ** 2) / (size - 1) if size > 1 else math.nan

    total = variance(positive, outranked, presences.sum())
    total += variance(negative, outranking, absences.sum()) if sampled else 0
    true_rate, false_rate = (np.append(np.cumsum(side[::-1])[::-1], 0) for side in (positive, negative))
    best = int(np.argmax((true_rate - false_rate)[1:-1:2]))
    return Roc(
        Figure.symmetric(auc, math.sqrt(total), z_value(confidence), 0.0, 1.0),
        float(levels[best]),
        float(true_rate[2 * best + 1]),
        float(1 - false_rate[2 * best + 1]),
        false_rate[::-1],
        true_rate[::-1],
    )
