"""Exact pixel counts and areas of a whole map, or of two maps' pairs of classes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Flags, Floats, Ints
from ..labels import Label, refuse_too_many
from ..legend import Legend, Vocabulary
from ..progress import Progress
from .areas import TOLERANCE
from .classmap import ClassMap
from .counter import Counter
from .grid import Window
from .ground import Ground
from .surface import NO_CLASS, scan
from .tally import Tally, split_keys

# Tallies are merged this often, so that a continuous raster is refused before it fills the memory.
_MOST_PENDING = 64
_PARTS = 1e9
_SLIGHT_SHARE = 1e-4


@dataclass(frozen=True)
class Census:
    """The classes that have pixels. Each window's tally is kept, so that a draw rereads only a few."""

    map: ClassMap
    codes: Ints
    pixels: Ints
    areas: Floats
    windows: list[tuple[Window, Tally]]
    ground: Ground | None = None  # of a polygon map, whose `pixels` are billionths of it
    pool: Ints | None = None  # some random pixels: their columns, rows and positions in `codes`

    @property
    def classes(self) -> list[Label]:
        return [self.map.label(code) for code in self.codes.tolist()]

    @property
    def hectares(self) -> Floats:
        """NaN for a map with no CRS."""
        return self.areas * (1.0 if self.map.areas.in_hectares else np.nan)

    @property
    def real_pixels(self) -> Floats:
        """NaN for a polygon map."""
        return self.pixels * (1.0 if self.ground is None else np.nan)

    def vocabulary(self) -> Vocabulary:
        """Knows the classes by code, by name and, for a polygon map, by its own spelling."""
        return Vocabulary(self.map.legend | Legend({c: c for c in self.classes if isinstance(c, str)}))


@dataclass(frozen=True)
class CrossCensus:
    """The pairs of classes that have pixels. None stands for no class in that map."""

    keys: Ints
    first: list[Any]
    second: list[Any]
    pixels: Floats
    areas: Floats

    def where(self, pairs: Flags) -> CrossCensus:
        first, second = ([side[i] for i in np.flatnonzero(pairs)] for side in (self.first, self.second))
        return CrossCensus(self.keys[pairs], first, second, self.pixels[pairs], self.areas[pairs])

    def in_both(self) -> CrossCensus:
        return self.where(np.array([None not in pair for pair in zip(self.first, self.second)]))


def take_census(classmap: ClassMap, progress: Progress) -> Census:
    return (count_pixels if classmap.polygons is None else _of_polygons)(classmap, progress)


def count_pixels(classmap: ClassMap, progress: Progress) -> Census:
    windows, total = _tally([classmap], progress, keep=True)
    real = (total.keys != NO_CLASS) & (total.pixels > 0)
    if not real.any():
        raise _empty(classmap)
    pixels = total.pixels[real].astype(np.int64)
    constant = classmap.areas.constant
    return Census(
        classmap,
        total.keys[real],
        pixels,
        total.areas[real] if constant is None else pixels * constant,
        windows,
    )


def cross_census(first: ClassMap, second: ClassMap, progress: Progress) -> CrossCensus:
    """The maps must be on one grid. Only the frame of the first is counted."""
    _, total = _tally([first, second.within(first.frame)], progress, keep=False)
    codes, others = split_keys(total.keys)
    if first.polygons is not None:
        _refuse_coarse_grid(_of_polygons(first, progress.part(1, 1)), codes, total.areas)
    both = (codes != NO_CLASS) & (others != NO_CLASS)
    if not both.any():
        raise InputError(
            tr(
                "“{name}” and “{other}” have no pixels in common. Check their CRSs.",
                name=first.name,
                other=second.name,
            )
        )
    labels = (
        [None if code == NO_CLASS else classmap.label(code) for code in side.tolist()]
        for classmap, side in ((first, codes), (second, others))
    )
    census = CrossCensus(total.keys, next(labels), next(labels), total.pixels, total.areas)
    return census.where((codes != NO_CLASS) | (others != NO_CLASS))


def _of_polygons(classmap: ClassMap, progress: Progress) -> Census:
    ground = classmap.ground(progress)
    if not len(ground.values):
        raise _empty(classmap)
    tally = Tally.of(ground.values, ground.cells, ground.areas)
    parts = np.ceil(_PARTS * tally.pixels / tally.pixels.sum()).astype(np.int64)
    whole = Window(0, 0, classmap.grid.width, classmap.grid.height)
    return Census(classmap, tally.keys, parts, tally.areas, [(whole, tally)], ground)


def _refuse_coarse_grid(exact: Census, codes: Ints, areas: Floats) -> None:
    """Two maps are crossed on a grid, which thin polygons that lie far apart slip through."""
    errors = np.abs(np.array([areas[codes == code].sum() for code in exact.codes]) - exact.areas)
    total = exact.areas.sum()
    matters = exact.areas > _SLIGHT_SHARE * total
    if errors.sum() > TOLERANCE * total or (errors > 10 * TOLERANCE * exact.areas)[matters].any():
        raise InputError(
            tr(
                "The polygons of “{name}” are too thin for their extent to be crossed with another map. Run "
                "each part of it by itself, or rasterize it with small pixels.",
                name=exact.map.name,
            )
        )


def _empty(classmap: ClassMap) -> InputError:
    return InputError(tr("“{name}” has no pixels with a class in the area studied.", name=classmap.name))


def _tally(
    maps: list[ClassMap], progress: Progress, *, keep: bool
) -> tuple[list[tuple[Window, Tally]], Tally]:
    surfaces = [classmap.surface for classmap in maps]
    kept: list[tuple[Window, Tally]] = []
    pending: list[Tally] = []

    def merged() -> Tally:
        total = Tally.merged(pending)
        keys = total.keys[total.pixels > 0]
        for classmap, codes in zip(maps, split_keys(keys) if len(maps) > 1 else [keys]):
            refuse_too_many(len(np.unique(codes[codes != NO_CLASS])), classmap.name)
        return total

    for window, tally in scan(surfaces, Counter(surfaces, maps[0].areas), progress):
        pending.append(tally)
        if keep:
            kept.append((window, tally))
        if len(pending) > _MOST_PENDING:
            pending = [merged()]
    return kept, merged()
