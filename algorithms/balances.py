"""The sums that the results of several algorithms must satisfy."""

from __future__ import annotations

from typing import SupportsFloat

from ..geodata.maps.census import Census
from ..geodata.maps.surface import NO_CLASS
from ..i18n import tr
from ..metrics.assessment import Assessment
from ..workflows.publishing.audit import Balance


def of_census(census: Census) -> Balance:
    by_window = sum(float(tally.areas[tally.keys != NO_CLASS].sum()) for _, tally in census.windows)
    return Balance.of_area(by_window, census.areas, in_hectares=census.map.areas.in_hectares)


def of_assessment(assessment: Assessment, size: SupportsFloat) -> list[Balance]:
    """`size` is that of the strata together."""
    estimates = assessment.estimates
    balances = [Balance(tr("Share"), 1.0, estimates.cell_proportions)]
    if estimates.area_ha is not None:
        balances.append(
            Balance.of_area(size, [area.estimate for area in estimates.area_ha], in_hectares=True)
        )
    return balances
