"""Where a table comes from: a layer's features, or a text file."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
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
from ..legend import Legend, field_legends
from ..progress import Progress, collector_paused
from .kml import without_kml_fields
from .table import Table
from .textfile import SUFFIXES, read_text, split_cells, split_header

MOST_ROWS = 2_000_000


@dataclass(frozen=True)
class TableSource:
    """Made on the main thread; safe to read on any other."""

    name: str
    features: QgsProcessingFeatureSource | None = None
    path: Path | None = None
    encoding: str = "utf-8-sig"
    legends: dict[str, Legend] = field(default_factory=dict)
    crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)

    @classmethod
    def of_file(cls, path: Path) -> TableSource:
        return cls(path.name, path=path)

    @classmethod
    def of_layer(cls, layer: QgsVectorLayer | None, features: QgsProcessingFeatureSource) -> TableSource:
        crs = lasting(known_crs(features.sourceCrs()))
        if layer is None:
            return cls(features.sourceName(), features, crs=crs)
        path = layer_path(layer)
        untouched = not layer.subsetString() and not layer.isModified() and not layer.vectorJoins()
        # A bare CSV is read as a file, since OGR knows nothing of titles above the column names.
        if layer.providerType() == "ogr" and path and is_text_file(path) and not layer.isSpatial():
            whole = features.featureCount() == layer.featureCount()
            if untouched and whole and layer.fields().count() == layer.dataProvider().fields().count():
                encoding = layer.dataProvider().encoding().lower()
                return cls(
                    layer.name(), None, path, "utf-8-sig" if encoding in ("utf-8", "system", "") else encoding
                )
        return cls(layer.name(), features, path, legends=field_legends(layer), crs=crs)

    def read(self, progress: Progress) -> Table:
        with collector_paused():
            if self.features is None:
                return self._read_file(progress)
            return self._read_features(self.features, progress)

    def _read_file(self, progress: Progress) -> Table:
        text = read_text(Path(str(self.path)), self.encoding)
        refuse_too_long(text.count("\n") - 1, self.name)
        cells, delimiter = split_cells(text, self.name, progress)
        header, rows = split_header(cells, self.name)
        fields = QgsFields()
        for number, name in enumerate(header, 1):
            taken = not name or fields.lookupField(name) >= 0
            fields.append(make_field(f"{name or 'field'}_{number}" if taken else name, str))
        return Table(self.name, fields, rows, dot_is_decimal=delimiter != ";")

    def _read_features(self, features: QgsProcessingFeatureSource, progress: Progress) -> Table:
        total = features.featureCount()
        refuse_too_long(total, self.name)
        spatial = features.wkbType() != QgsWkbTypes.Type.NoGeometry
        unchecked = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
        rows = []
        geometries = []
        for batch in progress.batches(features.getFeatures(QgsFeatureRequest(), unchecked), total):
            rows += [feature.attributes() for feature in batch]
            if spatial:
                geometries += [feature.geometry() for feature in batch]
        shapes = geometries if spatial else None
        table = Table(self.name, features.fields(), rows, shapes, features.wkbType(), self.crs, self.legends)
        return table if self.path is None else as_meant(table, self.path)


def as_meant(table: Table, path: Path) -> Table:
    """Without what the file's format does to a table."""
    if path.suffix.lower() in (".kml", ".kmz"):
        return without_kml_fields(table)
    return replace(table, has_blank_numbers=path.suffix.lower() not in (".tab", ".mif"))


def is_text_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def layer_path(layer: QgsVectorLayer) -> Path | None:
    path = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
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
