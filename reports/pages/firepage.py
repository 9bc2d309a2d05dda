"""The report on fire points: measured against evidence, or judged by eye."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from ...geodata.progress import Progress
from ...i18n import brief, listed, number, percent, tr
from ...workflows.fire.byeye import FireDraw
from ...workflows.fire.firerates import FireRates
from .. import phrases, references
from ..blocks import Block, Heading, Paragraph, Tile
from .firebody import fire_sections, kilometres, within_radius
from .page import Page


@dataclass(frozen=True)
class FirePage(Page):
    KIND = "fire"

    result: FireRates

    def subject(self) -> str:
        return self.result.subject

    def tiles(self) -> list[Tile]:
        tiles = [Tile(percent(rate.estimate), within_radius(rate)) for rate in self.result.within]
        return [*tiles, Tile(number(self.result.used), tr("Fire points"))]

    def body(self) -> list[Block]:
        return [
            Heading(tr("Design and counts")),
            Paragraph(" ".join(self.selection())),
            *fire_sections(self.result),
        ]

    def title(self) -> str:
        return tr("Verification of fire points")

    def answer(self) -> list[str]:
        first = self.result.within[0]
        last = self.result.within[-1]
        share = phrases.with_interval(first, self.result.confidence)
        sentences = [
            tr(
                "Of {count} fire points, {share} lie within {radius} of burn evidence.",
                count=self.result.used,
                share=share,
                radius=kilometres(first),
            )
        ]
        if len(self.result.within) > 1:
            sentences.append(
                tr(
                    "Within {radius} the share is {share}.",
                    radius=kilometres(last),
                    share=percent(last.estimate),
                )
            )
        if not math.isnan(first.chance):
            rates = [first, last][: len(self.result.within)]
            sentences.append(
                tr(
                    "Random points would score {shares}.",
                    shares=listed(
                        tr("{share} within {radius}", share=percent(r.chance), radius=kilometres(r))
                        for r in rates
                    ),
                )
            )
        return sentences

    def findings(self) -> list[str]:
        findings = []
        if impossible := self.result.left_out.get("impossible_coordinates"):
            findings.append(
                tr(
                    "Rows with impossible coordinates were left out, and their number is {count}. A "
                    "spreadsheet often causes this, by turning -13.145 into -13145. Download the file again "
                    "if you can.",
                    count=impossible,
                )
            )
        if self.result.setup is None:
            return (
                findings
                if self.result.population
                else [
                    tr(
                        "The population size is unknown, so the intervals have no finite-population "
                        "correction."
                    )
                ]
            )
        if self.result.setup.window is None:
            findings.append(tr("No dates were given, so all points were taken, whenever they were seen."))
        if self.result.setup.dates_look_like_months:
            findings.append(
                tr(
                    "Every date of the evidence is the first of a month, yet they were read as image dates. "
                    "If they stand for months, say so and run again."
                )
            )
        if self.result.setup.observed is None:
            findings.append(
                tr(
                    "No observed area was given, so a point under cloud or outside the scene counts as "
                    "unconfirmed."
                )
            )
        if self.result.setup.nodata_is_unburned:
            findings.append(
                tr(
                    "The raster has no value for unburned ground, so its nodata was read as unburned. If "
                    "some of it was never mapped, give the observed area."
                )
            )
        if lucky := [kilometres(rate) for rate in self.result.within if rate.low <= rate.chance]:
            findings.append(
                tr("The points do no better than chance at these radii: {radii}.", radii=listed(lucky))
            )
        if math.isnan(self.result.within[0].chance):
            findings.append(
                tr("The points span no area, so there is no chance rate. Give the observed area.")
            )
        return findings

    def selection(self) -> list[str]:
        """Which points were judged, and against what."""
        setup = self.result.setup
        if setup is None:
            sentences = [
                tr(
                    "An interpreter noted for each of {count} fire points the smallest circle that held burn "
                    "evidence.",
                    count=self.result.used,
                )
            ]
            if self.result.population:
                sentences.append(
                    tr(
                        "They were drawn from {population} points, and the intervals are corrected for that "
                        "finite population.",
                        population=self.result.population,
                    )
                )
            return sentences
        sentences = [
            tr(
                "Each of {count} fire points was measured on the WGS 84 ellipsoid to the nearest edge of the "
                "burn evidence in “{name}”, with zero inside it.",
                count=self.result.used,
                name=setup.evidence,
            )
        ]
        if setup.window:
            sentences.append(
                tr(
                    "Points seen from {first} to {last} (UTC) were eligible.",
                    first=setup.window[0],
                    last=setup.window[1],
                )
            )
        if setup.raster_kind:
            sentences.append(
                {
                    "mask": tr("Pixels above zero were read as burned."),
                    "index": tr(
                        "Pixels at or above {threshold} were read as burned.",
                        threshold=brief(setup.threshold or 0),
                    ),
                    "burn_dates": tr(
                        "Pixels were read as the days of {year} on which they burned.", year=str(setup.year)
                    ),
                }[setup.raster_kind]
            )
        if setup.evidence_dates:
            sentences.append(
                {
                    "image": tr(
                        "Evidence confirmed only the points of the {days} days before its image.",
                        days=setup.window_days,
                    )
                    if setup.window_days
                    else tr("Evidence confirmed only the points of the two half-months before its image."),
                    "burn": tr(
                        "Evidence confirmed only the points within {days} days of its burn date.",
                        days=setup.tolerance_days,
                    ),
                    "month": tr("Evidence confirmed only the points of its own month."),
                }[setup.evidence_dates]
            )
        if setup.observed:
            sentences.append(tr("Points on ground that was not observed were left out."))
        return sentences

    def methods(self) -> list[str]:
        sentences = self.selection()
        sentences.append(
            tr(
                "The frequencies within {radii} have {level} Jeffreys intervals (Brown et al. 2001).",
                radii=listed(map(kilometres, self.result.within)),
                level=phrases.level(self.result.confidence),
            )
        )
        if self.result.measured and self.result.setup and self.result.measured.chance_points:
            count = self.result.measured.chance_points
            sentences.append(
                tr(
                    "The chance rate is that of {count} random points in the observed area, under the same "
                    "date rule.",
                    count=count,
                )
                if self.result.setup.observed
                else tr(
                    "The chance rate is that of {count} random points in the convex hull of the fire points, "
                    "under the same date rule.",
                    count=count,
                )
            )
        return sentences

    def references(self) -> list[str]:
        return [references.BROWN]

    def record(self) -> dict[str, Any]:
        keys = (
            "used",
            "left_out",
            "confidence",
            "population",
            "within",
            "rings",
            "group_field",
            "groups",
            "setup",
        )
        data = {key: getattr(self.result, key) for key in keys}
        if measured := self.result.measured:
            data |= {
                "inside": measured.inside,
                "distance_quantiles_m": measured.quantiles,
                "mean_offset": measured.offset,
                "chance_points": measured.chance_points,
                "by_fire": {"used": measured.fires.used, "within": measured.fires.within},
                "omission": self.result.omission,
                "omission_by_radius": measured.sizes[0].missed if measured.sizes else [],
                "omission_by_size": measured.sizes[1:],
            }
        return data


def log_fire_draw(draw: FireDraw, progress: Progress) -> None:
    """A sample has no page yet, so what was left out of it goes to the log."""
    for reason, count in draw.detections.sieve.left_out.items():
        tell = progress.warn if reason == "impossible_coordinates" else progress.note
        tell(f"{phrases.reason_name(reason)}: {number(count)}")
    if not draw.is_dated:
        progress.warn(tr("No dates were given, so all points were taken, whenever they were seen."))
    progress.note(
        tr("Points drawn: {size} of {population}.", size=len(draw.rows), population=draw.population)
    )
