"""The ground that each point stands for."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...geodata.labels import Label
from ...metrics.arrays import Ints, renumber
from ...metrics.design import Design
from ...metrics.summary import DesignSummary
from .designs import Clues, bare_points, find_strata
from .inspection import OF_RANDOMNESS, Inspection, Missing
from .pointreader import PointReader
from .strata import Strata, sampled_design


class Weighed(NamedTuple):
    """The design's units are the points that are used, and then those on ground that is not assessed."""

    design: Design
    summary: DesignSummary
    keys: list[Label]  # of the strata
    strata: Strata
    missing: Missing

    def padded(self, numbers: Ints) -> Ints:
        """From the points that are used to all the units."""
        return np.pad(numbers, (0, len(self.design.strata) - len(numbers)))


def weigh(clues: Clues, reader: PointReader, inspection: Inspection, polygons: Ints | None = None) -> Weighed:
    """Checks the sample first. `polygons` are the clusters, if the points are the pixels of some."""
    clusters = reader.clusters(clues.strata if clues.is_stratified else None)
    clusters = polygons if clusters is None else clusters
    checks = [*inspection.checks(clues, clusters), *reader.checks]
    by_count = any(check.passed is False for check in checks if check.name in OF_RANDOMNESS)
    strata = bare_points(clues) if by_count else find_strata(clues)
    clues.sieve.drop("no_stratum", strata.labels.blank())
    reader.refuse_if_empty()
    kept = clues.kept
    labels = strata.labels
    outside = clues.sieve.dropped_as("no_reference") | (clues.beyond_map & strata.exceed_map)
    outside &= ~labels.blank() & strata.summary.speaks_of_map
    # Points outside need no label, so they are thinned as those inside were by the labels that are missing.
    numbers = labels.numbered() + 1
    inside = np.bincount(numbers, ~outside & ~clues.beyond_map)
    answered = np.where(inside > 0, np.bincount(numbers, kept) / np.maximum(inside, 1), 1)[numbers]
    units = np.concatenate([np.flatnonzero(kept), np.flatnonzero(outside & (answered > 0))])
    repeats = None if clues.sieve.repeats is None else clues.sieve.repeats[units].astype(float)
    design, summary, keys = sampled_design(
        strata,
        labels[units],
        reader.legend,
        sampled_area_only=clues.request.sampled_area_only,
        repeats=repeats,
    )
    measured = None if by_count else reader.unit_areas(units)
    areas, in_hectares = measured or (np.ones(len(units)), False)
    summary = replace(summary, unequal_pixels=bool(np.ptp(areas) > 0))
    design = replace(
        design,
        unit_areas=areas,
        repeats=repeats,
        clusters=None if clusters is None else renumber(clusters[units]),
    )
    if summary.area_method == "pixels" and (in_hectares or summary.unequal_pixels):
        design = replace(design.with_pixel_counts(), estimated_sizes=summary.unequal_pixels)
        sized = [replace(row, size=float(size)) for row, size in zip(summary.strata, design.sizes)]
        unsampled = [replace(row, size=row.size * float(areas.mean())) for row in summary.unsampled]
        summary = replace(
            summary, area_method="counted" if in_hectares else "shares", strata=sized, unsampled=unsampled
        )
    design = replace(design, unit_areas=areas * np.where(kept, 1, answered)[units])
    weights = design.unit_weights()
    summary = replace(
        summary,
        clusters=None if clusters is None else len(np.unique(clusters[kept])),
        assessed_share=1 - float(weights[~kept[units]].sum() / weights.sum()),
        checks=checks,
    )
    missing = inspection.missing(labels, keys, by_draw=labels is clues.strata)
    return Weighed(design, summary, keys, strata, missing)
