"""mapproof:verifyfirepoints"""

from __future__ import annotations

from ..geodata.maps.raster import RasterBand, RasterSource
from ..geodata.progress import Progress
from ..geodata.tables.source import TableSource
from ..i18n import tr
from ..workflows.fire.evidence import About
from ..workflows.fire.periods import DateKind, DateRule
from ..workflows.fire.products import RasterKind
from .framework import common, declare, fireinputs
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter
from .framework.inputs import Idle, Source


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
                declare.opened(
                    declare.IN_ARCHIVES,
                    declare.layer(
                        "EVIDENCE",
                        tr("Burn evidence"),
                        tr(
                            "Scar polygons, field points, or a raster: a burned mask, burn dates, or an "
                            "index such as dNBR."
                        ),
                        declare.GEOMETRY,
                    ),
                )
            ),
            declare.opened(
                declare.IN_ARCHIVES,
                declare.layers(
                    "MORE_EVIDENCE",
                    tr("More burn evidence"),
                    tr("Such as the other months of a season. Each file speaks for its own ground and days."),
                    declare.ANY_LAYER,
                ),
            ),
            declare.layer_field(
                "EVIDENCE_DATE_FIELD",
                tr("Date field of the evidence"),
                tr(
                    "Each feature then confirms only the points of its own period. It is found by itself in "
                    "AQ30m, AQ1km, MTBS, NIFC and EFFIS."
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
                        tr("Months of burning, from 1 to 12"),
                    ],
                ),
                declare.real(
                    "THRESHOLD",
                    tr("Threshold of the index"),
                    tr("Pixels at or above it are burned, such as 0.1 for dNBR."),
                ),
                declare.integer(
                    "YEAR",
                    tr("Year of an evidence raster"),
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
        sources = _evidence(inputs)
        has_rasters = any(isinstance(one, RasterSource) for one in sources)
        has_layers = any(isinstance(one, TableSource) for one in sources)
        kind = RasterKind(inputs.integer("RASTER_KIND"))
        return [
            *fireinputs.idle(inputs),
            Idle("RASTER_KIND THRESHOLD YEAR BAND", "EVIDENCE", not has_rasters),
            Idle("EVIDENCE_DATE_FIELD EVIDENCE_DATES", "EVIDENCE", not has_layers),
            Idle("THRESHOLD", "RASTER_KIND", kind not in (RasterKind.DETECT, RasterKind.INDEX)),
        ]

    def _refuse_idle_dates(self, inputs: Inputs, files: list[About]) -> None:
        """Which date rules apply is known only once the evidence has been read."""
        kinds = {one.dates for one in files}
        has_images = kinds & {"image", "since"} or any(map(inputs.is_chosen, ("IMAGE_DATE", "OBSERVED")))
        inputs.refuse_idle(
            [
                Idle("EVIDENCE_DATES", "EVIDENCE_DATE_FIELD", kinds == {None}),
                Idle("TOLERANCE_DAYS", "EVIDENCE", not kinds & {"burn", "span"}),
                Idle("WINDOW_DAYS HALF_MONTHS", "IMAGE_DATE", not has_images),
            ]
        )

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        from ..reports.pages.firepage import FirePage
        from ..workflows.fire.automatic import EvidenceRequest, verify_points
        from ..workflows.fire.verification import Verification

        band = inputs.optional_integer("BAND") or 1
        evidence = EvidenceRequest(
            sources=[
                RasterBand(one, band) if isinstance(one, RasterSource) else one for one in _evidence(inputs)
            ],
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
        self._refuse_idle_dates(inputs, [one.about for one in result.evidence])
        outputs.layer("OUTPUT_MISSED", result.missed_scars, progress.part(0.95, 1))
        outputs.report(FirePage(rates), progress)
        return {
            **fireinputs.rate_numbers(rates),
            "CHANCE_LARGEST": rates.within[-1].chance,
            "OMISSION": rates.omission.estimate if rates.omission else None,
        }


def _evidence(inputs: Inputs) -> list[Source]:
    return [
        *inputs.sources("EVIDENCE"),
        *(inputs.sources("MORE_EVIDENCE") if inputs.is_set("MORE_EVIDENCE") else []),
    ]
