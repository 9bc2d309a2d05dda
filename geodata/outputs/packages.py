"""One table of a GeoPackage as a destination: drafted in a file of its own, and copied in a transaction."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from osgeo import gdal, ogr

from ..address import Address
from ..gdalerrors import gdal_checked
from ..progress import Progress
from ..tables.stored import STYLES_TABLE, find_layer, read_stored
from ..tables.table import Table
from . import sqlite
from .files import File
from .layers import Layer
from .seal import Seal, table_fingerprint
from .store import Store
from .writing import WriterOptions


class Package:
    """Shared by a run's tables in one file, so that they are committed together."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.dataset: gdal.Dataset = None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """`dataset` is open inside the block. The outermost block commits."""
        if self.dataset is not None:
            yield
            return
        try:
            with gdal_checked(OSError):
                self.dataset = gdal.OpenEx(str(self.path), gdal.OF_VECTOR | gdal.OF_UPDATE)
                self.dataset.StartTransaction()
            yield
            with gdal_checked(OSError):
                self.dataset.CommitTransaction()
        except BaseException as error:
            # Or its frames would keep the file open.
            traceback.clear_frames(error.__traceback__)
            with suppress(OSError), gdal_checked(OSError):
                if self.dataset is not None:
                    self.dataset.RollbackTransaction()
            raise
        finally:
            with suppress(OSError), gdal_checked(OSError):
                self.dataset = None


class PackageTable(Store):
    def __init__(self, package: Package, options: WriterOptions, name: str = "") -> None:
        self._package = package
        self._options = options
        self._table = options.layer_name
        self.name = name or f"{package.path}|layername={self._table}"
        self._file = File(package.path, options, self.name)
        self.address = Address(self._file.path, self._table)

    def is_vacant(self) -> bool:
        names = sqlite.contents(self._file.path)
        return self._file.is_vacant() if names is None else self._table.lower() not in map(str.lower, names)

    def table(self, most_rows: int | None = None) -> Table | None:
        return read_stored(self._file.path, self._table, most_rows=most_rows)

    def fingerprints(self) -> dict[str, str]:
        if self._file_seal():
            return self._file.fingerprints()
        return {"table": table_fingerprint(self.table())}

    def seal(self) -> Seal | None:
        seals = (Seal.loads(style.description) for style in self._styles())
        return self._file_seal() or next(filter(None, seals), None)

    def unsealed_styles(self, draft: PackageTable) -> list[str]:
        if self.is_vacant() or self._file_seal():
            return []
        return [style.qml for style in self._styles() if not Seal.loads(style.description)]

    def make_draft(self) -> PackageTable:
        return PackageTable(Package(self._file.make_draft().path), self._options, self.name)

    def write(self, layer: Layer, progress: Progress) -> None:
        self._file.write(layer, progress)

    def style(self) -> str | None:
        return self._file.style()

    @contextmanager
    def replaced_by(self, draft: PackageTable, seal: Seal) -> Iterator[None]:
        sealed = replace(seal, fingerprints=draft.fingerprints())
        with self._created(), self._package.transaction():
            with gdal_checked(OSError):
                self._copy(draft._file.path, sealed)
            yield
        self._file.seal_path.unlink(missing_ok=True)

    def discard(self) -> None:
        self._file.discard()

    def _styles(self) -> list[sqlite.StoredStyle]:
        return [
            style for style in sqlite.styles(self._file.path) if style.table.lower() == self._table.lower()
        ]

    def _file_seal(self) -> Seal | None:
        """A table that is alone in its file may have been written as that file."""
        return None if self._file.neighbours() else self._file.seal()

    @contextmanager
    def _created(self) -> Iterator[None]:
        """The file exists inside the block, and a new one goes again if the block fails."""
        path = self._file.path
        if not self._file.is_vacant():
            yield
            return
        try:
            path.unlink(missing_ok=True)
            with gdal_checked(OSError):
                driver = gdal.GetDriverByName("GPKG" if path.suffix.lower() == ".gpkg" else "SQLite")
                driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
            yield
        except BaseException:
            path.unlink(missing_ok=True)
            raise

    def _copy(self, draft: Path, seal: Seal) -> None:
        target = self._package.dataset
        source = gdal.OpenEx(str(draft), gdal.OF_VECTOR)
        if (earlier := find_layer(target, self._table)) is not None:
            target.DeleteLayer(earlier.GetName())
        layer = source.GetLayerByName(self._table)
        copy = _create_like(layer, target, self._table)
        for feature in layer:
            _append(copy, feature)
        copy.SyncToDisk()
        drafted = source.GetLayerByName(STYLES_TABLE)
        styles = find_layer(target, STYLES_TABLE)
        styles = _create_like(drafted, target, STYLES_TABLE) if styles is None else styles
        for old in [row for row in styles if (row["f_table_name"] or "").lower() == self._table.lower()]:
            styles.DeleteFeature(old.GetFID())
        for style in drafted:
            style["description"] = seal.dumps()
            _append(styles, style)


def _create_like(model: ogr.Layer, target: gdal.Dataset, name: str) -> ogr.Layer:
    """GDAL's own CopyLayer would commit as it goes."""
    options = [f"GEOMETRY_NAME={model.GetGeometryColumn()}"] if model.GetGeometryColumn() else []
    layer = target.CreateLayer(name, model.GetSpatialRef(), model.GetGeomType(), options)
    for definition in model.schema:
        layer.CreateField(definition)
    return layer


def _append(layer: ogr.Layer, original: ogr.Feature) -> None:
    feature = ogr.Feature(layer.GetLayerDefn())
    feature.SetFrom(original)
    layer.CreateFeature(feature)
