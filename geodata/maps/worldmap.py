"""The corners of a world map lie beyond the globe, and are not ground."""

from __future__ import annotations

import numpy as np
from osgeo import osr

from ...metrics.arrays import Array, Flags
from ..gdalerrors import gdal_quiet
from .areas import PixelAreas
from .frame import Masked
from .grid import Grid, Window
from .surface import Surface

# Pixels are tried this far apart, and one by one only where the globe's edge passes between them.
_STEP = 16


class OnGlobe(Masked):
    def inside(self, window: Window) -> Flags:
        across, down = (np.arange(0, size + _STEP, _STEP) for size in (window.width, window.height))
        nodes = is_ground(self.grid, *np.meshgrid(window.left + across, window.top + down))
        corners = np.array([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]])
        inside, touched = (
            flags.repeat(_STEP, 0).repeat(_STEP, 1)[: window.height, : window.width].copy()
            for flags in (corners.all(axis=0), corners.any(axis=0))
        )
        # On a coarse map, the edge can bulge between two nodes.
        rows, columns = np.nonzero(~inside if inside.size < 1 << 16 else touched & ~inside)
        inside[rows, columns] = is_ground(self.grid, window.left + columns, window.top + rows)
        return inside


def without_corners(surface: Surface) -> Surface:
    grid = surface.grid
    if (
        not grid.crs.isValid()
        or grid.crs.isGeographic()
        or grid.pixel_size * max(grid.width, grid.height) < 3e5
    ):
        return surface
    columns, rows = np.meshgrid(np.linspace(0, grid.width - 1, 9), np.linspace(0, grid.height - 1, 9))
    # A cylindrical map may run past the 180th meridian.
    if is_ground(grid, columns, rows).all() or PixelAreas(grid).is_cylindrical():
        return surface
    return OnGlobe(surface)


def is_ground(grid: Grid, columns: Array, rows: Array) -> Flags:
    """Whether a pixel's centre comes back to itself from degrees. QGIS is too slow to fail so many times."""
    centres = grid.centres(columns.ravel(), rows.ravel())
    start = np.column_stack([centres.x, centres.y])
    if not len(start):
        return np.zeros(columns.shape, bool)
    projected = osr.SpatialReference(grid.wkt)
    geographic = projected.CloneGeogCS()
    places = start
    for reference in (projected, geographic):
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    with gdal_quiet():
        for pair in ((projected, geographic), (geographic, projected)):
            places = np.array(osr.CoordinateTransformation(*pair).TransformPoints(places.tolist()))[:, :2]
    return (np.abs(places - start).max(axis=1) < max(grid.pixel_size, 1000)).reshape(columns.shape)
