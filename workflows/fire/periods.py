"""The days of fire that a piece of evidence can bear witness to."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ...metrics.arrays import Array, Flags, Floats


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

    def span(self) -> Periods:
        return Periods(self.first.min(keepdims=True), self.last.max(keepdims=True))


@dataclass(frozen=True)
class DateRule:
    window_days: int = 45
    half_months: bool = False
    tolerance_days: int = 8

    def periods(self, days: Floats, kind: DateKind) -> Periods:
        if kind == DateKind.BURN:
            return Periods(days - self.tolerance_days, days + self.tolerance_days)
        if kind == DateKind.MONTH:
            return Periods(_month_start(days), _month_start(days, 1) - 1)
        if not self.half_months:
            return Periods(days - self.window_days, days - 1)
        # The two whole half-months before the one that the image lies in.
        late = 15 * (days - _month_start(days) >= 15)
        return Periods(_month_start(days, -1) + late, _month_start(days) + late - 1)


def _month_start(days: Floats, later: int = 0) -> Floats:
    months = days.astype("datetime64[D]").astype("datetime64[M]") + np.timedelta64(later, "M")
    return months.astype("datetime64[D]").astype(float)
