"""mapproof:firereport"""

from __future__ import annotations

import numpy as np

from ..errors import InputError
from ..geodata.fire.detections import read_groups
from ..geodata.fire.verdicts import read_verdicts, stored_radii
from ..geodata.progress import Progress
from ..geodata.samples import schema
from ..geodata.tables.table import Table
from ..i18n import tr
from ..metrics.fire import frequencies
from ..reports.fire import FireReport as Report
from ..workflows.publishing.audit import Balance
from . import fire
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class FireReport(Algorithm):
    GROUP = "fire"

    def displayName(self) -> str:
        return tr("Fire report from verdicts")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Turns the verdicts on a sample of fire points into the frequency of each ring, with "
                "intervals."
            ),
            tr(
                "A verdict is the smallest radius that holds burn evidence, in metres or kilometres, or "
                "“none”, or “unobservable”."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(
                declare.source(
                    "SAMPLE",
                    tr("Interpreted sample"),
                    tr("A layer or a table with a verdict for each point."),
                )
            ),
            declare.field("VERDICT_FIELD", tr("Verdict field"), tr("If not set, “verdict”."), "SAMPLE"),
            declare.integer(
                "POPULATION",
                tr("Population size"),
                tr("How many points the sample was drawn from. A sample drawn by MapProof carries it."),
                least=1,
            ),
            *declare.advanced(
                declare.text(
                    "RADII",
                    tr("Radii (m)"),
                    tr("If not set, those that the sample carries, or 1500, 3000, 6000."),
                ),
                fire.group_field("SAMPLE"),
                common.confidence(),
            ),
            *common.report(),
        ]

    def numbers(self) -> dict[str, str]:
        return fire.rate_captions()

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        table, confidence = inputs.table("SAMPLE", progress.part(0, 0.8)), inputs.real("CONFIDENCE")
        radii = fire.radii(inputs) if inputs.is_set("RADII") else stored_radii(table)
        rings, sieve = read_verdicts(table, inputs.text("VERDICT_FIELD"), radii)
        population = inputs.integer("POPULATION") or _stored_population(table)
        # Points that could not be observed were still looked at, and stand for their like in the population.
        examined = len(rings) + sieve.left_out.get("not_observable", 0)
        if population and examined > population:
            raise InputError(
                tr(
                    "The sample has {size} verdicts, more than its population of {population}.",
                    size=examined,
                    population=population,
                )
            )
        share = examined / population if population else 0.0
        groups = read_groups(table, inputs.text("GROUP_FIELD"), sieve.kept)
        report = Report(
            table.name,
            *frequencies(rings, radii, confidence, sampled_share=share),
            sieve.left_out,
            confidence,
            groups[0] if groups else None,
            fire.group_rates(groups[1], rings, radii, confidence, share) if groups else [],
            population,
        )
        outputs.check(Balance.of_rows(len(table), report.used, report.left_out))
        outputs.report(report, inputs.language(), progress)
        return fire.rate_numbers(report)


def _stored_population(table: Table) -> int | None:
    column = table.find(schema.POPULATION)
    sizes = table.amounts(column, whole=True) if column else np.zeros(0)
    sizes = np.unique(sizes[sizes > 0])
    if len(sizes) > 1:
        raise InputError(
            tr("“{name}” joins samples of several populations. Report on each by itself.", name=table.name)
        )
    return int(sizes[0]) if len(sizes) else None
