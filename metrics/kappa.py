"""Kappa, plain or weighted."""

from __future__ import annotations

import numpy as np

from .arrays import Array, Flags, Floats, Ints
from .design import Design
from .estimator import Estimator
from .figure import Figure
from .intervals import Formula, figures
from .moments import of_numbers


def kappas(
    estimator: Estimator, mapped: Ints, reference: Ints, credits: Floats, inside: Flags
) -> list[Figure]:
    """(Po - Pe) / (1 - Pe), for each table of the `credits` that the cells of the matrix get."""
    weights = estimator.weights * inside
    rows, columns = (
        np.bincount(side, weights, credits.shape[1]) / weights.sum() for side in (mapped, reference)
    )
    # Chance agreement is a product of two shares, and a cell pulls on each.
    pulls = (credits @ columns)[:, :, None] + (rows @ credits)[:, None, :]
    chance = credits @ columns @ rows
    cells = np.stack([credits, pulls, np.ones_like(pulls)], axis=3)
    values = cells[:, mapped, reference] * inside[:, None]
    shortfall = (1 - values[..., 0] @ weights / weights.sum()) / np.maximum(1 - chance, 1e-12)
    # The least bit of pull settles ties between cells.
    scores = credits - np.maximum(shortfall, 1e-3)[:, None, None] * pulls
    extremes = [_best_cells(sign * scores, cells, rows > 0, estimator.design) for sign in (1, -1)]
    return figures(of_numbers(estimator, values, np.stack(extremes, axis=1)), [kappa_formula(chance)])[0]


def kappa_formula(chance: Floats) -> Formula:
    """Over the means of credit, pull and one. Near its estimate, chance agreement is linear in the pull."""

    def value(credit: Array, pull: Array, whole: Array) -> Array:
        room = whole * (1 + chance[:, None]) - pull
        return 1 - (whole - credit) / np.where(chance[:, None] < 1 - 1e-12, room, np.nan)

    return Formula(value, [2], least=-np.inf)


def _best_cells(scores: Floats, cells: Floats, is_mapped: Flags, design: Design) -> Floats:
    """By table and stratum, the cell with the highest score among those that the stratum can hold."""
    tables = np.arange(len(scores))[:, None]
    rows = (
        np.where(is_mapped, scores.max(axis=2), -np.inf)
        .argmax(axis=1)[:, None]
        .repeat(len(design.sizes), axis=1)
    )
    if design.stratum_classes is not None:
        rows = np.where(design.stratum_classes >= 0, design.stratum_classes, rows)
    return cells[tables, rows, scores.argmax(axis=2)[tables, rows]]
