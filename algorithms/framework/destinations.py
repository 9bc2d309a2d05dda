"""From the value of an output parameter to the place that it names."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import (
    NULL,
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
    QgsProviderRegistry,
)

from ...geodata.address import SQLITE_SUFFIXES
from ...geodata.outputs.databases import DatabaseTable
from ...geodata.outputs.files import File
from ...geodata.outputs.packages import Package, PackageTable
from ...geodata.outputs.store import Store, cannot_write
from ...geodata.outputs.writing import WriterOptions
from ...i18n import tr

# One letter before the colon is a Windows drive.
_PROVIDER = re.compile(r"(\w{2,}):(?://)?(.*)", re.DOTALL)
_DATABASES = {
    "postgis": "postgres",
    **{key: key for key in ("postgres", "spatialite", "mssql", "oracle", "hana")},
}


class Destinations:
    def __init__(self, parameters: dict[str, Any], context: QgsProcessingContext) -> None:
        self._parameters = parameters
        self._context = context
        self._packages: dict[Path, Package] = {}

    def of(self, definition: Any) -> Store | Path | str | None:
        """A store, the path of a folder, the "memory:" name of a temporary layer, or None to skip it."""
        text = self._text(definition)
        if not text or text.startswith("memory:"):
            return text or None
        if definition.type() == "folderDestination":
            return _path(text)
        if definition.type() != "sink":
            return File(_path(text, definition.defaultFileExtension()))
        options = _writer_options(self._parameters.get(definition.name()))
        found = _PROVIDER.fullmatch(text)
        if found and found[1] in _DATABASES:
            return DatabaseTable(_DATABASES[found[1]], QgsDataSourceUri(found[2]))
        if found and found[1] != "ogr":
            raise cannot_write(found[1], tr("this kind of destination is not supported"))
        file_name, options = _file_and_layer(found[2] if found else text, options)
        path = _path(file_name, definition.defaultFileExtension())
        if options.layer_name and path.suffix.lower() in SQLITE_SUFFIXES:
            return PackageTable(self._packages.setdefault(path.resolve(), Package(path)), options)
        return File(path, options)

    def _text(self, definition: Any) -> str:
        """An output that a script does not mention is made as the dialog would make it."""
        unmentioned = QgsProcessing.TEMPORARY_OUTPUT if definition.createByDefault() else None
        value = self._parameters.get(definition.name(), unmentioned)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            if value.useRemapping():
                raise cannot_write(definition.description(), tr("it cannot be appended to another layer"))
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self._context.expressionContext())[0]
        if value == QgsProcessing.TEMPORARY_OUTPUT:
            return definition.generateTemporaryDestination()
        return "" if value is None or value == NULL else str(value)


def _path(text: str, extension: str = "") -> Path:
    path = Path(text).expanduser().absolute()
    return path.with_suffix(f".{extension}") if extension and not path.suffix else path


def _writer_options(value: Any) -> WriterOptions:
    given = value.createOptions if isinstance(value, QgsProcessingOutputLayerDefinition) else {}
    encoding = given.get("fileEncoding") or "System"
    return WriterOptions(
        layer_name=given.get("layerName") or "",
        # The dialog passes "System" when nobody chose, and that cannot hold every name.
        encoding="UTF-8" if encoding.lower() == "system" else encoding,
        for_dataset=tuple(given.get("DATASOURCE_OPTIONS") or ()),
        for_layer=tuple(given.get("LAYER_OPTIONS") or ()),
    )


def _file_and_layer(text: str, options: WriterOptions) -> tuple[str, WriterOptions]:
    """From dbname='all.gpkg' table="sample" (geom), from all.gpkg|layername=sample, or from a path."""
    uri = QgsDataSourceUri(text if "dbname=" in text else "")
    if uri.database():
        geometry = (f"GEOMETRY_NAME={uri.geometryColumn()}",) if uri.geometryColumn() else ()
        table = uri.table() or options.layer_name
        return uri.database(), replace(options, layer_name=table, for_layer=(*geometry, *options.for_layer))
    parts = QgsProviderRegistry.instance().decodeUri("ogr", text) if "|" in text else {}
    return parts.get("path") or text, replace(
        options, layer_name=parts.get("layerName") or options.layer_name
    )
