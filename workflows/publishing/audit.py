"""The sums that every result must satisfy before it is published."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike

from ...errors import InputError
from ...geodata.maps.census import Census
from ...geodata.maps.surface import NO_CLASS
from ...i18n import tr

# With room for a world map whose edge pixels overlap.
_EARTH_HA = 51.1e9 * 1.02


class Balance(NamedTuple):
    """A total, and the parts that were worked out apart from it."""

    name: str
    total: float
    parts: ArrayLike
    most: float = math.inf

    @classmethod
    def of_area(cls, total: SupportsFloat, parts: ArrayLike, *, in_hectares: bool) -> Balance:
        if in_hectares:
            return cls(tr("Area (ha)"), float(total), parts, _EARTH_HA)
        return cls(tr("Pixels"), float(total), parts)

    @classmethod
    def of_census(cls, census: Census) -> Balance:
        by_window = sum(float(tally.areas[tally.keys != NO_CLASS].sum()) for _, tally in census.windows)
        return cls.of_area(by_window, census.areas, in_hectares=census.map.areas.in_hectares)

    @classmethod
    def of_rows(cls, given: int, used: int, left_out: dict[str, int]) -> Balance:
        return cls(tr("Points"), given, [used, *left_out.values()])


class Result(ABC):
    """What a workflow returns."""

    @abstractmethod
    def balances(self) -> list[Balance]: ...


def audit(balances: Iterable[Balance]) -> None:
    for name, total, parts, most in balances:
        amounts = np.asarray(parts, float)
        # Areas are sums of many rounded numbers, but a count is exact.
        slack = 0 if isinstance(total, (int, np.integer)) else 1e-6 * total
        if not (0 < total < most and (amounts >= 0).all() and abs(amounts.sum() - total) <= slack):
            raise InputError(
                tr(
                    "The result is impossible, so nothing was written. “{name}” totals {total}, and its "
                    "parts add up to {parts}. Check the CRS and the nodata of the inputs. If they are right, "
                    "restart QGIS and run again.",
                    name=name,
                    total=f"{total:.10g}",
                    parts=f"{amounts.sum():.10g}",
                )
            )
