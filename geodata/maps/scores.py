"""A continuous raster: its values at points, and its area by value."""

from __future__ import annotations

import numpy as np

from ...metrics.arrays import Floats
from ...metrics.roc import score_bins
from ..points import Points
from ..progress import Progress
from ..sieve import Sieve
from .areas import PixelAreas
from .grid import Window
from .raster import RasterBand
from .surface import scan


def scores_at(band: RasterBand, points: Points, progress: Progress) -> tuple[Floats, Sieve]:
    columns, rows = band.grid.pixels(points)
    values, valid = band.values_at(columns, rows, progress)
    sieve = Sieve(len(points))
    sieve.drop("no_geometry", ~points.located())
    sieve.drop("off_map", columns < 0)
    sieve.drop("nodata", ~valid)
    return band.measured(values[sieve.kept]), sieve


def area_by_score(band: RasterBand, levels: Floats, progress: Progress) -> Floats:
    """The map's area in each of the score_bins of `levels`."""
    areas = PixelAreas(band.grid)
    size = 2 * len(levels) + 1

    def count(window: Window) -> Floats:
        pixels = band.read(window)
        valid = band.valid(pixels)
        if areas.constant is None:
            rows, columns = np.nonzero(valid)
            weights = areas.at(columns + window.left, rows + window.top)
            return np.bincount(score_bins(levels, band.measured(pixels.values[valid])), weights, size).astype(
                float
            )
        # Sorting the pixels is quicker than searching the levels for each.
        ordered = band.measured(
            np.sort(pixels.values[valid], kind="stable" if band.dtype.itemsize < 3 else None)
        )
        ordered = ordered[::-1] if band.scale < 0 else ordered
        edges = np.column_stack([np.searchsorted(ordered, levels, side) for side in ("left", "right")])
        return np.diff(edges.ravel(), prepend=0, append=len(ordered)).astype(float)

    return sum((counts for _, counts in scan([band], count, progress)), np.zeros(size))
