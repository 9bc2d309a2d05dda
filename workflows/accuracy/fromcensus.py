"""The agreement of a map with a reference map, over every pixel."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...geodata.labels import Labels, in_order
from ...geodata.legend import Legend
from ...geodata.maps.census import cross_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.geotiff import PairRaster
from ...geodata.outputs.styles import BAD
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags, Ints
from ...metrics.assessment import assess_design
from ...metrics.design import Design
from ...metrics.summary import DesignSummary
from ..labels.doubtfulnodata import refuse_collar, refuse_hidden_class
from ..labels.matching import ClassColumn, Matcher
from ..publishing.audit import Balance, Result
from .mapaccuracy import MapAccuracy
from .reference import Uncovered, match_reference

_AGREE_COLOUR = "#e4eceb"


@dataclass(frozen=True)
class CensusAccuracy(Result):
    accuracy: MapAccuracy
    maps: list[ClassMap]
    keys: Ints
    differ: Flags  # by key

    def balances(self) -> list[Balance]:
        return self.accuracy.balances()

    def raster(self) -> PairRaster:
        legend = Legend(
            {0: tr("Map and reference agree"), 1: tr("They disagree")}, {0: _AGREE_COLOUR, 1: BAD}
        )
        return PairRaster(self.maps, self.keys, self.differ.astype(int), legend)


@dataclass(frozen=True)
class CensusRequest:
    map: ClassMap
    reference: ClassMap
    class_table: Table | None = None
    reference_table: Table | None = None
    uncovered: Uncovered = Uncovered.TELL


def compare_every_pixel(request: CensusRequest, progress: Progress) -> CensusAccuracy:
    classmap = request.map
    reference = request.reference.on(classmap.grid, progress.part(0, 0))
    census = cross_census(classmap, reference, progress)
    on_map, in_reference = (Labels.parse(side) for side in (census.first, census.second))
    refuse_hidden_class(classmap, on_map.distinct(), in_reference[on_map.blank()].distinct())
    is_masked = len(in_reference.distinct()) == 1
    if request.uncovered == Uncovered.TELL and not is_masked:
        refuse_hidden_class(reference, in_reference.distinct(), on_map[in_reference.blank()].distinct())
    refuse_collar([classmap, reference], census.in_both(), progress.part(1, 1))

    matcher = Matcher(ClassColumn(classmap.name, on_map, classmap.legend, request.class_table), census.pixels)
    matched = match_reference(
        matcher,
        ClassColumn(reference.name, in_reference, reference.legend, request.reference_table),
        reference,
        request.uncovered,
        has_aoi=classmap.frame is not None,
    )
    left_out = {
        "no_reference": int(census.pixels[matched.reference.blank()].sum()),
        "no_map_class": int(census.pixels[on_map.blank()].sum()),
    }
    both = ~on_map.blank() & ~matched.reference.blank()
    used = census.where(both)
    classes = in_order([*matched.mapped[both].distinct(), *matched.reference[both].distinct()])
    mapped, true = (side[both].numbered(classes) for side in (matched.mapped, matched.reference))
    design = Design.census(used.pixels, used.areas)
    summary = DesignSummary("census", classmap.areas.method, unequal_pixels=classmap.areas.constant is None)
    accuracy = MapAccuracy(
        subject=classmap.name,
        assessment=assess_design(design, classes, mapped, true, has_areas=summary.in_hectares),
        legend=matcher.legend,
        design=summary,
        given=int(census.pixels.sum()),
        left_out={reason: count for reason, count in left_out.items() if count},
        size=float(used.areas.sum()),
        mapped_sizes=np.bincount(mapped, used.areas, len(classes)).tolist(),
        reference_name=reference.name,
        resampled=reference.resampled,
        matches=matched.matches,
        target=matched.target,
    )
    return CensusAccuracy(accuracy, [classmap, reference], used.keys, mapped != true)
