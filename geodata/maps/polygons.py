"""Polygons as a surface: each pixel takes the value of the last polygon that holds its centre."""

from __future__ import annotations

import math

import numpy as np
from osgeo import gdal, ogr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsRectangle,
    QgsWkbTypes,
)

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Array, Flags, Ints
from ..crs import reprojection
from ..gdalerrors import gdal_checked
from ..points import Points, geometry_from_wkb
from ..progress import Progress
from ..shapes import Shapes
from ..tables.table import Table
from .grid import Grid, Window
from .raster import as_array
from .surface import Pixels, Surface

CELLS_ACROSS = 5000
_PIECE_VERTICES = 256


class BurnedPolygons(Surface):
    """`values` are positive, one a feature; 0 is no polygon."""

    def __init__(self, table: Table, values: Ints, grid: Grid, progress: Progress) -> None:
        table.require_polygons()
        table = table.placed(grid.crs)
        self.name = table.name
        self.grid = grid
        self._dtype = np.dtype("u1" if values.max(initial=0) < 256 else "i4")
        self._pieces: list[tuple[bytes, int]] = []
        boxes = []
        move = reprojection(table.crs, grid.crs) if table.crs.isValid() and grid.crs.isValid() else None
        reach = _reach(grid, table.crs)
        features = zip(table.geometries or [], values.tolist())
        for geometry, value in progress.each(features, len(table), 200):
            for piece in _pieces(geometry, reach, move) if value > 0 else []:
                box = piece.boundingBox()
                boxes.append((box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()))
                self._pieces.append((piece.asWkb().data(), value))
        self._boxes = np.array(boxes).reshape(-1, 4).T.copy()

    def is_nodata(self, values: Array) -> Flags:
        return values == 0

    def touches(self, window: Window) -> bool:
        return bool(len(self._near(window)))

    def pieces(self) -> list[tuple[QgsGeometry, int]]:
        """Valid polygons in the grid's CRS, with their values, from the bottom up."""
        return [(part, value) for wkb, value in self._pieces for part in valid_parts(geometry_from_wkb(wkb))]

    def holds(self, points: Points) -> Flags:
        return Shapes.from_wkb((wkb for wkb, _ in self._pieces), self.grid.crs).topmost(points) >= 0

    def read(self, window: Window) -> Pixels:
        near = self._near(window)
        if not len(near):
            return Pixels(np.zeros((window.height, window.width), self._dtype))
        with gdal_checked(RuntimeError):
            _store, layer = value_layer()
            definition = layer.GetLayerDefn()
            for index in near.tolist():
                wkb, value = self._pieces[index]
                feature = ogr.Feature(definition)
                feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(wkb))
                feature.SetFieldInteger64(0, value)
                layer.CreateFeature(feature)
            kind = gdal.GDT_Byte if self._dtype.itemsize == 1 else gdal.GDT_Int32
            target = gdal.GetDriverByName("MEM").Create("", window.width, window.height, 1, kind)
            target.SetGeoTransform(self.grid.window_transform(window))
            gdal.RasterizeLayer(target, [1], layer, options=["ATTRIBUTE=value"])
            return Pixels(as_array(target.ReadRaster(), self._dtype, window))

    def _near(self, window: Window) -> Ints:
        left, top, width, height = window
        corners = self.grid.at(left + width * np.array([0, 1, 0, 1]), top + height * np.array([0, 0, 1, 1]))
        west, south, east, north = self._boxes
        across = (west <= corners.x.max()) & (east >= corners.x.min())
        return np.flatnonzero(across & (south <= corners.y.max()) & (north >= corners.y.min()))


def value_layer() -> tuple[gdal.Dataset, ogr.Layer]:
    """An empty layer with one integer field, after the store that keeps it alive."""
    # GDAL 3.11 renamed the vector driver in memory.
    store = gdal.GetDriverByName("MEM" if int(gdal.VersionInfo()) >= 3110000 else "Memory").Create(
        "", 0, 0, 0
    )
    layer = store.CreateLayer("shapes")
    layer.CreateField(ogr.FieldDefn("value", ogr.OFTInteger))
    return store, layer


def fine_grid(table: Table) -> Grid:
    """Over a polygon map, with a round cell size and at least CELLS_ACROSS cells on its longer side."""
    vertices = table.shapes().vertices
    if not len(vertices) or not np.ptp(vertices.x) * np.ptp(vertices.y) > 0:
        raise InputError(tr("“{name}” is empty.", name=table.name))
    extent = QgsRectangle(vertices.x.min(), vertices.y.min(), vertices.x.max(), vertices.y.max())
    most = max(extent.width(), extent.height()) / CELLS_ACROSS
    decade = 10.0 ** math.floor(math.log10(most))
    cell = decade * max(step for step in (1, 2, 5) if step == 1 or step * decade <= most)
    west = math.floor(extent.xMinimum() / cell) * cell
    north = math.ceil(extent.yMaximum() / cell) * cell
    width = math.ceil((extent.xMaximum() - west) / cell)
    height = math.ceil((north - extent.yMinimum()) / cell)
    return Grid(width, height, (west, cell, 0.0, north, 0.0, -cell), table.crs)


def _reach(grid: Grid, crs: QgsCoordinateReferenceSystem) -> QgsRectangle:
    """A box in `crs` that holds the grid with room to spare."""
    columns, rows = np.meshgrid(np.linspace(0, grid.width, 17), np.linspace(0, grid.height, 17))
    nodes = grid.at(columns.ravel(), rows.ravel()).to(crs)
    if not nodes.located().all():
        return QgsRectangle(-1e30, -1e30, 1e30, 1e30)
    box = QgsRectangle(nodes.x.min(), nodes.y.min(), nodes.x.max(), nodes.y.max())
    box.scale(1.5)
    return box


def _pieces(
    geometry: QgsGeometry, reach: QgsRectangle, move: QgsCoordinateTransform | None
) -> list[QgsGeometry]:
    """Small pieces, so that a window is burned from the few vertices near it."""
    if geometry.isEmpty() or not reach.intersects(geometry.boundingBox()):
        return []
    shape = QgsGeometry(geometry)
    shape.convertToStraightSegment()
    shape.get().dropZValue()
    shape.get().dropMValue()
    if move is not None and not move.isShortCircuited():
        # Far from its zone, a projection folds polygons back over the map.
        if not reach.contains(shape.boundingBox()):
            shape = QgsGeometry.collectGeometry(
                [part for whole in valid_parts(shape) for part in valid_parts(whole.clipped(reach))]
            )
        box = shape.boundingBox()
        shape = shape.densifyByDistance(max(box.width(), box.height(), 1e-9) / 64)
        shape.transform(move)
    if shape.isEmpty() or shape.constGet().nCoordinates() <= _PIECE_VERTICES:
        return shape.asGeometryCollection()
    return [
        piece
        for part in valid_parts(shape)
        for piece in part.subdivide(_PIECE_VERTICES).asGeometryCollection()
    ]


def valid_parts(shape: QgsGeometry) -> list[QgsGeometry]:
    """Part by part, since mending parts that overlap would cut a hole where they do."""
    parts = [
        piece
        for part in shape.asGeometryCollection()
        for piece in (part if part.isGeosValid() else part.makeValid()).asGeometryCollection()
    ]
    return [
        part
        for part in parts
        if part.type() == QgsWkbTypes.GeometryType.PolygonGeometry and not part.isEmpty()
    ]
