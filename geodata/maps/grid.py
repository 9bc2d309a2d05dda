"""Where a raster's pixels lie, and the windows in which they are read."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem

from ...metrics.arrays import Array, Floats, Ints
from ..points import Points

# Large enough to hide Python's overhead, and small enough to stay in the processor's cache.
WINDOW_PIXELS = 1 << 20
# QGIS lays an image with no georeference below the x axis.
UNPLACED = (0.0, 1.0, 0.0, 0.0, 0.0, -1.0)


class Window(NamedTuple):
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    transform: tuple[float, ...]  # GDAL's six numbers
    crs: QgsCoordinateReferenceSystem

    @property
    def pixel_size(self) -> float:
        """The side of a square as large as a pixel, in the CRS's unit."""
        _, a, b, _, c, d = self.transform
        return math.sqrt(abs(a * d - b * c))

    @property
    def wkt(self) -> str:
        return self.crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED_GDAL)

    def windows(self, block: tuple[int, int]) -> list[Window]:
        """Whole blocks, so that none is decoded twice, in reading order."""
        width = min(block[0] * max(WINDOW_PIXELS // (block[0] * max(block[1], 512)), 1), self.width)
        height = block[1] * max(WINDOW_PIXELS // (width * block[1]), 1)
        return [
            Window(left, top, min(width, self.width - left), min(height, self.height - top))
            for top in range(0, self.height, height)
            for left in range(0, self.width, width)
        ]

    def window_transform(self, window: Window) -> tuple[float, ...]:
        x, y = gdal.ApplyGeoTransform(self.transform, window.left, window.top)
        return (x, *self.transform[1:3], y, *self.transform[4:])

    def at(self, columns: Array, rows: Array) -> Points:
        x, a, b, y, c, d = self.transform
        return Points(x + a * columns + b * rows, y + c * columns + d * rows, self.crs)

    def centres(self, columns: Array, rows: Array) -> Points:
        return self.at(columns + 0.5, rows + 0.5)

    def position(self, points: Points) -> tuple[Floats, Floats]:
        """Columns and rows, with fractions."""
        points = points.to(self.crs)
        x, a, b, y, c, d = self.transform
        dx = points.x - x
        dy = points.y - y
        if not b and not c:
            return dx / a, dy / d
        return (d * dx - b * dy) / (a * d - b * c), (a * dy - c * dx) / (a * d - b * c)

    def pixels(self, points: Points) -> tuple[Ints, Ints]:
        """The column and row under each point, or -1 for both where it is off the grid."""
        columns, rows = self.position(points)
        if self.crs.isGeographic() and not self.transform[2]:
            # A map may run from 0 to 360 degrees, or past the 180th meridian.
            columns = columns % abs(360 / self.transform[1])
        on = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        return np.where(on, columns, -1).astype(np.int64), np.where(on, rows, -1).astype(np.int64)

    def matches(self, other: Grid) -> bool:
        """Whether the pixels are the same, to a thousandth of one at the corners."""
        if (self.width, self.height) != (other.width, other.height):
            return False
        columns = np.array([0, self.width, 0, self.width])
        rows = np.array([0, 0, self.height, self.height])
        return bool(np.allclose(other.position(self.at(columns, rows)), (columns, rows), rtol=0, atol=1e-3))
