"""Which dated shape holds each point in time, without pairing every point with every shape."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.shapes import Shapes
from ...metrics.arrays import Flags, Floats, Ints, split_by
from .periods import Periods

# A lot of shapes covers the points' ground about this many times over.
_LAYERS_A_LOT = 4
_POINTS_A_LOT = 100_000


def pairs_in_time(
    shapes: Shapes, periods: Periods | None, points: Points, days: Floats, waiting: Flags, progress: Progress
) -> Iterator[tuple[Ints, Ints]]:
    """Lots of pairs of a point and a shape that holds it, the shapes that end first coming first.

    Only points that are still `waiting` are tried, so a caller that needs one shape each strikes them off.
    """
    if not len(points) or not shapes.part_is_area.any():
        return
    west, east = shapes.part_bounds(shapes.vertices.x)
    south, north = shapes.part_bounds(shapes.vertices.y)
    width, height = (np.nanmax(axis) - np.nanmin(axis) + 1e-9 for axis in (points.x, points.y))
    cover = np.bincount(
        shapes.part_features, np.minimum((east - west) / width, 1) * np.minimum((north - south) / height, 1)
    )
    order = (
        np.arange(len(cover)) if periods is None else np.argsort(periods.last[: len(cover)], kind="stable")
    )
    lots = split_by((np.cumsum(cover[order]) // _LAYERS_A_LOT).astype(np.int64))
    by_day = np.argsort(days, kind="stable")
    sorted_days = days[by_day]
    for number, lot in enumerate(lots):
        progress.step(number / len(lots))
        features = np.sort(order[lot])
        rows = by_day
        if periods is not None:
            first = np.searchsorted(sorted_days, periods.first[features].min())
            rows = by_day[first : np.searchsorted(sorted_days, periods.last[features].max(), "right")]
        rows = rows[waiting[rows]]
        some = shapes.take(features) if len(lots) > 1 and len(rows) else shapes
        for start in range(0, len(rows), _POINTS_A_LOT):
            progress.step(number / len(lots))
            point, feature = some.holding(points[rows[start : start + _POINTS_A_LOT]])
            point = rows[start + point]
            in_time = slice(None) if periods is None else periods.hold(feature, days[point])
            yield point[in_time], feature[in_time]


def first_holders(
    shapes: Shapes, periods: Periods | None, points: Points, days: Floats, progress: Progress
) -> Ints:
    """For each point, the shape that holds it in time and ends first, or -1."""
    found = np.full(len(points), -1)
    waiting = np.ones(len(points), bool)
    for point, feature in pairs_in_time(shapes, periods, points, days, waiting, progress):
        order = slice(None) if periods is None else np.argsort(-periods.last[feature], kind="stable")
        found[point[order]] = feature[order]
        waiting[point] = False
    return found
