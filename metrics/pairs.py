"""What the map and the reference say of each unit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from .accuracy import Accuracy, accuracy, cross_tabulate
from .arrays import Array, Flags, Floats, Ints
from .estimator import Estimator
from .fractions import fractional_accuracy, fractional_matrix


@dataclass(frozen=True)
class Pairs:
    """Positions among the classes, or, where there are `levels`, among those shares of the second of two."""

    mapped: Ints
    reference: Ints
    classes: int
    levels: Floats | None = None

    def __getitem__(self, units: Array) -> Pairs:
        return replace(self, mapped=self.mapped[units], reference=self.reference[units])

    def matrix(self, weights: Floats) -> Floats:
        if self.levels is None:
            return cross_tabulate(self.mapped, self.reference, self.classes, weights)
        return fractional_matrix(self.levels[self.mapped], self.levels[self.reference], weights)

    def accuracy(
        self,
        estimator: Estimator,
        *,
        has_areas: bool = False,
        region: Flags | None = None,
        mapped_shares: Floats | None = None,
        halfway: Callable[[], None] = lambda: None,
    ) -> Accuracy:
        if self.levels is not None:
            shares = self.levels[self.mapped], self.levels[self.reference]
            return fractional_accuracy(estimator, *shares, has_areas=has_areas, region=region)
        return accuracy(
            estimator,
            self.mapped,
            self.reference,
            self.classes,
            has_areas=has_areas,
            region=region,
            mapped_shares=mapped_shares,
            halfway=halfway,
        )
