"""Where data is stored, however the way to it is spelt."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsDataSourceUri, QgsMapLayer, QgsProject, QgsProviderRegistry, QgsVectorLayer

from .gdalerrors import try_open

SQLITE_SUFFIXES = (".gpkg", ".sqlite", ".db")
# No table has this name, so a raster in a GeoPackage clashes only with the file as a whole.
_RASTER = "\0raster"


@dataclass(frozen=True)
class Address:
    """A file or a database by its name, and one table in it. With no table, all of it."""

    container: Path | str
    table: str = ""

    def overlaps(self, other: Address) -> bool:
        tables = {self.table.casefold(), other.table.casefold()}
        return (len(tables) == 1 or "" in tables) and _is_same(self.container, other.container)


def database_address(uri: QgsDataSourceUri) -> Address:
    """A server has many names, so tables that are alike in all else count as one."""
    if Path(uri.database()).is_file():
        return Address(Path(uri.database()), uri.table())
    return Address(uri.schema() or "public", uri.table())


def addresses_of(layer: QgsMapLayer) -> Iterator[Address]:
    """Of everything that the layer is read from: its own data, a mosaic's tiles, and joined layers."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    uri = QgsDataSourceUri(layer.source())
    if layer.providerType() in ("gdal", "ogr", "delimitedtext"):
        path = Path(parts.get("path") or layer.source())
        yield Address(path, _table(layer, path, parts))
        yield from map(Address, _mosaic_files(path))
    elif uri.table():
        yield database_address(uri)
    others = [dependency.layerId() for dependency in layer.dependencies()]
    if isinstance(layer, QgsVectorLayer):
        others += [join.joinLayerId() for join in layer.vectorJoins()]
    for other in filter(None, map(QgsProject.instance().mapLayer, others)):
        yield from addresses_of(other)


def _table(layer: QgsMapLayer, path: Path, parts: dict) -> str:
    if layer.providerType() == "gdal":
        return _RASTER
    if path.suffix.lower() not in SQLITE_SUFFIXES or "select" in (parts.get("subset") or "").lower():
        return ""
    if parts.get("layerName"):
        return parts["layerName"]
    dataset = try_open(path, gdal.OF_VECTOR)
    return dataset.GetLayer(parts.get("layerId") or 0).GetName() if dataset else ""


def _mosaic_files(path: Path) -> Iterator[Path]:
    dataset = try_open(path, gdal.OF_RASTER | gdal.OF_VECTOR) if path.suffix.lower() == ".vrt" else None
    for name in dataset.GetFileList()[1:] if dataset else []:
        yield Path(name)
        yield from _mosaic_files(Path(name))


def _is_same(first: Path | str, second: Path | str) -> bool:
    if not isinstance(first, Path) or not isinstance(second, Path):
        return first == second
    # A shapefile's attributes can be opened as a table of their own.
    first, second = (p.with_suffix(".shp") if p.suffix == ".dbf" else p for p in (first, second))
    if first.exists() and second.exists():
        return first.samefile(second)
    # Windows and macOS ignore case.
    return str(first.resolve()).casefold() == str(second.resolve()).casefold()
