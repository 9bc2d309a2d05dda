"""A KML file as one table: all its folders, and none of the columns that GDAL makes up."""

from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsFields

from ..fields import make_field
from .table import Table, joined

_DISPLAY = ("altitudeMode", "tessellate", "extrude", "visibility", "drawOrder", "icon")
_OPTIONAL = ("Name", "description", "timestamp", "begin", "end")


def without_kml_fields(table: Table) -> Table:
    """Newer GDAL puts each placemark's XML id, such as "sample.12", in "id", and the real "id" in "id2"."""
    names = table.fields.names()
    unwanted = {name for name in _OPTIONAL if name in names and not any(table.texts(name))}
    unwanted.update(_DISPLAY)
    rows = table.rows
    if names[:2] == ["id", "Name"]:
        real = table.find("id2")
        ids = table.cells(real) if real else [str(cell).rpartition(".")[2] for cell in table.cells("id")]
        rows = [[key, *row[1:]] for key, row in zip(ids, rows)]
        unwanted.add(str(real))
    kept = [index for index, name in enumerate(names) if name not in unwanted]
    fields = QgsFields()
    for index in kept:
        fields.append(table.fields[index])
    return replace(table, fields=fields, rows=[[row[index] for index in kept] for row in rows])


def joined_folders(folders: dict[str, Table]) -> Table:
    """People often keep a folder for each class, so its name becomes a column."""
    table = joined(list(folders.values()))
    names = [folder for folder, part in folders.items() for _ in part.rows]
    fields = QgsFields(table.fields)
    fields.append(make_field("kml_folder", str))
    return replace(table, fields=fields, rows=[[*row, name] for row, name in zip(table.rows, names)])
