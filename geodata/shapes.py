"""Many polygons or points as flat arrays of vertices, and which polygon holds which point."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsWkbTypes

from ..metrics.arrays import Array, Flags, Floats, Ints, expand_ranges
from .points import Points

_POINT = 1
_LINE = 2
_POLYGON = 3
_LAST_PLAIN_TYPE = 6  # past it, types have curves, Z or M
_MOST_PAIRS = 2_000_000  # of an edge and a point, in memory at once
_HEADER = struct.Struct("<xII")


@dataclass(frozen=True)
class Shapes:
    """Vertices make up rings, rings make up parts, and parts make up features.

    A point is a ring of two equal vertices, so that every shape is made of edges.
    """

    vertices: Points
    ring_sizes: Ints
    ring_parts: Ints
    part_features: Ints
    part_is_area: Flags

    @classmethod
    def of(cls, geometries: Iterable[QgsGeometry], crs: QgsCoordinateReferenceSystem) -> Shapes:
        return cls.from_wkb(map(_plain_wkb, geometries), crs)

    @classmethod
    def from_wkb(cls, features: Iterable[bytes], crs: QgsCoordinateReferenceSystem) -> Shapes:
        rings: list[bytes] = []
        ring_parts: list[int] = []
        parts: list[tuple[int, bool]] = []
        for feature, wkb in enumerate(features):
            at = 0
            while at < len(wkb):
                kind, count = _HEADER.unpack_from(wkb, at)
                if kind == _POINT:
                    found = [wkb[at + 5 : at + 21] * 2]
                    at = at + 21
                elif kind in (_LINE, _POLYGON):
                    found = []
                    at = at + (5 if kind == _LINE else 9)
                    for _ in range(1 if kind == _LINE else count):
                        end = at + 4 + 16 * int.from_bytes(wkb[at : at + 4], "little")
                        ring = wkb[at + 4 : end]
                        at = end
                        if ring:
                            found.append(
                                ring if kind == _LINE or ring[:16] == ring[-16:] else ring + ring[:16]
                            )
                else:
                    # A collection's members follow its header.
                    found = []
                    at = at + 9
                if found:
                    rings += found
                    ring_parts += [len(parts)] * len(found)
                    parts.append((feature, kind == _POLYGON))
        x, y = np.frombuffer(b"".join(rings), "<f8").reshape(-1, 2).T.copy()
        sizes = np.array([len(ring) // 16 for ring in rings], np.int64)
        owners, areal = np.array(parts, np.int64).reshape(-1, 2).T
        return cls(Points(x, y, crs), sizes, np.array(ring_parts, np.int64), owners, areal.astype(bool))

    @classmethod
    def of_points(cls, points: Points) -> Shapes:
        each = np.arange(len(points))
        return cls(points[each.repeat(2)], np.full(len(points), 2), each, each, np.zeros(len(points), bool))

    def take(self, features: Ints) -> Shapes:
        """Those features, given in rising order. They keep their numbers."""
        _, parts = expand_ranges(
            *(np.searchsorted(self.part_features, features, side) for side in ("left", "right"))
        )
        owners, rings = expand_ranges(
            *(np.searchsorted(self.ring_parts, parts, side) for side in ("left", "right"))
        )
        _, vertices = expand_ranges(self.ring_starts[rings], self.ring_starts[rings] + self.ring_sizes[rings])
        return Shapes(
            self.vertices[vertices],
            self.ring_sizes[rings],
            owners,
            self.part_features[parts],
            self.part_is_area[parts],
        )

    @cached_property
    def ring_starts(self) -> Ints:
        return np.cumsum(self.ring_sizes) - self.ring_sizes

    @cached_property
    def _part_starts(self) -> Ints:
        return self.ring_starts[np.flatnonzero(np.diff(self.ring_parts, prepend=-1))]

    def edge_steps(self, values: Floats) -> Floats:
        """The change from each vertex to the next, and zero at the end of a ring."""
        steps = np.empty_like(values)
        np.subtract(values[1:], values[:-1], out=steps[:-1])
        steps[self.ring_starts + self.ring_sizes - 1] = 0
        return steps

    def densified(self, longest: float) -> Shapes:
        """Split edges, so that they keep their course when they are reprojected."""
        x = self.vertices.x
        y = self.vertices.y
        dx = self.edge_steps(x)
        dy = self.edge_steps(y)
        squares = dx * dx + dy * dy
        if not (squares > longest**2).any():
            return self
        pieces = np.maximum(np.ceil(np.sqrt(squares) / longest), 1).astype(np.int64)
        edge, step = expand_ranges(np.zeros_like(pieces), pieces)
        along = step / pieces[edge]
        vertices = Points(x[edge] + along * dx[edge], y[edge] + along * dy[edge], self.vertices.crs)
        return replace(self, vertices=vertices, ring_sizes=np.add.reduceat(pieces, self.ring_starts))

    def part_bounds(self, values: Floats) -> tuple[Floats, Floats]:
        return np.minimum.reduceat(values, self._part_starts), np.maximum.reduceat(values, self._part_starts)

    def holding(self, points: Points) -> tuple[Ints, Ints]:
        """Each pair of a point and a feature that holds it, by the even-odd rule within each part.

        That rule needs no valid rings: a bow tie is two triangles, and a hole is outside.
        """
        points = points.to(self.vertices.crs)
        x = points.x
        y = points.y
        located = np.flatnonzero(points.located())
        if not len(located) or not self.part_is_area.any():
            return np.zeros(0, np.int64), np.zeros(0, np.int64)
        if self.vertices.crs.isGeographic():
            # Shapes over the 180th meridian have longitudes past it, so points are tried there too.
            west = self.vertices.x.min()
            east = self.vertices.x.max()
            turns, index = np.argwhere([(west <= x + 360 * t) & (x + 360 * t <= east) for t in (-1, 0, 1)]).T
            located = index
            x = x[index] + 360 * (turns - 1)
            y = y[index]
        else:
            x = x[located]
            y = y[located]
        point, part = self._within_bounds(x, y)
        inside = self._crossings(x[point], y[point], part) % 2 == 1
        features = len(self.part_features) and int(self.part_features[-1]) + 1
        pairs = np.unique(located[point[inside]] * features + self.part_features[part[inside]])
        return pairs // features, pairs % features

    def topmost(self, points: Points) -> Ints:
        """The last feature that holds each point, or -1."""
        found = np.full(len(points), -1)
        point, feature = self.holding(points)
        found[point] = feature
        return found

    def in_parts(self, x: Floats, y: Floats, parts: Ints) -> Flags:
        """Whether each point lies in the part that is given for it."""
        order, _ = _sorted_keys(parts, y)
        inside = np.zeros(len(x), bool)
        inside[order] = self._crossings(x[order], y[order], parts[order]) % 2 == 1
        return inside

    def _within_bounds(self, x: Floats, y: Floats) -> tuple[Ints, Ints]:
        """Pairs of a point and a part whose box holds it, in order of part and then of y."""
        west, east = self.part_bounds(self.vertices.x)
        south, north = self.part_bounds(self.vertices.y)
        areal = np.flatnonzero(self.part_is_area)
        height = float(np.mean((north - south)[areal])) or 1.0
        order, keys = _sorted_keys(np.floor(y / height), x)
        first, last = (np.floor(edge[areal] / height).astype(np.int64) for edge in (south, north))
        part, band = expand_ranges(first, last + 1)
        part = areal[part]
        starts = np.searchsorted(keys, band + 1j * west[part])
        owner, rank = expand_ranges(starts, np.searchsorted(keys, band + 1j * east[part], "right"))
        point = order[rank]
        part = part[owner]
        within = (south[part] <= y[point]) & (y[point] <= north[part])
        order, _ = _sorted_keys(part[within], y[point[within]])
        return point[within][order], part[within][order]

    def _crossings(self, x: Floats, y: Floats, part: Ints) -> Ints:
        """How many edges of its part lie due east of each point. An edge meets only points level with it."""
        vx = self.vertices.x
        vy = self.vertices.y
        rings = np.flatnonzero(np.isin(self.ring_parts, part))
        ring, vertex = expand_ranges(self.ring_starts[rings], (self.ring_starts + self.ring_sizes)[rings])
        below = np.searchsorted(part + 1j * y, self.ring_parts[rings][ring] + 1j * vy[vertex])
        edges = np.flatnonzero((below[1:] != below[:-1]) & (ring[1:] == ring[:-1]))
        low = np.minimum(below[edges], below[edges + 1])
        high = np.maximum(below[edges], below[edges + 1])
        crossings = np.zeros(len(x), np.int64)
        for some in np.array_split(np.arange(len(edges)), int((high - low).sum()) // _MOST_PAIRS + 1):
            edge, point = expand_ranges(low[some], high[some])
            a = vertex[edges[some]][edge]
            meets = vx[a] + (y[point] - vy[a]) / (vy[a + 1] - vy[a]) * (vx[a + 1] - vx[a])
            crossings += np.bincount(point[meets > x[point]], minlength=len(x))
        return crossings


def _sorted_keys(major: Array, minor: Floats) -> tuple[Ints, Array]:
    """Complex numbers sort by real part and then imaginary, which makes a two-column key searchable."""
    keys = major + 1j * minor
    order = np.argsort(keys)
    return order, keys[order]


def _plain_wkb(geometry: QgsGeometry) -> bytes:
    """Straight edges, with neither Z nor M."""
    wkb = geometry.asWkb().data()
    if wkb and int.from_bytes(wkb[1:5], "little") > _LAST_PLAIN_TYPE:
        shape = geometry.constGet()
        shape = shape.segmentize() if QgsWkbTypes.isCurvedType(shape.wkbType()) else shape.clone()
        shape.dropZValue()
        shape.dropMValue()
        return shape.asWkb().data()
    return wkb
