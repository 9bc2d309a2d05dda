"""Fire points, as INPE and FIRMS publish them or as a layer."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.crs import wgs84
from ...geodata.labels import Labels
from ...geodata.legend import Legend, Vocabulary
from ...geodata.points import Points
from ...geodata.sieve import Sieve
from ...geodata.tables.dates import DAY, DateOrder, parse_times
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.arrays import Array, Flags, Floats

_DATES = (
    "seen_utc",
    "data_hora_gmt",
    "datahora",
    "data_pas",
    "data_hora_",
    "acq_date",
    "acq_datetime",
    "datetime",
    "date",
    "data",
    "yyyymmdd",
    "yearday",
    "fecha",
)
_TIMES = ("acq_time", "time", "hora", "hhmm")
_SATELLITES = ("satellite", "satelite", "sat")
MOST_GROUPS = 200


@dataclass(frozen=True)
class Detections:
    """`points` are in WGS 84. `seconds` are UTC since 1970, and all NaN where there is no date column."""

    table: Table
    points: Points
    seconds: Floats
    date_column: str | None
    sieve: Sieve

    @property
    def days(self) -> Floats:
        return np.floor(self.seconds / DAY)

    def timestamps(self) -> Array:
        return _iso(self.seconds, "m")

    def require_dates(self) -> None:
        if self.date_column is None:
            raise InputError(
                tr(
                    "Choose the field that holds the date of each fire point (DATE_FIELD). The fields of "
                    "“{name}” are: {columns}.",
                    name=self.table.name,
                    columns=listed(self.table.fields.names(), 30),
                )
            )
        self.sieve.drop("no_date", np.isnan(self.seconds))


def read_groups(
    table: Table, field: str, kept: Flags, date_field: str = "", order: DateOrder = DateOrder.DETECT
) -> tuple[str, Labels] | None:
    """The kept points by a field, or else by satellite. A column of dates groups by month."""
    column = table.choose(field, *_SATELLITES)
    if column is None:
        return None
    is_date = column == table.find(date_field) or any(column == table.find(name) for name in _DATES)
    cells = _iso(table.dates(column, order).seconds, "M").tolist() if is_date else table.cells(column)
    labels = Labels.parse(cells).mapped(Vocabulary(Legend()))[kept]
    if len(labels.distinct()) > MOST_GROUPS:
        raise InputError(
            tr("There are over {most} groups in {where}.", most=MOST_GROUPS, where=table.where(column))
        )
    return column, labels


def read_detections(table: Table, date_field: str, order: DateOrder) -> Detections:
    sieve = Sieve(len(table))
    points = table.points()
    sieve.drop("no_geometry", np.isnan(points.x) | np.isnan(points.y))
    if not points.crs.isValid():
        raise InputError(
            tr("“{name}” has no CRS, and its coordinates are not degrees. Assign one.", name=table.name)
        )
    points = points.to(wgs84())
    possible = (np.abs(points.y) <= 90) & (points.x >= -180) & (points.x <= 360)
    sieve.drop("impossible_coordinates", ~possible)
    if not sieve.kept.any():
        raise InputError(tr("“{name}” has no point with possible coordinates.", name=table.name))
    points = Points(np.where(possible, points.x, np.nan), np.where(possible, points.y, np.nan), points.crs)

    # FIRMS's archives say which points are not fires in vegetation.
    if (kinds := table.find("type")) and table.find("acq_date", "yyyymmdd"):
        for code, reason in enumerate(("volcano", "static_source", "offshore"), 1):
            sieve.drop(reason, table.labels(kinds).equal_to(code))

    column = table.choose(date_field, *_DATES)
    seconds = np.full(len(table), np.nan)
    if column is not None:
        dates = table.dates(column, order)
        time = table.pick("TIME_FIELD", *_TIMES)
        seconds = np.where(dates.month_only, np.nan, dates.seconds)
        if time:
            seconds = seconds + np.nan_to_num(parse_times(table.cells(time))) * (seconds % DAY == 0)
    return Detections(table, points, seconds, column, sieve)


def _iso(seconds: Floats, unit: str) -> Array:
    """Cut at a numpy time unit; None where there is no date."""
    known = np.isfinite(seconds)
    texts = np.full(len(seconds), None, object)
    texts[known] = seconds[known].astype("datetime64[s]").astype(f"datetime64[{unit}]").astype(str)
    return texts
