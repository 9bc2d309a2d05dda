"""Where and when the ground was seen. A fire point elsewhere is left out, not counted as false."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.crs import wgs84
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.shapes import Shapes
from ...geodata.sieve import Sieve
from ...geodata.tables.dates import DateOrder, iso_day
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Array, Flags, Floats
from .detections import Detections
from .evidence import Evidence
from .globe import on_globe
from .pairing import first_holders
from .periods import DateKind, DateRule, Periods, feature_days

CHANCE_POINTS = 10_000
_SCENE_DATES = ("image_date", "date", "data", "data_pas", "acq_date", "date_acquired", "scene_date")


@dataclass(frozen=True)
class Scenes:
    shapes: Shapes
    days: Floats | None = None
    periods: Periods | None = None

    @classmethod
    def of_layer(
        cls, table: Table, column: str | None, rule: DateRule, order: DateOrder, progress: Progress
    ) -> Scenes:
        shapes = on_globe(table, progress)
        if column is None:
            return cls(shapes)
        days, months_only = feature_days(table, column, order)
        return cls(shapes, days, rule.periods(days, DateKind.MONTH if months_only else DateKind.IMAGE))

    @staticmethod
    def date_column(table: Table, chosen: str, *, guess: bool) -> str | None:
        dated = [field.name() for field in table.fields if field.isDateOrTime()]
        return table.choose(chosen, *([*_SCENE_DATES, *dated] if guess else []))

    def seen_on(self, points: Points, days: Floats, progress: Progress) -> tuple[Flags, Floats]:
        """Whether a scene holds each point, and the day of the first that does so in time (0 if undated)."""
        scenes = first_holders(self.shapes, self.periods, points, days, progress.part(0, 0.8))
        inside = scenes >= 0
        if self.periods is None or self.days is None:
            return inside, np.where(inside, 0.0, np.nan)
        first = np.where(inside, self.days[scenes], np.nan)
        inside[~inside] = self.hold(points[~inside], progress.part(0.8, 1))
        return inside, first

    def hold(self, points: Points, progress: Progress) -> Flags:
        return first_holders(self.shapes, None, points, np.zeros(len(points)), progress) >= 0


@dataclass(frozen=True)
class Observation:
    """A point must lie in each of the `windows`, and on ground that some evidence saw on its day."""

    windows: list[Periods]
    scenes: Scenes | None = None
    evidence: Sequence[Evidence] = ()

    def sift(self, sieve: Sieve, points: Points, days: Floats, progress: Progress) -> None:
        for periods in self._all_windows():
            sieve.drop("outside_window", ~periods.cover(days))
        if self.scenes is not None:
            inside, seen = self.scenes.seen_on(points[sieve.kept], days[sieve.kept], progress)
            inside = sieve.spread(inside, True)
            late = sieve.spread(np.isnan(seen), False)
            sieve.drop("unobserved", ~inside)
            sieve.drop("outside_window", late)
        observed = np.zeros(len(points), bool) | (not self.evidence)
        for one in self.evidence:
            rows = np.flatnonzero(
                sieve.kept & ~observed & (True if one.covered is None else one.covered.cover(days))
            )
            observed[rows] = one.observes(points[rows], progress.part(1, 1))
        sieve.drop("unobserved", ~observed)

    def select(self, detections: Detections, progress: Progress) -> None:
        """Sift the detections, and stop if none is left."""
        if self._all_windows() or any(one.covered for one in self.evidence):
            detections.require_dates()
        days = detections.days[detections.sieve.kept]
        self.sift(detections.sieve, detections.points, detections.days, progress)
        if detections.sieve.kept.any():
            return
        window = self.window()
        if window is None or not len(days) or "unobserved" in detections.sieve.left_out:
            raise InputError(tr("No fire point lies in the observed area within the dates that it covers."))
        raise InputError(
            tr(
                "No fire point lies in the window from {first} to {last}. The points date from {earliest} to "
                "{latest}.",
                first=window[0],
                last=window[1],
                earliest=iso_day(days.min()),
                latest=iso_day(days.max()),
            )
        )

    def window(self) -> tuple[str, str] | None:
        spans = [periods.span() for periods in self._all_windows()]
        return (
            (iso_day(max(s.first[0] for s in spans)), iso_day(min(s.last[0] for s in spans)))
            if spans
            else None
        )

    def random_points(
        self, judged: Points, days: Floats, reach: float, rng: Generator, progress: Progress
    ) -> tuple[Points, Floats]:
        """The judged points, moved by one to two times `reach`, which keeps their districts and days.

        Steps at random would carry points out of their districts, and understate chance. So each goes
        forwards or backwards in proportion to the other points there, which is Barker's rule.
        """
        rows = np.resize(rng.permutation(len(judged)), CHANCE_POINTS)
        metres = rng.uniform(reach, 2 * reach, len(rows))
        bearings = rng.uniform(0, 2 * np.pi, len(rows))
        cells = np.sort(_cells(judged, 2 * reach))
        own, *ends = (_cells(_moved(judged[rows], way * metres, bearings), 2 * reach) for way in (0, 1, -1))
        ahead, behind = (
            (np.searchsorted(cells, end, "right") - np.searchsorted(cells, end) - (end == own)).clip(0) + 0.5
            for end in ends
        )
        ways = np.where(rng.uniform(0, ahead + behind) < ahead, 1, -1)
        points = _moved(judged[rows], ways * metres, bearings)
        sieve = Sieve(len(rows))
        self.sift(sieve, points, days[rows], progress)
        return points[sieve.kept], days[rows][sieve.kept]

    def _all_windows(self) -> list[Periods]:
        windows = self.windows + ([self.scenes.periods] if self.scenes and self.scenes.periods else [])
        covered = [one.covered for one in self.evidence if one.covered is not None]
        if covered and len(covered) == len(self.evidence):
            windows.append(Periods(*map(np.concatenate, zip(*covered))))
        return windows


def _moved(points: Points, metres: Floats, bearings: Floats) -> Points:
    degrees = np.degrees(metres / ellipsoid.MEAN_RADIUS)
    lat = np.clip(points.y + degrees * np.cos(bearings), -90, 90)
    lon = points.x + degrees * np.sin(bearings) / np.maximum(np.cos(np.radians(lat)), 1e-3)
    return Points(ellipsoid.near(lon, 0), lat, wgs84())


def _cells(points: Points, side_m: float) -> Array:
    """One number for each square of about that side."""
    side = np.degrees(side_m / ellipsoid.MEAN_RADIUS)
    rows = np.floor(points.y / side)
    return rows + 1j * np.floor(ellipsoid.near(points.x, 0) * np.cos(np.radians(rows * side)) / side)
