"""mapproof:roccurve"""

from __future__ import annotations

import numpy as np

from ..errors import InputError
from ..geodata.maps.scores import area_by_score, scores_at
from ..geodata.progress import Progress
from ..i18n import tr
from ..metrics.arrays import Floats
from ..metrics.roc import roc, roc_from_bins
from ..reports.roc import RocReport
from ..workflows.publishing.audit import Balance
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class RocCurve(Algorithm):
    GROUP = "accuracy"

    def displayName(self) -> str:
        return tr("ROC curve and AUC")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Shows how well a susceptibility or probability raster ranks the places where something "
                "occurred."
            ),
            tr(
                "Higher scores must mean more likely. Without absence points, the whole map is the "
                "background. "
                "Use occurrences that the model was not fitted to."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(
                declare.raster(
                    "SCORES", tr("Scores"), tr("A raster of susceptibility, probability or any index.")
                )
            ),
            declare.required(
                declare.source(
                    "PRESENCE",
                    tr("Occurrence points"),
                    tr("Where it happened: a layer, or a table with coordinates."),
                )
            ),
            declare.source("ABSENCE", tr("Absence points"), tr("Where it is known not to have happened.")),
            *declare.advanced(
                declare.band("BAND", tr("Band of the scores"), tr("The first, if not set.")),
                common.confidence(),
            ),
            *common.report(),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            "AUC": tr("Area under the curve"),
            "AUC_LOW": tr("Lower limit of the AUC"),
            "AUC_HIGH": tr("Upper limit of the AUC"),
            "THRESHOLD": tr("Best threshold"),
        }

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        band, confidence = inputs.band("SCORES", "BAND"), inputs.real("CONFIDENCE")
        left_out: dict[str, int] = {}
        given: list[int] = []

        def scores(name: str, part: Progress) -> Floats:
            table = inputs.table(name, part.part(0, 0.5))
            given.append(len(table))
            values, sieve = scores_at(band, table.points(band.grid.crs), part.part(0.5, 1))
            if not len(values):
                raise InputError(tr("No point of “{name}” lies on a pixel with a score.", name=table.name))
            for reason, count in sieve.left_out.items():
                left_out[reason] = left_out.get(reason, 0) + count
            return values

        presence, absence = scores("PRESENCE", progress.part(0, 0.2)), None
        if inputs.is_set("ABSENCE"):
            absence = scores("ABSENCE", progress.part(0.2, 0.9))
            curve = roc(presence, absence, confidence=confidence)
        else:
            background = area_by_score(band, np.unique(presence), progress.part(0.2, 0.95))
            curve = roc_from_bins(presence, background, sampled=False, confidence=confidence)
        report = RocReport(
            band.name, curve, len(presence), None if absence is None else len(absence), left_out, confidence
        )
        outputs.check(Balance.of_rows(sum(given), report.used, left_out))
        outputs.report(report, inputs.language(), progress)
        return {
            "AUC": curve.auc.estimate,
            "AUC_LOW": curve.auc.low,
            "AUC_HIGH": curve.auc.high,
            "THRESHOLD": curve.threshold,
        }
