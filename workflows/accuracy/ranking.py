"""How well a continuous raster ranks the places where something occurred."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.maps.raster import RasterBand
from ...geodata.maps.scores import area_by_score, scores_at
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Floats
from ...metrics.roc import Roc, roc, roc_from_bins
from ..publishing.audit import Balance, Result


@dataclass(frozen=True)
class Ranking(Result):
    subject: str
    curve: Roc
    given: int
    presences: int
    absences: int | None  # None where the map is the background
    left_out: dict[str, int]
    confidence: float

    @property
    def used(self) -> int:
        return self.presences + (self.absences or 0)

    def balances(self) -> list[Balance]:
        return [Balance.of_rows(self.given, self.used, self.left_out)]


def rank_occurrences(
    band: RasterBand, presence: Table, absence: Table | None, confidence: float, progress: Progress
) -> Ranking:
    left_out: dict[str, int] = {}

    def scores(table: Table, part: Progress) -> Floats:
        values, sieve = scores_at(band, table.points(band.grid.crs), part)
        if not len(values):
            raise InputError(tr("No point of “{name}” lies on a pixel with a score.", name=table.name))
        for reason, count in sieve.left_out.items():
            left_out[reason] = left_out.get(reason, 0) + count
        return values

    present = scores(presence, progress.part(0, 0.2))
    if absence is None:
        background = area_by_score(band, np.unique(present), progress.part(0.2, 1))
        curve = roc_from_bins(present, background, sampled=False, confidence=confidence)
        return Ranking(band.name, curve, len(presence), len(present), None, left_out, confidence)
    absent = scores(absence, progress.part(0.2, 1))
    curve = roc(present, absent, confidence=confidence)
    return Ranking(
        band.name, curve, len(presence) + len(absence), len(present), len(absent), left_out, confidence
    )
