"""An estimate with its uncertainty."""

from __future__ import annotations

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`low` and `high` bound the confidence interval. NaN stands for undefined or unknown."""

    estimate: float = math.nan
    se: float = math.nan
    low: float = math.nan
    high: float = math.nan

    @classmethod
    def symmetric(cls, estimate: float, se: float, critical: float, least: float, most: float) -> Figure:
        """The estimate +/- critical * se, kept between two bounds."""
        if math.isnan(se):
            return cls(estimate)
        low = max(estimate - critical * se, least)
        high = min(estimate + critical * se, most)
        return cls(estimate, se, min(low, estimate), max(high, estimate))

    @property
    def z(self) -> float:
        """The estimate in standard errors from zero."""
        return self.estimate / self.se if self.se > 0 else math.nan

    def reaches(self, unit: float = 1.0) -> tuple[float, float]:
        """How far the limits lie below and above the estimate, in that unit."""
        unit = unit or math.nan
        return (self.estimate - self.low) / unit, (self.high - self.estimate) / unit

    def complement(self) -> Figure:
        return Figure(1 - self.estimate, self.se, 1 - self.high, 1 - self.low)

    def scaled(self, factor: float) -> Figure:
        return Figure(self.estimate * factor, self.se * factor, self.low * factor, self.high * factor)
