"""How many fire points lie within each radius of burn evidence, measured or judged by eye."""

from __future__ import annotations

from dataclasses import dataclass

from ...geodata.labels import Labels
from ...metrics.arrays import Ints
from ...metrics.rings import Group, Measured, Rate, frequencies
from ..publishing.audit import Balance, Result


@dataclass(frozen=True)
class Setup:
    evidence: str
    window: tuple[str, str] | None
    evidence_dates: str | None  # image, burn or month
    dates_look_like_months: bool
    window_days: int | None  # None for the two half-months
    tolerance_days: int
    observed: str | None  # polygons or raster
    raster_kind: str | None  # mask, index or burn_dates
    threshold: float | None
    year: int | None
    nodata_is_unburned: bool
    seed: int


@dataclass(frozen=True)
class FireRates(Result):
    subject: str
    given: int
    rings: list[Rate]
    within: list[Rate]
    left_out: dict[str, int]
    confidence: float
    group_field: str | None
    groups: list[Group]
    population: int | None = None
    measured: Measured | None = None
    setup: Setup | None = None

    @property
    def used(self) -> int:
        return sum(ring.count for ring in self.rings)

    @property
    def omission(self) -> Rate | None:
        """The share of all scars with no point within the largest radius."""
        return self.measured.sizes[0].missed[-1] if self.measured and self.measured.sizes else None

    def balances(self) -> list[Balance]:
        return [Balance.of_rows(self.given, self.used, self.left_out)]


def group_rates(
    labels: Labels, rings: Ints, radii: list[float], confidence: float, sampled_share: float = 0.0
) -> list[Group]:
    groups = []
    for name in [*labels.distinct(), None]:
        among = rings[labels.equal_to(name)]
        if len(among):
            _, within = frequencies(among, radii, confidence, sampled_share=sampled_share)
            groups.append(Group(name, len(among), within))
    return groups
