"""The class of each of some places, and how near it is to another class."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...metrics.arrays import Array, Ints
from ..points import Points
from ..progress import Progress
from .census import Census
from .grid import Window
from .ground import Ground
from .surface import Pixels, Surface, scan

# Enough to know a class of a thousandth of the map better than its own points can.
_PLACES = 400_000
_PLACES_IN_POLYGONS = 20_000
_REACH = 2  # pixels


class Places(NamedTuple):
    """`depths` are 0 beside another class, 1 a little farther from it, and 2 in the interior."""

    codes: Ints
    depths: Ints
    columns: Array
    rows: Array


def survey(census: Census, points: Points, progress: Progress) -> tuple[Places, Places]:
    """Of the points, and of many random places that stand for the map. Both are measured in the same way."""
    if census.ground is not None:
        return _in_polygons(census, census.ground, points)
    surface = census.map.surface
    columns, rows = surface.grid.pixels(points)
    density = _PLACES / census.pixels.sum()

    def look(window: Window) -> list[Array]:
        pixels = surface.read(window)
        x = columns - window.left
        y = rows - window.top
        own = (columns >= 0) & (x >= 0) & (x < window.width) & (y >= 0) & (y < window.height)
        size = window.width * window.height
        rng = np.random.default_rng(window[:2])
        others = (
            np.arange(size) if density >= 1 else np.sort(rng.integers(size, size=rng.poisson(density * size)))
        )
        return [
            _in_window(surface, pixels, window, flat) for flat in (y[own] * window.width + x[own], others)
        ]

    found = [pair for _, pair in scan([surface], look, progress)]
    own, others = (Places(*np.concatenate(side, axis=1)) for side in zip(*found))
    return own, others


def _in_window(surface: Surface, pixels: Pixels, window: Window, flat: Ints) -> Ints:
    """Neighbours beyond the window are not seen, which spares decoding its blocks again."""
    values = pixels.values.ravel()
    flat = flat[
        surface.valid(
            Pixels(values[flat], None if pixels.unmasked is None else pixels.unmasked.ravel()[flat])
        )
    ]
    rows, columns = np.divmod(flat, window.width)
    padded = np.pad(pixels.values, _REACH, "edge")
    centres = (rows + _REACH) * padded.shape[1] + columns + _REACH
    own = values[flat]
    depths = np.zeros(len(flat), np.int64)
    for reach in range(1, _REACH + 1):
        steps = range(-reach, reach + 1)
        ring = [i * padded.shape[1] + j for i in steps for j in steps if reach in (abs(i), abs(j))]
        deep = np.flatnonzero(depths == reach - 1)
        neighbours = padded.take(np.add.outer(ring, centres[deep]))
        is_other = neighbours != own[deep]
        is_other[is_other] = ~surface.is_nodata(neighbours[is_other])
        depths[deep] += ~is_other.any(axis=0)
    return np.array([own.astype(np.int64), depths, columns + window.left, rows + window.top])


def _in_polygons(census: Census, ground: Ground, points: Points) -> tuple[Places, Places]:
    """Polygons have no pixels, so the reach is a share of their mean width."""
    grid = census.map.grid
    values = np.repeat(census.codes, max(_PLACES_IN_POLYGONS // len(census.codes), 500))
    others = ground.scatter(values, np.random.default_rng(0))
    reach = ground.mean_width() / 8

    def look(places: Points) -> Places:
        codes = ground.at(places)
        steps = [
            (reach * k * i, reach * k * j) for k in (1, 2) for i, j in ((1, 0), (0, 1), (-1, 0), (0, -1))
        ]
        same = [ground.at(Points(places.x + dx, places.y + dy, grid.crs)) == codes for dx, dy in steps]
        depths = np.all(same[:4], axis=0).astype(np.int64) + np.all(same, axis=0)
        on = codes > 0
        return Places(codes[on], depths[on], *grid.position(places[on]))

    return look(points.to(grid.crs)), look(others)
