"""A sample of fire points for an interpreter, and the rates that follow from the verdicts."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Floats, Ints
from ...metrics.rings import frequencies
from ...metrics.sizes import binomial_size, nearest_whole
from ..labels import schema
from ..publishing.audit import Balance, Result
from .detections import Detections, read_groups
from .firelayers import circles_layer, fire_sample_layer
from .firerates import FireRates, group_rates
from .observed import Observation
from .selection import Selection
from .verdicts import checked_radii, read_verdicts, stored_radii

# The share that needs the largest sample.
_SAFEST_SHARE = 0.5


@dataclass(frozen=True)
class FireDraw(Result):
    detections: Detections
    rows: Ints
    image_days: Floats
    radii: list[float]
    seed: int
    is_dated: bool

    @property
    def population(self) -> int:
        return int(self.detections.sieve.kept.sum())

    def balances(self) -> list[Balance]:
        return [
            Balance.of_rows(len(self.detections.table), self.population, self.detections.sieve.left_out),
            Balance.of_rows(len(self.rows), len(np.unique(self.rows)), {}),
        ]

    def layer(self) -> Layer:
        return fire_sample_layer(self.detections, self.rows, self.image_days, self.radii, self.seed)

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
        _, image_days = scenes.seen_on(detections.points[rows], detections.days[rows])
    return FireDraw(detections, rows, image_days, selection.radii, seed, observation.window() is not None)


def rates_from_verdicts(
    table: Table,
    *,
    group_field: str,
    radii: list[float],
    population: int | None,
    confidence: float,
) -> FireRates:
    """With no radii or population, those that the sample carries."""
    radii = checked_radii(radii) if radii else stored_radii(table)
    rings, sieve = read_verdicts(table, radii)
    population = population or _stored_population(table)
    # Points that could not be observed were still looked at, and stand for their like in the population.
    examined = len(rings) + sieve.left_out.get("not_observable", 0)
    if population and examined > population:
        raise InputError(
            tr(
                "The sample has {size} verdicts, more than its population of {population}.",
                size=examined,
                population=population,
            )
        )
    share = examined / population if population else 0.0
    groups = read_groups(table, group_field, sieve.kept)
    by_ring, within = frequencies(rings, radii, confidence, sampled_share=share)
    return FireRates(
        subject=table.name,
        given=len(table),
        rings=by_ring,
        within=within,
        left_out=sieve.left_out,
        confidence=confidence,
        group_field=groups[0] if groups else None,
        groups=group_rates(groups[1], rings, radii, confidence, share) if groups else [],
        population=population,
    )


def _stored_population(table: Table) -> int | None:
    column = table.find(schema.POPULATION)
    sizes = table.amounts(column, whole=True) if column else np.zeros(0)
    sizes = np.unique(sizes[sizes > 0])
    if len(sizes) > 1:
        raise InputError(
            tr("“{name}” joins samples of several populations. Report on each by itself.", name=table.name)
        )
    return int(sizes[0]) if len(sizes) else None
