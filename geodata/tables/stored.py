"""A file's layer read through GDAL alone, which unlike QGIS has closed the file when it returns."""

from __future__ import annotations

from collections.abc import Container
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr
from qgis.core import QgsCoordinateReferenceSystem, QgsFields, QgsGeometry, QgsWkbTypes

from ...errors import InputError
from ..crs import known_crs
from ..fields import make_field
from ..gdalerrors import gdal_checked, try_open
from ..points import geometry_from_wkb
from ..progress import unwatched
from .sheets import sheet_options
from .source import TableSource, as_meant, is_text_file
from .table import Table

STYLES_TABLE = "layer_styles"
_NUMBERS = (ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal)


def read_stored(
    path: Path, name: str = "", *, most_rows: int | None = None, only: Container[int] | None = None
) -> Table | None:
    """The layer of that name, or else the first. None if there is none that can be read."""
    with suppress(InputError, OSError), sheet_options(HEADERS="FORCE"):
        if is_text_file(path):
            return TableSource.of_file(path).read(unwatched())
        dataset = try_open(path, gdal.OF_VECTOR)
        with gdal_checked(OSError):
            layer = dataset and find_layer(dataset, name)
            if layer is not None:
                return as_meant(_read(layer, path.name, most_rows, only), path)
    return None


def find_layer(dataset: gdal.Dataset, name: str = "") -> ogr.Layer | None:
    for layer in map(dataset.GetLayer, range(dataset.GetLayerCount())):
        if layer.GetName().lower() == name.lower() or (not name and layer.GetName() != STYLES_TABLE):
            return layer
    return None


def _read(layer: ogr.Layer, name: str, most_rows: int | None, only: Container[int] | None) -> Table:
    fields = QgsFields()
    for definition in layer.schema:
        fields.append(make_field(definition.GetName(), float if definition.GetType() in _NUMBERS else str))
    rows = []
    geometries = []
    for number, feature in enumerate(islice(layer, most_rows)):
        if only is None or number in only:
            rows.append([_cell(feature, i) for i in range(feature.GetFieldCount())])
            shape = feature.GetGeometryRef()
            geometries.append(geometry_from_wkb(bytes(shape.ExportToIsoWkb())) if shape else QgsGeometry())
    if layer.GetGeomType() == ogr.wkbNone:
        return Table(name, fields, rows)
    reference = layer.GetSpatialRef()
    crs = QgsCoordinateReferenceSystem.fromWkt(reference.ExportToWkt(["FORMAT=WKT2"]) if reference else "")
    return Table(name, fields, rows, geometries, QgsWkbTypes.Type.Unknown, known_crs(crs))


def _cell(feature: ogr.Feature, index: int) -> Any:
    """A date or a time is a list of numbers, since each format spells them in its own way."""
    is_moment = feature.GetFieldType(index) in (ogr.OFTDate, ogr.OFTTime, ogr.OFTDateTime)
    return (
        feature.GetFieldAsDateTime(index)
        if is_moment and feature.IsFieldSetAndNotNull(index)
        else feature.GetField(index)
    )
