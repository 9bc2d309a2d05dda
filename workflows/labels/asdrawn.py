"""Whether one of our samples still has every point that was drawn, where it was drawn."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.crs import wgs84
from ...geodata.labels import Label
from ...geodata.maps.areas import HECTARE
from ...geodata.outputs.layers import Column
from ...geodata.points import Points
from ...geodata.tables.numbers import parse_coordinates
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags, Floats, split_by
from . import schema

# A point in a polygon has no pixel to stay in, and one in a tiny pixel may have been rounded.
_LEAST_MOVE_M = 2.0


def place_columns(points: Points) -> dict[str, Column]:
    """In degrees, so that they hold when the layer is reprojected."""
    places = points.to(wgs84())
    return {
        schema.DRAWN_X: Column(float, places.x.round(8)),
        schema.DRAWN_Y: Column(float, places.y.round(8)),
    }


def numbers(table: Table, name: str) -> Floats:
    """All NaN if the column is missing."""
    column = table.find(name)
    return table.amounts(column) if column else np.full(len(table), np.nan)


def knows_places(table: Table) -> bool:
    return bool(table.find(schema.DRAWN_X) and table.find(schema.DRAWN_Y)) and table.has_positions()


def moved(table: Table, points: Points) -> Flags:
    """The points that have left their pixel. `points` are the table's."""
    x, y = (parse_coordinates(table.cells(table.require(name))) for name in (schema.DRAWN_X, schema.DRAWN_Y))
    if table.labels(table.find(schema.AREA_METHOD) or table.require(schema.DRAWN_X)).equal_to("pixels").any():
        # With no CRS, the unit is unknown, and positions are compared as they are.
        return ~np.isclose([points.x, points.y], [x, y], rtol=1e-7, atol=0.5).all(axis=0) & np.isfinite(
            x + points.x
        )
    if not points.crs.isValid():
        return np.zeros(len(table), bool)
    width = numbers(table, schema.PIXEL_WIDTH)
    height = numbers(table, schema.UNIT_HECTARES) * HECTARE / np.maximum(width, 1e-9)
    gaps = np.linalg.norm(ellipsoid.in_space(points) - ellipsoid.in_space(Points(x, y, wgs84())), axis=0)
    return gaps > np.fmax(np.hypot(width, height) / 2, _LEAST_MOVE_M)


@dataclass(frozen=True)
class Deletions:
    drawn: int
    count: int
    # The order is random, so a sample that was only cut short is still a random one.
    at_the_end: int
    by_stratum: dict[Label, int]  # as far as the sample says


def deletions(table: Table) -> Deletions | None:
    """None for a sample that is not one of our draws from a map."""
    if not all(map(table.find, (schema.TOTAL_PIXELS, schema.ID, schema.STRATUM))):
        return None
    ids = numbers(table, schema.ID)
    strata = table.labels(table.require(schema.STRATUM))
    ids = ids[~np.isnan(ids) & ~strata.blank()]
    if len(np.unique(ids)) < len(ids):
        raise InputError(
            tr(
                "Some points occur twice in “{name}”. Join copies of a sample with “Merge labels”.",
                name=table.name,
            )
        )
    last = int(ids.max(initial=0))
    drawn = int(np.nanmax(numbers(table, schema.TOTAL_POINTS), initial=last))
    sizes = numbers(table, schema.STRATUM_POINTS)
    numbered = strata.numbered()
    by_stratum = {
        key: max(int(np.nanmax(sizes[group], initial=0)) - len(group), 0)
        for key, group in zip(strata.distinct(), (g for g in split_by(numbered) if numbered[g[0]] >= 0))
    }
    return Deletions(drawn, max(drawn - len(ids), 0), drawn - last, by_stratum)
