"""The layers of the fire algorithms: judged points, a sample, circles and missed scars."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from qgis.core import QgsFields, QgsGeometry, QgsVectorLayer, QgsWkbTypes

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.crs import reprojection, wgs84
from ...geodata.fields import make_field
from ...geodata.legend import Legend
from ...geodata.outputs.layers import Column, Layer
from ...geodata.outputs.styles import BAD, NEUTRAL, Category, categorize, class_categories, drop_down
from ...geodata.points import Points, geometry_from_wkb
from ...geodata.tables.dates import iso_day
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Floats, Ints
from ...metrics.rings import ring_numbers
from ..labels import schema
from ..labels.sampleformat import format_column
from .detections import Detections
from .evidence import Distances, Evidence
from .verdicts import radius_code, verdict_choices, within

MOST_CIRCLES = 300_000
_RAMP = ("#12705f", "#5cb85c", "#f0c419", "#f08c19")


class DrawPlan(NamedTuple):
    """What a sample keeps of how it was drawn, for its report."""

    window: str | None
    margin: float
    confidence: float


def ring_colours(count: int) -> list[str]:
    return [_RAMP[min(i * len(_RAMP) // max(count, len(_RAMP)), len(_RAMP) - 1)] for i in range(count)]


def verified_layer(detections: Detections, found: Distances, radii: Sequence[float]) -> Layer:
    sieve = detections.sieve
    rings = np.append(radii, np.nan)[ring_numbers(found.metres, radii)]
    bearings = np.where(found.metres > 0, np.degrees(np.arctan2(found.east, found.north)) % 360, np.nan)
    columns = {
        "dist_m": Column(float, sieve.spread(found.metres, np.nan)),
        "ring": Column(_radius_type(radii), sieve.spread(rings, np.nan)),
        "bearing": Column(float, sieve.spread(bearings, np.nan)),
        "left_out": Column(str, sieve.reasons),
    }
    categories = [
        *_ring_categories(radii),
        Category(schema.NO_EVIDENCE, tr("No evidence"), BAD, "triangle", 3.0),
        Category("left_out", tr("Left out"), NEUTRAL, "circle", 1.4),
    ]
    drawn_by = f"if(left_out <> '', 'left_out', coalesce(to_string(ring), '{schema.NO_EVIDENCE}'))"
    style = partial(categorize, field=drawn_by, categories=categories)
    return Layer(columns, detections.table, detections.points, style=style)


def fire_sample_layer(
    detections: Detections, rows: Ints, image_days: Floats, radii: Sequence[float], seed: int, plan: DrawPlan
) -> Layer:
    table = detections.table.take(rows.tolist())
    size = len(rows)
    own_id = table.find(schema.ID)
    columns = {
        schema.ID: Column(int, np.arange(1, size + 1)),
        **({"source_id": Column(str, [str(cell) for cell in table.cells(own_id)])} if own_id else {}),
        schema.VERDICT: Column(str, [None] * size),
        schema.DESIGN: Column(str, [schema.FIRE] * size),
        schema.POPULATION: Column(int, np.full(size, detections.sieve.kept.sum())),
        schema.RADII: Column(str, [" ".join(map(radius_code, radii))] * size),
        "seen_utc": Column(str, detections.timestamps()[rows]),
        "image_date": Column(str, [None if np.isnan(day) else iso_day(day) for day in image_days]),
        schema.SEED: Column(int, np.full(size, seed)),
        schema.WINDOW: Column(str, [plan.window] * size),
        schema.MARGIN: Column(float, np.full(size, plan.margin)),
        schema.LEVEL: Column(float, np.full(size, plan.confidence)),
        **format_column(size),
    }
    return Layer(columns, table, detections.points[rows], style=partial(style_fire_sample, radii=radii))


def verdict_legend(radii: Sequence[float]) -> Legend:
    names = dict(verdict_choices(radii))
    return Legend(names, dict(zip(names, [*ring_colours(len(radii)), BAD, NEUTRAL])))


def style_fire_sample(layer: QgsVectorLayer, radii: Sequence[float]) -> None:
    legend = verdict_legend(radii)
    categories = class_categories(list(legend.names), legend)
    categorize(layer, schema.VERDICT, [*categories, Category("", tr("Unlabelled"), "#ffffff")])
    drop_down(layer, schema.VERDICT, legend.names.items())


def circle_geometries(points: Points, radius: float) -> list[QgsGeometry]:
    """`points` are in WGS 84."""
    rings = ellipsoid.circles(points.x, points.y, radius)
    header = b"\x01" + np.array([3, 1, rings.shape[1]], "<u4").tobytes()
    return [geometry_from_wkb(header + ring.tobytes()) for ring in rings]


def circles_layer(points: Points, ids: Ints, radii: Sequence[float]) -> Layer:
    if len(points) * len(radii) > MOST_CIRCLES:
        raise InputError(
            tr(
                "That would be over {most} circles. Leave the circles out, or use fewer points.",
                most=MOST_CIRCLES,
            )
        )
    columns = {
        "point": Column(int, np.tile(ids, len(radii))),
        "radius_m": Column(_radius_type(radii), np.repeat(radii, len(points))),
    }
    circles = [circle for radius in radii for circle in circle_geometries(points, radius)]
    style = partial(categorize, field="radius_m", categories=_ring_categories(radii), hollow=True)
    return Layer(columns, polygons=circles, style=style)


def missed_layer(evidence: list[Evidence], missed: list[Ints]) -> Layer:
    """The scars of several files keep their shapes and their file's name, and of one file its fields too."""
    style = partial(categorize, field="1", categories=[Category(1, tr("Scars that no point detected"), BAD)])
    tables = [one.table_of(scars) for one, scars in zip(evidence, missed)]
    areas = {
        "scar_ha": Column(
            float, np.concatenate([one.hectares[scars] for one, scars in zip(evidence, missed)])
        )
    }
    if len(tables) == 1:
        return Layer(areas, tables[0], style=style)
    fields = QgsFields()
    fields.append(make_field("evidence", str))
    shapes = []
    for table in tables:
        move = reprojection(table.crs, wgs84())
        for shape in map(QgsGeometry, table.geometries or []):
            shape.transform(move)
            shape.convertToMultiType()
            shapes.append(shape)
    rows = [[table.name] for table in tables for _ in table.rows]
    return Layer(areas, Table("", fields, rows, shapes, QgsWkbTypes.Type.MultiPolygon, wgs84()), style=style)


def _radius_type(radii: Sequence[float]) -> type:
    return int if all(radius == round(radius) for radius in radii) else float


def _ring_categories(radii: Sequence[float]) -> list[Category]:
    return [Category(radius_code(r), within(r), colour) for r, colour in zip(radii, ring_colours(len(radii)))]
