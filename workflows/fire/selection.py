"""Which fire points a run is about, as the user describes them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...geodata.progress import Progress
from ...geodata.tables.dates import DateOrder
from ...geodata.tables.source import TableSource
from ...geodata.tables.table import Table, joined
from ...i18n import tr
from .detections import Detections, read_detections
from .observed import Scenes
from .periods import DateKind, DateRule, Periods


@dataclass(frozen=True)
class Selection:
    points: Sequence[TableSource]  # the files of an archive
    radii: list[float]
    image_day: int | None
    rule: DateRule
    order: DateOrder = DateOrder.DETECT
    date_field: str = ""
    observed: Table | None = None
    observed_date_field: str = ""

    def detections(self, progress: Progress) -> Detections:
        table = joined([source.read(progress) for source in self.points])
        progress.step(1)
        return read_detections(table, self.date_field, self.order)

    def windows(self) -> list[Periods]:
        if self.image_day is None:
            return []
        return [self.rule.periods(np.array([float(self.image_day)]), DateKind.IMAGE)]

    def scenes(self, progress: Progress) -> Scenes | None:
        if self.observed is None:
            return None
        self.observed.require_polygons()
        column = Scenes.date_column(self.observed, self.observed_date_field, guess=self.image_day is None)
        if column:
            progress.note(tr("Scene dates come from {where}.", where=self.observed.where(column)))
        return Scenes.of_layer(self.observed, column, self.rule, self.order, progress)
