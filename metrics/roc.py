"""The receiver operating characteristic of a score."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, Floats, Ints
from .design import Design
from .estimator import Estimator
from .figure import Figure
from .intervals import Formula, figures
from .moments import of_numbers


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
    """The curve, and the AUC with DeLong's standard error. A tie counts a half.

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
    auc = min(float(positive @ outranked), 1.0)

    sides = [(presences, outranked), *([(absences, outranking)] if sampled else [])]
    true_rate, false_rate = (np.append(np.cumsum(side[::-1])[::-1], 0) for side in (positive, negative))
    best = int(np.argmax((true_rate - false_rate)[1:-1:2]))
    return Roc(
        _with_limits(auc, sides, confidence),
        float(levels[best]),
        float(true_rate[2 * best + 1]),
        float(1 - false_rate[2 * best + 1]),
        false_rate[::-1],
        true_rate[::-1],
    )


def _with_limits(auc: float, sides: list[tuple[Array, Floats]], confidence: float) -> Figure:
    """Each side's counts, and the placements whose mean is the AUC. Their errors add, as two strata's do."""
    counts, placements = (np.concatenate([side[part][side[0] > 0] for side in sides]) for part in (0, 1))
    strata = np.repeat(np.arange(len(sides)), [np.count_nonzero(side[0]) for side in sides])
    estimator = Estimator(Design(strata, np.ones(len(sides)), repeats=counts.astype(float)), confidence)
    values = np.column_stack([placements, np.ones(len(strata))])
    # An unseen point is put halfway to the bottom of the ranking, or to its top.
    extremes = np.array([[auc / 2, 1], [(1 + auc) / 2, 1]])
    moments = of_numbers(estimator, values[None], extremes[None, :, None])
    ((figure,),) = figures(moments, [Formula(lambda mean, _: auc + len(sides) * (mean - auc), [1])])
    return (
        Figure(auc)
        if estimator.lonely.any()
        else replace(figure, estimate=auc, low=min(figure.low, auc), high=max(figure.high, auc))
    )
