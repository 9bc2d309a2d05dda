"""The ground of a polygon map, exactly: pieces that do not overlap, their areas, and points in them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from numpy.random import Generator
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsRectangle, QgsSpatialIndex

from ...metrics.arrays import Floats, Ints, expand_ranges, split_by
from ..points import Points
from ..progress import Progress
from ..shapes import Shapes
from .areas import PixelAreas
from .frame import Frame
from .polygons import BurnedPolygons, valid_parts

# Overlaps are sought with this many random points, and cut away if they hold this share of a class.
_PROBES = 60_000
_SLIGHT_OVERLAP = 5e-4
# A piece is halved until it fills this much of its box, so that random points soon hit it.
_LEAST_FILL = 0.1
# Where the scale varies over the map, no piece spans more than this share of it.
_WIDEST = 1 / 100


class Ground:
    """In the CRS of the grid. `values` are by piece, and `cells` is each one's area in the grid's cells."""

    areas: Floats
    _shapes: Shapes | None

    def __init__(
        self, polygons: BurnedPolygons, frame: Frame | None, scale: PixelAreas, progress: Progress
    ) -> None:
        self._grid = grid = polygons.grid
        self._keep(polygons.pieces())
        progress.check()
        if self._overlap() > _SLIGHT_OVERLAP:
            shapes = self._pieces
            self._cut(
                shapes, lambda shape, own, near: _less(shape, [shapes[i] for i in near if i > own]), progress
            )
        if frame is not None and frame.aoi is not None:
            aoi = [shape for shape, _ in frame.aoi.pieces()]
            self._cut(aoi, lambda shape, _, near: _within(shape, [aoi[i] for i in near]), progress)
        if frame is not None and frame.excluded is not None:
            holes = [shape for shape, _ in frame.excluded.pieces()]
            self._cut(holes, lambda shape, _, near: _less(shape, [holes[i] for i in near]), progress)
        if scale.constant is None:
            widest = _WIDEST * grid.pixel_size * max(grid.width, grid.height)
            self._keep(
                (part, value)
                for shape, value in zip(self._pieces, self.values)
                for part in _narrow(shape, widest)
            )
            centres = np.array([list(shape.centroid().asPoint()) for shape in self._pieces]).reshape(-1, 2)
            self.areas = self.cells * scale.between(
                *grid.position(Points(centres[:, 0], centres[:, 1], grid.crs))
            )
        else:
            self.areas = self.cells * scale.constant

    def scatter(self, values: Ints, rng: Generator) -> Points:
        """A point for each of these values, anywhere on its ground alike."""
        pieces = np.zeros(len(values), np.int64)
        for group in split_by(values):
            own = np.flatnonzero(self.values == values[group[0]])
            pieces[group] = rng.choice(own, len(group), p=self.cells[own] / self.cells[own].sum())
        leaves: list[QgsGeometry] = []
        owners = np.zeros(len(values), np.int64)
        for group in split_by(pieces):
            shares = list(_compact(self._pieces[pieces[group[0]]], len(group), rng))
            owners[rng.permutation(group)] = len(leaves) + np.repeat(
                np.arange(len(shares)), [n for _, n in shares]
            )
            leaves += [leaf for leaf, _ in shares]
        return _inside(leaves, owners, self._grid.crs, rng)

    def nodes(self, steps: Floats, first: Floats) -> tuple[Floats, Floats, Ints]:
        """The nodes of a lattice, in cells, that lie on the ground: their columns, rows and values."""
        x, width, _, y, _, height = self._grid.transform
        longest = 32 * float(steps.min()) * width
        leaves = [leaf for shape in self._pieces for leaf in _narrow(shape, longest, _LEAST_FILL)]
        west, south, east, north = _boxes(leaves)
        starts = np.ceil((np.array([(west - x) / width, (north - y) / height]).T - first) / steps).astype(
            np.int64
        )
        ends = (
            np.floor((np.array([(east - x) / width, (south - y) / height]).T - first) / steps).astype(
                np.int64
            )
            + 1
        )
        leaf, across = expand_ranges(starts[:, 0], ends[:, 0])
        column, down = expand_ranges(starts[leaf, 1], ends[leaf, 1])
        nodes = np.unique(across[column] + 1j * down)
        columns = first[0] + steps[0] * nodes.real
        rows = first[1] + steps[1] * nodes.imag
        values = self.at(self._grid.at(columns, rows))
        return columns[values > 0], rows[values > 0], values[values > 0]

    def mean_width(self) -> float:
        """Of a strip with the same area and outline, in the CRS's unit."""
        return 2 * sum(shape.area() for shape in self._pieces) / sum(shape.length() for shape in self._pieces)

    def at(self, points: Points) -> Ints:
        """The value under each point, or 0."""
        if self._shapes is None:
            self._shapes = Shapes.of(self._pieces, self._grid.crs)
        return np.append(self.values, 0)[self._shapes.topmost(points)]

    def _keep(self, pieces: Iterable[tuple[QgsGeometry, Any]]) -> None:
        kept = [(shape, value, area) for shape, value in pieces if (area := shape.area()) > 0]
        self._pieces: list[QgsGeometry] = [shape for shape, _, _ in kept]
        self._shapes = None
        self.values: Ints = np.array([value for _, value, _ in kept], np.int64)
        self.cells: Floats = np.array([area for _, _, area in kept]) / self._grid.pixel_size**2

    def _overlap(self) -> float:
        """The largest share of a value's ground that lies under another piece too."""
        if len(self._pieces) < 2:
            return 0.0
        distinct = np.unique(self.values)
        values = np.repeat(distinct, max(_PROBES // len(distinct), 500))
        probes = self.scatter(values, np.random.default_rng(0))
        self._shapes = Shapes.of(self._pieces, self._grid.crs)
        layers = np.bincount(self._shapes.holding(probes)[0], minlength=len(values))
        return float((layers > 1).reshape(len(distinct), -1).mean(axis=1).max())

    def _cut(
        self,
        others: list[QgsGeometry],
        cut: Callable[[QgsGeometry, int, list[int]], QgsGeometry],
        progress: Progress,
    ) -> None:
        """`cut` takes a piece, its number, and the numbers of the others that are near it."""
        index = QgsSpatialIndex()
        for number, shape in enumerate(others):
            index.addFeature(number, shape.boundingBox())
        self._keep(
            (part, self.values[own])
            for own, shape in progress.each(enumerate(self._pieces), len(self._pieces), 200)
            for part in valid_parts(cut(shape, own, index.intersects(shape.boundingBox())))
        )


def _less(shape: QgsGeometry, others: list[QgsGeometry]) -> QgsGeometry:
    return shape.difference(QgsGeometry.unaryUnion(others)) if others else shape


def _within(shape: QgsGeometry, others: list[QgsGeometry]) -> QgsGeometry:
    return shape.intersection(QgsGeometry.unaryUnion(others)) if others else QgsGeometry()


def _fill(shape: QgsGeometry) -> float:
    return shape.area() / shape.boundingBox().area()


def _halves(shape: QgsGeometry) -> list[QgsGeometry]:
    box = shape.boundingBox()
    first = QgsRectangle(box)
    second = QgsRectangle(box)
    if box.width() > box.height():
        first.setXMaximum(box.center().x())
        second.setXMinimum(box.center().x())
    else:
        first.setYMaximum(box.center().y())
        second.setYMinimum(box.center().y())
    return [part for half in (first, second) for part in valid_parts(shape.clipped(half)) if part.area() > 0]


def _narrow(shape: QgsGeometry, widest: float, fill: float = 2.0) -> Iterator[QgsGeometry]:
    """Parts that are each no wider than that, or else fill that much of their box."""
    box = shape.boundingBox()
    if max(box.width(), box.height()) <= widest or _fill(shape) >= fill:
        yield shape
    else:
        yield from (part for half in _halves(shape) for part in _narrow(half, widest, fill))


def _compact(shape: QgsGeometry, count: int, rng: Generator) -> Iterator[tuple[QgsGeometry, int]]:
    """Parts that random points soon hit, and how many of `count` fall to each by its area."""
    halves = [] if _fill(shape) >= _LEAST_FILL else _halves(shape)
    if not halves:
        yield shape, count
        return
    areas = np.array([half.area() for half in halves])
    for half, share in zip(halves, rng.multinomial(count, areas / areas.sum()).tolist()):
        if share:
            yield from _compact(half, share, rng)


def _boxes(shapes: list[QgsGeometry]) -> Floats:
    boxes = [shape.boundingBox() for shape in shapes]
    return (
        np.array([(b.xMinimum(), b.yMinimum(), b.xMaximum(), b.yMaximum()) for b in boxes]).reshape(-1, 4).T
    )


def _inside(
    leaves: list[QgsGeometry], owners: Ints, crs: QgsCoordinateReferenceSystem, rng: Generator
) -> Points:
    """Each point is thrown at the box of its leaf until it hits."""
    shapes = Shapes.of(leaves, crs)
    west, south, east, north = _boxes(leaves)
    x, y = np.zeros((2, len(owners)))
    waiting = np.arange(len(owners))
    while len(waiting):
        own = owners[waiting]
        x[waiting] = rng.uniform(west[own], east[own])
        y[waiting] = rng.uniform(south[own], north[own])
        waiting = waiting[~shapes.in_parts(x[waiting], y[waiting], own)]
    return Points(x, y, crs)
