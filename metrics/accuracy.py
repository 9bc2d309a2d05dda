"""Every accuracy and area figure of one map, as formulas over the shares of a few kinds of unit."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Array, Flags, Floats, Ints
from .design import Design
from .estimator import Estimator
from .figure import Figure
from .intervals import Formula, figures
from .kappa import kappas
from .moments import Moments, of_kinds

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


def _conditional_kappa(hit: Array, miss: Array, chance: Array, whole: Array) -> Array:
    return (hit / (hit + miss) - chance / whole) / (1 - chance / whole)


# Over the four kinds of unit that a class has: hits, commissions, omissions and the rest.
HIT, COMMISSION, OMISSION, REST = EVERY_KIND = range(4)
_BY_CLASS = {
    "users": Formula.rate([HIT], [HIT, COMMISSION]),
    "producers": Formula.rate([HIT], [HIT, OMISSION]),
    "iou": Formula.rate([HIT], [HIT, COMMISSION, OMISSION]),
    "share": Formula.rate([HIT, OMISSION], EVERY_KIND),
    "area": Formula(lambda h, c, o, r: h + o, EVERY_KIND, most=np.inf),
    "bias": Formula(lambda h, c, o, r: (c - o) / (h + o), [HIT, COMMISSION, OMISSION], -1, np.inf),
    "users_kappa": Formula(
        lambda h, c, o, r: _conditional_kappa(h, c, h + o, h + c + o + r), [HIT, COMMISSION], -np.inf
    ),
    "producers_kappa": Formula(
        lambda h, c, o, r: _conditional_kappa(h, o, h + c, h + c + o + r), [HIT, OMISSION], -np.inf
    ),
}
# A zero count hides up to about this many units.
_HIDDEN_UNITS = 2.5


def accuracy(
    estimator: Estimator,
    mapped: Ints,
    reference: Ints,
    classes: int,
    *,
    has_areas: bool = False,
    region: Flags | None = None,
    mapped_shares: Floats | None = None,
    halfway: Callable[[], None] = lambda: None,
) -> Accuracy:
    """The figures of the whole map, or of a region of it. `mapped_shares` are the classes' known ones."""
    inside = np.ones(len(mapped), bool) if region is None else region
    cells = cross_tabulate(mapped, reference, classes, estimator.weights * inside)
    cells /= cells.sum()
    moments = class_moments(estimator, mapped, reference, classes, inside, mapped_shares)
    halfway()

    cell_errors = None
    if classes <= MOST_CLASSES_WITH_CELL_ERRORS:
        cell_errors = np.zeros_like(cells)
        whole = estimator.mean(inside)
        for i, j in np.argwhere(cells):
            cell_errors[i, j] = estimator.se(
                estimator.mean((mapped == i) & (reference == j) & inside) / whole
            )

    steps = np.abs(np.subtract.outer(np.arange(classes), np.arange(classes))) / max(classes - 1, 1)
    overall = [
        *proportions(estimator, [mapped == reference], inside),
        *kappas(estimator, mapped, reference, np.array([steps == 0, 1 - steps, 1 - steps**2]), inside),
    ]
    return assembled(moments, overall, cells, cell_errors, has_areas=has_areas, is_whole=region is None)


def assembled(
    moments: Moments,
    overall: Sequence[Figure],
    cells: Floats,
    cell_errors: Floats | None,
    *,
    has_areas: bool,
    is_whole: bool,
) -> Accuracy:
    """`moments` are of each class's four kinds. `overall` has the accuracy, and kappa plain and weighted."""
    by_class = dict(zip(_BY_CLASS, figures(moments, list(_BY_CLASS.values()))))
    areas = by_class["share" if is_whole else "area"]
    agreement, kappa, linear, quadratic = overall
    quantity, exchange, shift = disagreement(cells)
    return Accuracy(
        overall_accuracy=agreement,
        kappa=kappa,
        weighted_kappa_linear=linear,
        weighted_kappa_quadratic=quadratic,
        chance_agreement=float(cells.sum(axis=1) @ cells.sum(axis=0)),
        largest_class_accuracy=max(by_class["share"], key=lambda share: share.estimate),
        quantity_disagreement=Figure(quantity),
        allocation_disagreement=Figure(exchange + shift),
        exchange=Figure(exchange),
        shift=Figure(shift),
        users_accuracy=by_class["users"],
        producers_accuracy=by_class["producers"],
        commission=[figure.complement() for figure in by_class["users"]],
        omission=[figure.complement() for figure in by_class["producers"]],
        f1=list(map(_f1, by_class["iou"])),
        iou=by_class["iou"],
        relative_bias=by_class["bias"],
        conditional_kappa=by_class["users_kappa"],
        conditional_kappa_producers=by_class["producers_kappa"],
        area_proportion=by_class["share"],
        area_ha=[area.scaled(moments.estimator.size) for area in areas] if has_areas else None,
        cell_proportions=cells,
        cell_proportions_se=cell_errors,
    )


def class_moments(
    estimator: Estimator,
    mapped: Ints,
    reference: Ints,
    classes: int,
    inside: Flags,
    mapped_shares: Floats | None,
) -> Moments:
    right = mapped == reference
    members = [(mapped, np.where(right, HIT, COMMISSION)), (reference, np.where(right, -1, OMISSION))]
    shown, hidden = mapped_strata(estimator.design, classes)
    room = None
    if mapped_shares is not None and estimator.design.stratum_classes is None:
        # The map itself says how much of a class can lie in strata where no point found it.
        flat = np.bincount(
            mapped * len(estimator.shares) + estimator.design.strata, estimator.weights, shown.size
        )
        found = flat.reshape(shown.shape)
        within = found / estimator.shares
        error = np.sqrt((within * (1 - within)).clip(0) @ (estimator.shares**2 / estimator.draws))
        spare = np.maximum(mapped_shares - found.sum(axis=1) + estimator.critical * error, 0) / _HIDDEN_UNITS
        room = np.where(
            (found == 0)[..., None] & np.isin(EVERY_KIND, [HIT, COMMISSION]), spare[:, None, None], np.inf
        )
    return of_kinds(estimator, members, np.stack([shown, shown, hidden, hidden], axis=2), inside, room)


def mapped_strata(design: Design, classes: int) -> tuple[Flags, Flags]:
    """By class and stratum: whether the map can show the class there, and whether it can show another."""
    if design.stratum_classes is None:
        anywhere = np.ones((classes, len(design.sizes)), bool)
        return anywhere, anywhere
    own = design.stratum_classes == np.arange(classes)[:, None]
    return own, ~own


def proportions(estimator: Estimator, events: Sequence[Flags], inside: Flags | None = None) -> list[Figure]:
    """The share of the population, or of the part `inside`, in which each event holds."""
    members = [(np.full(len(event), number), np.where(event, 0, -1)) for number, event in enumerate(events)]
    possible = np.ones((len(events), len(estimator.shares), 2), bool)
    return figures(of_kinds(estimator, members, possible, inside), [Formula.rate([0], [0, 1])])[0]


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
