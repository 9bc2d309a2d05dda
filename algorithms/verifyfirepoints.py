"""mapproof:verifyfirepoints"""

from __future__ import annotations

from functools import partial

import numpy as np

from ..errors import InputError
from ..geodata.fire.burnraster import BurnRaster, RasterKind, read_burn_raster
from ..geodata.fire.detections import Detections, read_groups
from ..geodata.fire.evidence import Evidence
from ..geodata.fire.layers import circles_layer, missed_layer, verified_layer
from ..geodata.fire.observed import Observation
from ..geodata.fire.periods import DateKind, DateRule
from ..geodata.fire.verification import Verification
from ..geodata.progress import Progress
from ..geodata.tables.table import Table
from ..i18n import tr
from ..metrics.fire import frequencies
from ..reports.fire import FireReport, Setup
from ..workflows.publishing.audit import Balance
from . import fire
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class VerifyFirePoints(Algorithm):
    GROUP = "fire"

    def displayName(self) -> str:
        return tr("Verify fire points against burn evidence")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Measures how far each satellite fire point is from burn evidence, and how many lie within "
                "each radius."
            ),
            tr(
                "Distances are geodesic, to the nearest edge, and zero inside. Each rate stands beside that "
                "of random "
                "points, since in a much-burned landscape chance alone confirms many."
            ),
            tr(
                "MCD64A1 and AQ1km are built from fire points, so they flatter the result. Scars mapped "
                "from Landsat or Sentinel-2 do not."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            fire.points(),
            declare.required(
                declare.layer(
                    "EVIDENCE",
                    tr("Burn evidence"),
                    tr(
                        "Scar polygons, field points, or a raster: a burned mask, burn dates, or an index "
                        "such as dNBR."
                    ),
                    declare.GEOMETRY,
                )
            ),
            declare.layer_field(
                "EVIDENCE_DATE_FIELD",
                tr("Date field of the evidence"),
                tr(
                    "Where features have their own dates. Each then confirms only the points of its own "
                    "period."
                ),
                "EVIDENCE",
            ),
            declare.choice(
                "EVIDENCE_DATES",
                tr("Those dates are"),
                tr(
                    "An image looks back over the window. A burn date matches within the tolerance, and a "
                    "month matches its days."
                ),
                [tr("Image dates"), tr("Burn dates"), tr("Months")],
            ),
            *fire.selection(),
            *declare.advanced(
                declare.integer(
                    "TOLERANCE_DAYS",
                    tr("Tolerance of burn dates (days)"),
                    tr("Either side of the burn date."),
                    DateRule.tolerance_days,
                    0,
                    366,
                ),
                declare.choice(
                    "RASTER_KIND",
                    tr("An evidence raster holds"),
                    tr(
                        "In a mask or in burn dates, values above 0 are burned, 0 is unburned, and negative "
                        "values are unobserved."
                    ),
                    [
                        tr("Tell from its values"),
                        tr("A burned mask"),
                        tr("An index"),
                        tr("Burn dates as days of the year"),
                    ],
                ),
                declare.real(
                    "THRESHOLD",
                    tr("Threshold of the index"),
                    tr("Pixels at or above it are burned, such as 0.1 for dNBR."),
                ),
                declare.integer(
                    "YEAR",
                    tr("Year of the burn dates"),
                    tr("If not set, from the file's name, or else from the points."),
                    None,
                    1900,
                    2199,
                ),
                declare.band("BAND", tr("Band of the evidence raster"), tr("The first, if not set.")),
                fire.group_field("POINTS"),
                common.confidence(),
                declare.integer(
                    "SEED", tr("Random seed"), tr("For the random points that give the chance rate."), 1
                ),
            ),
            *common.report(),
            declare.sink(
                "OUTPUT",
                tr("Verified points"),
                tr(
                    "Every point, with “dist_m” and “ring”. Both are empty past the largest radius, and "
                    "where “left_out” gives a reason."
                ),
                declare.POINTS,
            ),
            fire.circles(by_default=False),
            declare.sink(
                "OUTPUT_MISSED",
                tr("Scars that no point detected"),
                tr("Those with no fire point within the largest radius."),
                declare.POLYGONS,
                by_default=False,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            **fire.rate_captions(),
            "CHANCE_LARGEST": tr("Chance rate within the largest radius"),
            "OMISSION": tr("Share of scars missed"),
        }

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        radii, confidence = fire.radii(inputs), inputs.real("CONFIDENCE")
        detections, evidence, raster = _read(inputs, progress.part(0, 0.4))
        windows = fire.image_windows(inputs) + ([covered] if (covered := evidence.covered()) else [])
        observation = Observation(windows, fire.scenes(inputs, progress.part(0.4, 0.4)), raster)
        verification = Verification(detections, evidence, observation, radii, progress.part(0.4, 0.6))
        kept = detections.sieve.kept

        with progress.meanwhile(
            partial(verification.summarise, confidence, inputs.integer("SEED"))
        ) as pending:
            outputs.layer(
                "OUTPUT_RINGS",
                lambda: circles_layer(verification.points, np.flatnonzero(kept) + 1, radii),
                progress.part(0.6, 0.65),
            )
            outputs.layer(
                "OUTPUT",
                lambda: verified_layer(detections, verification.found, radii),
                progress.part(0.65, 0.95),
            )
        summary = pending.result()
        outputs.layer(
            "OUTPUT_MISSED",
            lambda: missed_layer(evidence.table, summary.missed, summary.hectares),
            progress.part(0.95, 1),
        )

        groups = read_groups(
            detections.table,
            inputs.text("GROUP_FIELD"),
            kept,
            inputs.text("DATE_FIELD"),
            fire.date_order(inputs),
        )
        report = FireReport(
            detections.table.name,
            *frequencies(verification.rings, radii, confidence, chance=summary.chance_rings),
            detections.sieve.left_out,
            confidence,
            groups[0] if groups else None,
            fire.group_rates(groups[1], verification.rings, radii, confidence) if groups else [],
            measured=summary.measured,
            setup=_setup(inputs, evidence, observation),
        )
        outputs.check(Balance.of_rows(len(detections.table), report.used, report.left_out))
        outputs.report(report, inputs.language(), progress)
        omission = summary.measured.sizes[0].missed[-1].estimate if summary.measured.sizes else None
        return {**fire.rate_numbers(report), "CHANCE_LARGEST": report.within[-1].chance, "OMISSION": omission}


def _read(inputs: Inputs, progress: Progress) -> tuple[Detections, Evidence, BurnRaster | None]:
    rule = fire.date_rule(inputs, inputs.integer("TOLERANCE_DAYS"))
    if not inputs.rasters("EVIDENCE"):
        table, order = inputs.table("EVIDENCE", progress.part(0, 0.3)), fire.date_order(inputs)
        field, kind = inputs.text("EVIDENCE_DATE_FIELD"), DateKind(inputs.integer("EVIDENCE_DATES"))
        with progress.meanwhile(lambda _: Evidence.of_layer(table, field, kind, rule, order)) as pending:
            detections = fire.detections(inputs, progress.part(0.3, 1))
        _refuse_own_evidence(detections.table, table)
        return detections, pending.result(), None
    detections = fire.detections(inputs, progress.part(0, 0.2))
    raster = read_burn_raster(
        inputs.band("EVIDENCE", "BAND"),
        RasterKind(inputs.integer("RASTER_KIND")),
        inputs.real("THRESHOLD") if inputs.is_set("THRESHOLD") else None,
        inputs.integer("YEAR") or None,
        detections.days,
        rule,
        progress.part(0.2, 1),
    )
    return detections, raster.evidence, raster


def _refuse_own_evidence(fires: Table, evidence: Table) -> None:
    """The dialog opens with the active layer in both boxes."""
    alike = (fires.name, fires.wkb_type, len(fires)) == (evidence.name, evidence.wkb_type, len(evidence))
    if alike and np.array_equal(fires.points().x, evidence.points().x, equal_nan=True):
        raise InputError(
            tr(
                "“{name}” is both the fire points and the evidence. Choose the burn evidence.",
                name=fires.name,
            )
        )


def _setup(inputs: Inputs, evidence: Evidence, observation: Observation) -> Setup:
    raster, kind = observation.raster, evidence.date_kind
    return Setup(
        evidence=evidence.table.name,
        window=observation.window(),
        evidence_dates=None if kind is None else kind.name.lower(),
        dates_look_like_months=evidence.looks_monthly,
        window_days=None if inputs.flag("HALF_MONTHS") else inputs.integer("WINDOW_DAYS"),
        tolerance_days=inputs.integer("TOLERANCE_DAYS"),
        observed="polygons" if observation.scenes else "raster" if raster else None,
        raster_kind=raster.kind.name.lower() if raster else None,
        threshold=raster.threshold if raster else None,
        year=raster.year if raster else None,
        nodata_is_unburned=bool(raster and raster.nodata_is_unburned),
        seed=inputs.integer("SEED"),
    )
