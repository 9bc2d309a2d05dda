"""Reading a layer back, since writers drop rows, cells and CRSs without a word."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import NULL, QgsCoordinateReferenceSystem, QgsGeometry, QgsVectorLayer

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Floats
from .. import ellipsoid
from ..points import Points
from ..tables.stored import read_stored
from ..tables.table import Table
from .layers import Layer
from .store import cannot_write

_FIRST_ROWS = 50
# Datum shifts differ by less than this, and a lost CRS by far more.
_FARTHEST_M = 500


def check_whole(written: QgsVectorLayer, sent: Layer, name: str) -> None:
    if not written.isValid() or written.featureCount() != len(sent):
        raise _rows_missing(name)
    if sent.is_spatial and sent.geometry()[2].isValid() and not written.crs().toWkt():
        raise cannot_write(name, tr("it would have no CRS. Choose a GeoPackage."))


def altered_column(path: Path, sent: Layer, name: str) -> str | None:
    """The first that the file does not give back, judged by the cells that formats find hardest."""
    columns = dict(zip(sent.fields().names(), map(list, sent.cells())))
    rows = set(range(min(len(sent), _FIRST_ROWS)))
    for cells in columns.values():
        lengths = np.array(
            [len(cell.encode()) if isinstance(cell, str) else -_is_blank(cell) for cell in cells]
        )
        rows |= {int(lengths.argmin()), int(lengths.argmax())}
    stored = read_stored(path, most_rows=max(rows) + 1, only=rows)
    if stored is None or len(stored) != len(rows):
        raise _rows_missing(name)
    # A shapefile cuts names short, but keeps their order.
    in_order = stored.fields.count() == len(columns)
    for index, (column, cells) in enumerate(columns.items()):
        expected = [cells[row] for row in sorted(rows)]
        found = stored.find(column) or (stored.fields.names()[index] if in_order else None)
        if not _are_alike(expected, stored.cells(found) if found else [None] * len(rows)):
            return column
    return tr("the positions") if _is_displaced(sent, stored) else None


def _rows_missing(name: str) -> InputError:
    return cannot_write(
        name, tr("not all rows were stored. The disk may be full, or the format unable to hold them.")
    )


def _is_blank(cell: Any) -> bool:
    return cell is None or cell == NULL or cell != cell or (isinstance(cell, str) and not cell.strip())


def _are_alike(sent: Sequence[Any], stored: Sequence[Any]) -> bool:
    """Text may come back as a date or a number, which is not a change."""
    for one, other in zip(sent, stored):
        if _is_blank(one) or _is_blank(other):
            alike = _is_blank(one) and _is_blank(other)
        elif isinstance(one, str) and isinstance(other, str):
            alike = one.split() == other.split()
        elif isinstance(one, (int, float)) and isinstance(other, (int, float)):
            alike = math.isclose(one, other, rel_tol=1e-6, abs_tol=1e-9)
        else:
            alike = True
        if not alike:
            return False
    return True


def _is_displaced(sent: Layer, stored: Table) -> bool:
    geometries, _, crs = sent.geometry()
    if not sent.is_spatial or not crs.isValid():
        return False
    for one, other in zip(geometries, (stored.geometries or [])[:_FIRST_ROWS]):
        if not one.isEmpty():
            gap = np.linalg.norm(_middle(one, crs) - _middle(other, stored.crs))
            return not gap < _FARTHEST_M
    return False


def _middle(geometry: QgsGeometry, crs: QgsCoordinateReferenceSystem) -> Floats:
    """The mean of the vertices, since a format may start a ring at another."""
    places = np.array([(vertex.x(), vertex.y()) for vertex in geometry.vertices()]).reshape(-1, 2)
    return ellipsoid.in_space(Points(places[:, 0], places[:, 1], crs)).mean(axis=1)
