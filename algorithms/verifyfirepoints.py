"""mapproof:verifyfirepoints"""

from __future__ import annotations

from ..geodata.progress import Progress
from ..i18n import tr
from ..reports.pages.firepage import FirePage
from ..workflows.fire.automatic import EvidenceRequest, verify_points
from ..workflows.fire.burnraster import RasterKind
from ..workflows.fire.periods import DateKind, DateRule
from ..workflows.fire.verification import Verification
from .framework import common, declare, fireinputs
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter
from .framework.inputs import Idle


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
                "of random points, since in a much-burned landscape chance alone confirms many."
            ),
            tr(
                "MCD64A1 and AQ1km are built from fire points, so they flatter the result. Scars mapped from "
                "Landsat or Sentinel-2 do not."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            fireinputs.points(),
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
            *fireinputs.selection(),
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
                fireinputs.group_field("POINTS"),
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
            fireinputs.circles(by_default=False),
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
            **fireinputs.rate_captions(),
            "CHANCE_LARGEST": tr("Chance rate within the largest radius"),
            "OMISSION": tr("Share of scars missed"),
        }

    def idle(self, inputs: Inputs) -> list[Idle]:
        is_raster = bool(inputs.rasters("EVIDENCE"))
        kind = RasterKind(inputs.integer("RASTER_KIND"))
        has_burn_dates = is_raster or inputs.integer("EVIDENCE_DATES") == DateKind.BURN
        return [
            *fireinputs.idle(inputs),
            Idle("EVIDENCE_DATE_FIELD" if is_raster else "RASTER_KIND THRESHOLD YEAR BAND", "EVIDENCE", True),
            Idle("EVIDENCE_DATES", "EVIDENCE_DATE_FIELD", not inputs.is_set("EVIDENCE_DATE_FIELD")),
            Idle("TOLERANCE_DAYS", "EVIDENCE_DATES", not has_burn_dates),
            Idle("THRESHOLD", "RASTER_KIND", kind in (RasterKind.MASK, RasterKind.BURN_DATES)),
            Idle("YEAR TOLERANCE_DAYS", "RASTER_KIND", kind in (RasterKind.MASK, RasterKind.INDEX)),
            Idle("YEAR TOLERANCE_DAYS", "THRESHOLD", inputs.is_set("THRESHOLD")),
        ]

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        evidence = EvidenceRequest(
            source=inputs.band("EVIDENCE", "BAND")
            if inputs.rasters("EVIDENCE")
            else inputs.table_source("EVIDENCE"),
            date_field=inputs.text("EVIDENCE_DATE_FIELD"),
            date_kind=DateKind(inputs.integer("EVIDENCE_DATES")),
            raster_kind=RasterKind(inputs.integer("RASTER_KIND")),
            threshold=inputs.optional_real("THRESHOLD"),
            year=inputs.optional_integer("YEAR"),
        )

        def write_points(measured: Verification) -> None:
            outputs.layer("OUTPUT_RINGS", measured.circles, progress.part(0.6, 0.65))
            outputs.layer("OUTPUT", measured.layer, progress.part(0.65, 0.95))

        result = verify_points(
            fireinputs.read_selection(inputs, progress, inputs.integer("TOLERANCE_DAYS")),
            evidence,
            progress.part(0, 0.6),
            group_field=inputs.text("GROUP_FIELD"),
            confidence=inputs.real("CONFIDENCE"),
            seed=inputs.integer("SEED"),
            once_measured=write_points,
        )
        rates = outputs.checked(result).rates
        outputs.layer("OUTPUT_MISSED", result.missed_scars, progress.part(0.95, 1))
        outputs.report(FirePage(rates), progress)
        return {
            **fireinputs.rate_numbers(rates),
            "CHANCE_LARGEST": rates.within[-1].chance,
            "OMISSION": rates.omission.estimate if rates.omission else None,
        }
