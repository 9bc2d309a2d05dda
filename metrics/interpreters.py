"""How well interpreters agree, and what most of them say."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from .accuracy import cross_tabulate, kappa
from .arrays import Ints
from .design import Design
from .estimator import Estimator
from .figure import Figure

NO_VOTE = -1
TIE = -2


@dataclass(frozen=True)
class Agreement:
    """Over the `points` that at least two labelled. `counts` are pairs of labels."""

    points: int
    agreement: Figure
    kappa: Figure
    counts: Ints


def agreement(votes: Ints, classes: int, confidence: float = 0.95) -> Agreement:
    """Cohen's kappa for two interpreters, and Fleiss's for more. Rows are points; columns, people.

    >>> agreement(np.array([[0, 0], [1, 1], [0, 1], [1, -1]]), 2).points
    3
    """
    voters = (votes >= 0).sum(axis=1)
    if not (voters > 1).any():
        return Agreement(0, Figure(), Figure(), np.zeros((classes, classes), np.int64))
    pairs = [(0, 1)] if votes.shape[1] == 2 else list(permutations(range(votes.shape[1]), 2))
    both = [np.flatnonzero((votes[:, a] >= 0) & (votes[:, b] >= 0)) for a, b in pairs]
    points = np.concatenate(both)
    first, second = (
        np.concatenate([votes[rows, pair[side]] for rows, pair in zip(both, pairs)]) for side in (0, 1)
    )
    design = Design.simple(len(points))
    if len(pairs) > 1:
        # Each point weighs the same, however many pairs it has.
        design = Design(design.strata, design.sizes, 1 / (voters * (voters - 1))[points], points)
    design, members = design.merged(first, second)
    estimator = Estimator(design, confidence)
    same = estimator.proportion(estimator.mean((first == second)[members]))
    counts = cross_tabulate(first, second, classes, np.ones(len(points))).astype(np.int64)
    return Agreement(
        int((voters > 1).sum()),
        same,
        kappa(estimator, first[members], second[members], np.eye(classes)),
        counts,
    )


def majority(votes: Ints) -> Ints:
    """The commonest vote in each row: NO_VOTE where there is none, or TIE.

    >>> majority(np.array([[2, 2, 0], [0, 1, -1], [-1, -1, -1]])).tolist()
    [2, -2, -1]
    """
    support = np.column_stack([(votes == column[:, None]).sum(axis=1) * (column >= 0) for column in votes.T])
    most = support.max(axis=1)
    winners = votes[np.arange(len(votes)), support.argmax(axis=1)]
    return np.where((most > 0) & ((support == most[:, None]).sum(axis=1) > most), TIE, winners)
