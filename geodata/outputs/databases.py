"""A table in PostGIS or another database as a destination: filled under another name, and then renamed."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsException,
    QgsFeatureRequest,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVectorLayerExporter,
)
from qgis.PyQt import sip

from ..address import database_address
from ..opening import open_vector
from ..progress import Progress
from ..tables.table import Table
from .layers import Layer, Style
from .readback import check_whole
from .seal import Seal, table_fingerprint
from .store import Store, cannot_write
from .styles import as_qml, save_with_data, stored_styles


class DatabaseTable(Store):
    def __init__(self, provider: str, uri: QgsDataSourceUri) -> None:
        self._provider = provider
        self._uri = uri
        self._style: Style | None = None
        # Messages go to logs, and the URI may hold a password.
        self.name = ".".join(filter(None, (uri.database(), uri.schema(), uri.table())))
        self.address = database_address(uri)

    def is_vacant(self) -> bool:
        return self._properties() is None

    def table(self, most_rows: int | None = None) -> Table | None:
        layer = self.open()
        if not layer.isValid():
            return None
        features = list(
            layer.getFeatures(QgsFeatureRequest().setLimit(-1 if most_rows is None else most_rows))
        )
        # A query that fails gives no rows and no error, which must not pass for an empty table.
        if not features and most_rows != 0 and layer.featureCount():
            return None
        geometries = [feature.geometry() for feature in features] if layer.isSpatial() else None
        rows = [feature.attributes() for feature in features]
        return Table(self.name, layer.fields(), rows, geometries, layer.wkbType(), layer.crs())

    def fingerprints(self) -> dict[str, str]:
        return {"table": table_fingerprint(self.table())}

    def seal(self) -> Seal | None:
        return next(filter(None, map(Seal.loads, stored_styles(self.open()).values())), None)

    def unsealed_styles(self, draft: DatabaseTable) -> list[str]:
        styles = {} if self.is_vacant() else stored_styles(self.open())
        return [qml for qml, description in styles.items() if not Seal.loads(description)]

    def make_draft(self) -> DatabaseTable:
        self._properties()
        uri = QgsDataSourceUri(self._uri)
        uri.setTable(f"mapproof_draft_{secrets.token_hex(4)}")
        draft = DatabaseTable(self._provider, uri)
        draft.name = self.name
        return draft

    def write(self, layer: Layer, progress: Progress) -> None:
        _, kind, crs = layer.geometry()
        uri = QgsDataSourceUri(self._uri)
        uri.setGeometryColumn((uri.geometryColumn() or "geom") if layer.is_spatial else "")
        exporter = QgsVectorLayerExporter(uri.uri(False), self._provider, layer.fields(), kind, crs)
        try:
            if exporter.errorCode():
                raise cannot_write(self.name, exporter.errorMessage())
            layer.fill(exporter, progress)
            exporter.flushBuffer()
        finally:
            sip.delete(exporter)
        check_whole(self.open(), layer, self.name)
        self._style = layer.style

    def style(self) -> str | None:
        return as_qml(self._styled(self.open()))

    @contextmanager
    def replaced_by(self, draft: DatabaseTable, seal: Seal) -> Iterator[None]:
        earlier = f"{draft._uri.table()}_earlier"
        renames = [] if self.is_vacant() else [(self._uri.table(), earlier)]
        renames.append((draft._uri.table(), self._uri.table()))
        with self._failures_named(), ExitStack() as undo:
            for old, new in renames:
                self._connection.renameVectorTable(self._schema, old, new)
                undo.callback(self._connection.renameVectorTable, self._schema, new, old)
            yield
            if len(renames) > 1:
                self._connection.dropVectorTable(self._schema, earlier)
            undo.pop_all()
        save_with_data(draft._styled(self.open()), replace(seal, fingerprints=self.fingerprints()).dumps())

    def discard(self) -> None:
        with suppress(QgsProviderConnectionException, QgsException):
            if self._connection.tableExists(self._schema, self._uri.table()):
                self._connection.dropVectorTable(self._schema, self._uri.table())

    def open(self) -> QgsVectorLayer:
        """With the geometry column that the table has, whatever the URI says."""
        uri = QgsDataSourceUri(self._uri)
        if (properties := self._properties()) is not None:
            uri.setDataSource(self._schema, uri.table(), properties.geometryColumn())
        return open_vector(uri.uri(False), self._provider)

    def _styled(self, layer: QgsVectorLayer) -> QgsVectorLayer:
        if self._style is not None:
            self._style(layer)
        return layer

    @property
    def _schema(self) -> str:
        return self._uri.schema() or ("public" if self._provider == "postgres" else "")

    @cached_property
    def _connection(self) -> Any:
        metadata = QgsProviderRegistry.instance().providerMetadata(self._provider)
        return metadata.createConnection(self._uri.uri(False), {})

    def _properties(self) -> Any:
        with self._failures_named():
            tables = self._connection.tables(self._schema)
        # SQLite, unlike PostgreSQL, ignores the case of a table's name.
        spelling = str if self._provider == "postgres" else str.lower
        return next((t for t in tables if spelling(t.tableName()) == spelling(self._uri.table())), None)

    @contextmanager
    def _failures_named(self) -> Iterator[None]:
        try:
            yield
        except (QgsProviderConnectionException, QgsException) as error:
            raise cannot_write(self.name, QgsDataSourceUri.removePassword(str(error))) from None
