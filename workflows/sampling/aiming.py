"""The strata, and the points in each, that say most about one class's area."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...geodata.labels import Label
from ...metrics.allocation import apportion
from ...metrics.arrays import Floats, Ints
from ...metrics.narrowing import error_rates, hedged_allocation, join_zones, updated
from ...metrics.sizes import errors_of_class
from .cells import Cells, Stratification
from .drawing import MOST_POINTS
from .sharing import minimum_for, raised_size
from .topup import Earlier

# With nothing else known, each side of the edge is wrong on this share of the smaller side. Erring high
# costs little.
_USUAL_ERROR = 0.3
_LEAST_IN_CLASS = 10
_LEAST_IN_STRATUM = 5


def expected_shares(cells: Cells, accuracies: tuple[float, float] | None = None) -> Floats:
    """By cell, the share that is truly of the target class, given its user's and producer's `accuracies`."""
    inside = cells.of_target
    mapped = float(cells.areas[inside].sum())
    usual = _USUAL_ERROR * min(mapped, float(cells.areas.sum()) - mapped)
    errors = (usual, usual) if accuracies is None else errors_of_class(mapped, *accuracies)
    wrong = np.zeros(len(inside))
    for side, total in zip((inside, ~inside), errors):
        if side.any():
            areas = cells.areas[side]
            zones = cells.zones[side]
            shares = (
                np.ones(1)
                if cells.zoning is None
                else cells.zoning.error_shares(areas, zones, side is inside)
            )
            wrong[side] = error_rates(total, areas, zones, shares)
    return np.where(inside, 1 - wrong, wrong)


@dataclass(frozen=True)
class Aimer:
    """`expected` is, by cell, the share of what is estimated: the target class, or else agreement."""

    cells: Cells
    expected: Floats
    earlier: Earlier
    minimum: int | None = None
    confidence: float = 0.95
    customary: bool = False  # each class gets the points that its own accuracy is thought to need
    for_margin: bool = False

    def strata(self, size: int) -> Stratification:
        """Zones that would get few points are joined, so that small classes stay whole."""
        cells = self.cells
        if self.earlier.strata is not None and (self.earlier.strata.is_split or cells.zoning is None):
            return self.earlier.strata
        if cells.zoning is None:
            return cells.by_class()
        none = np.zeros(len(cells.areas), np.int64)
        quotas = self._allocation(size, cells.areas, self.expected, none, cells.pixels)
        names: list[Label] = list(cells.classes)
        for label in set(cells.classes):
            own = np.flatnonzero([one == label for one in cells.classes])
            groups = join_zones(np.bincount(cells.zones[own], quotas[own], cells.zone_count))
            for cell in own:
                run = np.flatnonzero(groups == groups[cells.zones[cell]])
                names[cell] = cells.stratum_name(label, run[0], run[-1])
        return cells.grouped(names)

    def proportions(self, strata: Stratification) -> Floats:
        """By stratum, after what the labels so far have shown."""
        hits, labelled = (strata.totals(counts) for counts in (self.earlier.hits, self.earlier.labelled))
        return updated(strata.means(self.expected), hits, labelled)

    def class_minimum(self, size: int) -> int:
        least = minimum_for(self.cells.by_class(), self.minimum, size)
        return max(least if self.customary or self.minimum is not None else min(least, _LEAST_IN_CLASS), 2)

    def least_size(self) -> int:
        chosen = self.minimum if self.customary else self.class_minimum(MOST_POINTS)
        return raised_size(1, self.cells.by_class(), chosen)

    def floors(self, strata: Stratification, size: int) -> Ints:
        """Enough for each stratum's variance, and for each class's row of the matrix."""
        least = self.class_minimum(size)
        parts = np.array([strata.classes.count(label) for label in strata.classes])
        floors = np.maximum(-(-least // parts), min(least, _LEAST_IN_STRATUM))
        return np.clip(floors, self.earlier.held(strata), strata.pixels)

    def points(self, strata: Stratification, size: int) -> Ints:
        """Each stratum's total. The size outranks the minimum."""
        floors = self.floors(strata, size)
        if floors.sum() > size:
            return apportion(size, np.ones(len(floors)), least=self.earlier.held(strata), most=floors)
        return self._allocation(size, strata.areas, self.proportions(strata), floors, strata.pixels)

    def _allocation(self, size: int, areas: Floats, proportions: Floats, least: Ints, pixels: Ints) -> Ints:
        return hedged_allocation(
            size, areas, proportions, least, pixels, self.confidence, for_margin=self.for_margin
        )
