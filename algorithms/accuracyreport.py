"""mapproof:accuracyreport"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ..geodata.progress import Progress
from ..i18n import tr
from .framework import common, declare, headline, sampleinputs
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter
from .framework.inputs import Idle


class AccuracyReport(Algorithm):
    GROUP = "accuracy"

    def displayName(self) -> str:
        return tr("Accuracy report")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Reports the confusion matrix, accuracies, kappa and error-adjusted areas of a map, with "
                "intervals."
            ),
            tr(
                "For a sample drawn by MapProof, choose the layer and run. For points labelled elsewhere, "
                "also give the map or a table of class areas, so that each point gets its proper weight."
            ),
            tr(
                "The sample is checked first. Points that were not drawn at random get the matrix and kappa, "
                "but no areas."
            ),
            tr("Every point is used, or counted in the report under the reason why not."),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            *sampleinputs.main_parameters(),
            *declare.advanced(
                declare.source(
                    "TRAINING",
                    tr("Training polygons"),
                    tr("Points that fall in them are flagged, since they flatter the map."),
                    declare.POLYGONS,
                ),
                headline.ordered(),
            ),
            *sampleinputs.design_parameters(),
            *common.report(),
            headline.class_table(),
            declare.sink(
                "OUTPUT",
                tr("Points by agreement"),
                tr(
                    "The sample, styled by agreement. “recheck” marks points on which a rare class's area "
                    "hangs."
                ),
                declare.TABLE,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return headline.captions()

    def idle(self, inputs: Inputs) -> list[Idle]:
        return sampleinputs.idle(inputs)

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        from ..reports.pages.accuracypage import AccuracyPage
        from ..reports.pages.correctionpage import CorrectionPage
        from ..workflows.accuracy.fromsample import assess_sample
        from ..workflows.soilcover.correction import correct_cover

        request = sampleinputs.read_request(inputs, progress)
        table = inputs.whole_table("SAMPLE", progress.part(0, 0.25))
        training = inputs.optional_table("TRAINING", progress.part(0.25, 0.25))
        result = outputs.checked(
            assess_sample(table, replace(request, training=training), progress.part(0.25, 0.7))
        )
        correction = correct_cover(result.sample, request.confidence, progress.part(0.7, 0.7))
        page = AccuracyPage if correction is None else partial(CorrectionPage, correction)
        headline.publish(result.accuracy, inputs, outputs, progress, page)
        outputs.layer("OUTPUT", result.layer, progress.part(0.7, 1))
        return headline.numbers(result.accuracy)
