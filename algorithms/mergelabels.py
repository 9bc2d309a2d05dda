"""mapproof:mergelabels"""

from __future__ import annotations

from itertools import combinations

import numpy as np

from ..geodata.labels import in_order, refuse_too_many
from ..geodata.progress import Progress
from ..geodata.samples.layer import sample_legend
from ..geodata.samples.merged import merged_layer
from ..geodata.samples.scheme import LabelScheme
from ..geodata.samples.votes import collect
from ..i18n import tr
from ..metrics.interpreters import NO_VOTE, TIE, agreement, majority
from ..reports.interpreters import InterpretersReport
from ..workflows.publishing.audit import Balance
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class MergeLabels(Algorithm):
    GROUP = "reference"

    def displayName(self) -> str:
        return tr("Merge labels")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Joins labels back to a sample by id, from interpreters' copies or from Collect Earth Online."
            ),
            tr(
                "Each point takes the majority's label. Ties stay empty and are marked as disputed, which "
                "the labelling dock can filter for. The report says how well the interpreters agree."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(
                declare.source("SAMPLE", tr("Sample"), tr("The sample as it was drawn. It is not changed."))
            ),
            declare.required(
                declare.layers(
                    "LABELS",
                    tr("Labelled copies"),
                    tr(
                        "One layer or table an interpreter, or a download of sample data from Collect Earth "
                        "Online."
                    ),
                    declare.TABLE,
                )
            ),
            declare.text(
                "LABEL_FIELD",
                tr("Label field"),
                tr("If not set, “ref_class”, “verdict”, or the survey's only question."),
            ),
            *declare.advanced(common.confidence()),
            *common.report(),
            declare.sink(
                "OUTPUT",
                tr("Labelled sample"),
                tr("The sample with the merged labels, and the votes in “ref_votes”."),
                declare.TABLE,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            "AGREEMENT": tr("Agreement"),
            "KAPPA": tr("Kappa"),
            "LABELLED": tr("Labelled"),
            "DISPUTED": tr("Disputed"),
        }

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        sample, confidence = inputs.table("SAMPLE", progress.part(0, 0.2)), inputs.real("CONFIDENCE")
        copies, legend = inputs.tables("LABELS", progress.part(0.2, 0.6)), sample_legend(sample)
        for copy in copies:
            legend |= sample_legend(copy)
        ballots = collect(sample, copies, inputs.text("LABEL_FIELD"), legend)
        classes = in_order(
            v.label for votes in ballots.votes.values() for v in votes.values() if v.label is not None
        )
        refuse_too_many(len(classes), copies[0].name)
        votes, people = ballots.numbered(len(sample), classes), list(ballots.votes)
        winners, scheme = majority(votes), LabelScheme.of(sample, classes=legend.names)
        before = scheme.labels(sample) if scheme else None
        pairs = [
            (people[a], people[b], agreement(votes[:, [a, b]], len(classes), confidence))
            for a, b in combinations(range(len(people)), 2)
        ]
        report = InterpretersReport(
            subject=sample.name,
            classes=classes,
            names=[legend.name(label) for label in classes],
            colours=legend.palette(classes),
            interpreters=dict(zip(people, (votes >= 0).sum(axis=0).tolist())),
            overall=agreement(votes, len(classes), confidence),
            pairs=[pair for pair in pairs if pair[2].points],
            labelled=int(np.sum(winners >= 0)),
            disputed=int(np.sum(winners == TIE)),
            replaced=int(
                np.sum(~before.blank() & (winners != NO_VOTE) & (before.numbered(classes) != winners))
            )
            if before
            else 0,
            left_out=ballots.left_out,
            confidence=confidence,
        )
        outputs.check(Balance.of_rows(sum(map(len, copies)), report.used, report.left_out))
        outputs.report(report, inputs.language(), progress)
        outputs.layer(
            "OUTPUT", lambda: merged_layer(sample, ballots, classes, winners, legend), progress.part(0.7, 1)
        )
        return {
            "AGREEMENT": report.overall.agreement.estimate,
            "KAPPA": report.overall.kappa.estimate,
            "LABELLED": report.labelled,
            "DISPUTED": report.disputed,
        }
