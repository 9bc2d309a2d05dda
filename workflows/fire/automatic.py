"""Every fire point verified against burn evidence."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ...errors import InputError
from ...geodata.maps.raster import RasterBand
from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...geodata.sketch import evenly, sketch
from ...geodata.tables.dates import is_date
from ...geodata.tables.source import TableSource
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.rings import frequencies
from ..publishing.audit import Balance, Result
from .burnraster import BurnRaster
from .detections import Detections, read_groups
from .evidence import Evidence
from .firelayers import missed_layer
from .firerates import FireRates, Setup, group_rates
from .observed import Observation
from .periods import DateKind, DateRule
from .products import RasterKind
from .rastermeaning import read_meaning
from .scardates import SEASON_DAYS
from .scarlayer import ScarLayer
from .selection import Selection
from .verification import Summary, Verification


@dataclass(frozen=True)
class EvidenceRequest:
    sources: Sequence[TableSource | RasterBand]
    date_field: str = ""
    date_kind: DateKind = DateKind.IMAGE
    raster_kind: RasterKind = RasterKind.DETECT
    threshold: float | None = None
    year: int | None = None


@dataclass(frozen=True)
class Verified(Result):
    rates: FireRates
    evidence: list[Evidence]
    summary: Summary

    def balances(self) -> list[Balance]:
        return self.rates.balances()

    def missed_scars(self) -> Layer:
        return missed_layer(self.evidence, self.summary.missed)


def verify_points(
    selection: Selection,
    request: EvidenceRequest,
    progress: Progress,
    *,
    group_field: str,
    confidence: float,
    seed: int,
    once_measured: Callable[[Verification], None],
) -> Verified:
    """`once_measured` can write the points' layers while the summary is worked out on another core."""
    detections, evidence = _read(selection, request, progress.part(0, 0.65))
    observation = Observation(selection.windows(), selection.scenes(progress), evidence)
    if observation.window() is None:
        _refuse_unread_dates(detections, evidence)
    radii = selection.radii
    verification = Verification(detections, observation, radii, progress.part(0.65, 1))
    with progress.meanwhile(partial(verification.summarise, confidence, seed)) as pending:
        once_measured(verification)
    summary = pending.result()
    progress.step(1)
    groups = read_groups(
        detections.table, group_field, detections.sieve.kept, selection.date_field, selection.order
    )
    rings, within = frequencies(
        verification.rings, radii, confidence, chance=summary.chance_rings, fires=summary.fires
    )
    progress.step(1)
    shown = evenly(np.arange(len(verification.rings)))
    rates = FireRates(
        subject=detections.table.name,
        given=len(detections.table),
        rings=rings,
        within=within,
        left_out=detections.sieve.left_out,
        confidence=confidence,
        group_field=groups[0] if groups else None,
        groups=group_rates(groups[1], verification.rings, radii, confidence, fires=summary.fires)
        if groups
        else [],
        measured=summary.measured,
        sketch=sketch(verification.points[shown], verification.rings[shown], None, progress),
        setup=_setup(selection.rule, observation, seed),
    )
    return Verified(rates, evidence, summary)


def _read(
    selection: Selection, request: EvidenceRequest, progress: Progress
) -> tuple[Detections, list[Evidence]]:
    tables = [one.read(progress.part(0, 0.2)) for one in request.sources if isinstance(one, TableSource)]
    bands = [one for one in request.sources if isinstance(one, RasterBand)]

    def index_layers(hidden: Progress) -> list[Evidence]:
        return [
            ScarLayer(table, request.date_field, request.date_kind, selection, hidden) for table in tables
        ]

    with progress.meanwhile(index_layers) as pending:
        detections = selection.detections(progress.part(0.2, 0.5))
    for table in tables:
        _refuse_own_evidence(detections.table, table)
    evidence = pending.result()
    progress.step(0.5)
    if detections.date_column is None and not request.date_field and any(one.covered for one in evidence):
        # Points with no dates can still be judged by place, and the report says that they were.
        evidence = [
            ScarLayer(table, "", request.date_kind, selection, progress, timeless=True) for table in tables
        ]
    for number, band in enumerate(bands):
        part = progress.part(0.5 + number / len(bands) / 2, 0.5 + (number + 1) / len(bands) / 2)
        meaning = read_meaning(
            band, request.raster_kind, request.threshold, request.year, detections.days, part.part(0, 0.2)
        )
        evidence.append(BurnRaster(band, meaning, selection.rule, part.part(0.2, 1)))
    # A file that is given twice would count its scars twice.
    distinct = {(one.about, one.hectares.tobytes()): one for one in evidence}
    return detections, list(distinct.values())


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


def _refuse_unread_dates(detections: Detections, evidence: Sequence[Evidence]) -> None:
    """A scar of one season must not confirm the points of another, where the layer could tell them apart."""
    days = detections.days[np.isfinite(detections.days)]
    if not len(days) or np.ptp(days) <= SEASON_DAYS:
        return
    for table in (one.table for one in evidence if isinstance(one, ScarLayer)):
        if dated := [name for name in table.fields.names() if any(map(is_date, table.cells(name)[:100]))]:
            raise InputError(
                tr(
                    "The points span more than a season, and “{name}” has dates, in {columns}. Choose the "
                    "one that dates the scars (EVIDENCE_DATE_FIELD), or give IMAGE_DATE.",
                    name=table.name,
                    columns=listed(dated),
                )
            )


def _setup(rule: DateRule, observation: Observation, seed: int) -> Setup:
    files = [one.about for one in observation.evidence]
    first = files[0]
    knows_ground = all(one.knows_ground for one in files)
    return Setup(
        evidence=first.name,
        files=files,
        window=observation.window(),
        evidence_dates=first.dates,
        window_days=None if rule.half_months else rule.window_days,
        tolerance_days=rule.tolerance_days,
        observed="polygons"
        if observation.scenes
        else ("raster" if first.raster_kind else "scene")
        if knows_ground
        else None,
        raster_kind=first.raster_kind,
        threshold=first.threshold,
        year=first.year,
        nodata_is_unburned=any(one.nodata_is_unburned for one in files),
        seed=seed,
    )
