"""mapproof:comparerasters"""

from __future__ import annotations

import numpy as np

from ..geodata.labels import Labels, in_order
from ..geodata.legend import Legend, Vocabulary
from ..geodata.maps.census import cross_census
from ..geodata.maps.writer import write_pairs
from ..geodata.outputs.styles import BAD
from ..geodata.progress import Progress
from ..geodata.samples.labelled import refuse_unrelated
from ..geodata.tables.keyed import read_merges
from ..i18n import tr
from ..metrics.assessment import assess_design
from ..metrics.design import Design
from ..metrics.summary import DesignSummary
from ..reports.accuracy import AccuracyReport
from ..workflows.publishing.audit import Balance
from . import balances, headline, labelled
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class CompareRasters(Algorithm):
    GROUP = "accuracy"

    def displayName(self) -> str:
        return tr("Compare with a reference map")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Compares every pixel of a map with a reference raster or reference polygons."),
            tr(
                "A reference on another grid or in another CRS is brought to the map's pixels by nearest "
                "neighbour. "
                "This is a census, so the report has no sampling errors. It shows agreement, which is "
                "accuracy only "
                "as far as the reference is right."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(common.class_map()),
            declare.required(
                declare.layer(
                    "REFERENCE",
                    tr("Reference raster or polygons"),
                    tr("With the map's class codes or names."),
                )
            ),
            common.area_of_interest(),
            *declare.advanced(labelled.class_table(), headline.ordered()),
            *common.map_options(),
            *common.map_options("REFERENCE"),
            *common.report(),
            declare.raster_output(
                "OUTPUT",
                tr("Disagreement"),
                tr("A raster of 0 where the maps agree, and 1 where they differ."),
                by_default=False,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return headline.captions()

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        start, counted = progress.part(0, 0), 0.4 if outputs.wanted("OUTPUT") else 0.95
        classmap = inputs.class_map("MAP", start)
        reference = inputs.class_map("REFERENCE", start).on(classmap.grid, start)
        legend = classmap.legend | reference.legend
        vocabulary, table = Vocabulary(legend), inputs.optional_table("CLASS_TABLE", start)
        merges = {} if table is None else read_merges(table, vocabulary)
        census = cross_census(classmap, reference, progress.part(0, counted))

        sides = [
            Labels.parse(side).mapped(vocabulary).mapped(lambda c: merges.get(c, c))
            for side in (census.first, census.second)
        ]
        refuse_unrelated(sides[0], sides[1], legend, reference.name)
        classes = in_order([*sides[0].distinct(), *sides[1].distinct()])
        mapped, true = (side.numbered(classes) for side in sides)
        design = Design.census(census.pixels, census.areas)
        summary = DesignSummary(
            "census", classmap.areas.method, unequal_pixels=classmap.areas.constant is None
        )
        left_out = {"no_reference": census.only_first, "no_map_class": census.only_second}
        report = AccuracyReport(
            subject=classmap.name,
            assessment=assess_design(design, classes, mapped, true, has_areas=summary.in_hectares),
            names=[legend.name(label) for label in classes],
            colours=legend.palette(classes),
            design=summary,
            left_out={reason: count for reason, count in left_out.items() if count},
            mapped_sizes=np.bincount(mapped, census.areas, len(classes)).tolist(),
            ordered=inputs.flag("ORDERED"),
            reference_name=reference.name,
            resampled=reference.resampled,
        )
        outputs.check(
            Balance(tr("Pixels"), int(census.pixels.sum()), report.assessment.counts),
            *balances.of_assessment(report.assessment, census.areas.sum()),
        )
        outputs.report(report, inputs.language(), progress)
        if outputs.wanted("OUTPUT"):
            key = Legend({0: tr("Map and reference agree"), 1: tr("They disagree")}, {0: "#e4eceb", 1: BAD})
            codes = (mapped != true).astype(int)
            write_pairs(
                outputs.raster("OUTPUT", key),
                [classmap, reference],
                census.keys,
                codes,
                key,
                progress.part(counted, 1),
            )
        return headline.numbers(report)
