"""Reference polygons as a sample: every pixel in one is a unit, and the polygon is its cluster."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsWkbTypes

from ...geodata.maps.grid import Grid, Window
from ...geodata.maps.polygons import BurnedPolygons
from ...geodata.maps.surface import scan
from ...geodata.progress import Progress
from ...geodata.tables.source import refuse_too_long
from ...geodata.tables.table import Table
from ...metrics.arrays import Ints


def pixels_of_polygons(table: Table, grid: Grid, progress: Progress) -> tuple[Table, Ints]:
    """A point for each pixel centre, with its polygon's attributes; and that polygon's row.

    A polygon that holds no pixel centre keeps one row with no position, so that it is counted as left out.
    """
    burned = BurnedPolygons(table, np.arange(1, len(table) + 1), grid, progress.part(0, 0.2))

    def inside(window: Window) -> Ints:
        if not burned.touches(window):
            return np.zeros((3, 0), np.int64)
        owners = burned.read(window).values
        rows, columns = np.nonzero(owners)
        return np.stack([columns + window.left, rows + window.top, owners[rows, columns] - 1])

    found = []
    total = 0
    for _, pixels in scan([burned], inside, progress.part(0.2, 1)):
        found.append(pixels)
        total += pixels.shape[1]
        refuse_too_long(total, table.name)
    columns, rows, owners = np.concatenate(found, axis=1)
    missed = np.setdiff1d(np.arange(len(table)), owners)
    nowhere = np.full(len(missed), np.nan)
    centres = grid.centres(np.append(columns, nowhere), np.append(rows, nowhere))
    owners = np.append(owners, missed)
    points = replace(table.take(owners.tolist()), geometries=list(centres.geometries()))
    return replace(points, wkb_type=QgsWkbTypes.Type.Point, crs=grid.crs), owners
