"""mapproof:exportplots"""

from __future__ import annotations

import csv

from ..errors import InputError
from ..geodata.crs import wgs84
from ..geodata.ellipsoid import near
from ..geodata.progress import Progress
from ..geodata.samples import schema
from ..geodata.samples.votes import sample_ids
from ..geodata.tables.textfile import guarded
from ..i18n import tr
from ..workflows.publishing.audit import Balance
from .framework import declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class ExportPlots(Algorithm):
    GROUP = "reference"

    def displayName(self) -> str:
        return tr("Export plots for Collect Earth Online")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Writes a sample as the CSV file of plots that Collect Earth Online takes."),
            tr(
                "When the plots are labelled, download the sample data and bring it back with “Merge labels”."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(
                declare.source("SAMPLE", tr("Sample"), tr("Points in any CRS. Their “id” becomes PLOTID."))
            ),
            declare.flag(
                "INCLUDE_MAP_CLASS",
                tr("Include the map class"),
                tr("Interpreters who see it tend to agree with it, which flatters the map."),
            ),
            declare.file_output("OUTPUT", tr("Plots"), tr("LON, LAT and PLOTID, in WGS 84."), "CSV (*.csv)"),
        ]

    def numbers(self) -> dict[str, str]:
        return {"SIZE": tr("Points")}

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        sample = inputs.table("SAMPLE", progress.part(0, 0.7))
        points, ids = sample.points(sample.crs if sample.geometries else None), sample_ids(sample)
        if not points.crs.isValid():
            raise InputError(tr("“{name}” has no CRS. Assign one.", name=sample.name))
        points = points.to(wgs84())
        unplaced = int((~(points.located() & (abs(points.y) <= 90))).sum())
        if unplaced or not all(isinstance(key, int) for key in ids):
            raise InputError(
                tr(
                    "Every plot needs a position and a whole number as its id. Points with no position: "
                    "{count}.",
                    count=unplaced,
                )
            )
        columns: dict[str, list] = {
            "LON": [f"{x:.8f}" for x in near(points.x, 0)],
            "LAT": [f"{y:.8f}" for y in points.y],
            "PLOTID": ids,
        }
        if inputs.flag("INCLUDE_MAP_CLASS"):
            columns["MAP_CLASS"] = list(
                map(guarded, sample.labels(sample.require(*schema.MAP_FIELDS)).tolist())
            )
        outputs.check(Balance.of_rows(len(sample), len(ids), {}))
        if outputs.wanted("OUTPUT"):
            with outputs.file("OUTPUT").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([list(columns), *zip(*columns.values())])
        return {"SIZE": len(sample)}
