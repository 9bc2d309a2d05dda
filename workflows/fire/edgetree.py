"""The nearest edge to each of many points, by a tree of balls that numpy searches a level at a time.

Everything is in Earth-centred metres. A ball's centre is a vertex, so one distance gives both a
bound below on all that the ball holds, and a bound above on the answer.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...geodata import ellipsoid
from ...geodata.progress import Progress
from ...geodata.shapes import Shapes
from ...metrics.arrays import Array, Flags, Floats, Ints, expand_ranges
from .periods import Periods

_LEAF_EDGES = 16
_FAN = 4
_BATCH = 4096
_MOST_PAIRS = 200_000
# So that rounding cannot put a vertex outside its own ball.
_SLACK_M = 0.01
_FAR_AWAY = 1e30


class _Level(NamedTuple):
    """The last two axes are (parent, child)."""

    centres: Floats
    radii: Floats
    own_days: Floats | None  # the period of the centre's feature
    all_days: Floats | None  # the span of the periods in the ball


class Leaves(NamedTuple):
    """Stretches of a few edges: a middle vertex, and every vertex's offset from it."""

    centres: Floats
    offsets: Array
    radii: Floats
    features: Ints

    @classmethod
    def of(cls, shapes: Shapes) -> Leaves:
        """In an order that keeps neighbours together."""
        edges = shapes.ring_sizes - 1
        size = int(np.clip(edges.max(), 1, _LEAF_EDGES))
        ring, step = expand_ranges(np.zeros_like(edges), np.maximum(-(-edges // size), 1))
        first = shapes.ring_starts[ring] + step * size
        last = np.minimum(first + size, (shapes.ring_starts + edges)[ring])
        order = np.argsort(_hilbert(shapes.vertices.x[first], shapes.vertices.y[first]), kind="stable")
        ring = ring[order]
        first = first[order]
        last = last[order]
        vertices = ellipsoid.cartesian(shapes.vertices.x, shapes.vertices.y)
        centres = vertices[:, (first + last) // 2]
        members = np.minimum(first + np.arange(size + 1)[:, None], last)
        offsets = np.stack(
            [(axis[members] - centre).astype(np.float32) for axis, centre in zip(vertices, centres)]
        )
        radii = np.sqrt(np.einsum("ijk,ijk->jk", offsets, offsets).max(axis=0)) * 1.0001
        return cls(
            centres,
            np.ascontiguousarray(offsets.transpose(0, 2, 1)),
            radii,
            shapes.part_features[shapes.ring_parts[ring]],
        )

    def take(self, which: Flags) -> Leaves:
        return Leaves(self.centres[:, which], self.offsets[:, which], self.radii[which], self.features[which])


class EdgeTree:
    """With `periods`, one a feature, a point sees only the features whose period holds its day."""

    def __init__(self, leaves: Leaves, periods: Periods | None) -> None:
        self._leaves = leaves
        days = None if periods is None else np.stack(periods)[:, leaves.features]
        self._levels = [self._level(1, days)]
        while self._levels[0].radii.size > _FAN:
            self._levels.insert(0, self._level(_FAN ** len(self._levels), days))

    def nearest(self, points: Floats, days: Floats, limit: float, progress: Progress) -> tuple[Floats, Ints]:
        """The vector to the nearest edge and that edge's feature: NaN and -1 if none is within `limit`."""
        vectors = np.full(points.shape, np.nan)
        features = np.full(points.shape[1], -1)

        def search(batch: Ints) -> None:
            bounds = np.full(len(batch), limit)
            best = np.full(len(batch), limit**2)
            for point, leaf in self._candidates(points[:, batch], days[batch], bounds, tighten=True):
                to_edge, squares = self._to_edges(points[:, batch[point]], leaf)
                # Written farthest first, so that each point ends with its nearest.
                order = np.argsort(-squares)
                order = order[squares[order] <= best[point[order]]]
                best[point[order]] = squares[order]
                vectors[:, batch[point[order]]] = to_edge[:, order]
                features[batch[point[order]]] = self._leaves.features[leaf[order]]

        for _ in progress.in_threads(search, _batches(points.shape[1])):
            pass
        return vectors, features

    def mark_reached(
        self, reached: Flags, points: Floats, days: Floats, limit: float, progress: Progress
    ) -> None:
        """Set `reached` for each feature that has a point within `limit` of its edge."""

        def search(batch: Ints) -> None:
            for point, leaf in self._candidates(
                points[:, batch], days[batch], np.full(len(batch), limit), tighten=False
            ):
                places = points[:, batch[point]]
                features = self._leaves.features[leaf]
                reached[features[np.linalg.norm(places - self._leaves.centres[:, leaf], axis=0) <= limit]] = (
                    True
                )
                unsure = ~reached[features]
                reached[features[unsure][self._to_edges(places[:, unsure], leaf[unsure])[1] <= limit**2]] = (
                    True
                )

        for _ in progress.in_threads(search, _batches(points.shape[1])):
            pass

    def _level(self, size: int, days: Floats | None) -> _Level:
        """Balls of `size` leaves each, about the leaf nearest to their middle."""
        leaves = self._leaves
        count = len(self._leaves.radii)
        members = np.minimum(np.arange(-(-count // size) * size), count - 1).reshape(-1, size)
        middle = members[:, 0]
        radii = leaves.radii
        if size > 1:
            held = leaves.centres[:, members]
            spread = held - held.mean(axis=2, keepdims=True)
            middle = members[np.arange(len(members)), np.einsum("ijk,ijk->jk", spread, spread).argmin(axis=1)]
            spread = held - leaves.centres[:, middle, None]
            radii = (np.sqrt(np.einsum("ijk,ijk->jk", spread, spread)) + leaves.radii[members]).max(axis=1)

        def families(values: Floats, missing: float = _FAR_AWAY) -> Floats:
            """By parent. The children that the last one lacks are far away, and have no size."""
            padding = np.full((*values.shape[:-1], -len(members) % _FAN), missing)
            return np.concatenate([values, padding], axis=-1).reshape(*values.shape[:-1], -1, _FAN)

        centres = families(leaves.centres[:, middle])
        radii = families(radii + _SLACK_M, missing=0)
        if days is None:
            return _Level(centres, radii, None, None)
        spans = np.stack([days[0][members].min(axis=1), days[1][members].max(axis=1)])
        return _Level(centres, radii, families(days[:, middle]), families(spans))

    def _candidates(
        self, points: Floats, days: Floats, bounds: Floats, *, tighten: bool
    ) -> Iterator[tuple[Ints, Ints]]:
        """Pairs of a point and a leaf that may lie within the point's bound, in lots of limited size."""
        pending: list[tuple[int, Ints, Ints]] = [(0, np.arange(len(days)), np.zeros(len(days), np.intp))]
        while pending:
            depth, point, node = pending.pop()
            if len(point) > _MOST_PAIRS:
                pending += [(depth, *half) for half in zip(np.array_split(point, 2), np.array_split(node, 2))]
            elif len(point) and depth == len(self._levels):
                yield point, node
            elif len(point):
                level = self._levels[depth]
                point = np.repeat(point, _FAN)
                distances = np.zeros(len(point))
                for centres, axis in zip(level.centres, points):
                    gaps = centres.take(node, axis=0).ravel() - axis.take(point)
                    distances += gaps * gaps
                np.sqrt(distances, out=distances)
                floors = distances - level.radii.take(node, axis=0).ravel()
                if level.own_days is not None and level.all_days is not None:
                    day = days.take(point)
                    for values, periods in ((distances, level.own_days), (floors, level.all_days)):
                        first, last = periods.take(node, axis=1).reshape(2, -1)
                        values[(day < first) | (day > last)] = np.inf
                if tighten:
                    starts = _FAN * np.flatnonzero(np.diff(point[::_FAN], prepend=-1))
                    bounds[point[starts]] = np.minimum(
                        bounds[point[starts]], np.minimum.reduceat(distances, starts)
                    )
                kept = np.flatnonzero(floors <= bounds.take(point))
                pending.append((depth + 1, point.take(kept), node.take(kept // _FAN) * _FAN + kept % _FAN))

    def _to_edges(self, points: Floats, leaf: Ints) -> tuple[Floats, Floats]:
        """The vector from each point to the nearest edge of its leaf, and its squared length."""
        vertices = self._leaves.offsets.take(leaf, axis=1)
        start = vertices[:, :, :-1] + (self._leaves.centres[:, leaf] - points).astype(np.float32)[:, :, None]
        edge = vertices[:, :, 1:] - vertices[:, :, :-1]
        along = -np.einsum("ijk,ijk->jk", start, edge) / (
            np.einsum("ijk,ijk->jk", edge, edge) + np.float32(1e-12)
        )
        start += np.clip(along, 0, 1) * edge
        vectors = start[
            :, np.arange(len(leaf)), np.einsum("ijk,ijk->jk", start, start).argmin(axis=1)
        ].astype(float)
        return vectors, np.einsum("ij,ij->j", vectors, vectors)


def _batches(size: int) -> list[Ints]:
    return np.array_split(np.arange(size), size // _BATCH + 1)


def _hilbert(x: Floats, y: Floats, bits: int = 15) -> Ints:
    """Each place's position along Hilbert's curve through their bounding square."""
    scale = ((1 << bits) - 1) / (max(np.ptp(x), np.ptp(y)) or 1)
    column, row = (((axis - axis.min()) * scale).astype(np.int32) for axis in (x, y))
    position = np.zeros(len(x), np.int32)
    for bit in range(bits - 1, -1, -1):
        right = (column >> bit) & 1
        up = (row >> bit) & 1
        position = (position << 2) | ((3 * right) ^ up)
        # The lower quadrants hold the curve transposed, and the lower right one mirrored too.
        mirror = -(right & (1 - up))
        swap = (column ^ row) & (up - 1)
        column = column ^ swap ^ mirror
        row = row ^ swap ^ mirror
    return position
