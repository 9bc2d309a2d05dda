"""Scar polygons or field points as burn evidence."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ...geodata import ellipsoid
from ...geodata.crs import wgs84
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.shapes import Shapes
from ...geodata.tables.table import Table
from ...metrics.arrays import Flags, Floats, Ints
from .edgetree import EdgeTree, Leaves
from .evidence import About, Distances, Evidence
from .globe import hectares, middle_meridian, on_globe
from .landsat import scene_outline
from .pairing import first_holders, pairs_in_time
from .periods import DateKind
from .products import vector_product
from .scardates import scar_dates
from .selection import Selection

# A scene's outline is trusted only if it holds this share of the scars.
_LEAST_IN_SCENE = 0.9


class ScarLayer(Evidence):
    def __init__(
        self,
        table: Table,
        date_field: str,
        kind: DateKind,
        selection: Selection,
        progress: Progress,
        *,
        timeless: bool = False,
    ) -> None:
        self.table = table
        self.shapes = on_globe(table, progress)
        progress.check()
        product = vector_product(table, date_field)
        dates = None if timeless else scar_dates(table, product, date_field, kind, selection)
        self.covered = dates and dates.covered
        self.burned = dates and dates.burned
        self._periods = dates and dates.matching
        self.hectares = hectares(self.shapes, len(table))
        self._leaves = Leaves.of(self.shapes)
        progress.check()
        self._tree = EdgeTree(self._leaves, self._periods)
        self._scenes = self._landsat_scenes()
        self.about = About(
            name=table.name,
            product=product.name if product else None,
            from_fire_points=bool(product and product.from_fire_points),
            period=dates.covered.as_text() if dates else None,
            dates=dates.kind if dates else None,
            knows_ground=self._scenes is not None,
        )

    def observes(self, points: Points, progress: Progress) -> Flags:
        return np.ones(len(points), bool) if self._scenes is None else self._scenes.topmost(points) >= 0

    def distances(self, points: Points, days: Floats, limit: float, progress: Progress) -> Distances:
        scars = first_holders(self.shapes, self._periods, points, days, progress.part(0, 0.3))
        outside = scars < 0
        vectors = np.zeros((3, len(points)))
        places = ellipsoid.cartesian(points.x[outside], points.y[outside])
        vectors[:, outside], scars[outside] = self._tree.nearest(
            places, days[outside], limit, progress.part(0.3, 1)
        )
        return Distances.of(points, vectors, scars, limit)

    def detection_rings(
        self,
        points: Points,
        days: Floats,
        found: Distances,
        radii: Sequence[float],
        wanted: Flags,
        progress: Progress,
    ) -> Ints:
        rings = np.zeros(len(self.table), np.int64)
        reached = ~wanted
        reached[found.scars[found.metres == 0]] = True
        places = ellipsoid.cartesian(points.x, points.y)
        # Where scars overlap, a point lies in more than the one that was found.
        rest = self.shapes.take(np.flatnonzero(~reached))
        for _, holders in pairs_in_time(rest, self._periods, points, days, found.metres == 0, progress):
            reached[holders] = True
        for radius in radii:
            near = found.metres <= radius
            reached[found.scars[near]] = True
            # A scar can have a point within reach without being the nearest to any.
            leaves = self._leaves.take(~reached[self._leaves.features])
            if len(leaves.features):
                EdgeTree(leaves, self._periods).mark_reached(
                    reached, places[:, near], days[near], radius, progress
                )
            rings += ~reached
        return rings

    def table_of(self, scars: Ints) -> Table:
        return self.table.take(scars.tolist())

    def _landsat_scenes(self) -> Shapes | None:
        """AQ30m names each scar's path and row."""
        column = self.table.find("orb_pto")
        found = [
            re.fullmatch(r"(\d{3})\D?(\d{2,3})", text)
            for text in set(self.table.texts(column) if column else [])
        ]
        outlines = [scene_outline(int(one[1]), int(one[2])) for one in found if one]
        scenes = Shapes.of(outlines, wgs84())
        return scenes if np.mean(scenes.topmost(self.anchors()) >= 0) >= _LEAST_IN_SCENE else None

    def may_have_seen(self, points: Points, margin: float) -> Flags:
        vertices = self.shapes.vertices
        degrees = np.degrees(margin / ellipsoid.MEAN_RADIUS)
        middle = middle_meridian(vertices.x[self.shapes.ring_starts])
        edges = ellipsoid.near(np.concatenate(self.shapes.part_bounds(vertices.x)), middle)
        lon = ellipsoid.near(points.x, middle)
        slack = degrees / np.maximum(np.cos(np.radians(points.y)), 1e-6)
        across = (lon < edges.min() - slack) | (lon > edges.max() + slack)
        return ~across & (points.y >= vertices.y.min() - degrees) & (points.y <= vertices.y.max() + degrees)

    def anchors(self) -> Points:
        x, y = np.full((2, len(self.table)), np.nan)
        features = self.shapes.part_features[self.shapes.ring_parts]
        starts = self.shapes.ring_starts
        x[features] = self.shapes.vertices.x[starts]
        y[features] = self.shapes.vertices.y[starts]
        return Points(x, y, self.shapes.vertices.crs)
