"""From a table of labelled points to the arrays and the design that the estimator takes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ...geodata.labels import Label, Labels, in_order, refuse_too_many
from ...geodata.legend import Legend
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.sieve import Sieve
from ...geodata.tables.table import Table
from ...metrics.arrays import Flags, Ints
from ...metrics.design import Design
from ...metrics.summary import DesignSummary
from ..labels import schema
from ..labels.matching import REST, ClassColumn, Matcher
from .designs import Clues, bare_points, find_strata
from .inspection import OF_RANDOMNESS, Inspection, Missing
from .pointreader import PointReader
from .polygonsample import pixels_of_polygons
from .reference import Matched, match_reference
from .request import SampleRequest
from .weights import weigh


@dataclass(frozen=True)
class LabelledSample:
    """`table`, `points` and `sieve` cover every point, and the arrays the units of the design.

    Those are the points that are used, and after them any on ground that is not assessed.
    """

    table: Table
    points: Callable[[], Points | None]  # read only when needed
    sieve: Sieve
    classes: list[Label]
    legend: Legend
    mapped: Ints
    second: Ints  # the first map again, if there is no other
    reference: Ints
    inside: Flags
    design: Design
    summary: DesignSummary
    mapped_sizes: list[float] | None
    regions: Ints | None
    region_names: list[str]
    matched: Matched
    missing: Missing


def read_labelled(table: Table, request: SampleRequest, progress: Progress) -> LabelledSample:
    polygons = None
    if table.is_polygonal and request.mapped.map is not None:
        table, polygons = pixels_of_polygons(table, request.mapped.map.grid, progress.part(0, 0.1))
    reader = PointReader(table, request, progress.part(0.1, 0.4))
    sieve = reader.sieve
    inspection = Inspection(table, reader, is_hand_drawn=polygons is not None or table.is_polygonal)
    on_map = reader.map_classes(request.mapped, "MAP_FIELD", *schema.MAP_FIELDS)
    matcher, matched, second = _match_classes(reader, request, on_map)
    clues = Clues(table, request, on_map, sieve, reader.vocabulary, progress.part(0.4, 1))
    clusters = reader.clusters(clues.strata if clues.is_stratified else None)
    clusters = polygons if clusters is None else clusters

    checks = [*inspection.checks(clues, clusters), *reader.checks]
    is_random = not any(check.passed is False for check in checks if check.name in OF_RANDOMNESS)
    strata = find_strata(clues) if is_random else bare_points(clues)
    sieve.drop("no_stratum", strata.labels.blank())
    reader.refuse_if_empty()
    kept = sieve.kept
    columns = [labels[kept] for labels in (matched.mapped, matched.reference, second) if labels is not None]
    classes = in_order(label for column in columns for label in column.distinct())
    refuse_too_many(len(classes), table.name)

    def final(label: Label) -> Label:
        return REST if matcher.merged(label) in matched.into_rest else matcher.merged(label)

    weighed = weigh(strata, clues, reader, clusters, by_count=not is_random)
    design = weighed.design
    summary = replace(weighed.summary, checks=checks)
    mapped_sizes = None
    if strata.mapped_sizes is not None and not sieve.dropped_as("no_reference").any():
        counted = (
            weighed.keys
            if summary.strata_are_map_classes
            else []
            if summary.unsampled
            else strata.mapped_sizes
        )
        sizes = [sum(strata.mapped_sizes.get(key, 0) for key in counted if final(key) == c) for c in classes]
        mapped_sizes = sizes if any(sizes) and not design.estimated_sizes else None
    if summary.strata_are_map_classes:
        positions = [classes.index(final(key)) if final(key) in classes else -1 for key in weighed.keys]
        design = replace(design, stratum_classes=np.array(positions))

    def padded(numbers: Ints) -> Ints:
        return np.pad(numbers, (0, len(design.strata) - len(numbers)))

    numbered = [padded(column.numbered(classes)) for column in columns]
    regions, region_names = reader.regions()
    return LabelledSample(
        table,
        lambda: reader.points,
        sieve,
        classes,
        matcher.legend,
        numbered[0],
        numbered[0 if second is None else 2],
        numbered[1],
        np.arange(len(design.strata)) < kept.sum(),
        design,
        summary,
        mapped_sizes,
        None if regions is None else padded(regions),
        region_names,
        matched,
        inspection.missing(strata.labels, weighed.keys, by_draw=strata.labels is clues.strata),
    )


def _match_classes(
    reader: PointReader, request: SampleRequest, on_map: Labels
) -> tuple[Matcher, Matched, Labels | None]:
    """The reference and any second map, in the classes of the first."""
    source = request.second
    second = None if source is None else reader.map_classes(source, "SECOND_MAP_FIELD")
    reference = reader.reference_classes(on_map)
    reader.refuse_if_empty()
    counts = reader.sieve.kept.astype(float)
    matcher = Matcher(ClassColumn("", on_map, reader.legend, request.class_table), counts)
    has_aoi = request.mapped.map is not None and request.mapped.map.frame is not None
    if request.reference.map is not None and reference.labels[reader.sieve.kept].blank().all():
        reader.sieve.drop("no_reference", reference.labels.blank())
        reader.refuse_if_empty()
    matched = match_reference(matcher, reference, request.reference.map, request.uncovered, has_aoi=has_aoi)
    reader.sieve.drop("no_reference", matched.reference.blank())
    reader.refuse_copied_reference(matched.mapped, matched.reference)
    if source is None or second is None:
        return matcher, matched, None
    name = source.field or (source.map.name if source.map else "")
    second, matches = matcher.match(ClassColumn(name, second, reader.legend_of(source)))
    matcher.refuse_mismatch(second, matches, name)
    return matcher, matched, second.mapped(lambda label: REST if label in matched.into_rest else label)
