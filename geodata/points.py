"""Many positions at once, and their reprojection."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
    QgsPointXY,
)
from qgis.PyQt.QtCore import QByteArray

from ..metrics.arrays import Array, Flags, Floats
from .crs import reprojection

# The byte order, type and vertex count that open a line's well-known binary.
_LINE_HEADER = np.dtype([("order", "u1"), ("type", "<u4"), ("size", "<u4")])
# Copies of this many points stay in the processor's cache.
_CHUNK = 30_000


@dataclass(frozen=True)
class Points:
    """NaN stands for no position."""

    x: Floats
    y: Floats
    crs: QgsCoordinateReferenceSystem

    def __len__(self) -> int:
        return len(self.x)

    def __getitem__(self, rows: Array | slice) -> Points:
        return Points(self.x[rows], self.y[rows], self.crs)

    def located(self) -> Flags:
        return np.isfinite(self.x) & np.isfinite(self.y)

    def to(self, crs: QgsCoordinateReferenceSystem) -> Points:
        """A point that has no place in `crs` loses its position. With no CRS, coordinates stay."""
        if not self.crs.isValid() or not crs.isValid() or crs == self.crs:
            return Points(self.x, self.y, crs if crs.isValid() else self.crs)
        transform = reprojection(self.crs, crs)
        located = self.located()
        moved = np.full((2, len(self)), np.nan)
        for start in range(0, len(self), _CHUNK):
            rows = start + np.flatnonzero(located[start : start + _CHUNK])
            moved[0, rows], moved[1, rows] = _transformed(
                np.column_stack([self.x[rows], self.y[rows]]), transform
            ).T
        moved[:, ~np.isfinite(moved[0] + moved[1])] = np.nan
        return Points(moved[0], moved[1], crs)

    def geometries(self) -> Iterator[QgsGeometry]:
        for x, y, located in zip(self.x.tolist(), self.y.tolist(), self.located().tolist()):
            yield QgsGeometry.fromPointXY(QgsPointXY(x, y)) if located else QgsGeometry()


def geometry_from_wkb(wkb: bytes) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(QByteArray(wkb))
    return geometry


def line_through(pairs: Floats) -> QgsGeometry:
    header = np.array((1, 2, len(pairs)), _LINE_HEADER).tobytes()
    return geometry_from_wkb(header + np.ascontiguousarray(pairs, "<f8").tobytes())


def _transformed(pairs: Floats, transform: QgsCoordinateTransform) -> Floats:
    """As one line, which QGIS transforms in a single call."""
    if not len(pairs) or not transform.isValid():
        return np.full_like(pairs, np.nan)
    line = line_through(pairs)
    try:
        line.transform(transform)
    except QgsCsException:
        if len(pairs) == 1:
            return np.full_like(pairs, np.nan)
        return np.concatenate([_transformed(half, transform) for half in np.array_split(pairs, 2)])
    return np.frombuffer(line.asWkb().data(), "<f8", offset=_LINE_HEADER.itemsize).reshape(-1, 2)
