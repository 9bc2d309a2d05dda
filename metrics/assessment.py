"""From labels or a matrix to a whole accuracy assessment."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .accuracy import Accuracy
from .arrays import Array, Flags, Floats, Ints
from .design import Design
from .estimator import Estimator
from .pairs import Pairs

RARE_CLASS_SHARE = 0.1
HEAVY_POINT_SHARE = 0.05


@dataclass(frozen=True)
class Region:
    used: int
    estimates: Accuracy


@dataclass(frozen=True)
class Assessment:
    """`estimates` follow the design. `sample_counts` are the textbook figures, with no weights."""

    classes: list[Any]
    counts: Array  # whole, unless the labels are shares
    confidence: float
    critical_value: float  # z, or t for a cluster sample
    estimates: Accuracy
    sample_counts: Accuracy
    regions: list[Region]


def assess(
    mapped: Sequence[Hashable],
    reference: Sequence[Hashable],
    *,
    areas: Mapping[Any, float] | None = None,
    strata: Sequence[Hashable] | None = None,
    unit_areas: ArrayLike | None = None,
    clusters: Sequence[Hashable] | None = None,
    confidence: float = 0.95,
) -> Assessment:
    """Assess a map from each sampled unit's map class and reference class.

    `areas` gives each stratum's area. Strata are the map classes unless `strata` says otherwise.
    Without areas, all units weigh the same.

    >>> result = assess("aabb", "abbb", areas={"a": 10, "b": 90})
    >>> result.classes, round(result.estimates.area_ha[0].estimate, 1)
    (['a', 'b'], 5.0)
    """
    if not 0 < len(mapped) == len(reference):
        raise ValueError("mapped and reference must be equally long, and not empty")
    classes: list[Any] = sorted({*mapped, *reference}, key=lambda label: (isinstance(label, str), label))
    design = Design.simple(len(mapped))
    if areas is not None:
        keys = [key for key, area in areas.items() if area > 0]
        sampled = mapped if strata is None else strata
        if set(keys) != set(sampled):
            raise ValueError(f"strata with no area, or with no units: {set(keys) ^ set(sampled)}")
        design = Design(
            _positions(sampled, keys),
            np.array([areas[key] for key in keys], float),
            stratum_classes=_positions(keys, classes) if strata is None else None,
        )
    elif strata is not None:
        raise ValueError("strata need their areas")
    design = replace(
        design,
        unit_areas=None if unit_areas is None else np.asarray(unit_areas, float),
        clusters=None if clusters is None else _positions(clusters, list(dict.fromkeys(clusters))),
    )
    columns = _positions(mapped, classes), _positions(reference, classes)
    return assess_design(design, classes, *columns, has_areas=areas is not None, confidence=confidence)


def assess_matrix(
    matrix: ArrayLike,
    *,
    areas: ArrayLike | None = None,
    classes: Sequence[Any] | None = None,
    confidence: float = 0.95,
) -> Assessment:
    """Assess a map from a matrix of counts (rows = map) and, if known, each row's mapped area.

    >>> round(assess_matrix([[735, 25], [154, 86]]).estimates.kappa.estimate, 3)
    0.399
    """
    counts = np.asarray(matrix, float)
    if counts.ndim != 2 or len(counts) != counts.shape[1] or not counts.any() or not (counts >= 0).all():
        raise ValueError("the matrix must be square, and hold counts")
    mapped, reference = np.nonzero(counts)
    design = Design.simple(len(mapped))
    if areas is not None:
        sizes = np.asarray(areas, float)
        rows, strata = np.unique(mapped, return_inverse=True)
        if len(sizes) != len(counts) or not np.array_equal(rows, np.flatnonzero(sizes > 0)):
            raise ValueError("each row with counts needs an area, and each area a row with counts")
        design = Design(strata, sizes[rows], stratum_classes=rows)
    design = replace(design, repeats=counts[mapped, reference])
    names = list(range(1, len(counts) + 1) if classes is None else classes)
    return assess_design(design, names, mapped, reference, has_areas=areas is not None, confidence=confidence)


def assess_design(
    design: Design,
    classes: list[Any],
    mapped: Ints,
    reference: Ints,
    *,
    has_areas: bool,
    regions: Ints | None = None,
    inside: Flags | None = None,
    mapped_shares: Floats | None = None,
    levels: Floats | None = None,
    confidence: float = 0.95,
    step: Callable[[float], None] = lambda _: None,
) -> Assessment:
    """Assess units whose classes are given as positions in `classes` or in `levels`, and regions from 0.

    Units that are not `inside` lie on ground that is not assessed. They score zero, and are not counted.
    `step` is told the share of the work that is done, and may raise to stop it.
    """
    inside = np.ones(len(mapped), bool) if inside is None else inside
    step(0)
    design, members = design.merged(
        mapped, reference, inside.astype(int), *([] if regions is None else [regions])
    )
    pairs = Pairs(mapped, reference, len(classes), levels)[members]
    inside = inside[members]
    weighted = Estimator(design, confidence)
    whole = None if inside.all() and not design.estimated_sizes else inside
    counted, cells = design.unweighted(inside).merged(pairs.mapped[inside], pairs.reference[inside])
    step(0)
    count = 0 if regions is None else int(regions.max()) + 1
    estimates = pairs.accuracy(
        weighted, has_areas=has_areas, region=whole, mapped_shares=mapped_shares, halfway=lambda: step(0)
    )
    step(1 / (count + 2))
    sample_counts = pairs[inside][cells].accuracy(
        Estimator(counted, confidence), halfway=lambda: step(1 / (count + 2))
    )
    by_region = []
    for number in range(count):
        step((number + 2) / (count + 2))
        part = (np.asarray(regions)[members] == number) & inside
        own, units = design.for_domain(part, pairs.mapped, pairs.reference)
        estimator = Estimator(own, confidence)
        figures = pairs[units].accuracy(estimator, has_areas=has_areas, region=part[units])
        by_region.append(Region(int(estimator.counts @ part[units]), figures))
    counts = pairs.matrix(design.counts() * inside)
    counts = np.rint(counts).astype(int) if levels is None else counts
    return Assessment(classes, counts, confidence, weighted.critical, estimates, sample_counts, by_region)


def heavy_omissions(design: Design, mapped: Ints, reference: Ints, inside: Flags) -> Flags:
    """Units that the map missed and that each carry a large part of a rare class's area.

    One wrong label among them moves that area a long way.
    """
    weights = design.unit_weights() * inside
    areas = np.bincount(reference, weights * design.counts())
    rare = areas < RARE_CLASS_SHARE * areas.sum()
    return (
        inside & (mapped != reference) & rare[reference] & (weights >= HEAVY_POINT_SHARE * areas[reference])
    )


def _positions(values: Sequence[Hashable], order: Sequence[Hashable]) -> Ints:
    position = {key: i for i, key in enumerate(order)}
    return np.array([position[value] for value in values], np.int64)
