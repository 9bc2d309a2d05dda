"""The two ways to cut a map's classes into zones, so that the errors of one class gather in a few."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Union, cast

import numpy as np

from ...errors import InputError
from ...geodata.maps.raster import RasterBand
from ...geodata.maps.surface import Surface
from ...geodata.maps.zones import ByEdge, ByScore
from ...i18n import brief, tr
from ...metrics.arrays import Floats, Ints
from ..labels import schema


class EdgeZoning:
    KIND = schema.BY_EDGE
    LIMITS = (1, 3, 10, 30)  # pixels

    def cut(self, classes: Surface, codes: list[int]) -> Surface:
        return ByEdge(classes, codes, self.LIMITS)

    def name(self, first: int, last: int) -> str:
        low = (0, *self.LIMITS)[first] + 1
        if last == len(self.LIMITS):
            return f"{low}+ px"
        return f"{low} px" if low == self.LIMITS[last] else f"{low}-{self.LIMITS[last]} px"

    def error_shares(self, _areas: Floats, _zones: Ints, inside: bool) -> Floats:
        """By zone. Maps seldom err deep inside a class, but can miss whole patches far from it."""
        return np.array([0.6, 0.25, 0.1, 0.04, 0.01] if inside else [0.3, 0.15, 0.15, 0.2, 0.2])


@dataclass(frozen=True)
class ProbabilityZoning:
    KIND: ClassVar = schema.BY_PROBABILITY
    LIMITS: ClassVar = (0.01, 0.1, 0.5, 0.9, 0.99)
    _TYPICAL: ClassVar = (0.001, 0.04, 0.27, 0.73, 0.96, 0.999)
    # What files store for certainty.
    _SCALES: ClassVar = (1, 100, 255, 1000, 10_000)

    band: RasterBand | None = None  # needed only to cut a map

    def cut(self, classes: Surface, codes: list[int]) -> Surface:
        band = cast(RasterBand, self.band)
        low, high = band.rough_range()
        scale = next(
            (scale for scale in self._SCALES[band.is_whole :] if not high > scale * (1 + 1e-6)), None
        )
        if low < 0 or scale is None:
            raise InputError(
                tr(
                    "“{name}” runs from {low} to {high}, so it does not hold probabilities. Give a raster "
                    "from 0 to 1 or to 100, with its nodata declared.",
                    name=band.name,
                    low=brief(low),
                    high=brief(high),
                )
            )
        return ByScore(classes, codes, [limit * scale for limit in self.LIMITS], band)

    def name(self, first: int, last: int) -> str:
        ends = (0, *self.LIMITS, 1)
        return f"p {ends[first]}-{ends[last + 1]}"

    def error_shares(self, areas: Floats, zones: Ints, inside: bool) -> Floats:
        """Only in proportion, since a classifier's probabilities are seldom calibrated."""
        typical = np.array(self._TYPICAL)
        return np.bincount(zones, areas, len(typical)) * (1 - typical if inside else typical)


Zoning = Union[EdgeZoning, ProbabilityZoning]
