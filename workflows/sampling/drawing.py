"""Drawing pixels: stratified, simple random or on a grid. Every draw is without replacement."""

from __future__ import annotations

import math
from collections import defaultdict
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ...geodata import ellipsoid
from ...geodata.maps.census import Census
from ...geodata.maps.ranks import locate
from ...geodata.progress import Progress
from ...metrics.arrays import Floats, Ints

MOST_POINTS = 1_000_000
# How many pixels are tried for each one wanted, when points must keep their distance.
_TRIES_A_POINT = 30
_NEIGHBOURS = list(product((-1, 0, 1), repeat=3))


class Drawn(NamedTuple):
    """Pixels, with their classes as positions in the census."""

    columns: Ints
    rows: Ints
    classes: Ints

    @classmethod
    def none(cls) -> Drawn:
        return cls(*np.zeros((3, 0), np.int64))

    def take(self, which: Ints) -> Drawn:
        return Drawn(self.columns[which], self.rows[which], self.classes[which])

    def shuffled(self, rng: Generator) -> Drawn:
        """So that a half-labelled sample is still a random one."""
        return self.take(rng.permutation(len(self.rows)))


def draw_stratified(
    census: Census, wanted: Ints, earlier: Drawn, spacing: float, rng: Generator, progress: Progress
) -> Drawn:
    """`wanted` more pixels of each class, apart from the `earlier` ones.

    Candidates come in random order, so the first that are free are a random sample of the free pixels.
    """
    taken = np.bincount(earlier.classes, minlength=len(wanted))
    tries = np.minimum((wanted * (_TRIES_A_POINT if spacing else 1) + taken) * (wanted > 0), census.pixels)
    ranks = np.concatenate(
        [rng.choice(size, count, replace=False) for size, count in zip(census.pixels, tries)]
    )
    classes = np.repeat(np.arange(len(tries)), tries)
    found = Drawn(*locate(census, classes, ranks, progress), classes)
    width = census.map.grid.width
    free = ~np.isin(found.rows * width + found.columns, earlier.rows * width + earlier.columns)
    queues: list[Ints] = [
        queue[free[queue]] for queue in np.split(np.arange(len(ranks)), np.cumsum(tries)[:-1])
    ]
    if spacing:
        queues = _spaced(census, found, queues, wanted, earlier, spacing, progress.part(1, 1))
    return found.take(np.concatenate([queue[:count] for queue, count in zip(queues, wanted)])).shuffled(rng)


def draw_simple(census: Census, size: int, rng: Generator, progress: Progress) -> Drawn:
    ends = np.cumsum(census.pixels)
    ranks = rng.choice(ends[-1], min(size, ends[-1]), replace=False)
    classes = np.searchsorted(ends, ranks, "right")
    return Drawn(*locate(census, classes, ranks - (ends - census.pixels)[classes], progress), classes)


def draw_systematic(census: Census, size: int, rng: Generator, progress: Progress) -> Drawn:
    """A square grid with a random start. Every pixel has the same chance, and the size varies a little."""
    step = max(math.sqrt(census.pixels.sum() / size), 1.0)
    across, down = (
        np.arange(start, end, step).astype(np.int64)
        for start, end in zip(rng.uniform(0, step, 2), (census.map.grid.width, census.map.grid.height))
    )
    nodes = []
    for (left, top, width, height), tally in census.windows:
        if np.isin(tally.keys[tally.pixels > 0], census.codes).any():
            spans = (
                across[(across >= left) & (across < left + width)],
                down[(down >= top) & (down < top + height)],
            )
            nodes.append(np.reshape(np.meshgrid(*spans), (2, -1)))
    columns, rows = np.concatenate(nodes, axis=1)
    classes = census.map.at_pixels(columns, rows, progress).numbered(census.classes)
    return Drawn(columns, rows, classes).take(np.flatnonzero(classes >= 0)).shuffled(rng)


def _spaced(
    census: Census,
    found: Drawn,
    queues: list[Ints],
    wanted: Ints,
    earlier: Drawn,
    spacing: float,
    progress: Progress,
) -> list[Ints]:
    """Pass over candidates that are too near a chosen point. Rare classes choose first."""
    chosen: dict[tuple[int, ...], list[list[float]]] = defaultdict(list)
    for place in (_metres(census, earlier) / spacing).tolist():
        chosen[tuple(map(math.floor, place))].append(place)
    places = _metres(census, found) / spacing
    kept = list(queues)
    for stratum in np.argsort(census.pixels, kind="stable"):
        accepted: list[int] = []
        for tried, candidate in enumerate(queues[stratum].tolist()):
            if len(accepted) == wanted[stratum]:
                break
            if not tried % 5000:
                progress.step(0)
            place = places[candidate].tolist()
            x, y, z = cell = tuple(map(math.floor, place))
            around = (other for i, j, k in _NEIGHBOURS for other in chosen.get((x + i, y + j, z + k), ()))
            if all(math.dist(place, other) >= 1 for other in around):
                chosen[cell].append(place)
                accepted.append(candidate)
        kept[stratum] = np.array(accepted, np.int64)
    return kept


def _metres(census: Census, drawn: Drawn) -> Floats:
    return ellipsoid.in_space(census.map.grid.centres(drawn.columns, drawn.rows)).T
