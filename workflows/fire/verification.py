"""Fire points measured against evidence, and what follows from the distances."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.outputs.layers import Layer
from ...geodata.points import Points, line_through
from ...geodata.progress import Progress
from ...geodata.shapes import Shapes
from ...i18n import percent, tr
from ...metrics.arrays import Flags, Floats, Ints
from ...metrics.detection import detection_by_size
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
from .evidence import Distances, Evidence
from .firelayers import circles_layer, verified_layer
from .globe import middle_meridian
from .observed import Observation
from .periods import Periods

MOST_BEYOND_EVIDENCE = 0.2
_PLOTTED_OFFSETS = 1500


# From this many points on, their hull shows where they were looked for, whatever was observed.
_POINTS_FOR_HULL = 30
# Of the days on which a scar can have burned, the points must span this share.
_LEAST_SPANNED = 0.8


@dataclass(frozen=True)
class Summary:
    measured: Measured
    chance_rings: Ints
    fires: Ints  # by point
    missed: list[Ints]  # the scars of each file of evidence


class Verification:
    """`points`, `found` and `rings` are of the detections that are judged."""

    def __init__(
        self, detections: Detections, observation: Observation, radii: Sequence[float], progress: Progress
    ) -> None:
        self._evidence = observation.evidence
        self._observation = observation
        self._radii = radii
        self._detections = detections
        observation.select(detections, progress.part(0, 0.2))
        self.points = detections.points[detections.sieve.kept]
        self._days = detections.days[detections.sieve.kept]
        if observation.scenes is None and not all(one.about.knows_ground for one in self._evidence):
            near = np.any([one.may_have_seen(self.points, radii[-1]) for one in self._evidence], axis=0)
            _refuse_unobserved(1 - float(np.mean(near)))
        self._each = self._distances(self.points, self._days, progress.part(0.2, 1))
        self.found = reduce(Distances.or_nearer, self._each)
        self.rings = ring_numbers(self.found.metres, radii)

    def layer(self) -> Layer:
        return verified_layer(self._detections, self.found, self._radii)

    def circles(self) -> Layer:
        return circles_layer(self.points, np.flatnonzero(self._detections.sieve.kept) + 1, self._radii)

    def summarise(self, confidence: float, seed: int, progress: Progress) -> Summary:
        radii = self._radii
        found = self.found
        days = self._days
        random = self._observation.random_points(
            self.points, days, radii[-1], np.random.default_rng(seed), progress
        )
        lucky = reduce(Distances.or_nearer, self._distances(*random, progress)).metres
        scars = [self._scar_rings(one, own, progress) for one, own in zip(self._evidence, self._each)]
        areas = np.concatenate([one.hectares[which] for one, (which, _) in zip(self._evidence, scars)])
        scar_rings = np.concatenate([rings for _, rings in scars])
        progress.step(1)
        fires = group_into_fires(ellipsoid.cartesian(self.points.x, self.points.y), np.nan_to_num(days))
        progress.step(1)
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
            sizes=missed_by_size(areas, scar_rings, radii, confidence),
            detection=detection_by_size(areas, scar_rings == 0),
        )
        missed = [which[rings == len(radii)] for which, rings in scars]
        return Summary(measured, ring_numbers(lucky, radii), fires, missed)

    def _distances(self, points: Points, days: Floats, progress: Progress) -> list[Distances]:
        """A file of undated scars speaks only for the days that it covers."""
        each = []
        for number, one in enumerate(self._evidence):
            part = progress.part(number / len(self._evidence), (number + 1) / len(self._evidence))
            found = one.distances(points, days, self._radii[-1], part)
            if one.covered is not None and one.burned is None:
                in_time = one.covered.cover(days)
                found = replace(
                    found,
                    metres=np.where(in_time, found.metres, np.nan),
                    scars=np.where(in_time, found.scars, -1),
                )
            each.append(found)
        return each

    def _scar_rings(self, evidence: Evidence, found: Distances, progress: Progress) -> tuple[Ints, Ints]:
        """The scars where and when points were looked for, and the ring of each one's nearest point."""
        wanted = (evidence.hectares > 0) & self._in_time(evidence)
        has_point = np.zeros(len(wanted), bool)
        has_point[found.scars[found.metres >= 0]] = True
        if wanted.any():
            wanted &= has_point | self._searched(evidence.anchors(), progress)
        rings = evidence.detection_rings(self.points, self._days, found, self._radii, wanted, progress)
        return np.flatnonzero(wanted), rings[wanted]

    def _in_time(self, evidence: Evidence) -> Flags | bool:
        burned = evidence.burned or evidence.covered
        if burned is None:
            return True
        # The points' own dates show when they were looked for, and the window which of those were judged.
        days = self._detections.days
        spans = [
            Periods(*[days[~np.isnan(days)]] * 2).span(),
            *(window.span() for window in self._observation.windows),
        ]
        first = reduce(np.maximum, [burned.first, *(span.first for span in spans)])
        last = reduce(np.minimum, [burned.last, *(span.last for span in spans)])
        return last - first + 1 >= _LEAST_SPANNED * (burned.last - burned.first + 1)

    def _searched(self, places: Points, progress: Progress) -> Flags:
        scenes = self._observation.scenes
        searched = np.ones(len(places), bool) if scenes is None else scenes.hold(places, progress)
        points = self._detections.points[self._detections.points.located()]
        if scenes is not None and len(points) < _POINTS_FOR_HULL:
            return searched
        lon = ellipsoid.near(points.x, middle_meridian(points.x))
        hull = line_through(np.column_stack([lon, points.y]).repeat(1 + (len(lon) == 1), axis=0)).convexHull()
        ground = hull.buffer(np.degrees(self._radii[-1] / ellipsoid.MEAN_RADIUS), 4)
        return searched & (Shapes.of([ground], points.crs).topmost(places) >= 0)


def _refuse_unobserved(share_beyond: float) -> None:
    if share_beyond > MOST_BEYOND_EVIDENCE:
        raise InputError(
            tr(
                "{share} of the fire points lie beyond the extent of the evidence, and would count as false "
                "alarms. Give the observed area, so that ground that was never seen is left out.",
                share=percent(share_beyond, 0),
            )
        )
