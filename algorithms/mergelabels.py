"""mapproof:mergelabels"""

from __future__ import annotations

from ..geodata.progress import Progress
from ..i18n import tr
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
            tr("Every question of a form is merged, and who said what is kept in “ref_said”."),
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
            _field_of_copies(
                "LABEL_FIELD",
                tr("Label field"),
                tr("If not set, “ref_class”, “verdict”, or the survey's only question."),
            ),
            *declare.advanced(
                common.id_field(),
                _field_of_copies(
                    "LABELS_ID_FIELD", tr("Id field of the copies"), tr("If not set, “id” or “plotid”.")
                ),
                _field_of_copies(
                    "INTERPRETER_FIELD",
                    tr("Interpreter field"),
                    tr("Where one copy holds the labels of several people. If not set, “email”."),
                ),
                common.confidence(),
            ),
            *common.report(),
            declare.sink(
                "OUTPUT",
                tr("Labelled sample"),
                tr("The sample with the merged labels, and the votes in “ref_votes”."),
                declare.TABLE,
            ),
            declare.sink(
                "OUTPUT_VOTES",
                tr("Every vote"),
                tr("A row for each point, question and interpreter."),
                declare.TABLE,
                by_default=False,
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
        from ..reports.pages.interpreterspage import InterpretersPage
        from ..workflows.labels.merging import merge_labels

        sample = inputs.whole_table("SAMPLE", progress.part(0, 0.2))
        copies = inputs.whole_tables("LABELS", progress.part(0.2, 0.6))
        result = outputs.checked(
            merge_labels(sample, copies, inputs.real("CONFIDENCE"), progress.part(0.6, 0.7))
        )
        outputs.report(InterpretersPage(result), progress)
        outputs.layer("OUTPUT", lambda: result.layer(progress.part(0.7, 0.8)), progress.part(0.8, 0.9))
        outputs.layer("OUTPUT_VOTES", lambda: result.votes_layer(progress.hidden()), progress.part(0.9, 1))
        return {
            "AGREEMENT": result.main.overall.agreement.estimate,
            "KAPPA": result.main.overall.kappa.estimate,
            "LABELLED": result.main.labelled,
            "DISPUTED": result.disputed,
        }


def _field_of_copies(name: str, label: str, help: str) -> Parameter:
    """Typed, since QGIS's field box takes a single layer."""
    return declare.of("LABELS", declare.text(name, label, help))
