"""Stops where a result hangs on whether a raster's value is a class or no data."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from ...geodata.labels import Label
from ...geodata.maps.census import CrossCensus
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.fills import FILLS, corner_codes, unsure_of
from ...geodata.progress import Progress

# A real class is confused with the others by more than this share of their area.
_LEAST_CONFUSION = 0.05


def refuse_hidden_class(classmap: ClassMap, classes: Collection[Label], opposite: Collection[Label]) -> None:
    """`opposite` are the other side's classes where this map is nodata, and `classes` are this map's."""
    band = classmap.band
    if band is None or band.nodata_is_settled or band.declared_nodata is None or not opposite:
        return
    if band.declared_nodata in opposite or (band.declared_nodata == 0 and len(classes) == 1):
        raise unsure_of(band.declared_nodata, classmap.name, classmap.nodata_parameter)


def refuse_collar(maps: list[ClassMap], census: CrossCensus, progress: Progress) -> None:
    """A collar is a usual fill value with no name, in a map's corners, that does not behave as a class."""
    sides = [census.first, census.second]
    corners = [_unnamed_fills(classmap, progress) for classmap in maps]
    for classmap, own, other, found in zip(maps, sides, sides[::-1], corners):
        for fill in {code for code in found if found.count(code) > 1}:
            here, there = (np.array([label == fill for label in side]) for side in (own, other))
            rest = ~here & ~there
            errs = any(a != b for a, b in zip(own, other))
            is_apart = census.pixels[here != there].sum() < _LEAST_CONFUSION * census.pixels[rest].sum()
            is_all_round = all(codes.count(fill) == 4 for codes in corners)
            # The 0 of a binary map is its background.
            if errs and len(set(own)) > 2 and (not there.any() or is_apart or is_all_round):
                raise unsure_of(fill, classmap.name, classmap.nodata_parameter)


def _unnamed_fills(classmap: ClassMap, progress: Progress) -> list[int]:
    band = classmap.band
    if band is None or band.nodata_is_settled:
        return []
    return [
        code for code in corner_codes(band, progress) if code in FILLS and code not in classmap.legend.names
    ]
