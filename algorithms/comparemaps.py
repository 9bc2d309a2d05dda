"""mapproof:comparemaps"""

from __future__ import annotations

from dataclasses import replace

from ..errors import InputError
from ..geodata.progress import Progress
from ..geodata.samples.request import Source
from ..i18n import tr
from ..metrics.comparison import compare
from ..reports.comparison import ComparisonReport
from ..workflows.publishing.audit import Balance
from . import balances, labelled
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class CompareMaps(Algorithm):
    GROUP = "accuracy"

    def displayName(self) -> str:
        return tr("Compare two maps on one sample")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Tests whether one map is more accurate than another, overall and class by class."),
            tr(
                "Both maps are judged at the same points, so the test is paired, and weighted by the design. "
                "McNemar's test is added where all points weigh the same. Differences are the first map "
                "less the second."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            *labelled.main_parameters(),
            declare.layer(
                "SECOND_MAP", tr("Second map"), tr("The map to compare with, using the same class codes.")
            ),
            declare.field(
                "SECOND_MAP_FIELD",
                tr("Second map class field"),
                tr("Each point's class on the second map, in place of the map itself."),
                "SAMPLE",
            ),
            *labelled.design_parameters(),
            *common.map_options("SECOND_MAP"),
            *common.report(),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            "DIFFERENCE": tr("Difference in overall accuracy"),
            "DIFFERENCE_SE": tr("Standard error of the difference"),
            "P_VALUE": tr("p-value"),
            "OVERALL_ACCURACY": tr("Overall accuracy of the first map"),
            "SECOND_OVERALL_ACCURACY": tr("Overall accuracy of the second map"),
        }

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        second = Source(inputs.text("SECOND_MAP_FIELD"), inputs.optional_map("SECOND_MAP", progress))
        if not second.field and second.map is None:
            raise InputError(tr("Give the second map, or the field that holds its classes."))
        sample, confidence = (
            labelled.read_sample(inputs, progress.part(0, 0.8), second),
            inputs.real("CONFIDENCE"),
        )
        first_name = inputs.sources("MAP" if inputs.is_set("MAP") else "SAMPLE")[0].name
        report = ComparisonReport(
            subjects=(
                inputs.text("MAP_FIELD") or first_name,
                second.field or inputs.sources("SECOND_MAP")[0].name,
            ),
            first=labelled.assess(sample, sample.design, sample.mapped, confidence),
            second=labelled.assess(
                sample, replace(sample.design, stratum_classes=None), sample.second, confidence
            ),
            comparison=compare(
                sample.design,
                len(sample.classes),
                sample.mapped,
                sample.second,
                sample.reference,
                regions=sample.regions,
                confidence=confidence,
            ),
            names=[sample.legend.name(label) for label in sample.classes],
            colours=sample.legend.palette(sample.classes),
            design=sample.summary,
            left_out=sample.sieve.left_out,
            region_names=sample.region_names,
        )
        outputs.check(
            Balance.of_rows(len(sample.table), report.used, report.left_out),
            *balances.of_assessment(report.first, sample.design.sizes.sum()),
            *balances.of_assessment(report.second, sample.design.sizes.sum()),
        )
        outputs.report(report, inputs.language(), progress)
        return {
            "DIFFERENCE": report.comparison.difference.estimate,
            "DIFFERENCE_SE": report.comparison.difference.se,
            "P_VALUE": report.comparison.p_value,
            "OVERALL_ACCURACY": report.first.estimates.overall_accuracy.estimate,
            "SECOND_OVERALL_ACCURACY": report.second.estimates.overall_accuracy.estimate,
        }
