"""The parameters that choose fire points, for verifying them all and for sampling them."""

from __future__ import annotations

from ...geodata.progress import Progress
from ...geodata.tables.dates import DateOrder
from ...i18n import tr
from ...workflows.fire.firerates import FireRates
from ...workflows.fire.periods import DateRule
from ...workflows.fire.selection import Selection
from ...workflows.fire.verdicts import USUAL_RADII, checked_radii, radius_code
from . import common, declare
from .base import Inputs, Numbers, Parameter
from .inputs import Idle


def points() -> Parameter:
    return declare.required(
        declare.opened(
            declare.IN_ARCHIVES,
            declare.source(
                "POINTS",
                tr("Fire points"),
                tr("A layer, or a CSV or zip file from INPE or FIRMS as it was downloaded."),
            ),
        )
    )


def selection() -> list[Parameter]:
    return [
        declare.date(
            "IMAGE_DATE",
            tr("Image date"),
            tr("The day of the image that shows the burns. Only points in the window before it count."),
        ),
        declare.integer(
            "WINDOW_DAYS",
            tr("Window (days)"),
            tr("Whole UTC days before the image date. The image day itself is left out."),
            DateRule.window_days,
            1,
            3660,
        ),
        declare.source(
            "OBSERVED",
            tr("Observed area"),
            tr(
                "Scene footprints without their clouds, perhaps with a date each. Points outside are left "
                "out, not counted as false."
            ),
            declare.POLYGONS,
        ),
        declare.text(
            "RADII",
            tr("Radii (m)"),
            tr("Up to ten, in metres, separated by commas."),
            ", ".join(map(radius_code, USUAL_RADII)),
        ),
        *declare.advanced(
            declare.flag(
                "HALF_MONTHS",
                tr("Use the two half-months before the image"),
                tr(
                    "In place of the window, as in the original protocol: for 19 October, 16 September to 15 "
                    "October."
                ),
            ),
            declare.field(
                "OBSERVED_DATE_FIELD",
                tr("Date field of the observed area"),
                tr(
                    "Each scene's date. If neither this nor the image date is set, a field of dates is "
                    "looked for."
                ),
                "OBSERVED",
            ),
            declare.field(
                "DATE_FIELD",
                tr("Date field of the fire points"),
                tr("Found by itself in INPE and FIRMS files."),
                "POINTS",
            ),
            declare.field(
                "TIME_FIELD",
                tr("Time field of the fire points"),
                tr("Where the time has a column of its own."),
                "POINTS",
            ),
            *common.coordinate_fields("POINTS"),
            declare.choice(
                "DATE_ORDER",
                tr("Order of day and month"),
                tr("For dates such as 03/04/2022, where the column itself does not settle it."),
                [tr("Tell from the dates"), tr("Day first"), tr("Month first")],
            ),
        ),
    ]


def circles(*, by_default: bool) -> Parameter:
    return declare.sink(
        "OUTPUT_RINGS",
        tr("Circles"),
        tr("True geodesic circles of each radius around each point."),
        declare.POLYGONS,
        by_default=by_default,
    )


def group_field(parent: str) -> Parameter:
    return declare.field(
        "GROUP_FIELD",
        tr("Group results by"),
        tr("Such as confidence or biome. The date field groups by month. If not set, by satellite."),
        parent,
    )


def rate_captions() -> dict[str, str]:
    return {
        "USED": tr("Used"),
        "LEFT_OUT": tr("Left out"),
        "WITHIN_SMALLEST": tr("Share within the smallest radius"),
        "WITHIN_LARGEST": tr("Share within the largest radius"),
    }


def rate_numbers(rates: FireRates) -> Numbers:
    return {
        "USED": rates.used,
        "LEFT_OUT": sum(rates.left_out.values()),
        "WITHIN_SMALLEST": rates.within[0].estimate,
        "WITHIN_LARGEST": rates.within[-1].estimate,
    }


def idle(inputs: Inputs) -> list[Idle]:
    has_images = any(map(inputs.is_chosen, ("IMAGE_DATE", "OBSERVED", "EVIDENCE")))
    return [
        Idle("WINDOW_DAYS HALF_MONTHS", "IMAGE_DATE", not has_images),
        Idle("WINDOW_DAYS", "HALF_MONTHS", inputs.flag("HALF_MONTHS")),
    ]


def read_selection(inputs: Inputs, progress: Progress, tolerance_days: int = 0) -> Selection:
    return Selection(
        points=inputs.table_sources("POINTS"),
        radii=checked_radii(inputs.number_list("RADII")),
        image_day=inputs.day("IMAGE_DATE"),
        rule=DateRule(inputs.integer("WINDOW_DAYS"), inputs.flag("HALF_MONTHS"), tolerance_days),
        order=DateOrder(inputs.integer("DATE_ORDER")),
        date_field=inputs.text("DATE_FIELD"),
        observed=inputs.optional_table("OBSERVED", progress.part(0, 0)),
        observed_date_field=inputs.text("OBSERVED_DATE_FIELD"),
    )
