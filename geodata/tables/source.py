"""Where a table comes from: a layer's features, or the cells of a text file or a spreadsheet."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsFeatureSource,
    QgsFields,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ...errors import InputError
from ...i18n import tr
from ..crs import known_crs, lasting
from ..fields import make_field
from ..gdalerrors import try_open
from ..legend import Legend, field_legends
from ..opening import open_vector
from ..progress import Progress, collector_paused
from .kml import joined_folders, without_kml_fields
from .layout import main_sheet, split_header
from .sheets import SHEET_SUFFIXES, read_sheets
from .table import Table
from .textfile import SUFFIXES, read_text, split_cells

MOST_ROWS = 2_000_000


@dataclass(frozen=True)
class TableSource:
    """Made on the main thread; safe to read on any other."""

    name: str
    features: QgsProcessingFeatureSource | None = None
    path: Path | None = None
    encoding: str = ""
    legends: dict[str, Legend] = field(default_factory=dict)
    crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)
    sheet: str = ""  # or layer, where one of the file's was named
    shown_as: list[str] = field(default_factory=list)
    is_part: bool = False  # a filter or a selection hides some rows
    choices: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of_file(cls, path: Path) -> TableSource:
        return cls(path.name, path=path)

    @classmethod
    def of_layer(cls, layer: QgsVectorLayer | None, features: QgsProcessingFeatureSource) -> TableSource:
        crs = lasting(known_crs(features.sourceCrs()))
        if layer is None:
            return cls(features.sourceName(), features, crs=crs)
        path = layer_path(layer)
        sheet = _uri_parts(layer).get("layerName") or ""
        is_part = bool(layer.subsetString()) or features.featureCount() != layer.featureCount()
        as_stored = not layer.isModified() and layer.fields().count() == layer.dataProvider().fields().count()
        # OGR knows nothing of titles above the column names, so a bare table is read as a file.
        is_bare = layer.providerType() == "ogr" and path and is_table_file(path) and not layer.isSpatial()
        if is_bare and as_stored and not is_part:
            encoding = layer.dataProvider().encoding().lower()
            encoding = "" if encoding in ("utf-8", "system") else encoding
            return cls(layer.name(), None, path, encoding, sheet=sheet, shown_as=layer.fields().names())
        return cls(layer.name(), features, path, "", field_legends(layer), crs, sheet, is_part=is_part)

    def read(self, progress: Progress) -> Table:
        with collector_paused():
            if self.features is None:
                table = self._read_file(Path(str(self.path)), progress)
            else:
                table = self._read_layer(self.features, progress)
        return replace(table, choices=self.choices)

    def _read_file(self, path: Path, progress: Progress) -> Table:
        if is_text_file(path):
            text = read_text(path, self.encoding)
            refuse_too_long(text.count("\n") - 1, self.name)
            cells, delimiter = split_cells(text, self.name, progress)
        else:
            sheets = read_sheets(path, progress)
            cells = sheets[self.sheet] if self.sheet in sheets else main_sheet(sheets, path.name)
            delimiter = ","
        header, rows = split_header(cells, self.name, may_name_rows=delimiter != ",")
        fields = QgsFields()
        for number, name in enumerate(header, 1):
            taken = not name or fields.lookupField(name) >= 0
            fields.append(make_field(f"{name or 'field'}_{number}" if taken else name, str))
        # Where a comma does not part the cells, it may be the decimal mark, and a dot may part thousands.
        return Table(self.name, fields, rows, dot_is_decimal=delimiter == ",", shown_as=self.shown_as)

    def _read_layer(self, features: QgsProcessingFeatureSource, progress: Progress) -> Table:
        path = self.path
        if path is not None and is_text_file(path) and b'"' in (data := path.read_bytes()):
            # QGIS passes over the rows that an open quote hides.
            split_cells(
                data.decode("latin-1").replace("\r\n", "\n").replace("\r", "\n"),
                self.name,
                progress.part(0, 0),
            )
        if path is None or not _is_kml(path) or self.sheet or self.is_part:
            return self._read_features(features, progress)
        # QGIS takes the first folder for the whole file.
        layers = {name: open_vector(f"{path}|layername={name}") for name in layer_names(path)}
        folders = {name: layer for name, layer in layers.items() if layer.featureCount()}
        if len(folders) < 2:
            return self._read_features(next(iter(folders.values()), features), progress)
        return joined_folders({name: self._read_features(layer, progress) for name, layer in folders.items()})

    def _read_features(self, features: QgsFeatureSource, progress: Progress) -> Table:
        total = features.featureCount()
        refuse_too_long(total, self.name)
        spatial = features.wkbType() != QgsWkbTypes.Type.NoGeometry
        unchecked = [QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks] * (
            features is self.features
        )
        rows = []
        geometries = []
        for batch in progress.batches(features.getFeatures(QgsFeatureRequest(), *unchecked), total):
            rows += [feature.attributes() for feature in batch]
            if spatial:
                geometries += [feature.geometry() for feature in batch]
        shapes = geometries if spatial else None
        table = Table(self.name, features.fields(), rows, shapes, features.wkbType(), self.crs, self.legends)
        return table if self.path is None else as_meant(table, self.path)


def as_meant(table: Table, path: Path) -> Table:
    """Without what the file's format does to a table."""
    if _is_kml(path):
        return without_kml_fields(table)
    return replace(table, has_blank_numbers=path.suffix.lower() not in (".tab", ".mif"))


def is_text_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def is_table_file(path: Path) -> bool:
    return path.suffix.lower() in (*SUFFIXES, *SHEET_SUFFIXES) and path.is_file()


def _is_kml(path: Path) -> bool:
    return path.suffix.lower() in (".kml", ".kmz")


def layer_names(path: Path) -> list[str]:
    dataset = try_open(path, gdal.OF_VECTOR)
    return [dataset.GetLayer(i).GetName() for i in range(dataset.GetLayerCount())] if dataset else []


def _uri_parts(layer: QgsVectorLayer) -> dict[str, Any]:
    return QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())


def layer_path(layer: QgsVectorLayer) -> Path | None:
    path = _uri_parts(layer).get("path")
    return Path(path) if path else None


def refuse_too_long(rows: int, name: str) -> None:
    if rows > MOST_ROWS:
        raise InputError(
            tr(
                "“{name}” has {rows} rows, and the limit is {most}. Split it.",
                name=name,
                rows=rows,
                most=MOST_ROWS,
            )
        )
