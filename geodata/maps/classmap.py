"""A class map, whether it is a raster or polygons."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...errors import InputError
from ...i18n import listed, tr
from ...metrics.arrays import Flags, Ints
from ..labels import Label, Labels, refuse_too_many
from ..legend import Legend, Vocabulary
from ..points import Points
from ..progress import Progress
from ..tables.table import Table
from .areas import PixelAreas
from .frame import Framed
from .grid import Grid
from .polygons import BurnedPolygons, fine_grid
from .raster import RasterBand, Resampled
from .surface import Surface


@dataclass(frozen=True)
class Lookup:
    """What a map says at some points."""

    labels: Labels
    off_map: Flags
    outside_aoi: Flags
    features: Ints | None = None  # for a polygon map: the topmost feature under each point
    conflicting: Flags | None = None  # and whether one of another class lies beneath it


@dataclass(frozen=True)
class ClassPolygons:
    table: Table
    labels: Labels

    @cached_property
    def classes(self) -> list[Label]:
        return self.labels.distinct()

    def burned(self, grid: Grid, progress: Progress) -> Surface:
        return BurnedPolygons(self.table, self.labels.numbered(self.classes) + 1, grid, progress)


@dataclass(frozen=True)
class ClassMap:
    surface: Surface
    legend: Legend
    polygons: ClassPolygons | None = None
    resampled: bool = False

    @classmethod
    def of_band(cls, band: RasterBand) -> ClassMap:
        return cls(band, band.legend())

    @classmethod
    def of_polygons(
        cls, table: Table, field: str, nodata: list[Label | None], progress: Progress
    ) -> ClassMap:
        """Without a field, the one that the layer is styled by, or one with a usual name."""
        table.require_polygons()
        column = table.choose(
            field, *table.legends, "class", "class_name", "classe", "dn", "gridcode", "value"
        )
        if column is None:
            raise InputError(
                tr(
                    "Choose the field that holds the classes of “{name}”. Its fields are: {columns}.",
                    name=table.name,
                    columns=listed(table.fields.names(), 30),
                )
            )
        labels = table.labels(column).mapped(Vocabulary(Legend()))
        polygons = ClassPolygons(table, labels.mapped(lambda label: None if label in nodata else label))
        refuse_too_many(len(polygons.classes), table.name)
        return cls(polygons.burned(fine_grid(table), progress), table.legends.get(column, Legend()), polygons)

    @property
    def name(self) -> str:
        return self.surface.name

    @property
    def grid(self) -> Grid:
        return self.surface.grid

    @property
    def is_framed(self) -> bool:
        return isinstance(self.surface, Framed)

    @cached_property
    def areas(self) -> PixelAreas:
        return PixelAreas(self.grid)

    def label(self, code: int) -> Label:
        return code if self.polygons is None else self.polygons.classes[code - 1]

    def within(self, aoi: Table | None, excluded: Table | None, progress: Progress) -> ClassMap:
        if aoi is None and excluded is None:
            return self
        return replace(self, surface=Framed(self.surface, aoi, excluded, progress))

    def on(self, grid: Grid, progress: Progress) -> ClassMap:
        """This map on another map's pixels."""
        if self.polygons is not None:
            return replace(self, surface=self.polygons.burned(grid, progress))
        if isinstance(self.surface, RasterBand) and not self.grid.matches(grid):
            return replace(self, surface=Resampled(self.surface, grid), resampled=True)
        return self

    def at_pixels(self, columns: Ints, rows: Ints, progress: Progress) -> Labels:
        values, valid = self.surface.values_at(columns, rows, progress)
        distinct, inverse = np.unique(values[valid], return_inverse=True)
        refuse_too_many(len(distinct), self.name)
        positions = np.full(len(values), len(distinct))
        positions[valid] = inverse
        return Labels(positions, [*map(self.label, self.surface.codes(distinct).tolist()), None])

    def at(self, points: Points, progress: Progress) -> Lookup:
        """Polygons are asked directly, so that a point near an edge gets its true class."""
        columns, rows = self.grid.pixels(points)
        outside_aoi = np.zeros(len(points), bool)
        if isinstance(self.surface, Framed):
            on_map = self.surface.whole.values_at(columns, rows, progress)[1]
            outside_aoi = on_map & ~self.surface.values_at(columns, rows, progress)[1]
        if self.polygons is None:
            return Lookup(self.at_pixels(columns, rows, progress), columns < 0, outside_aoi)
        point, feature = self.polygons.table.shapes().holding(points)
        features = np.full(len(points), -1)
        conflicting = np.zeros(len(points), bool)
        features[point] = feature
        classes = np.append(self.polygons.labels.numbered(self.polygons.classes), -1)
        conflicting[point[classes[feature] != classes[features[point]]]] = True
        labels = Labels(classes[features] + 1, [None, *self.polygons.classes])
        return Lookup(labels, features < 0, outside_aoi, features, conflicting)
