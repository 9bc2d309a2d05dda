"""A continuous raster: its values at points, and its area by value."""

from __future__ import annotations

import numpy as np

from ...metrics.arrays import Array, Floats
from ...metrics.roc import score_bins
from ..points import Points
from ..progress import Progress
from ..sieve import Sieve
from .areas import PixelAreas
from .fills import may_be_fill, stray_fill, unsure_of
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
    _refuse_fill(band, values[sieve.kept])
    return band.measured(values[sieve.kept]), sieve


def area_by_score(band: RasterBand, levels: Floats, progress: Progress) -> Floats:
    """The map's area in each of the score_bins of `levels`."""
    areas = PixelAreas(band.grid)
    size = 2 * len(levels) + 1
    ends: list[float] = []

    def count(window: Window) -> Floats:
        pixels = band.read(window)
        valid = band.valid(pixels)
        ends.extend(_ends(pixels.values[valid]))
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

    total = sum((counts for _, counts in scan([band], count, progress)), np.zeros(size))
    _refuse_fill(band, np.array(ends))
    return total


def _ends(values: Array) -> list[float]:
    """The least and the greatest, and the next to either where that may be a fill."""
    ends = [float(values.min()), float(values.max())] if len(values) else []
    fills = [end for end in ends if may_be_fill(end)]
    rest = values[~np.isin(values, fills)] if fills else values[:0]
    return ends + ([float(rest.min()), float(rest.max())] if len(rest) else [])


def _refuse_fill(band: RasterBand, values: Floats) -> None:
    fill = None if band.nodata_is_settled else stray_fill(np.unique(values))
    if fill is not None:
        raise unsure_of(fill, band.name, "NODATA")
