"""The variances and skews of a few weighted means, for many items at once, such as every class of a map.

Their cost grows with the units and with items times strata, never with items times units.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .arrays import Flags, Floats, Ints
from .estimator import Estimator

# An unseen unit weighs as one of this many more than its stratum has, which matches Jeffreys's limits.
_EXTRA_UNITS = 1.5


class Entries(NamedTuple):
    """A sparse table: each of these units has that value of that variable, for that item."""

    items: Ints
    units: Ints
    variables: Ints
    values: Floats


@dataclass(frozen=True)
class Moments:
    """Arrays are by item first, and by variable last. `second` and `third` take units to be independent."""

    estimator: Estimator
    shares: Floats
    centres: Floats  # the means by stratum
    second: Floats
    third: Floats
    pushes: Floats  # what one more unit, of each extreme sort, would add to the shares
    entries: Entries
    inside: Flags | None = (
        None  # for kinds: the units that are of the last kind unless an entry says otherwise
    )
    squares: Floats | None = None  # for kinds: the sum of squared weights
    possible: Flags | None = None  # for kinds: by stratum


def of_kinds(
    estimator: Estimator,
    members: Sequence[tuple[Ints, Ints]],
    possible: Flags,
    inside: Flags | None = None,
    room: Floats | None = None,
) -> Moments:
    """The shares of kinds of unit that exclude each other.

    Each of the `members` gives every unit an item and its kind there, or a kind of -1. In its other items, a
    unit that is `inside` is of the last kind. `possible` says by item and stratum which kinds could occur.
    `room` caps, in the same shape, the weight of a unit that the sample missed.
    """
    strata = estimator.design.strata
    inside = np.ones(len(strata), bool) if inside is None else inside
    count, _, width = shape = possible.shape
    rows = [np.flatnonzero(inside & (kinds >= 0)) for _, kinds in members]
    units = np.concatenate(rows)
    items, kinds = (
        np.concatenate([pair[side][some] for pair, some in zip(members, rows)]) for side in (0, 1)
    )
    cells = (items * shape[1] + strata[units]) * width + kinds

    def sums(by_unit: Floats) -> Floats:
        """With one more kind, for the units outside."""
        listed = np.bincount(cells, by_unit[units], possible.size).reshape(shape).astype(float)
        listed[..., -1] = estimator.by_stratum(by_unit * inside) - listed.sum(axis=2)
        outside = np.broadcast_to(estimator.by_stratum(by_unit * ~inside)[:, None], (*shape[:2], 1))
        return np.concatenate([listed, outside], axis=2)

    # Counts are exact, so they clear what subtracting leaves of a kind that has no unit.
    present = sums(estimator.counts) > 0.5e-9
    weights, squares, cubes = (sums(power) * present for power in estimator.weight_powers())
    shares = weights[..., :-1].sum(axis=1)
    centres = estimator.centres(weights[..., :-1])
    corners = np.eye(width + 1, width)
    second = np.zeros((count, width, width))
    third = np.zeros((count, width, width, width))
    for kind in np.flatnonzero(present.any(axis=(0, 1))):
        more = _central(corners[kind] - centres, squares[..., kind] * estimator.factors, cubes[..., kind])
        second += more[0]
        third += more[1]
    if estimator.design.estimated_sizes:
        totals = weights[..., :-1] * np.sqrt(estimator.factors / estimator.draws * ~estimator.lonely)[:, None]
        second = np.einsum("ihk,h,kl->ikl", squares[..., :-1], estimator.factors, np.eye(width))
        second -= totals.transpose(0, 2, 1) @ totals

    possible = possible | present[..., :-1]
    heft = np.concatenate([possible, present[..., -1:]], axis=2) * unseen_weights(estimator)[:, None]
    if room is not None:
        heft[..., :-1] = np.minimum(heft[..., :-1], room)
    best = np.argmax(heft * (1 - weights / estimator.shares[:, None]), axis=1)
    every = np.arange(count)[:, None]
    pushes = heft[every, best, np.arange(width + 1), None] * (corners - centres[every, best])
    entries = Entries(items, units, kinds, np.ones(len(units)))
    kish = (squares[..., :-1] * estimator.unsampled[:, None]).sum(axis=1)
    return Moments(estimator, shares, centres, second, third, pushes, entries, inside, kish, possible)


def of_numbers(estimator: Estimator, values: Floats, extremes: Floats) -> Moments:
    """The means of numeric variables. `values` are by item and unit.

    `extremes` are by item, sort and stratum: the values of units that the stratum could hold.
    """
    strata = estimator.design.strata
    count, _, width = values.shape
    weights, squares, cubes = estimator.weight_powers()
    totals = np.array([[estimator.by_stratum(weights * column) for column in item.T] for item in values])
    totals = totals.transpose(0, 2, 1)
    centres = estimator.centres(totals)
    residuals = np.array([[estimator.residuals(column) for column in item.T] for item in values])
    second, third = _central(residuals.transpose(0, 2, 1), squares * estimator.factors[strata], cubes)
    pushes = (unseen_weights(estimator)[:, None] * (extremes - centres[:, None])).reshape(count, -1, width)
    places = (
        np.indices(values.shape).reshape(3, -1) if estimator.clusters is not None else np.zeros((3, 0), int)
    )
    entries = Entries(places[0], places[1], places[2], values.ravel()[: places.shape[1]])
    return Moments(estimator, totals.sum(axis=1), centres, second, third, pushes, entries)


def unseen_weights(estimator: Estimator) -> Floats:
    """By stratum: the weight of a unit that the sample might have drawn."""
    weights, squares, _ = map(estimator.by_stratum, estimator.weight_powers())
    return estimator.unsampled * weights / (weights**2 / squares + _EXTRA_UNITS)


def _central(gaps: Floats, squares: Floats, cubes: Floats) -> tuple[Floats, Floats]:
    """Σ w² e e and Σ w³ e e e, over the middle axis of the `gaps` from the mean."""
    across = gaps.transpose(0, 2, 1)
    skewed = across * cubes[..., None, :]
    third = np.stack([(skewed * across[:, k : k + 1]) @ gaps for k in range(gaps.shape[2])], axis=1)
    return (across * squares[..., None, :]) @ gaps, third
