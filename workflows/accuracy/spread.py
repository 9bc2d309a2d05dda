"""Tests of whether points lie as a random sample would. Weighting them by area assumes that they do."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...geodata.maps.census import Census
from ...geodata.maps.surroundings import Places, survey
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...metrics.arrays import Array, Flags, Ints
from ...metrics.randomness import SIGNIFICANCE, departure
from ...metrics.summary import Check

_TILES_A_SIDE = 3


def against_map(census: Census, points: Points, progress: Progress) -> list[Check]:
    return against_places(census, *survey(census, points, progress))


def against_places(census: Census, own: Places, others: Places) -> list[Check]:
    """Within each class: by nearness to another class, and by part of the map."""
    strata = [np.searchsorted(census.codes, places.codes) for places in (own, others)]
    tiles = [_tiles(places.columns, places.rows, others.columns, others.rows) for places in (own, others)]
    return [_check("edges", strata, [own.depths, others.depths]), _check("tiles", strata, tiles)]


def against_draw(points: Points, strata: Ints, used: Flags) -> Check:
    """Whether the points that were labelled lie as all that were drawn."""
    tiles = _tiles(points.x, points.y, points.x, points.y)
    return _check("labelled_tiles", [strata[used], strata], [tiles[used], tiles])


def one_of_each(clusters: Ints) -> Ints:
    """Points of one cluster lie together by design, so one at random stands for them."""
    order = np.random.default_rng(0).permutation(len(clusters))
    return order[np.unique(clusters[order], return_index=True)[1]]


def _tiles(x: Array, y: Array, all_x: Array, all_y: Array) -> Ints:
    """Cut where the ground is, which may be a small part of the map's extent."""
    cuts = np.arange(1, _TILES_A_SIDE) / _TILES_A_SIDE
    across, down = (
        np.searchsorted(np.quantile(every, cuts), some) for some, every in ((x, all_x), (y, all_y))
    )
    return across * _TILES_A_SIDE + down


def _check(name: str, strata: Sequence[Ints], kinds: Sequence[Ints]) -> Check:
    height, width = (max(int(side.max(initial=0)) for side in pair) + 1 for pair in (strata, kinds))
    p = departure(
        *(
            np.bincount(rows * width + columns, minlength=height * width).reshape(height, width).astype(float)
            for rows, columns in zip(strata, kinds)
        )
    )
    return Check(name, bool(p >= SIGNIFICANCE), p=float(p))
