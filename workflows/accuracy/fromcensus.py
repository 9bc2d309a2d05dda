"""The agreement of a map with a reference map, over every pixel."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...geodata.labels import Labels, in_order
from ...geodata.legend import Legend, Vocabulary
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
from ..labels.classtables import read_merges
from ..publishing.audit import Balance, Result
from .labelled import refuse_unrelated
from .mapaccuracy import MapAccuracy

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


def compare_every_pixel(
    classmap: ClassMap, reference: ClassMap, class_table: Table | None, progress: Progress
) -> CensusAccuracy:
    reference = reference.on(classmap.grid, progress.part(0, 0))
    legend = classmap.legend | reference.legend
    vocabulary = Vocabulary(legend)
    merges = {} if class_table is None else read_merges(class_table, vocabulary)
    census = cross_census(classmap, reference, progress)
    on_map, in_reference = (
        Labels.parse(side).mapped(vocabulary).mapped(lambda label: merges.get(label, label))
        for side in (census.first, census.second)
    )
    refuse_unrelated(on_map, in_reference, legend, reference.name)
    classes = in_order([*on_map.distinct(), *in_reference.distinct()])
    mapped = on_map.numbered(classes)
    true = in_reference.numbered(classes)
    design = Design.census(census.pixels, census.areas)
    summary = DesignSummary("census", classmap.areas.method, unequal_pixels=classmap.areas.constant is None)
    left_out = {"no_reference": census.only_first, "no_map_class": census.only_second}
    accuracy = MapAccuracy(
        subject=classmap.name,
        assessment=assess_design(design, classes, mapped, true, has_areas=summary.in_hectares),
        legend=legend,
        design=summary,
        given=int(census.pixels.sum()) + census.only_first + census.only_second,
        left_out={reason: count for reason, count in left_out.items() if count},
        size=float(census.areas.sum()),
        mapped_sizes=np.bincount(mapped, census.areas, len(classes)).tolist(),
        reference_name=reference.name,
        resampled=reference.resampled,
    )
    return CensusAccuracy(accuracy, [classmap, reference], census.keys, mapped != true)
