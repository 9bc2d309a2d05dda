"""From a table of labelled points to the arrays and the design that the estimator takes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, Labels, in_order, refuse_too_many
from ...geodata.legend import Legend
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.sieve import Sieve
from ...geodata.sketch import Sketch
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags, Ints
from ...metrics.design import Design
from ...metrics.pairs import Pairs
from ...metrics.summary import DesignSummary
from ..labels import schema
from ..labels.aim import Aim
from ..labels.labelsources import LabelSources
from ..labels.matching import REST, ClassColumn, Matcher
from ..labels.shares import as_shares
from .designs import Clues
from .inspection import Inspection, Missing
from .pointreader import PointReader
from .polygonsample import pixels_of_polygons
from .reference import Matched, match_reference, match_shares
from .regions import Regions, read_regions
from .request import SampleRequest
from .weights import Weighed, weigh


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
    regions: Regions
    matched: Matched
    missing: Missing
    aimed_at: Label | None
    sources: LabelSources
    sketch: Sketch | None

    def pairs(self, mapped: Ints) -> Pairs:
        """Of those map classes and the reference, or of their shares."""
        if self.matched.shares is None:
            return Pairs(mapped, self.reference, len(self.classes))
        shares = np.zeros((2, len(mapped)))
        shares[:, self.inside] = np.array(self.matched.shares)[:, self.sieve.kept]
        shares = shares if self.classes[1] == self.matched.target else 1 - shares
        levels, positions = np.unique(shares.ravel(), return_inverse=True)
        return Pairs(positions[: len(mapped)], positions[len(mapped) :], 2, levels)


def read_labelled(table: Table, request: SampleRequest, progress: Progress) -> LabelledSample:
    polygons = repeats = None
    if table.is_polygonal and request.mapped.map is not None:
        table, polygons, repeats = pixels_of_polygons(
            table, request.mapped.map.grid, request, progress.part(0, 0.1)
        )
    request = _allowing_shares(table, request, progress.part(0.1, 0.1))
    reader = PointReader(table, request, progress.part(0.1, 0.4), repeats)
    sieve = reader.sieve
    inspection = Inspection(table, reader, is_hand_drawn=polygons is not None or table.is_polygonal)
    on_map = reader.map_classes(request.mapped, "MAP_FIELD", *schema.MAP_FIELDS)
    aimed_at = Aim.of(table).target
    matcher, matched, second = _match_classes(reader, request, on_map, aimed_at)
    maps_shares = matched.shares is not None and bool((matched.shares[0] % 1 > 0).any())
    on_map = matched.mapped if maps_shares else on_map
    clues = Clues(table, request, on_map, sieve, reader.vocabulary, progress.part(0.4, 0.8))
    weighed = weigh(clues, reader, inspection, polygons)
    kept = sieve.kept
    columns = [labels[kept] for labels in (matched.mapped, matched.reference, second) if labels is not None]
    classes = in_order(label for column in columns for label in column.distinct())
    if matched.shares is not None:
        classes = in_order(label for label in matched.mapped.values if label is not None)
    refuse_too_many(len(classes), table.name)

    def final(label: Label) -> Label:
        return REST if matcher.merged(label) in matched.into_rest else matcher.merged(label)

    def by_class(sizes: Mapping[Any, float]) -> list[float]:
        merged = [(final(reader.vocabulary(label)), size) for label, size in sizes.items()]
        return [sum(size for label, size in merged if label == c) for c in classes]

    design = weighed.design
    homes = None if maps_shares else _stratum_classes(weighed, clues, matched, final)
    if homes is not None:
        positions = [classes.index(label) if label in classes else -1 for label in homes]
        design = replace(design, stratum_classes=np.array(positions))
    sizes = [] if maps_shares else by_class(_mapped_sizes(weighed, clues))
    if homes is not None and weighed.strata.mapped_sizes is None and weighed.summary.assessed_share == 1:
        sizes = [float(design.sizes[[home == c for home in homes]].sum()) for c in classes]
    regions = read_regions(
        table, request, reader.points if request.regions else None, kept, progress.part(0.8, 1)
    )
    has_mapped_regions = regions.hectares is not None and request.mapped.map is not None and not maps_shares
    numbered = [weighed.padded(column.numbered(classes)) for column in columns]
    differ = (numbered[0] != numbered[1])[: kept.sum()].astype(np.int64)
    drawn = None if second is not None else reader.sketch(differ, request.mapped.map, progress.part(1, 1))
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
        weighed.summary,
        sizes if any(sizes) and not design.estimated_sizes else None,
        replace(
            regions,
            numbers=None if regions.numbers is None else weighed.padded(regions.numbers),
            mapped=list(map(by_class, regions.hectares or [])) if has_mapped_regions else None,
        ),
        matched,
        weighed.missing,
        _aimed_class(aimed_at, clues, weighed, homes),
        LabelSources.of(table, reader.label_fields),
        drawn and drawn.relabelled(lambda label: final(reader.vocabulary(label))),
    )


def _allowing_shares(table: Table, request: SampleRequest, progress: Progress) -> SampleRequest:
    bands = [source.map.band for source in (request.mapped, request.reference) if source.map]
    if not any(band and not band.is_whole for band in bands):
        return request
    points = PointReader(table, request, progress).points
    mapped, reference = (
        replace(source, map=source.map.allowing_shares(points, progress)) if source.map and points else source
        for source in (request.mapped, request.reference)
    )
    return replace(request, mapped=mapped, reference=reference)


def _stratum_classes(
    weighed: Weighed, clues: Clues, matched: Matched, final: Callable[[Label], Label]
) -> list[Label] | None:
    """The one map class that each stratum lies in, if each does."""
    if weighed.summary.strata_are_map_classes:
        return list(map(final, weighed.keys))
    own = clues.carried
    if own is None or weighed.strata.labels is not own.strata or not set(weighed.keys) <= set(own.classes):
        return None
    drawn = own.strata[clues.kept].mapped(own.classes.get).tolist()
    if drawn == clues.mapped[clues.kept].tolist():
        return [final(own.classes[key]) for key in weighed.keys]
    return (
        [own.classes[key] for key in weighed.keys] if drawn == matched.mapped[clues.kept].tolist() else None
    )


def _aimed_class(
    target: Label | None, clues: Clues, weighed: Weighed, homes: list[Label] | None
) -> Label | None:
    """What the class that the sample was drawn for is in the report."""
    drawn_in = {} if clues.carried is None else clues.carried.classes
    return next(
        (home for key, home in zip(weighed.keys, homes or []) if drawn_in.get(key, "") == target), None
    )


def _mapped_sizes(weighed: Weighed, clues: Clues) -> dict[Label, float]:
    """By class of the map, on the ground that is assessed. Empty if they are unknown."""
    known = weighed.strata.mapped_sizes
    if known is None or clues.sieve.dropped_as("no_reference").any():
        return {}
    if weighed.summary.strata_are_map_classes:
        return {key: known.get(key, 0) for key in weighed.keys}
    return {} if weighed.summary.unsampled else known


def _match_classes(
    reader: PointReader, request: SampleRequest, on_map: Labels, aimed_at: Label | None
) -> tuple[Matcher, Matched, Labels | None]:
    """The reference and any second map, in the classes of the first."""
    source = request.second
    second = None if source is None else reader.map_classes(source, "SECOND_MAP_FIELD")
    reference = reader.reference_classes(on_map)
    reader.refuse_if_empty()
    counts = reader.sieve.kept * (1.0 if reader.sieve.repeats is None else reader.sieve.repeats)
    matcher = Matcher(ClassColumn("", on_map, reader.legend, request.class_table), counts)
    reference = reference._replace(is_merged=reader.labels_are_merged(on_map, matcher.mapped))
    has_aoi = request.mapped.map is not None and request.mapped.map.frame is not None
    if request.reference.map is not None and reference.labels[reader.sieve.kept].blank().all():
        reader.sieve.drop("no_reference", reference.labels.blank())
        reader.refuse_if_empty()
    matched = match_shares(matcher, reference, reader.sieve.kept, aimed_at) or match_reference(
        matcher, reference, request.reference.map, request.uncovered, has_aoi=has_aoi
    )
    reader.sieve.drop("no_reference", matched.reference.blank())
    reader.refuse_copied_reference(matched.mapped, matched.reference)
    if source is None or second is None:
        return matcher, matched, None
    name = source.field or (source.map.name if source.map else "")
    if matched.shares is not None or as_shares([second[reader.sieve.kept]], name):
        raise InputError(
            tr("Two maps are compared on classes, not on shares of a pixel. Run “Accuracy report” on each.")
        )
    second, matches = matcher.match(ClassColumn(name, second, reader.legend_of(source)))
    matcher.refuse_mismatch(second, matches, name)
    return matcher, matched, second.mapped(lambda label: REST if label in matched.into_rest else label)
