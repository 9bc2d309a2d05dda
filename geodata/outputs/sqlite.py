"""What a GeoPackage or another SQLite file holds besides features."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from osgeo import gdal

from ..gdalerrors import try_open
from ..tables.stored import STYLES_TABLE
from .seal import SQLITE_MAGIC

_BOOKKEEPING = re.compile(rf"(sqlite|gpkg|gpkgext|rtree)_.*|geometry_columns|spatial_ref_sys|{STYLES_TABLE}")


class StoredStyle(NamedTuple):
    table: str
    qml: str
    description: str


def contents(path: Path) -> list[str] | None:
    """The names of its layers, rasters, views and table of projects. None for any other kind of file."""
    if not _is_sqlite(path):
        return None
    names = _query(path, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
    # A database that GDAL will not open may hold anything.
    return [name for (name,) in names if not _BOOKKEEPING.fullmatch(name)] if names else [path.name]


def styles(path: Path) -> list[StoredStyle]:
    if not _is_sqlite(path) or not _query(path, "SELECT name FROM sqlite_master WHERE name = 'layer_styles'"):
        return []
    rows = _query(path, "SELECT f_table_name, styleQML, description FROM layer_styles")
    return [StoredStyle(*(cell or "" for cell in row)) for row in rows]


def _is_sqlite(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC


def _query(path: Path, sql: str) -> list[list[Any]]:
    # Older GDAL opens a GeoPackage with no layer in it only for update.
    flags = gdal.OF_VECTOR | gdal.OF_RASTER
    dataset = try_open(path, flags) or try_open(path, flags | gdal.OF_UPDATE)
    if dataset is None:
        return []
    result = dataset.ExecuteSQL(sql)
    rows = [[feature.GetField(i) for i in range(feature.GetFieldCount())] for feature in result]
    dataset.ReleaseResultSet(result)
    return rows
