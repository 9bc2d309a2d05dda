"""Every accuracy and area figure of one map, as formulas over the estimator."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Flags, Floats, Ints
from .estimator import Estimator
from .figure import Figure
from .linear import Linear

# There is a standard error for each cell, so their cost grows with the square of the classes.
MOST_CLASSES_WITH_CELL_ERRORS = 20


@dataclass(frozen=True)
class Accuracy:
    """Lists follow the classes. Matrices are rows = map, columns = reference."""

    overall_accuracy: Figure
    kappa: Figure
    weighted_kappa_linear: Figure
    weighted_kappa_quadratic: Figure
    chance_agreement: float
    largest_class_accuracy: Figure
    quantity_disagreement: Figure
    allocation_disagreement: Figure
    exchange: Figure
    shift: Figure
    users_accuracy: list[Figure]
    producers_accuracy: list[Figure]
    commission: list[Figure]
    omission: list[Figure]
    f1: list[Figure]
    iou: list[Figure]
    relative_bias: list[Figure]  # how much more of the class the map shows than there is
    conditional_kappa: list[Figure]
    conditional_kappa_producers: list[Figure]
    area_proportion: list[Figure]
    area_ha: list[Figure] | None
    cell_proportions: Floats
    cell_proportions_se: Floats | None


@dataclass(frozen=True)
class Outcomes:
    """The three ways in which a unit can involve a class."""

    hit: Linear
    commission: Linear
    omission: Linear

    def users(self) -> Linear:
        return self.hit / (self.hit + self.commission)

    def producers(self) -> Linear:
        return self.hit / (self.hit + self.omission)

    def f1(self) -> Linear:
        twice = self.hit + self.hit
        return twice / (twice + self.commission + self.omission)


def outcomes(estimator: Estimator, mapped: Flags, true: Flags, own_strata: Flags | None = None) -> Outcomes:
    """`own_strata` make up the mapped class, if any do: hits occur only there, omissions only elsewhere."""
    return Outcomes(
        estimator.mean(mapped & true, strata=own_strata),
        estimator.mean(mapped & ~true, strata=own_strata),
        estimator.mean(~mapped & true, strata=None if own_strata is None else ~own_strata),
    )


def accuracy(
    estimator: Estimator,
    mapped: Ints,
    reference: Ints,
    classes: int,
    *,
    has_areas: bool = False,
    region: Flags | None = None,
) -> Accuracy:
    """The figures of the whole map, or of a region of it."""
    inside = np.ones(len(mapped), bool) if region is None else region
    whole = estimator.mean(inside)
    cells = cross_tabulate(mapped, reference, classes, estimator.weights * inside) / whole.value

    def portion(event: Flags) -> Figure:
        if region is None:
            return estimator.proportion(estimator.mean(event))
        return estimator.rate(estimator.mean(event & inside), estimator.mean(~event & inside))

    def conditional_kappa(rate: Linear, chance: Linear) -> Figure:
        return estimator.figure((rate - chance / whole) / (1 - chance / whole), most=1.0)

    users = []
    producers = []
    ious = []
    biases = []
    users_kappas = []
    producers_kappas = []
    areas = []
    stratum_classes = estimator.design.stratum_classes
    for k in range(classes):
        own_strata = None if stratum_classes is None else stratum_classes == k
        one = outcomes(estimator, (mapped == k) & inside, (reference == k) & inside, own_strata)
        users.append(estimator.rate(one.hit, one.commission))
        producers.append(estimator.rate(one.hit, one.omission))
        ious.append(estimator.rate(one.hit, one.commission + one.omission))
        biases.append(
            estimator.figure((one.commission - one.omission) / (one.hit + one.omission), least=-1.0)
        )
        users_kappas.append(conditional_kappa(one.users(), one.hit + one.omission))
        producers_kappas.append(conditional_kappa(one.producers(), one.hit + one.commission))
        areas.append(estimator.proportion(one.hit + one.omission))
    shares = areas if region is None else [portion(reference == k) for k in range(classes)]

    cell_errors = None
    if classes <= MOST_CLASSES_WITH_CELL_ERRORS:
        cell_errors = np.zeros_like(cells)
        for i, j in np.argwhere(cells):
            cell_errors[i, j] = estimator.se(
                estimator.mean((mapped == i) & (reference == j) & inside) / whole
            )

    steps = np.abs(np.subtract.outer(np.arange(classes), np.arange(classes))) / max(classes - 1, 1)
    quantity, exchange, shift = disagreement(cells)
    return Accuracy(
        overall_accuracy=portion(mapped == reference),
        kappa=kappa(estimator, mapped, reference, np.eye(classes), region),
        weighted_kappa_linear=kappa(estimator, mapped, reference, 1 - steps, region),
        weighted_kappa_quadratic=kappa(estimator, mapped, reference, 1 - steps**2, region),
        chance_agreement=float(cells.sum(axis=1) @ cells.sum(axis=0)),
        largest_class_accuracy=max(shares, key=lambda share: share.estimate),
        quantity_disagreement=Figure(quantity),
        allocation_disagreement=Figure(exchange + shift),
        exchange=Figure(exchange),
        shift=Figure(shift),
        users_accuracy=users,
        producers_accuracy=producers,
        commission=[figure.complement() for figure in users],
        omission=[figure.complement() for figure in producers],
        f1=[_f1(iou) for iou in ious],
        iou=ious,
        relative_bias=biases,
        conditional_kappa=users_kappas,
        conditional_kappa_producers=producers_kappas,
        area_proportion=shares,
        area_ha=[area.scaled(estimator.size) for area in areas] if has_areas else None,
        cell_proportions=cells,
        cell_proportions_se=cell_errors,
    )


def kappa(
    estimator: Estimator, mapped: Ints, reference: Ints, agreement: Floats, region: Flags | None = None
) -> Figure:
    """(Po - Pe) / (1 - Pe), where `agreement` is the credit that each cell of the matrix gets."""
    inside = np.ones(len(mapped), bool) if region is None else region
    whole = estimator.mean(inside)
    rows, columns = (
        np.bincount(side, estimator.weights * inside, len(agreement)) / whole.value
        for side in (mapped, reference)
    )
    observed = estimator.mean(agreement[mapped, reference] * inside) / whole
    # Chance agreement is a product of two shares, and each brings its own score.
    pulls = estimator.mean(((agreement @ columns)[mapped] + (rows @ agreement)[reference]) * inside) / whole
    chance = Linear(float(rows @ agreement @ columns), pulls.scores, estimator.everywhere)
    return estimator.figure((observed - chance) / (1 - chance), most=1.0)


def cross_tabulate(rows: Ints, columns: Ints, size: int, weights: Floats) -> Floats:
    return np.bincount(rows * size + columns, weights, size * size).astype(float).reshape(size, size)


def disagreement(cells: Floats) -> tuple[float, float, float]:
    """Pontius's quantity, exchange and shift, which add up to the share of errors.

    >>> [round(part, 3) for part in disagreement(np.array([[0.735, 0.025], [0.154, 0.086]]))]
    [0.129, 0.05, 0.0]
    """
    errors = cells - np.diag(np.diag(cells))
    quantity = float(np.abs(errors.sum(axis=1) - errors.sum(axis=0)).sum() / 2)
    exchange = float(np.minimum(errors, errors.T).sum())
    return quantity, exchange, max(float(errors.sum()) - quantity - exchange, 0.0)


def _f1(iou: Figure) -> Figure:
    """F1 = 2J / (1 + J) rises with J, so J's limits carry over."""
    estimate, low, high = (2 * j / (1 + j) for j in (iou.estimate, iou.low, iou.high))
    return Figure(estimate, iou.se * 2 / (1 + iou.estimate) ** 2, low, high)
