"""Burn evidence, and how far fire points are from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.tables.dates import DateOrder
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags, Floats, Ints
from .edgetree import EdgeTree, Leaves
from .globe import middle_meridian, on_globe
from .periods import DateKind, DateRule, Periods


@dataclass(frozen=True)
class Distances:
    """From points to the nearest evidence: 0 inside it, and NaN past the limit of the search."""

    metres: Floats
    east: Floats
    north: Floats
    pairs: Ints  # points above the features that hold them, or are nearest to them


class Evidence:
    """`periods` are one a feature."""

    def __init__(
        self, table: Table, periods: Periods | None = None, date_kind: DateKind | None = None
    ) -> None:
        self.table = table
        self.periods = periods
        self.date_kind = date_kind
        self.looks_monthly = False
        self.shapes = on_globe(table)
        self._leaves = Leaves.of(self.shapes)
        self._tree = EdgeTree(self._leaves, periods)

    @classmethod
    def of_layer(
        cls, table: Table, date_field: str, kind: DateKind, rule: DateRule, order: DateOrder
    ) -> Evidence:
        if not date_field:
            return cls(table)
        days, months_only = feature_days(table, table.require(date_field), order)
        kind = DateKind.MONTH if months_only else kind
        evidence = cls(table, rule.periods(days, kind), kind)
        evidence.looks_monthly = kind == DateKind.IMAGE and np.array_equal(
            days, rule.periods(days, DateKind.MONTH).first
        )
        return evidence

    def covered(self) -> Periods | None:
        """The days that it can speak for. Between burn dates, a day with no burn is covered too."""
        return self.periods.span() if self.periods and self.date_kind == DateKind.BURN else self.periods

    def distances(self, points: Points, days: Floats, limit: float, progress: Progress) -> Distances:
        point, feature = self.shapes.holding(points)
        if self.periods is not None:
            in_time = self.periods.hold(feature, days[point])
            point = point[in_time]
            feature = feature[in_time]
        outside = np.ones(len(points), bool)
        outside[point] = False
        lon = points.x[outside]
        lat = points.y[outside]
        vectors, nearest = self._tree.nearest(ellipsoid.cartesian(lon, lat), days[outside], limit, progress)
        metres, east, north = np.zeros((3, len(points)))
        east[outside], north[outside] = (
            np.einsum("ij,ij->j", vectors, axis) for axis in ellipsoid.local_axes(lon, lat)
        )
        metres[outside] = ellipsoid.arc(np.linalg.norm(vectors, axis=0))
        metres[metres > limit] = np.nan
        pairs = np.stack([np.flatnonzero(outside), nearest])[:, nearest >= 0]
        return Distances(metres, east, north, np.append(np.stack([point, feature]), pairs, axis=1))

    def detection_rings(
        self, points: Points, days: Floats, found: Distances, radii: Sequence[float], progress: Progress
    ) -> Ints:
        """For each feature, the smallest radius with a point in it; one past the last if there is none."""
        rings = np.zeros(len(self.table), np.int64)
        reached = np.zeros(len(self.table), bool)
        places = ellipsoid.cartesian(points.x, points.y)
        point, feature = found.pairs
        for radius in radii:
            near = found.metres <= radius
            reached[feature[near[point]]] = True
            # A scar can have a point within reach without being the nearest to any.
            rest = self._leaves.take(~reached[self._leaves.features])
            if len(rest.features):
                EdgeTree(rest, self.periods).mark_reached(
                    reached, places[:, near], days[near], radius, progress
                )
            rings += ~reached
        return rings

    def beyond_extent(self, points: Points, margin: float) -> Flags:
        vertices = self.shapes.vertices
        degrees = np.degrees(margin / ellipsoid.MEAN_RADIUS)
        middle = middle_meridian(vertices.x[self.shapes.ring_starts])
        edges = ellipsoid.near(np.concatenate(self.shapes.part_bounds(vertices.x)), middle)
        lon = ellipsoid.near(points.x, middle)
        slack = degrees / np.maximum(np.cos(np.radians(points.y)), 1e-6)
        across = (lon < edges.min() - slack) | (lon > edges.max() + slack)
        return across | (points.y < vertices.y.min() - degrees) | (points.y > vertices.y.max() + degrees)

    def anchors(self) -> Points:
        """A vertex of each feature."""
        x, y = np.full((2, len(self.table)), np.nan)
        features = self.shapes.part_features[self.shapes.ring_parts]
        starts = self.shapes.ring_starts
        x[features] = self.shapes.vertices.x[starts]
        y[features] = self.shapes.vertices.y[starts]
        return Points(x, y, self.shapes.vertices.crs)


def feature_days(table: Table, column: str, order: DateOrder) -> tuple[Floats, bool]:
    """Each feature's day, and whether the column names only months."""
    dates = table.dates(column, order)
    missing = int(np.isnan(dates.seconds).sum())
    if missing:
        raise InputError(
            tr(
                "Features with no date in {where}: {count}. Fill them in, or filter them out.",
                where=table.where(column),
                count=missing,
            )
        )
    if dates.month_only.any() and not dates.month_only.all():
        raise InputError(tr("Whole dates and bare months are mixed in {where}.", where=table.where(column)))
    return dates.days, bool(dates.month_only.any())
