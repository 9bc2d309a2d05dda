"""A sample of fire points for an interpreter."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...metrics.arrays import Floats, Ints
from ...metrics.sizes import binomial_size, nearest_whole
from ..labels import schema
from ..publishing.audit import Balance, Result
from .detections import Detections
from .firelayers import DrawPlan, circles_layer, fire_sample_layer
from .observed import Observation
from .selection import Selection

# The share that needs the largest sample.
_SAFEST_SHARE = 0.5


@dataclass(frozen=True)
class FireDraw(Result):
    detections: Detections
    rows: Ints
    image_days: Floats
    radii: list[float]
    seed: int
    plan: DrawPlan

    @property
    def population(self) -> int:
        return int(self.detections.sieve.kept.sum())

    def balances(self) -> list[Balance]:
        return [
            Balance.of_rows(len(self.detections.table), self.population, self.detections.sieve.left_out),
            Balance.of_rows(len(self.rows), len(np.unique(self.rows)), {}),
        ]

    def layer(self) -> Layer:
        return fire_sample_layer(
            self.detections, self.rows, self.image_days, self.radii, self.seed, self.plan
        )

    def circles(self) -> Layer:
        return circles_layer(self.detections.points[self.rows], np.arange(1, len(self.rows) + 1), self.radii)


def draw_fire_points(
    selection: Selection, margin: float, confidence: float, seed: int, progress: Progress
) -> FireDraw:
    detections = selection.detections(progress.part(0, 0.9))
    scenes = selection.scenes(progress)
    observation = Observation(selection.windows(), scenes)
    observation.select(detections, progress.part(0.9, 1))
    listing = np.flatnonzero(detections.sieve.kept)
    size = nearest_whole(binomial_size(_SAFEST_SHARE, margin, confidence, len(listing)))
    rng = np.random.default_rng(seed)
    # A fractional step gives exactly this many, and every point the same chance.
    steps = (rng.integers(len(listing)) + np.arange(size) * len(listing)) // size
    rows = rng.permutation(listing[steps])
    image_days = np.full(size, selection.image_day, float)
    if scenes is not None and scenes.periods is not None:
        _, image_days = scenes.seen_on(detections.points[rows], detections.days[rows], progress.part(1, 1))
    rule = selection.rule
    window = observation.window() and (schema.HALF_MONTHS if rule.half_months else str(rule.window_days))
    return FireDraw(
        detections, rows, image_days, selection.radii, seed, DrawPlan(window or None, margin, confidence)
    )
