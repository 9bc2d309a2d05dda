"""Shapes in longitude and latitude, whatever their CRS and wherever they lie."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.crs import metres_in_unit, wgs84
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.shapes import Shapes
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Floats

# An edge this short is straight to a few centimetres in any CRS.
_LONGEST_EDGE_M = 1100.0


def on_globe(table: Table, progress: Progress) -> Shapes:
    if table.geometries is None:
        points = table.points()
        shapes = Shapes.of(points.geometries(), points.crs)
    else:
        shapes = Shapes.of(progress.hidden().each(table.geometries, len(table)), table.crs)
    crs = shapes.vertices.crs
    if not len(shapes.ring_sizes):
        raise InputError(tr("“{name}” is empty.", name=table.name))
    if not crs.isValid():
        raise InputError(tr("“{name}” has no CRS. Assign one.", name=table.name))
    misplaced = InputError(
        tr("Some coordinates of “{name}” are impossible in its CRS. Check the CRS.", name=table.name)
    )
    if crs.isGeographic():
        if not (np.abs(shapes.vertices.y).max() <= 90 and np.abs(shapes.vertices.x).max() <= 360):
            raise misplaced
        shapes = _unwrapped(shapes)
    shapes = shapes.densified(_LONGEST_EDGE_M / metres_in_unit(crs))
    progress.check()
    if crs == wgs84():
        return shapes
    shapes = replace(shapes, vertices=shapes.vertices.to(wgs84()))
    if not shapes.vertices.located().all():
        raise misplaced
    return _unwrapped(shapes)


def hectares(shapes: Shapes, features: int) -> Floats:
    """Each feature's area on the ellipsoid, less its holes."""
    zones = ellipsoid.area_from_equator(shapes.vertices.y)
    strips = shapes.edge_steps(shapes.vertices.x) * (zones + shapes.edge_steps(zones) / 2)
    rings = np.abs(np.add.reduceat(strips, shapes.ring_starts)) * shapes.part_is_area[shapes.ring_parts] / 1e4
    is_outer = np.diff(shapes.ring_parts, prepend=-1) > 0
    return np.abs(
        np.bincount(shapes.part_features[shapes.ring_parts], np.where(is_outer, rings, -rings), features)
    )


def middle_meridian(lon: Floats) -> float:
    """Opposite the widest gap between the longitudes, so that no cluster is cut in two."""
    degrees = np.flatnonzero(np.bincount(np.floor(lon).astype(int) % 360))
    gaps = np.diff(degrees, append=degrees[0] + 360)
    return float(ellipsoid.near(degrees[np.argmax(gaps)] + 0.5 + gaps.max() / 2 + 180, 0))


def _unwrapped(shapes: Shapes) -> Shapes:
    """An edge from 179 to -179 goes the short way. One from 180 to -180 does go round."""
    x = shapes.vertices.x
    steps = np.abs(shapes.edge_steps(x))
    jumps = (steps > 270) & (steps < 360)
    if not jumps.any():
        return shapes
    parts = np.repeat(shapes.ring_parts, shapes.ring_sizes)
    x = np.where(np.isin(parts, parts[jumps]), x % 360, x)
    return replace(shapes, vertices=Points(x, shapes.vertices.y, shapes.vertices.crs))
