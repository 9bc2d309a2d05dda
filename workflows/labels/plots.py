"""A sample as the file of plots that Collect Earth Online takes."""

from __future__ import annotations

import csv
from dataclasses import dataclass
from pathlib import Path

from ...errors import InputError
from ...geodata.crs import wgs84
from ...geodata.ellipsoid import near
from ...geodata.tables.table import Table
from ...geodata.tables.textfile import guarded
from ...i18n import tr
from ..publishing.audit import Balance, Result
from . import schema
from .votes import sample_ids


@dataclass(frozen=True)
class Plots(Result):
    points: int
    columns: dict[str, list]

    def balances(self) -> list[Balance]:
        return [Balance.of_rows(self.points, len(column), {}) for column in self.columns.values()]

    def write(self, path: Path) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([list(self.columns), *zip(*self.columns.values())])


def plots_of(sample: Table, *, with_map_class: bool) -> Plots:
    points = sample.points(sample.crs if sample.geometries else None)
    ids = sample_ids(sample)
    if not points.crs.isValid():
        raise InputError(tr("“{name}” has no CRS. Assign one.", name=sample.name))
    points = points.to(wgs84())
    unplaced = int((~(points.located() & (abs(points.y) <= 90))).sum())
    if unplaced or not all(isinstance(key, int) for key in ids):
        raise InputError(
            tr(
                "Every plot needs a position and a whole number as its id. Points with no position: {count}.",
                count=unplaced,
            )
        )
    columns: dict[str, list] = {
        "LON": [f"{x:.8f}" for x in near(points.x, 0)],
        "LAT": [f"{y:.8f}" for y in points.y],
        "PLOTID": ids,
    }
    if with_map_class:
        columns["MAP_CLASS"] = list(
            map(guarded, sample.labels(sample.need("MAP_FIELD", *schema.MAP_FIELDS)).tolist())
        )
    return Plots(len(sample), columns)
