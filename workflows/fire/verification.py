"""Fire points measured against evidence, and what follows from the distances."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...i18n import percent, tr
from ...metrics.arrays import Flags, Floats, Ints
from ...metrics.distributions import z_value
from ...metrics.rings import (
    Measured,
    cumulative_shares,
    distance_quantiles,
    group_into_fires,
    mean_offset,
    missed_by_size,
    rate_by_fire,
    ring_numbers,
)
from .detections import Detections
from .evidence import Evidence
from .firelayers import circles_layer, verified_layer
from .globe import hectares
from .observed import Observation

MOST_BEYOND_EVIDENCE = 0.2
_PLOTTED_OFFSETS = 1500


@dataclass(frozen=True)
class Summary:
    """`hectares` and `missed` are by feature of the evidence."""

    measured: Measured
    chance_rings: Ints
    hectares: Floats
    missed: Flags


class Verification:
    """`points`, `found` and `rings` are of the detections that are judged."""

    def __init__(
        self,
        detections: Detections,
        evidence: Evidence,
        observation: Observation,
        radii: Sequence[float],
        progress: Progress,
    ) -> None:
        self._evidence = evidence
        self._observation = observation
        self._radii = radii
        self._detections = detections
        observation.select(detections, progress.part(0, 0.2))
        self.points = detections.points[detections.sieve.kept]
        self._days = detections.days[detections.sieve.kept]
        if observation.scenes is None and observation.raster is None:
            _refuse_unobserved(float(evidence.beyond_extent(self.points, radii[-1]).mean()))
        self.found = evidence.distances(self.points, self._days, radii[-1], progress.part(0.2, 1))
        self.rings = ring_numbers(self.found.metres, radii)

    def layer(self) -> Layer:
        return verified_layer(self._detections, self.found, self._radii)

    def circles(self) -> Layer:
        return circles_layer(self.points, np.flatnonzero(self._detections.sieve.kept) + 1, self._radii)

    def summarise(self, confidence: float, seed: int, progress: Progress) -> Summary:
        evidence = self._evidence
        radii = self._radii
        found = self.found
        days = self._days
        random = self._observation.random_points(self.points, days, np.random.default_rng(seed), progress)
        lucky = evidence.distances(*random, radii[-1], progress).metres
        areas = hectares(evidence.shapes, len(evidence.table))
        scar_rings = evidence.detection_rings(self.points, days, found, radii, progress)
        scars = (areas > 0) & ((scar_rings < len(radii)) | self._detectable())
        fires = group_into_fires(ellipsoid.cartesian(self.points.x, self.points.y), np.nan_to_num(days))
        near = np.flatnonzero(found.metres > 0)
        plotted = near[:: len(near) // _PLOTTED_OFFSETS + 1]
        measured = Measured(
            inside=int(np.sum(found.metres == 0)),
            quantiles=distance_quantiles(found.metres),
            curve=cumulative_shares(found.metres, radii[-1]),
            chance_curve=cumulative_shares(lucky, radii[-1]) if len(lucky) else None,
            chance_points=len(lucky),
            offset=mean_offset(found.east[near], found.north[near], z_value(confidence)),
            offsets=list(zip(found.east[plotted].tolist(), found.north[plotted].tolist())),
            fires=rate_by_fire(fires, self.rings, radii, confidence),
            sizes=missed_by_size(areas[scars], scar_rings[scars], radii, confidence),
        )
        return Summary(measured, ring_numbers(lucky, radii), areas, scars & (scar_rings == len(radii)))

    def _detectable(self) -> Flags:
        """A scar can be missed only in the observed area, and within the dates that were judged."""
        evidence = self._evidence
        scenes = self._observation.scenes
        detectable = (
            np.ones(len(evidence.table), bool)
            if scenes is None
            else scenes.shapes.topmost(evidence.anchors()) >= 0
        )
        if evidence.periods is not None:
            detectable &= (evidence.periods.first <= self._days.max()) & (
                evidence.periods.last >= self._days.min()
            )
        return detectable


def _refuse_unobserved(share_beyond: float) -> None:
    if share_beyond > MOST_BEYOND_EVIDENCE:
        raise InputError(
            tr(
                "{share} of the fire points lie beyond the extent of the evidence, and would count as false "
                "alarms. Give the observed area, so that ground that was never seen is left out.",
                share=percent(share_beyond, 0),
            )
        )
