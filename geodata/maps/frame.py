"""The part of a map that is studied."""

from __future__ import annotations

import numpy as np

from ...metrics.arrays import Array, Flags
from ..progress import Progress
from ..tables.table import Table
from .grid import Window
from .polygons import BurnedPolygons
from .surface import Pixels, Surface


class Framed(Surface):
    """A surface, masked outside an area of interest and inside areas to exclude."""

    def __init__(
        self, surface: Surface, aoi: Table | None, excluded: Table | None, progress: Progress
    ) -> None:
        self.name = surface.name
        self.grid = surface.grid
        self.block = surface.block
        self.whole = surface
        self._aoi, self._excluded = (
            None
            if table is None
            else BurnedPolygons(table, np.ones(len(table), np.int64), self.grid, progress)
            for table in (aoi, excluded)
        )

    def is_nodata(self, values: Array) -> Flags:
        return self.whole.is_nodata(values)

    def read(self, window: Window) -> Pixels:
        inside = None if self._aoi is None else self._aoi.read(window).values.view(bool)
        if self._excluded is not None and self._excluded.touches(window):
            free = self._excluded.read(window).values == 0
            inside = free if inside is None else inside & free
        if inside is None or inside.all():
            return self.whole.read(window)
        if not inside.any():
            return Pixels(inside.view(np.uint8), inside)
        values, unmasked = self.whole.read(window)
        return Pixels(values, inside if unmasked is None else inside & unmasked)
