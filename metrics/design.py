"""How a sample was drawn."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .arrays import Flags, Floats, Ints, group_rows, one_member_each, renumber


@dataclass(frozen=True)
class Design:
    """Strata, clusters and classes are numbered from 0. Every stratum holds at least one unit."""

    strata: Ints  # by unit
    sizes: Floats  # by stratum: its area, in any unit
    unit_areas: Floats | None = None  # by unit, where pixels differ in area
    clusters: Ints | None = None  # by unit
    repeats: Floats | None = None  # by unit: how many alike it stands for, as in a matrix's cell
    sampled_shares: Floats | None = None  # by stratum, for the finite population correction
    stratum_classes: Ints | None = None  # by stratum, where each lies within one map class
    area_squares: Floats | None = None  # by unit: the mean square of the areas of those it stands for
    estimated_sizes: bool = False  # each is its pixels times the mean area of its units
    multinomial: bool = False  # divide variances by n, as textbooks do, rather than n - 1

    @classmethod
    def simple(cls, units: int, sampled_share: float = 0.0) -> Design:
        """An equal-probability sample."""
        return cls(np.zeros(units, np.int64), np.ones(1), sampled_shares=np.array([sampled_share]))

    @classmethod
    def census(cls, pixels: Floats, areas: Floats) -> Design:
        """A whole map, given as groups of like pixels."""
        strata = np.zeros(len(pixels), np.int64)
        return cls(
            strata, areas.sum(keepdims=True), areas / pixels, repeats=pixels, sampled_shares=np.ones(1)
        )

    @property
    def is_census(self) -> bool:
        return self.sampled_shares is not None and bool(np.all(self.sampled_shares >= 1))

    def with_pixel_counts(self) -> Design:
        """For `sizes` that are pixels: a unit then weighs N a / n, and a stratum's area is an estimate."""
        means = np.bincount(self.strata, self._areas() * self.counts()) / np.bincount(
            self.strata, self.counts()
        )
        return replace(self, sizes=self.sizes * means, estimated_sizes=True)

    def unweighted(self, units: Flags) -> Design:
        """Those units as a textbook sees them: one multinomial draw."""
        shares = np.array([float(self.is_census)])
        strata = np.zeros_like(self.strata[units])
        return Design(
            strata, np.ones(1), repeats=self.counts()[units], sampled_shares=shares, multinomial=True
        )

    def merged(self, *keys: Ints) -> tuple[Design, Ints]:
        """One unit for all that are alike in these keys, and the position of one member of each.

        Any variable that the keys determine has the same estimates and errors as before, at a cost
        that no longer grows with the sample.
        """
        if self.estimated_sizes:
            keys = (*keys, np.unique(self._areas(), return_inverse=True)[1])
        groups = group_rows(self.strata, *([] if self.clusters is None else [self.clusters]), *keys)
        members = one_member_each(groups)
        repeats = np.bincount(groups, self.counts())
        design = replace(
            self,
            strata=self.strata[members],
            clusters=None if self.clusters is None else renumber(self.clusters[members]),
            repeats=repeats,
            unit_areas=np.bincount(groups, self.counts() * self._areas()) / repeats,
            area_squares=np.bincount(groups, self.counts() * self._area_squares()) / repeats,
        )
        return design, members

    def for_domain(self, part: Flags, *keys: Ints) -> tuple[Design, Ints]:
        """As `merged`, with all units outside the `part` alike, so that the cost is that of its own."""
        design = self
        if self.clusters is not None and np.array_equal(part, self.clusters == self.clusters[part][0]):
            # The domain is that photo or plot itself, and its points are a random sample of it.
            design = replace(self, clusters=None)
        return design.merged(part.astype(int), *(key * part for key in keys))

    def counts(self) -> Floats:
        return np.ones(len(self.strata)) if self.repeats is None else self.repeats

    def unit_weights(self) -> Floats:
        """The area that one of each unit stands for: its stratum's, shared out by pixel area."""
        return self._areas() * self._expansions()

    def squared_weights(self) -> Floats:
        return self._area_squares() * self._expansions() ** 2

    def _areas(self) -> Floats:
        return np.ones(len(self.strata)) if self.unit_areas is None else self.unit_areas

    def _area_squares(self) -> Floats:
        return self._areas() ** 2 if self.area_squares is None else self.area_squares

    def _expansions(self) -> Floats:
        return (self.sizes / np.bincount(self.strata, self._areas() * self.counts()))[self.strata]
