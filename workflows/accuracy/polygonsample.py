"""Reference polygons as a sample: every pixel in one is a unit, and the polygon is its cluster."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from qgis.core import QgsWkbTypes

from ...geodata.maps.frame import laid_on
from ...geodata.maps.grid import Grid, Window
from ...geodata.maps.polygons import BurnedPolygons
from ...geodata.maps.surface import scan
from ...geodata.progress import Progress
from ...geodata.tables.source import refuse_too_long
from ...geodata.tables.table import Table
from ...metrics.arrays import Ints, group_rows, one_member_each
from ..labels.asdrawn import deletions
from .request import Drawing, SampleRequest

# Past this many pixels, one row stands for all those of a polygon that the report cannot tell apart.
_MOST_APART = 250_000


class PolygonPixels(NamedTuple):
    """Points at pixel centres, with their polygons' attributes."""

    table: Table
    polygons: Ints  # by point: its polygon's row
    repeats: Ints | None  # by point: the pixels that it stands for, unless each stands for itself


def pixels_of_polygons(table: Table, grid: Grid, request: SampleRequest, progress: Progress) -> PolygonPixels:
    """A polygon that holds no pixel centre keeps a row with no position, and is counted as left out."""
    burned = BurnedPolygons(table, np.arange(1, len(table) + 1), grid, progress.part(0, 0.2))
    # Figures by count need no pixel's own weight.
    may_merge = request.drawing in (Drawing.TELL, Drawing.BY_HAND) and deletions(table) is None

    def inside(window: Window) -> Ints:
        if not burned.touches(window):
            return np.zeros((4, 0), np.int64)
        owners = burned.read(window).values.ravel()
        places = np.flatnonzero(owners != 0)
        rows, columns = np.divmod(places, window.width)
        return np.stack([columns + window.left, rows + window.top, owners[places] - 1, np.ones_like(rows)])

    merged: list[Ints] = []
    apart: list[Ints] = []
    for _, pixels in scan([burned], inside, progress.part(0.2, 1)):
        apart.append(pixels)
        if may_merge and _count(apart) > _MOST_APART:
            merged.append(_merged(np.hstack(apart), grid, request, progress.hidden()))
            apart = []
        refuse_too_long(_count(merged) + _count(apart), table.name)
    if merged and _count(apart):
        apart = [_merged(np.hstack(apart), grid, request, progress.hidden())]
    columns, rows, owners, repeats = np.hstack(merged + apart)
    missed = np.setdiff1d(np.arange(len(table)), owners)
    nowhere = np.full(len(missed), np.nan)
    centres = grid.centres(np.append(columns, nowhere), np.append(rows, nowhere))
    owners = np.append(owners, missed)
    points = replace(table.take(owners.tolist()), geometries=list(centres.geometries()))
    points = replace(points, wkb_type=QgsWkbTypes.Type.Point, crs=grid.crs)
    return PolygonPixels(points, owners, np.append(repeats, np.ones_like(missed)) if merged else None)


def _count(parts: list[Ints]) -> int:
    return sum(part.shape[1] for part in parts)


def _merged(pixels: Ints, grid: Grid, request: SampleRequest, progress: Progress) -> Ints:
    """One of each kind, by all that a report reads at a place."""
    columns, rows, owners, _ = pixels
    points = grid.centres(columns, rows)
    keys = [owners]
    for source in (request.mapped, request.second, request.reference):
        if source is not None and source.map is not None:
            found = source.map.allowing_shares(points, progress).at(points, progress)
            flags = (found.off_map, found.outside_aoi, found.conflicting)
            keys += [found.labels.positions, *(each.astype(np.int64) for each in flags if each is not None)]
    for layer in (request.regions, request.training):
        if layer is not None:
            keys.append(laid_on(layer, points).shapes().topmost(points) + 1)
    groups = group_rows(*keys)
    members = one_member_each(groups)
    return np.vstack([pixels[:3, members], np.bincount(groups)])
