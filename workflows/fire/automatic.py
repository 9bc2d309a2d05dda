"""Every fire point verified against burn evidence."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ...errors import InputError
from ...geodata.maps.raster import RasterBand
from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...geodata.tables.source import TableSource
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.rings import frequencies
from ..publishing.audit import Balance, Result
from .burnraster import BurnRaster, RasterKind, read_burn_raster
from .detections import Detections, read_groups
from .evidence import Evidence
from .firelayers import missed_layer
from .firerates import FireRates, Setup, group_rates
from .observed import Observation
from .periods import DateKind, DateRule
from .selection import Selection
from .verification import Summary, Verification


@dataclass(frozen=True)
class EvidenceRequest:
    source: TableSource | RasterBand
    date_field: str = ""
    date_kind: DateKind = DateKind.IMAGE
    raster_kind: RasterKind = RasterKind.DETECT
    threshold: float | None = None
    year: int | None = None


@dataclass(frozen=True)
class Verified(Result):
    rates: FireRates
    evidence: Table
    summary: Summary

    def balances(self) -> list[Balance]:
        return self.rates.balances()

    def missed_scars(self) -> Layer:
        return missed_layer(self.evidence, self.summary.missed, self.summary.hectares)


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
    detections, evidence, raster = _read(selection, request, progress.part(0, 0.65))
    windows = selection.windows() + ([covered] if (covered := evidence.covered()) else [])
    observation = Observation(windows, selection.scenes(progress), raster)
    radii = selection.radii
    verification = Verification(detections, evidence, observation, radii, progress.part(0.65, 1))
    with progress.meanwhile(partial(verification.summarise, confidence, seed)) as pending:
        once_measured(verification)
    summary = pending.result()
    groups = read_groups(
        detections.table, group_field, detections.sieve.kept, selection.date_field, selection.order
    )
    rings, within = frequencies(verification.rings, radii, confidence, chance=summary.chance_rings)
    rates = FireRates(
        subject=detections.table.name,
        given=len(detections.table),
        rings=rings,
        within=within,
        left_out=detections.sieve.left_out,
        confidence=confidence,
        group_field=groups[0] if groups else None,
        groups=group_rates(groups[1], verification.rings, radii, confidence) if groups else [],
        measured=summary.measured,
        setup=_setup(selection.rule, evidence, observation, seed),
    )
    return Verified(rates, evidence.table, summary)


def _read(
    selection: Selection, request: EvidenceRequest, progress: Progress
) -> tuple[Detections, Evidence, BurnRaster | None]:
    if isinstance(request.source, RasterBand):
        detections = selection.detections(progress.part(0, 0.2))
        raster = read_burn_raster(
            request.source,
            request.raster_kind,
            request.threshold,
            request.year,
            detections.days,
            selection.rule,
            progress.part(0.2, 1),
        )
        return detections, raster.evidence, raster
    table = request.source.read(progress.part(0, 0.3))

    def index_evidence(_progress: Progress) -> Evidence:
        return Evidence.of_layer(
            table, request.date_field, request.date_kind, selection.rule, selection.order
        )

    with progress.meanwhile(index_evidence) as pending:
        detections = selection.detections(progress.part(0.3, 1))
    _refuse_own_evidence(detections.table, table)
    return detections, pending.result(), None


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


def _setup(rule: DateRule, evidence: Evidence, observation: Observation, seed: int) -> Setup:
    raster = observation.raster
    return Setup(
        evidence=evidence.table.name,
        window=observation.window(),
        evidence_dates=None if evidence.date_kind is None else evidence.date_kind.name.lower(),
        dates_look_like_months=evidence.looks_monthly,
        window_days=None if rule.half_months else rule.window_days,
        tolerance_days=rule.tolerance_days,
        observed="polygons" if observation.scenes else "raster" if raster else None,
        raster_kind=raster.kind.name.lower() if raster else None,
        threshold=raster.threshold if raster else None,
        year=raster.year if raster else None,
        nodata_is_unburned=bool(raster and raster.nodata_is_unburned),
        seed=seed,
    )
