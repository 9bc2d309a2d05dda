"""An output layer, as columns in memory."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import cycle, repeat
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsFields,
    QgsGeometry,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ...metrics.arrays import Array
from ..crs import wgs84
from ..fields import make_field
from ..labels import Label
from ..points import Points
from ..progress import Progress
from ..tables.coordinates import LATITUDE, LONGITUDE
from ..tables.table import Table
from ..tables.textfile import guarded

Style = Callable[[QgsVectorLayer], None]
_BATCH = 2000
# Formats number their own rows in these, and refuse a repeated number.
_ROW_KEYS = ("fid", "ogc_fid", "gml_id")


class Holds(Enum):
    """What an output has of the user's, which decides what may replace it."""

    NOTHING = "nothing"
    COPIES = "copies"  # of an input that stays the original
    LABELS = "labels"  # it is the sample from now on
    MODEL = "model"


class Column(NamedTuple):
    kind: type
    values: Sequence[Any] | Array

    @classmethod
    def of_labels(cls, labels: Sequence[Label | None], classes: Iterable[Label | None] = ()) -> Column:
        """Whole numbers, unless any of the labels or of the `classes` that may join them is text."""
        if not any(isinstance(label, str) for label in {*labels, *classes}):
            return cls(int, labels)
        return cls(str, [None if label is None else str(label) for label in labels])

    def cells(self) -> Sequence[Any]:
        """Plain Python values, with None for NaN. QGIS takes no numpy scalars."""
        values = self.values
        if not isinstance(values, np.ndarray):
            return values
        if values.dtype.kind != "f":
            return values.tolist()
        known = ~np.isnan(values)
        cells = np.full(len(values), None, object)
        cells[known] = values[known].astype(self.kind)
        return cells.tolist()


@dataclass(frozen=True)
class Layer:
    """New columns, after those of a `base` table. A new column takes the place of its namesake."""

    columns: dict[str, Column]
    base: Table | None = None
    points: Points | None = None
    polygons: Sequence[QgsGeometry] | None = None  # in WGS 84
    style: Style | None = None
    supersedes_base: bool = False

    def __len__(self) -> int:
        return len(self.base if self.base is not None else next(iter(self.columns.values())).values)

    @property
    def holds(self) -> Holds:
        if self.base is None:
            return Holds.NOTHING
        return Holds.LABELS if self.supersedes_base else Holds.COPIES

    @property
    def is_spatial(self) -> bool:
        return self.geometry()[1] != QgsWkbTypes.Type.NoGeometry

    def geometry(self) -> tuple[Iterable[QgsGeometry], Any, QgsCoordinateReferenceSystem]:
        """The geometries, their type and their CRS."""
        if self.polygons is not None:
            return self.polygons, QgsWkbTypes.Type.Polygon, wgs84()
        if self.base is not None and self.base.geometries is not None:
            crs = self.base.crs if self.points is None or self.base.crs.isValid() else self.points.crs
            return self.base.geometries, self.base.wkb_type, crs
        if self.points is not None:
            return self.points.geometries(), QgsWkbTypes.Type.Point, self.points.crs
        return repeat(QgsGeometry()), QgsWkbTypes.Type.NoGeometry, QgsCoordinateReferenceSystem()

    def fields(self) -> QgsFields:
        candidates = [] if self.base is None else list(self.base.fields)
        candidates += [make_field(name, column.kind) for name, column in self.columns.items()]
        fields = QgsFields()
        for index in self._order():
            fields.append(candidates[index])
        return fields

    def cells(self) -> list[Iterable[Any]]:
        """Column by column, in the order of the fields."""
        rows = [] if self.base is None else self.base.rows
        kept = 0 if self.base is None else self.base.fields.count()
        added = list(self.columns.values())
        return [map(itemgetter(i), rows) if i < kept else added[i - kept].cells() for i in self._order()]

    def without_geometry(self) -> Layer:
        """For a spreadsheet, in which every point needs its coordinates as columns."""
        points = self.points
        if points is None and self.base is not None and self.base.is_of_points:
            points = self.base.points()
        base = None if self.base is None else replace(self.base, geometries=None)
        columns = self.columns if points is None else self.columns | _missing_coordinates(points, base)
        return replace(self, columns=columns, base=base, points=None, polygons=None)

    def without_formulas(self) -> Layer:
        """For a CSV file, whose text must stay text, and which has no style."""
        columns = {
            name: Column(c.kind, [guarded(cell) for cell in c.cells()]) for name, c in self.columns.items()
        }
        base = self.base
        if base is not None:
            base = replace(base, rows=[[guarded(cell) for cell in row] for row in base.rows])
        return replace(self, columns=columns, base=base, style=None)

    def with_blanks_as_text(self) -> Layer:
        """For a format that would store a blank number as 0."""
        texts = {}
        for field, cells in zip(self.fields(), map(list, self.cells())):
            if field.isNumeric() and any(cell is None or cell == NULL for cell in cells):
                texts[field.name()] = Column(
                    str, [None if cell is None or cell == NULL else str(cell) for cell in cells]
                )
        return replace(self, columns=self.columns | texts)

    def column_beyond(self, encoding: str) -> str | None:
        """The first whose text that encoding cannot hold."""
        for name, cells in zip(self.fields().names(), self.cells()) if encoding.upper() != "UTF-8" else []:
            try:
                "".join([name, *(cell for cell in cells if isinstance(cell, str))]).encode(encoding)
            except (LookupError, UnicodeError):
                return name
        return None

    def fill(self, sink: QgsFeatureSink, progress: Progress) -> None:
        fields = self.fields()
        rows = map(list, zip(*self.cells()))
        geometries = iter(self.geometry()[0])
        # One batch is made while the sink takes the other.
        stocks = cycle([[QgsFeature(fields) for _ in range(min(_BATCH, len(self)))] for _ in range(2)])

        def made(start: int) -> list[QgsFeature]:
            features = next(stocks)[: len(self) - start]
            for feature, row, geometry in zip(features, rows, geometries):
                feature.setAttributes(row)
                feature.setGeometry(geometry)
            return features

        for features in progress.one_ahead(made, range(0, len(self), _BATCH)):
            if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
                raise OSError(sink.lastError())

    def _order(self) -> list[int]:
        """Positions among the base's columns followed by the new ones."""
        names = [*([] if self.base is None else self.base.fields.names()), *self.columns]
        return list(
            {name.lower(): i for i, name in enumerate(names) if name.lower() not in _ROW_KEYS}.values()
        )


def _missing_coordinates(points: Points, base: Table | None) -> dict[str, Column]:
    """None are missing where the table's own columns place every point."""
    if base is not None and base.has_positions() and not np.isnan(base.points().x[points.located()]).any():
        return {}
    if not points.crs.isValid():
        return {"x": Column(float, points.x), "y": Column(float, points.y)}
    degrees = points.to(wgs84())
    lon = (base and base.find(*LONGITUDE)) or "lon"
    lat = (base and base.find(*LATITUDE)) or "lat"
    return {lon: Column(float, degrees.x), lat: Column(float, degrees.y)}
