"""Burn evidence is what burned, where it looked, and over which days."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...geodata import ellipsoid
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...metrics.arrays import Flags, Floats, Ints
from .periods import Periods


@dataclass(frozen=True)
class About:
    """How one file of evidence was read."""

    name: str
    product: str | None = None
    from_fire_points: bool = False
    period: tuple[str, str] | None = None
    dates: str | None = None  # image, since, burn, span, month or year
    raster_kind: str | None = None  # mask, index, burn_dates or months
    threshold: float | None = None
    year: int | None = None
    nodata_is_unburned: bool = False
    knows_ground: bool = False


@dataclass(frozen=True)
class Distances:
    """From points to the nearest evidence: 0 inside it, and NaN past the limit of the search."""

    metres: Floats
    east: Floats
    north: Floats
    scars: Ints  # the one that holds each point or is nearest to it, or -1

    @classmethod
    def of(cls, points: Points, vectors: Floats, scars: Ints, limit: float) -> Distances:
        """From Earth-centred vectors."""
        east, north = (
            np.einsum("ij,ij->j", vectors, axis) for axis in ellipsoid.local_axes(points.x, points.y)
        )
        metres = ellipsoid.arc(np.linalg.norm(vectors, axis=0))
        return cls(np.where(metres <= limit, metres, np.nan), east, north, scars)

    def or_nearer(self, other: Distances) -> Distances:
        is_nearer = other.metres < np.nan_to_num(self.metres, nan=np.inf)
        return Distances(
            *(np.where(is_nearer, new, old) for old, new in zip(vars(self).values(), vars(other).values()))
        )


class Evidence(ABC):
    """Points are in WGS 84. `covered` are the days that it looked, and None is any."""

    about: About
    covered: Periods | None
    hectares: Floats  # by scar
    burned: Periods | None  # by scar: the days on which it can have burned

    @abstractmethod
    def observes(self, points: Points, progress: Progress) -> Flags: ...

    @abstractmethod
    def distances(self, points: Points, days: Floats, limit: float, progress: Progress) -> Distances: ...

    @abstractmethod
    def anchors(self) -> Points:
        """A place on each scar."""

    @abstractmethod
    def detection_rings(
        self,
        points: Points,
        days: Floats,
        found: Distances,
        radii: Sequence[float],
        wanted: Flags,
        progress: Progress,
    ) -> Ints:
        """For each `wanted` scar, the smallest radius with a point in it, or one past the last."""

    @abstractmethod
    def table_of(self, scars: Ints) -> Table: ...

    def may_have_seen(self, points: Points, margin: float) -> Flags:
        """For evidence that does not know its ground: whether the points lie near any of it."""
        return np.ones(len(points), bool)
