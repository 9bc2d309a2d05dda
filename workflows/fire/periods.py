"""The days of fire that a piece of evidence can bear witness to."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.tables.dates import DateOrder, iso_day
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Array, Flags, Floats, Ints


class DateKind(IntEnum):
    IMAGE = 0
    BURN = 1
    MONTH = 2


class Periods(NamedTuple):
    """First and last days since 1970, both included."""

    first: Floats
    last: Floats

    def cover(self, days: Floats) -> Flags:
        """Whether each day lies in any of the periods."""
        started = np.searchsorted(np.sort(self.first), days, "right")
        return started > np.searchsorted(np.sort(self.last), days, "left")

    def hold(self, which: Array, days: Floats) -> Flags:
        """Whether each day lies in the period that goes with it."""
        return (self.first[which] <= days) & (days <= self.last[which])

    def widened(self, days: int) -> Periods:
        return Periods(self.first - days, self.last + days)

    def whole(self, unit: str) -> Periods:
        """One period of the whole months ("M") or years ("Y") that these span."""
        first, last = (day.astype("datetime64[D]").astype(f"datetime64[{unit}]") for day in self.span())
        return Periods(
            first.astype("datetime64[D]").astype(float),
            (last + np.array(1, f"timedelta64[{unit}]")).astype("datetime64[D]").astype(float) - 1,
        )

    def by_group(self, groups: Ints) -> Periods:
        first = np.full(groups.max(initial=-1) + 1, np.inf)
        last = -first
        np.minimum.at(first, groups, self.first)
        np.maximum.at(last, groups, self.last)
        return Periods(first, last)

    def as_text(self) -> tuple[str, str]:
        return iso_day(self.first.min()), iso_day(self.last.max())

    def span(self) -> Periods:
        return Periods(self.first.min(keepdims=True), self.last.max(keepdims=True))


@dataclass(frozen=True)
class DateRule:
    window_days: int = 45
    half_months: bool = False
    tolerance_days: int = 8

    @property
    def window_is_chosen(self) -> bool:
        return self.half_months or self.window_days != DateRule.window_days

    def periods(self, days: Floats, kind: DateKind) -> Periods:
        if kind == DateKind.MONTH:
            return Periods(month_start(days), month_start(days, 1) - 1)
        if not self.half_months:
            return Periods(days - self.window_days, days - 1)
        # The two whole half-months before the one that the image lies in.
        late = 15 * (days - month_start(days) >= 15)
        return Periods(month_start(days, -1) + late, month_start(days) + late - 1)


def month_start(days: Floats, later: int = 0) -> Floats:
    months = days.astype("datetime64[D]").astype("datetime64[M]") + np.timedelta64(later, "M")
    return months.astype("datetime64[D]").astype(float)


def feature_days(table: Table, column: str, order: DateOrder) -> tuple[Floats, bool]:
    """Each feature's day, and whether the column names only months."""
    dates = table.dates(column, order)
    missing = int(np.isnan(dates.seconds).sum())
    if missing:
        raise InputError(
            tr(
                "Features with no date in {where}: {count}. Fill them in, or filter them out.",
                where=table.where(column),
                count=missing,
            )
        )
    if dates.month_only.any() and not dates.month_only.all():
        raise InputError(tr("Whole dates and bare months are mixed in {where}.", where=table.where(column)))
    return dates.days, bool(dates.month_only.any())
