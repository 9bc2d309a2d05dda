"""mapproof:accuracyreport"""

from __future__ import annotations

import numpy as np

from ..errors import InputError
from ..geodata.progress import Progress
from ..geodata.samples import schema
from ..geodata.samples.agreement import agreement_layer
from ..geodata.samples.labelled import LabelledSample
from ..i18n import tr
from ..metrics.arrays import Flags
from ..metrics.assessment import heavy_omissions
from ..reports.accuracy import AccuracyReport as Report
from ..reports.accuracy import HeavyPoint
from ..workflows.publishing.audit import Balance
from . import balances, headline, labelled
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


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
                "also give "
                "the map or a table of class areas, so that each point gets its proper weight."
            ),
            tr("Every point is used, or counted in the report under the reason why not."),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            *labelled.main_parameters(),
            *declare.advanced(
                declare.source(
                    "TRAINING",
                    tr("Training polygons"),
                    tr("Points that fall in them are flagged, since they flatter the map."),
                    declare.POLYGONS,
                ),
                headline.ordered(),
            ),
            *labelled.design_parameters(),
            *common.report(),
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

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        sample = labelled.read_sample(inputs, progress.part(0, 0.6))
        weighted = sample.summary.kind != "unweighted"
        heavy = heavy_omissions(sample.design, sample.mapped, sample.reference) & weighted
        in_training = _in_training(inputs, sample, progress.part(0.6, 0.6))
        report = Report(
            subject=inputs.sources("MAP" if inputs.is_set("MAP") else "SAMPLE")[0].name,
            assessment=labelled.assess(sample, sample.design, sample.mapped, inputs.real("CONFIDENCE")),
            names=[sample.legend.name(label) for label in sample.classes],
            colours=sample.legend.palette(sample.classes),
            design=sample.summary,
            left_out=sample.sieve.left_out,
            mapped_sizes=sample.mapped_sizes,
            region_names=sample.region_names,
            ordered=inputs.flag("ORDERED"),
            heavy_points=_heavy_points(sample, heavy),
            in_training=None if in_training is None else int(in_training.sum()),
        )
        outputs.check(
            Balance.of_rows(len(sample.table), report.used, report.left_out),
            *balances.of_assessment(report.assessment, sample.design.sizes.sum()),
        )
        outputs.report(report, inputs.language(), progress)
        outputs.layer("OUTPUT", lambda: agreement_layer(sample, heavy, in_training), progress.part(0.7, 1))
        return headline.numbers(report)


def _in_training(inputs: Inputs, sample: LabelledSample, progress: Progress) -> Flags | None:
    training = inputs.optional_table("TRAINING", progress)
    if training is None:
        return None
    if (points := sample.points()) is None:
        raise InputError(
            tr("The sample has no coordinates, so it cannot be checked against training polygons.")
        )
    return training.shapes().topmost(points[sample.sieve.kept]) >= 0


def _heavy_points(sample: LabelledSample, heavy: Flags) -> list[HeavyPoint]:
    """Points go by their id, or else by their row."""
    rows, column = np.flatnonzero(sample.sieve.kept)[heavy], sample.table.find(schema.ID)
    ids = sample.table.take(rows.tolist()).labels(column).tolist() if column else (rows + 1).tolist()
    weights = sample.design.unit_weights()
    shares = weights[heavy] / np.bincount(sample.reference, weights)[sample.reference[heavy]]
    return [HeavyPoint(*point) for point in zip(ids, sample.reference[heavy].tolist(), shares.tolist())]
