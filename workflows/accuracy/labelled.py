"""From a table of labelled points to the arrays and the design that the estimator takes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, Labels, in_order, refuse_too_many
from ...geodata.legend import Legend
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.sieve import Sieve
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.arrays import Ints, renumber
from ...metrics.design import Design
from ...metrics.summary import DesignSummary
from ..labels import schema
from ..labels.classtables import read_merges
from .designs import Clues, find_strata
from .pointreader import PointReader
from .polygonsample import pixels_of_polygons
from .request import SampleRequest
from .strata import sampled_design


@dataclass(frozen=True)
class LabelledSample:
    """`table`, `points` and `sieve` cover every point, and the arrays only those that are used."""

    table: Table
    points: Callable[[], Points | None]  # read only when needed
    sieve: Sieve
    classes: list[Label]
    legend: Legend
    mapped: Ints
    second: Ints  # the first map again, if there is no other
    reference: Ints
    design: Design
    summary: DesignSummary
    mapped_sizes: list[float] | None
    regions: Ints | None  # points in no region come last
    region_names: list[str]


def read_labelled(table: Table, request: SampleRequest, progress: Progress) -> LabelledSample:
    clusters = None
    if table.is_polygonal and request.mapped.map is not None:
        table, clusters = pixels_of_polygons(table, request.mapped.map.grid, progress.part(0, 0.1))
    reader = PointReader(table, request, progress.part(0.1, 0.4))
    sieve = reader.sieve
    vocabulary = reader.vocabulary
    mapped = reader.map_classes(request.mapped, *schema.MAP_FIELDS)
    second = None if request.second is None else reader.map_classes(request.second)
    reference, polygons = reader.reference_classes(mapped)
    clusters = reader.clusters(polygons if clusters is None else clusters)
    reader.refuse_if_empty()

    merges = {} if request.class_table is None else read_merges(request.class_table, vocabulary)

    def merged(label: Label) -> Label:
        return merges.get(label, label)

    refuse_unrelated(mapped.mapped(merged), reference.mapped(merged), reader.legend, table.name)
    if second is not None:
        refuse_unrelated(second.mapped(merged), reference.mapped(merged), reader.legend, table.name)
    strata = find_strata(Clues(table, request, mapped, sieve.kept, vocabulary, progress.part(0.4, 1)))
    sieve.drop("no_stratum", strata.labels.blank())
    reader.refuse_if_empty()
    kept = sieve.kept
    design, summary, keys = sampled_design(
        strata, strata.labels[kept], reader.legend, sampled_area_only=request.sampled_area_only
    )
    columns = [labels[kept].mapped(merged) for labels in (mapped, reference, second) if labels is not None]
    classes = in_order(label for column in columns for label in column.distinct())
    refuse_too_many(len(classes), table.name)

    unit_areas = reader.unit_areas()
    design = replace(
        design,
        unit_areas=unit_areas,
        clusters=None if clusters is None else renumber(clusters[kept]),
        stratum_classes=np.array([classes.index(merged(k)) for k in keys])
        if summary.strata_are_map_classes
        else None,
    )
    summary = replace(
        summary,
        unequal_pixels=unit_areas is not None,
        clusters=None if design.clusters is None else int(design.clusters.max()) + 1,
    )
    sizes = strata.class_sizes()
    mapped_sizes = None
    if sizes is not None and (summary.strata_are_map_classes or not summary.unsampled):
        counted = keys if summary.strata_are_map_classes else list(sizes)
        mapped_sizes = [sum(sizes[key] for key in counted if merged(key) == label) for label in classes]
    inherited = {
        new: reader.legend.colours[old]
        for old, new in reversed(merges.items())
        if old in reader.legend.colours
    }
    numbered = [column.numbered(classes) for column in columns]
    return LabelledSample(
        table,
        lambda: reader.points,
        sieve,
        classes,
        reader.legend | Legend(colours=inherited),
        numbered[0],
        numbered[0 if second is None else 2],
        numbered[1],
        design,
        summary,
        mapped_sizes,
        *reader.regions(),
    )


def refuse_unrelated(mapped: Labels, reference: Labels, legend: Legend, name: str) -> None:
    on_map = mapped.distinct()
    in_reference = reference.distinct()
    if not set(on_map) & set(in_reference):
        raise InputError(
            tr(
                "The labels in “{name}” share no class with the map. Labels: {labels}. Map classes: "
                "{classes}. Use the map's codes or names, or match them with a table of classes to merge.",
                name=name,
                labels=listed(in_reference),
                classes=listed(map(legend.caption, on_map)),
            )
        )
