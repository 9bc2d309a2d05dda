"""The part of a map that is studied."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Array, Flags
from ..points import Points
from ..progress import Progress
from ..tables.table import Table
from .grid import Grid, Window
from .polygons import BurnedPolygons
from .surface import Pixels, Surface


class Masked(Surface):
    """A surface of which only some pixels count."""

    def __init__(self, surface: Surface) -> None:
        self.name = surface.name
        self.grid = surface.grid
        self.block = surface.block
        self.whole = surface

    @abstractmethod
    def inside(self, window: Window) -> Flags | None:
        """None is all of the window."""

    def is_nodata(self, values: Array) -> Flags:
        return self.whole.is_nodata(values)

    def read(self, window: Window) -> Pixels:
        inside = self.inside(window)
        if inside is None or inside.all():
            return self.whole.read(window)
        if not inside.any():
            return Pixels(inside.view(np.uint8), inside)
        values, unmasked = self.whole.read(window)
        return Pixels(values, inside if unmasked is None else inside & unmasked)


@dataclass(frozen=True)
class Frame:
    """An area of interest, less the areas to exclude."""

    aoi: BurnedPolygons | None
    excluded: BurnedPolygons | None

    @classmethod
    def of(cls, aoi: Table | None, excluded: Table | None, grid: Grid, progress: Progress) -> Frame:
        corners = grid.at(grid.width * np.array([0, 1, 0, 1]), grid.height * np.array([0, 0, 1, 1]))
        return cls(
            *(
                None
                if table is None
                else BurnedPolygons(laid_on(table, corners), np.ones(len(table), np.int64), grid, progress)
                for table in (aoi, excluded)
            )
        )

    def holds(self, points: Points) -> Flags:
        inside = np.ones(len(points), bool) if self.aoi is None else self.aoi.holds(points)
        return inside if self.excluded is None else inside & ~self.excluded.holds(points)


class Framed(Masked):
    def __init__(self, surface: Surface, frame: Frame) -> None:
        super().__init__(surface)
        self._frame = frame

    def inside(self, window: Window) -> Flags | None:
        aoi = self._frame.aoi
        excluded = self._frame.excluded
        inside = None if aoi is None else aoi.read(window).values.view(bool)
        if excluded is None or not excluded.touches(window):
            return inside
        free = excluded.read(window).values == 0
        return free if inside is None else inside & free


class Lattice(Masked):
    """Every so many pixels across and down, from a first one."""

    def __init__(self, surface: Surface, steps: list[int], first: list[int]) -> None:
        super().__init__(surface)
        self._steps = steps
        self._first = first

    def inside(self, window: Window) -> Flags:
        across, down = (
            slice((first - start) % step, None, step)
            for first, start, step in zip(self._first, window, self._steps)
        )
        inside = np.zeros((window.height, window.width), bool)
        inside[down, across] = True
        return inside


def laid_on(table: Table, places: Points) -> Table:
    """Polygons with a CRS that suits a map. Where one is assumed, they must reach the box of its `places`."""
    table.require_polygons()
    placed = table.placed(places.crs)
    if len(table) and not (table.crs.isValid() and places.crs.isValid()):
        corners = placed.shapes().vertices.to(places.crs)
        for own, other in ((corners.x, places.x), (corners.y, places.y)):
            if not ((own <= np.nanmax(other)).any() and (own >= np.nanmin(other)).any()):
                raise InputError(
                    tr("“{name}” misses the map, and one of the two has no CRS. Assign it.", name=table.name)
                )
    return placed
