"""The corners of a world map lie beyond the globe, and are not ground."""

from __future__ import annotations

import threading

import numpy as np
from osgeo import osr

from ...metrics.arrays import Array, Flags
from ..gdalerrors import gdal_quiet
from .areas import PixelAreas
from .frame import Masked
from .grid import Grid, Window
from .surface import Surface

# Pixels are tried this far apart, and more closely only where the globe's edge passes between them.
_LONGEST_STEP = 20_000  # metres
_STEPS = (256, 64, 16, 4, 1)  # pixels


class OnGlobe(Masked):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self._globe = _Globe(self.grid)

    def inside(self, window: Window) -> Flags | None:
        left, top, width, height = window
        steps = [step for step in _STEPS if step <= max(_LONGEST_STEP / self.grid.pixel_size, 16)]
        # On a coarse map, the edge can bulge between two nodes.
        steps = [1] if self.grid.width * self.grid.height < 1 << 16 else steps
        inside = np.zeros((-(-height // steps[0]), -(-width // steps[0])), bool)
        unsure = ~inside
        for step, finer in zip(steps, steps[1:]):
            wanted = np.logical_or.reduce(_corners(np.pad(unsure, 1)))
            rows, columns = np.nonzero(wanted)
            wanted[rows, columns] = self._globe.holds(left + step * columns, top + step * rows)
            corners = _corners(wanted)
            inside |= unsure & np.logical_and.reduce(corners)
            unsure &= ~inside & np.logical_or.reduce(corners)
            if inside.all():
                return None
            times = step // finer if unsure.any() else step
            inside, unsure = (flags.repeat(times, 1).repeat(times, 0) for flags in (inside, unsure))
            if times == step:
                break
        rows, columns = np.divmod(np.flatnonzero(unsure), unsure.shape[1])
        inside[rows, columns] = self._globe.holds(left + columns, top + rows)
        return inside[:height, :width]


def _corners(nodes: Flags) -> list[Flags]:
    return [nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]]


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
    if _Globe(grid).holds(columns.ravel(), rows.ravel()).all() or PixelAreas(grid).is_cylindrical():
        return surface
    return OnGlobe(surface)


class _Globe(threading.local):
    """Each thread has its own transformations. They are GDAL's, as QGIS is too slow to fail so many times."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        projected = osr.SpatialReference(grid.wkt)
        both = projected, projected.CloneGeogCS()
        for reference in both:
            reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
        with gdal_quiet():
            self._there_and_back = [osr.CoordinateTransformation(*pair) for pair in (both, both[::-1])]

    def holds(self, columns: Array, rows: Array) -> Flags:
        """Whether each pixel's centre comes back to itself from degrees."""
        if not len(columns):
            return np.zeros(0, bool)
        centres = self._grid.centres(columns, rows)
        places = start = np.column_stack([centres.x, centres.y])
        with gdal_quiet():
            for transformation in self._there_and_back:
                places = np.array(transformation.TransformPoints(places.tolist()))[:, :2]
        return np.abs(places - start).max(axis=1) < max(self._grid.pixel_size, 1000)
