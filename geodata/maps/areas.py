"""The true area of a grid's pixels."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsEllipsoidUtils, QgsUnitTypes

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Array, Floats, Ints
from .. import ellipsoid
from ..crs import metres_in_unit, wgs84
from ..points import Points
from .grid import Grid, Window

TOLERANCE = 0.005
HECTARE = 1e4
_LATTICE = 129


class PixelAreas:
    """Hectares a pixel: nominal where the projection keeps areas, else on the ellipsoid.

    `method` is "nominal", "ellipsoid", or "pixels" for a map with no CRS, whose pixels count 1 each.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.constant: float | None = 1.0
        self.method = "pixels"
        self._by_row: Floats | None = None
        if not grid.crs.isValid():
            return
        body = QgsEllipsoidUtils.ellipsoidParameters(grid.crs.ellipsoidAcronym())
        if body.valid and body.semiMajor > 0 and abs(body.semiMajor / ellipsoid.SEMI_MAJOR - 1) > 0.01:
            raise InputError(tr("The map's CRS is not of the Earth, so its areas cannot be measured."))
        if not grid.crs.isGeographic():
            self.constant = (grid.pixel_size * metres_in_unit(grid.crs)) ** 2 / HECTARE
            self.method = "nominal"
            if not (np.abs(self.constant / self._measure(9) - 1) >= TOLERANCE).any():
                return
        self.constant = None
        self.method = "ellipsoid"
        self._by_row = self._row_areas()
        if self._by_row is None:
            lattice = self._measure(_LATTICE)
            # Nodes off the globe, as in a world map's corners, take a typical value.
            self._lattice = np.where(np.isfinite(lattice), lattice, np.nanmedian(lattice))

    @property
    def in_hectares(self) -> bool:
        return self.method != "pixels"

    def at(self, columns: Array, rows: Array) -> Floats:
        """Columns may have fractions."""
        if self.constant is not None:
            return np.full(len(rows), self.constant)
        if self._by_row is not None:
            return self._by_row[rows]
        j, u = _on_lattice(columns, self._grid.width)
        i, v = _on_lattice(rows, self._grid.height)
        node = i * _LATTICE + j
        values = self._lattice.ravel()
        upper = values[node] * (1 - u) + values[node + 1] * u
        return upper * (1 - v) + (values[node + _LATTICE] * (1 - u) + values[node + _LATTICE + 1] * u) * v

    def summed_to(self, window: Window, ends: Ints) -> Floats:
        """The area of a window's pixels up to and with each of those, in reading order."""
        left, top, width, height = window
        rows = ends // width
        if self._by_row is not None:
            by_row = self._by_row[top : top + height]
            before = width * (np.cumsum(by_row) - by_row * np.arange(1, height + 1)) + by_row
            return before.take(rows) + ends * by_row.take(rows)
        i, v = _on_lattice(np.arange(top, top + height), self._grid.height)
        j, u = _on_lattice(np.arange(left, left + width), self._grid.width)
        lines = self._lattice[i[0] : i[-1] + 2]
        sums = np.cumsum(lines.take(j, 1) * (1 - u) + lines.take(j + 1, 1) * u, axis=1)
        slopes = sums[1:] - sums[:-1]
        i -= i[0]
        whole = sums[i, -1] + v * slopes[i, -1]
        places = ((i - np.arange(height)) * width).take(rows) + ends
        return (np.cumsum(whole) - whole).take(rows) + sums.take(places) + v.take(rows) * slopes.take(places)

    def between(self, columns: Floats, rows: Floats) -> Floats:
        """As `at`, for any position on the grid."""
        if self._by_row is None:
            return self.at(np.maximum(columns - 0.5, 0), np.maximum(rows - 0.5, 0))
        return np.interp(rows - 0.5, np.arange(len(self._by_row)), self._by_row)

    def is_cylindrical(self) -> bool:
        return self._row_areas() is not None

    def along_rows(self, top: int, height: int) -> Floats | None:
        """Each row's pixel area, where that is all it depends on."""
        return None if self._by_row is None else self._by_row[top : top + height]

    def _degrees(self, columns: Array, rows: Array) -> Points:
        """On the map's own datum where it names one, since a datum shift may need a grid that is missing."""
        points = self._grid.at(columns, rows)
        crs = self._grid.crs
        for candidate in (crs, QgsCoordinateReferenceSystem(crs.geographicCrsAuthId())):
            if candidate.mapUnits() == QgsUnitTypes.DistanceUnit.DistanceDegrees:
                return points.to(candidate)
        return points.to(wgs84())

    def _row_areas(self) -> Floats | None:
        """Exact areas where rows follow parallels and columns follow meridians."""
        grid = self._grid
        columns, rows = np.meshgrid(np.linspace(0, grid.width, 9), np.linspace(0, grid.height, 9))
        nodes = self._degrees(columns.ravel(), rows.ravel())
        steps = ellipsoid.near(np.diff(nodes.x.reshape(9, 9)), 0)
        if not (np.ptp(steps) < 1e-9 and np.ptp(nodes.y.reshape(9, 9), axis=1).max() < 1e-9):
            return None
        edges = self._degrees(np.full(grid.height + 1, grid.width / 2), np.arange(grid.height + 1))
        return np.abs(np.diff(ellipsoid.area_from_equator(edges.y)) * steps.mean() * 8 / grid.width) / HECTARE

    def _measure(self, nodes: int) -> Floats:
        """Pixel areas on a lattice from the first pixel to the last, from the spans across their middles."""
        grid = self._grid
        axes = (np.linspace(0.5, size - 0.5, nodes) for size in (grid.width, grid.height))
        columns, rows = (axis.ravel() for axis in np.meshgrid(*axes))

        def span(across: float, down: float) -> Floats:
            start, end = (self._degrees(columns + side * across, rows + side * down) for side in (-1, 1))
            return ellipsoid.cartesian(end.x, end.y) - ellipsoid.cartesian(start.x, start.y)

        areas = np.linalg.norm(np.cross(span(0.5, 0), span(0, 0.5), axis=0), axis=0) / HECTARE
        return np.where(areas > 0, areas, np.nan).reshape(nodes, nodes)


def _on_lattice(pixels: Array, size: int) -> tuple[Ints, Floats]:
    """The node before each pixel, and how far the pixel is towards the next."""
    places = pixels * ((_LATTICE - 1) / max(size - 1, 1))
    nodes = np.minimum(places.astype(np.intp), _LATTICE - 2)
    return nodes, places - nodes
