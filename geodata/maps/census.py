"""Exact pixel counts and areas of a whole map, or of two maps' pairs of classes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Floats, Ints
from ..labels import Label, refuse_too_many
from ..legend import Legend, Vocabulary
from ..progress import Progress
from .classmap import ClassMap
from .grid import Window
from .surface import NO_CLASS, scan
from .tally import Counter, Tally, split_keys

# Tallies are merged this often, so that a continuous raster is refused before it fills the memory.
_MOST_PENDING = 64


@dataclass(frozen=True)
class Census:
    """The classes that have pixels. Each window's tally is kept, so that a draw rereads only a few."""

    map: ClassMap
    codes: Ints
    pixels: Ints
    areas: Floats
    windows: list[tuple[Window, Tally]]

    @property
    def classes(self) -> list[Label]:
        return [self.map.label(code) for code in self.codes.tolist()]

    @property
    def hectares(self) -> Floats:
        """NaN for a map with no CRS."""
        return self.areas * (1.0 if self.map.areas.in_hectares else np.nan)

    def vocabulary(self) -> Vocabulary:
        """Knows the classes by code, by name and, for a polygon map, by its own spelling."""
        return Vocabulary(self.map.legend | Legend({c: c for c in self.classes if isinstance(c, str)}))


@dataclass(frozen=True)
class CrossCensus:
    """The pairs of classes that have pixels, and how many pixels have a class in one map only."""

    keys: Ints
    first: list[Label]
    second: list[Label]
    pixels: Floats
    areas: Floats
    only_first: int
    only_second: int


def take_census(classmap: ClassMap, progress: Progress) -> Census:
    windows, total = _tally([classmap], progress, keep=True)
    real = (total.keys != NO_CLASS) & (total.pixels > 0)
    if not real.any():
        raise InputError(tr("“{name}” has no pixels with a class in the area studied.", name=classmap.name))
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
    """The maps must be on one grid."""
    _, total = _tally([first, second], progress, keep=False)
    codes, others = split_keys(total.keys)
    both = (codes != NO_CLASS) & (others != NO_CLASS)
    if not both.any():
        raise InputError(
            tr(
                "“{name}” and “{other}” have no pixels in common. Check their CRSs.",
                name=first.name,
                other=second.name,
            )
        )
    return CrossCensus(
        total.keys[both],
        [first.label(code) for code in codes[both].tolist()],
        [second.label(code) for code in others[both].tolist()],
        total.pixels[both],
        total.areas[both],
        int(total.pixels[(codes != NO_CLASS) & ~both].sum()),
        int(total.pixels[(others != NO_CLASS) & ~both].sum()),
    )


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
