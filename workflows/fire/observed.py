"""Where and when the ground was seen. A fire point elsewhere is left out, not counted as false."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.crs import wgs84
from ...geodata.points import Points, line_through
from ...geodata.progress import Progress
from ...geodata.shapes import Shapes
from ...geodata.sieve import Sieve
from ...geodata.tables.dates import DateOrder, iso_day
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags, Floats
from .burnraster import BurnRaster
from .detections import Detections
from .evidence import feature_days
from .globe import middle_meridian, on_globe
from .periods import DateKind, DateRule, Periods

CHANCE_POINTS = 10_000
_MOST_ROUNDS = 60
_SCENE_DATES = ("image_date", "date", "data", "data_pas", "acq_date", "date_acquired", "scene_date")


@dataclass(frozen=True)
class Scenes:
    shapes: Shapes
    days: Floats | None = None
    periods: Periods | None = None

    @classmethod
    def of_layer(cls, table: Table, column: str | None, rule: DateRule, order: DateOrder) -> Scenes:
        if column is None:
            return cls(on_globe(table))
        days, months_only = feature_days(table, column, order)
        return cls(
            on_globe(table), days, rule.periods(days, DateKind.MONTH if months_only else DateKind.IMAGE)
        )

    @staticmethod
    def date_column(table: Table, chosen: str, *, guess: bool) -> str | None:
        dated = [field.name() for field in table.fields if field.isDateOrTime()]
        return table.choose(chosen, *([*_SCENE_DATES, *dated] if guess else []))

    def seen_on(self, points: Points, days: Floats) -> tuple[Flags, Floats]:
        """Whether a scene holds each point, and the day of the first that does so in time (0 if undated)."""
        point, scene = self.shapes.holding(points)
        inside = np.zeros(len(points), bool)
        first = np.full(len(points), np.nan)
        inside[point] = True
        if self.periods is None or self.days is None:
            first[point] = 0
        else:
            in_time = self.periods.hold(scene, days[point])
            np.fmin.at(first, point[in_time], self.days[scene[in_time]])
        return inside, first


@dataclass(frozen=True)
class Observation:
    """A point must lie in one period of each of the `windows`."""

    windows: list[Periods]
    scenes: Scenes | None = None
    raster: BurnRaster | None = None

    def sift(self, sieve: Sieve, points: Points, days: Floats, progress: Progress) -> None:
        for periods in self._all_windows():
            sieve.drop("outside_window", ~periods.cover(days))
        if self.scenes is not None:
            inside, seen = self.scenes.seen_on(points[sieve.kept], days[sieve.kept])
            inside = sieve.spread(inside, True)
            late = sieve.spread(np.isnan(seen), False)
            sieve.drop("unobserved", ~inside)
            sieve.drop("outside_window", late)
        if self.raster is not None:
            sieve.drop("unobserved", ~sieve.spread(self.raster.observes(points[sieve.kept], progress), True))

    def select(self, detections: Detections, progress: Progress) -> None:
        """Sift the detections, and stop if none is left."""
        if self._all_windows():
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
        self, judged: Points, days: Floats, rng: Generator, progress: Progress
    ) -> tuple[Points, Floats]:
        """Even by area over what was observed, or else over the judged points' hull, on their days."""
        area = self._area(judged)
        west, east = area.part_bounds(area.vertices.x)
        south, north = area.part_bounds(area.vertices.y)
        middle = middle_meridian((west + east) / 2)
        west, east = ellipsoid.near((west + east) / 2, middle) + np.stack([west - east, east - west]) / 2
        sines = np.sin(np.radians([south.min(), north.max()]))
        found = np.zeros((3, 0))
        for _ in range(_MOST_ROUNDS if area.part_is_area.any() else 0):
            size = 2 * CHANCE_POINTS
            lon = ellipsoid.near(rng.uniform(west.min(), min(east.max(), west.min() + 360), size), 0)
            points = Points(lon, np.degrees(np.arcsin(rng.uniform(sines[0], sines[1], size))), wgs84())
            sieve = Sieve(size)
            drawn = rng.choice(days, size)
            sieve.drop("outside", area.topmost(points) < 0)
            self.sift(sieve, points, drawn, progress.part(0, 0))
            found = np.append(found, np.stack([points.x, points.y, drawn])[:, sieve.kept], axis=1)
            progress.step(min(found.shape[1] / CHANCE_POINTS, 1))
            if found.shape[1] >= CHANCE_POINTS:
                break
        x, y, drawn = found[:, :CHANCE_POINTS]
        return Points(x, y, wgs84()), drawn

    def _all_windows(self) -> list[Periods]:
        return self.windows + ([self.scenes.periods] if self.scenes and self.scenes.periods else [])

    def _area(self, judged: Points) -> Shapes:
        if self.scenes is not None:
            return self.scenes.shapes
        if self.raster is not None:
            # The hull of a lattice over the raster holds it all. Sifting trims the rest.
            grid = self.raster.band.grid
            columns, rows = np.meshgrid(np.linspace(0, grid.width, 65), np.linspace(0, grid.height, 65))
            judged = grid.at(columns.ravel(), rows.ravel()).to(wgs84())
            judged = judged[judged.located()]
        lon = ellipsoid.near(judged.x, middle_meridian(judged.x))
        return Shapes.of([line_through(np.column_stack([lon, judged.y])).convexHull()], wgs84())
